package prowl.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Random;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import prowl.snapshot.SaveException;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;
import prowl.testkit.Allocations;

class NavigationSyncTest {
  private static final SaveGame SAVES = SaveGame.of("chase");

  private static long run(Chase game, int ticks) {
    long hash = 0;
    for (int i = 0; i < ticks; i++) {
      game.step();
      hash = 31 * hash + Snapshot.of(game).hash();
    }
    return hash;
  }

  @Property(seed = "6", tries = 40)
  void rollbacksAndLoadsInMidSearchRejoinTheStraightRun(@ForAll long seed) {
    Random random = new Random(seed);
    boolean costs = random.nextBoolean();
    Chase game = new Chase(costs);
    run(game, 1 + random.nextInt(60));
    Snapshot snapshot = Snapshot.of(game);
    byte[] save = SAVES.save(game);
    long future = run(game, 40);
    snapshot.restore();
    assertThat(run(game, 40)).isEqualTo(future);

    Chase fresh = new Chase(costs);
    SAVES.load(fresh, save);
    assertThat(Snapshot.of(fresh).hash()).isEqualTo(snapshot.hash());
    assertThat(run(fresh, 40)).isEqualTo(future);
  }

  @Test
  void aDamagedSaveIsRefusedWithNothingChangedOrElseRunsOn() {
    Random random = new Random(7);
    int refused = 0;
    for (int round = 0; round < 10; round++) {
      Chase game = new Chase(round % 2 == 0);
      run(game, 3 + 4 * round);
      Snapshot good = Snapshot.of(game);
      byte[] save = SAVES.save(game);
      for (int i = 0; i < 300; i++) {
        byte[] damaged = save.clone();
        damaged[12 + random.nextInt(save.length - 16)] ^= (byte) (1 << random.nextInt(8));
        CRC32 checksum = new CRC32();
        checksum.update(damaged, 0, save.length - 4);
        ByteBuffer.wrap(damaged).putInt(save.length - 4, (int) checksum.getValue());
        try {
          SAVES.load(game, damaged);
          for (int tick = 0; tick < 12; tick++) {
            game.step();
          }
          good.restore();
        } catch (SaveException e) {
          refused++;
        }
        assertThat(good.firstDifference()).isEmpty();
      }
    }
    assertThat(refused).isBetween(1, 2999);
  }

  @Test
  void tickingAndRollingBackAllocateNothing() {
    Chase game = new Chase(true);
    run(game, 10);
    Snapshot snapshot = Snapshot.of(game);
    Runnable replay =
        () -> {
          snapshot.capture();
          for (int tick = 0; tick < 30; tick++) {
            game.step();
          }
          snapshot.restore();
        };
    assertThat(Allocations.steadyBytes(5, replay)).isZero();
  }
}
