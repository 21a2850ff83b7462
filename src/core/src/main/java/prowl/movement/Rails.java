package prowl.movement;

import prowl.internal.ground.Course;
import prowl.internal.ground.Foot;
import prowl.math.GroundPlane;

/** Moves a four-way walker exactly along its course, which has a waypoint for each step. */
final class Rails {
  /** The share of its radius by which it may be off a leg through rounding. */
  static final double SLACK = 1e-4;

  private Rails() {}

  /** Returns whether it is on the leg that leads to its waypoint. */
  static boolean isOn(Walker walker, GroundPlane plane) {
    int cursor = walker.way.course.cursor;
    return cursor == 0 ? walker.way.stuck == 0 : isOnLeg(walker, plane, cursor - 1);
  }

  /** Moves a late course's cursor to the leg that the walker has got to, or drops the course. */
  static void join(Walker walker, GroundPlane plane) {
    Course course = walker.way.course;
    for (int leg = 0; leg + 1 < course.count; leg++) {
      if (isOnLeg(walker, plane, leg)) {
        course.cursor = leg + 1;
        return;
      }
    }
    Way way = walker.way;
    if (course.count > 1 && way.distance(plane, walker.motion.foot, 0) > way.legLength(plane, 0)) {
      course.clear();
    }
  }

  /** Goes up to this far along the course, but never round a turn within one tick. */
  static void advance(Walker walker, GroundPlane plane, double distance, Tools tools) {
    Way way = walker.way;
    Foot foot = walker.motion.foot;
    Flat heading = walker.bearing.heading;
    double left = distance;
    while (left > 0) {
      int cursor = way.course.cursor;
      Flat leg =
          tools.flat.set(way.course.x(cursor) - foot.x, way.depth(plane, cursor) - foot.depth);
      double length = leg.normalize();
      if (length > 0 && leg.dot(heading.x, heading.y) < 0.99) {
        return;
      }
      double stride = Math.min(left, length);
      tools.footing(walker).slide(foot, leg.x * stride, leg.y * stride);
      left -= stride;
      if (way.distance(plane, foot, cursor) > SLACK * walker.legs.gait.radius
          || cursor == way.course.count - 1) {
        return;
      }
      way.passWaypoint(plane);
    }
  }

  /** Returns how fast it can go without walking into a neighbour. */
  static double safeSpeed(Bearing self, Neighbours near, double dt) {
    double speed = self.speed;
    for (int i = 0; i < near.count; i++) {
      Bearing other = near.at(i);
      double ahead = self.heading.dot(other.x - self.x, other.y - self.y);
      double aside = Math.abs(self.heading.cross(other.x - self.x, other.y - self.y));
      double spacing = self.spacing(other);
      // Of two that meet at a crossing, the one that is nearer to the other's line goes first.
      boolean crossing =
          other.dodges && Math.abs(self.heading.cross(other.heading.x, other.heading.y)) > 0.7;
      boolean first =
          crossing && (ahead < aside || (ahead == aside && self.walker.id < other.walker.id));
      boolean through = self.squeezes && (other.resting || self.opposes(other));
      if (ahead > 0 && aside < spacing * (1 - SLACK) && !first && !through) {
        double stop = crossing ? spacing : Math.sqrt(spacing * spacing - aside * aside);
        speed = Math.min(speed, Math.max(0, ahead - stop) / (other.dodges ? 2 * dt : dt));
      }
    }
    return speed;
  }

  private static boolean isOnLeg(Walker walker, GroundPlane plane, int leg) {
    Way way = walker.way;
    Foot foot = walker.motion.foot;
    double length = way.legLength(plane, leg);
    double detour = way.distance(plane, foot, leg) + way.distance(plane, foot, leg + 1) - length;
    return detour <= (walker.motion.gameOwned ? 1 : SLACK) * walker.legs.gait.radius;
  }
}
