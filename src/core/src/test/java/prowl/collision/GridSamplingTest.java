package prowl.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static prowl.collision.SegmentQuery.ALL_LAYERS;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import prowl.math.GroundPlane;
import prowl.math.RandomStream;
import prowl.navigation.GridPathFinder;
import prowl.navigation.Route;
import prowl.navigation.Steering;
import prowl.perception.Perception;

class GridSamplingTest {
  private static final GridLayout FLAT = GridLayout.of(GroundPlane.XY);

  @Property(seed = "1", tries = 30)
  void aSampleOfAGridIsThatGrid(@ForAll long seed) {
    RandomStream random = RandomStream.of(seed);
    GridLayout layout = GridLayout.of(GroundPlane.XZ).withCellSize(0.3).withOrigin(-2, 1, 7);
    GridWorld source = GridWorld.create(layout, 12, 9);
    for (int i = 0; i < 40; i++) {
      int column = random.nextInt(12);
      int row = random.nextInt(9);
      source.setWall(column, row, true);
      source.setLayers(column, row, random.roll(1, 3));
    }
    GridWorld copy = GridWorld.sample(source, 2, layout, 12, 9);
    for (int row = 0; row < 9; row++) {
      for (int column = 0; column < 12; column++) {
        assertThat(copy.isWall(column, row)).isEqualTo(source.isWall(column, row, 2));
        assertThat(copy.isWall(column, row, 2)).isEqualTo(copy.isWall(column, row));
      }
    }
  }

  @Property(seed = "2")
  void noRouteOverASampleCrossesAWall(@ForAll long seed) {
    RandomStream random = RandomStream.of(seed);
    ShapeWorld walls = ShapeWorld.create(GroundPlane.XY);
    for (int id = 0; id < 8; id++) {
      // Whole numbers put half of the thin walls right between the cells.
      double x = random.nextInt(32) / 2.0;
      double y = random.nextInt(32) / 2.0;
      walls.add(id, Obstacle.wall(x, y, x + 5, y).withRotationDegrees(30 * random.nextInt(12)));
    }
    GridWorld grid = GridWorld.sample(walls, ALL_LAYERS, FLAT, 16, 16);
    Route route = Route.create();
    GridPathFinder.of(grid).find(0.5, 0.5, 0, 15.5, 15.5, 0, route);
    SegmentQuery query = SegmentQuery.create();
    for (int i = 1; i < route.waypointCount(); i++) {
      double x = route.x(i - 1);
      double y = route.y(i - 1);
      // A diagonal step may brush the very end of a wall, so two lines beside it are tried.
      assertThat(
              query.isBlocked(walls, x + 0.01, y, 0, route.x(i) + 0.01, route.y(i), 0, 1)
                  && query.isBlocked(walls, x - 0.01, y, 0, route.x(i) - 0.01, route.y(i), 0, 1))
          .isFalse();
    }
  }

  @Test
  void aWorldOnAnotherPlaneIsRefusedWhereverItMeetsOne() {
    CollisionWorld flat = CollisionWorld.combine(query -> {}, GridWorld.create(2, 2));
    ShapeWorld upright = ShapeWorld.create(GroundPlane.XZ);
    Steering steering = Steering.of(GroundPlane.XZ, 1, 90).from(0, 0, 0);
    assertThatThrownBy(() -> Perception.of(flat, GroundPlane.XZ)).hasMessageContaining("found XZ");
    assertThatThrownBy(() -> steering.avoidWalls(flat, 1, 1, 1)).hasMessageContaining("found XZ");
    assertThatThrownBy(() -> GridWorld.sample(upright, 1, FLAT, 2, 2))
        .hasMessageContaining("found XY");
  }
}
