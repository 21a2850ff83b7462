package prowl.collision;

import org.joml.Matrix4d;

/** Boxes as triangles. */
final class Cubes {
  static final float[] VERTICES = {
    0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1
  };
  static final int[] INDICES = {
    0, 1, 3, 0, 3, 2, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 3,
    7, 1, 7, 5
  };

  private Cubes() {}

  /** Adds a box that reaches from z = −1 to 1. */
  static MeshWorld.Builder add(
      MeshWorld.Builder builder, double x, double y, double width, double length) {
    return builder
        .add(VERTICES, INDICES)
        .transform(new Matrix4d().translate(x, y, -1).scale(width, length, 2));
  }
}
