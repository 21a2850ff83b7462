package prowl.navigation;

import prowl.internal.GridCells;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;

/**
 * One search between two cells, which can pause: jump-point search where all cells cost the same,
 * and A* where they do not. With no target it is Dijkstra's flood.
 *
 * <p>From its parent, a node is always reached diagonally first and then straight on.
 */
final class GridSearch implements Syncable {
  private static final double DIAGONAL = Math.sqrt(2);

  /** Breaks ties towards the target, which spares open ground a flood of equal paths. */
  private static final double EAGERNESS = 1 + 1e-11;

  final SearchNodes nodes = new SearchNodes();

  private final WalkMap map;
  private final GridCells cells;
  private final Lanes rows;
  private final Lanes columns;
  private final int width;

  private int target = WalkMap.NO_CELL;
  private int targetX;
  private int targetY;
  private boolean jumping;
  private int work;

  GridSearch(WalkMap map) {
    this.map = map;
    cells = map.cells;
    rows = map.rows;
    columns = map.columns;
    width = map.width;
  }

  /** Starts a search, or with {@link WalkMap#NO_CELL} as its target a flood. */
  void begin(int start, int target) {
    clear();
    aimAt(target);
    jumping = target != WalkMap.NO_CELL && !cells.hasCosts();
    nodes.open(start, SearchNodes.NONE, 0, 0);
  }

  void clear() {
    nodes.clear(width * map.height);
    aimAt(WalkMap.NO_CELL);
    jumping = false;
  }

  boolean isIdle() {
    return nodes.count() == 0;
  }

  /** Returns the target's node, or a negative number if it has not been reached. */
  int targetNode() {
    return target == WalkMap.NO_CELL ? SearchNodes.NONE : nodes.closedNode(target);
  }

  boolean isOver() {
    return !nodes.hasOpen() || targetNode() >= 0;
  }

  /** Searches until it is over or the budget is spent, and returns the work done. */
  int run(int budget) {
    work = 0;
    while (work < budget && !isOver()) {
      expandBest();
    }
    return work;
  }

  /** Closes one node, and opens those that it leads to. */
  void expandBest() {
    int node = nodes.closeBest();
    int cell = nodes.place(node);
    int y = cell / width;
    int x = cell - y * width;
    work++;
    if (cell == target) {
      return;
    }
    if (jumping) {
      jumpFrom(node, x, y);
    } else {
      stepFrom(node, cell, x, y);
    }
  }

  @Override
  public void sync(Archive archive) {
    int saved = archive.sync("target", target);
    archive.require(
        saved >= WalkMap.NO_CELL && saved < width * map.height, "the target is off the grid");
    aimAt(saved);
    jumping = archive.sync("jumping", jumping);
    nodes.sync(archive, width * map.height);
  }

  private void aimAt(int cell) {
    target = cell;
    targetX = cell % width;
    targetY = cell / width;
  }

  private void stepFrom(int node, int cell, int x, int y) {
    // Bit 3 * row + column of the 3 x 3 block round the cell, set where open.
    int open = ~(rows.three(y - 1, x) | rows.three(y, x) << 3 | rows.three(y + 1, x) << 6);
    double cost = nodes.cost(node);
    double here = cells.cost(cell);
    if ((open & 0b000_001_000) != 0) {
      step(node, cost, here, x - 1, y, 0.5);
    }
    if ((open & 0b000_100_000) != 0) {
      step(node, cost, here, x + 1, y, 0.5);
    }
    for (int dy = -1; dy <= 1; dy += 2) {
      int beyond = dy < 0 ? open : open >> 6;
      if ((beyond & 0b010) != 0) {
        step(node, cost, here, x, y + dy, 0.5);
        int corners = beyond & open >> 3;
        if ((corners & 0b001) != 0) {
          step(node, cost, here, x - 1, y + dy, DIAGONAL / 2);
        }
        if ((corners & 0b100) != 0) {
          step(node, cost, here, x + 1, y + dy, DIAGONAL / 2);
        }
      }
    }
  }

  /** Half of a step lies in each of its two cells. */
  private void step(int node, double cost, double here, int x, int y, double halfLength) {
    int cell = y * width + x;
    if (nodes.closedNode(cell) < 0) {
      offer(node, cell, x, y, cost + halfLength * (here + cells.cost(cell)));
    }
  }

  private void jumpFrom(int node, int x, int y) {
    double cost = nodes.cost(node);
    int parent = nodes.parent(node);
    if (parent == SearchNodes.NONE) {
      for (int step = -1; step <= 1; step += 2) {
        jumpAlongRow(node, cost, x, y, step);
        jumpAlongColumn(node, cost, x, y, step);
        jumpDiagonally(node, cost, x, y, step, -1);
        jumpDiagonally(node, cost, x, y, step, 1);
      }
      return;
    }
    int parentY = nodes.place(parent) / width;
    int dx = x - (nodes.place(parent) - parentY * width);
    int dy = y - parentY;
    if (Math.abs(dx) > Math.abs(dy)) {
      int step = Integer.signum(dx);
      jumpAlongRow(node, cost, x, y, step);
      for (int side = -1; side <= 1; side += 2) {
        if (map.isOpen(x, y + side) && !map.isOpen(x - step, y + side)) {
          jumpAlongColumn(node, cost, x, y, side);
          jumpDiagonally(node, cost, x, y, step, side);
        }
      }
    } else {
      int step = Integer.signum(dy);
      jumpAlongColumn(node, cost, x, y, step);
      for (int side = -1; side <= 1; side += 2) {
        if (map.isOpen(x + side, y) && !map.isOpen(x + side, y - step)) {
          jumpAlongRow(node, cost, x, y, side);
          jumpDiagonally(node, cost, x, y, side, step);
        }
      }
    }
  }

  /** Cells on the diagonal never enter the heap: what they see becomes the node's own child. */
  private void jumpDiagonally(int node, double startCost, int startX, int startY, int dx, int dy) {
    int x = startX;
    int y = startY;
    double cost = startCost;
    while (map.canStep(x, y, dx, dy)) {
      x += dx;
      y += dy;
      cost += DIAGONAL;
      work++;
      if (x == targetX && y == targetY) {
        offer(node, target, x, y, cost);
        return;
      }
      jumpAlongRow(node, cost, x, y, dx);
      jumpAlongColumn(node, cost, x, y, dy);
    }
  }

  private void jumpAlongRow(int node, double cost, int x, int y, int step) {
    int stop = rows.nextStop(y, x, step);
    if (y == targetY && isBetween(x, targetX, stop, step)) {
      stop = targetX;
    }
    if (!rows.isBlocked(y, stop)) {
      offer(node, y * width + stop, stop, y, cost + Math.abs(stop - x));
    }
  }

  private void jumpAlongColumn(int node, double cost, int x, int y, int step) {
    int stop = columns.nextStop(x, y, step);
    if (x == targetX && isBetween(y, targetY, stop, step)) {
      stop = targetY;
    }
    if (!columns.isBlocked(x, stop)) {
      offer(node, stop * width + x, x, stop, cost + Math.abs(stop - y));
    }
  }

  private static boolean isBetween(int from, int position, int to, int step) {
    return (position - from) * step > 0 && (to - position) * step > 0;
  }

  private void offer(int parent, int cell, int x, int y, double cost) {
    if (nodes.improves(cell, cost)) {
      nodes.open(cell, parent, cost, target == WalkMap.NO_CELL ? cost : cost + estimate(x, y));
    }
  }

  private double estimate(int x, int y) {
    int dx = Math.abs(x - targetX);
    int dy = Math.abs(y - targetY);
    return (dx + dy + (DIAGONAL - 2) * Math.min(dx, dy)) * EAGERNESS;
  }
}
