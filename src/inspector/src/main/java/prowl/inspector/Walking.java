package prowl.inspector;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import prowl.internal.ground.GroundAccess;
import prowl.internal.mesh.MeshFloor;
import prowl.math.GroundPlane;
import prowl.movement.Movement;
import prowl.movement.Walker;
import prowl.perception.Perception;
import prowl.trace.DebugDraw;

/** Follows a movement: its walkers' routes, and the poses of those that no perception holds. */
final class Walking {
  /** What ends when a walker leaves the movement. */
  private static final List<Topic> OF_THE_LEGS = List.of(Topic.WALK, Topic.ROUTE);

  private final History history;
  private final Cast cast;
  private final Level level;
  private final Movement movement;
  private final @Nullable Perception perception;
  private final Poses poses;
  private final RouteReader route;
  private final Vector3d position = new Vector3d();
  private final Vector3d facing = new Vector3d();

  /** The walkers that were on the map a tick ago. */
  private final List<Walker> followed = new ArrayList<>();

  Walking(
      History history, Cast cast, Level level, Movement movement, @Nullable Perception perception) {
    this.history = history;
    this.cast = cast;
    this.level = level;
    this.movement = movement;
    this.perception = perception;
    poses = new Poses(history, cast, movement.ground().plane());
    route = new RouteReader(history.newRows(), movement.ground().plane());
  }

  /** As {@link Sensing#finishTick}. */
  void finishTick(long tick, boolean everybody) {
    for (int i = 0; i < followed.size(); i++) {
      if (movement.find(followed.get(i).id()) == null) {
        leave(followed.get(i).id());
      }
    }
    followed.clear();
    for (int i = 0; i < movement.walkerCount(); i++) {
      Walker walker = movement.walkerAt(i);
      if (cast.isOnTheMap(walker.id())) {
        followed.add(walker);
        follow(walker, tick, everybody);
      }
    }
  }

  private void follow(Walker walker, long tick, boolean everybody) {
    long id = walker.id();
    Track walk = history.find(id, Topic.WALK, "", 0);
    // A new reason comes with the route and the place that it is about.
    boolean stirred = walk != null && walk.isDrafting();
    if (everybody || stirred) {
      route.read(walker);
      Rows rows = history.replace(history.track(id, Topic.ROUTE));
      rows.row().number("radius", walker.gait().radius()).number("solid", route.solid ? 1 : 0);
      MeshFloor mesh = MeshFloor.under(GroundAccess.footing(walker));
      if (mesh != null) {
        rows.number("mesh", level.partOf(mesh));
      }
      if (cast.isChosen(id)) {
        rows.addAll(route.points);
      }
    }
    if (!isSensed(id) && isPlaced(walker)) {
      Track pose = history.track(id, Topic.POSE);
      boolean wanted = everybody || stirred || !pose.isPresent();
      poses.move(pose, tick, walker.position(position), walker.facing(facing));
      if (wanted) {
        poses.sample(pose);
      }
    }
  }

  /** One that was never placed reports the origin, and has nothing to draw. */
  private boolean isPlaced(Walker walker) {
    if (walker.position(position).lengthSquared() > 0) {
      return true;
    }
    route.read(walker);
    return route.solid || route.count > 0;
  }

  private boolean isSensed(long id) {
    return perception != null && perception.find(id) != null;
  }

  private void leave(long id) {
    for (int i = 0; i < OF_THE_LEGS.size(); i++) {
      end(id, OF_THE_LEGS.get(i));
    }
    if (!isSensed(id)) {
      end(id, Topic.POSE);
      end(id, Topic.NAME);
    }
  }

  private void end(long id, Topic topic) {
    Track track = history.find(id, topic, "", 0);
    if (track != null) {
      history.replace(track);
    }
  }

  /**
   * Takes the points of a route from a walker's drawing. It leaves out where the walker stands, so
   * that a route is stored again only when it changes.
   */
  private static final class RouteReader implements DebugDraw {
    static final int MOST_POINTS = 128;

    final Rows points;
    boolean solid;
    int count;

    private final GroundPlane plane;

    RouteReader(Rows points, GroundPlane plane) {
      this.points = points;
      this.plane = plane;
    }

    void read(Walker walker) {
      points.truncate(0);
      solid = false;
      count = 0;
      walker.draw(this);
    }

    @Override
    public void line(double x1, double y1, double z1, double x2, double y2, double z2, int rgba) {
      if (count++ < MOST_POINTS) {
        points.row().point(plane, x2, y2, z2);
      }
    }

    @Override
    public void circle(double x, double y, double z, double radius, int rgba) {
      solid = true;
    }

    @Override
    public void label(double x, double y, double z, String text, int rgba) {}
  }
}
