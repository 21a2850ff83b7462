package prowl.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import prowl.collision.GridWorld;
import prowl.snapshot.Snapshot;
import prowl.testkit.Room;

class GridPathPropertyTest {
  private static final double[] RADII = {0, 0.3, 0.5, 0.7, 1.2, 1.6};

  private final Route route = Route.create();

  @Property(seed = "3", tries = 120)
  void pathsAndFlowFieldsMatchDijkstraWhileDoorsChange(@ForAll long seed) {
    Random random = new Random(seed);
    GridWorld grid = PlainGrids.random(random, seed % 3 == 0 ? 140 : 30, random.nextInt(3) == 0);
    int width = grid.width();
    long mask = random.nextBoolean() ? 1 : 3;
    GridPathFinder finder = GridPathFinder.of(grid).withMask(mask);
    FlowField field = FlowField.of(finder);
    FlowField near = FlowField.of(finder, 6.1);
    int start = random.nextInt(width * grid.height());
    int x = start % width;
    int y = start / width;
    field.setGoal(x, y, 0);
    near.setGoal(x, y, 0);
    for (int round = 0; round < 4; round++) {
      PlainGrids.toggleDoors(grid, random, random.nextInt(20) == 0 ? 1100 : random.nextInt(9));
      grid.setWall(x, y, false);
      boolean[] open = PlainGrids.open(grid, mask, 0);
      double[] costs = PlainGrids.dijkstra(grid, open, start);
      for (int trip = 0; trip < 12; trip++) {
        int goal = random.nextInt(costs.length);
        int goalX = goal % width;
        int goalY = goal / width;
        int end = nearestReached(costs, width, goalX, goalY);
        assertThat(finder.find(x, y, 0, goalX, goalY, 0, route))
            .isEqualTo(end == goal ? Route.Status.COMPLETE : Route.Status.PARTIAL);
        int last = route.waypointCount() - 1;
        assertThat(grid.row(route.y(last)) * width + grid.column(route.x(last))).isEqualTo(end);
        assertThat(route.cost()).isCloseTo(costs[end], within(1e-7));
        assertThat(PlainGrids.crossesWall(grid, mask, route)).isFalse();
        assertThat(finder.isStale(route)).isFalse();
        if (open[goal]) {
          assertThat(field.cost(goalX, goalY, 0)).isCloseTo(costs[goal], within(1e-7));
          assertThat(near.cost(goalX, goalY, 0))
              .isCloseTo(costs[goal] <= 6.1 ? costs[goal] : Double.POSITIVE_INFINITY, within(1e-7));
        }
      }
    }
  }

  @Property(seed = "6", tries = 60)
  void pathsMatchDijkstraWhilePatchesOfTerrainChange(@ForAll long seed) {
    Random random = new Random(seed);
    GridWorld grid = GridWorld.create(40, 30);
    GridPathFinder finder = GridPathFinder.of(grid);
    Snapshot plain = Snapshot.of(grid);
    double[] prices = {1, 1.25, 2, 3, Math.sqrt(2), 32.75, 500};
    for (int round = 0; round < 8; round++) {
      if (random.nextInt(8) == 0) {
        plain.restore();
      }
      double price = prices[random.nextInt(prices.length)];
      int left = random.nextInt(40);
      int top = random.nextInt(30);
      int side = 1 + random.nextInt(20);
      for (int y = top; y < Math.min(30, top + side); y++) {
        for (int x = left; x < Math.min(40, left + side); x++) {
          grid.setCost(x, y, price);
        }
      }
      PlainGrids.toggleDoors(grid, random, random.nextInt(9));
      grid.setWall(left, top, false);
      double[] costs = PlainGrids.dijkstra(grid, PlainGrids.open(grid, 1, 0), top * 40 + left);
      for (int trip = 0; trip < 10; trip++) {
        int goal = random.nextInt(costs.length);
        int goalY = goal / 40;
        if (Double.isFinite(costs[goal])) {
          finder.find(left, top, 0, goal % 40, goalY, 0, route);
          assertThat(route.cost()).isCloseTo(costs[goal], within(1e-7));
        }
      }
    }
  }

  @Property(seed = "4", tries = 150)
  void smoothedPathsKeepTheRadiusClearAndCostNoMore(@ForAll long seed) {
    Random random = new Random(seed);
    GridWorld grid = PlainGrids.random(random, seed % 5 == 0 ? 80 : 25, random.nextInt(3) == 0);
    int width = grid.width();
    double radius = RADII[random.nextInt(RADII.length)];
    GridPathFinder finder = GridPathFinder.of(grid).withMask(1).withRadius(radius);
    for (int trip = 0; trip < 5; trip++) {
      PlainGrids.toggleDoors(grid, random, 2);
      boolean[] open = PlainGrids.open(grid, 1, radius);
      int start = random.nextInt(open.length);
      int goal = random.nextInt(open.length);
      int startY = start / width;
      int goalY = goal / width;
      finder.find(start % width + 0.5, startY + 0.5, 0, goal % width + 0.5, goalY + 0.5, 0, route);
      if (open[start]) {
        double cost = PlainGrids.dijkstra(grid, open, start)[goal];
        assertThat(route.status() == Route.Status.COMPLETE).isEqualTo(Double.isFinite(cost));
        assertThat(route.cost()).isLessThanOrEqualTo(cost + 1e-7);
      }
      assertThat(PlainGrids.crossesWall(grid, 1, route)).isFalse();
      double roomAtStart = Room.on(grid, 1, start % width + 0.5, startY + 0.5, 3);
      assertThat(leastRoom(grid, 1)).isGreaterThanOrEqualTo(Math.min(radius, roomAtStart) - 1e-6);
      assertThat(leastRoom(grid, 2)).isGreaterThanOrEqualTo(radius - 1e-6);
      assertThat(finder.isStale(route)).isFalse();
    }
  }

  @Property(seed = "5", tries = 200)
  void aRouteBetweenAnyPointsIsFreshUntilAWallCrossesIt(@ForAll long seed) {
    Random random = new Random(seed);
    GridWorld grid = PlainGrids.random(random, 16, random.nextBoolean());
    GridPathFinder finder = GridPathFinder.of(grid).withRadius(RADII[random.nextInt(RADII.length)]);
    for (int trip = 0; trip < 20; trip++) {
      boolean onEdges = random.nextBoolean();
      double[] ends =
          random.doubles(4, -2, 18).map(end -> onEdges ? Math.rint(2 * end) / 2 : end).toArray();
      finder.find(ends[0], ends[1], 0, ends[2], ends[3], 0, route);
      assertThat(finder.isStale(route)).isFalse();
      if (!onEdges) {
        assertThat(PlainGrids.crossesWall(grid, -1, route)).isFalse();
        PlainGrids.toggleDoors(grid, random, 4);
        assertThat(finder.isStale(route) || !PlainGrids.crossesWall(grid, -1, route)).isTrue();
      }
    }
  }

  /** Measures the legs from this one on, counting from 1. */
  private double leastRoom(GridWorld grid, int firstLeg) {
    double least = 3;
    List<Vector3d> points = PlainGrids.waypoints(route);
    for (int i = firstLeg; i < points.size(); i++) {
      double steps = Math.ceil(8 * points.get(i).distance(points.get(i - 1)));
      for (int step = 0; step < steps; step++) {
        Vector3d at = points.get(i).lerp(points.get(i - 1), step / steps, new Vector3d());
        least = Math.min(least, Room.on(grid, 1, at.x, at.y, 3));
      }
    }
    return least;
  }

  private static int nearestReached(double[] costs, int width, int x, int y) {
    int best = -1;
    int least = Integer.MAX_VALUE;
    for (int cell = 0; cell < costs.length; cell++) {
      int dx = cell % width - x;
      int dy = cell / width - y;
      if (Double.isFinite(costs[cell]) && dx * dx + dy * dy < least) {
        least = dx * dx + dy * dy;
        best = cell;
      }
    }
    return best;
  }
}
