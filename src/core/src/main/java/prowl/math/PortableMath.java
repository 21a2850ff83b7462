package prowl.math;

/**
 * Functions that give the same bits on every JVM and processor, and allocate nothing.
 *
 * <p>{@link Math}'s may differ between JVM settings, and {@link StrictMath}'s allocate. These are
 * series in + − × ÷ alone, within about 1e-15 of the true value; {@link #pow} is within 1e-12,
 * relatively. Like {@link Math}, they pass NaN through.
 */
public final class PortableMath {
  private static final double HALF_PI = Math.PI / 2;

  // Constants split into a short head and a tail, so that a whole multiple of the head is exact.
  private static final double HALF_PI_HEAD = 1.5707963267341256;
  private static final double HALF_PI_TAIL = 6.077100506506192E-11;
  private static final double LN2_HEAD = 0.6931471803691238;
  private static final double LN2_TAIL = 1.9082149292705877E-10;

  private static final double TAN_EIGHTH_PI = Math.sqrt(2) - 1;
  private static final double[] INVERSE_FACTORIALS = new double[18];
  private static final double[] INVERSE_ODDS = new double[21];

  static {
    double factorial = 1;
    for (int n = 0; n < INVERSE_FACTORIALS.length; n++) {
      factorial *= Math.max(n, 1);
      INVERSE_FACTORIALS[n] = 1 / factorial;
    }
    for (int n = 0; n < INVERSE_ODDS.length; n++) {
      INVERSE_ODDS[n] = 1.0 / (2 * n + 1);
    }
  }

  private PortableMath() {}

  /** Returns the sine. Past a million radians it slowly loses accuracy. */
  public static double sin(double radians) {
    return sine(radians, 0);
  }

  /** Returns the cosine. Past a million radians it slowly loses accuracy. */
  public static double cos(double radians) {
    return sine(radians, 1);
  }

  /** Returns the angle of the point (x, y), from −π to π. The origin gives 0. */
  public static double atan2(double y, double x) {
    double across = Math.abs(x);
    double up = Math.abs(y);
    if (across == 0 && up == 0) {
      return 0;
    }
    double angle;
    if (up == across) {
      angle = Math.PI / 4;
    } else {
      angle = up < across ? atan(up / across) : HALF_PI - atan(across / up);
    }
    return Math.copySign(x < 0 ? Math.PI - angle : angle, y);
  }

  /** Returns e to the power of {@code x}. */
  public static double exp(double x) {
    if (Math.abs(x) > 750) {
      return x > 0 ? Double.POSITIVE_INFINITY : 0;
    }
    double twos = Math.rint(x / (LN2_HEAD + LN2_TAIL));
    double rest = x - twos * LN2_HEAD - twos * LN2_TAIL;
    double sum = 0;
    for (int n = 13; n >= 0; n--) {
      sum = sum * rest + INVERSE_FACTORIALS[n];
    }
    // In two halves, since the whole power of two may be out of a double's range.
    int half = (int) twos / 2;
    return sum * twoToThe(half) * twoToThe((int) twos - half);
  }

  /**
   * Returns {@code base} to the power of {@code exponent}. A negative base needs a whole exponent,
   * and gives NaN otherwise.
   */
  public static double pow(double base, double exponent) {
    boolean whole = exponent == Math.rint(exponent);
    if (whole && Math.abs(exponent) <= 64) {
      double result = 1;
      double factor = exponent < 0 ? 1 / base : base;
      for (int bits = (int) Math.abs(exponent); bits != 0; bits >>= 1) {
        result *= (bits & 1) == 0 ? 1 : factor;
        factor *= factor;
      }
      return result;
    }
    if (base < 0) {
      return whole ? (exponent % 2 == 0 ? 1 : -1) * pow(-base, exponent) : Double.NaN;
    }
    return exp(exponent * log(base));
  }

  private static double sine(double radians, int extraQuarters) {
    double angle = Math.abs(radians) < 1e6 ? radians : radians % (2 * Math.PI);
    double quarters = Math.rint(angle / HALF_PI);
    double rest = angle - quarters * HALF_PI_HEAD - quarters * HALF_PI_TAIL;
    int quadrant = (int) quarters + extraQuarters;
    boolean cosine = (quadrant & 1) != 0;
    double minusSquare = -rest * rest;
    double sum = 0;
    for (int n = cosine ? 16 : 17; n >= 0; n -= 2) {
      sum = minusSquare * sum + INVERSE_FACTORIALS[n];
    }
    double value = cosine ? sum : sum * rest;
    return (quadrant & 2) == 0 ? value : -value;
  }

  /** The arctangent of a ratio from 0 to 1. */
  private static double atan(double ratio) {
    boolean turned = ratio > TAN_EIGHTH_PI;
    double small = turned ? (ratio - 1) / (ratio + 1) : ratio;
    return (turned ? Math.PI / 4 : 0) + small * oddSeries(-small * small, 20);
  }

  private static double log(double x) {
    if (x == 0) {
      return Double.NEGATIVE_INFINITY;
    }
    if (!Double.isFinite(x)) {
      return x;
    }
    int lift = x < Double.MIN_NORMAL ? 54 : 0;
    double normal = x * twoToThe(lift);
    int twos = Math.getExponent(normal);
    double mantissa = normal / twoToThe(twos);
    if (mantissa * mantissa > 2) {
      mantissa /= 2;
      twos++;
    }
    twos -= lift;
    double ratio = (mantissa - 1) / (mantissa + 1);
    return twos * LN2_TAIL + 2 * ratio * oddSeries(ratio * ratio, 11) + twos * LN2_HEAD;
  }

  /** 1 + x/3 + x²/5 + …, up to the given power. */
  private static double oddSeries(double x, int lastPower) {
    double sum = 0;
    for (int n = lastPower; n >= 0; n--) {
      sum = sum * x + INVERSE_ODDS[n];
    }
    return sum;
  }

  private static double twoToThe(int power) {
    return Double.longBitsToDouble((power + 1023L) << 52);
  }
}
