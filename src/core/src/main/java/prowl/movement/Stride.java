package prowl.movement;

import prowl.math.GroundPlane;
import prowl.math.PortableMath;

/** Moves and turns a walker for one tick, within its gait's limits. */
final class Stride {
  /** A knockback falls to 1/e of itself in this many seconds. */
  private static final double KNOCK_SECONDS = 0.25;

  /** Below this share of its speed, one that is held up stands still instead of creeping. */
  private static final double CREEP = 0.05;

  private Stride() {}

  static void take(Walker walker, GroundPlane plane, double dt, Tools tools) {
    Motion motion = walker.motion;
    Flat wanted = walker.step.velocity;
    if (walker.legs.player) {
      motion.drive.set(motion.velocity);
      passOnKnock(walker);
      Turning.turn(walker, dt, tools.flat);
      return;
    }
    boolean held = walker.way.stuck > Headway.BLOCKED_SECONDS / 2;
    if (held && wanted.length() < CREEP * walker.bearing.speed) {
      wanted.set(0, 0);
    }
    Flat drive = motion.drive;
    Flat now = motion.gameOwned ? motion.velocity : drive;
    Flat change = tools.flat.set(wanted.x - now.x, wanted.y - now.y);
    double most = walker.legs.acceleration() * dt;
    if (change.length() <= most) {
      drive.set(wanted);
    } else {
      change.limit(most);
      drive.set(now.x + change.x, now.y + change.y);
    }
    if (motion.gameOwned) {
      passOnKnock(walker);
    } else {
      move(walker, plane, dt, tools);
    }
    Turning.turn(walker, dt, tools.flat);
  }

  /** The game's body takes a knockback all at once, and its engine carries it on from there. */
  private static void passOnKnock(Walker walker) {
    Motion motion = walker.motion;
    if (!motion.knock.isZero()) {
      motion.drive.set(motion.drive.x + motion.knock.x, motion.drive.y + motion.knock.y);
      motion.knock.set(0, 0);
      walker.way.astray = true;
      walker.step.knocked = true;
    }
  }

  private static void move(Walker walker, GroundPlane plane, double dt, Tools tools) {
    Motion motion = walker.motion;
    Flat drive = motion.drive;
    Flat knock = motion.knock;
    if (!knock.isZero()) {
      double left = PortableMath.exp(-dt / KNOCK_SECONDS);
      boolean last = knock.length() * left * KNOCK_SECONDS < 0.05 * walker.legs.gait.radius;
      double seconds = KNOCK_SECONDS * (last ? 1 : 1 - left);
      tools.footing(walker).slide(motion.foot, knock.x * seconds, knock.y * seconds);
      knock.scale(last ? 0 : left);
      walker.way.astray = true;
      walker.step.knocked = true;
    }
    if (walker.legs.gait.values.fourWay && walker.way.hasCourse() && !walker.way.isResting()) {
      drive.set(walker.step.velocity);
      Rails.advance(walker, plane, drive.length() * dt, tools);
    } else if (!drive.isZero()) {
      double x = motion.foot.x;
      double depth = motion.foot.depth;
      tools.footing(walker).slide(motion.foot, drive.x * dt, drive.y * dt);
      Flat real = tools.flat.set((motion.foot.x - x) / dt, (motion.foot.depth - depth) / dt);
      // A wall takes away what went into it. The test keeps rounding out of the velocity.
      if (Flat.length(real.x - drive.x, real.y - drive.y) > 1e-3 * drive.length()) {
        drive.set(real.limit(drive.length()));
      }
    }
  }
}
