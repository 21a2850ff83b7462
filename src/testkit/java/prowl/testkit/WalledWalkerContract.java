package prowl.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import prowl.movement.Gait;
import prowl.movement.Walker;
import prowl.movement.Walker.Status;
import prowl.navigation.Route;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;

/** The rules of walking on every ground that has walls and doors. */
public abstract class WalledWalkerContract extends WalkerContract {
  private static final String[] TWO_ROOMS = {
    "......#......",
    "......#......",
    "......#......",
    "......D......",
    "......#......",
    "......#......",
    "......#......"
  };

  private static final String[] TWO_WAYS = {
    "......#......",
    "......D......",
    "......#......",
    "......#......",
    "......#......",
    ".............",
    "......#......"
  };

  @ParameterizedTest
  @CsvSource({"5,2", "5,40", "10,7", "60,2", "60,500", "144,0.9"})
  void itWindsThroughAMazeAtAnySpeedAndTickRate(int ticksPerSecond, double speed) {
    Yard yard = yard(0, ".#...#...", ".#.#.#.#.", ".#.#.#.#.", "...#...#.");
    yard.dt = 1.0 / ticksPerSecond;
    Walker wolf = yard.add(Gait.of(0.3, speed), 0.5, 0.5).moveTo(yard.point(8.5, 3.5));
    yard.run(23 / speed + 3 + 10 * yard.dt);
    assertThat(wolf.status()).isEqualTo(Status.ARRIVED);
    assertThat(yard.distance(wolf, 8.5, 3.5)).isLessThan(0.01);
  }

  @Test
  void withNoWayItGetsAsNearAsItCanNamesTheDoorAndGoesOnWhenThatOpens() {
    Yard yard = yard(0, TWO_ROOMS);
    yard.setDoorsShut(true);
    Walker wolf = yard.add(WOLF, 1, 1);
    List<String> reasons = reasons(yard, wolf);
    Runnable order = () -> wolf.moveTo(yard.point(11, 5.5));
    yard.run(5, order);
    assertThat(wolf.status()).isEqualTo(Status.UNREACHABLE);
    assertThat(yard.distance(wolf, 5.6, 5.5)).isLessThan(0.3);
    assertThat(reasons.get(reasons.size() - 1)).matches("no path: (cell \\(6, 3\\)|door)");
    assertStill(yard, order);
    yard.setDoorsShut(false);
    yard.run(yard.dt);
    assertThat(wolf.status()).isEqualTo(Status.MOVING);
    yard.run(5);
    assertThat(wolf.status()).isEqualTo(Status.ARRIVED);
  }

  @ParameterizedTest
  @ValueSource(doubles = {3.5, 4.5, 5.5})
  void aGoalInsideAShutDoorNamesIt(double x) {
    Yard yard = yard(0, "...###...", "...DDD...", "...###...");
    yard.setDoorsShut(true);
    Walker wolf = yard.add(WOLF, 1, 1).moveTo(yard.point(x, 1.5));
    List<String> reasons = reasons(yard, wolf);
    yard.run(3);
    assertThat(wolf.status()).isEqualTo(Status.UNREACHABLE);
    assertThat(reasons.get(reasons.size() - 1)).matches("no path: (cell \\([34], 1\\)|door)");
  }

  @Test
  void aGoalThatHugsAWallIsReachedAndOneInsideAWallIsNot() {
    Yard yard = yard(0, "......", "......", "...###", "...###", "...###");
    Walker wolf = yard.add(WOLF, 1, 1).moveTo(yard.point(4, 1.95));
    yard.run(3);
    assertThat(wolf.status()).isEqualTo(Status.ARRIVED);
    wolf.moveTo(yard.point(4.5, 3));
    yard.run(3);
    assertThat(wolf.status()).isEqualTo(Status.UNREACHABLE);
  }

  @Test
  void beingWithinADistanceThroughAWallIsNotArriving() {
    Yard yard = yard(0, TWO_WAYS);
    Walker wolf = yard.add(WOLF, 5.5, 3.5).moveTo(yard.point(7.5, 3.5), 2.5);
    yard.run(4);
    assertThat(wolf.status()).isEqualTo(Status.ARRIVED);
    assertThat(yard.at(wolf).x).isGreaterThan(6);
  }

  @Test
  void itFindsAnotherWayWhenADoorShutsOrItIsMovedOffItsRoute() {
    Yard yard = yard(0, TWO_WAYS);
    Walker wolf = yard.add(WOLF, 1, 1.5).moveTo(yard.point(12, 1.5));
    yard.run(1);
    yard.setDoorsShut(true);
    yard.run(4.5);
    assertThat(yard.at(wolf).x).isGreaterThan(7);
    wolf.setPosition(yard.point(5.5, 3.5));
    yard.run(0.5);
    wolf.push(-4, 0, -14);
    yard.run(9);
    assertThat(wolf.status()).isEqualTo(Status.ARRIVED);
  }

  @ParameterizedTest
  @CsvSource({"6.3,5.7", "6.7,7.3"})
  void oneThatADoorShutsOnComesOutByTheNearestSide(double from, double to) {
    Yard yard = yard(0, TWO_ROOMS);
    Walker wolf = yard.add(WOLF, from, 3.5);
    yard.setDoorsShut(true);
    yard.run(1);
    assertThat(yard.distance(wolf, to, 3.5)).isLessThan(0.25);
  }

  @Test
  void goingInADirectionSlidesAlongWallsAndIsBlockedInACorner() {
    Yard yard = yard(0, "......", "......", "......");
    Walker hero = yard.add(WOLF, 1, 1).go(1, 0, 1);
    List<String> reasons = reasons(yard, hero);
    yard.run(7.5);
    assertThat(yard.distance(hero, 5.7, 2.7)).isLessThan(0.3);
    assertThat(hero.status()).isEqualTo(Status.BLOCKED);
    assertThat(reasons).endsWith("wall");
    assertStill(yard, () -> {});
    hero.go(-1, 0, 0);
    yard.run(1);
    assertThat(hero.status()).isEqualTo(Status.MOVING);
  }

  @Test
  void aPatrolSkipsAWaypointBehindAShutDoor() {
    Yard yard = yard(0, TWO_ROOMS);
    yard.setDoorsShut(true);
    Route beat = Route.create().add(yard.point(1, 1)).add(yard.point(11, 1)).add(yard.point(1, 5));
    Walker guard = yard.add(WOLF, 1, 3).patrol(beat, 0);
    yard.run(10, () -> assertThat(yard.at(guard).x).isLessThan(1.5));
    assertThat(guard.status()).isIn(Status.MOVING, Status.ARRIVED);
    yard.setDoorsShut(false);
    double[] farthest = {0};
    yard.run(12, () -> farthest[0] = Math.max(farthest[0], yard.at(guard).x));
    assertThat(farthest[0]).isGreaterThan(10.9);
  }

  @Test
  void itFleesByTheDoorAndNotIntoTheCornerAndIsStillWhenCornered() {
    Yard yard = yard(0, TWO_ROOMS);
    Walker deer = yard.add(WOLF, 4.5, 1.5).fleeFrom(yard.point(2.5, 2), 8);
    yard.run(7);
    assertThat(deer.status()).isEqualTo(Status.ARRIVED);
    assertThat(yard.at(deer).x).isGreaterThan(9);
    List<String> reasons = reasons(yard, deer);
    Runnable order = () -> deer.fleeFrom(yard.point(7.5, 3.5), 20);
    yard.run(6, order);
    assertThat(deer.status()).isEqualTo(Status.UNREACHABLE);
    assertThat(reasons).endsWith("cornered");
    assertStill(yard, order);
  }

  @ParameterizedTest
  @CsvSource({"10,false", "60,false", "144,false", "10,true", "60,true", "144,true"})
  void twoThatReachADoorTogetherBothGetThrough(int ticksPerSecond, boolean opposite) {
    Yard yard = yard(0, TWO_ROOMS);
    yard.dt = 1.0 / ticksPerSecond;
    Walker one =
        yard.add(WOLF, 3.5, opposite ? 3.5 : 2.5).moveTo(yard.point(11, opposite ? 3.5 : 2.5));
    Walker other =
        opposite
            ? yard.add(WOLF, 9.5, 3.5).moveTo(yard.point(2, 3.5))
            : yard.add(WOLF, 3.5, 4.5).moveTo(yard.point(11, 4.5));
    yard.run(12, () -> assertThat(yard.closest()).isGreaterThan(0.5));
    assertThat(List.of(one.status(), other.status())).containsOnly(Status.ARRIVED);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void inANarrowPassageTheyAreBlockedUnlessTheySqueeze(boolean squeezing) {
    Yard yard = yard(0, "....................");
    Gait gait = squeezing ? WOLF.withSqueezing() : WOLF;
    Walker one = yard.add(gait, 2, 0.5).moveTo(yard.point(18, 0.5));
    Walker other = yard.add(gait, 18, 0.5).moveTo(yard.point(2, 0.5));
    List<String> reasons = reasons(yard, one);
    yard.run(12);
    assertThat(List.of(one.status(), other.status()))
        .containsOnly(squeezing ? Status.ARRIVED : Status.BLOCKED);
    assertStill(yard, () -> {});
    if (!squeezing) {
      assertThat(reasons).endsWith("in the way #" + other.id());
      yard.movement.remove(other.id());
      yard.run(0.5);
      assertThat(one.status()).isEqualTo(Status.MOVING);
    }
  }

  @Test
  void aLateRouteSendsNobodyBack() {
    Yard yard =
        yard(
            0,
            "....................",
            "..................#.",
            "..................#.",
            "..................#.");
    Walker wolf = yard.add(WOLF, 1, 2).moveTo(yard.point(17, 2));
    yard.run(0.5);
    yard.movement.setSearchBudget(1);
    wolf.moveTo(yard.point(19.5, 3.5));
    yard.run(7, () -> assertThat(wolf.velocity(new Vector3d()).x).isGreaterThan(0));
    yard.run(5);
    assertThat(wolf.status()).isEqualTo(Status.ARRIVED);
  }

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("walker.seeds", 25));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void onRandomMapsEveryoneArrivesOrSaysWhyNotAndEveryMomentCanBeReplayed(long seed) {
    Random random = new Random(seed);
    String[] rows = randomRows(random);
    Yard yard = populate(yard(0, rows), seed);
    int ticks = (int) (6 / yard.dt);
    int saveAt = random.nextInt(ticks);
    play(yard, seed, 0, saveAt);
    Snapshot snapshot = Snapshot.of(yard);
    byte[] save = SaveGame.of("yard").save(yard);
    play(yard, seed, saveAt, ticks);
    Snapshot straight = Snapshot.of(yard);

    snapshot.restore();
    play(yard, seed, saveAt, ticks);
    assertThat(straight.firstDifference()).isEmpty();
    Yard fresh = populate(yard(0, rows), seed);
    SaveGame.of("yard").load(fresh, save);
    play(fresh, seed, saveAt, ticks);
    assertThat(Snapshot.of(fresh).hash()).isEqualTo(straight.hash());

    List<Vector3d> goals = new ArrayList<>();
    for (int i = 0; i < yard.movement.walkerCount(); i++) {
      goals.add(yard.point(random.nextInt(16) + 0.5, random.nextInt(12) + 0.5));
      yard.ground.withRadius(0.3).nearest(goals.get(i).x, 0, goals.get(i).z, goals.get(i));
      yard.movement.walkerAt(i).setGait(WOLF.withSqueezing()).moveTo(goals.get(i));
    }
    yard.movement.setSearchBudget(5000);
    yard.run(45);
    for (int i = 0; i < goals.size(); i++) {
      Walker walker = yard.movement.walkerAt(i);
      Vector3d at = walker.position(new Vector3d());
      Vector3d goal = goals.get(i);
      boolean connected =
          yard.ground.withRadius(0.3).connects(at.x, at.y, at.z, goal.x, goal.y, goal.z);
      assertThat(walker.status())
          .as("walker %d at %s for %s", walker.id(), at, goal)
          .isEqualTo(connected ? Status.ARRIVED : Status.UNREACHABLE);
      assertThat(connected ? at.distance(goal) : 0).isLessThan(1.5);
    }
  }

  private static String[] randomRows(Random random) {
    String[] rows = new String[12];
    for (int row = 0; row < rows.length; row++) {
      StringBuilder text = new StringBuilder();
      for (int column = 0; column < 16; column++) {
        int draw = random.nextInt(100);
        text.append(draw < 20 ? '#' : draw < 25 ? 'D' : '.');
      }
      rows[row] = text.toString();
    }
    rows[0] = "D" + rows[0].substring(1);
    return rows;
  }

  private static Yard populate(Yard yard, long seed) {
    Random random = new Random(seed + 1);
    yard.dt = 1.0 / new int[] {5, 10, 30, 60}[random.nextInt(4)];
    yard.movement.setSearchBudget(random.nextBoolean() ? 8 : 5000);
    for (int i = 0; i < 8; i++) {
      yard.add(WOLF, 16 * random.nextDouble(), 12 * random.nextDouble());
    }
    return yard;
  }

  /** Gives orders, pushes, and moves doors, each as a function of the tick alone. */
  private static void play(Yard yard, long seed, int from, int to) {
    for (int tick = from; tick < to; tick++) {
      Random random = new Random((seed * 7919 + tick) * 0x9E3779B97F4A7C15L);
      Walker walker = yard.movement.walkerAt(random.nextInt(yard.movement.walkerCount()));
      Vector3d point = yard.point(16 * random.nextDouble(), 12 * random.nextDouble());
      switch (random.nextInt((int) (2 / yard.dt) + 2)) {
        case 0 -> walker.moveTo(point, random.nextInt(2));
        case 1 -> walker.fleeFrom(point, 9);
        case 2 -> walker.wander(4).setPace(0.5);
        case 3 -> walker.patrol(Route.create().add(point).add(yard.point(8, 6)), 0.2);
        case 4 -> walker.push(random.nextDouble(-30, 30), 0, random.nextDouble(-30, 30));
        case 5 -> walker.setPosition(point);
        case 6 -> walker.go(random.nextDouble(-1, 1), 0, 1).face(point);
        case 7 -> walker.setGait(Gait.of(0.2, 1 + random.nextInt(9)));
        case 8 -> yard.setDoorsShut(random.nextBoolean());
        case 9 -> walker.stop();
        case 10 -> {
          for (int i = 0; i < yard.movement.walkerCount(); i++) {
            yard.movement.walkerAt(i).moveTo(point);
          }
        }
        default -> {}
      }
      yard.run(yard.dt);
    }
  }
}
