package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import prowl.collision.GridLayout;
import prowl.collision.GridWorld;
import prowl.collision.SegmentQuery;
import prowl.math.GroundPlane;

class GridDocTest {
  @Test
  void aWallHidesUntilItsDoorOpens() {
    GridWorld level = GridWorld.of("..#..", "..#..", ".....");
    SegmentQuery query = SegmentQuery.create();
    boolean hidden = query.isBlocked(level, 0.5, 0.5, 0, 4.5, 0.5, 0, SegmentQuery.ALL_LAYERS);
    level.setWall(2, 0, false); // a door opens

    assertThat(hidden).isTrue();
    assertThat(query.isBlocked(level, 0.5, 0.5, 0, 4.5, 0.5, 0, SegmentQuery.ALL_LAYERS)).isFalse();
  }

  @Test
  void aLayoutPlacesTheGrid() {
    GridLayout layout = GridLayout.of(GroundPlane.XZ).withCellSize(2).withOrigin(-64, 0, -64);
    GridWorld level = GridWorld.create(layout, 64, 64);
    level.setWall(level.column(10.5), level.row(-3), true);
    level.markBaseline();

    assertThat(level.isWall(37, 30)).isTrue();
  }
}
