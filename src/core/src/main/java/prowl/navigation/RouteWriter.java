package prowl.navigation;

import java.util.Arrays;
import prowl.internal.ground.Course;
import prowl.internal.ground.SearchNodes;

/** Turns a finished search into a route, smoothed or not. Coordinates are in cells. */
final class RouteWriter {
  private final WalkMap map;
  private final Clearance clearance;
  private final boolean smooth;

  // The path's bends, from its end back to its start.
  private double[] xs = new double[64];
  private double[] ys = new double[64];
  private int count;

  RouteWriter(WalkMap map, Clearance clearance, boolean smooth) {
    this.map = map;
    this.clearance = clearance;
    this.smooth = smooth;
  }

  /**
   * Returns whether the way from a node back to the search's root is still open, step by step, now
   * that doors may have changed.
   */
  boolean isOpen(SearchNodes nodes, int last, int root) {
    int node = last;
    for (; nodes.parent(node) != SearchNodes.NONE; node = nodes.parent(node)) {
      int x = nodes.place(nodes.parent(node)) % map.width;
      int y = nodes.place(nodes.parent(node)) / map.width;
      while (y * map.width + x != nodes.place(node)) {
        int dx = Integer.signum(nodes.place(node) % map.width - x);
        int dy = Integer.signum(nodes.place(node) / map.width - y);
        if (!map.canStep(x, y, dx, dy)) {
          return false;
        }
        x += dx;
        y += dy;
      }
    }
    return nodes.place(node) == root;
  }

  /** Writes every node of a four-way search, but for a first that the agent has already left. */
  void writeSteps(SearchNodes nodes, int last, boolean inward, Trip trip, Course route) {
    count = 0;
    for (int node = last; node != SearchNodes.NONE; node = nodes.parent(node)) {
      push(map.middleX(nodes.place(node)), map.middleY(nodes.place(node)));
    }
    if (inward) {
      reverseFrom(0);
    }
    route.clear();
    for (int at = count - 1; at >= 0; at--) {
      addBend(route, at, trip.height);
    }
    int agent = count;
    push(map.toCellsX(trip.fromX), map.toCellsY(trip.fromDepth));
    if (agent > 1 && length(agent, agent - 1) + length(agent, agent - 2) < 1 + 1e-9) {
      route.cursor = 1;
    }
    finish(trip, 0, route);
  }

  /**
   * Writes the way from the search's root to a node, or if it is inward, from there to the root.
   */
  void write(SearchNodes nodes, int last, boolean inward, Trip trip, Course route) {
    boolean toGoal = smooth && trip.endsAtGoal;
    count = 0;
    if (toGoal) {
      push(map.toCellsX(trip.toX), map.toCellsY(trip.toDepth));
    }
    traceBack(nodes, last);
    if (inward) {
      reverseFrom(toGoal ? 1 : 0);
    }
    boolean fromAgent = smooth && trip.startsOnGrid && joinAgent(trip, toGoal);

    route.clear();
    double surcharge = 0;
    int at = count - 1;
    if (fromAgent) {
      add(route, trip.fromX, trip.fromDepth, trip.height);
    } else {
      addBend(route, at, trip.height);
    }
    while (at > 0) {
      boolean joining = fromAgent && at == count - 1;
      int next = smooth && !joining ? farthestInView(at, false, toGoal) : at - 1;
      if (map.cells.hasCosts()) {
        surcharge = terrainCost(at, next) - length(at, next) + surcharge;
      }
      if (next == 0 && toGoal) {
        add(route, trip.toX, trip.toDepth, trip.height);
      } else if (length(at, next) > 0) {
        addBend(route, next, trip.height);
      }
      at = next;
    }
    // From anywhere in its own cell, an agent has a straight way to the first turn.
    if (fromAgent || (trip.startsInOwnCell && route.count > 1)) {
      route.cursor = 1;
    }
    finish(trip, surcharge, route);
  }

  private void finish(Trip trip, double surcharge, Course route) {
    route.setOutcome(
        trip.endsAtGoal ? Course.Outcome.COMPLETE : Course.Outcome.PARTIAL,
        surcharge * map.grid.layout().cellSize(),
        trip.endsAtGoal ? WalkMap.NO_CELL : trip.goalCell);
  }

  private void reverseFrom(int first) {
    for (int low = first, high = count - 1; low < high; low++, high--) {
      double x = xs[low];
      double y = ys[low];
      xs[low] = xs[high];
      ys[low] = ys[high];
      xs[high] = x;
      ys[high] = y;
    }
  }

  /**
   * Pushes the agent's position, in place of the bends that it can skip. Returns false, with
   * nothing changed, if it stands outside the path's first cell and has no clear leg to the path.
   */
  private boolean joinAgent(Trip trip, boolean toGoal) {
    int agent = count;
    push(map.toCellsX(trip.fromX), map.toCellsY(trip.fromDepth));
    int first = farthestInView(agent, true, toGoal);
    boolean slid = first > (toGoal ? 1 : 0) && slide(agent, first);
    if (!slid && first == agent - 1 && !trip.startsInOwnCell && !isClear(agent, first)) {
      count = agent;
      return false;
    }
    count = first + 1;
    push(xs[agent], ys[agent]);
    return true;
  }

  /**
   * Moves a bend that the agent is already past along the path, to a point in view that is not
   * behind it. Otherwise an agent that asks again in every tick would keep turning back.
   */
  private boolean slide(int agent, int bend) {
    double length = length(bend, bend - 1);
    double dx = (xs[bend - 1] - xs[bend]) / length;
    double dy = (ys[bend - 1] - ys[bend]) / length;
    double past = (xs[agent] - xs[bend]) * dx + (ys[agent] - ys[bend]) * dy;
    int point = count;
    for (double lead = 1; past > 0 && lead >= 0; lead -= 0.5) {
      double along = Math.min(past + lead, length);
      count = point;
      push(xs[bend] + along * dx, ys[bend] + along * dy);
      if (isClear(agent, point)
          && (!map.cells.hasCosts()
              || terrainCost(agent, point)
                  <= terrainCost(agent, bend) + terrainCost(bend, point))) {
        xs[bend] = xs[point];
        ys[bend] = ys[point];
        return true;
      }
    }
    return false;
  }

  private boolean isClear(int agent, int to) {
    return clearance.isClear(xs[agent], ys[agent], xs[to], ys[to], true, false);
  }

  /** Pushes the middles of the cells at which the path starts, turns and ends. */
  private void traceBack(SearchNodes nodes, int last) {
    int first = count;
    int x = nodes.place(last) % map.width;
    int y = nodes.place(last) / map.width;
    pushCell(x, y, first);
    for (int node = nodes.parent(last); node != SearchNodes.NONE; node = nodes.parent(node)) {
      int parentY = nodes.place(node) / map.width;
      int parentX = nodes.place(node) - parentY * map.width;
      int dx = x - parentX;
      int dy = y - parentY;
      int diagonal = Math.min(Math.abs(dx), Math.abs(dy));
      if (diagonal > 0 && Math.abs(dx) != Math.abs(dy)) {
        pushCell(
            parentX + diagonal * Integer.signum(dx),
            parentY + diagonal * Integer.signum(dy),
            first);
      }
      pushCell(parentX, parentY, first);
      x = parentX;
      y = parentY;
    }
  }

  private void pushCell(int column, int row, int first) {
    double x = column + map.inset();
    double y = row + map.inset();
    if (count - first >= 2
        && Math.signum(x - xs[count - 1]) == Math.signum(xs[count - 1] - xs[count - 2])
        && Math.signum(y - ys[count - 1]) == Math.signum(ys[count - 1] - ys[count - 2])) {
      count--;
    }
    push(x, y);
  }

  private void push(double x, double y) {
    if (count == xs.length) {
      xs = Arrays.copyOf(xs, 2 * count);
      ys = Arrays.copyOf(ys, 2 * count);
    }
    xs[count] = x;
    ys[count++] = y;
  }

  /** Skips bends for as long as the short cut is clear, and crosses no dearer ground. */
  private int farthestInView(int from, boolean fromGiven, boolean endGiven) {
    boolean weighted = map.cells.hasCosts();
    double detour = weighted ? terrainCost(from, from - 1) : 0;
    int to = from - 1;
    for (; to > 0; to--) {
      int next = to - 1;
      boolean nextGiven = endGiven && next == 0;
      if (!clearance.isClear(xs[from], ys[from], xs[next], ys[next], fromGiven, nextGiven)) {
        break;
      }
      if (weighted) {
        double direct = terrainCost(from, next);
        if (direct > (detour + terrainCost(to, next)) * (1 + 1e-12)) {
          break;
        }
        detour = direct;
      }
    }
    return to;
  }

  private double terrainCost(int from, int to) {
    return clearance.terrainCost(xs[from], ys[from], xs[to], ys[to]);
  }

  private double length(int from, int to) {
    double dx = xs[to] - xs[from];
    double dy = ys[to] - ys[from];
    return Math.sqrt(dx * dx + dy * dy);
  }

  private void addBend(Course route, int bend, double height) {
    int column = (int) xs[bend];
    int row = (int) ys[bend];
    double size = map.grid.layout().cellSize();
    double x = map.grid.centerX(column) + (xs[bend] - column - 0.5) * size;
    add(route, x, map.grid.centerDepth(row) + (ys[bend] - row - 0.5) * size, height);
  }

  private void add(Course route, double x, double depth, double height) {
    route.add(map.grid.layout().plane(), x, depth, height);
  }
}
