package prowl.movement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import prowl.collision.GridWorld;
import prowl.movement.Walker.Status;
import prowl.navigation.Ground;
import prowl.navigation.Route;

/** The rules of walking that only a grid has. */
class GridWalkingTest {
  private Movement movement;

  private Walker add(GridWorld grid, Gait gait, double x, double y) {
    movement = Movement.of(Ground.of(grid));
    return movement.add(1, gait).setPosition(x, y, 0);
  }

  /** Returns where it is after each tick, until it has stopped moving. */
  private List<Vector3d> track(Walker walker, int ticksPerSecond) {
    List<Vector3d> track = new ArrayList<>();
    while (walker.status() == Status.MOVING && track.size() < 120 * ticksPerSecond) {
      movement.update(1.0 / ticksPerSecond);
      track.add(walker.position(new Vector3d()));
    }
    return track;
  }

  @ParameterizedTest
  @CsvSource({"0.9,2,ARRIVED", "1,2,ARRIVED", "0.5,1,ARRIVED", "0.51,1,UNREACHABLE"})
  void itPassesEveryGateThatItFits(double radius, int gate, Status expected) {
    GridWorld grid = GridWorld.create(15, 12);
    for (int row = 0; row < 12; row++) {
      grid.setWall(7, row, row < 5 || row >= 5 + gate);
    }
    for (int ticksPerSecond : new int[] {5, 10, 30, 144}) {
      for (double speed : new double[] {1, 5, 12}) {
        Walker walker = add(grid, Gait.of(radius, speed), 2, 1.3).moveTo(11, 1.7, 0);
        int ticks = track(walker, ticksPerSecond).size();
        assertThat(walker.status()).as("%s at %d", speed, ticksPerSecond).isEqualTo(expected);
        assertThat(ticks).isLessThan((int) ((16 / speed + 1.5) * ticksPerSecond));
      }
    }
  }

  @Property(tries = 300, seed = "1")
  void aLoneWalkEndsAsThePathToItsGoalDoes(@ForAll int seed) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    double radius = new double[] {0.2, 0.45, 0.5, 0.9}[random.nextInt(4)];
    GridWorld grid = GridWorld.create(24, 24);
    for (int i = 0; i < (radius > 0.5 ? 30 : 170); i++) {
      grid.setWall(random.nextInt(24), random.nextInt(24), true);
    }
    Gait gait = Gait.of(radius, 1 + random.nextInt(12));
    Walker walker = add(grid, gait, random.nextDouble(24), random.nextDouble(24));
    Vector3d goal = new Vector3d(random.nextDouble(24), random.nextDouble(24), 0);
    Ground ground = Ground.of(grid).withRadius(radius);
    Route.Status found = ground.find(walker.position(new Vector3d()), goal, Route.create());
    track(walker.moveTo(goal), new int[] {5, 10, 30, 144}[random.nextInt(4)]);
    assertThat(walker.status())
        .isEqualTo(found == Route.Status.COMPLETE ? Status.ARRIVED : Status.UNREACHABLE);
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 60})
  void fourWayMovesGoFromCellToCell(int ticksPerSecond) {
    GridWorld grid = GridWorld.of("..#..", "..#..", ".....");
    Walker knight = add(grid, Gait.of(0.5, 2).withFourWayMoves(), 0.5, 0.5).moveTo(4.7, 0.6, 0);
    List<Vector3d> cells = new ArrayList<>(List.of(knight.position(new Vector3d())));
    for (int tick = 0; tick < 6 * ticksPerSecond; tick++) {
      movement.update(1.0 / ticksPerSecond);
      Vector3d velocity = knight.velocity(new Vector3d());
      assertThat(Math.min(Math.abs(velocity.x), Math.abs(velocity.y))).isLessThan(1e-6);
      Vector3d next = knight.nextPoint(new Vector3d());
      double step = next.distance(cells.get(cells.size() - 1));
      if (step > 1e-6) {
        assertThat(step).isEqualTo(1);
        cells.add(next);
      }
    }
    assertThat(cells).hasSize(9).contains(new Vector3d(2.5, 2.5, 0));
    assertThat(knight.status()).isEqualTo(Status.ARRIVED);
    assertThat(knight.distanceTo(4.5, 0.5, 0)).isLessThan(1e-6);
  }

  @Test
  void aWalkOfManyWaypointsStillStopsAtTheDistanceAskedFor() {
    Gait gait = Gait.of(0.4, 5).withFourWayMoves();
    Walker knight = add(GridWorld.create(150, 100), gait, 0.5, 0.5).moveTo(149.5, 99.5, 0, 80);
    for (int tick = 0; tick < 400; tick++) {
      movement.update(0.1);
    }
    Vector3d at = knight.position(new Vector3d());
    assertThat(knight.status()).isEqualTo(Status.ARRIVED);
    assertThat(149.5 - at.x + 99.5 - at.y).isBetween(78.0, 80.001);
  }

  @Test
  void aFourWayWalkerThatGetsANewGoalInMidStepStaysOnTheLines() {
    GridWorld grid = GridWorld.of(".....", ".#.#.", ".....", ".#.#.", ".....");
    Walker knight = add(grid, Gait.of(0.3, 2).withFourWayMoves(), 0.5, 0.5);
    Random random = new Random(1);
    for (int tick = 0; tick < 2000; tick++) {
      if (tick % 17 == 0) {
        knight.moveTo(2 * random.nextInt(3) + 0.5, random.nextInt(5) + 0.5, 0);
      }
      movement.update(1 / 30.0);
      Vector3d at = knight.position(new Vector3d());
      assertThat(Math.min(Math.abs(at.x % 1 - 0.5), Math.abs(at.y % 1 - 0.5))).isLessThan(1e-6);
      assertThat(knight.status()).isIn(Status.MOVING, Status.ARRIVED);
    }
  }

  @Test
  void fourWayWalkersQueueAndTakeTurnsAtACrossing() {
    Scene scene = new Scene(GridWorld.create(21, 21), 1 / 30.0, 1);
    Gait gait = Gait.of(0.45, 2).withFourWayMoves();
    for (int i = 0; i < 4; i++) {
      scene.add(gait, 0, 0, 15.5 + i, 10.5).setPosition(2.5 + i, 10.5, 0);
      scene.add(gait, 0, 0, 10.5, 15.5 + i).setPosition(10.5, 2.5 + i, 0);
    }
    assertThat(scene.run(20).arrived).isEqualTo(8);
    assertThat(scene.worstOverlap).isLessThan(0.05);
  }

  @Test
  void waterStopsAWolfAndNotABat() {
    long water = 2;
    GridWorld grid = GridWorld.of("...#...", "...#...");
    grid.setLayers(3, 0, water);
    grid.setLayers(3, 1, water);
    Walker wolf = add(grid, Town.WOLF, 0.5, 0.5).moveTo(6.5, 0.5, 0);
    Walker bat = movement.add(2, Town.WOLF.withMask(~water)).setPosition(0.5, 1.5, 0);
    bat.moveTo(6.5, 1.5, 0);
    Town.run(movement, 5);
    assertThat(wolf.status()).isEqualTo(Status.UNREACHABLE);
    assertThat(bat.status()).isEqualTo(Status.ARRIVED);

    wolf.setGait(bat.gait());
    Town.run(movement, 3);
    assertThat(wolf.status()).isEqualTo(Status.ARRIVED);
  }

  @ParameterizedTest
  @CsvSource({"5, 2", "30, 2", "144, 2", "30, 6"})
  void itTakesNoShortCutThroughMud(int ticksPerSecond, double speed) {
    GridWorld grid = GridWorld.create(20, 12);
    for (int cell = 0; cell < 6 * 8; cell++) {
      grid.setCost(7 + cell % 6, cell / 6, 20);
    }
    Walker wolf = add(grid, Gait.of(0.3, speed), 2.5, 2.5).moveTo(17.5, 2.5, 0);
    assertThat(track(wolf, ticksPerSecond))
        .noneMatch(at -> at.x > 7.2 && at.x < 12.8 && at.y < 7.8);
    assertThat(wolf.status()).isEqualTo(Status.ARRIVED);
  }
}
