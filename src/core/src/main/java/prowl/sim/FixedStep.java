package prowl.sim;

import prowl.internal.Checks;
import prowl.internal.Flicks;

/** Turns frames of any length into whole ticks of one length. */
public final class FixedStep {
  private final long step;
  private final int maxCatchUp;
  private long remainder;
  private long dropped;

  private FixedStep(long step, int maxCatchUp) {
    this.step = step;
    this.maxCatchUp = maxCatchUp;
  }

  /**
   * Returns a clock of {@code ticks} ticks a second that runs at most {@code maxCatchUp} in one
   * frame. 60 and 5 are usual.
   *
   * @throws IllegalArgumentException unless ticks is from 1 to 100,000 and maxCatchUp is 1 or more
   */
  public static FixedStep perSecond(int ticks, int maxCatchUp) {
    Checks.within("Ticks per second", ticks, 1, 100_000);
    Checks.within("Most ticks per frame", maxCatchUp, 1, Integer.MAX_VALUE);
    return new FixedStep((Flicks.PER_SECOND + ticks / 2) / ticks, maxCatchUp);
  }

  /**
   * Takes in a frame and returns how many ticks to run for it. What is left carries over; ticks
   * beyond the cap are dropped and counted.
   *
   * @throws IllegalArgumentException if the length is negative or not finite
   */
  public int advance(double frameSeconds) {
    remainder += snap(Flicks.of("Frame length", frameSeconds));
    long due = remainder / step;
    remainder %= step;
    int ticks = (int) Math.min(due, maxCatchUp);
    dropped += due - ticks;
    return ticks;
  }

  /** Returns the length of a tick, in seconds. */
  public double dt() {
    return Flicks.toSeconds(step);
  }

  /** Returns how far the frames have run into the next tick, from 0 to below 1, to interpolate. */
  public double alpha() {
    return remainder / (double) step;
  }

  /** Returns how many ticks the cap has dropped. */
  public long droppedTicks() {
    return dropped;
  }

  long step() {
    return step;
  }

  /**
   * Takes a frame within a float's precision of whole ticks as exactly those. 1f/60 is not 1/60,
   * and the difference would add up to a skipped or doubled tick.
   */
  private long snap(long frame) {
    long whole = (frame + step / 2) / step * step;
    return whole > 0 && Math.abs(frame - whole) <= 1 + (whole >> 22) ? whole : frame;
  }
}
