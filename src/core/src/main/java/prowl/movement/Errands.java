package prowl.movement;

import prowl.internal.Bits;
import prowl.internal.ground.Course;
import prowl.internal.ground.Foot;
import prowl.internal.ground.Footing;
import prowl.math.GroundPlane;
import prowl.movement.Walker.Status;

/** Chooses the next goal of a walker that patrols, wanders or flees. */
final class Errands {
  /** How often a walker with nowhere to go looks again, in seconds. */
  static final double RETRY_SECONDS = 0.5;

  private static final double LONGEST_STROLL_PAUSE = 1.5;

  /** A stroll is not worth waiting for somebody longer than this. */
  private static final double STROLL_PATIENCE = 1;

  /** How long a blocked patrol tries each waypoint. It is less than it takes to be blocked. */
  private static final double BLOCKED_PATIENCE = 2.5;

  private static final int DRAWS = 12;

  private final GroundPlane plane;
  private final Foot place = new Foot();
  private final Foot best = new Foot();

  long seed;

  Errands(GroundPlane plane) {
    this.plane = plane;
  }

  /** Returns whether {@link #update} would do nothing, so that any thread can take the walker. */
  static boolean isContent(Walker walker) {
    return switch (walker.order.kind) {
      case PATROL -> isUnderWay(walker.way) || isTryingAnother(walker.way);
      case WANDER -> isStrolling(walker.way);
      case FLEE -> false;
      default -> true;
    };
  }

  private static boolean isUnderWay(Way way) {
    return way.hasGoal
        && way.status == Status.MOVING
        && way.course.outcome != Course.Outcome.PARTIAL;
  }

  /** A blocked patrol stays so on its way to the next waypoint, until it makes headway. */
  private static boolean isTryingAnother(Way way) {
    return way.hasGoal
        && way.status == Status.BLOCKED
        && way.stuck < BLOCKED_PATIENCE
        && way.course.outcome != Course.Outcome.PARTIAL;
  }

  private static boolean isStrolling(Way way) {
    return isUnderWay(way) && (way.stuck < STROLL_PATIENCE || way.waiting);
  }

  void update(Walker walker, double dt) {
    if (isContent(walker)) {
      return;
    }
    switch (walker.order.kind) {
      case PATROL -> patrol(walker, dt);
      case WANDER -> wander(walker, dt);
      case FLEE -> flee(walker, dt);
      default -> {}
    }
  }

  private void patrol(Walker walker, double dt) {
    Order order = walker.order;
    Way way = walker.way;
    Course patrol = order.patrol;
    boolean blocked = way.hasGoal && way.status == Status.BLOCKED;
    if (way.hasGoal) {
      boolean there = way.status == Status.ARRIVED && !way.crowdedOut;
      patrol.cursor = (patrol.cursor + 1) % patrol.count;
      order.pause = there ? order.amount : 0;
      way.forget();
      way.crowdedOut = false;
    }
    if (!isPauseOver(order, dt)) {
      return;
    }
    Footing footing = walker.legs.kit.footing;
    for (int tried = 0; tried < patrol.count; tried++) {
      patrol.get(patrol.cursor, plane, best);
      if (footing.settle(place.set(best))
          && footing.standsFor(place, best)
          && footing.connects(walker.motion.foot, place)) {
        if (place.distance(walker.motion.foot) + walker.legs.outOfReach(walker.motion.foot, place)
            > walker.legs.gait.radius) {
          way.begin(best, 0);
          way.status = blocked ? Status.BLOCKED : way.status;
          return;
        }
        rest(walker, Status.ARRIVED);
        order.pause = RETRY_SECONDS;
      }
      patrol.cursor = (patrol.cursor + 1) % patrol.count;
    }
    if (order.pause <= 0) {
      rest(walker, Status.UNREACHABLE);
      order.pause = RETRY_SECONDS;
    }
  }

  private void wander(Walker walker, double dt) {
    Order order = walker.order;
    Way way = walker.way;
    if (way.hasGoal) {
      way.forget();
      rest(walker, Status.ARRIVED);
      order.pause = LONGEST_STROLL_PAUSE * draw(walker);
    }
    if (!isPauseOver(order, dt)) {
      return;
    }
    if (drawStroll(walker)) {
      way.begin(best, 0);
    } else {
      boolean home =
          walker.motion.foot.distance(order.point) <= order.amount + walker.legs.gait.radius;
      rest(walker, home ? Status.ARRIVED : Status.UNREACHABLE);
      order.pause = RETRY_SECONDS;
    }
  }

  /** At home it keeps to places in plain view, so that no detour takes it out of its range. */
  private boolean drawStroll(Walker walker) {
    Foot home = walker.order.point;
    Foot foot = walker.motion.foot;
    Footing footing = walker.legs.kit.footing;
    double range = walker.order.amount;
    double radius = walker.legs.gait.radius;
    boolean away = foot.distance(home) + walker.legs.outOfReach(foot, home) > range + radius;
    for (int i = 0; i < DRAWS; i++) {
      double x = 2 * draw(walker) - 1;
      double y = 2 * draw(walker) - 1;
      best.set(home.x + x * range, home.depth + y * range, away ? home.height : foot.height);
      if (!away && i >= DRAWS / 2) {
        // In a narrow place, few points of the whole range are in view.
        best.setBetween(foot, place.set(best), 0.25);
      }
      if (footing.settle(best)
          && best.distance(home) <= Math.max(range, away ? radius : 0)
          && best.distance(foot) > Math.min(2 * radius, range / 2)
          && (away
              ? footing.connects(foot, best)
              : footing.lineCost(foot, best) < Double.POSITIVE_INFINITY)) {
        return true;
      }
    }
    return false;
  }

  /** Choosing a refuge is work, so it only asks the planner to. */
  private static void flee(Walker walker, double dt) {
    Order order = walker.order;
    Way way = walker.way;
    boolean due = isPauseOver(order, dt);
    if (way.waiting) {
      return;
    }
    double gap = walker.motion.foot.distance(order.point);
    boolean threatMoved = order.fledFrom.distance(order.point) > walker.legs.gait.radius + gap / 4;
    boolean ended = way.status != Status.MOVING || !way.hasGoal;
    if (way.status == Status.ARRIVED && !way.hasGoal && gap >= order.amount) {
      return;
    }
    if ((ended && (due || way.hasGoal)) || threatMoved) {
      way.waiting = true;
    }
  }

  private static void rest(Walker walker, Status status) {
    if (walker.way.status != status) {
      walker.way.rest(status, walker.motion.foot);
    }
  }

  private static boolean isPauseOver(Order order, double dt) {
    boolean over = order.pause < dt / 2;
    order.pause = over ? 0 : order.pause - dt;
    return over;
  }

  /** Returns a number from 0 to 1, from a stream that needs only a count to be saved. */
  private double draw(Walker walker) {
    long stream = Bits.mix(Bits.mix(seed + Bits.GOLDEN) ^ walker.id);
    return (Bits.mix(stream + Bits.GOLDEN * ++walker.order.draws) >>> 11) * 0x1p-53;
  }
}
