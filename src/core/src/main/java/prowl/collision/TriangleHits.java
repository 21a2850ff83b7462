package prowl.collision;

/**
 * A watertight test of a segment against a triangle, by the method of Woop, Benthin and Wald: the
 * corners are projected along the segment, and the signs of three edge functions decide. Two
 * triangles compute exactly opposite values for the edge that they share, so one of them is hit.
 */
final class TriangleHits {
  /** Covers the rounding at joints with no shared edge, such as a corner in another's side. */
  private static final double SKIN = 1e-13;

  /** A surface within this share of an end only carries it, as a floor carries feet. */
  private static final double END = 1e-9;

  private TriangleHits() {}

  /**
   * Returns the fraction at which the segment crosses the triangle, or NaN.
   *
   * @param a the offset of a corner in {@code vertices}, as are {@code b} and {@code c}
   */
  static double fraction(SegmentQuery query, double[] vertices, int a, int b, int c) {
    double x = query.fromX();
    double y = query.fromY();
    double z = query.fromZ();
    double dx = query.toX() - x;
    double dy = query.toY() - y;
    double dz = query.toZ() - z;
    if (Math.abs(dx) >= Math.abs(dy) && Math.abs(dx) >= Math.abs(dz)) {
      return project(vertices, a, b, c, 1, 2, 0, y, z, x, dy / dx, dz / dx, dx);
    }
    return Math.abs(dy) >= Math.abs(dz)
        ? project(vertices, a, b, c, 2, 0, 1, z, x, y, dz / dy, dx / dy, dy)
        : project(vertices, a, b, c, 0, 1, 2, x, y, z, dx / dz, dy / dz, dz);
  }

  /** The axis w is the one that the segment mostly runs along, and u and v are the others. */
  private static double project(
      double[] vertices,
      int a,
      int b,
      int c,
      int u,
      int v,
      int w,
      double startU,
      double startV,
      double startW,
      double slopeU,
      double slopeV,
      double run) {
    double aw = vertices[a + w] - startW;
    double bw = vertices[b + w] - startW;
    double cw = vertices[c + w] - startW;
    double au = vertices[a + u] - startU - slopeU * aw;
    double av = vertices[a + v] - startV - slopeV * aw;
    double bu = vertices[b + u] - startU - slopeU * bw;
    double bv = vertices[b + v] - startV - slopeV * bw;
    double cu = vertices[c + u] - startU - slopeU * cw;
    double cv = vertices[c + v] - startV - slopeV * cw;
    double weightA = cu * bv - cv * bu;
    double weightB = au * cv - av * cu;
    double weightC = bu * av - bv * au;
    double area = weightA + weightB + weightC;
    // Zero when all three have one sign, and otherwise twice the weights of the wrong sign.
    double outside = Math.abs(weightA) + Math.abs(weightB) + Math.abs(weightC) - Math.abs(area);
    double size = Math.abs(au - bu) + Math.abs(av - bv) + Math.abs(au - cu) + Math.abs(av - cv);
    double skin = SKIN * (Math.abs(startU) + Math.abs(startV) + Math.abs(run) + size);
    double slack = skin * size;
    // Seen nearly edge on, the slack would reach far past the triangle, so none is given.
    if (outside > slack || (outside > 0 && Math.abs(area) < 1e4 * slack)) {
      return Double.NaN;
    }
    double fraction = (weightA * aw + weightB * bw + weightC * cw) / (area * run);
    double ends = END + skin / Math.abs(run);
    return fraction > ends && fraction < 1 - ends ? fraction : Double.NaN;
  }
}
