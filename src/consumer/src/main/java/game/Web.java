package game;

import static prowl.tree.Behavior.action;
import static prowl.tree.Behavior.sequence;
import static prowl.tree.Behavior.task;
import static prowl.tree.Behavior.waitFor;

import java.util.Base64;
import org.joml.Vector3d;
import prowl.agent.Agent;
import prowl.agent.Moves;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.collision.SegmentQuery;
import prowl.collision.ShapeWorld;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.math.RandomStream;
import prowl.movement.Gait;
import prowl.navigation.NavMesh;
import prowl.perception.Awareness;
import prowl.perception.Noise;
import prowl.perception.Senses;
import prowl.perception.VisionCone;
import prowl.sim.Population;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;
import prowl.tree.BehaviorTree;
import prowl.tree.TreeRunner;
import prowl.utility.Picker;
import prowl.utility.Scorer;

/** A small game that must print the same on the JVM and, compiled by TeaVM, under Node.js. */
public final class Web {
  private static final long PLAYERS = 1;
  private static final long MONSTERS = 2;
  private static final long WALLS = 1;
  private static final Noise SHOUT = Noise.of("shout", 30, 0.5).withPathsRoundWalls();

  private Web() {}

  private static final class Wolf extends Agent {
    static final Senses SENSES =
        Senses.detecting(PLAYERS)
            .withSight(VisionCone.ofDegrees(12, 110), WALLS)
            .withHearing(WALLS)
            .withMemory(4)
            .withAwareness(Awareness.ofSeconds(0.5, 3));
    static final Scorer<Wolf, String> SKILLS =
        Scorer.<Wolf, String>builder("skills").option("bite").cooldown(2).option("nip").build();
    static final BehaviorTree<Wolf> FIGHT =
        BehaviorTree.of(
            sequence(
                "fight",
                task("close in", Moves.chase(1.5)),
                action("strike", Wolf::strike),
                task("back off", Moves.flee(3)),
                waitFor("rest", 0.5)));
    // spotless:off
    static final StateGraph<Wolf> BRAIN =
        StateGraph.<Wolf>builder("wolf")
            .state("roam", Moves.wander(3)).when("noticed prey", Wolf::knowsPrey, "hunt")
            .state("hunt", Moves.running(w -> w.fight)).when("forgot", w -> !w.knowsPrey(), "roam")
            .build();
    // spotless:on

    final Picker<Wolf, String> skills = part("skills", Picker.of(SKILLS));
    final TreeRunner<Wolf> fight = innerPart("fight", TreeRunner.of(this, FIGHT));

    Wolf(Zone zone, long id) {
      super(zone, id);
      sense(MONSTERS, SENSES);
      walk(Gait.of(0.3, 2));
      part("brain", StateMachine.of(this, BRAIN));
    }

    void strike() {
      skills.used(skills.pick(this, zone().now(), random()), zone().now());
    }
  }

  /** Takes a navigation mesh in Base64, and prints the hashes of games on grids and on that. */
  public static void main(String[] args) {
    GridWorld grid = GridWorld.create(20, 10);
    for (int row = 0; row < 10; row++) {
      grid.setWall(10, row, row != 2 && row != 7);
    }
    grid.setCost(5, 5, 3);
    NavMesh mesh = NavMesh.fromBytes(Base64.getDecoder().decode(args[0]));
    System.out.println(
        play(Zone.of(grid)) + " " + play(Zone.of(ShapeWorld.create(mesh.plane()), mesh)));
    for (int seed = 1; seed <= 3; seed++) {
      System.out.println(play(Zone.of(ruin(seed))));
    }
    // A level ray along the cells' edges has a slope too great for an int.
    System.out.println(SegmentQuery.create().isBlocked(grid, 3, 5, 0, 15, 5, 0, WALLS));
  }

  private static GridWorld ruin(long seed) {
    RandomStream random = RandomStream.of(seed);
    GridWorld grid = GridWorld.create(20, 10);
    for (int i = 0; i < 25; i++) {
      grid.setWall(random.roll(0, 19), random.roll(0, 9), true);
      grid.setCost(random.roll(0, 19), random.roll(0, 9), random.nextDouble(1, 5));
    }
    return grid;
  }

  private static String play(Zone zone) {
    Population<Wolf> wolves = zone.addPopulation("wolves", Wolf::new);
    for (int i = 0; i < 20; i++) {
      wolves.spawn().setPosition(point(zone, 1 + 0.9 * i, 1 + i % 8));
    }
    Agent hero = zone.addPlayer(PLAYERS, 0.3, 1.8);
    SaveGame saves = SaveGame.of("web");
    for (int round = 0; round < 4; round++) {
      hero.setPosition(point(zone, round % 2 == 0 ? 3 : 15, 5)).senses().emit(SHOUT);
      zone.run(5);
      saves.load(zone, saves.save(zone));
    }
    return Long.toHexString(Snapshot.of(zone).hash());
  }

  private static Vector3d point(Zone zone, double x, double depth) {
    return new Vector3d(x, zone.ground().plane().y(depth, 0), zone.ground().plane().z(depth, 0));
  }
}
