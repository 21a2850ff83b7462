package prowl.navigation;

import java.util.Collections;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import prowl.collision.GridWorld;
import prowl.collision.SegmentQuery;
import prowl.internal.Checks;
import prowl.internal.ground.Body;
import prowl.internal.ground.Floor;
import prowl.internal.ground.Foot;
import prowl.internal.ground.Footing;
import prowl.internal.ground.GroundAccess;
import prowl.internal.ground.GroundOwner;
import prowl.internal.ground.Search;
import prowl.math.GroundPlane;
import prowl.snapshot.Syncable;

/**
 * Whatever is walked on. Give one to a {@code Movement}, or ask it for paths yourself.
 *
 * <p>Every answer is for the level as it is at that moment. A ground holds no run state: save the
 * level behind it. It allocates nothing once warm, and belongs to one thread, as do the grounds
 * made from it.
 */
public final class Ground extends GroundOwner {
  private final Floor floor;
  private final Body body;
  private final Foot from = new Foot();
  private final Foot to = new Foot();
  private @Nullable Footing footing;
  private @Nullable Search search;

  private Ground(Floor floor, @Nullable Syncable level, double radius, long mask) {
    super(floor, new Body(radius, 0, mask, Collections.emptyList(), false), level);
    this.floor = floor;
    body = GroundAccess.body(this);
    String refusal = floor.refusal(body);
    if (!refusal.isEmpty()) {
      throw new IllegalArgumentException("Ground: " + refusal + ".");
    }
  }

  /** Returns a grid's open cells, with their costs. Its edge counts as a wall. */
  public static Ground of(GridWorld grid) {
    return new Ground(
        new GridFloor(Checks.notNull("Grid", grid)), grid, 0, SegmentQuery.ALL_LAYERS);
  }

  /** Returns a navigation mesh's floor, with its areas and links. */
  public static Ground of(NavMesh mesh) {
    return new Ground(
        Checks.notNull("Navigation mesh", mesh).floor, mesh, 0, SegmentQuery.ALL_LAYERS);
  }

  /** Returns an endless plain with nothing in the way. */
  public static Ground open(GroundPlane plane) {
    Floor plain = new OpenFloor(Checks.notNull("Ground plane", plane));
    return new Ground(plain, null, 0, SegmentQuery.ALL_LAYERS);
  }

  /** Returns this ground with only a grid's walls on these layers in the way, for walkers too. */
  public Ground withMask(long mask) {
    return new Ground(floor, GroundAccess.level(this), body.radius, mask);
  }

  /**
   * Returns this ground with its own queries answered for a body of this radius, instead of 0.
   * Walkers go by their gaits.
   *
   * @throws IllegalArgumentException if it is negative, or too wide for the ground
   */
  public Ground withRadius(double radius) {
    return new Ground(
        floor, GroundAccess.level(this), Checks.notNegative("Radius", radius), body.mask);
  }

  /** Returns the plane that it lies in. */
  public GroundPlane plane() {
    return floor.plane();
  }

  /**
   * Finds the nearest place to a point where one can stand, on the point's own storey.
   *
   * @return false, with {@code dest} unchanged, if there is none
   */
  public boolean nearest(double x, double y, double z, Vector3d dest) {
    boolean found = footing().settle(from.setChecked("Point", plane(), x, y, z));
    if (found) {
      from.get(plane(), dest);
    }
    return found;
  }

  /** As {@link #nearest(double, double, double, Vector3d)}. */
  public boolean nearest(Vector3dc point, Vector3d dest) {
    return nearest(point.x(), point.y(), point.z(), dest);
  }

  /**
   * Returns whether one can walk in a straight line from the place nearest the first point to the
   * second.
   */
  public boolean isClear(double x1, double y1, double z1, double x2, double y2, double z2) {
    return setEnds(x1, y1, z1, x2, y2, z2)
        && footing().lineCost(from, to) < Double.POSITIVE_INFINITY;
  }

  /** As {@link #isClear(double, double, double, double, double, double)}. */
  public boolean isClear(Vector3dc start, Vector3dc goal) {
    return isClear(start.x(), start.y(), start.z(), goal.x(), goal.y(), goal.z());
  }

  /** Returns whether there is any way between the places nearest two points, without a search. */
  public boolean connects(double x1, double y1, double z1, double x2, double y2, double z2) {
    return setEnds(x1, y1, z1, x2, y2, z2) && footing().settle(to) && footing().connects(from, to);
  }

  /** As {@link #connects(double, double, double, double, double, double)}. */
  public boolean connects(Vector3dc start, Vector3dc goal) {
    return connects(start.x(), start.y(), start.z(), goal.x(), goal.y(), goal.z());
  }

  /** As {@link #find(double, double, double, double, double, double, Route)}. */
  public Route.Status find(Vector3dc start, Vector3dc goal, Route dest) {
    return find(start.x(), start.y(), start.z(), goal.x(), goal.y(), goal.z(), dest);
  }

  /**
   * Replaces a route with the cheapest way between the places nearest two points.
   *
   * @return the route's status: {@code COMPLETE}; {@code PARTIAL} if the goal is shut off, when it
   *     ends as near as one can get; or {@code NONE} if there is nowhere to start
   */
  public Route.Status find(
      double x1, double y1, double z1, double x2, double y2, double z2, Route dest) {
    from.setChecked("Path start", plane(), x1, y1, z1);
    to.setChecked("Path goal", plane(), x2, y2, z2);
    if (search == null) {
      search = footing().newSearch();
    }
    search.find(from, to, Checks.notNull("Route", dest).course);
    return dest.status();
  }

  /**
   * Returns whether a route needs finding again: a door has shut on what is left of it, or it is
   * partial and one can now get nearer. While the level stays the same, it costs one comparison.
   */
  public boolean isStale(Route route) {
    return Checks.notNull("Route", route).course.isStale(footing(), floor.revision());
  }

  Footing footing() {
    if (footing == null) {
      footing = floor.footing(body);
    }
    return footing;
  }

  private boolean setEnds(double x1, double y1, double z1, double x2, double y2, double z2) {
    to.setChecked("Goal", plane(), x2, y2, z2);
    return footing().settle(from.setChecked("Start", plane(), x1, y1, z1));
  }
}
