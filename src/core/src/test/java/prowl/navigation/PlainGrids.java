package prowl.navigation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import org.joml.Vector3d;
import prowl.collision.GridWorld;
import prowl.collision.SegmentQuery;
import prowl.testkit.Room;

/** Random levels, and slow but evident answers about them. Cells are of size 1. */
final class PlainGrids {
  private PlainGrids() {}

  static GridWorld random(Random random, int maxSide, boolean costs) {
    int width = random.nextInt(8) == 0 ? 64 : 1 + random.nextInt(maxSide);
    GridWorld grid = GridWorld.create(width, 1 + random.nextInt(maxSide));
    double density = Math.pow(random.nextDouble(), 2) * 0.45;
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < width; x++) {
        grid.setWall(x, y, random.nextDouble() < density);
        grid.setLayers(x, y, random.nextInt(9) == 0 ? 2 : 1);
        grid.setCost(x, y, costs && random.nextInt(3) == 0 ? 1 + 5 * random.nextDouble() : 1);
      }
    }
    grid.markBaseline();
    return grid;
  }

  static void toggleDoors(GridWorld grid, Random random, int count) {
    for (int i = 0; i < count; i++) {
      int x = random.nextInt(grid.width());
      int y = random.nextInt(grid.height());
      grid.setWall(x, y, !grid.isWall(x, y));
    }
  }

  /** Returns the cells whose middle has room for the radius. */
  static boolean[] open(GridWorld grid, long mask, double radius) {
    boolean[] open = new boolean[grid.width() * grid.height()];
    for (int cell = 0; cell < open.length; cell++) {
      int x = cell % grid.width();
      int y = cell / grid.width();
      open[cell] =
          !grid.isWall(x, y, mask) && Room.on(grid, mask, x + 0.5, y + 0.5, radius) >= radius;
    }
    return open;
  }

  static double[] dijkstra(GridWorld grid, boolean[] open, int start) {
    int width = grid.width();
    double[] costs = new double[open.length];
    Arrays.fill(costs, Double.POSITIVE_INFINITY);
    PriorityQueue<double[]> queue = new PriorityQueue<>(Comparator.comparingDouble(e -> e[0]));
    queue.add(new double[] {0, start});
    while (!queue.isEmpty()) {
      double[] entry = queue.poll();
      int cell = (int) entry[1];
      if (costs[cell] <= entry[0]) {
        continue;
      }
      costs[cell] = entry[0];
      for (int move = 0; move < 9; move++) {
        int dx = move % 3 - 1;
        int dy = move / 3 - 1;
        int x = cell % width + dx;
        int y = cell / width + dy;
        if (grid.contains(x, y)
            && costs[y * width + x] > entry[0]
            && open[y * width + x]
            && open[cell + dx]
            && open[cell + dy * width]) {
          double terrain = (grid.cost(x, y) + grid.cost(x - dx, y - dy)) / 2;
          double length = Math.sqrt(dx * dx + dy * dy);
          queue.add(new double[] {entry[0] + terrain * length, y * width + x});
        }
      }
    }
    return costs;
  }

  static boolean crossesWall(GridWorld grid, long mask, Route route) {
    SegmentQuery query = SegmentQuery.create();
    for (int i = 1; i < route.waypointCount(); i++) {
      if (query.isBlocked(
          grid, route.x(i - 1), route.y(i - 1), 0, route.x(i), route.y(i), 0, mask)) {
        return true;
      }
    }
    return false;
  }

  static List<Vector3d> waypoints(Route route) {
    List<Vector3d> points = new ArrayList<>();
    for (int i = 0; i < route.waypointCount(); i++) {
      points.add(route.waypoint(i, new Vector3d()));
    }
    return points;
  }
}
