package prowl.collision;

import prowl.math.GroundPlane;
import prowl.testkit.CollisionWorldContract;

class ShapeWorldContractTest extends CollisionWorldContract {
  private final ShapeWorld world = ShapeWorld.create(GroundPlane.XY);
  private long nextId;

  @Override
  protected Handle add(Block block) {
    long id = nextId++;
    Obstacle obstacle =
        block.isThin()
            ? Obstacle.wall(
                block.x(), block.y(), block.x() + block.width(), block.y() + block.length())
            : Obstacle.rectangle(block.centerX(), block.centerY(), block.width(), block.length());
    world.add(id, obstacle.withLayers(block.layers()));
    return new Handle(
        (x, y) -> world.setPosition(id, block.centerX() + x, block.centerY() + y, 0),
        () -> world.remove(id));
  }

  @Override
  protected CollisionWorld world() {
    return world;
  }
}
