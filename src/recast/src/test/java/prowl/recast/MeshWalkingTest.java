package prowl.recast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prowl.agent.Zone;
import prowl.math.GroundPlane;
import prowl.movement.Gait;
import prowl.movement.Movement;
import prowl.movement.Walker;
import prowl.movement.Walker.Status;
import prowl.navigation.Ground;
import prowl.navigation.NavMesh;
import prowl.navigation.Route;
import prowl.snapshot.SaveException;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;
import prowl.testkit.Allocations;
import prowl.testkit.Logs;

/** Walkers in the {@linkplain Levels#house() house}: storeys, stairs, links and areas. */
class MeshWalkingTest {
  private static final byte[] HOUSE = Levels.furnished().bake(Levels.house()).toBytes();
  private static final Gait WOLF = Gait.of(0.3, 2);

  private final NavMesh mesh = NavMesh.fromBytes(HOUSE);
  private Movement movement = Movement.of(Ground.of(mesh));
  private double dt = 1 / 30.0;

  private Walker add(Gait gait, double x, double y, double z) {
    return movement.add(movement.walkerCount() + 1, gait).setPosition(x, y, z);
  }

  private void run(double seconds) {
    for (long left = Math.round(seconds / dt); left > 0; left--) {
      movement.update(dt);
    }
  }

  /** Returns where it is after each tick, until it has stopped moving. */
  private List<Vector3d> track(Walker walker) {
    List<Vector3d> track = new ArrayList<>();
    while (walker.status() == Status.MOVING && track.size() * dt < 90) {
      movement.update(dt);
      track.add(walker.position(new Vector3d()));
    }
    return track;
  }

  private String runToLink(Walker walker) {
    for (int tick = 0; tick < 600 && walker.link().isEmpty(); tick++) {
      movement.update(dt);
    }
    return walker.link();
  }

  @Test
  void walkersOnDifferentStoreysIgnoreEachOther() {
    Walker above = add(WOLF, 18.5, 3, 3).moveTo(18.5, 3, 7);
    Walker below = add(WOLF, 18.5, 0, 7).moveTo(18.5, 0, 3);
    assertThat(track(above)).allMatch(at -> Math.abs(at.x - 18.5) < 1e-6 && at.y > 2.9);
    assertThat(below.distanceTo(18.5, 0, 3)).isLessThan(0.1);
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 30, 144})
  void itTakesTheStairsToAGoalRightAboveIt(int ticksPerSecond) {
    dt = 1.0 / ticksPerSecond;
    Walker wolf = add(WOLF, 18.5, 0, 5).moveTo(18.5, 3, 5, 0.5);
    assertThat(track(wolf))
        .filteredOn(at -> at.y > 0.4 && at.y < 2.7)
        .isNotEmpty()
        .allSatisfy(at -> assertThat(at.y).isCloseTo((at.x - 12) / 1.6, within(0.45)));
    assertThat(wolf.status()).isEqualTo(Status.ARRIVED);
    assertThat(wolf.distanceTo(18.5, 3, 5)).isLessThan(0.6);
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 30, 144})
  void itJumpsAndDropsByItself(int ticksPerSecond) {
    dt = 1.0 / ticksPerSecond;
    Walker wolf = add(WOLF, 19, 3, 8).moveTo(24, 0, 3);
    assertThat(runToLink(wolf)).isEqualTo("drop");
    run(2);
    assertThat(runToLink(wolf)).isEqualTo("jump");
    List<Vector3d> track = track(wolf);
    assertThat(track).anyMatch(at -> at.x > 20 && at.x < 22 && at.y > 0.4);
    for (int i = 1; i < track.size(); i++) {
      assertThat(track.get(i).distance(track.get(i - 1))).isLessThan(1.5 * WOLF.speed() * dt);
    }
    assertThat(wolf.distanceTo(24, 0, 3)).isLessThan(0.1);
  }

  @Test
  void anAnimatedLinkWaitsForTheGame() {
    Walker wolf = add(WOLF.withAnimatedLinks(), 16, 0, 8).moveTo(24, 0, 3);
    assertThat(runToLink(wolf)).isEqualTo("jump");
    run(5);
    assertThat(wolf.status()).isEqualTo(Status.MOVING);
    assertThat(wolf.distanceTo(19.5, 0, 8)).isLessThan(0.3);
    assertThat(wolf.nextPoint(new Vector3d()).distance(22.5, 0, 8)).isLessThan(0.1);
    assertThat(wolf.finishLink().link()).isEmpty();
    track(wolf);
    assertThat(wolf.distanceTo(24, 0, 3)).isLessThan(0.1);
  }

  @Test
  void aLinkKeepsItsKindWhenANewGaitTakesAnotherMesh() {
    NavMeshBaker large =
        NavMeshBaker.of(0.4, 1.8)
            .withOneWayLink("drop", new Vector3d(17.5, 3, 9), new Vector3d(16, 0, 9));
    NavMesh withJump =
        large
            .withLink("jump", new Vector3d(19.4, 0, 8), new Vector3d(22.6, 0, 8))
            .bake(Levels.house());
    NavMesh without = NavMeshBaker.of(0.5, 1.8).bake(Levels.house());
    movement = Movement.of(Ground.of(mesh), Ground.of(withJump), Ground.of(without));
    Walker wolf = add(WOLF.withAnimatedLinks(), 16, 0, 8).moveTo(24, 0, 3);
    runToLink(wolf);

    assertThat(wolf.setGait(Gait.of(0.4, 2).withAnimatedLinks()).link()).isEqualTo("jump");

    // With no such link it lands at once, since the game would never learn to finish it.
    wolf.setGait(Gait.of(0.5, 2).withAnimatedLinks());
    track(wolf);
    assertThat(wolf.distanceTo(24, 0, 3)).isLessThan(0.1);
  }

  @Test
  void nobodyGivesWayToOneWhoHasGoneRoundTheCorner() {
    Levels yard = new Levels(new Matrix4d()).box(10, -1, 8, 18, 0, 22);
    yard.box(14, 0, 8, 14.5, 3, 19).box(14, 0, 20.3, 14.5, 3, 22);
    NavMesh floor = NavMeshBaker.of(0.3, 1.8).bake(yard.build());
    dt = 1 / 60.0;
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      movement = Movement.of(Ground.of(floor));
      for (int i = 0; i < 5; i++) {
        add(Gait.of(0.3, 4.5), 12 + 1.6 * random.nextDouble(), 0, 13 + 4 * random.nextDouble())
            .moveTo(16, 0, 9.7);
      }
      run(4);
      for (int i = 0; i < 5; i++) {
        assertThat(movement.walkerAt(i).position(new Vector3d()).x)
            .as("seed %d", seed)
            .isGreaterThan(14.5);
      }
    }
  }

  @Test
  void onlyANearMissAmongAvoidedNamesGetsAWarning() {
    assertThat(Logs.during(() -> add(WOLF.avoiding("mud", "jump", "ladder"), 2, 0, 2))).isEmpty();
    assertThat(Logs.during(() -> add(WOLF.avoiding("mudd", "Jump"), 2, 0, 4)))
        .contains("Did you mean \"mud\"?", "Did you mean \"jump\"?");
  }

  @Test
  void anOrderInMidJumpTakesEffectOnLanding() {
    Walker wolf = add(WOLF, 16, 0, 8).moveTo(24, 0, 3);
    runToLink(wolf);
    run(0.5);
    assertThat(track(wolf.moveTo(14, 0, 5))).anyMatch(at -> at.x > 22.4);
    assertThat(wolf.distanceTo(14, 0, 5)).isLessThan(0.1);
  }

  @Test
  void aPackJumpsBothWaysAndAllArrive() {
    for (int i = 0; i < 6; i++) {
      add(WOLF, 15, 0, 3 + i).moveTo(24, 0, 1 + i);
      add(WOLF, 23, 0, 1 + i).moveTo(14, 0, 3 + i);
    }
    run(30);
    for (int i = 0; i < 6; i++) {
      assertThat(movement.walkerAt(2 * i).distanceTo(24, 0, 1 + i)).isLessThan(0.3);
      assertThat(movement.walkerAt(2 * i + 1).distanceTo(14, 0, 3 + i)).isLessThan(0.3);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 30, 144})
  void itLandsBesideOneWhoStandsAtTheEndOfALink(int ticksPerSecond) {
    dt = 1.0 / ticksPerSecond;
    Walker sentry = add(WOLF, 22.5, 0, 8);
    Walker wolf = add(WOLF, 18, 0, 8).moveTo(24, 0, 3);
    runToLink(wolf);
    while (!wolf.link().isEmpty()) {
      Snapshot.checkStep(movement, () -> movement.update(dt));
    }
    assertThat(wolf.distanceTo(sentry.position(new Vector3d()))).isBetween(0.55, 1.0);
    track(wolf);
    assertThat(wolf.distanceTo(24, 0, 3)).isLessThan(0.1);
  }

  @Test
  void aSaveInMidJumpLoads() {
    Walker wolf = add(WOLF, 16, 0, 8).moveTo(24, 0, 3);
    runToLink(wolf);
    run(0.5);
    byte[] save = SaveGame.of("house").save(movement);
    List<Vector3d> straight = track(wolf);
    movement = Movement.of(Ground.of(NavMesh.fromBytes(HOUSE)));
    Walker again = movement.add(1, WOLF);
    SaveGame.of("house").load(movement, save);
    assertThat(again.link()).isEqualTo("jump");
    assertThat(track(again)).isEqualTo(straight);
  }

  @Test
  void aSaveOfAnotherMeshIsRefusedAndNothingChanges() {
    NavMesh bare = NavMeshBaker.of(0.3, 1.8).bake(Levels.house());
    add(WOLF, 16, 0, 8);
    SaveGame saves = SaveGame.of("house");
    for (Ground other : List.of(Ground.of(bare), Ground.open(GroundPlane.XZ))) {
      Movement elsewhere = Movement.of(other);
      Walker stays = elsewhere.add(1, WOLF).setPosition(2, 0, 2);
      assertThatThrownBy(() -> saves.load(elsewhere, saves.save(movement)))
          .isInstanceOf(SaveException.class)
          .hasMessageContaining("another level");
      assertThat(stays.distanceTo(2, 0, 2)).isLessThan(0.1);
      assertThatThrownBy(() -> saves.load(movement, saves.save(elsewhere)))
          .hasMessageContaining("another level");
    }
    byte[] zone = saves.save(Zone.of(Levels.house(), mesh));
    saves.load(Zone.of(Levels.house(), NavMesh.fromBytes(HOUSE)), zone);
    assertThatThrownBy(() -> saves.load(Zone.of(Levels.house(), bare), zone))
        .hasMessageContaining("another level");
  }

  @Test
  void itKeepsOffTheAreasAndLinksThatItAvoids() {
    Walker cat = add(WOLF.avoiding("mud", "jump"), 2, 0, 5).moveTo(8, 0, 5);
    assertThat(track(cat)).noneMatch(at -> at.x > 4 && at.x < 6 && at.z > 3 && at.z < 7);
    assertThat(cat.status()).isEqualTo(Status.ARRIVED);
    assertThat(track(cat.moveTo(24, 0, 3))).allMatch(at -> at.x < 20);
    assertThat(cat.status()).isEqualTo(Status.UNREACHABLE);
  }

  @Test
  void itTakesNoShortCutThroughMud() {
    mesh.setCost("mud", 20);
    Walker wolf = add(WOLF, 2, 0, 5).moveTo(8, 0, 5);
    assertThat(track(wolf)).noneMatch(at -> at.x > 4 && at.x < 6 && at.z > 3 && at.z < 7);
    assertThat(wolf.status()).isEqualTo(Status.ARRIVED);
  }

  @Test
  void aGaitTooWideOrTallIsRefused() {
    assertThatThrownBy(() -> add(Gait.of(0.4, 2), 2, 0, 2)).hasMessageContaining("radius is 0.4");
    assertThatThrownBy(() -> add(WOLF.withHeight(2), 2, 0, 2)).hasMessageContaining("height is 2");
    assertThat(movement.walkerCount()).isZero();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void eachSizeUsesItsTightestMeshAndAllAvoidEachOther(boolean smallFirst) {
    Ground small = Ground.of(mesh);
    Ground large = Ground.of(NavMeshBaker.of(0.8, 2.5).bake(Levels.house()));
    movement = smallFirst ? Movement.of(small, large) : Movement.of(large, small);
    Walker wolf = add(WOLF, 2, 0, 5).moveTo(8, 0, 5);
    Walker ogre = add(Gait.of(0.8, 2), 8, 0, 5).moveTo(2, 0, 5);
    for (int tick = 0; tick < 150; tick++) {
      movement.update(dt);
      assertThat(wolf.distanceTo(ogre.position(new Vector3d()))).isGreaterThan(1.05);
    }
    wolf.moveTo(14, 0, 5);
    ogre.moveTo(14, 0, 7);
    run(10);
    assertThat(wolf.status()).isEqualTo(Status.ARRIVED);
    assertThat(ogre.status()).isEqualTo(Status.UNREACHABLE);
  }

  @Test
  void aPlayerWiderThanTheMeshChangesSizeAndIsRolledBackAndLoaded() {
    Walker hero = movement.addPlayer(1, 0.5).setBody(2, 0, 2, 0, 0, 0);
    Snapshot standing = Snapshot.of(movement);
    hero.setGait(Gait.of(0.9, 1));
    byte[] save = SaveGame.of("house").save(movement);

    standing.restore();
    assertThat(hero.gait().radius()).isEqualTo(0.5);
    SaveGame.of("house").load(movement, save);
    assertThat(hero.gait().radius()).isEqualTo(0.9);
  }

  @ParameterizedTest
  @ValueSource(ints = {30, 31})
  void oneThatChangesMeshesAtRestReplaysWithTheSameBits(int ticksBefore) {
    NavMesh wide = NavMeshBaker.of(0.5, 1.8).bake(Levels.house());
    movement = Movement.of(Ground.of(mesh), Ground.of(wide));
    Walker wolf = add(WOLF, 14, 0, 5);
    run(ticksBefore * dt);
    wolf.setGait(Gait.of(0.5, 2));
    movement.update(dt);

    Snapshot before = Snapshot.of(movement);
    movement.update(dt);
    Snapshot after = Snapshot.of(movement);
    before.restore();
    movement.update(dt);

    assertThat(after.firstDifference()).isEmpty();
  }

  @Property(tries = 200, seed = "1")
  void aLoneWalkEndsAsThePathToItsGoalDoes(@ForAll int seed) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    dt = 1.0 / new int[] {5, 10, 30, 144}[random.nextInt(4)];
    mesh.setShut("north door", random.nextBoolean());
    movement = Movement.of(Ground.of(mesh));
    Gait gait = Gait.of(random.nextBoolean() ? 0.1 : 0.3, 1 + random.nextInt(9));
    Walker walker = movement.add(1, gait).setPosition(anywhere(random));
    Vector3d goal = anywhere(random);
    Route route = Route.create();
    Route.Status found = movement.ground().find(walker.position(new Vector3d()), goal, route);
    track(walker.moveTo(goal));
    assertThat(walker.status())
        .isEqualTo(found == Route.Status.COMPLETE ? Status.ARRIVED : Status.UNREACHABLE);
    Vector3d end = route.waypoint(route.waypointCount() - 1, new Vector3d());
    assertThat(walker.distanceTo(goal)).isLessThan(end.distance(goal) + 0.3);
  }

  @Test
  void aCrowdReplaysOnThreadsWithTheSameBitsAndAllocatesNothing() {
    Random random = new Random(1);
    for (int id = 1; id <= 270; id++) {
      movement.add(id, Gait.of(0.15, 3)).setPosition(anywhere(random)).moveTo(anywhere(random));
    }
    Snapshot start = Snapshot.of(movement);
    run(2);
    Snapshot serial = Snapshot.of(movement);
    Runnable replay =
        () -> {
          start.restore();
          run(2);
        };
    assertThat(Allocations.steadyBytes(1, replay)).isZero();
    movement.setExecutor(ForkJoinPool.commonPool(), 3);
    replay.run();
    assertThat(serial.firstDifference()).isEmpty();
  }

  private static Vector3d anywhere(Random random) {
    return new Vector3d(random.nextDouble(25), random.nextDouble(3.5), random.nextDouble(10));
  }
}
