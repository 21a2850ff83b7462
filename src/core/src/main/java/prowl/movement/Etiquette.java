package prowl.movement;

import prowl.Ids;

/**
 * The habits that get a crowd through where avoiding collisions alone would jam it: going round
 * those who stand, keeping right, and insisting when held up. Each only bends the direction that a
 * walker wants, or says who gives way.
 */
final class Etiquette {
  /** Seconds without headway after which a walker counts as held up. */
  static final double PATIENCE = 0.4;

  private static final double INSIST_SECONDS = 0.6;
  private static final double SQUEEZE_SECONDS = 0.5;

  /** One at rest heeds a pack from this many times as far, so that a small gap does not wake it. */
  private static final double RESTING_REACH = 3;

  private Etiquette() {}

  /** Decides for one that is on its way, and bends its step's direction. */
  static void walk(Walker walker, double dt, Tools tools) {
    Surroundings round = tools.surroundings;
    round.survey(walker, tools.near);
    press(walker, round, dt);
    if (walker.bearing.obliging) {
      GivingWay.update(walker, round.oncoming, dt, tools);
      if (walker.manners.yieldsTo == Ids.NOBODY) {
        Swerves.keepRight(walker, tools.near);
        Swerves.goRound(walker, tools.near, tools.flat, dt);
      }
    }
  }

  /** Decides for one at rest, which steps out of the way of those who insist. */
  static void stand(Walker walker, Neighbours near) {
    Manners manners = walker.manners;
    manners.forget();
    manners.aside.set(0, 0);
    for (int i = 0; i < near.count; i++) {
      Bearing other = near.at(i);
      Packs.note(walker, other, near.gap(i) / RESTING_REACH);
      if (!other.resting && other.pressesPast(walker.bearing)) {
        walker.step.pressed = true;
        if (manners.aside.isZero()) {
          stepAside(walker, other);
        }
      }
    }
  }

  /** One that is held up insists, and squeezes if it may. Both last a while, lest it dither. */
  private static void press(Walker walker, Surroundings round, double dt) {
    Manners manners = walker.manners;
    double stuck = walker.way.stuck;
    manners.blocker = round.blocker == null ? Ids.NOBODY : round.blocker.walker.id;
    boolean held = walker.isJostled();
    manners.wedged = held && round.clearAhead;
    manners.byABody = round.byABody;
    manners.age(dt);
    if (held || round.pressing) {
      manners.insisting = INSIST_SECONDS;
    }
    boolean jammed =
        held
            && !walker.step.behindOthers
            && (round.oncoming != null || walker.bearing.nearNarrows || stuck > Packs.CIRCLING);
    if (walker.legs.gait.values.squeezes && (jammed || round.entangled)) {
      manners.squeezing = SQUEEZE_SECONDS;
    }
  }

  /** Takes the shorter way out of the other's lane, if its own place lies just ahead in that. */
  private static void stepAside(Walker walker, Bearing other) {
    double toX = walker.way.anchor.x - other.x;
    double toY = walker.way.anchor.depth - other.y;
    double ahead = other.heading.dot(toX, toY);
    double left = other.heading.cross(toX, toY);
    double spacing = Avoider.MARGIN * (walker.bearing.radius + other.radius);
    if (ahead > -spacing / 2
        && ahead < Math.min(2 * spacing, other.remaining + spacing)
        && Math.abs(left) < spacing) {
      double shift = (left >= 0 ? spacing : -spacing) - left;
      walker.manners.aside.set(-other.heading.y * shift, other.heading.x * shift);
    }
  }
}
