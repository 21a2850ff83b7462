package prowl.perception;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static prowl.perception.Stage.EARS;
import static prowl.perception.Stage.EYES;
import static prowl.perception.Stage.MONSTERS;
import static prowl.perception.Stage.STEP;
import static prowl.perception.Stage.WALLS;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import prowl.Ids;
import prowl.math.GroundPlane;
import prowl.perception.PerceptionEvent.Kind;

class HearingTest {
  private final Stage stage = new Stage();
  private final PerceptionAgent hero = stage.hero;

  @Test
  void theListenerLearnsWhoWhereWhatAndHowLoud() {
    List<Object> learned = new ArrayList<>();
    stage.watcher(
        2,
        EARS,
        e -> learned.addAll(List.of(e.kind(), e.target(), e.x(), e.y(), e.tag(), e.strength())));
    hero.emit(STEP);
    hero.setPosition(30, 30, 0);
    stage.run(3);
    assertThat(learned).containsExactly(Kind.HEARD, 1L, 10.5, 5.5, "step", 0.5);
  }

  @Test
  void neitherTheMakerNorTheDeafHear() {
    stage.watcher(2, EARS).emit(STEP);
    stage.watcher(3, EARS);
    stage.watcher(4, EYES).setFacing(-1, 0, 0);
    assertThat(stage.run(1)).containsExactly("#3 heard #2 step");
  }

  @Test
  void masksChooseListenersAndObstacles() {
    stage.grid.setWall(8, 5, true);
    stage.watcher(2, EARS);
    stage.watcher(3, EARS.withHearing(8));
    stage.watcher(4, EARS.withHearing(8)).setLayers(16);
    hero.emit(STEP.withListeners(MONSTERS));
    assertThat(stage.run(1)).containsExactly("#3 heard #1 step");
  }

  @Test
  void noSoundIsMissedBetweenLooksOrUnderABudget() {
    stage.perception.setRayBudget(1);
    stage.watcher(2, EYES.withHearing(WALLS).withInterval(1)).setInterval(5).setFacing(-1, 0, 0);
    for (int tick = 0; tick < 10; tick++) {
      hero.emit(STEP);
      stage.perception.emit(Noise.of("bell", 20, 0), 1, 1, 0);
      assertThat(stage.run(1)).containsExactly("#2 heard #1 step", "#2 heard nobody bell");
    }
  }

  @Test
  void aSoundCanComeRoundAWallFromItsLastCorner() {
    for (int row = 0; row < 8; row++) {
      stage.grid.setWall(8, row, true);
    }
    List<Double> loudness = new ArrayList<>();
    Memory noise = stage.watcher(2, EARS.withMemory(5), e -> loudness.add(e.strength())).focus();
    stage.watcher(3, EARS.withHearing(WALLS | 8));
    double walk = Math.hypot(1.5, 2.5) + 1 + Math.hypot(2.5, 2.5);
    hero.emit(Noise.of("straight", 10, 1));
    hero.emit(Noise.of("short", walk - 0.1, 1).withPathsRoundWalls());
    hero.emit(Noise.of("round", 10, 1).withPathsRoundWalls());
    assertThat(stage.run(1)).containsExactly("#3 heard #1 round");
    assertThat(loudness.get(0)).isCloseTo(1 - walk / 10, within(1e-3));
    assertThat(noise.position(new Vector3d()).distance(8, 8, 0)).isLessThan(1e-3);

    hero.emit(Noise.of("louder through the wall", 10, 0.1).withPathsRoundWalls());
    stage.run(1);
    assertThat(noise.x()).isEqualTo(10.5);
  }

  @Test
  void goingRoundWallsNeedsAGrid() {
    Perception perception = Perception.of(query -> {}, GroundPlane.XY);
    assertThatThrownBy(() -> perception.emit(STEP.withPathsRoundWalls(), 0, 0, 0))
        .hasMessageContainingAll("step", "GridWorld");
  }

  @Test
  void onlyTheSoundsOfTargetsAndOfNobodyAreRemembered() {
    PerceptionAgent wolf = stage.watcher(2, EARS.withMemory(5));
    stage.watcher(3, EYES).emit(STEP);
    hero.emit(STEP);
    stage.perception.emit(STEP, 1, 1, 0);
    stage.run(1);
    assertThat(wolf.findMemory(3)).isNull();
    assertThat(wolf.findMemory(1).sense()).isEqualTo(Sense.HEARING);
    assertThat(wolf.findMemory(Ids.NOBODY).x()).isEqualTo(1);
  }
}
