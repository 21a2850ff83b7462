package prowl.collision;

import org.joml.Quaternionfc;
import prowl.internal.Checks;
import prowl.math.GroundPlane;

/**
 * An immutable description of something to add to a {@link ShapeWorld}: a form, where it starts
 * out, its layers (1 unless set) and any resistance of its own.
 *
 * <p>Rectangles, circles, polygons and walls are <em>upright</em>: they are outlines on the ground,
 * given as x and {@linkplain GroundPlane depth}, and have no top or bottom until {@link
 * #withHeights} gives them one. Boxes and spheres are given in x, y and z.
 *
 * <p>Every method throws {@link IllegalArgumentException} for a coordinate or size that is NaN or
 * past a billion units, and for a negative size. A size of 0 is allowed, and still blocks.
 */
public final class Obstacle {
  static final double LIMIT = 1e9;
  static final double NO_RESISTANCE = -1;

  private final ObstacleKind kind;

  // For an upright obstacle, y is the depth and z the height, whatever the world's plane.
  private final double[] position;
  private final double[] halfSize;
  private final double[] points;

  // Set only on a fresh copy, before it is handed out.
  private double bottom = Double.NEGATIVE_INFINITY;
  private double top = Double.POSITIVE_INFINITY;
  private double degrees;
  private double[] quaternion = {};
  private long layers = 1;
  private double resistance = NO_RESISTANCE;

  private Obstacle(ObstacleKind kind, double[] position, double[] halfSize, double[] points) {
    this.kind = kind;
    this.position = position;
    this.halfSize = halfSize;
    this.points = points;
  }

  /** Returns an upright rectangle, from its centre and its full size. */
  public static Obstacle rectangle(
      double centerX, double centerDepth, double sizeX, double sizeDepth) {
    return centred(
        ObstacleKind.RECTANGLE, centerX, centerDepth, 0, half(sizeX), half(sizeDepth), 0);
  }

  /** Returns an upright circle: a round pillar. */
  public static Obstacle circle(double centerX, double centerDepth, double radius) {
    Checks.within("An obstacle's radius", radius, 0, LIMIT);
    return centred(ObstacleKind.CIRCLE, centerX, centerDepth, 0, radius, radius, 0);
  }

  /**
   * Returns a solid upright polygon, which may be concave. Its position is its first corner.
   *
   * @param corners x and depth of three or more corners, in order, either way round
   */
  public static Obstacle polygon(double... corners) {
    return outline(ObstacleKind.POLYGON, "Obstacle.polygon", corners, 3);
  }

  /**
   * Returns an upright wall of no thickness. Its position is its first point, so a door turns on
   * its hinge. A bent wall counts once for each place where a segment crosses it.
   *
   * @param points x and depth of two or more points, in order
   */
  public static Obstacle wall(double... points) {
    return outline(ObstacleKind.WALL, "Obstacle.wall", points, 2);
  }

  /** Returns a box, from its centre and its full size. */
  public static Obstacle box(
      double centerX, double centerY, double centerZ, double sizeX, double sizeY, double sizeZ) {
    return centred(
        ObstacleKind.BOX, centerX, centerY, centerZ, half(sizeX), half(sizeY), half(sizeZ));
  }

  /** Returns a sphere. */
  public static Obstacle sphere(double centerX, double centerY, double centerZ, double radius) {
    Checks.within("An obstacle's radius", radius, 0, LIMIT);
    return centred(ObstacleKind.SPHERE, centerX, centerY, centerZ, radius, radius, radius);
  }

  /**
   * Returns a copy of an upright obstacle that reaches only from one height to another, such as a
   * fence to look over. They count from the height of its position, which starts at 0.
   *
   * @throws IllegalStateException for a box or a sphere
   */
  public Obstacle withHeights(double bottom, double top) {
    if (!kind.isUpright()) {
      throw new IllegalStateException(
          "Obstacle.withHeights: a " + kind + " has a height already. Set its centre and size.");
    }
    Obstacle copy = copy();
    copy.bottom = Checks.within("An obstacle's bottom", bottom, -LIMIT, LIMIT);
    copy.top = Checks.within("An obstacle's top", top, bottom, LIMIT);
    return copy;
  }

  /**
   * Returns a copy turned about the up axis through its position, anticlockwise as seen from above.
   * This replaces any earlier rotation.
   */
  public Obstacle withRotationDegrees(double degrees) {
    Obstacle copy = copy();
    copy.degrees = Checks.finite("An obstacle's rotation", degrees);
    copy.quaternion = new double[0];
    return copy;
  }

  /**
   * Returns a copy with this rotation about its position, in place of any earlier one. An upright
   * obstacle takes only the part that turns about the up axis.
   */
  public Obstacle withRotation(Quaternionfc rotation) {
    checkRotation(rotation);
    Obstacle copy = copy();
    copy.quaternion = new double[] {rotation.x(), rotation.y(), rotation.z(), rotation.w()};
    return copy;
  }

  /** Returns a copy on these layers. It blocks a query whose mask shares a bit with them. */
  public Obstacle withLayers(long layers) {
    Obstacle copy = copy();
    copy.layers = layers;
    return copy;
  }

  /** Returns a copy whose own resistance, from 0 to 1, replaces that of any sound. */
  public Obstacle withResistance(double resistance) {
    Obstacle copy = copy();
    copy.resistance = Checks.within("An obstacle's resistance", resistance, 0, 1);
    return copy;
  }

  /** Overwrites everything in the target but its id. */
  void writeTo(PlacedObstacle target, GroundPlane plane) {
    GroundPlane given = kind.isUpright() ? GroundPlane.XY : plane;
    target.kind = kind;
    target.x = position[0];
    target.depth = given.depth(position[1], position[2]);
    target.height = given.height(position[1], position[2]);
    target.halfX = halfSize[0];
    target.halfDepth = given.depth(halfSize[1], halfSize[2]);
    target.top = kind.isUpright() ? top : given.height(halfSize[1], halfSize[2]);
    target.bottom = kind.isUpright() ? bottom : -target.top;
    target.layers = layers;
    target.resistance = resistance;
    target.setPoints(points, points.length);
    if (quaternion.length == 0) {
      target.turn(plane, degrees);
    } else {
      target.turn(plane, quaternion[0], quaternion[1], quaternion[2], quaternion[3]);
    }
  }

  static double coordinate(double value) {
    return Checks.within("An obstacle's coordinate", value, -LIMIT, LIMIT);
  }

  static void checkRotation(Quaternionfc rotation) {
    Checks.notNull("An obstacle's rotation", rotation);
    Checks.positive(
        "The length of an obstacle's rotation quaternion",
        Math.abs(rotation.x())
            + Math.abs(rotation.y())
            + Math.abs(rotation.z())
            + Math.abs(rotation.w()));
  }

  private static double half(double size) {
    return Checks.within("An obstacle's size", size, 0, LIMIT) / 2;
  }

  private static Obstacle centred(
      ObstacleKind kind, double x, double y, double z, double halfX, double halfY, double halfZ) {
    double[] centre = {coordinate(x), coordinate(y), coordinate(z)};
    return new Obstacle(kind, centre, new double[] {halfX, halfY, halfZ}, new double[0]);
  }

  private static Obstacle outline(ObstacleKind kind, String what, double[] given, int least) {
    if (Checks.notNull(what, given).length % 2 != 0 || given.length < 2 * least) {
      throw new IllegalArgumentException(
          what
              + ": needs an x and a depth for each of "
              + least
              + " or more points, found "
              + given.length
              + " numbers.");
    }
    double[] points = new double[given.length];
    for (int i = 0; i < given.length; i++) {
      points[i] = coordinate(given[i]) - given[i % 2];
    }
    return new Obstacle(kind, new double[] {given[0], given[1], 0}, new double[3], points);
  }

  private Obstacle copy() {
    Obstacle copy = new Obstacle(kind, position, halfSize, points);
    copy.bottom = bottom;
    copy.top = top;
    copy.degrees = degrees;
    copy.quaternion = quaternion;
    copy.layers = layers;
    copy.resistance = resistance;
    return copy;
  }
}
