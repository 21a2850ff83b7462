package prowl.trace;

/**
 * What a {@link TraceEvent} reports. Each constant gives the event's name and then its fields.
 * Later versions may add kinds and fields.
 */
public enum TraceKind {
  /** A simulation finished a tick. Field: {@code tick}, counted from 1. */
  TICK,
  /** An agent joined a population, or was in it when tracing began. Name: the population. */
  SPAWNED,
  /** An agent left a population. Name: the population. */
  DESPAWNED,
  /** The game reported a value with {@link Tracer#value}. Name: its name. Field: {@code value}. */
  VALUE,

  // State machines.

  /**
   * Name: the state. Fields: {@code machine}, {@code depth} (0 is outermost), {@code from}, {@code
   * cause} and, for a guard or signal, {@code trigger}, its name.
   */
  STATE_ENTERED,
  /** Name: the state. Fields: {@code machine}, {@code depth}. */
  STATE_EXITED,
  /** A state was already active when tracing began. Fields: {@code machine}, {@code depth}. */
  STATE_ACTIVE,
  /** A change was refused. Name: its target. Fields: {@code machine}, {@code reason}. */
  CHANGE_REFUSED,
  /** No state took a signal in its tick. Name: the signal. Field: {@code machine}. */
  SIGNAL_DROPPED,

  // Behaviour trees.

  /**
   * One node of a tree, sent for each, parents first, when tracing begins. Name: the node. Fields:
   * {@code tree}, {@code node} (its index), {@code parent} (−1 for the root), {@code type}, {@code
   * running} (1 or 0).
   */
  NODE_DECLARED,
  /** Name: the node. Fields: {@code tree}, {@code node}. */
  NODE_STARTED,
  /** Name: the node. Fields: {@code tree}, {@code node}, {@code result}. */
  NODE_ENDED,
  /** A blackboard entry changed, or stood when tracing began. Name: key. Field: {@code value}. */
  BLACKBOARD,

  // Utility picks: for each option its considerations and then its score, and last the pick.

  /** Name: the consideration. Fields: {@code option}, {@code input}, {@code value}. */
  CONSIDERED,
  /** Name: the option. Fields: {@code score}, {@code chance}, {@code verdict}. */
  SCORED,
  /** Name: the option picked, or empty. Fields: {@code best}, {@code threshold}. */
  PICKED,
  /** The game reported a use or a failed attempt. Name: the option. Field: {@code result}. */
  USED,

  // Perception.

  /**
   * An agent tested a target near enough to matter, nearest first. Name: "seen", or the test that
   * failed: "range", "angle" or "wall". Fields: {@code target}, {@code distance}, {@code range},
   * {@code angle} (degrees off the facing), {@code halfAngle} and {@code cone} (its index), for the
   * cone and point that got furthest. Targets that are hidden, beyond every cone's lose-sight range
   * or beyond the cap on visible targets are never tested.
   */
  LOOKED,
  /**
   * A sound went out, in the update after it was made. The agent is its maker, if that is present.
   * Name: its tag. Fields: {@code x}, {@code y}, {@code z}, {@code radius}, {@code resistance}.
   */
  SOUNDED,
  /**
   * An agent within a sound's radius tested it. Name: its tag. Fields: {@code source}, {@code
   * heard} (1 or 0), {@code distance}, {@code reach}, {@code obstacles}, {@code loudness}.
   */
  LISTENED,
  /**
   * An agent got a perception event. Name: its kind in lower case, such as "found". Fields: {@code
   * target}, {@code x}, {@code y}, {@code z}, {@code strength}, {@code age}; {@code tag} for a
   * sound or stimulus; {@code source} for a call; {@code from} for a change of stage.
   */
  PERCEIVED
}
