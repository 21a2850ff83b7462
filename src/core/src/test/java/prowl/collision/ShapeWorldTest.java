package prowl.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static prowl.collision.SegmentQuery.ALL_LAYERS;

import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import prowl.math.GroundPlane;
import prowl.snapshot.Snapshot;
import prowl.testkit.Allocations;

class ShapeWorldTest {
  private final ShapeWorld flat = ShapeWorld.create(GroundPlane.XY);
  private final ShapeWorld deep = ShapeWorld.create(GroundPlane.XZ);
  private final SegmentQuery query = SegmentQuery.create();

  private int count(double x1, double y1, double x2, double y2) {
    return query.findObstacles(flat, x1, y1, 0, x2, y2, 0, ALL_LAYERS);
  }

  private boolean blockedAtHeight(double y) {
    return query.isBlocked(deep, -5, y, 0, 5, y, 0, ALL_LAYERS);
  }

  @Test
  void anUprightObstacleHasNoTopUntilItIsGivenOne() {
    deep.add(1, Obstacle.circle(0, 0, 1));
    assertThat(blockedAtHeight(1e6)).isTrue();
    deep.remove(1);
    deep.add(1, Obstacle.wall(0, -1, 0, 1).withHeights(0, 1));
    assertThat(blockedAtHeight(0.9)).isTrue();
    assertThat(blockedAtHeight(1.1)).isFalse();
    deep.setPosition(1, new Vector3f(0, 1, -1));
    assertThat(blockedAtHeight(0.9)).isFalse();
    assertThat(blockedAtHeight(1.1)).isTrue();
  }

  @Test
  void aDoorTurnsOnItsHingeAnticlockwiseFromAbove() {
    flat.add(1, Obstacle.wall(0, 0, 2, 0));
    flat.setRotationDegrees(1, 90);
    assertThat(count(-1, 1, 1, 1)).isEqualTo(1);
    assertThat(count(1, -1, 1, 1)).isZero();
    deep.add(1, Obstacle.wall(0, 0, 2, 0).withRotationDegrees(90));
    assertThat(query.isBlocked(deep, -1, 0, -1, 1, 0, -1, ALL_LAYERS)).isTrue();
    deep.setRotation(1, new Quaternionf().rotateY(-1.57f).rotateX(0.1f));
    assertThat(query.isBlocked(deep, -1, 9, 1, 1, 9, 1, ALL_LAYERS)).isTrue();
  }

  @Test
  void aConcavePolygonCountsOnceAndABentWallOncePerCrossing() {
    double[] cup = {0, 4, 0, 0, 4, 0, 4, 4, 3, 4, 3, 1, 1, 1, 1, 4};
    flat.add(1, Obstacle.polygon(cup));
    assertThat(count(-1, 2, 5, 2)).isEqualTo(1);
    assertThat(count(2, 2, 2, 5)).isZero();
    assertThat(count(0.2, 0.5, 3, 0.5)).isEqualTo(1);
    flat.remove(1);
    flat.add(1, Obstacle.wall(cup));
    assertThat(count(-1, 2, 5, 2)).isEqualTo(4);
    assertThat(count(0.2, 0.5, 3, 0.5)).isZero();
  }

  @Test
  void aJointOfAWallIsOneCrossingAlsoWhereALoopCloses() {
    flat.add(1, Obstacle.wall(0, 0, 4, 0, 4, 4, 0, 4, 0, 0));
    assertThat(count(-1, -1, 1, 1)).isEqualTo(1);
    assertThat(count(-1, -1, 5, 5)).isEqualTo(2);
    assertThat(count(-1, 5, 5, -1)).isEqualTo(2);
    assertThat(count(-1, 4, 5, 4)).isEqualTo(1);
    assertThat(count(-1, 0, 5, 0)).isEqualTo(1);
  }

  @Test
  void turnedNeighboursFarFromTheOriginLeakNothing() {
    for (int degrees = 0; degrees < 360; degrees += 7) {
      double cos = Math.cos(Math.toRadians(degrees));
      double sin = Math.sin(Math.toRadians(degrees));
      flat.add(1, Obstacle.rectangle(5000 + cos, 5000 + sin, 2, 2).withRotationDegrees(degrees));
      flat.add(2, Obstacle.rectangle(5000 - cos, 5000 - sin, 2, 2).withRotationDegrees(degrees));
      assertThat(count(5000 + 9 * sin, 5000 - 9 * cos, 5000 - 9 * sin, 5000 + 9 * cos))
          .isPositive();
      flat.remove(1);
      flat.remove(2);
    }
  }

  @Test
  void layersAndResistanceBelongToTheObstacle() {
    flat.add(1, Obstacle.circle(2, 0, 1).withResistance(0.1).withLayers(1L << 63));
    flat.add(2, Obstacle.sphere(6, 0, 0, 1));
    assertThat(count(0, 0, 10, 0)).isEqualTo(2);
    assertThat(query.transmission(0.5)).isCloseTo(0.45, within(1e-12));
    assertThat(query.findObstacles(flat, 0, 0, 0, 10, 0, 0, 1L << 63)).isEqualTo(1);
    flat.setLayers(1, 0);
    assertThat(query.clearFraction(flat, 0, 0, 0, 10, 0, 0, ALL_LAYERS))
        .isCloseTo(0.5, within(1e-9));
  }

  @Test
  void badInputIsRefusedAndChangesNothing() {
    Obstacle crate = Obstacle.box(0, 0, 0, 1, 1, 1);
    flat.add(7, crate);
    flat.markBaseline();
    Snapshot before = Snapshot.of(flat);
    assertThatThrownBy(() -> flat.add(7, crate)).hasMessageContaining("already has obstacle 7");
    assertThatThrownBy(() -> flat.remove(8)).hasMessageContaining("no obstacle 8");
    assertThatThrownBy(() -> flat.setPosition(7, 1, Double.NaN, 0)).hasMessageContaining("NaN");
    assertThatThrownBy(() -> flat.setRotationDegrees(7, Double.NaN)).hasMessageContaining("NaN");
    assertThatThrownBy(() -> flat.setRotation(7, new Quaternionf(0, 0, 0, 0)))
        .hasMessageContaining("quaternion");
    assertThatThrownBy(() -> Obstacle.circle(0, 0, -1)).hasMessageContaining("radius");
    assertThatThrownBy(() -> Obstacle.rectangle(0, 0, 1, -1)).hasMessageContaining("size");
    assertThatThrownBy(() -> Obstacle.wall(0, 0, 1)).hasMessageContaining("found 3 numbers");
    assertThatThrownBy(() -> Obstacle.polygon(0, 0, 1, 1)).hasMessageContaining("3 or more");
    assertThatThrownBy(() -> Obstacle.circle(0, 0, 1).withHeights(2, 1))
        .hasMessageContaining("top");
    assertThatThrownBy(() -> crate.withHeights(0, 1)).isInstanceOf(IllegalStateException.class);
    assertThatThrownBy(() -> crate.withResistance(2)).hasMessageContaining("resistance");
    assertThat(before.firstDifference()).isEmpty();
  }

  @Test
  void movingAddingRemovingAndRollingBackAllocateNothing() {
    for (int id = 0; id < 2000; id++) {
      flat.add(id, Obstacle.rectangle(id % 50 * 4, id * 0.08, 1, 2));
    }
    flat.markBaseline();
    Obstacle fence = Obstacle.wall(0, 0, 3, 3, 5, 3);
    Snapshot start = Snapshot.of(flat);
    int[] tick = {0};
    Runnable play =
        () -> {
          tick[0]++;
          for (int id = 0; id < 500; id++) {
            flat.setPosition(id, id % 50 * 4 + tick[0] * 0.3, id * 0.08, 0);
            flat.setRotationDegrees(id, tick[0]);
          }
          flat.add(-1, fence);
          flat.remove(-1);
          if (tick[0] % 10 == 0) {
            start.restore();
          }
        };
    assertThat(Allocations.steadyBytes(30, play)).isZero();
  }

  @Test
  void outlinesAreDrawnInTheGamesAxes() {
    deep.add(1, Obstacle.box(0, 1, 5, 2, 2, 2));
    deep.add(2, Obstacle.circle(3, 4, 0.5));
    deep.add(3, Obstacle.wall(7, 8, 9, 10));
    deep.add(4, Obstacle.rectangle(0, 0, 1, 1).withLayers(0));
    Wireframe sketch = Wireframe.of(deep);
    assertThat(sketch.lines())
        .hasSize(13)
        .contains(List.of(7.0, 0.0, 8.0, 9.0, 0.0, 10.0), List.of(1.0, 0.0, 6.0, 1.0, 2.0, 6.0));
    assertThat(sketch.circles()).containsExactly(List.of(3.0, 0.0, 4.0, 0.5));
  }
}
