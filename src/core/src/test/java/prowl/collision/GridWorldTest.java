package prowl.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import prowl.math.GroundPlane;
import prowl.snapshot.Snapshot;
import prowl.testkit.Allocations;

class GridWorldTest {
  private static final long ALL = SegmentQuery.ALL_LAYERS;

  private final SegmentQuery query = SegmentQuery.create();

  private int count(GridWorld grid, double x1, double y1, double x2, double y2) {
    int count = query.findObstacles(grid, x1, y1, 0, x2, y2, 0, ALL);
    assertThat(SegmentQuery.create().isBlocked(grid, x2, y2, 0, x1, y1, 0, ALL))
        .isEqualTo(count > 0);
    return count;
  }

  @Test
  void anUnbrokenRunOfWallsIsOneObstacleWithItsHighestResistance() {
    GridWorld grid = GridWorld.of(".###.#.");
    grid.setResistance(1, 0, 0.25);
    grid.setResistance(2, 0, 0.75);
    grid.setResistance(3, 0, 0);
    assertThat(count(grid, 0.5, 0.5, 6.5, 0.5)).isEqualTo(2);
    assertThat(query.transmission(0.5)).isEqualTo(0.25 * 0.5);
    grid.clearResistance(2, 0);
    assertThat(grid.resistance(2, 0)).isEmpty();
    assertThat(grid.resistance(3, 0)).hasValue(0);
  }

  @Test
  void aCurtainDoesNotWeakenThePlainWallThatItHangsOn() {
    GridWorld grid = GridWorld.of(".##.");
    grid.setResistance(1, 0, 0.25);
    assertThat(count(grid, 0.5, 0.5, 3.5, 0.5)).isOne();
    assertThat(query.transmission(0.5)).isEqualTo(0.5);
    assertThat(query.transmission(0.125)).isEqualTo(0.75);
  }

  @Test
  void aDoorKeepsItsLayersAndResistanceWhileOpen() {
    GridWorld grid = GridWorld.of(".#.");
    grid.setLayers(1, 0, 4);
    grid.setResistance(1, 0, 1);
    grid.setWall(1, 0, false);
    assertThat(count(grid, 0.5, 0.5, 2.5, 0.5)).isZero();
    grid.setWall(1, 0, true);
    assertThat(grid.isWall(1, 0, 4)).isTrue();
    assertThat(grid.isWall(1, 0, 1)).isFalse();
    assertThat(grid.resistance(1, 0)).hasValue(1);
  }

  @Test
  void theLayoutPlacesCellsAndWallsHaveNoTop() {
    GridLayout layout = GridLayout.of(GroundPlane.XZ).withCellSize(2).withOrigin(-10, 3, 100);
    GridWorld grid = GridWorld.of(layout, "...", ".#.");
    assertThat(List.of(grid.column(-7), grid.row(103), grid.column(-10.1)))
        .containsExactly(1, 1, -1);
    assertThat(List.of(grid.centerX(1), grid.centerDepth(1))).containsExactly(-7.0, 103.0);
    assertThat(query.isBlocked(grid, -9, 500, 103, -5, 900, 103, ALL)).isTrue();
    assertThat(query.isBlocked(grid, -9, 0, 101, -5, 0, 101, ALL)).isFalse();
    assertThat(query.findObstacles(grid, -7, 0, 103, -7, 9, 103, ALL)).isEqualTo(1);
    assertThat(query.findObstacles(grid, -7, 0, 101, -7, 9, 101, ALL)).isZero();
  }

  @Test
  void outsideNothingBlocksAndHugeSegmentsAreClipped() {
    GridWorld grid = GridWorld.of("#.#", "...", "###");
    double far = Double.MAX_VALUE;
    assertThat(count(grid, -5, -1, 9, -0.1)).isZero();
    assertThat(count(grid, -far, 0.5, far, 0.5)).isEqualTo(2);
    assertThat(count(grid, -far, 1.5, far, 1.5)).isZero();
    assertThat(count(grid, 1.5, -far, 1.5, far)).isEqualTo(1);
    assertThat(count(grid, 1.5, 1.5, -far, 1e300)).isZero();
    assertThat(count(grid, 1.5, 1.4, far, far)).isEqualTo(1);
    assertThat(count(grid, far, -far, far, far)).isZero();
    assertThat(query.clearFraction(grid, 13, 0.5, 0, -7, 0.5, 0, ALL)).isCloseTo(0.5, within(1e-8));
  }

  @Test
  void aGridPastTheLimitIsRefusedBeforeMemoryIsTaken() {
    assertThat(GridWorld.create(8192, 8192).width()).isEqualTo(8192);
    Runnable tooLarge =
        () ->
            assertThatIllegalArgumentException()
                .isThrownBy(() -> GridWorld.create(32_768, 32_768))
                .withMessageContaining("8192 x 8192");
    assertThat(Allocations.steadyBytes(1, tooLarge)).isLessThan(1 << 20);
  }

  @Test
  void badInputIsRefusedByName() {
    GridWorld grid = GridWorld.create(3, 2);
    assertThatThrownBy(() -> GridWorld.of("..", ".")).hasMessageContaining("row 1");
    assertThatThrownBy(() -> GridWorld.of(".x")).hasMessageContaining("column 1");
    assertThatThrownBy(() -> GridWorld.create(0, 1)).hasMessageContaining("width");
    assertThatThrownBy(() -> grid.setWall(0, 2, true)).hasMessageContaining("from 0 to 1, found 2");
    assertThatThrownBy(() -> grid.setLayers(0, 0, 0)).hasMessageContaining("setWall");
    assertThatThrownBy(() -> grid.setCost(0, 0, 0.5)).hasMessageContaining("cost");
    assertThatThrownBy(() -> grid.setResistance(0, 0, Double.NaN)).hasMessageContaining("NaN");
    assertThatThrownBy(() -> grid.layout().withCellSize(0)).hasMessageContaining("cell size");
    assertThat(Snapshot.of(grid).hash()).isEqualTo(Snapshot.of(GridWorld.create(3, 2)).hash());
  }

  @Test
  void outlinesAreMergedIntoLongLines() {
    assertThat(Wireframe.of(GridWorld.of("....", ".###", ".###")).lines())
        .containsExactlyInAnyOrder(
            List.of(1.0, 1.0, 0.0, 4.0, 1.0, 0.0),
            List.of(1.0, 3.0, 0.0, 4.0, 3.0, 0.0),
            List.of(1.0, 1.0, 0.0, 1.0, 3.0, 0.0),
            List.of(4.0, 1.0, 0.0, 4.0, 3.0, 0.0));
  }

  /** Ends lie on a coarse lattice, so that corners and seams are hit exactly and often. */
  @Property(seed = "1", tries = 150)
  void raysAgreeWithTestingEveryCell(@ForAll long seed) {
    Random random = new Random(seed);
    double size = random.nextBoolean() ? 1 : 0.1;
    double origin = random.nextBoolean() ? 0 : 1000;
    GridLayout layout =
        GridLayout.of(GroundPlane.XY).withCellSize(size).withOrigin(origin, origin, 0);
    int width = random.nextBoolean() ? 64 * (1 + random.nextInt(3)) : 1 + random.nextInt(140);
    GridWorld grid = GridWorld.create(layout, width, 1 + random.nextInt(seed % 5 == 0 ? 70 : 12));
    for (int left = random.nextInt(1 + width * Math.min(3, grid.height())); left > 0; left--) {
      int column = random.nextInt(width);
      int row = random.nextInt(grid.height());
      grid.setWall(column, row, true);
      grid.setLayers(column, row, seed % 2 == 0 ? 1 : 1 + random.nextInt(3));
    }
    for (int ray = 0; ray < 200; ray++) {
      int parts = 1 << random.nextInt(6);
      double[] ends = new double[4];
      for (int i = 0; i < 4; i++) {
        int side = i % 2 == 0 ? width : grid.height();
        double anywhere = random.nextInt((side + 4) * parts) / (double) parts - 2;
        ends[i] = i >= 2 && random.nextBoolean() ? ends[i - 2] + random.nextInt(7) - 3 : anywhere;
      }
      if (ray % 4 == 0) {
        // Mirrored in a corner, so that it passes exactly through.
        ends[2] = 2 * Math.rint(ends[2]) - ends[0];
        ends[3] = 2 * Math.rint(ends[3]) - ends[1];
      }
      long mask = 1L + random.nextInt(3);
      List<Double> runs = runStarts(grid, ends, mask);
      double[] at = Arrays.stream(ends).map(end -> origin + end * size).toArray();
      String name = Arrays.toString(ends);
      assertThat(query.isBlocked(grid, at[0], at[1], 0, at[2], at[3], 1, mask))
          .as(name)
          .isEqualTo(!runs.isEmpty());
      assertThat(query.findObstacles(grid, at[0], at[1], 0, at[2], at[3], 1, mask))
          .as(name)
          .isEqualTo(runs.size());
      assertThat(query.clearFraction(grid, at[0], at[1], 0, at[2], at[3], 1, mask))
          .as(name)
          .isCloseTo(runs.isEmpty() ? 1 : runs.get(0), within(1e-6));
    }
  }

  @Property(seed = "2", tries = 40)
  void raysOfSightsLengthAgreeLikewiseAfterARollback(@ForAll long seed) {
    Random random = new Random(seed);
    GridWorld grid = GridWorld.create(1 + random.nextInt(100), 1 + random.nextInt(100));
    Snapshot earlier = Snapshot.of(grid);
    for (int round = 0; round < 2; round++) {
      earlier.capture();
      for (int left = grid.width() * grid.height() / 30; left >= 0; left--) {
        int column = random.nextInt(grid.width());
        int row = random.nextInt(grid.height());
        grid.setWall(column, row, !grid.isWall(column, row));
        grid.setLayers(column, row, seed % 3 == 0 ? 1 + random.nextInt(3) : 1);
      }
    }
    earlier.restore();
    for (int ray = 0; ray < 100; ray++) {
      double x = random.nextInt(-320, 64 * grid.width() + 320) / 64.0;
      double y = random.nextInt(-320, 64 * grid.height() + 320) / 64.0;
      double toX = x + random.nextInt(-2600, 2600) / (random.nextBoolean() ? 64.0 : 1024.0);
      double toY = y + random.nextInt(-2600, 2600) / (random.nextBoolean() ? 64.0 : 1024.0);
      boolean blocked = !runStarts(grid, new double[] {x, y, toX, toY}, 1).isEmpty();
      assertThat(query.isBlocked(grid, x, y, 0, toX, toY, 0, 1)).isEqualTo(blocked);
      assertThat(query.isBlocked(grid, toX, toY, 0, x, y, 0, 1)).isEqualTo(blocked);
    }
  }

  private static List<Double> runStarts(GridWorld grid, double[] ends, long mask) {
    List<double[]> spans = new ArrayList<>();
    for (int cell = 0; cell < grid.width() * grid.height(); cell++) {
      int[] low = {cell % grid.width(), cell / grid.width()};
      double[] span = {0, grid.isWall(low[0], low[1], mask) ? 1 : -1};
      for (int axis = 0; axis < 2; axis++) {
        double extent = ends[axis + 2] - ends[axis];
        if (extent != 0) {
          double a = (low[axis] - ends[axis]) / extent;
          double b = (low[axis] + 1 - ends[axis]) / extent;
          span[0] = Math.max(span[0], Math.min(a, b));
          span[1] = Math.min(span[1], Math.max(a, b));
        } else if (ends[axis] < low[axis] || ends[axis] > low[axis] + 1) {
          span[1] = -1;
        }
      }
      if (span[0] <= span[1]) {
        spans.add(span);
      }
    }
    spans.sort(Comparator.comparingDouble(span -> span[0]));
    List<Double> starts = new ArrayList<>();
    double end = -1;
    for (double[] span : spans) {
      if (span[0] > end) {
        starts.add(span[0]);
      }
      end = Math.max(end, span[1]);
    }
    return starts;
  }
}
