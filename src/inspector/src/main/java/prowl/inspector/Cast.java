package prowl.inspector;

import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import prowl.Ids;
import prowl.agent.Agent;
import prowl.agent.Zone;
import prowl.perception.PerceptionAgent;

/** Who is in a recording, and under which names. */
final class Cast {
  /** The population in which a zone keeps its players, and agents made with {@code new}. */
  private static final String ZONES_OWN = "agents";

  private final History history;
  private final LongPredicate chosen;
  private final LongFunction<? extends @Nullable String> names;
  private final @Nullable Zone zone;

  Cast(
      History history,
      LongPredicate chosen,
      LongFunction<? extends @Nullable String> names,
      @Nullable Zone zone) {
    this.zone = zone;
    this.history = history;
    this.chosen = chosen;
    this.names = names;
  }

  boolean isChosen(long agent) {
    return agent == Ids.NOBODY || chosen.test(agent);
  }

  /** Notes that a chosen agent sensed this one, which from now on belongs on the map. */
  void meet(long agent) {
    if (!isChosen(agent)) {
      history.replace(history.track(agent, Topic.MET)).row();
    }
  }

  /** Renews the note on one that was met, which the window would otherwise leave behind. */
  void keep(long agent) {
    if (!isChosen(agent)) {
      meet(agent);
      history.track(agent, Topic.MET).markAsNews();
    }
  }

  /** Returns whether an agent was chosen, or sensed by one that was. */
  boolean isOnTheMap(long agent) {
    return isChosen(agent) || wasMet(agent);
  }

  private boolean wasMet(long agent) {
    Track met = history.find(agent, Topic.MET, "", 0);
    return met != null && met.isPresent();
  }

  /** Returns what to call an agent that the game made outside its populations, or else "". */
  String roleOf(long id, String population) {
    Agent agent = zone != null && population.equals(ZONES_OWN) ? zone.find(id) : null;
    if (zone == null || agent == null) {
      return "";
    }
    String type = agent.getClass().getSimpleName();
    if (agent.getClass() == Agent.class || type.isEmpty()) {
      PerceptionAgent sensed = zone.perception().find(id);
      boolean onlySensed =
          sensed != null && sensed.senses().coneCount() == 0 && !sensed.senses().hasHearing();
      return id < 0 && onlySensed ? "player" : "agent";
    }
    return type;
  }

  /** Returns the game's name for an agent, or "" if it has none. */
  String nameOf(long agent) {
    String name = names.apply(agent);
    return name == null ? "" : name;
  }
}
