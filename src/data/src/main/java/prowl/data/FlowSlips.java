package prowl.data;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Finds the slips inside { } and [ ] that are good YAML with another meaning: a comma ends a value,
 * and a colon with no space after it is part of a key.
 */
final class FlowSlips {
  private static final Pattern NUMERIC = Pattern.compile("[-+]?\\.?[0-9].*");

  private FlowSlips() {}

  /** Reports those among a mapping's keys and values, given in turn, and returns whether any. */
  static boolean inMapping(List<YamlNode> parts) {
    boolean found = false;
    for (int at = 0; at < parts.size(); at += 2) {
      YamlNode key = parts.get(at);
      YamlNode value = parts.get(at + 1);
      StringBuilder rest = new StringBuilder();
      while (!value.written().isEmpty()
          && at + 2 < parts.size()
          && isNumeric(parts.get(at + 2))
          && parts.get(at + 3).value() == null) {
        at += 2;
        rest.append(',').append(parts.get(at).written());
      }
      if (!rest.isEmpty()) {
        splitByCommas(value, rest.toString());
        found = true;
      } else if (value.value() == null && key.written().contains(":")) {
        String spaced = Report.quote(key.written().replaceFirst(":", ": "));
        key.place().error("a colon needs a space after it. Write " + spaced + ".");
        found = true;
      }
    }
    return found;
  }

  /** Reports those among a list's items, as in {@code [waitFor: 0,5]}, and returns whether any. */
  static boolean inList(List<YamlNode> items) {
    boolean found = false;
    for (int at = 0; at < items.size(); at++) {
      YamlNode item = items.get(at);
      if (item.isMapping() && item.entries("").size() == 1) {
        YamlNode value = item.entries("").values().iterator().next().node();
        StringBuilder rest = new StringBuilder();
        while (!value.written().isEmpty()
            && at + 1 < items.size()
            && isNumeric(items.get(at + 1))) {
          rest.append(',').append(items.get(++at).written());
        }
        if (!rest.isEmpty()) {
          splitByCommas(value, rest.toString());
          found = true;
        }
      }
    }
    return found;
  }

  private static boolean isNumeric(YamlNode node) {
    return NUMERIC.matcher(node.written()).matches();
  }

  private static void splitByCommas(YamlNode first, String rest) {
    String whole = first.written() + rest;
    String decimal = whole.replace(',', '.');
    first
        .place()
        .error(
            "inside brackets, a comma ends a value. "
                + (YamlFiles.isNumber(decimal)
                    ? "Write decimals with a point, as in " + decimal + "."
                    : "Put it in quotes: " + Report.quote(whole) + "."));
  }
}
