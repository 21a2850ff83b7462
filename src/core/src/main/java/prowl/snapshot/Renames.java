package prowl.snapshot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What became of the names in old saves. A name may have changed several times. Immutable. */
final class Renames {
  /** What a removed name turns into, and how a save stores a choice of none. */
  static final String NONE = "";

  private final SortedMap<String, String> newByOld;
  private final List<String> oldNames;
  private final SortedMap<String, List<String>> formerByNew = new TreeMap<>();

  Renames() {
    this(new TreeMap<>());
  }

  private Renames(SortedMap<String, String> newByOld) {
    this.newByOld = newByOld;
    oldNames = new ArrayList<>(newByOld.keySet());
    for (String name : newByOld.values()) {
      formerByNew.put(name, findFormer(name));
    }
  }

  Renames with(String oldName, String newName) {
    SortedMap<String, String> more = new TreeMap<>(newByOld);
    if (more.put(oldName, newName) != null) {
      throw new IllegalArgumentException(
          "\""
              + oldName
              + "\" is renamed twice. Keep one, or chain them: a name changes only until the game has it.");
    }
    return new Renames(more);
  }

  /** Follows a saved name until it is one of these, or is renamed no further. */
  String current(String saved, List<String> names) {
    String name = saved;
    // The count ends a circle of renames.
    for (int left = newByOld.size(); left > 0 && !names.contains(name); left--) {
      name = newByOld.getOrDefault(name, name);
    }
    return name;
  }

  /** Returns the name that the last rename leads to, or {@link #NONE}. */
  String last(String saved) {
    return current(saved, Collections.emptyList());
  }

  /** Returns whether a saved name ends up removed. */
  boolean isRemoved(String saved) {
    return NONE.equals(last(saved));
  }

  /** Returns the name that an old one was changed to next, or null. */
  @Nullable String next(String name) {
    return newByOld.get(name);
  }

  /** Returns the old names, in order. */
  List<String> oldNames() {
    return oldNames;
  }

  /** Returns the names that lead to this one, the latest first. */
  List<String> former(String name) {
    return formerByNew.getOrDefault(name, Collections.emptyList());
  }

  private List<String> findFormer(String name) {
    List<String> found = new ArrayList<>(Collections.singletonList(name));
    for (int next = 0; next < found.size(); next++) {
      for (Map.Entry<String, String> rename : newByOld.entrySet()) {
        if (rename.getValue().equals(found.get(next)) && !found.contains(rename.getKey())) {
          found.add(rename.getKey());
        }
      }
    }
    return found.subList(1, found.size());
  }
}
