package prowl.math;

/**
 * The two axes that a game's ground lies along. The third is up.
 *
 * <p>On the ground, x is always x, and the other axis is called "depth".
 */
public enum GroundPlane {
  /** The ground is x and y, and z is up: most 2D games. */
  XY,
  /** The ground is x and z, and y is up: most 3D games. */
  XZ;

  /** Returns whichever of a point's y and z lies along the ground. */
  public double depth(double y, double z) {
    return this == XY ? y : z;
  }

  /** Returns whichever of a point's y and z is up. */
  public double height(double y, double z) {
    return this == XY ? z : y;
  }

  /** Returns the y of the point at this depth and height. */
  public double y(double depth, double height) {
    return this == XY ? depth : height;
  }

  /** Returns the z of the point at this depth and height. */
  public double z(double depth, double height) {
    return this == XY ? height : depth;
  }
}
