package prowl.collision;

import prowl.testkit.CollisionWorldContract;

class GridWorldContractTest extends CollisionWorldContract {
  private final GridWorld world = GridWorld.create(32, 32);

  @Override
  protected Handle add(Block block) {
    int[] shift = {0, 0};
    fill(block, shift, block.layers());
    return new Handle(
        (x, y) -> {
          fill(block, shift, 0);
          shift[0] = x;
          shift[1] = y;
          fill(block, shift, block.layers());
        },
        () -> fill(block, shift, 0));
  }

  @Override
  protected CollisionWorld world() {
    return world;
  }

  private void fill(Block block, int[] shift, long layers) {
    for (int x = 0; x < Math.max(1, block.width()); x++) {
      for (int y = 0; y < Math.max(1, block.length()); y++) {
        world.setWall(block.x() + shift[0] + x, block.y() + shift[1] + y, layers != 0);
        world.setLayers(
            block.x() + shift[0] + x, block.y() + shift[1] + y, layers == 0 ? 1 : layers);
      }
    }
  }
}
