package prowl.perception;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static prowl.perception.Stage.EARS;
import static prowl.perception.Stage.EYES;
import static prowl.perception.Stage.MONSTERS;
import static prowl.perception.Stage.PLAYERS;
import static prowl.perception.Stage.STEP;
import static prowl.perception.Stage.WALLS;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import prowl.math.RandomStream;
import prowl.perception.PerceptionEvent.Kind;

class MemoryTest {
  private static final Senses WARY =
      EYES.withHearing(WALLS).withAwareness(Awareness.ofSeconds(1, 2));

  private final Stage stage = new Stage();
  private final PerceptionAgent hero = stage.hero;

  @Test
  void sightLostAtTwoSecondsIsForgottenAtSeven() {
    stage.watcher(2, EYES.withMemory(5));
    assertThat(stage.run(119)).containsExactly("#2 found #1");
    hero.setHidden(true);
    assertThat(stage.run(1)).containsExactly("#2 lost #1");
    assertThat(stage.run(299)).isEmpty();
    assertThat(stage.run(1)).containsExactly("#2 forgotten #1");
  }

  @Test
  void theDistanceRunsFromWhereTheAgentIsNowToWhereTheTargetWas() {
    PerceptionAgent guard = stage.watcher(2, EYES.withMemory(5));
    stage.run(1);
    hero.setPosition(30, 30, 0);
    guard.setPosition(7.5, 9.5, 0);
    stage.run(1);
    assertThat(guard.focus().distance()).isEqualTo(5);
  }

  @Test
  void whatIsInViewNeverExpires() {
    Memory prey = stage.watcher(2, EYES.withMemory(0).withInterval(1)).focus();
    assertThat(stage.run(600)).containsExactly("#2 found #1");
    assertThat(prey.isVisible()).isTrue();
    hero.setHidden(true);
    assertThat(stage.run(1)).containsExactly("#2 lost #1", "#2 forgotten #1");
  }

  @Test
  void aMemoryIsACopyThatStaysOnThisSideOfTheWall() {
    Memory prey = stage.watcher(2, EYES.withMemory(5)).focus();
    stage.run(1);
    hero.setPosition(11, 5.5, 0);
    stage.run(1);
    stage.grid.setWall(12, 5, true);
    hero.setPosition(14, 5.5, 0);
    stage.run(60);
    assertThat(prey.position(new Vector3f())).isEqualTo(new Vector3f(11, 5.5f, 0));
    assertThat(prey.velocity(new Vector3f())).isEqualTo(new Vector3f(30, 0, 0));
    assertThat(prey.ageSeconds()).isEqualTo(1);
    assertThat(prey.sense()).isEqualTo(Sense.SIGHT);
    assertThat(prey.isVisible()).isFalse();
  }

  @Test
  void awarenessRisesFasterWhenNearCentralAndConspicuous() {
    PerceptionAgent guard = stage.watcher(2, WARY);
    stage.perception.add(3, PLAYERS).setPosition(7.5, 5.5, 0);
    stage.perception.add(4, PLAYERS).setPosition(9.5, 8.5, 0);
    stage.perception.add(5, PLAYERS).setPosition(10.5, 5.5, 0).setConspicuousness(0.5);
    PerceptionAgent dim =
        stage.watcher(6, WARY.withSight(VisionCone.ofDegrees(10, 90).withGain(0.2), WALLS));
    stage.run(30);
    double usual = guard.findMemory(1).awareness();
    assertThat(usual).isCloseTo(0.5 * 0.625, within(1e-9));
    assertThat(guard.findMemory(3).awareness()).isGreaterThan(usual);
    assertThat(guard.findMemory(4).awareness()).isLessThan(usual);
    assertThat(guard.findMemory(5).awareness()).isCloseTo(usual / 2, within(1e-9));
    assertThat(dim.findMemory(1).awareness()).isCloseTo(usual / 5, within(1e-9));
    assertThat(guard.focus().target()).isEqualTo(3);
  }

  @Test
  void aLouderSoundRaisesAwarenessMore() {
    PerceptionAgent far = stage.watcher(2, WARY);
    PerceptionAgent near = stage.watcher(3, WARY).setPosition(9.5, 5.5, 0);
    hero.setHidden(true).emit(STEP);
    assertThat(stage.run(1)).startsWith("#2 heard #1 step", "#2 suspicious #1");
    assertThat(List.of(far.focus().awareness(), near.focus().awareness()))
        .containsExactly(0.25, 0.45);
  }

  @Test
  void stagesRiseAndFallInOrder() {
    stage.watcher(2, WARY);
    assertThat(stage.run(95)).containsExactly("#2 found #1", "#2 suspicious #1");
    assertThat(stage.run(1)).containsExactly("#2 alerted #1");
    hero.setHidden(true);
    assertThat(stage.run(400))
        .containsExactly("#2 lost #1", "#2 suspicious #1", "#2 unaware #1", "#2 forgotten #1");
  }

  @Test
  void aTargetThatBlinksAtABoundaryChangesTheStageOnce() {
    PerceptionAgent guard = stage.watcher(2, WARY);
    hero.setConspicuousness(0.8);
    List<String> events = new ArrayList<>(stage.run(24));
    for (int tick = 0; tick < 100; tick++) {
      hero.setHidden(tick % 2 == 0);
      events.addAll(stage.run(1));
      assertThat(guard.focus().awareness() < 0.199).isEqualTo(tick % 2 == 0);
    }
    assertThat(events).containsOnlyOnce("#2 suspicious #1").doesNotContain("#2 unaware #1");
  }

  @Test
  void aFarAwayAgentLooksSeldomAndKeepsTime() {
    PerceptionAgent guard = stage.watcher(2, WARY).setInterval(0.5);
    int waited = 0;
    while (stage.run(1).isEmpty()) {
      waited++;
    }
    assertThat(waited).isLessThan(30);
    assertThat(stage.run(94)).containsExactly("#2 suspicious #1");
    assertThat(stage.run(1)).containsExactly("#2 alerted #1");
    hero.setHidden(true);
    stage.run(300);
    assertThat(guard.focus().isKnown()).isTrue();
    assertThat(stage.run(1)).containsExactly("#2 forgotten #1");
  }

  @Test
  void damageAlertsAtOnceEvenFromBehindByAFriend() {
    PerceptionAgent guard = stage.watcher(2, WARY).setFacing(-1, 0, 0);
    guard.reportDamage(hero.setLayers(MONSTERS), 3);
    assertThat(stage.run(1)).containsExactly("#2 damaged #1", "#2 suspicious #1", "#2 alerted #1");
    assertThat(guard.focus().sense()).isEqualTo(Sense.DAMAGE);
    assertThat(guard.focus().x()).isEqualTo(10.5);
  }

  @Test
  void aCallPassesOnThePositionWithItsAgeToFriendsInRange() {
    PerceptionAgent caller = stage.watcher(2, EYES.withMemory(5));
    List<Object> call = new ArrayList<>();
    PerceptionAgent ally =
        stage.watcher(
            3,
            EARS.withMemory(5),
            e -> call.addAll(List.of(e.kind(), e.source(), e.target(), e.x(), e.ageSeconds())));
    stage.watcher(4, EARS).setTeam(1);
    stage.watcher(5, EARS).setPosition(30, 30, 0);
    stage.run(1);
    hero.setPosition(1, 30, 0);
    stage.run(119);
    caller.callAllies(caller.focus(), 10);
    assertThat(stage.run(1)).isEmpty();
    assertThat(call).containsExactly(Kind.CALLED, 2L, 1L, 10.5, 2.0);
    assertThat(ally.focus().sense()).isEqualTo(Sense.CALL);
    assertThat(ally.focus().ageSeconds()).isEqualTo(2);
    ally.callAllies(ally.focus(), 10);
    stage.run(181);
    assertThat(caller.memoryCount() + ally.memoryCount()).isZero();
  }

  @Test
  void aCustomStimulusPassesWallsAndRaisesAwareness() {
    stage.grid.setWall(8, 5, true);
    PerceptionAgent dog = stage.watcher(2, WARY);
    hero.emit(Stimulus.of("smell", 10).withGain(0.2));
    assertThat(stage.run(1)).containsExactly("#2 stimulated #1 smell");
    assertThat(dog.focus().awareness()).isEqualTo(0.1);
    assertThat(dog.focus().sense()).isEqualTo(Sense.STIMULUS);
  }

  @Test
  void fullMemoriesKeepEachTargetsOwnPositionWhileALookReplacesMany() {
    RandomStream random = RandomStream.of(1);
    for (int id = 10; id < 90; id++) {
      stage
          .perception
          .add(id, PLAYERS)
          .setPosition(random.roll(0, 12), random.nextDouble(0, 12), 0);
    }
    Senses senses = WARY.withMaxVisible(4).withMaxRemembered(3);
    List<PerceptionAgent> guards = List.of(stage.watcher(2, senses), stage.watcher(3, senses));
    for (int tick = 0; tick < 200; tick++) {
      for (PerceptionAgent guard : guards) {
        guard.setFacing(random.nextDouble(-1, 1), random.nextDouble(-1, 1), 0);
      }
      stage.run(1);
      for (PerceptionAgent guard : guards) {
        assertThat(guard.memoryCount()).isBetween(4, 7);
        for (int i = 0; i < guard.memoryCount(); i++) {
          Memory memory = guard.memory(i);
          assertThat(memory.position(new Vector3f()))
              .isEqualTo(stage.perception.find(memory.target()).position(new Vector3f()));
          assertThat(memory.isVisible()).isEqualTo(guard.sees(memory.target()));
        }
      }
    }
  }

  @Test
  void aFullMemoryDropsTheLowestStageThenTheOldestButNothingInView() {
    PerceptionAgent guard = stage.watcher(2, WARY.withMaxRemembered(3));
    guard.reportDamage(10, 1, 0, 0, 0);
    for (int id = 13; id > 10; id--) {
      stage.perception.add(id, PLAYERS).setPosition(5.5, 14.5, 0).emit(STEP);
      stage.run(1);
    }
    assertThat(stage.log).containsExactly("#2 heard #11 step", "#2 forgotten #13");
    assertThat(IntStream.range(0, guard.memoryCount()).mapToObj(i -> guard.memory(i).target()))
        .containsExactly(10L, 1L, 11L, 12L);
  }
}
