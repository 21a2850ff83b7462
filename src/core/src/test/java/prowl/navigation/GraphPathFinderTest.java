package prowl.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GraphPathFinderTest {
  private static final double NO_EDGE = Double.POSITIVE_INFINITY;

  /** Nodes stand on a line, one unit apart. */
  private static final class Table implements PathGraph {
    final double[][] costs;

    Table(int count) {
      costs = new double[count][count];
      Arrays.stream(costs).forEach(row -> Arrays.fill(row, NO_EDGE));
    }

    @Override
    public int nodeCount() {
      return costs.length;
    }

    @Override
    public void edges(int node, GraphEdges edges) {
      for (int to = 0; to < costs.length; to++) {
        if (costs[node][to] != NO_EDGE) {
          edges.add(to, costs[node][to]);
        }
      }
    }

    @Override
    public double estimate(int node, int goal) {
      return Math.abs(node - goal);
    }
  }

  @Property(seed = "10", tries = 200)
  void pathsAreCheapestOrEndNearestAtAnyBudget(@ForAll long seed) {
    Random random = new Random(seed);
    int count = 1 + random.nextInt(30);
    Table graph = new Table(count);
    for (int left = random.nextInt(5 * count); left > 0; left--) {
      int from = random.nextInt(count);
      int to = random.nextInt(count);
      graph.costs[from][to] = Math.abs(from - to) + random.nextInt(6);
    }
    double[] least = new double[count];
    Arrays.fill(least, 1, count, NO_EDGE);
    for (int i = 0; i < count * count * count; i++) {
      int from = i / count % count;
      least[i % count] = Math.min(least[i % count], least[from] + graph.costs[from][i % count]);
    }
    int end = count - 1;
    while (least[end] == NO_EDGE) {
      end--;
    }

    GraphPathFinder finder = GraphPathFinder.of(graph);
    finder.begin(0, count - 1);
    for (int step = 0; step < count + 3; step++) {
      finder.step(1 + random.nextInt(2));
    }
    assertThat(finder.status())
        .isEqualTo(end == count - 1 ? Route.Status.COMPLETE : Route.Status.PARTIAL);
    double sum = 0;
    for (int i = 1; i < finder.nodeCount(); i++) {
      sum += graph.costs[finder.node(i - 1)][finder.node(i)];
    }
    assertThat(finder.cost()).isEqualTo(least[end]).isEqualTo(sum);
    assertThat(finder.node(0)).isZero();
    assertThat(finder.node(finder.nodeCount() - 1)).isEqualTo(end);
  }

  @Test
  void aBadEdgeOrNodeIsRefusedAndTheFinderKeepsWorking() {
    Table graph = new Table(2);
    GraphPathFinder finder = GraphPathFinder.of(graph);
    graph.costs[0][1] = -1;
    assertThatThrownBy(() -> finder.find(0, 2)).hasMessageContaining("Goal node");
    assertThatThrownBy(() -> finder.find(0, 1)).hasMessageContaining("edge's cost");
    assertThat(finder.step(5)).isEqualTo(Route.Status.NONE);
    graph.costs[0][1] = 1;
    assertThat(finder.find(0, 1)).isEqualTo(Route.Status.COMPLETE);
  }
}
