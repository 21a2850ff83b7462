package prowl.movement;

import prowl.internal.ground.Foot;
import prowl.movement.Walker.Status;

/** Keeps the place of a walker at rest, and wakes it when that place will no longer do. */
final class Resting {
  /** How long it tries to get back to its place, before it makes do with where it is. */
  private static final double RETURN_SECONDS = 1.5;

  /** A goal that has moved by less than this share of its radius is where it was. */
  private static final double UNMOVED = 0.1;

  /** Below this share of its speed, a body that the game owns has halted. */
  private static final double HALTED = 0.05;

  private Resting() {}

  /** Returns whether one at rest may stay so, now that its goal has moved a little. */
  static boolean stillHolds(Walker walker) {
    Way way = walker.way;
    Foot foot = walker.motion.foot;
    double radius = walker.legs.gait.radius;
    if (way.status == Status.UNREACHABLE) {
      return true; // The navigator decides, since that takes a look at the ground.
    }
    if (way.crowdedOut) {
      return way.goal.distance(way.restedFor) < radius && way.within == walker.order.amount;
    }
    if (way.goal.distance(way.restedFor) < UNMOVED * radius && way.within >= walker.order.amount) {
      return Math.abs(way.goal.height - way.restedFor.height) < walker.legs.height();
    }
    return foot.distance(way.goal) <= way.within
        && walker.legs.kit.footing.lineCost(foot, way.goal) < Double.POSITIVE_INFINITY;
  }

  static void stay(Walker walker, double dt) {
    Way way = walker.way;
    way.braking = isCarried(walker) || (way.braking && !hasHalted(walker));
    boolean moves = way.braking || !walker.bearing.obliging || givesUpItsPlace(walker, dt);
    if (moves) {
      way.anchor.set(walker.motion.foot);
    }
    boolean roomAhead = way.crowdedOut && !walker.step.behindOthers;
    if (way.hasGoal && (roomAhead || (moves && hasLeftItsGoal(walker)))) {
      way.wake();
    }
  }

  private static boolean isCarried(Walker walker) {
    Motion motion = walker.motion;
    return walker.step.knocked
        || (motion.gameOwned && motion.velocity.length() > walker.legs.gait.topSpeed);
  }

  private static boolean hasHalted(Walker walker) {
    Motion motion = walker.motion;
    return motion.gameOwned
        ? motion.velocity.length() <= HALTED * walker.legs.gait.speed
        : motion.drive.isZero();
  }

  /** Times its way back after a nudge, but not while somebody is still pressing past. */
  private static boolean givesUpItsPlace(Walker walker, double dt) {
    Way way = walker.way;
    Motion motion = walker.motion;
    if (walker.bearing.speed == 0 || walker.step.pressed) {
      way.stuck = 0;
      return false;
    }
    Headway.count(walker, way.anchor.distance(motion.before) - way.anchor.distance(motion.at), dt);
    boolean late = way.stuck > RETURN_SECONDS;
    way.stuck = late ? 0 : way.stuck;
    return late;
  }

  private static boolean hasLeftItsGoal(Walker walker) {
    Way way = walker.way;
    Foot foot = walker.motion.foot;
    return foot.distance(way.restedAt) > walker.legs.gait.radius / 2 + way.within / 4
        && foot.distance(way.goal) > way.within;
  }
}
