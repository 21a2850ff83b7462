package prowl.perception;

/** How sure an agent is of a target, in rising order. {@link Awareness} sets the boundaries. */
public enum AwarenessStage {
  /** Nothing, or too little to act on. */
  UNAWARE,
  /** Enough to go and look. */
  SUSPICIOUS,
  /** Certain. */
  ALERTED
}
