package prowl.navigation;

/** Your own map for a {@link GraphPathFinder}: waypoints, rooms, polygons. Nodes count from 0. */
public interface PathGraph {
  /** Returns how many nodes there are. */
  int nodeCount();

  /** Calls {@link GraphEdges#add} for each edge that leaves the node, always in the same order. */
  void edges(int node, GraphEdges edges);

  /**
   * Returns a guess at the cost from a node to the goal, such as the straight distance. It speeds
   * the search up, and says which node is nearest when there is no way. Paths are cheapest as long
   * as it is 0 at the goal and never falls by more than an edge's cost along that edge.
   */
  default double estimate(int node, int goal) {
    return 0;
  }
}
