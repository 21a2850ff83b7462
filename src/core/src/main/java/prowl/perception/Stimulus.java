package prowl.perception;

import prowl.collision.SegmentQuery;
import prowl.internal.Checks;

/**
 * A kind of stimulus of the game's own, such as a smell or an alarm. It ignores obstacles, and
 * reaches every agent with senses that is nearer than its radius, with the strength 1 − distance ÷
 * radius. Immutable.
 */
public final class Stimulus {
  private final String tag;
  private final double radius;
  private final double gain;
  private final long listeners;

  private Stimulus(String tag, double radius, double gain, long listeners) {
    this.tag = tag;
    this.radius = radius;
    this.gain = gain;
    this.listeners = listeners;
  }

  /**
   * Returns a stimulus for agents on any layer, with a gain of 1.
   *
   * @throws IllegalArgumentException if the tag is blank or the radius is negative
   */
  public static Stimulus of(String tag, double radius) {
    return new Stimulus(
        Checks.name("Stimulus tag", tag),
        Checks.notNegative("Stimulus radius", radius),
        1,
        SegmentQuery.ALL_LAYERS);
  }

  /** Returns a copy that adds this factor, from 0 to a million, times its strength to awareness. */
  public Stimulus withGain(double factor) {
    return new Stimulus(tag, radius, Awareness.checkFactor("Stimulus gain", factor), listeners);
  }

  /** Returns a copy that only agents on these layers receive. */
  public Stimulus withListeners(long layers) {
    return new Stimulus(tag, radius, gain, layers);
  }

  /** Returns the name by which listeners tell this stimulus from others. */
  public String tag() {
    return tag;
  }

  /** Returns how far it reaches. */
  public double radius() {
    return radius;
  }

  /** Returns the awareness that it adds at full strength. */
  public double gain() {
    return gain;
  }

  /** Returns the layers of the agents that can receive it. */
  public long listeners() {
    return listeners;
  }
}
