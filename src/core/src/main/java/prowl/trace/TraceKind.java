package prowl.trace;

/**
 * What a {@link TraceEvent} reports. Each constant gives the event's name and then its fields.
 * Later versions may add kinds and fields.
 */
public enum TraceKind {
  /** A simulation finished a tick. Field: {@code tick}, counted from 1. */
  TICK,
  /**
   * An agent joined a population, or was in it when tracing began. Name: the population. Field:
   * {@code kind}, unless it is of the usual one.
   */
  SPAWNED,
  /** An agent left a population. Name: the population. */
  DESPAWNED,
  /** The game reported a value with {@link Tracer#value}. Name: its name. Field: {@code value}. */
  VALUE,

  // State machines. The field "machine" is the name of the graph, or of the states' enum.

  /**
   * Sent before the state's enter runs. Name: the state. Fields: {@code machine}, {@code depth} (0
   * is outermost), {@code from} (the innermost state before the change, or empty), {@code cause}
   * (start, change, revert, restart, guard, signal, timeout, script, resume, swap, or for a move
   * success, failure, or end if both lead here) and, for a guard or signal, {@code trigger}, its
   * name.
   */
  STATE_ENTERED,
  /**
   * Sent after the state's exit has run. Name: the state. Fields: {@code machine}, {@code depth}.
   */
  STATE_EXITED,
  /**
   * A state was already active when tracing began, outermost first. Name: the state. Fields: {@code
   * machine}, {@code depth}.
   */
  STATE_ACTIVE,
  /**
   * A change was refused. Name: its target. Fields: {@code machine}, {@code reason} (final, pending
   * or uninterruptible). A guard that is held off is reported in every tick.
   */
  CHANGE_REFUSED,
  /**
   * Nothing took a signal in its tick. Name: the signal. Field: {@code machine} or {@code tree}.
   */
  SIGNAL_DROPPED,

  // Behaviour trees.

  /**
   * One node of a tree, sent for each, parents first, when tracing begins. Name: the node. Fields:
   * {@code tree}, {@code node} (its index), {@code parent} (−1 for the root), {@code type} (such as
   * task, wait, sequence or timeout), {@code running} (1 or 0).
   */
  NODE_DECLARED,
  /**
   * A node is running from now until it ends, which for a condition is at once. Name: the node.
   * Fields: {@code tree}, {@code node}.
   */
  NODE_STARTED,
  /**
   * Name: the node. Fields: {@code tree}, {@code node}, {@code result} (success, failure or
   * aborted). Children end before their parents.
   */
  NODE_ENDED,
  /**
   * A blackboard entry changed, or stood when tracing began. Name: the key. Field: {@code value}: a
   * number, an id or text, which is empty for an empty entry. A vector also has {@code x}, {@code
   * y} and {@code z}.
   */
  BLACKBOARD,

  // Utility picks: for each candidate its considerations and then its score, and last the pick.
  // All have the field scorer, its name. The first three have target, an id, when there is one.

  /**
   * Name: the consideration. Fields: {@code scorer}, {@code option}, {@code input} (as the game
   * gave it), {@code weight}, {@code value} (what it added to the score, or as a negative number
   * took away) and, for one that multiplies, {@code factor}. A candidate's values plus its noise
   * minus its penalty are its score.
   */
  CONSIDERED,
  /**
   * Name: the option. Fields: {@code scorer}, {@code score}, {@code noise}, {@code penalty} (0 or
   * more), {@code cooldown} (seconds left), {@code chance} (0 to 1, given this pick's noise) and
   * {@code verdict}: "picked", "kept" (in the roulette, but not drawn), "cut", "yielded" (the
   * running choice, beaten by more than the switch margin), "below minimum", "cooling" or "vetoed".
   * The last two have a score of 0; "vetoed" adds {@code veto}, the name of the veto or of the
   * factor of 0.
   */
  SCORED,
  /**
   * Name: the option picked, or empty. Fields: {@code scorer}, {@code best} (the highest score),
   * {@code threshold} (the score that it took to have a chance) and {@code reason}: "drawn",
   * "best", "held" (by the switch margin) or "none", with which both numbers are 0.
   */
  PICKED,
  /**
   * The game reported a use or a failed attempt. Name: the option. Fields: {@code scorer}, {@code
   * result} ("used" or "failed"), {@code cooldown} (the seconds that this started).
   */
  USED,

  // Perception.

  /**
   * An agent tested a target near enough to matter, nearest first. Name: "seen", or the test that
   * failed: "range", "angle" or "wall". Fields: {@code target}, {@code distance}, {@code range},
   * {@code angle} (degrees off the facing), {@code halfAngle} and {@code cone} (its index), for the
   * cone and point that got furthest; and, if it is below 1, the target's {@code visibility}, by
   * which that range is already shortened. Targets that are hidden, beyond every cone's lose-sight
   * range or beyond the cap on visible targets are never tested.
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
   * sound or stimulus; {@code source} for a call; {@code from} for a change of stage; {@code cause}
   * (hidden, removed, replaced, team or forgotten) for a target that is lost without waiting for a
   * look.
   */
  PERCEIVED,
  /**
   * An agent finished a look, which is made of its {@link #LOOKED} events in this update. Without
   * this they count for nothing: the ray budget ran out, and it will look again. Fields: {@code
   * visible} (how many targets it sees), {@code capped} (1 if it stopped at the cap on visible
   * targets, or else 0), {@code teams} (an id that has a bit for each team that it notices), {@code
   * layers} (an id: those of its targets), and the longest {@code range} and {@code loseSightRange}
   * of its cones, which are 0 for the empty look of an agent that has just been blinded.
   */
  SCANNED,

  // Movement.

  /**
   * A walker's order, status or reason changed, or its goal moved far. Name: the status in lower
   * case. Fields: {@code order} (none, move, patrol, flee, wander or go); {@code x}, {@code y} and
   * {@code z}, with {@code point} for what lies there (goal, threat or home), if any; and {@code
   * reason}, which is empty while all is well, or else one of these.
   *
   * <ul>
   *   <li>"searching": it waits for a path.
   *   <li>"no path", with {@code door} if a shut one is the cause.
   *   <li>"in the way", "giving way" or "crowded" (it stopped short), with {@code by}, an id.
   *   <li>"link", with {@code link}, its kind.
   *   <li>"cornered", "pushed", "no speed", "wall" or "no headway".
   * </ul>
   */
  WALKED,

  // State machines again, and messengers.

  /**
   * A state was set aside by one that interrupts it. It ends with {@link #STATE_RESUMED} or {@link
   * #STATE_EXITED}. Name: the state. Fields: {@code machine}, {@code depth}.
   */
  STATE_SUSPENDED,
  /** A suspended state goes on. Name: the state. Fields: {@code machine}, {@code depth}. */
  STATE_RESUMED,
  /**
   * A machine moved to another graph. Each state that it kept follows as {@link #STATE_ACTIVE}.
   * Name: the new graph. Fields: {@code machine} (the old one), {@code states} (how many were
   * active).
   */
  GRAPH_SWAPPED,
  /**
   * A messenger dropped a message whose recipient is gone. Name: the signal. Fields: {@code
   * recipient} and, if it has one, {@code sender}.
   */
  MESSAGE_LOST,
  /**
   * A runner moved to another tree, whose nodes follow as {@link #NODE_DECLARED}. Name: the new
   * tree. Field: {@code tree} (the old one).
   */
  TREE_SWAPPED,

  // Tactics.

  /**
   * One candidate of a spot query; the spot already held comes first. Name: the query. Fields:
   * {@code x}, {@code y}, {@code z}, and either {@code veto}, the test that ruled it out, or {@code
   * score} and then the input of each preference, under its name.
   */
  SPOT_SCORED,
  /**
   * A query ended, or a claim did. Name: the query. Fields: {@code reason} ("best", "held", "none",
   * "given up" or "released") and, with the first two, {@code x}, {@code y} and {@code z}.
   */
  SPOT_PICKED,
  /**
   * A walker's slot came, went or moved. Name: ring, line, column or wedge. Fields: {@code anchor}
   * (the id of its target or leader, or of nobody once it has left) and, while it has a slot,
   * {@code x}, {@code y} and {@code z}.
   */
  SLOTTED,
  /**
   * An attacker's turn changed. Name: "waiting", "aside", "holding", "released" or "timeout".
   * Field: {@code target}.
   */
  TURN
}
