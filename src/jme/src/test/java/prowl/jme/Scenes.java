package prowl.jme;

import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import prowl.testkit.CollisionWorldContract;

/** The contract, on blocks that are geometries under one node. */
abstract class Scenes extends CollisionWorldContract {
  final Node occluders = new Node("occluders");

  static Geometry cube(Node parent, float x) {
    Geometry cube = new Geometry("cube", new Box(1, 1, 1));
    parent.attachChild(cube.move(x, 0, 0));
    return cube;
  }

  /** Called after each change to the scene. */
  void changed() {}

  @Override
  protected Handle add(Block block) {
    Geometry box = cube(occluders, 0);
    box.setLocalTranslation((float) block.centerX(), (float) block.centerY(), 0);
    box.setLocalScale(block.width() / 2f, block.length() / 2f, 1);
    box.setUserData(SceneWorld.LAYERS, block.layers());
    changed();
    return new Handle(
        (x, y) -> {
          box.move(x, y, 0);
          changed();
        },
        () -> {
          box.removeFromParent();
          changed();
        });
  }

  @Override
  protected boolean knowsInsides() {
    return false;
  }
}
