package prowl.examples.hunt;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import prowl.collision.GridWorld;
import prowl.examples.Walker;
import prowl.math.RandomStream;
import prowl.navigation.GridPathFinder;
import prowl.navigation.Route;

/** Chooses the hero's way across any level, as stops a couple of units apart. */
final class Trail {
  private static final int CANDIDATES = 600;
  private static final double LEAST_SPAN = 0.55;
  private static final double IDEAL_LENGTH = 150;
  private static final double STOP_SPACING = 2;

  private Trail() {}

  /** Of many ways that span over half the level, takes the one nearest to a pleasant length. */
  static List<Vector3fc> across(GridWorld level, RandomStream random) {
    GridPathFinder paths = GridPathFinder.of(level).withRadius(0.45);
    double wanted = LEAST_SPAN * Math.max(level.width(), level.height());
    Route best = Route.create();
    Route route = Route.create();
    double bestScore = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < CANDIDATES; i++) {
      if (paths.find(anywhere(level, random), anywhere(level, random), route)
          != Route.Status.NONE) {
        Vector3f last = route.waypoint(route.waypointCount() - 1, new Vector3f());
        double shortfall = wanted - Walker.distance(route.waypoint(0, new Vector3f()), last);
        double score =
            shortfall > 0 ? -1e9 * (1 + shortfall) : -Math.abs(route.length() - IDEAL_LENGTH);
        if (score > bestScore) {
          Route spare = best;
          best = route;
          route = spare;
          bestScore = score;
        }
      }
    }
    if (best.waypointCount() == 0) {
      throw new IllegalArgumentException("The level has no open cell for the hero to stand on.");
    }
    return stops(best);
  }

  /** Returns the middle of a random cell, an open one if a few tries find any. */
  private static Vector3f anywhere(GridWorld level, RandomStream random) {
    for (int tries = 1; ; tries++) {
      int column = random.nextInt(level.width());
      int row = random.nextInt(level.height());
      if (!level.isWall(column, row) || tries == 100) {
        return new Vector3f().set(level.centerX(column), level.centerDepth(row), 0);
      }
    }
  }

  private static List<Vector3fc> stops(Route route) {
    List<Vector3fc> stops = new ArrayList<>();
    Vector3f from = route.waypoint(0, new Vector3f());
    int last = route.waypointCount() - 1;
    stops.add(from);
    for (int i = 1; i <= last; i++) {
      Vector3f to = route.waypoint(i, new Vector3f());
      int parts = (int) Math.ceil(Walker.distance(from, to) / STOP_SPACING);
      for (int part = 1; part <= parts; part++) {
        float share = part / (float) parts;
        stops.add(
            new Vector3f(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share, 0));
      }
      from = to;
    }
    return stops;
  }
}
