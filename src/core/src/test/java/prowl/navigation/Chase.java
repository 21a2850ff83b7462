package prowl.navigation;

import org.joml.Vector3d;
import prowl.collision.GridWorld;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;

/** A little game with every kind of navigation state in it, which is a function of the tick. */
final class Chase implements Syncable {
  final GridWorld grid;
  final GridPathFinder finder;
  final Route[] routes = {Route.create(), Route.create(), Route.create()};
  final PathQueue queue;
  final FlowField field;
  final GraphPathFinder ladder = GraphPathFinder.of(new Ladder());
  final Vector3d heading = new Vector3d();
  int tick;

  Chase(boolean costs) {
    grid = GridWorld.create(24, 24);
    for (int i = 0; i < 120; i++) {
      grid.setWall(i * 7 % 24, i * 11 % 23, true);
      grid.setCost(i * 5 % 24, i * 3 % 23, costs ? 3 : 1);
    }
    grid.markBaseline();
    finder = GridPathFinder.of(grid).withRadius(0.3);
    queue = PathQueue.of(finder, 15, id -> id >= 0 && id < 3 ? routes[(int) id] : null);
    field = FlowField.of(finder, 12);
  }

  void step() {
    int t = ++tick & 0xFFFF;
    grid.setWall(t * 5 % 24, t % 7 * 3, t % 3 == 0);
    for (int id = 0; id < 3; id++) {
      if (finder.isStale(routes[id]) || t % 9 == id) {
        queue.request(id, id, t % 24, 0, 23, t * 13 % 24, 0);
      }
      routes[id].advance();
    }
    queue.update(0.1);
    if (t % 11 == 1) {
      field.setGoal(t % 24, 12.5, 0);
      ladder.begin(t % 5, 15);
    }
    field.direction(10.2, t % 24, 0, heading);
    ladder.step(2);
  }

  @Override
  public void sync(Archive archive) {
    tick = archive.sync("tick", tick);
    archive.sync("queue", queue);
    archive.sync("field", field);
    archive.sync("ladder", ladder);
    archive.sync("heading", heading);
    for (int id = 0; id < 3; id++) {
      archive.begin(id);
      routes[id].sync(archive);
      archive.end();
    }
    archive.sync("grid", grid);
  }

  private static final class Ladder implements PathGraph {
    @Override
    public int nodeCount() {
      return 16;
    }

    @Override
    public void edges(int node, GraphEdges edges) {
      edges.add((node + 1) % 16, 1);
      edges.add((node + 2) % 16, 2);
    }
  }
}
