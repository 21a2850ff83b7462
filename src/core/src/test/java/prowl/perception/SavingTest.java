package prowl.perception;

import static org.assertj.core.api.Assertions.assertThat;
import static prowl.perception.Stage.DT;
import static prowl.perception.Stage.EARS;
import static prowl.perception.Stage.EYES;
import static prowl.perception.Stage.STEP;
import static prowl.perception.Stage.WALLS;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import prowl.snapshot.SaveException;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;
import prowl.testkit.Allocations;

class SavingTest {
  private static final SaveGame SAVES = SaveGame.of("brawl");

  @Property(seed = "31", tries = 8)
  void aRollbackRejoinsTheStraightRun(@ForAll long seed) {
    Random random = new Random(seed);
    int budget = random.nextBoolean() ? 30 : Integer.MAX_VALUE;
    Brawl straight = new Brawl(40);
    Brawl rewound = new Brawl(40);
    straight.perception.setRayBudget(budget);
    rewound.perception.setRayBudget(budget);
    for (int round = 0; round < 6; round++) {
      Snapshot moment = Snapshot.of(rewound.simulation);
      rewound.run(random.nextInt(30));
      straight.events = 0;
      rewound.events = 0;
      moment.restore();
      int ticks = random.nextInt(30);
      assertThat(rewound.run(ticks)).isEqualTo(straight.run(ticks));
      assertThat(rewound.events).isEqualTo(straight.events);
    }
  }

  @Test
  void aRollbackBringsBackTheSameHandlesAndRetiresNewerOnes() {
    Stage stage = new Stage();
    PerceptionAgent wolf = stage.watcher(2, EYES.withMemory(5));
    Memory prey = wolf.focus();
    stage.run(1);
    Snapshot moment = Snapshot.of(stage.perception);
    stage.perception.remove(2);
    assertThat(prey.isKnown()).isFalse();
    PerceptionAgent newer = stage.watcher(2, EYES);
    moment.restore();
    assertThat(stage.perception.find(2)).isSameAs(wolf);
    assertThat(List.of(wolf.isPresent(), prey.isKnown(), newer.isPresent()))
        .containsExactly(true, true, false);
    assertThat(stage.run(1)).isEmpty();
  }

  @Test
  void aSaveLoadsIntoAnotherWorldWithTheSameFuture() {
    Brawl first = new Brawl(40);
    long hash = first.run(77);
    Brawl second = new Brawl(9);
    second.run(20);
    first.events = 0;
    second.events = 0;
    SAVES.load(second.simulation, SAVES.save(first.simulation));
    assertThat(second.run(0)).isEqualTo(hash);
    assertThat(second.run(70)).isEqualTo(first.run(70));
    assertThat(second.events).isEqualTo(first.events).isNotZero();
  }

  @Test
  void aSaveSurvivesChangedSenses() {
    Stage before = new Stage();
    before.watcher(2, EYES);
    before.watcher(3, EYES.withMemory(5));
    before.run(1);
    before.hero.emit(STEP);
    Stage after = new Stage();
    Memory prey = after.watcher(2, EYES.withHearing(WALLS).withMemory(5)).focus();
    after.watcher(3, EARS.withMemory(1));
    SAVES.load(after.perception, SAVES.save(before.perception));
    assertThat(after.run(100))
        .containsExactly("#2 heard #1 step", "#3 lost #1", "#3 heard #1 step", "#3 forgotten #1");
    assertThat(prey.isVisible()).isTrue();
  }

  @Test
  void aDamagedSaveLoadsAndRunsOrIsRefusedWithEveryHandleValid() {
    Brawl source = new Brawl(8);
    source.run(62);
    byte[] save = SAVES.save(source.simulation);
    Random random = new Random(5);
    int refused = 0;
    for (int i = 0; i < 400; i++) {
      byte[] damaged = save.clone();
      damaged[12 + random.nextInt(save.length - 16)] = (byte) random.nextInt(256);
      CRC32 checksum = new CRC32();
      checksum.update(damaged, 0, save.length - 4);
      ByteBuffer.wrap(damaged).putInt(save.length - 4, (int) checksum.getValue());
      Brawl game = new Brawl(5);
      PerceptionAgent handle = game.perception.find(4);
      long hash = game.run(0);
      try {
        SAVES.load(game.simulation, damaged);
      } catch (SaveException e) {
        refused++;
        assertThat(game.run(0)).isEqualTo(hash);
        assertThat(handle.isPresent()).isTrue();
      }
      for (int tick = 0; tick < 30; tick++) {
        game.perception.update(DT);
      }
    }
    assertThat(refused).isBetween(1, 399);
  }

  @Test
  void tickingAndRollingBackAllocateNothing() {
    Brawl game = new Brawl(40);
    game.churning = false;
    game.run(180);
    assertThat(Allocations.steadyBytes(60, game.simulation::tick)).isZero();
    Snapshot moment = Snapshot.of(game.simulation);
    Runnable rewinding =
        () -> {
          moment.capture();
          game.simulation.tick();
          game.fighters.despawn(7);
          moment.restore();
          game.simulation.tick();
        };
    assertThat(Allocations.steadyBytes(60, rewinding)).isZero();
  }
}
