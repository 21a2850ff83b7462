package prowl.collision;

import java.util.Arrays;

/**
 * Builds a bounding volume hierarchy by the surface area heuristic, as flat arrays in depth-first
 * order. A node's first child follows it, and a link leads past its subtree, so that a walk needs
 * no stack.
 */
final class TriangleTree {
  /** Ints in a node: a centre and a half size as float bits, then {@link #SKIP}, {@link #LEAF}. */
  static final int NODE = 8;

  /** Where in a node the offset of the node after its subtree is. */
  static final int SKIP = 6;

  /** Where in a node its triangles are, as first × 8 + count; 0 for a branch. */
  static final int LEAF = 7;

  static final int MOST_TRIANGLES = 1 << 25;

  private static final int LEAF_SIZE = 2;

  /**
   * A branch with more than this share of its parent's area is left out, and its children move up.
   * Testing it would be close to a coin toss, and a mispredicted jump costs several box tests.
   */
  private static final double LIKELY = 0.4;

  private static final int BINS = 16;

  /** Below this depth ranges are simply halved, so that no layout can overflow the stack. */
  private static final int DEEPEST_SEARCH = 64;

  /** The triangles' numbers, in the order that the leaves refer to. */
  final int[] order;

  /** The middle of all triangles. Node centres count from here, which keeps floats precise. */
  final double[] origin = new double[3];

  private final double[] boxes;
  private final double[] bins = new double[6 * BINS];
  private final int[] binCounts = new int[BINS];
  private final double[] costAbove = new double[BINS];
  private final double[] sweep = new double[6];
  private final double margin;
  private int[] nodes = new int[16 * NODE];
  private int used;

  /** Takes x, y and z of each vertex, and three offsets into them for each triangle. */
  TriangleTree(double[] vertices, int[] corners) {
    int count = corners.length / 3;
    order = new int[count];
    boxes = new double[6 * count];
    for (int i = 0; i < count; i++) {
      order[i] = i;
      for (int axis = 0; axis < 3; axis++) {
        double a = vertices[corners[3 * i] + axis];
        double b = vertices[corners[3 * i + 1] + axis];
        double c = vertices[corners[3 * i + 2] + axis];
        boxes[6 * i + axis] = Math.min(a, Math.min(b, c));
        boxes[6 * i + 3 + axis] = Math.max(a, Math.max(b, c));
      }
    }
    double[] whole = count == 0 ? new double[6] : enclose(0, count);
    double scale = 1;
    for (int axis = 0; axis < 3; axis++) {
      origin[axis] = (whole[axis] + whole[3 + axis]) / 2;
      scale = Math.abs(whole[axis]) + Math.abs(whole[3 + axis]) + scale;
    }
    margin = 1e-9 * scale;
    if (count > 0) {
      build(0, count, 0, area(whole));
    }
  }

  int[] nodes() {
    return Arrays.copyOf(nodes, used);
  }

  private void build(int from, int to, int depth, double parentArea) {
    double[] box = enclose(from, to);
    if (to - from <= LEAF_SIZE) {
      int leaf = addNode(box);
      nodes[leaf + LEAF] = 8 * from + (to - from);
      nodes[leaf + SKIP] = used;
      return;
    }
    boolean kept = area(box) <= LIKELY * parentArea;
    int node = kept ? addNode(box) : -1;
    int middle = depth < DEEPEST_SEARCH ? split(from, to) : (from + to) / 2;
    build(from, middle, depth + 1, kept ? area(box) : parentArea);
    build(middle, to, depth + 1, kept ? area(box) : parentArea);
    if (kept) {
      nodes[node + SKIP] = used;
    }
  }

  private int addNode(double[] box) {
    if (used == nodes.length) {
      nodes = Arrays.copyOf(nodes, 2 * used);
    }
    int node = used;
    used += NODE;
    for (int axis = 0; axis < 3; axis++) {
      double low = box[axis] - origin[axis];
      double high = box[3 + axis] - origin[axis];
      float centre = (float) ((low + high) / 2);
      float half = Math.nextUp((float) (Math.max(high - centre, centre - low) + margin));
      nodes[node + axis] = Float.floatToRawIntBits(centre);
      nodes[node + 3 + axis] = Float.floatToRawIntBits(half);
    }
    return node;
  }

  /** Reorders the range around its cheapest split, and returns where the second part begins. */
  private int split(int from, int to) {
    double bestCost = Double.POSITIVE_INFINITY;
    int bestAxis = -1;
    int bestBin = 0;
    double[] centres = centreRange(from, to);
    for (int axis = 0; axis < 3; axis++) {
      fillBins(from, to, axis, centres);
      empty(sweep, 0);
      for (int bin = BINS - 1, above = 0; bin > 0; bin--) {
        above += binCounts[bin];
        grow(sweep, 0, bins, bin);
        costAbove[bin] = above * area(sweep);
      }
      empty(sweep, 0);
      for (int bin = 1, below = 0; bin < BINS; bin++) {
        below += binCounts[bin - 1];
        grow(sweep, 0, bins, bin - 1);
        double cost = below * area(sweep) + costAbove[bin];
        if (below > 0 && below < to - from && cost < bestCost) {
          bestCost = cost;
          bestAxis = axis;
          bestBin = bin;
        }
      }
    }
    if (bestAxis < 0) {
      return (from + to) / 2;
    }
    int middle = from;
    for (int i = from; i < to; i++) {
      int triangle = order[i];
      if (bin(triangle, bestAxis, centres) < bestBin) {
        order[i] = order[middle];
        order[middle++] = triangle;
      }
    }
    return middle;
  }

  private void fillBins(int from, int to, int axis, double[] centres) {
    for (int bin = 0; bin < BINS; bin++) {
      empty(bins, bin);
      binCounts[bin] = 0;
    }
    for (int i = from; i < to; i++) {
      int bin = bin(order[i], axis, centres);
      binCounts[bin]++;
      grow(bins, bin, boxes, order[i]);
    }
  }

  private int bin(int triangle, int axis, double[] centres) {
    double share = (centre(triangle, axis) - centres[axis]) / (centres[3 + axis] - centres[axis]);
    return Math.min(BINS - 1, (int) (share * BINS));
  }

  private double centre(int triangle, int axis) {
    return (boxes[6 * triangle + axis] + boxes[6 * triangle + 3 + axis]) / 2;
  }

  private double[] centreRange(int from, int to) {
    double[] range = new double[6];
    empty(range, 0);
    for (int i = from; i < to; i++) {
      for (int axis = 0; axis < 3; axis++) {
        range[axis] = Math.min(range[axis], centre(order[i], axis));
        range[3 + axis] = Math.max(range[3 + axis], centre(order[i], axis));
      }
    }
    return range;
  }

  private double[] enclose(int from, int to) {
    double[] box = new double[6];
    empty(box, 0);
    for (int i = from; i < to; i++) {
      grow(box, 0, boxes, order[i]);
    }
    return box;
  }

  private static void empty(double[] boxes, int box) {
    Arrays.fill(boxes, 6 * box, 6 * box + 3, Double.POSITIVE_INFINITY);
    Arrays.fill(boxes, 6 * box + 3, 6 * box + 6, Double.NEGATIVE_INFINITY);
  }

  private static void grow(double[] targets, int target, double[] sources, int source) {
    for (int to = 6 * target, from = 6 * source; to < 6 * target + 3; to++, from++) {
      targets[to] = Math.min(targets[to], sources[from]);
      targets[to + 3] = Math.max(targets[to + 3], sources[from + 3]);
    }
  }

  private static double area(double[] box) {
    double x = box[3] - box[0];
    double y = box[4] - box[1];
    double z = box[5] - box[2];
    return x * y + y * z + z * x;
  }
}
