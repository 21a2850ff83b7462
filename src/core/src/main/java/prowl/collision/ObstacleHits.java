package prowl.collision;

import prowl.math.GroundPlane;

/**
 * The exact tests of a segment against each kind of obstacle. Each narrows the span of fractions
 * for which the segment is inside, in the obstacle's own axes. A segment parallel to a slab divides
 * by zero on purpose: the infinities leave the span whole or empty it.
 */
final class ObstacleHits {
  private ObstacleHits() {}

  /** Reports the obstacle if the query's segment touches it, and returns whether to go on. */
  static boolean test(PlacedObstacle it, SegmentQuery query, GroundPlane plane) {
    if ((it.layers & query.mask()) == 0) {
      return true;
    }
    double runY = query.toY() - query.fromY();
    double runZ = query.toZ() - query.fromZ();
    double x = query.fromX() - it.x;
    double y = plane.depth(query.fromY(), query.fromZ()) - it.depth;
    double z = plane.height(query.fromY(), query.fromZ()) - it.height;
    double dx = query.toX() - query.fromX();
    double dy = plane.depth(runY, runZ);
    double dz = plane.height(runY, runZ);
    if (it.turned) {
      double[] axes = it.axes;
      double ownX = axes[0] * x + axes[1] * y + axes[2] * z;
      double ownY = axes[3] * x + axes[4] * y + axes[5] * z;
      z = axes[6] * x + axes[7] * y + axes[8] * z;
      x = ownX;
      y = ownY;
      double ownDx = axes[0] * dx + axes[1] * dy + axes[2] * dz;
      double ownDy = axes[3] * dx + axes[4] * dy + axes[5] * dz;
      dz = axes[6] * dx + axes[7] * dy + axes[8] * dz;
      dx = ownDx;
      dy = ownDy;
    }
    double low = (it.bottom - it.skin - z) / dz;
    double high = (it.top + it.skin - z) / dz;
    double enter = Math.max(0, Math.min(low, high));
    double leave = Math.min(1, Math.max(low, high));
    ObstacleKind kind = it.kind;
    if (kind == ObstacleKind.BOX || kind == ObstacleKind.RECTANGLE) {
      enter = Math.max(enter, enter(x, dx, it.halfX + it.skin));
      leave = Math.min(leave, leave(x, dx, it.halfX + it.skin));
      enter = Math.max(enter, enter(y, dy, it.halfDepth + it.skin));
      leave = Math.min(leave, leave(y, dy, it.halfDepth + it.skin));
    } else if (kind == ObstacleKind.SPHERE) {
      enter = enterRound(it, x, y, z, dx, dy, dz, enter);
    } else if (kind == ObstacleKind.CIRCLE) {
      enter = enterRound(it, x, y, 0, dx, dy, 0, enter);
    } else if (!(kind == ObstacleKind.POLYGON && encloses(it, x + enter * dx, y + enter * dy))) {
      return testEdges(it, query, x, y, dx, dy, enter, leave);
    }
    return !(enter <= leave) || report(it, query, enter);
  }

  private static boolean report(PlacedObstacle it, SegmentQuery query, double fraction) {
    return it.resistance == Obstacle.NO_RESISTANCE
        ? query.report(fraction)
        : query.report(fraction, it.resistance);
  }

  /** Returns the fraction at which a coordinate comes within {@code half} of 0. */
  static double enter(double start, double run, double half) {
    return (-Math.copySign(half, run) - start) / run;
  }

  /** Returns the fraction at which a coordinate stops being within {@code half} of 0. */
  static double leave(double start, double run, double half) {
    return (Math.copySign(half, run) - start) / run;
  }

  /** Returns the first fraction from {@code least} on that is within the radius, or NaN. */
  private static double enterRound(
      PlacedObstacle it,
      double x,
      double y,
      double z,
      double dx,
      double dy,
      double dz,
      double least) {
    // Going by the nearest point keeps its precision where the quadratic formula cancels.
    double lengthSquared = dx * dx + dy * dy + dz * dz;
    double nearest = lengthSquared == 0 ? 0 : -(x * dx + y * dy + z * dz) / lengthSquared;
    double nearX = x + nearest * dx;
    double nearY = y + nearest * dy;
    double nearZ = z + nearest * dz;
    double radius = it.halfX + it.skin;
    double spare = radius * radius - (nearX * nearX + nearY * nearY + nearZ * nearZ);
    double half = Math.sqrt(spare / lengthSquared);
    return nearest + half >= least ? Math.max(least, nearest - half) : Double.NaN;
  }

  private static boolean encloses(PlacedObstacle it, double x, double y) {
    double[] points = it.points;
    boolean inside = false;
    for (int to = 0, from = it.pointValues - 2; to < it.pointValues; from = to, to += 2) {
      if ((points[from + 1] > y) != (points[to + 1] > y)) {
        double along = (y - points[from + 1]) / (points[to + 1] - points[from + 1]);
        inside ^= x < points[from] + along * (points[to] - points[from]);
      }
    }
    return inside;
  }

  /** Tests each edge as a rectangle as thick as the skin. */
  private static boolean testEdges(
      PlacedObstacle it,
      SegmentQuery query,
      double x,
      double y,
      double dx,
      double dy,
      double least,
      double most) {
    double[] points = it.points;
    int end = it.pointValues;
    boolean solid = it.kind == ObstacleKind.POLYGON;
    // Hits that overlap are one crossing. The first is reported last, as a loop may return to it.
    double firstEnter = Double.NaN;
    double firstLeave = Double.NaN;
    double lastEnter = Double.NaN;
    double lastLeave = Double.NaN;
    for (int to = solid ? 0 : 2, from = solid ? end - 2 : 0; to < end; from = to, to += 2) {
      double edgeX = points[to] - points[from];
      double edgeY = points[to + 1] - points[from + 1];
      double length = Math.sqrt(edgeX * edgeX + edgeY * edgeY);
      double cos = length == 0 ? 1 : edgeX / length;
      double sin = length == 0 ? 0 : edgeY / length;
      double startX = x - (points[from] + edgeX / 2);
      double startY = y - (points[from + 1] + edgeY / 2);
      double along = cos * startX + sin * startY;
      double across = cos * startY - sin * startX;
      double runAlong = cos * dx + sin * dy;
      double runAcross = cos * dy - sin * dx;
      double half = length / 2 + it.skin;
      double enter = Math.max(enter(along, runAlong, half), enter(across, runAcross, it.skin));
      double leave = Math.min(leave(along, runAlong, half), leave(across, runAcross, it.skin));
      enter = Math.max(enter, least);
      leave = Math.min(leave, most);
      if (!(enter <= leave)) {
        continue;
      }
      if (Double.isNaN(firstEnter)) {
        firstEnter = enter;
        firstLeave = leave;
      } else if (solid || (enter <= firstLeave && leave >= firstEnter)) {
        firstEnter = Math.min(firstEnter, enter);
        firstLeave = Math.max(firstLeave, leave);
      } else if (enter <= lastLeave && leave >= lastEnter) {
        lastEnter = Math.min(lastEnter, enter);
        lastLeave = Math.max(lastLeave, leave);
      } else if (Double.isNaN(lastEnter) || report(it, query, lastEnter)) {
        lastEnter = enter;
        lastLeave = leave;
      } else {
        return false;
      }
    }
    boolean apart = lastEnter > firstLeave || lastLeave < firstEnter;
    if (apart && !report(it, query, lastEnter)) {
      return false;
    }
    return Double.isNaN(firstEnter)
        || report(it, query, lastEnter < firstEnter && !apart ? lastEnter : firstEnter);
  }
}
