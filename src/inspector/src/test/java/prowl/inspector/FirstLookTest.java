package prowl.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import prowl.agent.Agent;
import prowl.agent.Moves;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.collision.ShapeWorld;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.internal.Words;
import prowl.internal.grid.GridCells;
import prowl.math.GroundPlane;
import prowl.movement.Gait;
import prowl.navigation.Ground;
import prowl.tree.Behavior;
import prowl.tree.BehaviorTree;
import prowl.tree.TreeRunner;

class FirstLookTest extends InBrowser {
  private static final List<String> STATES =
      List.of(
          "idle",
          "patrol",
          "chase",
          "reel",
          "look",
          "strike",
          "dead",
          "surround",
          "go home",
          "call",
          "howl",
          "leap",
          "dig",
          "hide");

  private static final class Hero extends Agent {
    Hero(Zone zone, long id) {
      super(zone, id);
      stand(0.3, 1.8);
    }
  }

  @Test
  void yPointsUpUnlessSensesMeetAGridWhoseRowsRunDown() throws IOException {
    GridWorld grid = GridWorld.create(8, 8);
    Zone physical = Zone.of(ShapeWorld.create(GroundPlane.XY), Ground.of(grid));
    assertThat(Recorded.by(Recorder.attach(physical)).facts).containsEntry("yUp", 1.0);
    Recorder recorder = Recorder.attach(Zone.of(grid));
    assertThat(Recorded.by(recorder).facts).containsEntry("yUp", 0.0);
    GridCells.of(grid).setYUp(true);
    assertThat(Recorded.by(recorder).facts).containsEntry("yUp", 1.0);
    open(recorder, "");
  }

  @Test
  void agentsAreNamedAndEachStateHasAColourOfItsOwn() throws IOException {
    Zone zone = Zone.of(GridWorld.create(8, 8));
    zone.addPlayer(1, 0.3, 1.8).setPosition(1, 1, 0);
    Recorder recorder = Recorder.attach(zone);
    new Hero(zone, 1).setPosition(3, 1, 0);
    new Agent(zone, -7).stand(0.5, 1).setPosition(7, 7, 0);
    Agent orc = new Agent(zone, 2);
    orc.walk(Gait.of(0.3, 2)).setPosition(5, 5, 0);
    StateGraph.Builder<Agent> graph = StateGraph.builder("orc");
    for (int i = 0; i < STATES.size(); i++) {
      graph.state(STATES.get(i)).after(1, STATES.get((i + 1) % STATES.size()));
    }
    orc.part("brain", StateMachine.of(orc, graph.build()));
    BehaviorTree<Agent> none = BehaviorTree.of(Behavior.condition("no tree", agent -> false));
    orc.innerPart("tree", TreeRunner.of(orc, none));
    zone.run(STATES.size());

    open(recorder, "#agent=-1&tick=30");
    assertThat(browser.text(".heading h2")).startsWith("player #-1");
    go("#agent=-7&tick=30");
    assertThat(browser.text(".heading h2")).startsWith("agent #-7");
    go("#agent=1&tick=30");
    assertThat(browser.text(".heading h2")).startsWith("Hero #1");
    List<Vector3d> colours = new ArrayList<>();
    for (int i = 0; i < STATES.size(); i++) {
      go("#agent=2&tick=" + (30 + 60 * i));
      String[] rgb =
          browser
              .evaluate("document.querySelector('.chip').style.backgroundColor")
              .asText()
              .split("\\D+", -1);
      Vector3d colour =
          new Vector3d(
              Integer.parseInt(rgb[1]), Integer.parseInt(rgb[2]), Integer.parseInt(rgb[3]));
      assertThat(colours).as(STATES.get(i)).allMatch(other -> other.distance(colour) > 45);
      colours.add(colour);
    }
    assertThat(browser.text("#panel")).contains("agent #2").doesNotContain("no tree");
  }

  @Test
  void aMonsterFileWithOnlyATreeGoesByItsRunningTask() throws IOException {
    Zone zone = Zone.of(GridWorld.create(8, 8));
    Agent rat = new Agent(zone, 1);
    rat.walk(Gait.of(0.3, 2)).setPosition(5, 5, 0);
    TreeRunner<Agent> tree = TreeRunner.of(rat, BehaviorTree.of(Behavior.waitFor("nap", 9)));
    StateGraph<Agent> graph =
        StateGraph.<Agent>builder("rat").state(Words.TREE_ALONE, Moves.running(it -> tree)).build();
    rat.part("brain", StateMachine.of(rat, graph));
    rat.innerPart("tree", tree);
    Recorder recorder = Recorder.attach(zone);
    zone.run(1);

    open(recorder, "#agent=1&tick=30");
    assertThat(browser.texts(".activity")).containsExactly("nap");
    assertThat(browser.text("#legend")).contains("nap");
    assertThat(browser.text("#panel")).contains("nap").doesNotContain("(tree)");
  }

  @Test
  void costlyCellsAreShadedForAsLongAsTheyCost() throws IOException {
    GridWorld grid = GridWorld.create(3, 3);
    Zone zone = Zone.of(grid);
    zone.addPlayer(1, 0.1, 1.8).setPosition(0.5, 0.5, 0);
    Recorder recorder = Recorder.attach(zone);
    zone.run(1);
    grid.setCost(1, 1, 3);
    grid.setCost(2, 1, 4);
    grid.setCost(2, 2, 20);
    zone.run(1);
    grid.setCost(1, 1, 1);
    grid.setCost(2, 1, 1);
    grid.setCost(2, 2, 1);
    zone.run(1);

    open(recorder, "#tick=30");
    int x = box("#map").get("width").asInt() / 2;
    int y = box("#map").get("height").asInt() / 2;
    int plainRed = pixel(x, y).get(0).asInt();
    go("#tick=90");
    assertThat(pixel(x, y).get(0).asInt()).isGreaterThan(plainRed + 20);
    assertThat(browser.text("#legend")).contains("cost 3–4", "cost 20");
    go("#tick=150");
    assertThat(pixel(x, y).get(0).asInt()).isEqualTo(plainRed);
    assertThat(browser.text("#legend")).doesNotContain("cost");
  }
}
