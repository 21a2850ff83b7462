package prowl.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static prowl.collision.SegmentQuery.ALL_LAYERS;
import static prowl.math.GroundPlane.XY;
import static prowl.math.GroundPlane.XZ;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import prowl.collision.GridWorld;
import prowl.math.RandomStream;
import prowl.snapshot.Snapshot;
import prowl.testkit.Allocations;

@SuppressWarnings("deprecation") // Crowd must go on working for the games that use it.
class SteeringTest {
  private static final double DT = 1.0 / 60;

  private final Steering steering = Steering.of(XY, 2, 180);
  private final Vector3f position = new Vector3f();
  private final Vector3f velocity = new Vector3f();

  private void run(double seconds, UnaryOperator<Steering> wishes) {
    for (long i = Math.round(seconds / DT); i > 0; i--) {
      wishes.apply(steering.from(position)).velocity(DT, velocity);
      position.fma((float) DT, velocity);
    }
  }

  @Property(seed = "3", tries = 50)
  void seekingReachesAnyPointWithinBothLimitsAndStops(@ForAll long seed) {
    RandomStream random = RandomStream.of(seed);
    Vector3f target = new Vector3f().set(random.nextDouble(-3, 3), random.nextDouble(-3, 3), 0);
    position.zero();
    for (int tick = 0; tick < 360; tick++) {
      Vector3f before = steering.facing(new Vector3f());
      run(DT, s -> s.seek(target));
      assertThat(velocity.length()).isLessThanOrEqualTo(2.0001f);
      assertThat(Math.toDegrees(before.angle(steering.facing(new Vector3f())))).isLessThan(3.01);
    }
    assertThat(position.distance(target)).isLessThan(1e-4f);
  }

  @Test
  void arrivingBrakesAndGetsThere() {
    run(1, s -> s.arrive(4, 0, 0, 2));
    assertThat(velocity.x).isEqualTo(2);
    run(1, s -> s.arrive(4, 0, 0, 2));
    assertThat(velocity.x).isCloseTo(1, within(0.05f));
    run(1.1, s -> s.arrive(4, 0, 0, 2));
    assertThat(position.x).isCloseTo(4, within(1e-4f));
  }

  @Test
  void fleeingWorksEvenFromTheVerySpot() {
    run(1, s -> s.flee(0, 0, 0));
    assertThat(position.x).isCloseTo(2, within(1e-3f));
  }

  @Test
  void pursuitLeadsTheTargetAndEvasionRunsFromTheLead() {
    Vector3f other = new Vector3f(4, 0, 0);
    Vector3f northwards = new Vector3f(0, 2, 0);
    steering.from(position).pursue(other, northwards).velocity(1, velocity);
    assertThat(velocity.y / velocity.x).isCloseTo(0.5f, within(1e-5f));
    steering.from(position).evade(other, northwards).velocity(1, velocity);
    assertThat(velocity.x).isNegative();
    assertThat(velocity.y / velocity.x).isCloseTo(0.5f, within(1e-5f));
  }

  @Test
  void wanderingDrawsAHeadingEverySoOftenAndRollsBack() {
    RandomStream random = RandomStream.of(1);
    Steering quick = Steering.of(XY, 3, 1e6);
    Snapshot start =
        Snapshot.of(
            archive -> {
              archive.sync("steering", quick);
              archive.sync("random", random);
            });
    List<Vector3f> velocities = new ArrayList<>();
    for (int tick = 0; tick < 20; tick++) {
      if (tick == 10) {
        start.restore();
      }
      quick.from(position).wander(random, 1, 1).limitSpeed(1);
      velocities.add(quick.velocity(0.5, new Vector3f()));
    }
    assertThat(velocities.stream().distinct()).hasSize(5);
    assertThat(velocities).allMatch(v -> Math.abs(v.length() - 1) < 1e-6);
    assertThat(velocities.subList(10, 20)).isEqualTo(velocities.subList(0, 10));
  }

  @Test
  void aRouteIsWalkedToItsEnd() {
    Route route = Route.create().add(0, 0, 0).add(2, 0, 0).add(2, 2, 0);
    run(1, s -> s.follow(route, 0.1));
    assertThat(route.cursor()).isEqualTo(2);
    run(2, s -> s.follow(route, 0.1));
    assertThat(route.isFinished()).isTrue();
    assertThat(position.distance(2, 2, 0)).isLessThan(0.11f);
    assertThat(velocity.length()).isZero();
  }

  @Test
  void aLoopThatIsAllWithinReachDoesNotHang() {
    Route route = Route.create().add(0, 0, 0).add(0.1, 0, 0);
    route.setLooping(true);
    run(DT, s -> s.follow(route, 1));
    assertThat(velocity.length()).isZero();
  }

  @Test
  void facingTurnsOnTheSpotOrStrafes() {
    run(0.25, s -> s.face(0, 5, 0));
    assertThat(position.length()).isZero();
    assertThat(steering.facing(new Vector3f()).y).isCloseTo(0.7071f, within(1e-3f));
    run(DT, s -> s.face(0, 5, 0).go(new Vector3f(0, -9, 0)));
    assertThat(velocity.y).isEqualTo(-2);
  }

  @Test
  void aThreeDimensionalGameSteersAlongItsGround() {
    Steering.of(XZ, 2, 1e6).from(0, 1, 0).seek(0, 9, 5).velocity(DT, velocity);
    assertThat(velocity).isEqualTo(new Vector3f(0, 0, 2));
  }

  @Property(seed = "4", tries = 50)
  void keepingApartAgreesWithSummingOverEveryone(@ForAll long seed) {
    RandomStream random = RandomStream.of(seed);
    Crowd crowd = Crowd.of(XY, 1.5);
    Vector3f expected = new Vector3f();
    crowd.add(0, position);
    for (int id = 1; id < 40; id++) {
      Vector3f other = new Vector3f().set(random.nextDouble(-5, 5), random.nextDouble(-5, 5), 0);
      crowd.add(id, other);
      expected.fma(-Math.max(0, 1 - other.length() / 1.5f) / other.length(), other);
    }
    expected.mul(1 / Math.max(0.5f, expected.length()));
    steering.from(position).keepApart(crowd, 0).velocity(1, velocity);
    assertThat(velocity.distance(expected)).isLessThan(1e-4f);
  }

  @Test
  void aWallOfNeighboursSlowsAnAgentButCannotHaltIt() {
    Crowd crowd = Crowd.of(XY, 1);
    for (int i = -4; i <= 4; i++) {
      crowd.add(10 + i, 2, i * 0.25, 0);
    }
    run(3, s -> s.seek(4, 0, 0).keepApart(crowd, 1));
    assertThat(position.distance(4, 0, 0)).isLessThan(0.01f);
  }

  @Test
  void twoOnOneSpotPart() {
    Crowd crowd = Crowd.of(XY, 1);
    crowd.add(1, position);
    crowd.add(2, position);
    Vector3f other = steering.from(position).keepApart(crowd, 1).velocity(1, new Vector3f());
    steering.from(position).keepApart(crowd, 2).velocity(1, velocity);
    assertThat(velocity.dot(other)).isCloseTo(-1, within(1e-4f));
  }

  @Test
  void aPillarInTheWayIsPassedWithoutTouchingIt() {
    GridWorld grid = GridWorld.of(".......", "...#...", ".......");
    position.set(0.5, 1.5, 0);
    for (int tick = 0; tick < 360; tick++) {
      run(DT, s -> s.seek(6.5, 1.5, 0).avoidWalls(grid, ALL_LAYERS, 0.3, 1.5));
      assertThat(grid.isWall(grid.column(position.x), grid.row(position.y))).isFalse();
    }
    assertThat(position.distance(6.5f, 1.5f, 0)).isLessThan(0.01f);
  }

  @Test
  void aWandererTurnsAwayFromTheEdgeOfAGrid() {
    GridWorld grid = GridWorld.create(4, 4);
    RandomStream random = RandomStream.of(2);
    position.set(2, 2, 0);
    for (int tick = 0; tick < 3600; tick++) {
      run(DT, s -> s.wander(random, 1, 4).limitSpeed(0.8).avoidWalls(grid, ALL_LAYERS, 0.3, 1));
      assertThat(grid.contains(grid.column(position.x), grid.row(position.y))).isTrue();
    }
  }

  @Test
  void mistakesAreExplained() {
    assertThatThrownBy(() -> steering.seek(1, 0, 0)).hasMessageContaining("from()");
    assertThatThrownBy(() -> steering.from(position).seek(Double.NaN, 0, 0))
        .hasMessageContaining("must be finite");
    assertThatThrownBy(() -> steering.keepApart(Crowd.of(XZ, 1), 1))
        .hasMessageContaining("one plane");
    assertThatThrownBy(() -> steering.setFacing(0, 0, 1)).hasMessageContaining("along the ground");
  }

  @Test
  void steeringAndMovingAllocateNothing() {
    GridWorld grid = GridWorld.of("....", ".#..", "....");
    GridMover mover = GridMover.of(grid, ALL_LAYERS, 0.3);
    Crowd crowd = Crowd.of(XY, 1);
    RandomStream random = RandomStream.of(1);
    position.set(0.5, 0.5, 0);
    Runnable tick =
        () -> {
          crowd.clear();
          crowd.add(2, 1, 1, 0);
          steering.from(position).wander(random, 1, 2).keepApart(crowd, 1);
          steering.avoidWalls(grid, ALL_LAYERS, 0.3, 1).velocity(DT, velocity);
          mover.move(position, velocity, DT);
        };
    assertThat(Allocations.steadyBytes(500, tick)).isZero();
  }
}
