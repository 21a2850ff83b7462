package prowl.perception;

/** Roughly the geometric mean of some radii, which one huge radius among many hardly moves. */
final class TypicalRadius {
  /** A positive double's bits rise almost as its logarithm. The top ones can be summed safely. */
  private static final int DROPPED_BITS = 40;

  private long sum;
  private int count;

  void clear() {
    sum = 0;
    count = 0;
  }

  void add(double radius) {
    if (radius > 0) {
      sum += Double.doubleToRawLongBits(radius) >>> DROPPED_BITS;
      count++;
    }
  }

  double value() {
    return count == 0 ? 1 : Double.longBitsToDouble((sum / count) << DROPPED_BITS);
  }
}
