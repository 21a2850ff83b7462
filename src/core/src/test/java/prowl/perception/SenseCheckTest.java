package prowl.perception;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static prowl.perception.Stage.EARS;
import static prowl.perception.Stage.EYES;
import static prowl.perception.Stage.STEP;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import prowl.collision.GridWorld;

class SenseCheckTest {
  private final GridWorld grid = GridWorld.of("..#.#.......", "............");
  private final SenseCheck check = SenseCheck.of(grid);

  @Test
  void aLookNamesTheFirstTestThatFails() {
    VisionCone cone = VisionCone.ofDegrees(5, 90);
    assertThat(check.look(cone, 0.5, 0.5, 0, -7, 0, 0, 9, 0.5, 0)).isEqualTo(SightResult.RANGE);
    assertThat(check.look(cone, 0.5, 0.5, 0, -7, 0, 0, 3.5, 0.5, 0)).isEqualTo(SightResult.ANGLE);
    assertThat(check.look(cone, 0.5, 0.5, 0, 7, 0, 0, 3.5, 0.5, 0)).isEqualTo(SightResult.WALL);
    assertThat(check.look(cone, 0.5, 0.5, 0, 7, 0, 0, 1.5, 0.5, 0)).isEqualTo(SightResult.SEEN);
    assertThat(SenseCheck.of(grid, 8).look(cone, 0.5, 0.5, 0, 7, 0, 0, 3.5, 0.5, 0))
        .isEqualTo(SightResult.SEEN);
  }

  @Test
  void theEdgesOfEveryConeAndTheEyeAreInside() {
    assertThat(VisionCone.ofDegrees(5, 0).test(0, 0, 0, 0.3, 0.4, 0, 3, 4, 0))
        .isEqualTo(SightResult.SEEN);
    assertThat(VisionCone.ofDegrees(5, 0).test(0, 0, 0, 3, 4, 0, 3, 3.99, 0))
        .isEqualTo(SightResult.ANGLE);
    assertThat(VisionCone.ofDegrees(5, 90).test(0, 0, 0, 1, 0, 0, 2, 2, 0))
        .isEqualTo(SightResult.SEEN);
    assertThat(VisionCone.ofDegrees(5, 180).test(0, 0, 0, 1, 1, 0, -2, 2, 0))
        .isEqualTo(SightResult.SEEN);
    assertThat(VisionCone.ofDegrees(5, 270).test(0, 0, 0, 1, 0, 0, -2, 2, 0))
        .isEqualTo(SightResult.SEEN);
    assertThat(VisionCone.ofDegrees(5, 270).test(0, 0, 0, 1, 0, 0, -2, 1.9, 0))
        .isEqualTo(SightResult.ANGLE);
    assertThat(VisionCone.ofDegrees(5, 360).test(0, 0, 0, 1, 1, 1, -2, -2, -2))
        .isEqualTo(SightResult.SEEN);
    assertThat(VisionCone.ofDegrees(5, 0).test(2, 2, 0, -1, 0, 0, 2, 2, 0))
        .isEqualTo(SightResult.SEEN);
  }

  @Property(seed = "11", tries = 500)
  void theConeAgreesWithTrigonometryWhereverTheSceneIs(@ForAll long seed) {
    Random random = new Random(seed);
    double angle = 360 * random.nextDouble();
    Vector3d facing =
        new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    Vector3d to = new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    SightResult inRange =
        Math.toDegrees(facing.angle(to)) > angle / 2 ? SightResult.ANGLE : SightResult.SEEN;
    for (double at : new double[] {0, 1000}) {
      assertThat(
              VisionCone.ofDegrees(2, angle)
                  .test(at, at, 0, facing.x, facing.y, facing.z, at + to.x, at + to.y, to.z))
          .isEqualTo(to.length() > 2 ? SightResult.RANGE : inRange);
    }
  }

  @Test
  void eachWallTakesItsShareOfTheReach() {
    assertThat(check.hears(STEP, 1.5, 0.5, 0, 0.5, 0.5, 0)).isTrue();
    assertThat(check.reach()).isEqualTo(10);
    assertThat(check.loudness()).isEqualTo(0.9);
    assertThat(check.hears(STEP, 1.5, 0.5, 0, 3.5, 0.5, 0)).isTrue();
    assertThat(check.reach()).isEqualTo(5);
    assertThat(check.hears(STEP, 1.5, 0.5, 0, 5.5, 0.5, 0)).isFalse();
    assertThat(List.of(check.reach(), check.distance(), check.loudness()))
        .containsExactly(2.5, 4.0, 0.0);
    assertThat(check.obstacleCount()).isEqualTo(2);
  }

  @Test
  void aSoundIsNotHeardAtExactlyItsReach() {
    assertThat(check.hears(STEP, 0.5, 1.5, 0, 10.5, 1.5, 0)).isFalse();
    assertThat(check.hears(Noise.of("nothing", 0, 0), 0.5, 1.5, 0, 0.5, 1.5, 0)).isFalse();
  }

  @Test
  void anObstaclesOwnResistanceReplacesTheSoundsAndARunTakesItsHighest() {
    grid.setResistance(2, 0, 0.25);
    check.hears(STEP, 1.5, 0.5, 0, 3.5, 0.5, 0);
    assertThat(check.reach()).isEqualTo(7.5);
    grid.setWall(3, 0, true);
    grid.setResistance(3, 0, 0.75);
    check.hears(STEP, 1.5, 0.5, 0, 5.5, 0.5, 0);
    assertThat(check.reach()).isEqualTo(2.5);
  }

  @Test
  void badDefinitionsAreRefusedWithTheirValue() {
    VisionCone cone = VisionCone.ofDegrees(5, 90);
    assertThatThrownBy(() -> VisionCone.ofDegrees(-1, 90)).hasMessageContainingAll("range", "-1");
    assertThatThrownBy(() -> VisionCone.ofDegrees(1, 361)).hasMessageContainingAll("angle", "361");
    assertThatThrownBy(() -> cone.withLoseSightRange(4)).hasMessageContainingAll("Lose-sight", "4");
    assertThatThrownBy(() -> cone.test(0, 0, 0, 0, 0, 0, 1, 1, 1)).hasMessageContaining("Facing");
    assertThatThrownBy(() -> cone.test(Double.NaN, 0, 0, 1, 0, 0, 1, 1, 1))
        .hasMessageContainingAll("Eye", "NaN");
    assertThatThrownBy(() -> Noise.of("step", 1, 50)).hasMessageContainingAll("resistance", "50");
    assertThatThrownBy(() -> Stimulus.of(" ", 1)).hasMessageContaining("tag");
    assertThatThrownBy(() -> EYES.withInterval(-1)).hasMessageContaining("interval");
    assertThatThrownBy(() -> EYES.withMaxVisible(0)).hasMessageContaining("visible");
    assertThatThrownBy(() -> EARS.withExtraCone(cone)).hasMessageContaining("withSight");
    assertThatThrownBy(() -> Awareness.ofSeconds(0, 1)).hasMessageContaining("rise");
    assertThatThrownBy(() -> Awareness.ofSeconds(1, 1).withAlerted(0.5, 0.5))
        .hasMessageContaining("Alerted");
    assertThatThrownBy(() -> Awareness.ofSeconds(1, 1).withSuspicious(0.9, 0.8))
        .hasMessageContaining("above alerted");
  }
}
