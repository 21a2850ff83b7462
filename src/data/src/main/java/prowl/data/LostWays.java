package prowl.data;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Warns where a file has replaced what an included state led to, and that is probably a slip: the
 * way was a forced one, such as death, or no other is left.
 */
final class LostWays {
  private final Map<String, StateDraft> named = new HashMap<>();
  private final Set<StateDraft> reached;
  private final Set<StateDraft> explained = new HashSet<>();

  private LostWays(Set<StateDraft> reached) {
    this.reached = reached;
  }

  /** Returns the states that the warnings account for, with those around them. */
  static Set<StateDraft> warn(List<StateDraft> all, Set<StateDraft> reached) {
    LostWays ways = new LostWays(reached);
    all.forEach(state -> ways.named.put(state.name, state));
    for (StateDraft state : all) {
      if (reached.contains(state)) {
        ways.check(state, "transitions", "to");
        ways.check(state, "script", "then");
        ways.check(state, "onSuccess", "");
        ways.check(state, "onFailure", "");
      }
    }
    return ways.explained;
  }

  /** Checks a key whose items name a state under an inner key, or with "" are such a name. */
  private void check(StateDraft state, String key, String inner) {
    YamlNode.Entry entry = state.keys.node.findEntry(key);
    if (entry == null) {
      return;
    }
    for (YamlNode old : entry.replaced()) {
      for (YamlNode item : old.items()) {
        YamlNode.Entry way = item.findEntry(inner);
        StateDraft target = named.get((way == null ? item : way.node()).written());
        if (target != null && (way != null || inner.isEmpty()) && isLost(state, item, target)) {
          entry.place().warn(warning(key, item.place(), target));
          for (StateDraft around = target; around != null; around = around.parent) {
            explained.add(around);
          }
        }
      }
    }
  }

  private boolean isLost(StateDraft from, YamlNode item, StateDraft target) {
    YamlNode.Entry forced = item.findEntry("forced");
    return !reached.contains(target)
        || (forced != null && Boolean.TRUE.equals(forced.node().value()) && !from.leadsTo(target));
  }

  private static String warning(String key, Place old, StateDraft target) {
    return key
        + ": replaces what was included, and so drops the way to "
        + target
        + " ("
        + old.report().file()
        + ", line "
        + old.line()
        + "). "
        + (key.equals("transitions")
            ? "Repeat that transition here, or give the new ones to a state inside this one."
            : "Lead there again, if the state is still needed.");
  }
}
