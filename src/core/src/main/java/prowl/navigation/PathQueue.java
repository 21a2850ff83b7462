package prowl.navigation;

import java.util.Arrays;
import java.util.function.LongFunction;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import prowl.Updatable;
import prowl.internal.Checks;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;

/**
 * Spreads path finding over ticks, so that a crowd that asks at once costs no more than a fixed
 * budget a tick. Requests are served in order, by one search whose memory all agents share.
 *
 * <p>A unit of work is one cell that the search expands or jumps from. A tick can overrun its
 * budget by one node's jumps. A route is checked against the grid when it is delivered, and
 * searched again if a door has spoiled it. The queue and its unfinished search are run state.
 */
public final class PathQueue implements Updatable, Syncable {
  private static final int NUMBERS = 6;

  private final GridPathFinder finder;
  private final int workPerTick;
  private final LongFunction<@Nullable Route> routes;
  private final GridSearch search;
  private final Trip trip = new Trip();

  // Requests wait from first to end. Each has an id, and its start and goal in points.
  private long[] ids = new long[8];
  private double[] points = new double[8 * NUMBERS];
  private int first;
  private int end;

  private PathQueue(GridPathFinder finder, int workPerTick, LongFunction<@Nullable Route> routes) {
    this.finder = finder;
    this.workPerTick = workPerTick;
    this.routes = routes;
    search = new GridSearch(finder.map());
    search.clear();
  }

  /**
   * Returns an empty queue.
   *
   * @param workPerTick 1 or more; a few thousand is usual
   * @param routes gives the route of the agent with an id, or null if that agent is gone
   */
  public static PathQueue of(
      GridPathFinder finder, int workPerTick, LongFunction<@Nullable Route> routes) {
    return new PathQueue(
        Checks.notNull("Path finder", finder),
        Checks.within("Work per tick", workPerTick, 1, Integer.MAX_VALUE),
        Checks.notNull("Route look-up", routes));
  }

  /** As {@link #request(long, double, double, double, double, double, double)}. */
  public void request(long id, Vector3fc from, Vector3fc to) {
    request(id, from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
  }

  /**
   * Asks for a way for an agent. Until it is found, the agent's route is {@link
   * Route.Status#SEARCHING} and keeps its waypoints, unless they are stale.
   *
   * <p>Asking again keeps the place in the queue and replaces the points, except that a search
   * under way is left to finish, so an agent that asks every tick still gets routes. To withdraw a
   * request, clear or refill the route.
   *
   * @throws IllegalArgumentException if the id has no route
   */
  public void request(long id, double x1, double y1, double z1, double x2, double y2, double z2) {
    Checks.finite("Path start", x1, y1, z1);
    Checks.finite("Path goal", x2, y2, z2);
    Route route = routes.apply(id);
    if (route == null) {
      throw new IllegalArgumentException(
          "Path request: agent " + id + " has no route. Add the agent before asking.");
    }
    int slot = slotOf(id);
    if (slot == first && !search.isIdle()) {
      if (route.status() == Route.Status.SEARCHING) {
        return;
      }
      search.clear();
    }
    if (slot == end) {
      slot = append(id);
    }
    int at = slot * NUMBERS;
    points[at] = x1;
    points[at + 1] = y1;
    points[at + 2] = z1;
    points[at + 3] = x2;
    points[at + 4] = y2;
    points[at + 5] = z2;
    if (finder.isStale(route)) {
      route.clear();
    }
    route.setSearching();
  }

  /** Returns how many requests are waiting or under way. */
  public int pendingCount() {
    return end - first;
  }

  /** Spends one tick's budget, whatever {@code dt} is. With nothing pending it does nothing. */
  @Override
  public void update(double dt) {
    Checks.notNegative("dt", dt);
    int budget = workPerTick;
    while (budget > 0 && first < end) {
      Route route = routes.apply(ids[first]);
      if (route == null || route.status() != Route.Status.SEARCHING) {
        dropFirst();
      } else {
        budget -= Math.max(1, serve(route, budget));
      }
    }
  }

  @Override
  public void sync(Archive archive) {
    compact();
    int count = archive.syncLength("ids", end);
    reserve(count);
    end = count;
    archive.sync("ids", ids, count);
    archive.sync("points", points, count * NUMBERS);
    for (int i = 0; archive.isLoading() && i < count * NUMBERS; i++) {
      archive.require(Double.isFinite(points[i]), "a point is not finite");
    }
    archive.sync("search", search);
  }

  /** Works on the first request, and returns the work done. */
  private int serve(Route route, int budget) {
    WalkMap map = finder.map();
    int work = 0;
    if (!search.isIdle()) {
      work = search.run(budget);
      if (!search.isOver()) {
        return work;
      }
    }
    int at = first * NUMBERS;
    trip.plan(
        map,
        points[at],
        points[at + 1],
        points[at + 2],
        points[at + 3],
        points[at + 4],
        points[at + 5]);
    if (trip.startCell == WalkMap.NO_CELL) {
      route.clear();
      dropFirst();
    } else if (finder.writer().stillAnswers(search, trip)) {
      finder.writer().write(search, trip, route);
      dropFirst();
    } else {
      search.begin(trip.startCell, trip.targetCell);
    }
    return work;
  }

  private void dropFirst() {
    first++;
    search.clear();
  }

  private int slotOf(long id) {
    int slot = first;
    while (slot < end && ids[slot] != id) {
      slot++;
    }
    return slot;
  }

  private int append(long id) {
    if (end == ids.length) {
      compact();
      reserve(end + end / 2 + 1);
    }
    ids[end] = id;
    return end++;
  }

  private void compact() {
    end -= first;
    System.arraycopy(ids, first, ids, 0, end);
    System.arraycopy(points, first * NUMBERS, points, 0, end * NUMBERS);
    first = 0;
  }

  private void reserve(int count) {
    if (count > ids.length) {
      ids = Arrays.copyOf(ids, count);
      points = Arrays.copyOf(points, count * NUMBERS);
    }
  }
}
