package prowl.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import prowl.collision.GridWorld;
import prowl.collision.SegmentQuery;
import prowl.testkit.Allocations;

class SoundPathsTest {
  private final GridWorld grid = GridWorld.of("..#..", "..#..", "..#..", ".....");
  private final SoundPaths sound = SoundPaths.of(grid);
  private final Vector3d corner = new Vector3d();

  @Test
  void inPlainViewASoundComesStraightFromItsSource() {
    sound.setSource(0.5, 0.5, 0, 10, -1);
    assertThat(sound.distance(0.5, 3.5, 4, corner)).isEqualTo(5);
    assertThat(corner).isEqualTo(new Vector3d(0.5, 0.5, 0));
  }

  @Test
  void behindAWallItComesFromTheLastCornerIfTheWalkIsWithinItsRadius() {
    double walk = 2 * Math.hypot(1.5, 2.5) + 1;
    sound.setSource(0.5, 0.5, 0, walk + 0.01, -1);
    assertThat(sound.distance(4.5, 0.5, 0, corner)).isCloseTo(walk, within(0.01));
    assertThat(corner.distance(3, 3, 0)).isLessThan(0.01);
    sound.setSource(0.5, 0.5, 0, walk - 0.01, -1);
    assertThat(sound.distance(4.5, 0.5, 0, corner)).isInfinite();
  }

  @Test
  void aShutDoorStopsItEvenAtACornerUnlessTheMaskLeavesItOut() {
    sound.setSource(0.5, 0.5, 0, 50, 1);
    assertThat(sound.distance(4.5, 0.5, 0, corner)).isFinite();
    grid.setWall(3, 3, true);
    assertThat(sound.distance(4.5, 0.5, 0, corner)).isInfinite();
    grid.setLayers(3, 3, 2);
    assertThat(sound.distance(4.5, 0.5, 0, corner)).isFinite();
  }

  @Test
  void floodingAllocatesNothing() {
    Runnable flood =
        () -> {
          sound.setSource(0.5, 0.5, 0, 50, 1);
          sound.distance(4.5, 0.5, 0, corner);
        };
    assertThat(Allocations.steadyBytes(50, flood)).isZero();
  }

  @Property(seed = "11", tries = 80)
  void itReachesWhatAWalkerReachesByAWayNoLongerAndLittleShorter(@ForAll long seed) {
    Random random = new Random(seed);
    GridWorld level = PlainGrids.random(random, 20, false);
    level.setWall(0, 0, false);
    double[] walks = PlainGrids.dijkstra(level, PlainGrids.open(level, -1, 0), 0);
    SoundPaths paths = SoundPaths.of(level);
    paths.setSource(0.5, 0.5, 0, 1e6, -1);
    for (int cell = 1; cell < walks.length; cell++) {
      int row = cell / level.width();
      double x = cell % level.width() + 0.5;
      double y = row + 0.5;
      double distance = paths.distance(x, y, 0, corner);
      if (Double.isInfinite(walks[cell])) {
        assertThat(distance).isInfinite();
      } else {
        double least = Math.max(walks[cell] / 3, Math.hypot(x - 0.5, y - 0.5));
        assertThat(distance).isBetween(least - 1e-9, walks[cell] + 0.01);
        assertThat(SegmentQuery.create().isBlocked(level, corner.x, corner.y, 0, x, y, 0, -1))
            .isFalse();
      }
    }
  }
}
