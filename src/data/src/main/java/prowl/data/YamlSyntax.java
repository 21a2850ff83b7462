package prowl.data;

import java.util.List;
import java.util.regex.Pattern;

/** Puts the parser's complaints in a designer's words. Lines and columns count from 1. */
final class YamlSyntax {
  private static final Pattern NEGATED = Pattern.compile("[:\\[,] ?!\\p{L}++[,}\\]]");

  private YamlSyntax() {}

  /** Returns what is wrong at a place, in something that began on a line, or on 0 if unknown. */
  static String explain(String text, String problem, Place place, int begun) {
    List<String> lines = text.lines().toList();
    String line = line(lines, place.line());
    String both = line + line(lines, begun);
    String complaint =
        "is not YAML: "
            + problem.replaceAll("\\p{Cc}", " ").strip()
            + (begun > 0 && begun != place.line() ? ", in what begins on line " + begun : "");
    // These two cannot be seen in an editor.
    if (both.contains("\t")) {
      return complaint + ". YAML takes no tabs here: use spaces.";
    }
    if ((both + line(lines, place.line() - 1)).contains("\u00A0")) {
      return complaint + ". Replace the non-breaking space, here or above, with a plain one.";
    }
    if (NEGATED.matcher(line).find()) {
      return "a word cannot begin with \"!\". To negate, write {not: A}.";
    }
    if (problem.startsWith("mapping values are not allowed")) {
      return "no key can begin before this colon. Check the indent of this line and the one above,"
          + " and the space after each colon. A key inside another on one line needs { }.";
    }
    boolean endsBlock =
        problem.startsWith("expected <block end>") || problem.startsWith("expected '<document");
    return endsBlock && place.column() == indent(line) + 1
        ? misfit(lines, place.line())
        : complaint
            + ". Check the indent, the brackets and quotes, and the space after each colon.";
  }

  /** The slip may as well be in a line above, so this names those that the indent lies between. */
  private static String misfit(List<String> lines, int number) {
    int own = indent(line(lines, number));
    String outer = "";
    String inner = "";
    for (int above = number - 1; above > 0 && outer.isEmpty(); above--) {
      String line = line(lines, above);
      if (!line.isBlank() && !line.strip().startsWith("#")) {
        String named = "line " + above + " (" + indent(line) + ")";
        outer = indent(line) <= own ? named : "";
        inner = indent(line) > own ? named : inner;
      }
    }
    return "its indent ("
        + own
        + ") does not fit "
        + outer
        + (outer.isEmpty() || inner.isEmpty() ? "" : " or ")
        + inner
        + ". Line up the keys, and the dashes, that belong together.";
  }

  private static int indent(String line) {
    return line.length() - line.stripLeading().length();
  }

  private static String line(List<String> lines, int number) {
    return number < 1 || number > lines.size() ? "" : lines.get(number - 1);
  }
}
