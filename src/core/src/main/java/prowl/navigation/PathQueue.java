package prowl.navigation;

import java.util.function.LongFunction;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import prowl.Updatable;
import prowl.internal.Checks;
import prowl.internal.ground.Course;
import prowl.internal.ground.Floor;
import prowl.internal.ground.Foot;
import prowl.internal.ground.Footing;
import prowl.internal.ground.GroundAccess;
import prowl.internal.ground.Joiner;
import prowl.internal.ground.Search;
import prowl.math.GroundPlane;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;

/**
 * Spreads path finding over ticks, so that a crowd that asks at once costs no more than a fixed
 * budget a tick. Requests are served in order, by one search whose memory all agents share.
 *
 * <p>A unit of work is one cell that the search expands or jumps from. A tick can overrun its
 * budget by one node's jumps. A route starts where its agent is when it is delivered, as far as
 * {@link Steering#follow}, {@link Route#advance} or a repeated request have told. One that a door
 * has spoiled goes to the back of the queue. The queue and its unfinished search are run state.
 */
public final class PathQueue implements Updatable, Syncable {
  private final Floor floor;
  private final Footing footing;
  private final int workPerTick;
  private final LongFunction<@Nullable Route> routes;
  private final Search search;
  private final Joiner joiner;
  private final Requests requests = new Requests();
  private final Course found = new Course();
  private final Foot from = new Foot();
  private final Foot to = new Foot();

  private PathQueue(
      Floor floor, Footing footing, int workPerTick, LongFunction<@Nullable Route> routes) {
    this.floor = floor;
    this.footing = footing;
    this.workPerTick = Checks.within("Work per tick", workPerTick, 1, Integer.MAX_VALUE);
    this.routes = Checks.notNull("Route look-up", routes);
    search = footing.newSearch();
    joiner = new Joiner(floor, footing);
  }

  /**
   * Returns an empty queue.
   *
   * @param workPerTick 1 or more; a few thousand is usual
   * @param routes gives the route of the agent with an id, or null if that agent is gone
   */
  public static PathQueue of(
      GridPathFinder finder, int workPerTick, LongFunction<@Nullable Route> routes) {
    Checks.notNull("Path finder", finder);
    return new PathQueue(finder.floor(), finder.footing(), workPerTick, routes);
  }

  /** Returns an empty queue for any ground, whose routes are those of {@link Ground#find}. */
  public static PathQueue of(Ground ground, int workPerTick, LongFunction<@Nullable Route> routes) {
    Floor floor = GroundAccess.floor(Checks.notNull("Ground", ground));
    return new PathQueue(floor, ground.footing(), workPerTick, routes);
  }

  /** As {@link #request(long, double, double, double, double, double, double)}. */
  public void request(long id, Vector3dc from, Vector3dc to) {
    request(id, from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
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
    route.noteAgent(x1, y1, z1);
    if (!search.isIdle() && requests.size() > 0 && requests.firstId() == id) {
      if (route.status() == Route.Status.SEARCHING) {
        return;
      }
      search.clear();
    }
    requests.put(id, x1, y1, z1, x2, y2, z2);
    if (route.course.isStale(footing, floor.revision())) {
      route.clear();
    }
    route.course.setOutcome(Course.Outcome.SEARCHING, route.course.surcharge, Foot.NO_PATCH);
  }

  /** Returns how many requests are waiting or under way. */
  public int pendingCount() {
    return requests.size();
  }

  /** Spends one tick's budget, whatever {@code dt} is. With nothing pending it does nothing. */
  @Override
  public void update(double dt) {
    Checks.notNegative("dt", dt);
    int budget = workPerTick;
    while (budget > 0 && requests.size() > 0) {
      Route route = routes.apply(requests.firstId());
      if (route == null || route.status() != Route.Status.SEARCHING) {
        requests.dropFirst();
        search.clear();
      } else {
        budget -= Math.max(1, serve(route, budget));
      }
    }
  }

  @Override
  public void sync(Archive archive) {
    requests.sync(archive);
    archive.sync("search", search);
  }

  /** Works on the first request, and returns the work done. */
  private int serve(Route route, int budget) {
    GroundPlane plane = floor.plane();
    requests.first(plane, from, to);
    if (search.isIdle()) {
      route.agent(plane, from);
      requests.setFirstStart(plane, from);
      search.begin(from, to);
    }
    int work = search.run(budget);
    if (!search.isOver()) {
      return work;
    }
    boolean answered = search.write(from, to, found);
    double startX = from.x;
    double startDepth = from.depth;
    route.agent(plane, from);
    boolean moved = from.x != startX || from.depth != startDepth;
    if (answered && (!moved || joiner.join(found, from))) {
      route.course.copy(found);
      requests.dropFirst();
    } else {
      // Starting again at once would let one restless door starve everybody behind.
      requests.requeueFirst();
    }
    search.clear();
    return work;
  }
}
