package prowl.movement;

import prowl.movement.Walker.Status;

/**
 * Skips the ticks of a walker in which nothing would change, between its looks at its neighbours.
 * It is only a cache: a walker that is roused needlessly gives the same bits.
 */
final class Dozing {
  /** In place of a revision of the floor. */
  static final long AWAKE = -1;

  private Dozing() {}

  /** Call it at the end of a walker's tick. */
  static void beginIfStill(Walker walker) {
    if (walker.bearing.resting && isContent(walker) && isStill(walker) && isCalm(walker.bearing)) {
      walker.dozesAt = walker.motion.stoodAt;
    }
  }

  /** Returns whether it can skip this tick, and otherwise rouses it. */
  static boolean goesOn(Walker walker, int tick, double dt) {
    if (walker.dozesAt != AWAKE
        && (walker.dozesAt != walker.legs.kit.floor.revision()
            || Coasting.isDue(walker.id, Coasting.LONGEST_SECONDS, tick, dt))) {
      walker.rouse();
    }
    return walker.dozesAt != AWAKE;
  }

  private static boolean isContent(Walker walker) {
    Way way = walker.way;
    Order order = walker.order;
    boolean done =
        order.kind == Order.Kind.NONE
            || (order.kind == Order.Kind.MOVE && way.status == Status.ARRIVED);
    return done
        && order.faceRate == 0
        && !walker.step.knocked
        && !way.waiting
        && !way.braking
        && way.goalMoving == 0
        && walker.manners.coasting.isAllowed()
        && walker.manners.aside.isZero();
  }

  private static boolean isStill(Walker walker) {
    Motion motion = walker.motion;
    double slack = Arrival.PLACE_SLACK * walker.bearing.radius;
    return walker.bearing.pushable
        && motion.velocity.isZero()
        && motion.climb == 0
        && motion.before.patch == motion.at.patch
        && motion.drive.isZero()
        && motion.knock.isZero()
        && motion.foot.distance(walker.way.anchor) <= slack;
  }

  /** Returns whether what it shows has nothing left of its last walk. */
  private static boolean isCalm(Bearing bearing) {
    return bearing.speed == 0
        && bearing.velocityX == 0
        && bearing.velocityY == 0
        && bearing.lean == 0
        && !(bearing.insists || bearing.squeezes || bearing.yields || bearing.wedged);
  }
}
