package prowl.perception;

/** The outcome of a look: the first test that failed, in the order that they run, or none. */
public enum SightResult {
  /** The target is farther away than the cone reaches. */
  RANGE,
  /** The target is in range, but too far to the side. */
  ANGLE,
  /** The target is in the cone, but an obstacle is in the way. */
  WALL,
  /** Every test passed. */
  SEEN
}
