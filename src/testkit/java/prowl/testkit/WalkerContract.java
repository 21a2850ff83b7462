package prowl.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prowl.movement.Gait;
import prowl.movement.Walker;
import prowl.movement.Walker.Status;
import prowl.navigation.Route;
import prowl.trace.TraceKind;
import prowl.trace.Tracer;

/** The rules of walking that hold on every ground. {@link WalledWalkerContract} adds the rest. */
public abstract class WalkerContract {
  protected static final Gait WOLF = Gait.of(0.3, 2);

  /** Returns a level for bodies of radius 0.3, with its corner this far along both axes. */
  protected abstract Yard yard(double origin, String... rows);

  private Yard field(double origin) {
    String[] rows = new String[20];
    Arrays.fill(rows, ".".repeat(20));
    return yard(origin, rows);
  }

  /** Returns the reasons that a walker gives from now on, each with its door or its culprit. */
  protected static List<String> reasons(Yard yard, Walker walker) {
    List<String> reasons = new ArrayList<>();
    yard.movement.trace(
        Tracer.of(
            event -> {
              if (event.kind() == TraceKind.WALKED && event.agent() == walker.id()) {
                reasons.add(
                    event.text("reason")
                        + (event.has("by") ? " #" + event.id("by") : "")
                        + (event.has("door") ? ": " + event.text("door") : ""));
              }
            }));
    return reasons;
  }

  /** Fails if in the next second anybody moves by 0.05 or turns by 10°, to and fro included. */
  protected static void assertStill(Yard yard, Runnable beforeEachTick) {
    int count = yard.movement.walkerCount();
    double[] moved = new double[count];
    double[] turned = new double[count];
    for (int tick = 0; tick < 1 / yard.dt; tick++) {
      yard.run(yard.dt, beforeEachTick);
      for (int i = 0; i < count; i++) {
        Walker walker = yard.movement.walkerAt(i);
        moved[i] += walker.position(0, new Vector3d()).distance(walker.position(new Vector3d()));
        turned[i] += walker.facing(0, new Vector3d()).angle(walker.facing(new Vector3d()));
      }
    }
    assertThat(Arrays.stream(moved).max().orElseThrow()).as("moved").isLessThan(0.05);
    assertThat(Math.toDegrees(Arrays.stream(turned).max().orElseThrow()))
        .as("turned")
        .isLessThan(10);
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 10, 30, 60, 144})
  void itWalksToItsGoalInGoodTimeAndStandsStill(int ticksPerSecond) {
    Yard yard = field(0);
    yard.dt = 1.0 / ticksPerSecond;
    Walker wolf = yard.add(WOLF, 2, 2);
    assertThat(wolf.status()).isEqualTo(Status.IDLE);
    assertThat(wolf.moveTo(yard.point(8, 10)).status()).isEqualTo(Status.MOVING);
    yard.run(4.8);
    assertThat(wolf.status()).isEqualTo(Status.MOVING);
    assertThat(wolf.velocity(new Vector3d()).distance(1.2, 0, 1.6)).isLessThan(0.1);
    assertThat(wolf.facing(new Vector3d()).distance(0.6, 0, 0.8)).isLessThan(0.05);
    yard.run(0.6);
    assertThat(wolf.status()).isEqualTo(Status.ARRIVED);
    assertThat(yard.distance(wolf, 8, 10)).isLessThan(0.01);
    assertStill(yard, () -> {});
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 10, 30, 60})
  void itNeverOvershootsItsGoalAndTurnsBack(int ticksPerSecond) {
    for (int hundredths = 0; hundredths < 40; hundredths += 3) {
      Yard yard = field(0);
      yard.dt = 1.0 / ticksPerSecond;
      Walker wolf = yard.add(WOLF, 2, 2).moveTo(yard.point(3 + hundredths / 100.0, 2));
      yard.run(1.5);
      assertThat(wolf.status()).isEqualTo(Status.ARRIVED);
      assertThat(wolf.facing(new Vector3d()).x).isGreaterThan(0.99);
    }
  }

  @Test
  void itWorksFarFromTheOrigin() {
    Yard yard = field(300_000);
    Walker wolf = yard.add(Gait.of(0.3, 0.5), 2, 2).moveTo(yard.point(5, 6));
    yard.run(11);
    assertThat(wolf.status()).isEqualTo(Status.ARRIVED);
    assertThat(yard.distance(wolf, 5, 6)).isLessThan(0.01);
  }

  @Test
  void theSameOrderInEveryTickChangesNothing() {
    Yard yard = field(0);
    Walker once = yard.add(WOLF, 2, 2).moveTo(yard.point(9, 2), 2);
    Walker often = yard.add(WOLF, 2, 18);
    yard.run(4, () -> often.moveTo(yard.point(9, 18), 2));
    assertThat(often.moveTo(yard.point(9, 18), 2).status()).isEqualTo(Status.ARRIVED);
    assertThat(yard.at(often).x).isCloseTo(yard.at(once).x, within(1e-9)).isBetween(7.0, 7.1);
  }

  @Test
  void itCatchesUpWithAGoalThatMovesAndSetsOffAgainWhenThatLeaves() {
    Yard yard = field(0);
    Walker wolf = yard.add(WOLF, 2, 2);
    Vector3d prey = yard.point(5, 4);
    List<Status> seen = new ArrayList<>();
    yard.run(10, () -> seen.add(wolf.moveTo(prey.add(1.2 * yard.dt, 0, 0), 1).status()));
    assertThat(seen).contains(Status.ARRIVED).doesNotContain(Status.BLOCKED);
    assertThat(wolf.distanceTo(prey)).isLessThan(1.2);
  }

  @Test
  void itKeepsWithinItsAccelerationAndTurnRateAndNeverWalksBackwards() {
    Yard yard = field(0);
    Walker ox =
        yard.add(WOLF.withAcceleration(1).withTurnRate(45), 10, 10).moveTo(yard.point(3, 11));
    Vector3d last = new Vector3d();
    yard.run(
        12,
        () -> {
          Vector3d now = ox.velocity(new Vector3d());
          Vector3d facing = ox.facing(new Vector3d());
          if (ox.status() == Status.MOVING) {
            assertThat(now.distance(last)).isLessThan(1.01 * yard.dt);
          }
          assertThat(Math.toDegrees(ox.facing(0, new Vector3d()).angle(facing)))
              .isLessThan(45.1 * yard.dt);
          assertThat(now.dot(facing)).isGreaterThanOrEqualTo(-1e-9);
          assertThat(ox.status()).isNotEqualTo(Status.BLOCKED);
          last.set(now);
        });
    assertThat(ox.status()).isEqualTo(Status.ARRIVED);
  }

  @Test
  void speedAndGaitChangeInPlay() {
    Yard yard = field(0);
    Walker wolf = yard.add(WOLF, 1, 2).moveTo(yard.point(19, 2)).setPace(0.5).setSpeedFactor(0.5);
    yard.run(1);
    assertThat(wolf.velocity(new Vector3d()).x).isCloseTo(0.5, within(1e-6));
    wolf.setGait(WOLF.withSpeed(6)).go(1, 0, 0);
    yard.run(1);
    assertThat(wolf.velocity(new Vector3d()).x).isCloseTo(3, within(1e-6));
    wolf.setSpeedFactor(0);
    yard.run(5);
    assertThat(wolf.status()).isEqualTo(Status.MOVING);
    assertStill(yard, () -> {});
  }

  @Test
  void aPatrolVisitsItsWaypointsInTurnAndSkipsOneThatSomebodyStandsOn() {
    Yard yard = field(0);
    Route beat =
        Route.create()
            .add(yard.point(3, 3))
            .add(yard.point(7, 3))
            .add(yard.point(7, 7))
            .add(yard.point(3, 7));
    Walker guard = yard.add(WOLF, 2, 2);
    Walker idler = yard.add(WOLF, 7, 7);
    List<String> stops = new ArrayList<>();
    yard.run(
        14,
        () -> {
          Vector3d at = yard.at(guard.patrol(beat, 0.5));
          String stop = Math.round(at.x) + "," + Math.round(at.z);
          boolean standing =
              guard.status() == Status.ARRIVED && guard.velocity(new Vector3d()).length() == 0;
          if (standing && (stops.isEmpty() || !stops.get(stops.size() - 1).equals(stop))) {
            stops.add(stop);
          }
        });
    assertThat(stops).startsWith("3,3", "7,3", "3,7", "3,3");
    assertThat(yard.distance(idler, 7, 7)).isLessThan(0.05);
  }

  @Test
  void aWandererStrollsWithinItsRange() {
    Yard yard = field(0);
    Walker slime = yard.add(WOLF, 10, 10);
    double[] walked = {0};
    yard.run(
        60,
        () -> {
          walked[0] += slime.wander(3).velocity(new Vector3d()).length() * yard.dt;
          assertThat(yard.distance(slime, 10, 10)).isLessThan(3.1);
        });
    assertThat(walked[0]).isBetween(40.0, 110.0);
  }

  @Test
  void itFleesUntilItIsFarEnoughAndAgainWhenTheThreatFollows() {
    Yard yard = field(0);
    Walker deer = yard.add(WOLF, 6, 10).fleeFrom(yard.point(5, 10), 5);
    yard.run(4);
    assertThat(deer.status()).isEqualTo(Status.ARRIVED);
    assertThat(yard.distance(deer, 5, 10)).isBetween(5.0, 8.0);
    assertStill(yard, () -> deer.fleeFrom(yard.point(5, 10), 5));
    Vector3d threat = deer.position(new Vector3d()).add(-1, 0, 0);
    yard.run(4, () -> deer.fleeFrom(threat, 5));
    assertThat(deer.distanceTo(threat)).isGreaterThan(5);
  }

  @Test
  void itStrafesWhileItFacesAPointUntilItsNextOrder() {
    Yard yard = field(0);
    Walker archer = yard.add(WOLF, 5, 5).moveTo(yard.point(9, 5)).face(yard.point(9, 15));
    yard.run(3);
    assertThat(archer.status()).isEqualTo(Status.ARRIVED);
    assertThat(archer.facing(new Vector3d()).z).isCloseTo(1, within(1e-3));
    archer.moveTo(yard.point(2, 5));
    yard.run(1);
    assertThat(archer.facing(new Vector3d()).x).isCloseTo(-1, within(1e-2));
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 60, 144})
  void aKnockbackDiesAwayWithoutTurningIt(int ticksPerSecond) {
    Yard yard = field(0);
    yard.dt = 1.0 / ticksPerSecond;
    Walker idle = yard.add(WOLF, 5, 5).push(0, 0, 8);
    Walker posted = yard.add(WOLF, 15, 5).moveTo(yard.point(15, 5));
    yard.run(0.4);
    posted.push(0, 0, 8);
    yard.run(4);
    assertThat(yard.distance(idle, 5, 7)).isLessThan(0.02);
    assertThat(idle.facing(new Vector3d()).x).isEqualTo(1);
    assertThat(yard.distance(posted, 15, 5)).isLessThan(0.16);
    assertThat(posted.status()).isEqualTo(Status.ARRIVED);
  }

  @Test
  void itsPoseLiesBetweenTwoTicksAndPlacingDoesNotSmear() {
    Yard yard = field(0);
    Walker wolf = yard.add(WOLF, 2, 2).go(1, 0, 0);
    yard.run(1);
    double now = wolf.position(new Vector3d()).x;
    assertThat(wolf.position(0.25, new Vector3d()).x).isCloseTo(now - 1.5 * yard.dt, within(1e-9));
    wolf.setPosition(yard.point(15, 15));
    assertThat(wolf.position(0.25, new Vector3d()).x).isEqualTo(15);
    assertThat(wolf.velocity(new Vector3d()).length()).isZero();
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 10, 60, 144})
  void twoThatMeetExactlyHeadOnPassWithoutTouching(int ticksPerSecond) {
    Yard yard = field(0);
    yard.dt = 1.0 / ticksPerSecond;
    Walker one = yard.add(WOLF, 5, 10).moveTo(yard.point(15, 10));
    Walker other = yard.add(WOLF, 15, 10).moveTo(yard.point(5, 10));
    yard.run(6.5, () -> assertThat(yard.closest()).isGreaterThan(0.6));
    assertThat(List.of(one.status(), other.status())).containsOnly(Status.ARRIVED);
  }

  @Test
  void theLowerPriorityGivesWayMore() {
    Yard yard = field(0);
    Walker boss = yard.add(WOLF.withPriority(9), 5, 10).moveTo(yard.point(15, 10));
    Walker minion = yard.add(WOLF, 15, 10).moveTo(yard.point(5, 10));
    double[] swerve = new double[2];
    yard.run(
        6,
        () -> {
          swerve[0] = Math.max(swerve[0], Math.abs(yard.at(boss).z - 10));
          swerve[1] = Math.max(swerve[1], Math.abs(yard.at(minion).z - 10));
        });
    assertThat(swerve[1]).isGreaterThan(3 * swerve[0]).isGreaterThan(0.4);
  }

  @Test
  void aRowOfIdleWalkersLetsAnotherThroughAndReturnsUnturned() {
    Yard yard = field(0);
    List<Walker> row = new ArrayList<>();
    for (int i = 0; i < 29; i++) {
      row.add(yard.add(WOLF, 10, 1.32 + 0.62 * i).setFacing(0, 0, 1));
    }
    Walker wolf = yard.add(WOLF, 7, 10).moveTo(yard.point(13, 10));
    yard.run(12);
    assertThat(wolf.status()).isEqualTo(Status.ARRIVED);
    assertThat(yard.distance(wolf, 13, 10)).isLessThan(0.01);
    for (int i = 0; i < row.size(); i++) {
      assertThat(yard.distance(row.get(i), 10, 1.32 + 0.62 * i)).isLessThan(0.05);
      assertThat(row.get(i).facing(new Vector3d()).z).isEqualTo(1);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 1, 2})
  void thirtyChasersStandStillRoundTheirTarget(double within) {
    Yard yard = field(0);
    yard.dt = 1 / 30.0;
    List<Walker> pack = new ArrayList<>();
    for (int i = 0; i < 30; i++) {
      int rank = i / 6;
      pack.add(yard.add(WOLF, 1 + rank, 7.5 + i % 6));
    }
    Walker player = yard.movement.addPlayer(99, 0.3).setPosition(yard.point(12, 10));
    Runnable chase = () -> pack.forEach(wolf -> wolf.moveTo(yard.point(12, 10), within));
    yard.run(20, chase);
    assertThat(pack).extracting(Walker::status).containsOnly(Status.ARRIVED);
    assertThat(yard.closest()).isGreaterThan(0.55);
    assertThat(pack).allMatch(wolf -> yard.distance(wolf, 12, 10) < within + 3);
    assertThat(pack).filteredOn(wolf -> yard.at(wolf).x > 12).hasSizeGreaterThan(5);
    assertThat(yard.distance(player, 12, 10)).isZero();
    assertStill(yard, chase);
  }

  @Test
  void oneThatStoppedShortMovesUpWhenThereIsRoom() {
    Yard yard = field(0);
    Walker idler = yard.add(WOLF, 10, 10);
    Walker wolf = yard.add(WOLF, 5, 10).moveTo(yard.point(10, 10));
    List<String> reasons = reasons(yard, wolf);
    yard.run(4);
    assertThat(wolf.status()).isEqualTo(Status.ARRIVED);
    assertThat(yard.distance(wolf, 10, 10)).isBetween(0.59, 0.75);
    assertThat(reasons).endsWith("crowded #" + idler.id());
    idler.setSolid(false);
    yard.run(1);
    assertThat(yard.distance(wolf, 10, 10)).isLessThan(0.01);
  }

  @Test
  void aHeapOnOneSpotComesApartAndRests() {
    Yard yard = field(0);
    for (int i = 0; i < 40; i++) {
      yard.add(WOLF, 10, 10);
    }
    yard.run(8);
    assertThat(yard.closest()).isGreaterThan(0.55);
    assertStill(yard, () -> {});
  }

  @Test
  void aBodyThatTheGameOwnsIsSteeredAndNeverMoved() {
    Yard yard = field(0);
    Walker wolf = yard.add(WOLF, 3, 3).moveTo(yard.point(9, 3));
    Vector3d at = yard.point(3, 3);
    Vector3d velocity = new Vector3d(0, 0, 10);
    Vector3d force = new Vector3d();
    double farthest = 0;
    for (int tick = 0; tick < 360; tick++) {
      wolf.setBody(at.x, at.y, at.z, velocity.x, velocity.y, velocity.z);
      yard.run(yard.dt);
      assertThat(wolf.position(new Vector3d())).isEqualTo(at);
      at.fma(yard.dt, velocity.fma(yard.dt / 70, wolf.force(70, force)));
      farthest = Math.max(farthest, yard.at(wolf).z - 3);
    }
    assertThat(farthest).as("the knockback's slide").isBetween(2.5, 3.5);
    assertThat(wolf.status()).isEqualTo(Status.ARRIVED);
    assertThat(yard.distance(wolf, 9, 3)).isLessThan(0.1);
  }
}
