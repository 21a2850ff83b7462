package prowl.movement;

import prowl.Ids;
import prowl.math.GroundPlane;
import prowl.movement.Walker.Status;

/** Times how long a walker has got no nearer, and calls it blocked after a while. */
final class Headway {
  static final double BLOCKED_SECONDS = 3;

  /** The seconds without headway are counted no higher. */
  static final double LONGEST_COUNT = 40;

  /** Headway is what it would walk in this many seconds, or half its radius if that is less. */
  private static final double STRIDE_SECONDS = 0.1;

  /** However slowly it wants to go, it is measured against this share of its gait's speed. */
  private static final double LEAST_PACE = 0.1;

  /**
   * Beside a body that the game moves, a waypoint within so many radii is no measure of headway.
   */
  private static final double NEAR_RADII = 6;

  private Headway() {}

  static void judge(Walker walker, GroundPlane plane, double dt) {
    boolean yielding = walker.manners.yieldsTo != Ids.NOBODY;
    boolean headway = count(walker, yielding ? 0 : gain(walker, plane), dt * blame(walker));
    if (walker.way.stuck >= BLOCKED_SECONDS - dt / 2) {
      walker.way.status = Status.BLOCKED;
    } else if (headway) {
      walker.way.status = Status.MOVING;
    }
  }

  /**
   * Adds up ground and time, and returns whether that makes headway. Ground that it loses has to be
   * made up, so shuffling to and fro makes none.
   */
  static boolean count(Walker walker, double gained, double seconds) {
    Way way = walker.way;
    Gait gait = walker.legs.gait;
    double stride = STRIDE_SECONDS * Math.max(walker.bearing.speed, LEAST_PACE * gait.speed);
    way.gained = Math.max(way.gained + gained, -2 * gait.radius);
    boolean headway = way.gained >= Math.min(gait.radius / 2, stride);
    way.stuck = headway ? 0 : Math.min(way.stuck + seconds, LONGEST_COUNT);
    way.gained = headway ? 0 : way.gained;
    return headway;
  }

  private static double gain(Walker walker, GroundPlane plane) {
    Way way = walker.way;
    Motion motion = walker.motion;
    if (way.hasCourse() && !walker.legs.gait.values.fourWay) {
      int next = way.course.cursor;
      // One that paces before a crate in a doorway keeps reaching the jambs, and gets no farther.
      while (walker.manners.byABody
          && next + 1 < way.course.count
          && !way.course.hasLinkFrom(next)
          && way.distance(plane, motion.at, next) < NEAR_RADII * walker.legs.gait.radius) {
        next++;
      }
      return way.distance(plane, motion.before, next) - way.distance(plane, motion.at, next);
    }
    return walker.bearing.heading.dot(
        motion.at.x - motion.before.x, motion.at.depth - motion.before.depth);
  }

  /** Returns the share of this tick that counts against it. */
  private static double blame(Walker walker) {
    Step step = walker.step;
    boolean rooted = walker.legs.speedFactor == 0 || walker.order.pace == 0;
    if (step.turning || step.knocked || rooted) {
      return 0;
    }
    // Running round a pack is worth a while, as there may be room on its far side.
    return step.circling && walker.motion.velocity.length() > walker.bearing.speed / 2 ? 0.25 : 1;
  }
}
