package prowl.movement;

import org.jspecify.annotations.Nullable;
import prowl.Ids;
import prowl.internal.ground.Foot;

/**
 * Settles a meeting in a place too narrow for two, such as a door: one backs out and stands aside
 * until the other is by. Deep in a passage neither can, and both stay blocked.
 */
final class GivingWay {
  /** Seconds after which the one with the right of way tries to make room instead. */
  private static final double SECOND_THOUGHTS = 1.5;

  private static final double MOST_SECONDS = 4;

  /** How far it will back off, in the widths of the two. */
  private static final double MOST_RETREAT = 4;

  private GivingWay() {}

  static void update(Walker walker, @Nullable Bearing oncoming, double dt, Tools tools) {
    Bearing self = walker.bearing;
    if (walker.manners.yieldsTo != Ids.NOBODY) {
      carryOn(walker, dt, tools.near);
    } else if (oncoming != null && !self.squeezes && !oncoming.squeezes) {
      double spacing = self.radius + oncoming.radius;
      double stuck = walker.way.stuck;
      boolean due =
          self.hasRightOfWay(oncoming)
              ? oncoming.room < spacing && stuck > SECOND_THOUGHTS
              : stuck > Etiquette.PATIENCE && (oncoming.yields || self.meetsInNarrows(oncoming));
      if (due) {
        begin(walker, oncoming, tools);
      }
    }
  }

  private static void begin(Walker walker, Bearing other, Tools tools) {
    Bearing self = walker.bearing;
    Manners manners = walker.manners;
    Foot foot = walker.motion.foot;
    Flat passage = manners.passage.set(other.heading);
    double spacing = self.radius + other.radius;
    int side = passage.cross(self.x - other.x, self.y - other.y) >= 0 ? 1 : -1;
    for (int tries = 0; tries < 2; tries++, side = -side) {
      Flat retreat = manners.retreat.set(passage).rotate(0.6, 0.8 * side);
      Foot probe = tools.point.set(foot);
      for (int i = 0; i < MOST_RETREAT / 0.6; i++) {
        tools.footing(walker).slide(probe, retreat.x * spacing, retreat.y * spacing);
        if (side * passage.cross(probe.x - other.x, probe.depth - other.y) > 1.2 * spacing) {
          manners.yieldsTo = other.walker.id;
          manners.yielding =
              MOST_SECONDS + MOST_RETREAT * spacing / Math.max(self.speed, Gait.LEAST);
          manners.outOfTheWay = false;
          return;
        }
      }
    }
  }

  private static void carryOn(Walker walker, double dt, Neighbours near) {
    Bearing self = walker.bearing;
    Manners manners = walker.manners;
    Flat passage = manners.passage;
    manners.yielding -= dt;
    boolean needed = false;
    boolean inTheWay = false;
    for (int i = 0; i < near.count; i++) {
      Bearing other = near.at(i);
      double spacing = self.radius + other.radius;
      // One that has turned off is not coming by any more.
      boolean same =
          other.walker.id == manners.yieldsTo
              && (near.gap(i) < 2 * spacing
                  || other.heading.dot(self.x - other.x, self.y - other.y) >= 0);
      // It lets through whoever follows close behind, too.
      boolean follows =
          !other.yields
              && passage.dot(other.heading.x, other.heading.y) > 0.5
              && near.gap(i) < 2 * spacing;
      if ((same || follows)
          && !other.resting
          && passage.dot(self.x - other.x, self.y - other.y) > -spacing / 2) {
        needed = true;
        inTheWay |=
            Math.abs(passage.cross(self.x - other.x, self.y - other.y)) < 1.15 * spacing && same;
      }
    }
    manners.outOfTheWay = !inTheWay;
    if (!needed || manners.yielding <= 0) {
      manners.stopYielding();
      walker.way.astray = true;
      walker.way.stuck = Math.min(walker.way.stuck, needed ? Headway.BLOCKED_SECONDS : 0);
    }
  }
}
