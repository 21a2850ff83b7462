package prowl.movement;

import prowl.internal.ground.Course;
import prowl.internal.ground.Foot;
import prowl.internal.ground.Footing;
import prowl.math.GroundPlane;

/** Takes a walker across a jump, a ladder or a drop. */
final class Links {
  /**
   * How high a crossing arches, as a share of its length in plan. A ladder has none to speak of.
   */
  private static final double ARCH = 0.2;

  private Links() {}

  /** Starts the crossing if its waypoint is the start of a link, and it is there. */
  static void beginIfThere(Walker walker, GroundPlane plane, double dt) {
    Way way = walker.way;
    Course course = way.course;
    Motion motion = walker.motion;
    int link = way.isResting() ? Course.NO_LINK : course.link(course.cursor);
    if (link == Course.NO_LINK || course.cursor + 1 >= course.count) {
      return;
    }
    // Those who are jostled at its mouth need not hit it exactly.
    double reach = walker.legs.gait.radius * (0.5 + Math.min(1.5, 2 * way.stuck));
    double rise =
        plane.height(course.y(course.cursor), course.z(course.cursor)) - motion.foot.height;
    if (way.distance(plane, motion.foot, course.cursor) <= reach + motion.drive.length() * dt / 2
        && Math.abs(rise) < walker.legs.height() / 2 + reach) {
      motion.link = link;
      motion.linkWalked = 0;
      motion.knock.set(0, 0);
      way.passWaypoint(plane);
      course.get(course.cursor, plane, motion.linkEnd);
      way.status = Walker.Status.MOVING;
      way.stuck = 0;
      walker.manners.forget();
    }
  }

  /** Moves it along, unless the game does. */
  static void cross(Walker walker, double dt) {
    Motion motion = walker.motion;
    Foot start = motion.foot;
    Foot end = motion.linkEnd;
    // A body in the air is left to its engine.
    motion.drive.set(motion.velocity).scale(motion.gameOwned ? 1 : 0);
    walker.step.direction.set(end.x - start.x, end.depth - start.depth).normalize();
    if (!crossesByItself(walker)) {
      return;
    }
    motion.linkWalked += speed(walker) * dt;
    double length = Navigator.gap(start, end);
    if (motion.linkWalked >= length) {
      motion.drive.set(walker.step.direction).scale(walker.legs.speed() * walker.order.pace);
      finish(walker);
    } else {
      double share = Math.max(0, motion.linkWalked / length);
      motion.at.setBetween(start, end, share);
      motion.at.height += 4 * share * (1 - share) * ARCH * start.distance(end);
    }
  }

  /** Carries a crossing over to a new gait's mesh, which numbers its links in its own way. */
  static void carryOver(Walker walker, String kind) {
    Footing footing = walker.legs.kit.footing;
    for (int link = 0; !footing.linkKind(link).isEmpty(); link++) {
      if (footing.linkKind(link).equals(kind)) {
        walker.motion.link = link;
        return;
      }
    }
    finish(walker);
  }

  static boolean crossesByItself(Walker walker) {
    return !walker.motion.gameOwned && !walker.legs.gait.values.animatesLinks;
  }

  /** One that is slowed or rooted does not hang in the air. */
  static double speed(Walker walker) {
    return walker.legs.gait.speed * Math.max(1, walker.legs.speedFactor);
  }

  static void finish(Walker walker) {
    Motion motion = walker.motion;
    if (motion.isOnLink()) {
      motion.link = Course.NO_LINK;
      walker.legs.kit.footing.settle(motion.foot.set(motion.linkEnd));
      if (!motion.gameOwned) {
        motion.at.set(motion.foot);
      }
      walker.way.anchor.set(motion.foot);
      walker.way.astray = true;
    }
  }
}
