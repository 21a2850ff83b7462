package prowl.collision;

import java.util.ArrayList;
import java.util.List;
import prowl.testkit.CollisionWorldContract;

/** A mesh world never changes, so a game that moves part of one builds it again. */
class MeshWorldContractTest extends CollisionWorldContract {
  private final List<Block> blocks = new ArrayList<>();
  private MeshWorld world;

  @Override
  protected Handle add(Block block) {
    int index = blocks.size();
    blocks.add(block);
    world = null;
    return new Handle(
        (x, y) -> {
          blocks.set(
              index,
              new Block(
                  block.x() + x, block.y() + y, block.width(), block.length(), block.layers()));
          world = null;
        },
        () -> {
          blocks.remove(index);
          world = null;
        });
  }

  @Override
  protected CollisionWorld world() {
    if (world == null) {
      MeshWorld.Builder builder = MeshWorld.builder();
      blocks.forEach(
          b -> Cubes.add(builder, b.x(), b.y(), b.width(), b.length()).layers(b.layers()));
      world = builder.build();
    }
    return world;
  }

  @Override
  protected boolean knowsInsides() {
    return false;
  }
}
