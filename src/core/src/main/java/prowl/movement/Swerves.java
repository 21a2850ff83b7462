package prowl.movement;

import org.jspecify.annotations.Nullable;

/** The two habits that bend the direction of a step: keeping right, and going round. */
final class Swerves {
  /** Keeping right spreads back along a file by this many walkers. */
  private static final int LEAN_HOPS = 8;

  /** The sine of the most that it bears right, which is 45°. */
  private static final double LEAN = 0.7;

  /** It aims to pass one who stands at this many times their spacing. */
  private static final double BERTH = 1.1;

  /** How many it goes round in one look. */
  private static final int MOST_DETOURS = 5;

  /** Below these shares of its own speed, another counts as standing, and as slow. */
  private static final double STILL = 0.3;

  private static final double SLOW = 0.7;

  /** The cosine from straight at it within which another comes head-on. */
  private static final double HEAD_ON = 0.9;

  /** The cosine from its way beyond which it never turns to go round a pack. */
  private static final double BACKWARDS = -0.9;

  private Swerves() {}

  /** Bears right before oncoming traffic, as do those behind it, so that lanes form. */
  static void keepRight(Walker walker, Neighbours near) {
    Bearing self = walker.bearing;
    int lean = 0;
    double urgency = 0;
    for (int i = 0; i < near.count; i++) {
      Bearing other = near.at(i);
      double ahead = self.heading.dot(other.x - self.x, other.y - self.y);
      double left = self.heading.cross(other.x - self.x, other.y - self.y);
      double spacing = self.radius + other.radius;
      if (other.resting || ahead <= 0 || ahead > self.remaining || Math.abs(left) > spacing) {
        continue;
      }
      if (self.opposes(other)) {
        if (left > -spacing / 2 || near.count > 3) {
          lean = walker.way.stuck > Headway.BLOCKED_SECONDS ? 3 * LEAN_HOPS : LEAN_HOPS;
          double share = other.obliging ? Math.min(1, 2 * self.share(other)) : 1;
          urgency = Math.max(urgency, share * Math.min(1, 1.5 * (spacing - left) / ahead));
        }
      } else if (other.lean > 1 && near.gap(i) < spacing) {
        lean = Math.max(lean, other.lean - 1);
        urgency = 1;
      }
    }
    if (isInClosedRing(walker)) {
      lean = 3 * LEAN_HOPS;
      urgency = 1;
    }
    walker.manners.lean = lean;
    if (lean > 0 && self.room > 2 * self.radius) {
      // In a knot that has locked, it takes a sidestep to get out of the hollow between two others.
      double locked = self.nearWall ? 0 : Math.min(1, Math.max(0, walker.way.stuck / 2 - 1));
      double sine = urgency * (LEAN + (1 - LEAN) * locked);
      walker.step.direction.rotate(Math.sqrt(1 - sine * sine), -sine);
    }
  }

  /**
   * Those who converge can lock shoulder to shoulder round a hole, before any of them has met
   * oncoming traffic. Only turning the whole ring opens it. A queue at a door must be left be: most
   * in it have a bend ahead, and the rest move up sooner than this.
   */
  private static boolean isInClosedRing(Walker walker) {
    return walker.isJostled()
        && walker.way.stuck >= Headway.LONGEST_COUNT
        && !Waypoints.hasBendAhead(walker.way.course)
        && !walker.bearing.nearWall
        && !walker.bearing.isNearGoal();
  }

  /** Aims past those who stand in its way, keeping to one side of them until it is by. */
  static void goRound(Walker walker, Neighbours near, Flat direction, double dt) {
    Bearing self = walker.bearing;
    Manners manners = walker.manners;
    double stuck = walker.way.stuck;
    direction.set(walker.step.direction);
    double reach = self.remaining - self.within;
    int side = manners.side;
    boolean turned = false;
    for (int round = 0; round < MOST_DETOURS && stuck < Packs.CIRCLING; round++) {
      Bearing other = firstInTheWay(self, near, direction, reach);
      if (other == null) {
        break;
      }
      double toX = other.x - self.x;
      double toY = other.y - self.y;
      side = side != 0 ? side : direction.cross(toX, toY) < 0 ? 1 : -1;
      double distance = direction.set(toX, toY).normalize();
      double sine = Math.min(1, BERTH * (self.radius + other.radius) / distance);
      direction.rotate(Math.sqrt(1 - sine * sine), side * sine);
      turned = true;
      walker.step.circling |= self.sharesGoalWith(other);
    }
    manners.side = turned ? side : 0;
    if (turned && direction.dot(self.heading.x, self.heading.y) > widestDetour(walker, dt)) {
      walker.step.direction.set(direction);
    }
  }

  /**
   * Returns a cosine from its way. In a pack that stands off its goal there may be room on the far
   * side, and the way out of a hollow leads backwards at first. That is worth trying for one lap.
   */
  private static double widestDetour(Walker walker, double dt) {
    Bearing self = walker.bearing;
    double lap = 2 * Math.PI * (self.within + 2 * self.radius);
    if (self.within == 0 || !self.isNearGoal() || walker.manners.circled > lap) {
      return Bearing.OPPOSED;
    }
    walker.manners.circled += self.speed * dt;
    return BACKWARDS;
  }

  private static @Nullable Bearing firstInTheWay(
      Bearing self, Neighbours near, Flat direction, double reach) {
    for (int i = 0; i < near.count; i++) {
      Bearing other = near.at(i);
      double ahead = direction.dot(other.x - self.x, other.y - self.y);
      double aside = direction.cross(other.x - self.x, other.y - self.y);
      double spacing = self.spacing(other);
      if (ahead > 0
          && Math.abs(aside) < spacing
          && ahead - Math.sqrt(spacing * spacing - aside * aside) < reach
          && isWorthGoingRound(self, other)) {
        return other;
      }
    }
    return null;
  }

  /**
   * So is one who stands, who comes on and will not give way, or who is slow and ahead of it in a
   * pack. The rest are dodged.
   */
  private static boolean isWorthGoingRound(Bearing self, Bearing other) {
    double speed = Flat.length(other.velocityX, other.velocityY);
    boolean stands = !other.dodges && speed < STILL * self.speed;
    boolean charges =
        !other.obliging && self.heading.dot(other.velocityX, other.velocityY) < -HEAD_ON * speed;
    boolean slowRival =
        speed < SLOW * self.speed
            && other.remaining < self.remaining
            && self.isNearGoal()
            && self.sharesGoalWith(other);
    return (stands || charges || slowRival)
        && !self.isGoalTakenBy(other)
        && !self.pressesPast(other);
  }
}
