package prowl.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static prowl.inspector.Barn.DROP;
import static prowl.inspector.Barn.GAIT;
import static prowl.inspector.Barn.GATE;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import prowl.agent.Agent;
import prowl.agent.Moves;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.math.GroundPlane;
import prowl.movement.Gait;
import prowl.movement.Movement;
import prowl.movement.Walker;
import prowl.navigation.Ground;
import prowl.navigation.NavMesh;
import prowl.perception.Perception;
import prowl.perception.Senses;
import prowl.perception.VisionCone;
import prowl.recast.NavMeshBaker;
import prowl.sim.Population;
import prowl.sim.Simulation;

/** The page on levels with heights, and on walkers. */
class StoreysTest extends InBrowser {
  private static final String PAGE_UP = "\uE00E";

  @ParameterizedTest
  @EnumSource(GroundPlane.class)
  void theMapIsCutAtTheSelectedAgentsStoreyUnlessAnotherIsChosen(GroundPlane plane)
      throws IOException {
    Barn barn = new Barn(plane);
    barn.movement.add(1, GAIT).setPosition(barn.at(3, 6, 0));
    barn.movement.add(2, GAIT).setPosition(barn.at(26, 6, 4));
    Recorder recorder = Recorder.attach(barn.simulation);
    barn.run(5);
    open(recorder, "#agent=1&tick=5");
    browser.click("#fit");
    String up = plane == GroundPlane.XY ? "z" : "y";

    assertThat(browser.text("#storey-list [aria-pressed=true]")).startsWith(up + " 0");
    assertThat(browser.texts("#storey-list > *")).as("the ramp is no storey").hasSize(2);
    int floor = brightness(10);
    assertThat(floor).as("the floor is filled").isGreaterThan(2 * brightness(-2));
    assertThat(brightness(22)).as("under the loft").isEqualTo(floor);
    int faded = brightness(26);

    browser.click("#roster [data-agent='2']");
    assertThat(browser.text("h2")).contains(up + " 4");
    assertThat(brightness(10)).as("the floor below").isLessThan(floor * 2 / 3);
    assertThat(brightness(26)).isGreaterThan(faded + 100);

    browser.click("#storey-list > :last-child");
    assertThat(brightness(10)).isCloseTo(floor, within(5));
    assertThat(browser.text("h2")).startsWith("agent #2");
    browser.press(PAGE_UP);
    assertThat(browser.text("#storey-list [aria-pressed=true]")).doesNotStartWith(up + " 0");
    browser.click("#own-storey");
    assertThat(browser.text("#storey-list [aria-pressed=true]")).startsWith(up + " 4");
  }

  @Test
  void namesTheShutDoorOnlyWhileItIsShutAndThenTheLink() throws IOException {
    Barn barn = new Barn(GroundPlane.XZ);
    Walker walker = barn.movement.add(1, GAIT).setPosition(barn.at(3, 6, 0));
    Recorder recorder = Recorder.attach(barn.simulation);
    barn.mesh.setShut(GATE, true);
    // It opens after the movement's update, so for one tick the walker's word is out of date.
    barn.simulation.add("lever", dt -> barn.mesh.setShut(GATE, barn.simulation.ticks() < 200));
    walker.moveTo(barn.at(26, 1.5, 4));
    barn.run(600);
    walker.moveTo(barn.at(14, 10, 0));
    while (walker.link().isEmpty() && barn.simulation.ticks() < 900) {
      barn.run(1);
    }
    open(recorder, "#agent=1&tick=2");

    assertThat(browser.text(".walk"))
        .contains(
            "Move to a point", "moving", "“" + GATE + "” is shut", "x 26, y 4, z 1.5", "4 above");
    go("#agent=1&tick=199");
    assertThat(browser.text(".walk")).contains("unreachable", GATE);
    go("#agent=1&tick=200");
    assertThat(browser.text(".walk")).doesNotContain("shut");
    go("#agent=1&tick=600");
    assertThat(browser.text(".walk .chip")).isEqualTo("arrived");
    browser.press(END);
    assertThat(browser.text(".walk")).contains("crossing the link “" + DROP + "”", "below");
  }

  @Test
  void aZonesAgentsGoByTheirKindsAndItsDoorsByTheirNames() throws IOException {
    Zone zone = Zone.of(GridWorld.of("..........", "..........", ".........."));
    Population<Agent> pack = zone.addPopulation("pack", Agent::new);
    pack.addKind("ogre", id -> new Agent(zone, id));
    Recorder recorder = Recorder.attach(zone);
    zone.addDoor(GATE, new Vector3d(6, 0, 0), new Vector3d(7, 3, 0));
    zone.setShut(GATE, true);
    pack.spawn().walk(GAIT).setPosition(0.5, 0.5, 0);
    pack.spawn("ogre").walk(GAIT).setPosition(2.5, 1.5, 0).moveTo(9.5, 1.5, 0);
    zone.run(2);
    zone.setShut(GATE, false);
    zone.run(0.1);
    open(recorder, "#agent=2&tick=120");

    assertThat(browser.text("#roster")).contains("pack #1", "ogre #2");
    assertThat(browser.text(".walk")).contains("“" + GATE + "” is shut");
    go("#agent=2&tick=126");
    assertThat(browser.text(".walk")).doesNotContain("shut");
  }

  @Test
  void theMeshForTheSmallestBodyIsTheFloorInWhateverOrderTheyCome() throws IOException {
    Barn barn = new Barn(GroundPlane.XZ);
    NavMesh roomy = NavMeshBaker.of(2, 2).bake(barn.world);
    Simulation simulation = Simulation.perSecond(30);
    Movement movement = simulation.add("legs", Movement.of(Ground.of(roomy), Ground.of(barn.mesh)));
    movement.add(1, GAIT).setPosition(barn.at(3, 10, 0));
    movement.add(2, Gait.of(2, 1).withHeight(2)).setPosition(barn.at(10, 6, 0));
    Recorder recorder = Recorder.attach(simulation);
    simulation.tick();
    open(recorder, "#agent=1&tick=1");
    browser.click("#fit");

    assertThat(brightness(1)).as("too near the edge for the large").isEqualTo(brightness(4));
    assertThat(brightness(11)).as("the large one's figure").isGreaterThan(brightness(4) + 100);
  }

  @Test
  void aTargetUpstairsIsAboveAndBehindAFloor() throws IOException {
    Barn barn = new Barn(GroundPlane.XZ);
    Simulation simulation = Simulation.perSecond(30);
    Perception perception = simulation.add("senses", Perception.of(barn.world, GroundPlane.XZ));
    Senses senses = Senses.detecting(1).withSight(VisionCone.ofDegrees(12, 360), -1);
    perception.add(1, 2, senses).setHeight(1.8).setPosition(22, 0, 6);
    perception.add(2, 1).setHeight(1.8).setPosition(26, 4, 6);
    Recorder recorder = Recorder.attach(simulation, perception);
    simulation.advance(0.15);
    open(recorder, "#agent=1&tick=3");

    assertThat(browser.text(".senses .card"))
        .contains("agent #2, 4 above, is behind a wall or floor");
    assertThat(browser.texts("#storey-list button")).contains("y 41", "y 01");
  }

  @Test
  void onAGridItSaysWhoIsInTheWayAndWhichCellIsShut() throws IOException {
    GridWorld grid = GridWorld.of("############", "#..........#", "############");
    Simulation simulation = Simulation.perSecond(10);
    Movement movement = simulation.add("movement", Movement.of(Ground.of(grid)));
    movement.add(1, Gait.of(0.4, 2)).setPosition(1.5, 1.5, 0).moveTo(10.5, 1.5, 0);
    movement.addPlayer(2, 0.4).setBody(4.5, 1.5, 0, 0, 0, 0);
    Recorder recorder =
        Recorder.builder(simulation).names(id -> id == 2 ? "hero" + Den.MARKUP : null).attach();
    for (int tick = 1; tick <= 160; tick++) {
      if (tick == 81) {
        movement.remove(2);
      }
      grid.setWall(8, 1, tick > 80);
      simulation.tick();
    }
    open(recorder, "#agent=1&tick=80");

    assertThat(browser.text(".walk")).contains("blocked", "hero" + Den.MARKUP + " is in the way");
    browser.type("#filter", "blocked");
    assertThat(browser.texts("#roster .name")).containsExactly("agent #1");
    go("#agent=1&tick=160");
    assertThat(browser.text(".walk")).contains("unreachable", "cell (8, 1) is shut");
    assertThat(browser.text("#legend")).contains("shut");
    assertThat(browser.evaluate("document.getElementById('storeys').hidden").asBoolean()).isTrue();
  }

  @Test
  void aZoneIsRecordedWholeWithItsDoorOnItsOwnStorey() throws IOException {
    Barn barn = new Barn(GroundPlane.XZ);
    Zone zone = Zone.of(barn.world, barn.mesh);
    zone.addDoor(GATE, barn.at(15, -1, 2.5), barn.at(16, 4, 5));
    zone.setShut(GATE, true);
    Recorder recorder = Recorder.attach(zone);
    zone.addPlayer(1, 0.4, 1.8).setPosition(barn.at(19, 8, 4));
    Agent wolf = new Agent(zone, 2);
    wolf.sense(2, Senses.detecting(1).withSight(VisionCone.ofDegrees(30, 360), -1));
    wolf.walk(GAIT).setPosition(barn.at(3, 8, 0));
    wolf.part(
        "brain",
        StateMachine.of(
            wolf, StateGraph.<Agent>builder("wolf").state("hunt", Moves.chase()).build()));
    zone.run(1);
    open(recorder, "#agent=2&tick=60");

    assertThat(browser.text(".state .chip")).isEqualTo("hunt");
    assertThat(browser.text(".walk")).contains("“" + GATE + "” is shut", "4 above");
    assertThat(browser.text(".senses")).contains("4 above", "in sight");
    String outlinesByHeight =
        """
        const { level } = new Recording(await decode(document.getElementById("recording").textContent));
        level.seek(60);
        return [1, 4].map((z) => level.outlinesAt(z).flatMap(({ shapes }) => shapes).length);
        """;
    Set<String> done = new HashSet<>();
    String script = Page.bundle("decode.js", done) + Page.bundle("recording.js", done);
    JsonNode counts =
        browser.evaluate(
            "(async () => {" + script.replaceAll("(?m)^export ", "") + outlinesByHeight + "})()");
    assertThat(counts.get(0).asInt()).as("the door's lines downstairs").isZero();
    assertThat(counts.get(1).asInt()).isPositive();
  }

  /** Reads the fitted map halfway across the barn, whichever way up it is drawn. */
  private static int brightness(double x) {
    JsonNode map = box("#map");
    double width = map.get("width").asDouble();
    double scale = 0.94 * width / (30 + 8 * 1.2);
    JsonNode color =
        pixel((int) (width / 2 + (x - 15) * scale), (int) (map.get("height").asDouble() / 2));
    return color.get(0).asInt() + color.get(1).asInt() + color.get(2).asInt();
  }
}
