package prowl.recast;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import prowl.agent.Agent;
import prowl.agent.Moves;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.collision.MeshWorld;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.math.GroundPlane;
import prowl.math.RandomStream;
import prowl.movement.Gait;
import prowl.navigation.NavMesh;
import prowl.perception.Noise;
import prowl.perception.Senses;
import prowl.perception.VisionCone;

/** A sound round walls seems to come from a corner, where a chaser must not end its chase. */
class FollowingSoundsTest {
  private static final String[] MAZE = {
    "....#.........##.......",
    "....#.........##.......",
    "....#.........##.......",
    "....#.........##.......",
    "....#....#....##.......",
    ".........#.............",
    ".........#.............",
    ".........#.............",
    ".........#.............",
  };
  private static final Noise STEP = Noise.of("step", 60, 1).withPathsRoundWalls();

  private static final class Wolf extends Agent {
    static final StateGraph<Wolf> BRAIN =
        StateGraph.<Wolf>builder("wolf").state("hunt", Moves.chase(2)).build();

    Wolf(Zone zone, long id, double radius) {
      super(zone, id);
      sense(
          2,
          Senses.detecting(1)
              .withSight(VisionCone.ofDegrees(3, 110), 1)
              .withHearing(1)
              .withMemory(8));
      walk(Gait.of(radius, 4).withHeight(1.8));
      part("brain", StateMachine.of(this, BRAIN));
    }
  }

  @Test
  void aChaserFollowsFootstepsFromCornerToCornerOnAGrid() {
    for (int seed = 0; seed < 10; seed++) {
      follow(Zone.of(GridWorld.of(MAZE)), seed);
    }
  }

  @Test
  void aChaserFollowsFootstepsFromCornerToCornerOnAMesh() {
    Levels maze = new Levels(new Matrix4d()).box(0, -0.2, 0, MAZE[0].length(), 0, MAZE.length);
    for (int z = 0; z < MAZE.length; z++) {
      for (int x = MAZE[z].indexOf('#'); x >= 0; x = MAZE[z].indexOf('#', x + 1)) {
        maze.box(x, 0, z, x + 1, 3, z + 1);
      }
    }
    MeshWorld level = maze.build();
    NavMesh mesh = NavMeshBaker.of(0.3, 1.8).bake(level);
    NavMesh large = NavMeshBaker.of(1.1, 1.8).withCellSize(0.15).bake(level);
    for (int seed = 0; seed < 10; seed++) {
      follow(Zone.of(level, mesh, large), seed);
    }
  }

  private static void follow(Zone zone, int seed) {
    RandomStream random = RandomStream.of(seed);
    double radius = seed % 2 == 0 ? 0.3 : 1.1;
    Agent wolf =
        put(
            zone.addPopulation("wolves", (in, id) -> new Wolf(in, id, radius)).spawn(),
            1.5,
            random);
    Agent hero = put(zone.addPlayer(1, 0.3, 1.8), 19.5, random);
    double pause = random.nextDouble(0.3, 2);
    while (zone.now() < 30) {
      hero.senses().emit(STEP);
      zone.run(pause);
    }
    assertThat(wolf.distanceTo(hero)).as("seed %d", seed).isLessThan(2);
  }

  private static Agent put(Agent agent, double leastX, RandomStream random) {
    GroundPlane plane = agent.zone().ground().plane();
    double x = leastX + random.nextDouble();
    double depth = random.nextDouble(1.5, MAZE.length - 1.5);
    return agent.setPosition(x, plane.y(depth, 0), plane.z(depth, 0));
  }
}
