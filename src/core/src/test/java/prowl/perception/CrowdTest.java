package prowl.perception;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static prowl.perception.Stage.DT;
import static prowl.perception.Stage.EYES;
import static prowl.perception.Stage.MONSTERS;
import static prowl.perception.Stage.PLAYERS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import prowl.Ids;
import prowl.collision.CollisionWorld;
import prowl.collision.GridWorld;
import prowl.collision.SegmentQuery;
import prowl.math.GroundPlane;
import prowl.testkit.Allocations;
import prowl.trace.TraceEvent;
import prowl.trace.TraceListener;

class CrowdTest {
  @Test
  void resultsEventsAndTracesAreTheSameForAnyThreadsAndAnyExecutor() {
    ExecutorService pool = Executors.newFixedThreadPool(3);
    List<Runnable> neverRun = new ArrayList<>();
    try {
      List<Long> serial = play(pool, 1, false);
      assertThat(play(pool, 2, false)).isEqualTo(serial);
      assertThat(play(pool, 4, false)).isEqualTo(serial);
      assertThat(play(Runnable::run, 3, false)).isEqualTo(serial);
      assertThat(play(neverRun::add, 3, false)).isEqualTo(serial);
      assertThat(neverRun).hasSize(2);
      List<Long> traced = play(pool, 4, true);
      assertThat(traced.subList(0, 3)).isEqualTo(serial.subList(0, 3));
      pool.shutdown();
      assertThat(play(pool, 4, true)).isEqualTo(traced);
    } finally {
      pool.shutdown();
    }
  }

  @Test
  void anExceptionOnAWorkerReachesTheCallerAndTheNextTickWorks() {
    Thread caller = Thread.currentThread();
    CountDownLatch thrown = new CountDownLatch(1);
    CollisionWorld world =
        new CollisionWorld() {
          @Override
          public void cast(SegmentQuery query) {
            if (Thread.currentThread() != caller && thrown.getCount() > 0) {
              thrown.countDown();
              throw new IllegalStateException("broken level");
            }
            try {
              thrown.await();
            } catch (InterruptedException e) {
              throw new AssertionError(e);
            }
          }

          @Override
          public boolean isThreadSafe() {
            return true;
          }
        };
    Perception perception = watchersOfOneHero(world, 300);
    perception.setExecutor(task -> new Thread(task).start(), 2);
    assertThatThrownBy(() -> perception.update(DT)).hasMessage("broken level");
    assertThat(seeing(perception)).isZero();
    perception.update(DT);
    assertThat(seeing(perception)).isEqualTo(300);
  }

  @Test
  void aWorldThatIsNotThreadSafeIsSensedSerially() {
    Perception perception = watchersOfOneHero(query -> {}, 300);
    List<Runnable> tasks = new ArrayList<>();
    perception.setExecutor(tasks::add, 4);
    perception.update(DT);
    assertThat(tasks).isEmpty();
    assertThat(seeing(perception)).isEqualTo(300);
  }

  @Test
  void sharingOutATickAllocatesNothingOfItsOwn() {
    Perception perception = watchersOfOneHero(GridWorld.create(8, 8), 600);
    perception.setExecutor(Runnable::run, 2);
    assertThat(Allocations.steadyBytes(10, () -> perception.update(DT))).isZero();
  }

  @Test
  void aRayBudgetHoldsAndStarvesNobodyWhileNewcomersPourIn() {
    Perception perception = watchersOfOneHero(query -> {}, 100);
    perception.setRayBudget(10);
    for (int tick = 1; tick <= 10; tick++) {
      perception.update(DT);
      assertThat(perception.rayCount()).isEqualTo(10);
      assertThat(seeing(perception)).isEqualTo(10L * tick);
    }
    perception.find(0).setPosition(3, 0, 0);
    PerceptionAgent first = perception.find(1);
    for (int tick = 0; tick < 40; tick++) {
      perception.find(0).setPosition(tick < 5 ? 3 : 4, 0, 0);
      for (int i = 0; i < 12; i++) {
        perception.add(1000 + 12L * tick + i, MONSTERS, EYES);
      }
      perception.update(DT);
    }
    assertThat(first.visibleDistance(0)).isEqualTo(4);
  }

  @Test
  void aLookThatNeedsMoreThanTheBudgetStillGetsItsTurn() {
    Perception perception = watchersOfOneHero(query -> {}, 3);
    perception.add(9, PLAYERS).setPosition(2, 0, 0);
    perception.setRayBudget(1);
    for (int tick = 1; tick <= 3; tick++) {
      perception.update(DT);
      assertThat(seeing(perception)).isEqualTo(tick);
    }
  }

  @Test
  void tenThousandOnOneSpotTestOnlyTheTargetsThatTheyKeep() {
    Perception perception = Perception.of(query -> {}, GroundPlane.XY);
    for (int id = 0; id < 10_000; id++) {
      perception.add(id, PLAYERS, EYES.withMaxVisible(3));
    }
    perception.update(DT);
    assertThat(perception.rayCount()).isEqualTo(30_000);
    assertThat(Stage.visible(perception.agentAt(1))).containsExactly(0L, 2L, 3L);
  }

  private static List<Long> play(Executor executor, int threads, boolean traced) {
    Brawl game = new Brawl(600);
    game.perception.setExecutor(executor, threads);
    long[] trace = {0};
    if (traced) {
      game.simulation.addTraceListener(
          new TraceListener() {
            @Override
            public void onEvent(TraceEvent event) {
              assertThat(event.agent() == Ids.NOBODY || follows(event.agent())).isTrue();
              trace[0] = 31 * trace[0] + event.toString().hashCode();
            }

            @Override
            public boolean follows(long agent) {
              return agent % 50 == 0;
            }
          });
    }
    long hash = game.run(20);
    return List.of(hash, game.events, game.perception.rayCount(), trace[0]);
  }

  private static Perception watchersOfOneHero(CollisionWorld world, int count) {
    Perception perception = Perception.of(world, GroundPlane.XY);
    perception.add(0, PLAYERS).setPosition(5, 0, 0);
    for (int id = 1; id <= count; id++) {
      perception.add(id, MONSTERS, EYES);
    }
    return perception;
  }

  private static long seeing(Perception perception) {
    return IntStream.range(0, perception.agentCount())
        .filter(i -> perception.agentAt(i).sees(0))
        .count();
  }
}
