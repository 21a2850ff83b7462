package prowl.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import prowl.collision.GridLayout;
import prowl.collision.GridWorld;
import prowl.math.GroundPlane;
import prowl.testkit.Room;

/** An agent that finds its path anew in every tick, against one that finds it once. */
class ArrivingTest {
  private static final double DT = 1 / 60.0;
  private static final int NEVER = 6000;

  /** Negative for a finder that does not smooth. */
  private static final double[] RADII = {-1, 0.2, 0.4, 0.5, 0.8, 1.2, 1.8};

  @Test
  void aWideAgentGetsRoundTheEndOfAWall() {
    GridWorld grid = GridWorld.create(GridLayout.of(GroundPlane.XY).withCellSize(0.5), 40, 24);
    for (int row = 0; row < 16; row++) {
      grid.setWall(19, row, true);
      grid.setWall(20, row, true);
    }
    GridPathFinder finder = GridPathFinder.of(grid).withRadius(0.4);
    GridMover mover = GridMover.of(grid, 1, 0.35);
    Vector3f start = new Vector3f(8, 1, 0);
    Vector3f goal = new Vector3f(13, 5, 0);

    // The way is 14 units long, which takes 420 ticks.
    assertThat(ticksToArrive(finder, mover, start, goal, 1)).isBetween(400, 450);
  }

  @Property(seed = "7", tries = 400)
  void askingAgainInEveryTickHardlyDelaysAnAgent(@ForAll long seed) {
    Random random = new Random(seed);
    double radius = RADII[random.nextInt(RADII.length)];
    GridWorld grid = level(random, radius > 0.5 ? 8 : 30);
    GridPathFinder plain = GridPathFinder.of(grid);
    GridPathFinder finder = radius < 0 ? plain : plain.withRadius(radius);
    double body = 0.9 * Math.max(radius, 0.2);
    GridMover mover = GridMover.of(grid, 1, body);
    Vector3f start = roomyPoint(grid, random, body);
    Vector3f goal = roomyPoint(grid, random, body);
    Route route = Route.create();
    if (finder.find(start, goal, route) != Route.Status.NONE) {
      route.waypoint(route.waypointCount() - 1, goal);
      int once = ticksToArrive(finder, mover, start, goal, NEVER);
      assertThat(once).isLessThan(NEVER);
      assertThat(ticksToArrive(finder, mover, start, goal, 1)).isLessThan(once * 5 / 4 + 30);
    }
  }

  private static int ticksToArrive(
      GridPathFinder finder, GridMover mover, Vector3f start, Vector3f goal, int ticksPerFind) {
    Steering steering = Steering.of(GroundPlane.XY, 2, 360);
    Route route = Route.create();
    Vector3f position = new Vector3f(start);
    Vector3f velocity = new Vector3f();
    int tick = 0;
    for (; tick < NEVER && position.distance(goal) > 0.3; tick++) {
      if (tick % ticksPerFind == 0) {
        finder.find(position, goal, route);
        assertThat(finder.isStale(route)).isFalse();
      }
      mover.move(position, steering.from(position).follow(route, 0.2).velocity(DT, velocity), DT);
    }
    return tick;
  }

  /** Bars of wall, and in some levels of mud. The level has no wall round it. */
  private static GridWorld level(Random random, int bars) {
    GridWorld grid = GridWorld.create(40, 40);
    boolean muddy = random.nextInt(3) == 0;
    for (int bar = 0; bar < bars; bar++) {
      int column = random.nextInt(33);
      int row = random.nextInt(33);
      int across = random.nextInt(2);
      boolean mud = muddy && random.nextBoolean();
      for (int i = random.nextInt(8); i >= 0; i--) {
        if (mud) {
          grid.setCost(column + i * across, row + i * (1 - across), 3);
        } else {
          grid.setWall(column + i * across, row + i * (1 - across), true);
        }
      }
    }
    return grid;
  }

  private static Vector3f roomyPoint(GridWorld grid, Random random, double room) {
    Vector3f point = new Vector3f();
    do {
      point.set(3 + 34 * random.nextFloat(), 3 + 34 * random.nextFloat(), 0);
    } while (Room.on(grid, point.x, point.y, room) < room);
    return point;
  }
}
