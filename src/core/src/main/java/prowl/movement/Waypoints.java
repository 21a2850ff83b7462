package prowl.movement;

import prowl.internal.ground.Course;
import prowl.internal.ground.Foot;
import prowl.internal.ground.Footing;
import prowl.math.GroundPlane;

/** Chooses the waypoint that a walker heads for. */
final class Waypoints {
  /** How far it may run past a bend, in radii. */
  static final double OVERSHOOT = 0.5;

  /** Seconds between looks for a short cut, while the next corner is still far. */
  private static final double LOOK_SECONDS = 0.25;

  /** An engine puts a body only this near to where it should be, in radii. */
  private static final double BODY_SLACK = 0.3;

  private static final int MOST_SKIPS = 4;

  private Waypoints() {}

  /** Moves its cursor past the bends that it has reached, rounded or can cut. */
  static void advance(Walker walker, GroundPlane plane, double speed, double dt, Tools tools) {
    Way way = walker.way;
    double radius = walker.legs.gait.radius;
    boolean free = !walker.legs.gait.values.fourWay;
    boolean due = way.lookIn <= 0;
    way.lookIn = due ? LOOK_SECONDS : way.lookIn - dt;
    for (int skips = 0; skips < MOST_SKIPS && hasBendAhead(way.course); skips++) {
      double distance = way.distance(plane, walker.motion.foot, way.course.cursor);
      boolean near = distance < 2 * radius + 2 * speed * dt;
      boolean done =
          distance <= radius * waypointSlack(walker)
              || (free && near && hasRounded(walker, plane, tools))
              || (free && (due || near) && canCut(walker, plane, tools));
      if (!done) {
        if (free && due) {
          catchUp(walker, plane, tools);
        }
        return;
      }
      way.passWaypoint(plane);
    }
  }

  /** Returns how near a waypoint, as a share of its radius, is as good as on it. */
  private static double waypointSlack(Walker walker) {
    if (walker.isJostled() && !walker.legs.gait.values.fourWay) {
      return 1;
    }
    return walker.motion.gameOwned ? BODY_SLACK : Arrival.slack(walker);
  }

  static boolean hasBendAhead(Course course) {
    return course.cursor + 1 < course.count && course.link(course.cursor) == Course.NO_LINK;
  }

  /** Returns whether it is beyond its waypoint, as seen from the one before. */
  static boolean isPast(Walker walker, GroundPlane plane, Tools tools) {
    Course course = walker.way.course;
    Foot last = course.get(Math.max(0, course.cursor - 1), plane, tools.other);
    return walker.motion.foot.shareAlong(last, course.get(course.cursor, plane, tools.point)) == 1;
  }

  /**
   * Returns whether it is past a bend, and as good as on the next leg. Where that leg only just
   * clears a wall, its end cannot be seen from beside it.
   */
  private static boolean hasRounded(Walker walker, GroundPlane plane, Tools tools) {
    if (!isPast(walker, plane, tools)) {
      return false;
    }
    Course course = walker.way.course;
    Foot foot = walker.motion.foot;
    Foot bend = course.get(course.cursor, plane, tools.point);
    Foot after = course.get(course.cursor + 1, plane, tools.other);
    double off = foot.distance(bend.setBetween(bend, after, foot.shareAlong(bend, after)));
    return off <= 1.01 * OVERSHOOT * walker.legs.gait.radius;
  }

  /** Returns whether it can head straight for the waypoint after next, at no greater cost. */
  private static boolean canCut(Walker walker, GroundPlane plane, Tools tools) {
    Course course = walker.way.course;
    Foot foot = walker.motion.foot;
    Footing footing = tools.footing(walker);
    Foot after = course.get(course.cursor + 1, plane, tools.other);
    double direct = footing.lineCost(foot, after);
    if (direct == Double.POSITIVE_INFINITY || direct <= foot.distance(after) * Way.ROUNDING) {
      return direct < Double.POSITIVE_INFINITY;
    }
    Foot next = course.get(course.cursor, plane, tools.point);
    double first = footing.lineCost(foot, next);
    double alongX = next.x - foot.x;
    double alongDepth = next.depth - foot.depth;
    footing.slide(next.set(foot), alongX, alongDepth);
    double bent = first + footing.lineCost(next, after);
    return bent < Double.POSITIVE_INFINITY && direct <= bent * Way.ROUNDING;
  }

  /** Moves a bend that it has overtaken along the next leg, so that it does not turn back. */
  private static void catchUp(Walker walker, GroundPlane plane, Tools tools) {
    Course course = walker.way.course;
    Foot foot = walker.motion.foot;
    Foot bend = course.get(course.cursor, plane, tools.point);
    Foot after = course.get(course.cursor + 1, plane, tools.other);
    double share = foot.shareAlong(bend, after);
    if (share > 0 && course.cursor > 0 && course.link(course.cursor - 1) == Course.NO_LINK) {
      double lead = 2 * walker.legs.gait.radius / bend.distance(after);
      bend.setBetween(bend, after, Math.min(1, share + lead));
      if (tools.footing(walker).lineCost(foot, bend) <= foot.distance(bend) * Way.ROUNDING) {
        // The floor need not rise evenly along a leg.
        tools.footing(walker).slide(after.set(foot), bend.x - foot.x, bend.depth - foot.depth);
        bend.height = after.height;
        course.set(course.cursor - 1, plane, foot);
        course.set(course.cursor, plane, bend);
        walker.way.measure(plane);
      }
    }
  }
}
