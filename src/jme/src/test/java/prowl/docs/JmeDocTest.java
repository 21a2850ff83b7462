package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.app.LegacyApplication;
import com.jme3.app.state.AppStateManager;
import com.jme3.asset.AssetKey;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.material.MaterialDef;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import com.jme3.shader.VarType;
import org.junit.jupiter.api.Test;
import prowl.collision.CollisionWorld;
import prowl.collision.SegmentQuery;
import prowl.jme.SceneWorld;
import prowl.jme.SimulationAppState;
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
  void aModelWalksRoundAWallOfTheScene() {
    Yard yard =
        new Yard() {
          {
            // Without a backend the engine cannot find its own assets.
            assetManager = new DesktopAssetManager();
            MaterialDef plain = new MaterialDef(assetManager, "plain");
            plain.addMaterialParam(VarType.Vector4, "Color", null);
            assetManager.addToCache(new AssetKey<>("Common/MatDefs/Misc/Unshaded.j3md"), plain);
            cam = new Camera(640, 480);
          }
        };
    yard.simpleInitApp();
    SimulationAppState state = yard.getStateManager().getState(SimulationAppState.class);
    Node models = (Node) yard.getRootNode().getChild(1);
    float widest = 0;
    for (int frame = 0; frame < 350; frame++) {
      state.update(0.02f);
      yard.getRootNode().updateLogicalState(0.02f);
      widest = Math.max(widest, Math.abs(models.getChild(0).getLocalTranslation().z));
    }
    assertThat(widest).isGreaterThan(3);
    assertThat(models.getChild(0).getLocalTranslation().distance(new Vector3f(4, 0, 0)))
        .isLessThan(0.2f);
  }
}
