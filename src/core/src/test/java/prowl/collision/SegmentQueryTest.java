package prowl.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static prowl.collision.SegmentQuery.ALL_LAYERS;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import prowl.math.GroundPlane;

class SegmentQueryTest {
  private final SegmentQuery query = SegmentQuery.create();
  private final Vector3f west = new Vector3f(0, 0, 0);
  private final Vector3f east = new Vector3f(8, 0, 0);
  private final List<Object> seen = new ArrayList<>();

  @Test
  void theWorldSeesTheSameSegmentFromEitherEnd() {
    CollisionWorld world =
        q ->
            seen.add(List.of(q.fromX(), q.fromY(), q.fromZ(), q.toX(), q.toY(), q.toZ(), q.mask()));
    for (Vector3f end : List.of(east, new Vector3f(0, 1, -1), new Vector3f(0, 0, -1))) {
      seen.clear();
      query.isBlocked(world, west, end, 6);
      query.isBlocked(world, end, west, 6);
      query.findObstacles(world, end, west, 6);
      query.isBlocked(world, new Vector3d(west), new Vector3d(end), 6);
      query.findObstacles(world, new Vector3d(west), new Vector3d(end), 6);
      assertThat(seen).hasSize(5).containsOnly(seen.get(0));
    }
  }

  @Test
  void theClearFractionIsMeasuredFromTheStart() {
    GridWorld world = GridWorld.of("..#.....");
    assertThat(query.clearFraction(world, new Vector3d(0, 0.5, 0), new Vector3d(8, 0.5, 0), 1))
        .isCloseTo(0.25, within(1e-9));
  }

  @Test
  void aSegmentOfZeroLengthNeverReachesTheWorld() {
    CollisionWorld world = seen::add;
    assertThat(query.isBlocked(world, east, east, ALL_LAYERS)).isFalse();
    assertThat(query.findObstacles(world, 0.0, 0, 0, -0.0, 0, 0, ALL_LAYERS)).isZero();
    assertThat(query.clearFraction(world, east, east, ALL_LAYERS)).isEqualTo(1);
    assertThat(seen).isEmpty();
  }

  @Test
  void theWorldIsToldToStopOnlyWhenOneObstacleIsEnough() {
    CollisionWorld world = q -> seen.addAll(List.of(q.wantsAll(), q.report(0.5)));
    query.isBlocked(world, west, east, ALL_LAYERS);
    query.findObstacles(world, west, east, ALL_LAYERS);
    assertThat(seen).containsExactly(false, false, true, true);
  }

  @Test
  void fractionsRiseFromTheStartThatWasGivenWhateverTheOrderOfReports() {
    CollisionWorld world =
        q -> {
          for (int i = 0; i < 20; i++) {
            q.report(i * 7 % 20 / 32.0);
          }
        };
    assertThat(query.findObstacles(world, west, east, ALL_LAYERS)).isEqualTo(20);
    for (int i = 0; i < 20; i++) {
      assertThat(query.fraction(i)).isEqualTo(i / 32.0);
    }
    query.findObstacles(world, east, west, ALL_LAYERS);
    assertThat(query.fraction(0)).isEqualTo(1 - 19 / 32.0);
    assertThatThrownBy(() -> query.fraction(20)).isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void anObstaclesOwnResistanceReplacesTheSounds() {
    CollisionWorld world =
        q -> {
          q.report(0.2);
          q.report(0.4, 0.75);
          q.report(0.6, 0);
        };
    query.findObstacles(world, west, east, ALL_LAYERS);
    assertThat(query.transmission(0.5)).isEqualTo(0.125);
  }

  @Test
  void badEndsAndBadReportsAreRefused() {
    assertThatThrownBy(() -> query.isBlocked(seen::add, 0, Double.NaN, 0, 1, 1, 1, ALL_LAYERS))
        .hasMessageContaining("Segment start");
    assertThatThrownBy(() -> query.isBlocked(q -> q.report(7), west, east, ALL_LAYERS))
        .hasMessageContaining("fraction");
    assertThatThrownBy(() -> query.isBlocked(q -> q.report(0, 50), west, east, ALL_LAYERS))
        .hasMessageContaining("resistance");
    assertThat(seen).isEmpty();
    assertThat(query.clearFraction(q -> q.report(-1e-6), west, east, ALL_LAYERS)).isZero();
  }

  @Test
  void combinedWorldsAreAskedUntilOneAnswers() {
    CollisionWorld both = CollisionWorld.combine(q -> q.report(0.5), q -> seen.add(q.report(0.25)));
    assertThat(query.isBlocked(both, west, east, ALL_LAYERS)).isTrue();
    assertThat(seen).isEmpty();
    assertThat(query.findObstacles(both, west, east, ALL_LAYERS)).isEqualTo(2);
    assertThat(query.fraction(0)).isEqualTo(0.25);
  }

  @Test
  void aCombinationIsThreadSafeOnlyIfEveryPartIs() {
    ShapeWorld shapes = ShapeWorld.create(GroundPlane.XY);
    assertThat(CollisionWorld.combine(shapes, MeshWorld.builder().build()).isThreadSafe()).isTrue();
    assertThat(CollisionWorld.combine(shapes, seen::add).isThreadSafe()).isFalse();
    assertThatThrownBy(() -> CollisionWorld.combine(shapes, shapes)).hasMessageContaining("once");
    assertThatThrownBy(() -> CollisionWorld.combine(shapes, null)).hasMessageContaining("World 1");
  }
}
