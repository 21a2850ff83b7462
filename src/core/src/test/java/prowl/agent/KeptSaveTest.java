package prowl.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import prowl.agent.KeptScene.Event;
import prowl.agent.KeptScene.Orc;
import prowl.fsm.Message;
import prowl.movement.Walker;
import prowl.navigation.NavMesh;
import prowl.snapshot.SaveGame;
import prowl.testkit.Logs;

/**
 * A save of release 0.2, which every later release must load whole. Never regenerate its two files:
 * if this fails, a player's save has broken.
 *
 * <p>{@code format-1.navmesh} is {@link KeptScene#level} baked for radius 0.3 and height 1.8, with
 * the area "gate". For {@code format-1.save}, the gate was shut, the hero put at (6, 0, 6), and
 * five orcs spawned and swapped to the graphs of three fighters, an archer and a runner. The runner
 * was also swapped to its second senses, tree and scorer and to a speed of 3, used "maul", and was
 * sent to (16, 0, 3) behind the gate. After 1.5 s it was signalled "alarm", signalled itself "wake"
 * for 1 s later, and was sent "howl" for 2 s later. The zone was then saved.
 */
class KeptSaveTest {
  private final Vector3d point = new Vector3d();
  private KeptScene scene;
  private Zone zone;
  private Orc runner;

  @BeforeEach
  void load() throws IOException {
    scene = new KeptScene(NavMesh.fromBytes(read("format-1.navmesh")));
    zone = scene.zone;
    byte[] save = read("format-1.save");
    assertThat(Logs.during(() -> SaveGame.of("prowl-kept").load(zone, save))).isEmpty();
    runner = scene.orcs.find(5);
  }

  @Test
  void aWalkerGoesOnRoundTheShutDoor() {
    assertThat(zone.now()).isEqualTo(1.5);
    assertThat(zone.isShut("gate")).isTrue();
    assertThat(runner.legs().status()).isEqualTo(Walker.Status.MOVING);
    assertAt(runner.position(point), 10.755253, 6.965572);
    assertAt(runner.legs().velocity(point), 1.214241, 2.743286);
    assertAt(runner.legs().nextPoint(point), 11.7, 9.1);
    while (runner.position(point).x < 12 && zone.now() < 5) {
      zone.simulation().tick();
    }
    assertThat(point.z).as("where it passes the wall").isGreaterThan(9);
    zone.run(4);
    assertThat(runner.hasArrived()).isTrue();
    assertThat(runner.position(point).distance(16, 0, 3)).isLessThan(0.3);
  }

  @Test
  void swappedDefinitionsAreInUseWithTheirRunState() {
    assertThat(scene.orcs)
        .extracting(orc -> orc.brain.graph().name() + " " + orc.brain.stateName())
        .containsExactly(
            "fighter surround", "fighter surround", "fighter surround", "archer aim", "runner run");
    assertThat(runner.tree.tree()).isSameAs(KeptScene.TREES.get("chant"));
    assertThat(runner.tree.findRunningName()).isEqualTo("chant");
    assertThat(runner.skills.scorer()).isSameAs(KeptScene.SCORERS.get("wild"));
    assertThat(runner.skills.cooldownLeft("maul", zone.now())).isEqualTo(8.5);
    assertThat(runner.senses().senses()).isSameAs(KeptScene.SENSES.get("blind"));
    assertThat(runner.legs().gait().speed()).isEqualTo(3);
    assertThat(scene.orcs.find(1).senses().senses()).isSameAs(KeptScene.SENSES.get("keen"));
    assertThat(scene.orcs.find(1).legs().gait().speed()).isEqualTo(2);
  }

  @Test
  void signalsArriveAndAWaitEndsOnTime() {
    zone.run(3);
    List<Event> events = runner.events;
    assertThat(events).extracting(Event::name).containsExactly("alarm", "wake", "howl", "chant");
    assertThat(events)
        .extracting(event -> Math.round(60 * event.second()))
        .containsExactly(91L, 150L, 210L, 241L);
    Message howl = events.get(2).message();
    assertThat(howl.sender()).isEqualTo(scene.hero.id());
    assertThat(howl.subject()).isEqualTo(2);
    assertThat(howl.number()).isEqualTo(7);
    assertAt(howl.position(point), 6, 6);
  }

  @Test
  void spotsAndSlotsAreStillClaimed() {
    assertAt(scene.hero.position(point), 6, 6);
    double[][] slots = {{4.006301, 6.158631}, {6.859471, 4.194090}, {7.134228, 7.647278}};
    for (int id = 1; id <= 3; id++) {
      assertThat(zone.formations().slot(id, point)).isTrue();
      assertAt(point, slots[id - 1][0], slots[id - 1][1]);
    }
    for (int second = 0; second < 3; second++) {
      assertThat(zone.spots().spot(4, point)).isTrue();
      assertAt(point, 2.359497, 2.870526);
      zone.run(1);
    }
  }

  @Test
  void aTurnRunsOutAndGoesToTheNextInTheQueue() {
    assertThat(zone.turns().target(3)).isEqualTo(scene.hero.id());
    assertThat(scene.orcs).filteredOn(Orc::hasTurn).extracting(Orc::id).containsExactly(1L);
    zone.run(3.4);
    assertThat(scene.orcs).filteredOn(Orc::hasTurn).extracting(Orc::id).containsExactly(1L);
    zone.run(0.3);
    assertThat(scene.orcs).filteredOn(Orc::hasTurn).extracting(Orc::id).containsExactly(2L);
    zone.run(2);
    assertThat(scene.orcs.find(2).seesPreyWithin(1)).isTrue();
  }

  private static void assertAt(Vector3d found, double x, double z) {
    assertThat(found.distance(x, 0, z)).as("%s", found).isCloseTo(0, within(1e-5));
  }

  private static byte[] read(String name) throws IOException {
    try (InputStream in = KeptSaveTest.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }
}
