package prowl.perception;

import prowl.collision.SegmentQuery;
import prowl.internal.Checks;

/**
 * A kind of sound, such as a footstep. Each obstacle between source and listener multiplies its
 * reach by (1 − resistance), and it is heard when the distance is below the reach. Immutable.
 */
public final class Noise {
  private final String tag;
  private final double radius;
  private final double resistance;
  private final long listeners;
  private final boolean roundWalls;

  private Noise(String tag, double radius, double resistance, long listeners, boolean roundWalls) {
    this.tag = tag;
    this.radius = radius;
    this.resistance = resistance;
    this.listeners = listeners;
    this.roundWalls = roundWalls;
  }

  /**
   * Returns a sound that reaches {@code radius} units in the open, for listeners on any layer.
   *
   * @param resistance the share of the reach that an obstacle takes, unless it has its own
   * @throws IllegalArgumentException if the tag is blank, the radius is negative or the resistance
   *     is outside 0 to 1
   */
  public static Noise of(String tag, double radius, double resistance) {
    return new Noise(
        Checks.name("Noise tag", tag),
        Checks.notNegative("Noise radius", radius),
        Checks.within("Noise resistance", resistance, 0, 1),
        SegmentQuery.ALL_LAYERS,
        false);
  }

  /** Returns a copy that only agents on these layers hear. */
  public Noise withListeners(long layers) {
    return new Noise(tag, radius, resistance, layers, roundWalls);
  }

  /**
   * Returns a copy that also travels round walls: it is heard when the walking distance is within
   * the radius, and seems to come from the last corner. A listener gets the louder of the two ways.
   * That takes a zone, a {@link prowl.collision.GridWorld}, or a perception that has a ground.
   */
  public Noise withPathsRoundWalls() {
    return new Noise(tag, radius, resistance, listeners, true);
  }

  /** Returns the name by which listeners tell this sound from others. */
  public String tag() {
    return tag;
  }

  /** Returns the reach in the open. */
  public double radius() {
    return radius;
  }

  /** Returns the share of the reach that an obstacle takes. */
  public double resistance() {
    return resistance;
  }

  /** Returns the layers of the agents that can hear it. */
  public long listeners() {
    return listeners;
  }

  /** Returns whether it also travels round walls. */
  public boolean hasPathsRoundWalls() {
    return roundWalls;
  }
}
