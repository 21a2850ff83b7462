package prowl.utility;

import java.util.function.DoubleUnaryOperator;
import prowl.internal.Checks;
import prowl.internal.Words;
import prowl.math.PortableMath;

/**
 * A response curve: it turns an input in the game's own units into how much that input matters,
 * usually from 0 to 1. Curves are immutable and give the same bits on every JVM. Each factory
 * throws {@link IllegalArgumentException} for a number that is not finite or breaks its rule.
 */
public final class Curve {
  private final DoubleUnaryOperator shape;

  private Curve(DoubleUnaryOperator shape) {
    this.shape = shape;
  }

  /**
   * Returns a straight ramp that is 0 at one input, 1 at another, and flat beyond them. {@code
   * linear(20, 2)} rises as a distance shrinks from 20 to 2.
   */
  public static Curve linear(double zeroAt, double oneAt) {
    double span = span(zeroAt, oneAt);
    return new Curve(x -> clamp((x - zeroAt) / span));
  }

  /**
   * Returns the {@link #linear} ramp raised to a power above 0. Above 1 it starts slowly; below 1,
   * quickly.
   */
  public static Curve power(double zeroAt, double oneAt, double exponent) {
    double span = span(zeroAt, oneAt);
    Checks.positive("Curve exponent", exponent);
    return new Curve(x -> PortableMath.pow(clamp((x - zeroAt) / span), exponent));
  }

  /**
   * Returns the S-shaped 1 ÷ (1 + e^(−steepness × (x − midpoint))). It is 0.5 at the midpoint, and
   * falls if the steepness is negative. The steepness must not be 0.
   */
  public static Curve logistic(double midpoint, double steepness) {
    Checks.finite("Curve midpoint", midpoint);
    if (Checks.finite("Curve steepness", steepness) == 0) {
      throw new IllegalArgumentException(
          "Curve steepness: must not be 0. Use a positive one to rise, a negative one to fall.");
    }
    return new Curve(x -> 1 / (1 + PortableMath.exp(-steepness * (x - midpoint))));
  }

  /**
   * Returns straight lines through two or more points, flat before the first and after the last.
   *
   * @param points x, y, x, y and so on, with each x above the one before
   */
  public static Curve through(double... points) {
    double[] xy = Checks.notNull("Curve points", points).clone();
    if (xy.length < 4 || xy.length % 2 != 0) {
      throw new IllegalArgumentException(
          "Curve points: must be two or more pairs of x and y, found " + xy.length + " numbers.");
    }
    for (int i = 0; i < xy.length; i += 2) {
      String point = "Curve point " + (i / 2 + 1);
      Checks.finite(point + ", x", xy[i]);
      Checks.finite(point + ", y", xy[i + 1]);
      if (i > 0) {
        Checks.positive(point + ", its x minus the x before it", xy[i] - xy[i - 2]);
      }
    }
    return new Curve(x -> interpolate(xy, x));
  }

  /** Returns the curve that gives 1 minus what this one gives. */
  public Curve inverted() {
    return new Curve(x -> 1 - shape.applyAsDouble(x));
  }

  /**
   * Returns the curve's value for an input.
   *
   * @throws IllegalArgumentException if the input is not finite
   */
  public double at(double input) {
    return shape.applyAsDouble(Checks.finite("Curve input", input));
  }

  static double clamp(double value) {
    return Math.max(0, Math.min(1, value));
  }

  private static double span(double zeroAt, double oneAt) {
    Checks.finite("Curve zeroAt", zeroAt);
    if (Checks.finite("Curve oneAt", oneAt) == zeroAt) {
      throw new IllegalArgumentException(
          "Curve zeroAt and oneAt: must differ, found " + Words.number(oneAt) + " for both.");
    }
    return Checks.finite("Curve oneAt minus zeroAt", oneAt - zeroAt);
  }

  private static double interpolate(double[] xy, double x) {
    if (x <= xy[0]) {
      return xy[1];
    }
    for (int i = 2; i < xy.length; i += 2) {
      if (x < xy[i]) {
        double along = (x - xy[i - 2]) / (xy[i] - xy[i - 2]);
        return xy[i - 1] + along * (xy[i + 1] - xy[i - 1]);
      }
    }
    return xy[xy.length - 1];
  }
}
