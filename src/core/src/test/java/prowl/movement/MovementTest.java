package prowl.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prowl.math.GroundPlane;
import prowl.math.RandomStream;
import prowl.movement.Walker.Status;
import prowl.navigation.Ground;
import prowl.navigation.Route;
import prowl.snapshot.SaveException;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;
import prowl.snapshot.Syncable;
import prowl.testkit.Allocations;
import prowl.testkit.DamagedSaves;
import prowl.testkit.Logs;
import prowl.trace.Tracer;

/** What holds for a movement as a whole: threads, memory, saves and bad input. */
class MovementTest {
  private static final SaveGame SAVES = SaveGame.of("town");

  @ParameterizedTest
  @ValueSource(ints = {2, 5})
  void anyNumberOfThreadsGivesTheSameBitsAndTraces(int threads) {
    ExecutorService pool = Executors.newFixedThreadPool(threads - 1);
    try {
      Town serial = new Town(64, 700);
      Town shared = new Town(64, 700);
      shared.movement.setExecutor(pool, threads);
      assertThat(trace(shared)).hasSizeGreaterThan(1000).isEqualTo(trace(serial));
      assertThat(Snapshot.of(shared).hash()).isEqualTo(Snapshot.of(serial).hash());
    } finally {
      pool.shutdown();
    }
  }

  private static List<String> trace(Town town) {
    List<String> events = new ArrayList<>();
    town.movement.trace(Tracer.of(event -> events.add(event.toString())));
    town.play(60);
    return events;
  }

  /** A restore drops every cache, such as which walkers have nothing to do. */
  @Test
  void goingBackToTheSameMomentInEveryTickChangesNothing() {
    Town straight = new Town(24, 120);
    Town restored = new Town(24, 120);
    Snapshot moment = Snapshot.of(restored);
    for (int tick = 0; tick < 600; tick++) {
      moment.capture();
      moment.restore();
      for (Town town : List.of(straight, restored)) {
        Walker walker = town.movement.walkerAt(tick * 7 % 120);
        switch (tick % 50) {
          case 0 -> walker.push(6, 3, 0);
          case 1, 2, 3 -> walker.moveTo(12.5, 12.5, 0);
          case 4 -> walker.setSolid(false).face(0, 0, 0);
          case 5 -> town.grid.setWall(tick / 50, 4, true);
          default -> {}
        }
        town.movement.update(1 / 60.0);
      }
    }
    assertThat(Snapshot.of(restored).hash()).isEqualTo(Snapshot.of(straight).hash());
  }

  @Test
  void ticksOrdersAndRollbacksAllocateNothing() {
    Town town = new Town(32, 40);
    town.play(20);
    Snapshot start = Snapshot.of(town);
    Snapshot later = Snapshot.of(town);
    Runnable replay =
        () -> {
          town.play(100);
          later.capture();
          start.restore();
        };
    assertThat(Allocations.steadyBytes(1, replay)).isZero();
  }

  @Test
  void oneThatKeepsGrowingLeavesNoSearchMemoryBehind() {
    Movement movement = Movement.of(Ground.of(Town.rooms(24)));
    Walker slime = movement.add(1, Town.WOLF).setPosition(2, 2, 0).moveTo(20, 20, 0);
    WeakReference<Kit> outgrown = new WeakReference<>(slime.setGait(Gait.of(0.31, 2)).legs.kit);

    for (int tick = 0; tick < 5; tick++) {
      movement.update(Town.DT);
      slime.setGait(Gait.of(0.32 + 0.01 * tick, 2));
    }
    for (int tries = 0; tries < 100 && outgrown.get() != null; tries++) {
      System.gc();
      slime.setGait(slime.gait());
    }

    assertThat(outgrown.get()).isNull();
  }

  @Test
  void aWalkerThatARollbackBringsBackCanUseThreadsThatCameMeanwhile() {
    Town serial = new Town(32, 300);
    Town shared = new Town(32, 300);
    Snapshot start = Snapshot.of(shared);
    while (shared.movement.walkerCount() > 0) {
      shared.movement.remove(shared.movement.walkerAt(0).id());
    }
    shared.movement.setExecutor(Runnable::run, 3);
    start.restore();

    serial.play(5);
    shared.play(5);

    assertThat(Snapshot.of(shared).hash()).isEqualTo(Snapshot.of(serial).hash());
  }

  @Test
  void aDamagedSaveIsRefusedOrTicksOn() {
    Town town = new Town(24, 12);
    town.movement.setSearchBudget(20);
    town.play(33);
    byte[] save = SAVES.save(town.movement);
    RandomStream random = RandomStream.of(1);
    int refused = 0;
    int tries = Integer.getInteger("walker.damages", 1000);
    for (int i = 0; i < tries; i++) {
      Movement movement = new Town(24, 12).movement;
      long before = Snapshot.of(movement).hash();
      byte[] damaged = DamagedSaves.resealed(save, random);
      try {
        Logs.during(() -> SAVES.load(movement, damaged));
      } catch (SaveException e) {
        assertThat(Snapshot.of(movement).hash()).isEqualTo(before);
        refused++;
        continue;
      }
      movement.trace(Tracer.of(event -> {}));
      for (int tick = 0; tick < 20; tick++) {
        movement.update(Town.DT);
      }
      for (int at = 0; at < movement.walkerCount(); at++) {
        assertThat(movement.walkerAt(at).position(new Vector3d()).isFinite()).isTrue();
        assertThat(movement.walkerAt(at).facing(new Vector3d()).isFinite()).isTrue();
      }
    }
    assertThat(refused).isBetween(1, tries - 1);
  }

  @Test
  void aSaveFromBeforeTheGameHadAMovementLeavesItsWalkersBe() {
    Movement movement = Movement.of(Ground.open(GroundPlane.XY));
    Walker wolf = movement.add(1, Town.WOLF).setPosition(1, 2, 0).moveTo(3, 2, 0);
    byte[] old = SAVES.save(archive -> archive.sync("score", 3));
    Syncable game =
        archive -> {
          archive.sync("score", 0);
          archive.sync("movement", movement);
        };
    Logs.during(() -> SAVES.load(game, old));
    Town.run(movement, 2);
    assertThat(wolf.isPresent()).isTrue();
    assertThat(wolf.distanceTo(3, 2, 0)).isLessThan(0.01);
  }

  @Test
  void aLoadKeepsTheWalkersThatBothTheSaveAndTheGameHave() {
    Movement saved = Movement.of(Ground.open(GroundPlane.XY));
    saved.add(1, Town.WOLF).setPosition(0, 0, 0).moveTo(2, 0, 0);
    saved.add(2, Town.WOLF).setPosition(2, 0, 0);
    Movement loaded = Movement.of(Ground.open(GroundPlane.XY));
    Walker both = loaded.add(1, Town.WOLF);
    Walker unsaved = loaded.add(3, Town.WOLF).setPosition(2, 0, 0);
    assertThat(Logs.during(() -> SAVES.load(loaded, SAVES.save(saved)))).contains("1 walker(s)");
    Town.run(loaded, 2);
    assertThat(unsaved.isPresent()).isFalse();
    assertThat(loaded.walkerCount()).isOne();
    assertThat(both.distanceTo(2, 0, 0)).isLessThan(0.01);
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, -1e300})
  void aBadNumberIsRefusedAndChangesNothing(double bad) {
    Town town = new Town(24, 4);
    town.play(5);
    Walker wolf = town.movement.walkerAt(0);
    Snapshot before = Snapshot.of(town);
    List<ThrowingCallable> calls =
        List.of(
            () -> wolf.moveTo(bad, 0, 0),
            () -> wolf.moveTo(1, 1, 0, bad),
            () -> wolf.fleeFrom(0, bad, 0, 1),
            () -> wolf.fleeFrom(1, 1, 0, bad),
            () -> wolf.wander(bad),
            () -> wolf.patrol(Route.create().add(1, 1, 0), bad),
            () -> wolf.patrol(Route.create().add(1, 1, 0).add(bad, 1, 0), 0),
            () -> wolf.go(0, 0, bad),
            () -> wolf.face(bad, 0, 0),
            () -> wolf.face(1, 0, 0, bad),
            () -> wolf.push(bad, 0, 0),
            () -> wolf.setPosition(0, bad, 0),
            () -> wolf.setFacing(bad, 0, 0),
            () -> wolf.setBody(bad, 0, 0, 0, 0, 0),
            () -> wolf.setBody(1, 1, 0, bad, 0, 0),
            () -> wolf.setPace(bad),
            () -> wolf.setSpeedFactor(bad),
            () -> wolf.force(bad, new Vector3d()),
            () -> wolf.position(bad, new Vector3d()),
            () -> Gait.of(bad, 1),
            () -> Gait.of(1, bad),
            () -> Town.WOLF.withTopSpeed(bad),
            () -> Town.WOLF.withAcceleration(bad),
            () -> town.movement.addPlayer(900, bad),
            () -> town.movement.update(bad));
    for (ThrowingCallable call : calls) {
      assertThatThrownBy(call).isInstanceOf(IllegalArgumentException.class);
      assertThat(before.firstDifference()).isEmpty();
    }
  }

  @Test
  void aMistakeSaysWhatToDo() {
    Movement movement = Movement.of(Ground.open(GroundPlane.XY));
    Walker hero = movement.addPlayer(1, 0.3);
    Walker wolf = movement.add(2, Town.WOLF);
    assertThatThrownBy(() -> movement.add(1, Town.WOLF)).hasMessageContaining("id 1 is taken");
    assertThatThrownBy(() -> movement.remove(3)).hasMessageContaining("no walker 3");
    assertThatThrownBy(() -> hero.moveTo(1, 1, 0)).hasMessageContaining("takes no orders");
    assertThatThrownBy(() -> wolf.patrol(Route.create(), 0)).hasMessageContaining("Add a waypoint");
    assertThatThrownBy(() -> wolf.setFacing(0, 0, 1)).hasMessageContaining("along the ground");
    assertThatThrownBy(() -> wolf.setGait(Town.WOLF.withFourWayMoves()))
        .hasMessageContaining("need a grid");
    assertThatThrownBy(() -> Movement.of(movement.ground(), Ground.open(GroundPlane.XZ)))
        .hasMessageContaining("different planes");
    assertThat(wolf.gait()).isSameAs(Town.WOLF);
  }

  @Test
  void aGiantWadesThroughSmallOnesWhoThenReturn() {
    Scene scene = new Scene(null, 1 / 30.0, 1);
    for (int i = 0; i < 200; i++) {
      int row = i / 10;
      scene.add(Gait.of(0.2, 2), i % 10 - 4.5, row - 9.5, i % 10 - 4.5, row - 9.5);
    }
    Walker giant = scene.add(Gait.of(2.5, 1.5).withPriority(20), -12, 0, 12, 0);
    scene.run(60);
    assertThat(giant.distanceTo(12, 0, 0)).isLessThan(2.5);
    assertThat(scene.arrived).isEqualTo(201);
    assertThat(scene.worstOverlap).isLessThan(0.25);
    assertThat(scene.walkers).noneMatch(walker -> walker.status() == Status.BLOCKED);
  }
}
