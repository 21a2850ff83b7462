package prowl.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prowl.collision.GridWorld;
import prowl.math.GroundPlane;
import prowl.snapshot.Snapshot;
import prowl.testkit.Allocations;
import prowl.testkit.Room;

class GroundTest {
  private final Route route = Route.create();
  private final Vector3d point = new Vector3d();

  @ParameterizedTest
  @CsvSource({"0.5,1", "0.51,2", "0.9,2", "1,2", "1.01,3", "1.5,3", "1.9,4", "2.4,5", "3,6"})
  void aBodyPassesEveryGateThatItFitsAndNoNarrowerOne(double radius, int cells) {
    GridWorld grid = GridWorld.create(80, 20);
    for (int row = 0; row < 20; row++) {
      grid.setWall(63, row, row < 9 || row >= 9 + cells);
    }
    Ground ground = Ground.of(grid).withRadius(radius);
    assertThat(ground.find(50, 4, 0, 75, 4, 0, route)).isEqualTo(Route.Status.COMPLETE);
    grid.setWall(63, 9, true);
    assertThat(ground.isStale(route)).isTrue();
    assertThat(ground.connects(new Vector3d(50, 4, 0), new Vector3d(75, 4, 0))).isFalse();
    assertThat(ground.find(50, 4, 0, 75, 4, 0, route)).isEqualTo(Route.Status.PARTIAL);
  }

  @Test
  void aPointInADoorComesOutByTheNearestSide() {
    Ground ground = Ground.of(GridWorld.of("..#..")).withRadius(0.3);
    assertThat(ground.nearest(new Vector3d(2.4, 0.5, 7), point)).isTrue();
    assertThat(point.distance(1.7, 0.5, 7)).isLessThan(1e-9);
    ground.nearest(2.6, 0.5, 0, point);
    assertThat(point.x).isCloseTo(3.3, within(1e-9));
    assertThat(Ground.of(GridWorld.of("#")).nearest(0, 0, 0, point)).isFalse();
  }

  @Test
  void aMaskChoosesTheWallsInTheWay() {
    GridWorld grid = GridWorld.of("..#..");
    grid.setLayers(2, 0, 2);
    assertThat(Ground.of(grid).isClear(0.5, 0.5, 0, 4.5, 0.5, 0)).isFalse();
    assertThat(Ground.of(grid).isClear(new Vector3d(0.5, 0.5, 0), new Vector3d(4.5, 0.5, 0)))
        .isFalse();
    assertThat(Ground.of(grid).withMask(1).isClear(0.5, 0.5, 0, 4.5, 0.5, 0)).isTrue();
  }

  @Test
  void onOpenGroundEveryWayIsStraight() {
    assertThat(Ground.open(GroundPlane.XZ).find(0, 0, 0, 3, 0, 4, route))
        .isEqualTo(Route.Status.COMPLETE);
    assertThat(route.length()).isEqualTo(5);
  }

  @Test
  void badInputIsRefused() {
    Ground ground = Ground.of(GridWorld.create(4, 4));
    assertThatThrownBy(() -> ground.withRadius(33)).hasMessageContaining("at most 32");
    assertThatThrownBy(() -> ground.find(0, Double.NaN, 0, 1, 1, 0, route))
        .hasMessageContaining("Path start");
    assertThatThrownBy(() -> ground.nearest(1e300, 0, 0, point)).hasMessageContaining("1e12");
  }

  @Property(seed = "3", tries = 150)
  void routesKeepTheRadiusClearAndAreFreshWhenFound(@ForAll long seed) {
    Random random = new Random(seed);
    GridWorld grid = GridWorld.create(70, 24);
    for (int i = 0; i < 60; i++) {
      grid.setWall(random.nextInt(70), random.nextInt(24), true);
    }
    double radius = 0.1 + 1.9 * random.nextDouble();
    Ground ground = Ground.of(grid).withRadius(radius);
    double x = 70 * random.nextDouble();
    double y = 24 * random.nextDouble();
    ground.find(x, y, 0, 70 * random.nextDouble(), 24 * random.nextDouble(), 0, route);
    assertThat(ground.isStale(route)).isFalse();
    // The two legs at the ends join the lattice from wherever the game chose.
    for (int leg = 1; leg < route.waypointCount() - 2; leg++) {
      for (double share = 0; share <= 1; share += 0.02) {
        route.waypoint(leg, point).lerp(route.waypoint(leg + 1, new Vector3d()), share);
        assertThat(Room.on(grid, point.x, point.y, radius)).isGreaterThan(radius - 1e-5);
      }
    }
  }

  @Property(seed = "4", tries = 20)
  void oneThatMissedThousandsOfChangesAnswersAsANewOneDoes(@ForAll long seed) {
    Random random = new Random(seed);
    GridWorld grid = GridWorld.create(640, 640);
    double radius = 1.4 * random.nextDouble();
    Ground old = Ground.of(grid).withRadius(radius);
    old.find(50, 50, 0, 80, 80, 0, route);
    for (int i = 0; i < 3000; i++) {
      grid.setWall(56 + random.nextInt(16), 56 + random.nextInt(16), random.nextInt(9) == 0);
      grid.setCost(56 + random.nextInt(16), 56 + random.nextInt(16), 1 + random.nextInt(3));
    }
    old.find(60, 60, 0, 68, 68, 0, route);
    Route fresh = Route.create();
    Ground.of(grid).withRadius(radius).find(60, 60, 0, 68, 68, 0, fresh);
    assertThat(Snapshot.of(route).hash()).isEqualTo(Snapshot.of(fresh).hash());
  }

  @Test
  void smallSearchesAllOverALargeLevelTakeNoNewMemory() {
    Ground ground = Ground.of(GridWorld.create(1024, 1024));
    int[] row = {0};
    Runnable search = () -> ground.find(5, row[0] += 8, 0, 8, row[0] + 3, 0, route);
    assertThat(Allocations.steadyBytes(5, search)).isZero();
  }
}
