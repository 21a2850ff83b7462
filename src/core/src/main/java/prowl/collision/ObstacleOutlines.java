package prowl.collision;

import prowl.math.GroundPlane;
import prowl.trace.DebugDraw;

/** Draws obstacles as wire frames. One with no top or bottom is drawn at its position's height. */
final class ObstacleOutlines {
  static final int COLOUR = 0xA0A0A0FF;

  private final GroundPlane plane;

  ObstacleOutlines(GroundPlane plane) {
    this.plane = plane;
  }

  void draw(PlacedObstacle it, DebugDraw sink) {
    boolean endless = Double.isInfinite(it.top - it.bottom);
    if (it.kind == ObstacleKind.SPHERE || endless) {
      ring(it, 0, sink);
      return;
    }
    ring(it, it.bottom, sink);
    ring(it, it.top, sink);
    for (int i = 0; i < cornerCount(it); i++) {
      line(it, i, it.bottom, i, it.top, sink);
    }
  }

  private void ring(PlacedObstacle it, double height, DebugDraw sink) {
    int corners = cornerCount(it);
    if (corners == 0) {
      double up = it.height + height;
      sink.circle(it.x, plane.y(it.depth, up), plane.z(it.depth, up), it.halfX, COLOUR);
    }
    for (int i = it.kind == ObstacleKind.WALL ? 1 : 0; i < corners; i++) {
      line(it, (i + corners - 1) % corners, height, i, height, sink);
    }
  }

  private void line(
      PlacedObstacle it, int from, double fromHeight, int to, double toHeight, DebugDraw sink) {
    double depth1 = it.depth + offset(it, from, fromHeight, 1);
    double height1 = it.height + offset(it, from, fromHeight, 2);
    double depth2 = it.depth + offset(it, to, toHeight, 1);
    double height2 = it.height + offset(it, to, toHeight, 2);
    sink.line(
        it.x + offset(it, from, fromHeight, 0),
        plane.y(depth1, height1),
        plane.z(depth1, height1),
        it.x + offset(it, to, toHeight, 0),
        plane.y(depth2, height2),
        plane.z(depth2, height2),
        COLOUR);
  }

  private static int cornerCount(PlacedObstacle it) {
    return it.kind == ObstacleKind.BOX || it.kind == ObstacleKind.RECTANGLE
        ? 4
        : it.pointValues / 2;
  }

  /** Returns how far a corner is from the position, along one ground axis. */
  private static double offset(PlacedObstacle it, int corner, double height, int axis) {
    double x = corner == 1 || corner == 2 ? it.halfX : -it.halfX;
    double depth = corner >= 2 ? it.halfDepth : -it.halfDepth;
    if (it.kind.hasPoints()) {
      x = it.points[2 * corner];
      depth = it.points[2 * corner + 1];
    }
    return it.axes[axis] * x + it.axes[3 + axis] * depth + it.axes[6 + axis] * height;
  }
}
