package prowl.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import prowl.collision.GridWorld;
import prowl.math.GroundPlane;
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

  @Test
  void aRestlessDoorStarvesNobodyBehindIt() {
    queue.request(0, 0, 0, 0, 9, 3, 0);
    queue.request(1, 0, 0, 0, 1, 1, 0);
    int tick = 0;
    for (; tick < 100 && second.status() == Route.Status.SEARCHING; tick++) {
      // Whenever the first search might end, the level is not the one that it began on.
      grid.setWall(2, 3, tick > 0);
      grid.setWall(0, 3, tick % 2 == 0);
      queue.update(0.1);
      assertThat(first.status()).isEqualTo(Route.Status.SEARCHING);
    }
    assertThat(second.status()).isEqualTo(Route.Status.COMPLETE);
  }

  @Test
  void aLateRouteStartsWhereItsAgentHasGotTo() {
    GridWorld hall = GridWorld.create(60, 5);
    // Along the edge of mud, the search cannot jump.
    for (int column = 0; column < 60; column++) {
      hall.setCost(column, 3, 2);
    }
    Ground ground = Ground.of(hall).withRadius(0.3);
    PathQueue slow = PathQueue.of(ground, 1, id -> first);
    Steering steering = Steering.of(GroundPlane.XY, 1, 720);
    ground.find(0.5, 0.5, 0, 59.5, 0.5, 0, first);
    slow.request(0, 0.5, 0.5, 0, 59.5, 2.5, 0);
    double x = 0.5;
    while (slow.pendingCount() > 0) {
      x += 0.25;
      steering.from(x, 0.5, 0).follow(first, 0.1).velocity(0.25, new Vector3f());
      slow.update(0.25);
    }
    assertThat(x).isGreaterThan(10);
    assertThat(first.x(0)).isEqualTo(x);
    assertThat(first.length()).isLessThan(60 - x);
  }

  @Test
  void askingAgainKeepsOneRequestForEachOfThousands() {
    PathQueue wide = PathQueue.of(finder, 1, id -> first);
    for (int i = 0; i < 200_000; i++) {
      wide.request(i * 7919L % 100_000, 0, 0, 0, 1, 1, 0);
    }
    assertThat(wide.pendingCount()).isEqualTo(100_000);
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
