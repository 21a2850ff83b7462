package prowl.data;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A state as a monster file gives it, and where it leads. */
final class StateDraft {
  final String name;
  final Place place;
  final @Nullable StateDraft parent;
  final Section keys;
  final boolean interrupting;
  final boolean isFinal;
  final Set<String> triggers = new HashSet<>();
  final List<StateDraft> targets = new ArrayList<>();
  private @Nullable StateDraft firstChild;

  StateDraft(YamlNode.Entry entry, @Nullable StateDraft parent) {
    name = entry.key();
    place = entry.place();
    this.parent = parent;
    keys = new Section(toString(), entry.node());
    interrupting = keys.flag("interrupting", false);
    isFinal = keys.flag("final", false);
    if (parent != null && parent.firstChild == null) {
      parent.firstChild = this;
    }
  }

  /** Warns of the outermost states that no way leads to from the first. */
  static void warnOfUnreachable(List<StateDraft> all) {
    Set<StateDraft> entered = new HashSet<>();
    Set<StateDraft> active = new HashSet<>();
    Deque<StateDraft> open = new ArrayDeque<>(all.subList(0, 1));
    while (!open.isEmpty()) {
      StateDraft next = open.remove();
      if (entered.add(next) && next.firstChild != null) {
        open.add(next.firstChild);
      }
      // Going straight to an inner state passes over the first child of those around it.
      for (StateDraft state = next; state != null && active.add(state); state = state.parent) {
        open.addAll(state.targets);
      }
    }
    Set<StateDraft> explained = LostWays.warn(all, active);
    for (StateDraft state : all) {
      if (!active.contains(state)
          && !explained.contains(state)
          && (state.parent == null || active.contains(state.parent))) {
        state.place.warn(
            state + " is never reached, unless the game changes to it. Add a transition to it.");
      }
    }
  }

  /** Returns whether it, or a state around it, leads to another. */
  boolean leadsTo(StateDraft other) {
    return targets.contains(other) || (parent != null && parent.leadsTo(other));
  }

  boolean isIn(String other) {
    return name.equals(other) || (parent != null && parent.isIn(other));
  }

  boolean interrupts() {
    return interrupting || (parent != null && parent.interrupts());
  }

  @Override
  public String toString() {
    return "state " + Report.quote(name);
  }
}
