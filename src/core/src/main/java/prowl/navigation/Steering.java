package prowl.navigation;

import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import prowl.collision.CollisionWorld;
import prowl.internal.Checks;
import prowl.internal.Flicks;
import prowl.math.GroundPlane;
import prowl.math.PortableMath;
import prowl.math.RandomStream;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;

/**
 * Turns what one agent wants into a velocity along the ground, within a speed and a turn limit.
 *
 * <p>It is for blending movement of your own. A {@code prowl.movement.Walker} finds its paths,
 * avoids others and moves by itself.
 *
 * <p>Each tick, call {@link #from}, then any wishes, then {@link #velocity}. Wishes add up, each
 * with a strength of at most the top speed. The agent moves the way it faces, and slows while it
 * faces away from where it wants to go, so it never circles a target. Every method throws {@link
 * IllegalArgumentException} for a number that is not finite, or a negative distance.
 */
public final class Steering implements Syncable {
  private static final double MOST_PUSH = 0.5;
  private static final double LEAST_PUSH = 1e-6;

  /** A point that the agent could reach in this time is where it stands, but for rounding. */
  private static final double NO_SECONDS = 1e-6;

  /** An agent that gets no farther than it could in this time stays on one spot. */
  private static final double SPOT_SECONDS = 0.25;

  private final GroundPlane plane;
  private final double maxSpeed;
  private final double turnRadiansPerSecond;

  private final Heading heading = new Heading();
  private final GroundVector facing = heading.facing;
  private final Squeeze squeeze;
  private final Settling settling = new Settling();
  private double wanderAngle;
  private long wanderLeft;

  // One tick's work, from from() to velocity().
  private boolean begun;
  private double x;
  private double depth;
  private double height;
  private boolean wandering;
  private boolean feeling;

  private final Wishes wishes = new Wishes();
  private @Nullable WallFeelers feelers;

  private Steering(GroundPlane plane, double maxSpeed, double turnRadiansPerSecond) {
    this.plane = plane;
    squeeze = new Squeeze(plane);
    this.maxSpeed = maxSpeed;
    this.turnRadiansPerSecond = turnRadiansPerSecond;
  }

  /** Returns one agent's steering, facing along x. The speed is in units a second. */
  public static Steering of(GroundPlane plane, double maxSpeed, double turnDegreesPerSecond) {
    return new Steering(
        Checks.notNull("Ground plane", plane),
        Checks.positive("Top speed", maxSpeed),
        Checks.positive("Turn rate", turnDegreesPerSecond) * Math.PI / 180);
  }

  /** Begins a tick from where the agent stands, with no wishes. */
  public Steering from(Vector3fc position) {
    return from(position.x(), position.y(), position.z());
  }

  /** Begins a tick from where the agent stands, with no wishes. */
  public Steering from(double x, double y, double z) {
    Checks.finite("Steering position", x, y, z);
    this.x = x;
    depth = plane.depth(y, z);
    height = plane.height(y, z);
    heading.speedLimit = maxSpeed;
    heading.turnLimit = turnRadiansPerSecond;
    heading.look.set(0, 0);
    wandering = false;
    feeling = false;
    squeeze.beginTick();
    wishes.clear();
    begun = true;
    return this;
  }

  /** Heads for a point at full speed, and does not overshoot it. */
  public Steering seek(Vector3fc target) {
    return arrive(target, 0);
  }

  /** Heads for a point at full speed, and does not overshoot it. */
  public Steering seek(double x, double y, double z) {
    return arrive(x, y, z, 0);
  }

  /** Heads for a point, and brakes evenly over the last {@code brakingDistance}. */
  public Steering arrive(Vector3fc target, double brakingDistance) {
    return arrive(target.x(), target.y(), target.z(), brakingDistance);
  }

  /** Heads for a point, and brakes evenly over the last {@code brakingDistance}. */
  public Steering arrive(double x, double y, double z, double brakingDistance) {
    double distance = distanceTo(x, y, z);
    Checks.notNegative("Braking distance", brakingDistance);
    double strength = distance < brakingDistance ? Math.sqrt(distance / brakingDistance) : 1;
    wishes.towards(x - this.x, plane.depth(y, z) - depth, distance, strength, true);
    return this;
  }

  /** Runs straight away from a point; from the very spot, the way the agent faces. */
  public Steering flee(Vector3fc threat) {
    return flee(threat.x(), threat.y(), threat.z());
  }

  /** Runs straight away from a point; from the very spot, the way the agent faces. */
  public Steering flee(double x, double y, double z) {
    return distanceTo(x, y, z) == 0
        ? pull(facing.x, facing.depth)
        : pull(this.x - x, depth - plane.depth(y, z));
  }

  /** Heads for where a moving target will be by the time the agent could get there. */
  public Steering pursue(Vector3fc target, Vector3fc velocity) {
    return pursue(target.x(), target.y(), target.z(), velocity.x(), velocity.y(), velocity.z());
  }

  /** Heads for where a moving target will be by the time the agent could get there. */
  public Steering pursue(
      double x, double y, double z, double velocityX, double velocityY, double velocityZ) {
    double lead = lead(distanceTo(x, y, z), velocityX, velocityY, velocityZ);
    return seek(x + velocityX * lead, y + velocityY * lead, z + velocityZ * lead);
  }

  /** Runs from where a moving threat is about to be. */
  public Steering evade(Vector3fc threat, Vector3fc velocity) {
    return evade(threat.x(), threat.y(), threat.z(), velocity.x(), velocity.y(), velocity.z());
  }

  /** Runs from where a moving threat is about to be. */
  public Steering evade(
      double x, double y, double z, double velocityX, double velocityY, double velocityZ) {
    double lead = lead(distanceTo(x, y, z), velocityX, velocityY, velocityZ);
    return flee(x + velocityX * lead, y + velocityY * lead, z + velocityZ * lead);
  }

  /** Goes in a direction of any length, such as a flow field's. Zero adds no wish. */
  public Steering go(Vector3fc direction) {
    return go(direction.x(), direction.y(), direction.z());
  }

  /** Goes in a direction of any length, such as a flow field's. Zero adds no wish. */
  public Steering go(double x, double y, double z) {
    Checks.finite("Steering direction", x, y, z);
    return pull(x, plane.depth(y, z));
  }

  /** Strolls, and every so many seconds veers by a random angle of up to a quarter turn. */
  public Steering wander(RandomStream random, double minSeconds, double maxSeconds) {
    requireBegun();
    Checks.notNull("Random stream", random);
    Checks.within("Longest wander", maxSeconds, 0, Flicks.MAX_SECONDS);
    Checks.within("Shortest wander", minSeconds, 0, maxSeconds);
    wandering = true;
    if (wanderLeft == 0) {
      wanderAngle =
          PortableMath.atan2(facing.depth, facing.x) + random.nextDouble(-Math.PI / 2, Math.PI / 2);
      wanderLeft = Flicks.of("Wander", random.nextDouble(minSeconds, maxSeconds));
    }
    return pull(PortableMath.cos(wanderAngle), PortableMath.sin(wanderAngle));
  }

  /**
   * Heads for a route's current waypoint, first moving its cursor past those within {@code reach}.
   * A finished route adds no wish. Heights do not count, so a waypoint right overhead is reached.
   * An agent that a wall holds up returns to the route's line and squeezes past its neighbours.
   *
   * <p>It is for one floor. A navigation mesh's stairs and links need a {@code Walker}.
   */
  public Steering follow(Route route, double reach) {
    requireBegun();
    Checks.positive("Waypoint reach", reach);
    for (int left = route.waypointCount(); left > 0 && !route.isFinished(); left--) {
      int next = route.cursor();
      route.noteAgent(x, plane.y(depth, height), plane.z(depth, height));
      if (distanceTo(route.x(next), route.y(next), route.z(next)) > reach) {
        squeeze.follow(route, x, depth, reach, wishes);
        return this;
      }
      route.advance();
    }
    return this;
  }

  /**
   * Edges away from the members of a crowd that are too near, other than this agent's own id. The
   * push is a sidestep, which does not turn the agent, of at most half the top speed, so that a
   * crowd cannot bar its way. Near a goal that others want too, it leaves them room. Heights do not
   * count.
   *
   * @deprecated As {@link Crowd} is. The walkers of a {@code prowl.movement.Movement} keep apart by
   *     themselves.
   */
  @Deprecated
  public Steering keepApart(Crowd crowd, long ownId) {
    requireBegun();
    GroundVector push = Checks.notNull("Crowd", crowd).push(ownId, x, depth, plane);
    if (push.length() > LEAST_PUSH) {
      wishes.push.add(push.x, push.depth);
      wishes.push.shorten(MOST_PUSH);
      wishes.spacing = Math.max(wishes.spacing, crowd.spacing());
    }
    return this;
  }

  /**
   * Bends the wishes made so far, by as little as it takes to have {@code lookAhead} clear in front
   * of an agent of this radius. Where that much room is not to be had it makes do with less, and
   * where every way leads back it stands, unless it wanders. A grid's edge counts as a wall. Call
   * it last. It is local: to get round a wall, follow a route.
   */
  public Steering avoidWalls(CollisionWorld world, long mask, double radius, double lookAhead) {
    requireBegun();
    Checks.ground(Checks.notNull("Collision world", world).suits(plane), plane);
    Checks.notNegative("Agent radius", radius);
    Checks.positive("Look-ahead", lookAhead);
    if (feelers == null) {
      feelers = new WallFeelers(plane);
    }
    feeling = true;
    feelers.place(world, mask, x, depth, height, radius);
    feelers.restrain(wishes.push, lookAhead);
    wishes.dropStalemate();
    GroundVector way = wishes.way;
    if (way.length() == 0) {
      return this;
    }
    double reach = wishes.endless > 0 ? lookAhead : Math.min(lookAhead, wishes.stopWithin);
    if (wandering) {
      if (feelers.bendStroll(way, facing, reach)) {
        // A stroll has no goal, so it takes the new heading instead of pressing into a corner.
        wanderAngle = PortableMath.atan2(way.depth, way.x);
      }
    } else if (!feelers.bendErrand(way, facing, reach)) {
      squeeze.noteSnag();
    }
    return this;
  }

  /** Turns towards a point instead of the way the agent moves, so that it stands or strafes. */
  public Steering face(Vector3fc target) {
    return face(target.x(), target.y(), target.z());
  }

  /** Turns towards a point instead of the way the agent moves, so that it stands or strafes. */
  public Steering face(double x, double y, double z) {
    double scale = distanceTo(x, y, z) > 0 ? 1 : 0;
    heading.look.set(scale * (x - this.x), scale * (plane.depth(y, z) - depth));
    return this;
  }

  /** Lowers the top speed for this tick, as for a stroll or a limp. */
  public Steering limitSpeed(double speed) {
    requireBegun();
    heading.speedLimit = Math.min(heading.speedLimit, Checks.notNegative("Speed limit", speed));
    return this;
  }

  /** Lowers the turn rate for this tick. */
  public Steering limitTurn(double degreesPerSecond) {
    requireBegun();
    double radians = Checks.notNegative("Turn limit", degreesPerSecond) * Math.PI / 180;
    heading.turnLimit = Math.min(heading.turnLimit, radians);
    return this;
  }

  /**
   * Ends the tick: turns the agent, and gives the velocity for the game to apply.
   *
   * @throws IllegalStateException without a call to {@link #from} since the last
   */
  public Vector3f velocity(double dt, Vector3f dest) {
    GroundVector velocity = finish(dt);
    return dest.set(velocity.x, plane.y(velocity.depth, 0), plane.z(velocity.depth, 0));
  }

  /** Ends the tick: turns the agent, and gives the velocity for the game to apply. */
  public Vector3d velocity(double dt, Vector3d dest) {
    GroundVector velocity = finish(dt);
    return dest.set(velocity.x, plane.y(velocity.depth, 0), plane.z(velocity.depth, 0));
  }

  /** Gives the unit direction that the agent faces. */
  public Vector3f facing(Vector3f dest) {
    return dest.set(facing.x, plane.y(facing.depth, 0), plane.z(facing.depth, 0));
  }

  /** Gives the unit direction that the agent faces. */
  public Vector3d facing(Vector3d dest) {
    return dest.set(facing.x, plane.y(facing.depth, 0), plane.z(facing.depth, 0));
  }

  /** Turns the agent at once to a direction, which must have some length along the ground. */
  public void setFacing(double x, double y, double z) {
    Checks.finite("Facing", x, y, z);
    Checks.positive(
        "A facing's length along the ground", GroundVector.length(x, plane.depth(y, z)));
    facing.set(x, plane.depth(y, z));
    facing.resize(1);
  }

  @Override
  public void sync(Archive archive) {
    facing.set(archive.sync("facingX", facing.x), archive.sync("facingDepth", facing.depth));
    wanderAngle = archive.sync("wanderAngle", wanderAngle);
    wanderLeft = archive.sync("wanderLeft", wanderLeft);
    squeeze.sync(archive);
    settling.sync(archive);
    archive.require(Math.abs(facing.length() - 1) < 1e-6, "the facing is no unit vector");
    archive.require(
        Math.abs(wanderAngle) <= 2 * Math.PI && Flicks.isValid(wanderLeft),
        "the wander is impossible");
  }

  /** Turns, and returns the velocity. */
  private GroundVector finish(double dt) {
    requireBegun();
    wanderLeft = Math.max(0, wanderLeft - Flicks.of("dt", dt));
    begun = false;
    wishes.dropStalemate();
    squeeze.narrow(wishes.push);
    boolean hemmedIn = feeling || wishes.spacing > 0;
    if (!hemmedIn || wandering || squeeze.isRouted() || heading.look.length() > 0) {
      settling.clear();
      heading.steer(wishes, false, dt);
    } else {
      heading.steer(wishes, settling.isSettled(), dt);
      settling.note(x, depth, Math.max(wishes.spacing, SPOT_SECONDS * maxSpeed), heading, dt);
    }
    squeeze.endTick(x, depth, heading.velocity, maxSpeed, dt);
    return heading.velocity;
  }

  /** How many seconds ahead to aim: the time to meet head on, so the aim is never behind us. */
  private double lead(double distance, double velocityX, double velocityY, double velocityZ) {
    Checks.finite("A target's velocity", velocityX, velocityY, velocityZ);
    return distance
        / (maxSpeed + GroundVector.length(velocityX, plane.depth(velocityY, velocityZ)));
  }

  /** It is 0 for a point that is only rounding away, whose bearing means nothing. */
  private double distanceTo(double x, double y, double z) {
    requireBegun();
    Checks.finite("Steering target", x, y, z);
    double distance = GroundVector.length(x - this.x, plane.depth(y, z) - depth);
    boolean nearestFloats = (float) x == this.x && (float) plane.depth(y, z) == depth;
    return nearestFloats || distance < NO_SECONDS * maxSpeed ? 0 : distance;
  }

  private Steering pull(double alongX, double alongDepth) {
    requireBegun();
    wishes.along(alongX, alongDepth);
    return this;
  }

  private void requireBegun() {
    if (!begun) {
      throw new IllegalStateException("Steering has no position. Begin each tick with from().");
    }
  }
}
