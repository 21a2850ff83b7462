package prowl.movement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prowl.collision.GridWorld;
import prowl.movement.Walker.Status;
import prowl.navigation.Ground;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;

/** How walkers share the work of finding paths. */
class SearchBudgetTest {
  private static Movement horde(int count) {
    Movement movement = Movement.of(Ground.of(Town.rooms(128)));
    Random random = new Random(count);
    for (int id = 1; id <= count; id++) {
      movement.add(id, Town.WOLF).setPosition(127 * random.nextDouble(), id * 127.0 / count, 0);
    }
    return movement;
  }

  /** The prey paces about, and a chaser dies in each tick. Returns the searches begun. */
  private static int chase(Movement movement, int fromTick, int toTick) {
    int searches = 0;
    for (int tick = fromTick; tick < toTick; tick++) {
      for (int i = 0; i < movement.walkerCount(); i++) {
        movement.walkerAt(i).moveTo(65.5 + Math.abs(tick % 50 - 25) / 5.0, 68.5, 0, 1);
      }
      movement.update(Town.DT);
      searches += movement.searchCount();
      movement.remove(movement.walkerAt(tick * 7 % 20).id());
    }
    return searches;
  }

  @Test
  void thousandsThatChaseOneTargetCostFewSearches() {
    Movement movement = horde(3000);
    assertThat(chase(movement, 0, 60)).isLessThan(150);
    for (int i = 0; i < movement.walkerCount(); i++) {
      Walker walker = movement.walkerAt(i);
      if (walker.status() == Status.MOVING) {
        assertThat(walker.distanceTo(walker.nextPoint(new Vector3d()))).isPositive();
      }
    }
  }

  @Test
  void aGoalInPlainViewCostsNoSearchWhileItMoves() {
    Movement movement = Movement.of(Ground.of(GridWorld.create(20, 20)));
    Walker wolf = movement.add(1, Town.WOLF).setPosition(2, 2, 0);
    for (int tick = 0; tick < 100; tick++) {
      wolf.moveTo(5 + tick * 0.1, 4, 0, 1);
      movement.update(0.1);
      assertThat(movement.searchCount()).isZero();
    }
    assertThat(wolf.distanceTo(15, 4, 0)).isLessThan(1.5);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 6, 11, 17, 29})
  void aSaveInMidFloodPlaysOnTheSame(int saveAt) {
    Movement first = horde(200);
    first.setSearchBudget(500);
    chase(first, 0, saveAt);
    Movement second = horde(200);
    SaveGame.of("chase").load(second, SaveGame.of("chase").save(first));
    assertThat(chase(second, saveAt, 50)).isEqualTo(chase(first, saveAt, 50));
    assertThat(Snapshot.of(second).hash()).isEqualTo(Snapshot.of(first).hash());
  }

  @Test
  void thoseWhoAskAgainInEveryTickStarveNobody() {
    Movement movement = horde(30);
    movement.setSearchBudget(200);
    Walker last = movement.walkerAt(29).setPosition(4, 124, 0).moveTo(20, 108, 0);
    Random random = new Random(1);
    for (int tick = 0; tick < 600 && last.status() != Status.ARRIVED; tick++) {
      for (int i = 0; i < 29; i++) {
        movement.walkerAt(i).moveTo(127 * random.nextDouble(), 90 * random.nextDouble(), 0);
      }
      movement.update(Town.DT);
    }
    assertThat(last.status()).isEqualTo(Status.ARRIVED);
  }
}
