package prowl.internal;

/**
 * Game time as a whole count of flicks. A flick is 1/705,600,000 s, which divides a tick at every
 * usual rate, so sums of ticks never drift.
 */
public final class Flicks {
  public static final long PER_SECOND = 705_600_000L;

  /** The longest time accepted, about 63 years: a few such can be added without overflow. */
  public static final double MAX_SECONDS = 2e9;

  private static final long MAX = ((long) MAX_SECONDS) * PER_SECOND;

  private Flicks() {}

  /**
   * Rounds seconds to flicks. A time above 0 gives at least one.
   *
   * @throws IllegalArgumentException naming {@code what}, if the time is negative, NaN or too long
   */
  public static long of(String what, double seconds) {
    if (!(seconds >= 0 && seconds <= MAX_SECONDS)) {
      throw refuse(what, seconds);
    }
    long flicks = (long) Math.rint(seconds * PER_SECOND);
    return flicks == 0 && seconds > 0 ? 1 : flicks;
  }

  /** Converts flicks to seconds. */
  public static double toSeconds(long flicks) {
    return flicks / (double) PER_SECOND;
  }

  /**
   * Returns whether a duration has run out. It ends on the nearest tick and lasts at least one,
   * unless it is 0, which is over at once.
   *
   * @param tick the length of the current tick
   */
  public static boolean isOver(long elapsed, long duration, long tick) {
    return elapsed >= duration || (elapsed > 0 && 2 * (duration - elapsed) < tick);
  }

  /** Returns whether a loaded time is one that {@link #of} could have given. */
  public static boolean isValid(long flicks) {
    return flicks >= 0 && flicks <= MAX;
  }

  private static IllegalArgumentException refuse(String what, double seconds) {
    return new IllegalArgumentException(
        what + ": must be from 0 to 2 billion seconds, found " + Words.number(seconds) + ".");
  }
}
