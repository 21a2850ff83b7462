package prowl.movement;

import prowl.internal.ground.Course;
import prowl.internal.ground.Foot;
import prowl.math.GroundPlane;
import prowl.movement.Walker.Status;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;

/** A walker's present trip: its goal, the course there, and how it is getting on. */
final class Way implements Syncable {
  /** A cost that is at most this many times another is no greater, but for rounding. */
  static final double ROUNDING = 1 + 1e-9;

  /** Measuring more legs than this at each waypoint would make a long walk cost its square. */
  private static final int MOST_MEASURED = 32;

  Status status = Status.IDLE;

  boolean hasGoal;
  final Foot goal = new Foot();
  double within;

  /** Seconds for which the goal still counts as moving. */
  double goalMoving;

  /** The standing place nearest to the goal. Only a cache, good at this revision of the floor. */
  final Foot target = new Foot();

  long targetRevision = -1;

  final Course course = new Course();

  /** The target that the course was made or mended for, and the one that it was searched for. */
  final Foot aimedAt = new Foot();

  final Foot searchedFor = new Foot();

  /** The length of the course after the waypoint that it heads for. */
  double tail;

  /** Whether it has asked the planner for a course. */
  boolean waiting;

  /** Whether it may have been moved out of sight of its waypoint. */
  boolean astray;

  /** Seconds until it next looks for a short cut. */
  double lookIn;

  /** Seconds since it last made headway, and the ground that it has gained since. */
  double stuck;

  double gained;

  /** At rest: the place that it returns to after a nudge. */
  final Foot anchor = new Foot();

  /** At rest: where it and its goal were when it came to rest. */
  final Foot restedAt = new Foot();

  final Foot restedFor = new Foot();

  /** At rest: whether it has yet to come to a halt, wherever that will be. */
  boolean braking;

  /** At rest: whether others kept it from its goal, and how far it then had to go. */
  boolean crowdedOut;

  double shortBy;

  boolean isResting() {
    return status != Status.MOVING && status != Status.BLOCKED;
  }

  boolean hasCourse() {
    return course.count > 0;
  }

  /** Sets or moves the goal, and keeps whatever course there is. */
  void aim(Foot point, double distance) {
    hasGoal = true;
    goal.set(point.x, point.depth, point.height);
    within = distance;
    targetRevision = -1;
  }

  /** Sets off on a new trip. */
  void begin(Foot point, double distance) {
    forget();
    aim(point, distance);
    wake();
  }

  /** Drops the goal and the course. */
  void forget() {
    hasGoal = false;
    within = 0;
    goalMoving = 0;
    waiting = false;
    course.clear();
    aimedAt.set(0, 0, 0);
    searchedFor.set(0, 0, 0);
  }

  void wake() {
    status = Status.MOVING;
    crowdedOut = false;
    astray = true;
    stuck = 0;
    gained = 0;
  }

  void rest(Status as, Foot at) {
    status = as;
    anchor.set(at);
    restedAt.set(at);
    restedFor.set(goal);
    braking = true;
    crowdedOut = false;
    shortBy = 0;
    stuck = 0;
    gained = 0;
  }

  /** Call it whenever the course has changed. */
  void measure(GroundPlane plane) {
    course.cursor = Math.max(0, Math.min(course.cursor, course.count - 1));
    tail = 0;
    for (int leg = course.cursor; leg + 1 < course.count; leg++) {
      tail += legLength(plane, leg);
    }
  }

  /** Heads for the next waypoint. Only the last stretch is measured anew, to shed rounding. */
  void passWaypoint(GroundPlane plane) {
    if (course.count - ++course.cursor > MOST_MEASURED) {
      tail -= legLength(plane, course.cursor - 1);
    } else {
      measure(plane);
    }
  }

  /** Returns the length in plan of the leg that starts at a waypoint. */
  double legLength(GroundPlane plane, int leg) {
    return Flat.length(
        course.x(leg + 1) - course.x(leg), depth(plane, leg + 1) - depth(plane, leg));
  }

  /** Returns the distance in plan to a waypoint. */
  double distance(GroundPlane plane, Foot from, int waypoint) {
    return Flat.length(course.x(waypoint) - from.x, depth(plane, waypoint) - from.depth);
  }

  /** Returns how far it is to the end of the course, or straight to the goal without one. */
  double remaining(GroundPlane plane, Foot from) {
    return hasCourse() ? distance(plane, from, course.cursor) + tail : from.distance(goal);
  }

  double depth(GroundPlane plane, int waypoint) {
    return plane.depth(course.y(waypoint), course.z(waypoint));
  }

  @Override
  public void sync(Archive archive) {
    status = archive.sync("status", status);
    hasGoal = archive.sync("hasGoal", hasGoal);
    if (hasGoal) {
      archive.sync("goal", goal);
      archive.sync("course", course);
      archive.require(
          course.isNear() && (course.cursor < course.count || !hasCourse()),
          "the course is impossible");
      archive.sync("aimedAt", aimedAt);
      archive.sync("searchedFor", searchedFor);
      if (isResting()) {
        archive.sync("restedAt", restedAt);
        archive.sync("restedFor", restedFor);
      }
    } else if (archive.isLoading()) {
      forget();
    }
    within = Saved.number(archive, "within", within);
    goalMoving = Saved.number(archive, "goalMoving", goalMoving);
    tail = Saved.number(archive, "tail", tail);
    waiting = Saved.flag(archive, "waiting", waiting);
    astray = Saved.flag(archive, "astray", astray);
    lookIn = Saved.number(archive, "lookIn", lookIn);
    stuck = Saved.number(archive, "stuck", stuck);
    gained = Saved.number(archive, "gained", gained);
    archive.sync("anchor", anchor);
    braking = Saved.flag(archive, "braking", braking);
    crowdedOut = Saved.flag(archive, "crowdedOut", crowdedOut);
    shortBy = Saved.number(archive, "shortBy", shortBy);
    if (archive.isLoading()) {
      targetRevision = -1;
    }
  }
}
