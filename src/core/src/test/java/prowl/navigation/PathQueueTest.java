package prowl.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import prowl.collision.GridWorld;
import prowl.snapshot.Snapshot;

class PathQueueTest {
  private final GridWorld grid =
      GridWorld.of("..#.......", "..#..#..#.", "..#..#..#.", ".....#..#.");
  private final GridPathFinder finder = GridPathFinder.of(grid);
  private final Route first = Route.create();
  private final Route second = Route.create();
  private final List<Route> agents = new ArrayList<>(List.of(first, second));
  private final PathQueue queue =
      PathQueue.of(finder, 1, id -> id < agents.size() ? agents.get((int) id) : null);

  private int drain() {
    int ticks = 0;
    for (; queue.pendingCount() > 0 && ticks < 1000; ticks++) {
      queue.update(0.1);
    }
    assertThat(queue.pendingCount()).isZero();
    return ticks;
  }

  @Test
  void aSearchIsSpreadOverTicksAndSteppingAFinishedOneIsHarmless() {
    queue.request(0, 0, 0, 0, 9, 3, 0);
    assertThat(first.status()).isEqualTo(Route.Status.SEARCHING);
    assertThat(drain()).isGreaterThan(3);
    queue.update(0.1);
    finder.find(0, 0, 0, 9, 3, 0, second);
    assertThat(Snapshot.of(first).hash()).isEqualTo(Snapshot.of(second).hash());
  }

  @Test
  void anAgentThatAsksEveryTickStarvesNeitherItselfNorOthers() {
    int served = 0;
    queue.request(0, 0, 0, 0, 9, 3, 0);
    queue.request(1, 0, 0, 0, 9, 3, 0);
    for (int tick = 0; tick < 60; tick++) {
      queue.request(0, 0, tick % 4, 0, 9, 3, 0);
      queue.update(0.1);
      served += first.status() == Route.Status.COMPLETE ? 1 : 0;
    }
    assertThat(served).isGreaterThan(1);
    assertThat(second.status()).isEqualTo(Route.Status.COMPLETE);
  }

  @Test
  void requestsOfAgentsThatLeftOrClearedTheirRouteAreDropped() {
    queue.request(0, 0, 0, 0, 9, 3, 0);
    queue.request(1, 0, 0, 0, 9, 3, 0);
    queue.update(0.1);
    first.clear();
    agents.remove(second);
    assertThat(drain()).isEqualTo(1);
    assertThat(first.status()).isEqualTo(Route.Status.NONE);
    assertThatThrownBy(() -> queue.request(1, 0, 0, 0, 1, 1, 0)).hasMessageContaining("agent 1");
  }

  @Test
  void oldWaypointsStayDuringASearchUnlessTheyAreStale() {
    finder.find(0, 0, 0, 9, 3, 0, first);
    queue.request(0, 0, 0, 0, 9, 2, 0);
    assertThat(first.waypointCount()).isPositive();
    grid.setWall(2, 3, true);
    queue.request(0, 0, 0, 0, 9, 2, 0);
    assertThat(first.waypointCount()).isZero();
  }

  @Test
  void aDoorThatShutsDuringTheSearchIsNeverWalkedThrough() {
    queue.request(0, 0, 0, 0, 9, 3, 0);
    for (int tick = 0; tick < 4; tick++) {
      queue.update(0.1);
    }
    grid.setWall(2, 3, true);
    drain();
    assertThat(first.status()).isEqualTo(Route.Status.PARTIAL);
    assertThat(PlainGrids.crossesWall(grid, -1, first)).isFalse();
  }

  @Property(seed = "8", tries = 100)
  void everyRouteIsGoodWhenDeliveredThoughDoorsChangeEachTick(@ForAll long seed) {
    Random random = new Random(seed);
    GridWorld level = PlainGrids.random(random, 20, random.nextBoolean());
    GridPathFinder smooth = GridPathFinder.of(level).withRadius(0.4);
    Route route = Route.create();
    PathQueue busy = PathQueue.of(smooth, 10, id -> route);
    busy.request(0, 0.5, 0.5, 0, level.width() - 0.5, level.height() - 0.5, 0);
    for (int tick = 0; tick < 2000 && busy.pendingCount() > 0; tick++) {
      PlainGrids.toggleDoors(level, random, 1);
      busy.update(0.1);
    }
    assertThat(route.status()).isNotEqualTo(Route.Status.SEARCHING);
    assertThat(PlainGrids.crossesWall(level, -1, route)).isFalse();
    assertThat(smooth.isStale(route)).isFalse();
  }
}
