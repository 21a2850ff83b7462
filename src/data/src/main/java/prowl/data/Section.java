package prowl.data;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import prowl.internal.Checks;
import prowl.internal.Words;

/**
 * A mapping of settings. Asking declares a key, and {@link #finish} reports those never asked for.
 * A value that is wrong is reported and passed over, so that the rest can still be checked.
 */
final class Section {
  final YamlNode node;
  private final String what;
  private final Map<String, YamlNode.Entry> entries;
  private final Set<String> asked = new LinkedHashSet<>();

  Section(String what, YamlNode node) {
    this.what = what;
    this.node = node;
    entries = node.entries(what);
  }

  @Nullable YamlNode find(String key) {
    asked.add(key);
    YamlNode.Entry entry = entries.get(key);
    return entry == null ? null : entry.node();
  }

  /** Returns a key's value, or null after reporting that it is missing. */
  @Nullable YamlNode require(String key, String example) {
    YamlNode found = find(key);
    if (found == null && (node.isMapping() || node.value() == null)) {
      node.place().error(what + " needs \"" + key + "\". Add \"" + key + ": " + example + "\".");
    }
    return found;
  }

  /** Returns a number that must be given and above 0, or the example after a mistake. */
  double positive(String key, double example) {
    require(key, Words.number(example));
    return number(example, key, (usual, given) -> Checks.positive(key, given));
  }

  List<YamlNode> items(String key) {
    YamlNode found = find(key);
    return found == null ? List.of() : found.items();
  }

  /** Returns what a setter makes of a key's value, or the old value if that is absent or wrong. */
  <V> V with(V value, String key, BiFunction<V, YamlNode, V> setter) {
    YamlNode found = find(key);
    return found == null ? value : found.attempt(value, () -> setter.apply(value, found));
  }

  <V> V number(V value, String key, BiFunction<V, Double, V> setter) {
    return with(
        value,
        key,
        (old, found) -> {
          Double number = found.number(key);
          return number == null ? old : setter.apply(old, number);
        });
  }

  <V> V whole(V value, String key, BiFunction<V, Integer, V> setter) {
    return with(
        value,
        key,
        (old, found) -> {
          if (found.value() instanceof Double number && number == number.intValue()) {
            return setter.apply(old, number.intValue());
          }
          found.refuse(key, "a whole number");
          return old;
        });
  }

  /** As {@link #with}, for a mapping inside this one. */
  <V> V section(V value, String key, BiFunction<V, Section, V> setter) {
    return with(value, key, (old, found) -> read(key, found, inner -> setter.apply(old, inner)));
  }

  /** Returns what is made of a mapping, having reported the keys that were not asked for. */
  static <V> V read(String what, YamlNode node, Function<Section, V> maker) {
    Section section = new Section(what, node);
    V made = maker.apply(section);
    section.finish();
    return made;
  }

  boolean flag(String key, boolean usual) {
    YamlNode found = find(key);
    if (found != null && found.value() instanceof Boolean flag) {
      return flag;
    }
    if (found != null) {
      found.refuse(key, "true or false");
    }
    return usual;
  }

  void finish() {
    for (YamlNode.Entry entry : entries.values()) {
      if (!asked.contains(entry.key())) {
        Place place = entry.place();
        String advice =
            (asked.isEmpty()
                    ? "No key belongs here."
                    : "The keys here are " + String.join(", ", asked) + ".")
                + " If it belongs elsewhere, check its indent.";
        place.error(
            what
                + " has no key "
                + Report.quote(entry.key())
                + "."
                + place.report().suggestOr(entry.key(), asked, advice));
      }
    }
  }
}
