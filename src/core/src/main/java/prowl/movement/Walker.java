package prowl.movement;

import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import prowl.Ids;
import prowl.internal.Checks;
import prowl.internal.ground.Foot;
import prowl.internal.ground.Footed;
import prowl.math.GroundPlane;
import prowl.navigation.Route;
import prowl.trace.DebugDraw;
import prowl.trace.DebugDrawable;

/**
 * One agent's legs. Give it an order, and read its pose after each {@link Movement#update}.
 *
 * <p>It keeps an order until it gets another. Giving the same one in every tick is harmless and
 * cheap, also while its goal moves. A point that is not finite is refused with an {@link
 * IllegalArgumentException}, and nothing changes. Its movement saves it.
 */
public final class Walker extends Footed implements DebugDrawable {
  /** How its order is going. */
  public enum Status {
    /** It has no order. */
    IDLE,
    /** It is on its way, or waiting for a path. */
    MOVING,
    /** It is at its goal, or as near as those who stand there allow. */
    ARRIVED,
    /** It has made no headway for 3 seconds, and keeps trying. */
    BLOCKED,
    /** There is no way, and it is as near as it can get. It sets off when one opens. */
    UNREACHABLE
  }

  final long id;
  final Legs legs;
  final Motion motion;
  final Order order = new Order();
  final Way way = new Way();
  final Manners manners = new Manners();
  final Bearing bearing;
  final Step step = new Step();

  /** Whether the planner's queue holds it. */
  boolean queued;

  /** The revision of the floor at which it began {@link Dozing}. */
  long dozesAt = Dozing.AWAKE;

  @Nullable WalkerTrace trace;

  private final Movement movement;
  private final GroundPlane plane;

  Walker(Movement movement, long id, Legs legs) {
    this(movement, id, legs, new Motion());
  }

  private Walker(Movement movement, long id, Legs legs, Motion motion) {
    super(motion.at, legs);
    this.motion = motion;
    this.movement = movement;
    this.id = id;
    this.legs = legs;
    plane = movement.plane;
    bearing = new Bearing(this);
  }

  /** Walks to a point, round walls and other walkers, and stops. */
  public Walker moveTo(double x, double y, double z) {
    return moveTo(x, y, z, 0);
  }

  /** As {@link #moveTo(double, double, double)}. */
  public Walker moveTo(Vector3dc goal) {
    return moveTo(goal.x(), goal.y(), goal.z(), 0);
  }

  /** Walks towards a point until it is no farther than {@code within} from it, on foot. */
  public Walker moveTo(double x, double y, double z, double within) {
    Orders.move(this, point("Goal", x, y, z), amount("Distance to stop at", within));
    return rouse();
  }

  /** As {@link #moveTo(double, double, double, double)}. */
  public Walker moveTo(Vector3dc goal, double within) {
    return moveTo(goal.x(), goal.y(), goal.z(), within);
  }

  /**
   * Visits a route's waypoints round and round, from its cursor on, and skips one that it cannot
   * reach or that somebody stands on. The route is copied, so guards can share it. Given the same
   * waypoints after another order, it carries on where it left off.
   *
   * @param pauseSeconds how long it stands, {@link Status#ARRIVED}, at each
   * @throws IllegalArgumentException if the route is empty
   */
  public Walker patrol(Route waypoints, double pauseSeconds) {
    if (Checks.notNull("Patrol", waypoints).waypointCount() == 0) {
      throw new IllegalArgumentException("Patrol: the route is empty. Add a waypoint to it.");
    }
    Orders.patrol(this, waypoints, amount("Patrol pause", pauseSeconds));
    return rouse();
  }

  /**
   * Takes a path away from a point, until that is {@code distance} away on foot. It is then {@link
   * Status#ARRIVED}, or {@link Status#UNREACHABLE} if it is cornered first.
   */
  public Walker fleeFrom(double x, double y, double z, double distance) {
    Orders.give(this, Order.Kind.FLEE, point("Threat", x, y, z), amount("Distance", distance));
    return rouse();
  }

  /** As {@link #fleeFrom(double, double, double, double)}. */
  public Walker fleeFrom(Vector3dc threat, double distance) {
    return fleeFrom(threat.x(), threat.y(), threat.z(), distance);
  }

  /** Strolls about within a range of a home, pausing for up to a second and a half at each stop. */
  public Walker wander(double x, double y, double z, double range) {
    Orders.give(this, Order.Kind.WANDER, point("Home", x, y, z), amount("Range", range));
    return rouse();
  }

  /** Strolls about within a range of where it began to. */
  public Walker wander(double range) {
    Foot home = movement.scratch.set(order.kind == Order.Kind.WANDER ? order.point : motion.at);
    Orders.give(this, Order.Kind.WANDER, home, amount("Range", range));
    return rouse();
  }

  /**
   * Goes in a direction, sliding along walls, as a stick or a flow field says. A direction shorter
   * than 1 gives that share of its speed, and zero is as {@link #stop}.
   */
  public Walker go(double x, double y, double z) {
    Orders.go(this, point("Direction", x, y, z));
    return rouse();
  }

  /** Drops its order, and brakes. */
  public Walker stop() {
    Orders.stop(this);
    return rouse();
  }

  /**
   * Turns to a point and keeps facing it, standing or strafing. That ends with a change of order in
   * a later tick.
   */
  public Walker face(double x, double y, double z) {
    return face(x, y, z, legs.gait.values.turnRate);
  }

  /** As {@link #face(double, double, double)}. */
  public Walker face(Vector3dc point) {
    return face(point.x(), point.y(), point.z());
  }

  /** As {@link #face(double, double, double)}, at another rate than its gait's. */
  public Walker face(double x, double y, double z, double degreesPerSecond) {
    Foot point = point("Point to face", x, y, z);
    order.faceRate = Gait.figure("Turn rate", degreesPerSecond) * (Math.PI / 180);
    order.facePoint.set(point);
    order.faceIsNew = true;
    return rouse();
  }

  /** Uses a share of its speed, from 0 to 1, until it gets another kind of order. */
  public Walker setPace(double share) {
    order.pace = Checks.within("Pace", share, 0, 1);
    return rouse();
  }

  /** Multiplies its speed, under every order, until this is called again: 0.5 slows, 0 roots. */
  public Walker setSpeedFactor(double factor) {
    legs.speedFactor = Checks.within("Speed factor", factor, 0, Legs.MOST_SPEED_FACTOR);
    return rouse();
  }

  /**
   * Changes its gait, and keeps its order. Saves and rollbacks hold the change.
   *
   * @throws IllegalArgumentException if it does not fit the ground
   */
  public Walker setGait(Gait gait) {
    movement.changeGait(this, Checks.notNull("Gait", gait));
    return rouse();
  }

  /** Sets whether it and others are in each other's way. A corpse or a ghost is not. */
  public Walker setSolid(boolean solid) {
    motion.solid = solid;
    return rouse();
  }

  /**
   * Knocks it back with this velocity, which dies away: with nothing in the way, it slides as far
   * as that would take it in a quarter of a second. After {@link #setBody} it is an impulse: the
   * next update adds it to {@link #wantedVelocity} and {@link #force}, once, and the body then
   * brakes at the gait's acceleration.
   */
  public Walker push(double x, double y, double z) {
    Foot push = point("Push", x, y, z);
    motion.knock.set(motion.knock.x + push.x, motion.knock.y + push.depth).limit(Gait.MOST);
    return rouse();
  }

  /**
   * Puts it on the ground at a point, or as near as it fits, standing still. It keeps its order.
   * After {@link #setBody} this cannot move the game's body, and lasts only until the next call of
   * that: move the body too.
   */
  public Walker setPosition(double x, double y, double z) {
    Orders.place(this, point("Position", x, y, z));
    return rouse();
  }

  /** As {@link #setPosition(double, double, double)}. */
  public Walker setPosition(Vector3dc position) {
    return setPosition(position.x(), position.y(), position.z());
  }

  /** Turns it at once to a direction, which must not be zero along the ground. */
  public Walker setFacing(double x, double y, double z) {
    Foot direction = point("Facing", x, y, z);
    if (!(Flat.length(direction.x, direction.depth) > 1e-100)) {
      throw new IllegalArgumentException(
          "Facing: must point along the ground, found (" + x + ", " + y + ", " + z + ").");
    }
    motion.facing.set(direction.x, direction.depth).normalize();
    motion.facingBefore.set(motion.facing);
    return rouse();
  }

  /**
   * Tells it where the game's own body is, and how that moves. From the first call on, the movement
   * no longer moves it: call this before each update, and apply {@link #force} or {@link
   * #wantedVelocity} afterwards.
   */
  public Walker setBody(
      double x, double y, double z, double velocityX, double velocityY, double velocityZ) {
    Foot.check("Velocity", velocityX, velocityY, velocityZ);
    Orders.takeBody(this, point("Position", x, y, z));
    motion.velocity.set(velocityX, plane.depth(velocityY, velocityZ));
    motion.climb = plane.height(velocityY, velocityZ);
    return rouse();
  }

  /** Puts it at the end of the link that it is on, if any, from where it walks on. */
  public Walker finishLink() {
    Links.finish(this);
    return rouse();
  }

  /** Returns its id. */
  public long id() {
    return id;
  }

  /** Returns whether it is in its movement. One that was removed does nothing. */
  public boolean isPresent() {
    return Objects.equals(movement.find(id), this);
  }

  /** Returns the gait in use. */
  public Gait gait() {
    return legs.gait;
  }

  /** Returns how its order is going. A new order is {@link Status#MOVING} at once. */
  public Status status() {
    return way.status;
  }

  /** Copies where its feet are into {@code dest}, and returns that. */
  public Vector3d position(Vector3d dest) {
    return motion.at.get(plane, dest);
  }

  /** Gives its position for drawing, from an {@code alpha} of 0 a tick ago to 1 now. */
  public Vector3d position(double alpha, Vector3d dest) {
    Checks.within("Alpha", alpha, 0, 1);
    return movement.scratch.setBetween(motion.before, motion.at, alpha).get(plane, dest);
  }

  /** Copies the unit direction that it faces into {@code dest}, and returns that. */
  public Vector3d facing(Vector3d dest) {
    return vector(motion.facing.x, motion.facing.y, 0, dest);
  }

  /** Gives its facing for drawing, from an {@code alpha} of 0 a tick ago to 1 now. */
  public Vector3d facing(double alpha, Vector3d dest) {
    Flat between = Turning.between(motion, Checks.within("Alpha", alpha, 0, 1), movement.flat);
    return vector(between.x, between.y, 0, dest);
  }

  /** Copies how it moved in the last tick, in units a second, into {@code dest}. */
  public Vector3d velocity(Vector3d dest) {
    return vector(motion.velocity.x, motion.velocity.y, motion.climb, dest);
  }

  /** Gives the velocity along the ground that a body should have next, within its acceleration. */
  public Vector3d wantedVelocity(Vector3d dest) {
    return vector(motion.drive.x, motion.drive.y, 0, dest);
  }

  /** Gives the force that takes a body of this mass to {@link #wantedVelocity} in one tick. */
  public Vector3d force(double mass, Vector3d dest) {
    Checks.positive("Mass", mass);
    double scale = movement.lastDt > 0 && motion.gameOwned ? mass / movement.lastDt : 0;
    double x = motion.drive.x - motion.velocity.x;
    return vector(scale * x, scale * (motion.drive.y - motion.velocity.y), 0, dest);
  }

  /** Returns the straight distance from its feet to a point. */
  public double distanceTo(double x, double y, double z) {
    Foot point = point("Point", x, y, z);
    return Flat.length(motion.at.distance(point), point.height - motion.at.height);
  }

  /** As {@link #distanceTo(double, double, double)}. */
  public double distanceTo(Vector3dc point) {
    return distanceTo(point.x(), point.y(), point.z());
  }

  /**
   * Gives the point that it heads for, or its position if there is none. With four-way moves that
   * is the middle of the next cell, and on a link it is the link's end.
   */
  public Vector3d nextPoint(Vector3d dest) {
    if (motion.isOnLink()) {
      return motion.linkEnd.get(plane, dest);
    }
    return way.hasCourse() && !way.isResting()
        ? way.course.get(way.course.cursor, plane, movement.scratch).get(plane, dest)
        : position(dest);
  }

  /** Returns the kind of link that it is on, such as "ladder", or an empty text. */
  public String link() {
    return motion.isOnLink() ? legs.kit.footing.linkKind(motion.link) : "";
  }

  /** Draws its body, and the way that it still has to go. */
  @Override
  public void draw(DebugDraw sink) {
    WalkerDrawing.draw(this, plane, Checks.notNull("Debug draw", sink));
  }

  /** Call it whenever anything about it is changed from outside its own tick. */
  Walker rouse() {
    dozesAt = Dozing.AWAKE;
    return this;
  }

  /** Returns whether it is held up by another walker. */
  boolean isJostled() {
    return way.stuck > Etiquette.PATIENCE && manners.blocker != Ids.NOBODY;
  }

  /** Returns whether it is moved exactly along its course, with no inertia. */
  boolean isOnRails() {
    return legs.gait.values.fourWay && !motion.gameOwned;
  }

  private Foot point(String what, double x, double y, double z) {
    return movement.scratch.setChecked(what, plane, x, y, z);
  }

  private static double amount(String what, double value) {
    return Checks.within(what, value, 0, Gait.MOST);
  }

  private Vector3d vector(double x, double depth, double height, Vector3d dest) {
    return dest.set(x, plane.y(depth, height), plane.z(depth, height));
  }
}
