package prowl.movement;

import prowl.Ids;
import prowl.internal.ground.Contacts;
import prowl.internal.ground.Course;
import prowl.internal.ground.Foot;
import prowl.math.GroundPlane;

/** Fills in the rest of a walker's {@link Bearing}, once its heading and speed are known. */
final class Showing {
  /** How far along its course it shows others where it is going, in radii and then some. */
  private static final double ONWARD = 8;

  /** Two contacts are one wall if the cosine between them is at least this. */
  private static final double SAME_WALL = 0.7;

  private Showing() {}

  static void show(Walker walker, GroundPlane plane, Tools tools) {
    showBody(walker);
    showGoal(walker, plane, tools);
    lookOnward(walker, plane, tools);
    showManners(walker);
    showRoom(walker, tools);
  }

  private static void showBody(Walker walker) {
    Bearing bearing = walker.bearing;
    Motion motion = walker.motion;
    Gait gait = walker.legs.gait;
    bearing.now = motion.gameOwned ? motion.at : motion.foot;
    bearing.x = motion.at.x;
    bearing.y = motion.at.depth;
    bearing.height = walker.legs.kit.floor.hasStoreys() ? motion.foot.height : 0;
    bearing.radius = gait.radius;
    bearing.tallness = walker.legs.height();
    bearing.priority = gait.values.priority;
    Flat velocity = motion.gameOwned ? motion.velocity : motion.drive;
    bearing.velocityX = velocity.x + motion.knock.x;
    bearing.velocityY = velocity.y + motion.knock.y;
  }

  /** One that is shut off from its goal shows the place where it will stop. */
  private static void showGoal(Walker walker, GroundPlane plane, Tools tools) {
    Bearing bearing = walker.bearing;
    Way way = walker.way;
    boolean shutOff = way.hasCourse() && way.course.outcome == Course.Outcome.PARTIAL;
    Foot goal = shutOff ? way.course.get(way.course.count - 1, plane, tools.point) : way.target;
    bearing.hasGoal = way.hasGoal;
    bearing.within = way.within;
    bearing.goalX = goal.x;
    bearing.goalY = goal.depth;
  }

  private static void showManners(Walker walker) {
    Bearing bearing = walker.bearing;
    Manners manners = walker.manners;
    GaitValues gait = walker.legs.gait.values;
    boolean free = !walker.legs.player && !gait.fourWay && walker.legs.speedFactor > 0;
    bearing.resting = walker.way.isResting();
    bearing.dodges = !bearing.resting && gait.dodges && bearing.speed > 0;
    bearing.obliging = free && gait.dodges;
    bearing.waits = walker.way.crowdedOut && bearing.obliging;
    bearing.pushable = !walker.motion.gameOwned && !gait.fourWay;
    bearing.lean = manners.lean;
    bearing.wedged = manners.wedged;
    bearing.insists = manners.insisting > 0;
    bearing.squeezes = manners.squeezing > 0;
    bearing.yields = manners.yieldsTo != Ids.NOBODY;
  }

  /** Looking at the walls is dear, and matters only to one that is held up. */
  private static void showRoom(Walker walker, Tools tools) {
    Bearing bearing = walker.bearing;
    boolean held = !bearing.resting && (walker.way.stuck > Etiquette.PATIENCE || bearing.squeezes);
    bearing.room = held ? room(walker, tools) : Double.POSITIVE_INFINITY;
    bearing.nearNarrows =
        held && (isNearNarrows(walker, tools) || bearing.room < 2 * bearing.radius);
    bearing.nearWall = held && tools.walls.count > 0;
  }

  private static void lookOnward(Walker walker, GroundPlane plane, Tools tools) {
    Bearing bearing = walker.bearing;
    Course course = walker.way.course;
    double left = ONWARD * (bearing.radius + bearing.speed / 4);
    Foot at = tools.point.set(walker.motion.foot);
    if (bearing.speed > 0 && course.count > 0 && walker.manners.yieldsTo == Ids.NOBODY) {
      for (int i = course.cursor; i < course.count && left > 0; i++) {
        double leg = at.distance(course.get(i, plane, tools.other));
        at.setBetween(at, tools.other, leg > left ? left / leg : 1);
        left -= leg;
      }
      left = 0;
    }
    bearing.onwardX = at.x + bearing.heading.x * left;
    bearing.onwardY = at.depth + bearing.heading.y * left;
  }

  /**
   * Returns whether two walls nearby leave a gap too narrow for two. It notes them in the tools.
   */
  private static boolean isNearNarrows(Walker walker, Tools tools) {
    double width = 2 * walker.legs.gait.radius;
    Contacts walls = tools.walls;
    tools.footing(walker).walls(walker.motion.foot, 1.5 * width, walls);
    for (int i = 0; i < walls.count; i++) {
      for (int j = 0; j < i; j++) {
        double apartX = walls.awayX[i] * walls.gap[i] - walls.awayX[j] * walls.gap[j];
        double apartY = walls.awayDepth[i] * walls.gap[i] - walls.awayDepth[j] * walls.gap[j];
        double alike = walls.awayX[i] * walls.awayX[j] + walls.awayDepth[i] * walls.awayDepth[j];
        if (alike < SAME_WALL && Flat.length(apartX, apartY) < 1.5 * width) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns how far it could move from side to side. */
  private static double room(Walker walker, Tools tools) {
    Flat heading = walker.bearing.heading;
    Foot foot = walker.motion.foot;
    double room = 0;
    for (int side = -1; side <= 1; side += 2) {
      double reach = side * 2.5 * walker.legs.gait.radius;
      tools.footing(walker).slide(tools.point.set(foot), -heading.y * reach, heading.x * reach);
      room += Math.abs(heading.cross(tools.point.x - foot.x, tools.point.depth - foot.depth));
    }
    return heading.isZero() ? Double.POSITIVE_INFINITY : room;
  }
}
