package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.app.LegacyApplication;
import com.jme3.app.state.AppStateManager;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import org.junit.jupiter.api.Test;
import prowl.agent.Agent;
import prowl.agent.Zone;
import prowl.collision.CollisionWorld;
import prowl.collision.MeshWorld;
import prowl.collision.SegmentQuery;
import prowl.jme.SceneWorld;
import prowl.jme.SimulationAppState;
import prowl.movement.Gait;
import prowl.movement.Walker;
import prowl.navigation.NavMesh;
import prowl.recast.NavMeshBaker;
import prowl.sim.Simulation;

class JmeDocTest {
  @Test
  void theStateTicksWhileEnabledAndTheSceneBlocks() {
    AppStateManager stateManager = new LegacyApplication().getStateManager();
    Node level = new Node();
    Node doors = new Node();
    Geometry curtain = new Geometry("curtain", new Box(1, 1, 1));
    level.attachChild(new Geometry("wall", new Box(1, 1, 1)).move(3, 0, 0));
    doors.attachChild(curtain.move(6, 0, 0));

    Simulation simulation = Simulation.perSecond(60);
    stateManager.attach(SimulationAppState.of(simulation));
    CollisionWorld walls = CollisionWorld.combine(SceneWorld.bake(level), SceneWorld.of(doors));

    curtain.setUserData(SceneWorld.LAYERS, 2L);
    curtain.setUserData(SceneWorld.RESISTANCE, 0.25f);

    SegmentQuery query = SegmentQuery.create();
    assertThat(query.findObstacles(walls, 0, 0, 0, 9, 0, 0, 3)).isEqualTo(2);
    assertThat(query.transmission(0.5)).isEqualTo(0.375);

    stateManager.update(0.04f);
    SimulationAppState state = stateManager.getState(SimulationAppState.class);
    assertThat(state.simulation().ticks()).isEqualTo(2);
    state.setEnabled(false);
    stateManager.update(0.04f);
    assertThat(simulation.ticks()).isEqualTo(2);
  }

  @Test
  void anAgentWalksRoundAWallOfTheScene() {
    Node level = new Node();
    level.attachChild(new Geometry("floor", new Box(5, 0.5f, 5)).move(0, -0.5f, 0));
    level.attachChild(new Geometry("wall", new Box(0.1f, 2, 3)).move(0, 2, 0));

    AppStateManager stateManager = new LegacyApplication().getStateManager();

    MeshWorld triangles = SceneWorld.bake(level);
    NavMesh mesh = NavMeshBaker.of(0.3, 1.8).bake(triangles); // the body's radius and height
    Zone zone = Zone.of(triangles, mesh);
    stateManager.attach(SimulationAppState.of(zone.simulation()));

    Walker legs = new Agent(zone, zone.simulation().nextId()).walk(Gait.of(0.3, 2));
    legs.setPosition(-4, 0, 0).moveTo(4, 0, 0);
    for (int frame = 0; frame < 350; frame++) {
      stateManager.update(0.02f);
    }
    assertThat(legs.distanceTo(4, 0, 0)).isLessThan(0.1);
  }
}
