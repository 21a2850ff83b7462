package prowl.data;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value in a YAML file, with its place. What is asked of it in the wrong type is reported there.
 *
 * @param value a String, a finite Double, a Boolean, {@link Items}, {@link Entries}, or null if
 *     empty
 * @param written a single value as it was written, and otherwise ""
 */
record YamlNode(Place place, @Nullable Object value, String written) {
  /** A list. */
  record Items(List<YamlNode> all) {}

  /** A mapping, in the file's order. */
  record Entries(Map<String, Entry> all) {}

  /**
   * A key, where it stands, and its value.
   *
   * @param replaced the values that included files gave it, and that this one took the place of
   */
  record Entry(String key, Place place, YamlNode node, List<YamlNode> replaced) {
    Entry(String key, Place place, YamlNode node) {
      this(key, place, node, List.of());
    }

    /** Returns whether it is a null, spelt out, that stands over an included value. */
    boolean isRemoval() {
      return node.value == null && !node.written.isEmpty() && !replaced.isEmpty();
    }
  }

  static YamlNode of(Place place, Map<String, Entry> entries) {
    return new YamlNode(place, new Entries(entries), "");
  }

  boolean isMapping() {
    return value instanceof Entries;
  }

  /** Returns its entries, less those that were removed. An empty value has none. */
  Map<String, Entry> entries(String what) {
    Map<String, Entry> left = new LinkedHashMap<>(entriesAndRemovals(what));
    left.values().removeIf(Entry::isRemoval);
    return left;
  }

  Map<String, Entry> entriesAndRemovals(String what) {
    if (value instanceof Entries entries) {
      return entries.all;
    }
    if (value != null) {
      refuse(what, "indented lines of \"key: value\"");
    }
    return Map.of();
  }

  /** Returns the entry of a key, even a removal, or null. It reports nothing. */
  @Nullable Entry findEntry(String key) {
    return value instanceof Entries entries ? entries.all.get(key) : null;
  }

  /** Returns its items. One may be written without the list around it. */
  List<YamlNode> items() {
    return value instanceof Items items ? items.all : value == null ? List.of() : List.of(this);
  }

  /** Returns its number, or null after reporting that it is none. */
  @Nullable Double number(String what) {
    if (value instanceof Double number) {
      return number;
    }
    refuse(what, "a number such as 1.5, without quotes");
    return null;
  }

  /** Returns its text, or null after reporting that it is none. */
  @Nullable String name(String what) {
    if (value != null && !written.isBlank()) {
      return written;
    }
    refuse(what, "a name");
    return null;
  }

  /** Returns what it names, or null after reporting that there is no such thing. */
  <V> @Nullable V among(String what, Map<String, V> known) {
    String name = name(what);
    V found = name == null ? null : known.get(name);
    if (name != null && found == null) {
      String advice = place.report().suggest(name, known.keySet(), "Check its spelling.");
      place.error("there is no " + what + " " + Report.quote(name) + "." + advice);
    }
    return found;
  }

  void refuse(String what, String kind) {
    place.error(what + ": must be " + kind + ", found " + found() + ".");
  }

  /** Returns what a message calls its value. */
  String found() {
    return value == null
        ? "nothing"
        : value instanceof Items ? "a list" : isMapping() ? "keys" : Report.quote(written);
  }

  /** Returns what a builder makes, or the stand-in after reporting here that it refused. */
  <V> V attempt(V standIn, Supplier<V> builder) {
    try {
      return builder.get();
    } catch (IllegalArgumentException refusal) {
      place.error(String.valueOf(refusal.getMessage()));
      return standIn;
    }
  }
}
