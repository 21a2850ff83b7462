package prowl.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import prowl.collision.GridLayout;
import prowl.collision.GridWorld;
import prowl.math.GroundPlane;
import prowl.snapshot.Snapshot;
import prowl.testkit.Allocations;

class GridPathFinderTest {
  private final GridWorld grid = GridWorld.of("...#...", ".......", "...#...");
  private final GridPathFinder finder = GridPathFinder.of(grid);
  private final Route route = Route.create();

  @Test
  void aDiagonalNeedsBothCellsBesideIt() {
    GridPathFinder.of(GridWorld.of(".#", "..")).find(0, 0, 0, 1, 1, 0, route);
    assertThat(route.length()).isEqualTo(2);
    assertThat(GridPathFinder.of(GridWorld.of(".#", "#.")).find(0, 0, 0, 1, 1, 0, route))
        .isEqualTo(Route.Status.PARTIAL);
  }

  @Test
  void aShutDoorMakesARouteStaleAndTheNextOnePartialUntilItOpens() {
    finder.find(0, 1, 0, 6, 1, 0, route);
    assertThat(finder.isStale(route)).isFalse();
    grid.setWall(3, 1, true);
    assertThat(finder.isStale(route)).isTrue();
    assertThat(finder.find(0, 1, 0, 6, 1, 0, route)).isEqualTo(Route.Status.PARTIAL);
    assertThat(PlainGrids.waypoints(route)).last().isEqualTo(new Vector3d(2.5, 1.5, 0));
    assertThat(finder.isStale(route)).isFalse();
    grid.setWall(3, 1, false);
    assertThat(finder.isStale(route)).isTrue();
  }

  @Test
  void aDoorOnALegAlreadyWalkedDoesNotMatter() {
    route.add(0.5, 1.5, 0).add(5.5, 1.5, 0).add(5.5, 0.5, 0).setCursor(2);
    grid.setWall(3, 1, true);
    assertThat(finder.isStale(route)).isFalse();
    route.setCursor(1);
    assertThat(finder.isStale(route)).isTrue();
  }

  @Test
  void stalenessFollowsARollbackAndAskingChangesNoState() {
    finder.find(0, 1, 0, 6, 1, 0, route);
    grid.setWall(3, 1, true);
    Snapshot shut = Snapshot.of(grid);
    Snapshot found = Snapshot.of(route);
    grid.setWall(3, 1, false);
    assertThat(finder.isStale(route)).isFalse();
    assertThat(found.firstDifference()).isEmpty();
    shut.restore();
    assertThat(finder.isStale(route)).isTrue();
    assertThat(finder.find(0, 1, 0, 6, 1, 0, route)).isEqualTo(Route.Status.PARTIAL);
  }

  @Test
  void endsInAWallOrOffTheGridMoveToTheNearestOpenCell() {
    assertThat(finder.find(3.5, 0.5, 0, 1e300, 1.5, 0, route)).isEqualTo(Route.Status.PARTIAL);
    assertThat(PlainGrids.waypoints(route))
        .startsWith(new Vector3d(2.5, 0.5, 0))
        .endsWith(new Vector3d(6.5, 1.5, 0));
    assertThat(finder.find(-40, 1.5, 0, 6, 1, 0, route)).isEqualTo(Route.Status.COMPLETE);
    assertThat(GridPathFinder.of(GridWorld.of("##")).find(0, 0, 0, 1, 0, 0, route))
        .isEqualTo(Route.Status.NONE);
    assertThat(route.waypointCount()).isZero();
  }

  @Test
  void inTheOpenASmoothedRouteIsOneLegAtTheStartsHeight() {
    GridLayout layout = GridLayout.of(GroundPlane.XZ).withCellSize(2).withOrigin(-50, 0, -50);
    GridPathFinder.of(GridWorld.create(layout, 50, 50))
        .withRadius(0.7)
        .find(new Vector3f(-3.25f, 7, 1), new Vector3f(40, 0, 12.5f), route);
    assertThat(PlainGrids.waypoints(route))
        .containsExactly(new Vector3d(-3.25, 7, 1), new Vector3d(40, 7, 12.5));
    assertThat(route.cursor()).isEqualTo(1);
  }

  @Test
  void anAgentFitsAGapOfItsOwnWidthAndNoNarrower() {
    assertThat(finder.withRadius(0.5).find(1.5, 1.5, 0, 5.5, 1.5, 0, route))
        .isEqualTo(Route.Status.COMPLETE);
    assertThat(finder.withRadius(0.6).find(1.5, 1.5, 0, 5.5, 1.5, 0, route))
        .isEqualTo(Route.Status.PARTIAL);
  }

  @Test
  void aWideAgentInANarrowPassageIsNotSentThroughTheWall() {
    GridWorld passage = GridWorld.of("#####", ".....", "#####", ".....", ".....");
    assertThat(GridPathFinder.of(passage).withRadius(1).find(2.5, 1.5, 0, 2.5, 4.5, 0, route))
        .isEqualTo(Route.Status.NONE);
  }

  @Test
  void theLargestGridIsSearchedAndItsShutRoomsAreKnown() {
    GridWorld large = GridWorld.create(8192, 8192);
    large.setWall(8190, 8191, true);
    GridPathFinder across = GridPathFinder.of(large);
    assertThat(across.find(0, 0, 0, 8191, 8191, 0, route)).isEqualTo(Route.Status.COMPLETE);
    large.setWall(8191, 8190, true);
    assertThat(across.find(0, 0, 0, 8191, 8191, 0, route)).isEqualTo(Route.Status.PARTIAL);
  }

  @Test
  void badInputLeavesTheRouteAsItWas() {
    finder.find(0, 1, 0, 6, 1, 0, route);
    assertThatThrownBy(() -> finder.find(0, 0, 0, Double.NaN, 0, 0, route))
        .hasMessageContaining("Path goal");
    assertThatThrownBy(() -> finder.withRadius(-1)).hasMessageContaining("radius");
    assertThat(route.length()).isEqualTo(6);
  }

  @Test
  void repeatedSearchesAllocateNothingWhileDoorsAndCostsChange() {
    GridPathFinder smooth = finder.withRadius(0.4);
    Runnable searches =
        () -> {
          for (int i = 0; i < 4; i++) {
            grid.setWall(3, 1, i % 2 == 0);
            grid.setCost(1, 1, i < 2 ? 1 : 3);
            smooth.isStale(route);
            smooth.find(0.2, 0.3, 0, 6.5, 2.5, 0, route);
          }
        };
    assertThat(Allocations.steadyBytes(50, searches)).isZero();
  }
}
