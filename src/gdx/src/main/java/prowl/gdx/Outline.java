package prowl.gdx;

import prowl.collision.Obstacle;

/**
 * A shape from a map, as points that can be moved, mirrored and turned. It is immutable. A
 * rectangle is its four corners, and an ellipse the four corners of the rectangle round it.
 */
final class Outline {
  enum Form {
    RECTANGLE,
    ELLIPSE,
    POLYGON,
    LINE
  }

  private static final int ELLIPSE_CORNERS = 32;

  private final Form form;
  private final double[] points;

  private Outline(Form form, double[] points) {
    this.form = form;
    this.points = points;
  }

  static Outline boxed(Form form, double x, double y, double width, double height) {
    return new Outline(
        form, new double[] {x, y, x + width, y, x + width, y + height, x, y + height});
  }

  static Outline through(Form form, float[] vertices) {
    double[] points = new double[vertices.length];
    for (int i = 0; i < points.length; i++) {
      points[i] = vertices[i];
    }
    return new Outline(points.length < 6 ? Form.LINE : form, points);
  }

  Outline moved(double x, double y) {
    return mapped(1, 0, 0, 1, x, y);
  }

  Outline scaled(double x, double y) {
    return mapped(x, 0, 0, y, 0, 0);
  }

  /** Returns it turned anticlockwise about a point. Quarter turns are exact. */
  Outline turned(double degrees, double x, double y) {
    double cos = StrictMath.cos(Math.toRadians(degrees));
    double sin = StrictMath.sin(Math.toRadians(degrees));
    if (degrees % 90 == 0) {
      cos = Math.rint(cos);
      sin = Math.rint(sin);
    }
    return moved(-x, -y).mapped(cos, -sin, sin, cos, x, y);
  }

  /** Returns the least x (axis 0) or y (axis 1). */
  double min(int axis) {
    double least = points[axis];
    for (int i = axis; i < points.length; i += 2) {
      least = Math.min(least, points[i]);
    }
    return least;
  }

  double max(int axis) {
    return -scaled(-1, -1).min(axis);
  }

  boolean isThin() {
    return form == Form.LINE || min(0) == max(0) || min(1) == max(1);
  }

  /** Returns whether it is a rectangle whose sides follow the axes. */
  boolean fillsItsBounds() {
    return form == Form.RECTANGLE
        && ((points[1] == points[3] && points[0] == points[6])
            || (points[0] == points[2] && points[1] == points[7]));
  }

  /** Returns the x (axis 0) or y (axis 1) of some point that belongs to it. */
  double anchor(int axis) {
    return form == Form.ELLIPSE ? (points[axis] + points[4 + axis]) / 2 : points[axis];
  }

  Obstacle toObstacle() {
    if (fillsItsBounds()) {
      return Obstacle.rectangle(
          (min(0) + max(0)) / 2, (min(1) + max(1)) / 2, max(0) - min(0), max(1) - min(1));
    }
    return switch (form) {
      case ELLIPSE ->
          radius() < 0
              ? Obstacle.polygon(corners())
              : Obstacle.circle(anchor(0), anchor(1), radius());
      case LINE -> Obstacle.wall(points);
      case RECTANGLE, POLYGON -> Obstacle.polygon(points);
    };
  }

  Form form() {
    return form;
  }

  /** Returns its radius if it is a circle, and otherwise −1. */
  double radius() {
    if (form != Form.ELLIPSE) {
      return -1;
    }
    double ux = half(2);
    double uy = half(3);
    double vx = half(6);
    double vy = half(7);
    double squared = ux * ux + uy * uy;
    return Math.abs(vx * vx + vy * vy - squared) + Math.abs(ux * vx + uy * vy) <= 1e-6 * squared
        ? Math.sqrt(squared)
        : -1;
  }

  /** Returns the x and y of each corner. An ellipse is taken for a polygon. */
  double[] corners() {
    if (form != Form.ELLIPSE) {
      return points.clone();
    }
    double[] corners = new double[2 * ELLIPSE_CORNERS];
    for (int i = 0; i < ELLIPSE_CORNERS; i++) {
      double cos = StrictMath.cos(2 * Math.PI * i / ELLIPSE_CORNERS);
      double sin = StrictMath.sin(2 * Math.PI * i / ELLIPSE_CORNERS);
      corners[2 * i] = anchor(0) + cos * half(2) + sin * half(6);
      corners[2 * i + 1] = anchor(1) + cos * half(3) + sin * half(7);
    }
    return corners;
  }

  /** Returns half the way from the first corner to this coordinate of another. */
  private double half(int index) {
    return (points[index] - points[index % 2]) / 2;
  }

  private Outline mapped(double xx, double xy, double yx, double yy, double x, double y) {
    double[] mapped = new double[points.length];
    for (int i = 0; i < points.length; i += 2) {
      mapped[i] = xx * points[i] + xy * points[i + 1] + x;
      mapped[i + 1] = yx * points[i] + yy * points[i + 1] + y;
    }
    return new Outline(form, mapped);
  }
}
