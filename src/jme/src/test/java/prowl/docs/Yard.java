package prowl.docs;

import com.jme3.app.SimpleApplication;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import prowl.agent.Agent;
import prowl.agent.Zone;
import prowl.collision.MeshWorld;
import prowl.jme.AgentModels;
import prowl.jme.SceneWorld;
import prowl.jme.SimulationAppState;
import prowl.movement.Gait;
import prowl.recast.NavMeshBaker;
import prowl.sim.Population;

public class Yard extends SimpleApplication {
  public static void main(String[] args) {
    new Yard().start();
  }

  @Override
  public void simpleInitApp() {
    Node level = new Node("level");
    level.attachChild(box(5, 1, 5, ColorRGBA.DarkGray).move(0, -1, 0));
    level.attachChild(box(0.1f, 2, 3, ColorRGBA.Gray));
    rootNode.attachChild(level);
    cam.setLocation(new Vector3f(4, 12, 10));
    cam.lookAt(Vector3f.ZERO, Vector3f.UNIT_Y);

    MeshWorld walls = SceneWorld.bake(level);
    Zone zone = Zone.of(walls, NavMeshBaker.of(0.3, 1.8).bake(walls)); // a body's radius and height
    stateManager.attach(SimulationAppState.of(zone.simulation()));

    Population<Wolf> wolves = zone.addPopulation("wolves", Wolf::new);
    AgentModels<Wolf> models = AgentModels.of(wolves, wolf -> box(0.2f, 1, 0.4f, ColorRGBA.Red));
    rootNode.attachChild(models.node());
    wolves.spawn().setPosition(-4, 0, 0).legs().moveTo(4, 0, 0);
  }

  private Geometry box(float x, float height, float z, ColorRGBA color) {
    Geometry box =
        new Geometry("box", new Box(new Vector3f(-x, 0, -z), new Vector3f(x, height, z)));
    box.setMaterial(new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md"));
    box.getMaterial().setColor("Color", color);
    return box;
  }

  static class Wolf extends Agent {
    Wolf(Zone zone, long id) {
      super(zone, id);
      walk(Gait.of(0.3, 2));
    }
  }
}
