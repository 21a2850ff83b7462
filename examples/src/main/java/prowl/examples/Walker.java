package prowl.examples;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import prowl.collision.CollisionWorld;
import prowl.collision.SegmentQuery;
import prowl.math.GroundPlane;
import prowl.math.RandomStream;
import prowl.navigation.GridMover;
import prowl.navigation.GridPathFinder;
import prowl.navigation.Route;
import prowl.navigation.Steering;
import prowl.perception.PerceptionAgent;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;
import prowl.trace.DebugDraw;

/**
 * A body on a grid: it ties a path finder, steering and a mover together. Each tick, {@link
 * #begin}, say where to go, and {@link #step}.
 */
public final class Walker implements Syncable {
  private static final double TURN_DEGREES_PER_SECOND = 540;
  private static final double WAYPOINT_REACH = 0.25;
  private static final double GOAL_DRIFT = 0.75;

  /** Neighbours can shove a walker behind a corner, so even a sound route is found afresh. */
  private static final double ROUTE_SECONDS = 1;

  public Steering steering;

  private final GridPathFinder paths;
  private final GridMover mover;
  private final double speed;
  private final Vector3f position = new Vector3f();
  private final Vector3f goal = new Vector3f();
  private final Route route = Route.create();
  private final Vector3f scratch = new Vector3f();
  private double routeAge;
  private boolean walking;
  private boolean routed;

  public Walker(GridPathFinder paths, GridMover mover, double speed) {
    this.paths = paths;
    this.mover = mover;
    this.speed = speed;
    steering = Steering.of(GroundPlane.XY, speed, TURN_DEGREES_PER_SECOND);
  }

  /** Makes it as new, for a pool. */
  public void reset() {
    steering = Steering.of(GroundPlane.XY, speed, TURN_DEGREES_PER_SECOND);
    position.zero();
    goal.zero();
    route.clear();
    routeAge = 0;
  }

  public Vector3fc position() {
    return position;
  }

  /** Returns whether it meant to move in its latest tick. */
  public boolean isWalking() {
    return walking;
  }

  public double distanceTo(Vector3fc point) {
    return distance(position, point);
  }

  /** Written out, because JOML's own arithmetic changes with JVM flags. */
  public static double distance(Vector3fc a, Vector3fc b) {
    double x = a.x() - b.x();
    double y = a.y() - b.y();
    return Math.sqrt(x * x + y * y);
  }

  public void place(double x, double y, double facingX, double facingY) {
    position.set(x, y, 0);
    steering.setFacing(facingX, facingY, 0);
    route.clear();
  }

  public void begin() {
    steering.from(position);
    walking = false;
    routed = false;
  }

  /** Heads for a point, round any walls. Returns true once there, or as near as it can get. */
  public boolean goTo(Vector3fc target) {
    if (route.status() == Route.Status.NONE
        || distance(goal, target) > GOAL_DRIFT
        || routeAge > ROUTE_SECONDS
        || paths.isStale(route)) {
      paths.find(position, goal.set(target), route);
      routeAge = 0;
    }
    steering.follow(route, WAYPOINT_REACH);
    routed = true;
    walking = !route.isFinished();
    return !walking;
  }

  /** Heads in a direction. */
  public void go(double x, double y) {
    steering.go(scratch.set(x, y, 0));
    walking = x != 0 || y != 0;
  }

  /** Strolls, on a new heading every 1 to 4 seconds. */
  public void wander(RandomStream random, CollisionWorld level, double pace) {
    steering.wander(random, 1, 4).limitSpeed(pace);
    steering.avoidWalls(level, SegmentQuery.ALL_LAYERS, 0.3, 0.8);
    walking = true;
  }

  /** Turns slowly on the spot. */
  public void lookAround() {
    Vector3f facing = steering.facing(scratch);
    steering.face(position.x - facing.y, position.y + facing.x, 0).limitTurn(120);
  }

  public void step(double dt) {
    mover.move(position, steering.velocity(dt, scratch), dt);
    routeAge += dt;
    if (!routed) {
      route.clear();
    }
  }

  public void pushPose(PerceptionAgent agent) {
    agent.setPosition(position).setFacing(steering.facing(scratch));
  }

  public void draw(DebugDraw sink) {
    route.draw(sink);
  }

  @Override
  public void sync(Archive archive) {
    archive.sync("position", position);
    archive.sync("goal", goal);
    archive.require(
        distance(position, goal) < 1e6 && Math.abs(position.x) + Math.abs(position.y) < 1e6,
        "it is far off the level");
    archive.require(position.z == 0 && goal.z == 0, "it is off the ground");
    archive.sync("steering", steering);
    archive.sync("route", route);
    routeAge = archive.sync("routeAge", routeAge);
  }
}
