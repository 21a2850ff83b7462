package prowl.navigation;

import java.util.Arrays;
import prowl.internal.Checks;

/** Takes the edges that leave one node of a {@link PathGraph}. Do not keep it. */
public final class GraphEdges {
  /** Far above any real cost, and far below what a sum of costs could overflow with. */
  static final double MAX_COST = 1e100;

  private int nodeCount;
  private int count;
  private int[] targets = new int[8];
  private double[] costs = new double[8];

  GraphEdges() {}

  /**
   * Adds a one-way edge. Leave out an edge that is shut.
   *
   * @throws IllegalArgumentException if there is no such node, or the cost is negative or infinite
   */
  public void add(int to, double cost) {
    Checks.within("An edge's target node", to, 0, nodeCount - 1);
    Checks.within("An edge's cost", cost, 0, MAX_COST);
    if (count == targets.length) {
      targets = Arrays.copyOf(targets, 2 * count);
      costs = Arrays.copyOf(costs, 2 * count);
    }
    targets[count] = to;
    costs[count++] = cost;
  }

  /** Asks the graph for a node's edges, and returns how many there are. */
  int collect(PathGraph graph, int node, int nodeCount) {
    this.nodeCount = nodeCount;
    count = 0;
    graph.edges(node, this);
    return count;
  }

  int target(int edge) {
    return targets[edge];
  }

  double cost(int edge) {
    return costs[edge];
  }
}
