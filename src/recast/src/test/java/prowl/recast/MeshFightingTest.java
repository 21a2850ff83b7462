package prowl.recast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prowl.agent.Agent;
import prowl.agent.Moves;
import prowl.agent.Zone;
import prowl.collision.MeshWorld;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.movement.Gait;
import prowl.navigation.NavMesh;
import prowl.perception.Senses;
import prowl.perception.VisionCone;

class MeshFightingTest {
  private static final Senses EYES =
      Senses.detecting(1).withSight(VisionCone.ofDegrees(40, 360), 1).withMemory(60);

  @Test
  void aWideBodyOfNoGivenHeightSeesUnderALowCeiling() {
    MeshWorld hall =
        new Levels(new Matrix4d()).box(0, -1, 0, 20, 0, 8).box(0, 3.5, 0, 20, 3.8, 8).build();
    Zone zone = Zone.of(hall, NavMeshBaker.of(1.1, 3).bake(hall));
    Agent ogre = new Agent(zone, 1);
    ogre.sense(2, EYES);
    ogre.walk(Gait.of(1.1, 2)).setPosition(5, 0, 4);
    zone.addPlayer(1, 0.3, 1.8).setPosition(10, 0, 4);
    zone.run(0.1);

    assertThat(ogre.seesPrey()).isTrue();
    assertThat(ogre.senses().height()).isEqualTo(3);
  }

  @Test
  void anArcherShootsUpAtATerraceWhereItCanAndOtherwiseClimbsIt() {
    Levels levels = new Levels(new Matrix4d()).box(0, -1, 0, 30, 0, 16).box(20, 0, 0, 30, 3, 16);
    for (int step = 1; step < 12; step++) {
      levels.box(15.2 + 0.4 * step, 0, 0, 20, 0.25 * step, 2);
    }
    MeshWorld level = levels.build();
    NavMesh mesh = NavMeshBaker.of(0.3, 1.8).bake(level);
    assertThat(placeOfFirstShot(Zone.of(level, mesh), 20.6, 9).y).isLessThan(0.5);
    assertThat(placeOfFirstShot(Zone.of(level, mesh), 24, 5).y).isGreaterThan(2.5);

    Random random = new Random(1);
    for (int i = 0; i < 60; i++) {
      double heroX = 20.4 + 4 * random.nextDouble();
      placeOfFirstShot(Zone.of(level, mesh), heroX, 2 + 10 * random.nextDouble());
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 20, 30, 37, 43})
  void aChaserGetsWithinReachUpAndDownASlope(double degrees) {
    double slope = Math.toRadians(degrees);
    MeshWorld hill = new Levels(new Matrix4d().rotateZ(slope)).box(0, -1, 0, 16, 0, 4).build();
    NavMesh mesh = NavMeshBaker.of(0.3, 1.8).bake(hill);
    for (double reach : new double[] {0.5, 1.1, 1.5, 4}) {
      for (double start : new double[] {2, 14}) {
        Zone zone = Zone.of(hill, mesh);
        zone.addPlayer(1, 0.3, 1.8).setPosition(8 * Math.cos(slope), 8 * Math.sin(slope), 2);
        chase(zone, new Vector3d(start, 0, 2).rotateZ(slope), reach);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {16, 17, 18})
  void twoWhoChaseEachOtherOverAJumpMeetOnOneSide(double start) {
    MeshWorld pit =
        new Levels(new Matrix4d()).box(0, -1, 0, 10, 0, 8).box(13, -1, 0, 23, 0, 8).build();
    NavMeshBaker baker =
        NavMeshBaker.of(0.3, 1.8)
            .withLink("jump", new Vector3d(9.3, 0, 4), new Vector3d(13.7, 0, 4));
    Zone zone = Zone.of(pit, baker.bake(pit));
    List<String> linksAtBlows = new ArrayList<>();
    StateGraph<Agent> graph =
        StateGraph.<Agent>builder("fighter")
            .state("chase", Moves.chase(1.2).onSuccess("strike"))
            .state("strike")
            .run(agent -> linksAtBlows.add(agent.legs().link()))
            .waitFor(1)
            .then("chase")
            .build();
    for (int id = 1; id <= 2; id++) {
      Agent fighter = new Agent(zone, id);
      fighter.sense(1, EYES);
      fighter.walk(Gait.of(0.3, 3)).setPosition(id == 1 ? 7 : start, 0, 4);
      fighter.part("brain", StateMachine.of(fighter, graph));
    }
    zone.run(20);

    assertThat(linksAtBlows).hasSizeGreaterThan(25).containsOnly("");
  }

  private static Vector3d placeOfFirstShot(Zone zone, double heroX, double reach) {
    zone.addPlayer(1, 0.3, 1.8).setPosition(heroX, 3, 14);
    return chase(zone, new Vector3d(4, 0, 14), reach);
  }

  /** Returns where the chase succeeded, which it must. */
  private static Vector3d chase(Zone zone, Vector3d start, double reach) {
    Agent archer = new Agent(zone, 1);
    archer.sense(2, EYES);
    archer.walk(Gait.of(0.3, 4).withHeight(1.8)).setPosition(start);
    StateGraph<Agent> graph =
        StateGraph.<Agent>builder("archer")
            .state("chase", Moves.chase(reach).onSuccess("shoot"))
            .state("shoot")
            .build();
    StateMachine<Agent> brain = archer.part("brain", StateMachine.of(archer, graph));
    zone.run(15);
    assertThat(brain.stateName()).as("reach %s", reach).isEqualTo("shoot");
    return archer.position(new Vector3d());
  }
}
