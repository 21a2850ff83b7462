package prowl.perception;

import org.joml.Vector3fc;
import prowl.internal.Checks;
import prowl.math.PortableMath;

/**
 * How far and how wide an eye sees: a sector in 2D, a round cone in 3D. Both edges count as inside,
 * and so does the eye itself. Immutable.
 *
 * <p>A cone knows nothing of walls. {@link SenseCheck#look} adds them.
 */
public final class VisionCone {
  /** Taken off the cosine, so that rounding cannot shut out a target exactly on the edge. */
  private static final double EDGE = 1e-12;

  private final double range;
  private final double fullAngleDegrees;
  private final double loseSightRange;
  private final double gain;

  final double cosine;
  final double sine;

  /** The cosine times its own size. Squaring this way keeps order, so the test needs no root. */
  final double signedCosineSquared;

  private VisionCone(double range, double fullAngleDegrees, double loseSightRange, double gain) {
    this.range = range;
    this.fullAngleDegrees = fullAngleDegrees;
    this.loseSightRange = loseSightRange;
    this.gain = gain;
    cosine = PortableMath.cos(fullAngleDegrees * Math.PI / 360) - EDGE;
    sine = Math.sqrt(Math.max(0, 1 - cosine * cosine));
    signedCosineSquared = cosine * Math.abs(cosine);
  }

  /**
   * Returns a cone that sees {@code range} units far and {@code fullAngleDegrees} wide.
   *
   * @throws IllegalArgumentException unless the range is positive and the angle is within 0 to 360
   */
  public static VisionCone ofDegrees(double range, double fullAngleDegrees) {
    Checks.positive("Cone range", range);
    Checks.within("Cone angle in degrees", fullAngleDegrees, 0, 360);
    return new VisionCone(range, fullAngleDegrees, range, 1);
  }

  /**
   * Returns a copy with which an agent keeps a target that it already sees out to this distance.
   * The angle and the walls still count.
   *
   * @throws IllegalArgumentException if the distance is below the range, or not finite
   */
  public VisionCone withLoseSightRange(double distance) {
    if (Checks.finite("Lose-sight range", distance) < range) {
      throw new IllegalArgumentException(
          "Lose-sight range: must be at least the range of " + range + ", found " + distance + ".");
    }
    return new VisionCone(range, fullAngleDegrees, distance, gain);
  }

  /**
   * Returns a copy in which {@link Awareness} rises this many times as fast, from 0 to a million.
   * The default is 1; 0.3 suits the corner of the eye.
   */
  public VisionCone withGain(double factor) {
    return new VisionCone(
        range, fullAngleDegrees, loseSightRange, Awareness.checkFactor("Cone gain", factor));
  }

  /** Returns how far the cone sees. */
  public double range() {
    return range;
  }

  /** Returns the angle from edge to edge. */
  public double fullAngleDegrees() {
    return fullAngleDegrees;
  }

  /** Returns how far a target already seen is kept. By default, the range. */
  public double loseSightRange() {
    return loseSightRange;
  }

  /** Returns the factor on the rise of awareness. */
  public double gain() {
    return gain;
  }

  /** Tests the range and then the angle, as the overload with coordinates does. */
  public SightResult test(Vector3fc eye, Vector3fc facing, Vector3fc target) {
    return test(
        eye.x(),
        eye.y(),
        eye.z(),
        facing.x(),
        facing.y(),
        facing.z(),
        target.x(),
        target.y(),
        target.z());
  }

  /**
   * Tests the range and then the angle, and returns the first that fails, or {@code SEEN}. The
   * facing may have any length but 0.
   *
   * @throws IllegalArgumentException if a vector is not finite, or the facing is zero
   */
  public SightResult test(
      double eyeX,
      double eyeY,
      double eyeZ,
      double facingX,
      double facingY,
      double facingZ,
      double targetX,
      double targetY,
      double targetZ) {
    Space.checkPoint("Eye", eyeX, eyeY, eyeZ);
    Space.checkPoint("Target", targetX, targetY, targetZ);
    double length = Space.facingLength(facingX, facingY, facingZ);
    double x = targetX - eyeX;
    double y = targetY - eyeY;
    double z = targetZ - eyeZ;
    double ahead = facingX / length * x + facingY / length * y + facingZ / length * z;
    return test(Space.square(x, y, z), ahead, range);
  }

  /** Tests an offset by its squared length and its dot product with the unit facing. */
  SightResult test(double squared, double ahead, double reach) {
    if (squared > reach * reach) {
      return SightResult.RANGE;
    }
    return ahead * Math.abs(ahead) >= signedCosineSquared * squared
        ? SightResult.SEEN
        : SightResult.ANGLE;
  }

  double reach(boolean alreadySeen) {
    return alreadySeen ? loseSightRange : range;
  }

  /** Returns how plainly an offset inside the cone is seen: the gain when near and dead ahead. */
  double clarity(double squared, double ahead) {
    double distance = Math.sqrt(squared);
    double aside = distance == 0 ? 0 : (1 - ahead / distance) / (1 - cosine);
    return gain * (1 - 0.75 * Space.share(distance / range)) * (1 - 0.5 * Space.share(aside));
  }
}
