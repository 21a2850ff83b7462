package prowl.navigation;

import org.joml.Vector3d;
import prowl.collision.GridLayout;
import prowl.collision.GridWorld;
import prowl.collision.SegmentQuery;
import prowl.internal.Checks;
import prowl.math.GroundPlane;

/**
 * How far one sound has to travel round a grid's walls, and which corner it then comes from.
 * Hearing uses this for you; it is public for games with a hearing system of their own.
 *
 * <p>Set the source, then ask about any number of listeners. The first one out of plain view starts
 * a flood, whose cost follows the area within the radius and not the size of the map. Ways go at
 * any angle, and do not leave the grid. Terrain costs do not count. It holds no run state, belongs
 * to one thread, and allocates nothing once warm.
 */
public final class SoundPaths {
  /** How far, in cells, a way stays off a corner, so that rays from there are not blocked. */
  private static final double STAND_OFF = 1e-4;

  // The four cells round a lattice point, as bits.
  private static final int LOW_LEFT = 1;
  private static final int LOW_RIGHT = 2;
  private static final int HIGH_LEFT = 4;
  private static final int HIGH_RIGHT = 8;

  private final GridWorld grid;
  private final GridLayout layout;
  private final GroundPlane plane;
  private final SegmentQuery query = SegmentQuery.create();

  // Theta* over the cells' corners: a node's parent is the last bend, not its neighbour.
  private final SearchNodes nodes = new SearchNodes();
  private final int pointsPerRow;
  private final int sourcePlace;
  private long floodedRevision = -1;

  private double sourceX;
  private double sourceDepth;
  private double sourceHeight;
  private double radius = -1;
  private long mask;

  private double best;
  private double cornerX;
  private double cornerDepth;

  private SoundPaths(GridWorld grid) {
    this.grid = grid;
    layout = grid.layout();
    plane = layout.plane();
    pointsPerRow = grid.width() + 1;
    sourcePlace = pointsPerRow * (grid.height() + 1);
  }

  /** Returns a reusable query on this grid. Until it has a source, it reaches nothing. */
  public static SoundPaths of(GridWorld grid) {
    return new SoundPaths(Checks.notNull("Grid", grid));
  }

  /** Sets where the sound is, how far it carries, and the layers that it must go round. */
  public void setSource(double x, double y, double z, double radius, long mask) {
    Checks.finite("Sound source", x, y, z);
    this.radius = Checks.notNegative("Sound radius", radius);
    this.mask = mask;
    sourceX = x;
    sourceDepth = plane.depth(y, z);
    sourceHeight = plane.height(y, z);
    floodedRevision = -1;
  }

  /**
   * Returns the length of the way from the source to a listener, or infinity if there is none
   * within the radius. In plain view it is the straight distance.
   *
   * @param lastCorner if there is a way, receives its last bend, at the source's height; in plain
   *     view, the source
   */
  public double distance(double x, double y, double z, Vector3d lastCorner) {
    Checks.finite("Listener", x, y, z);
    double depth = plane.depth(y, z);
    best = length(x - sourceX, depth - sourceDepth);
    cornerX = sourceX;
    cornerDepth = sourceDepth;
    if (best <= radius && !sees(sourceX, sourceDepth, x, depth)) {
      goRound(x, depth);
    }
    double distance = length(best, plane.height(y, z) - sourceHeight);
    if (distance > radius) {
      return Double.POSITIVE_INFINITY;
    }
    lastCorner.set(cornerX, plane.y(cornerDepth, sourceHeight), plane.z(cornerDepth, sourceHeight));
    return distance;
  }

  private void goRound(double x, double depth) {
    best = Double.POSITIVE_INFINITY;
    int column = grid.column(x);
    int row = grid.row(depth);
    if (isSolid(column, row)) {
      return;
    }
    if (floodedRevision != grid.internalCells().revision()) {
      flood();
    }
    for (int corner = 0; corner < 4; corner++) {
      int node = nodes.closedNode(cornerOf(column, row, corner));
      if (node >= 0) {
        consider(nodes.parent(node), x, depth, true);
        consider(node, x, depth, false);
      }
    }
  }

  private void consider(int node, double x, double depth, boolean needsRay) {
    double bendX = x(nodes.place(node));
    double bendDepth = depth(nodes.place(node));
    double distance = nodes.cost(node) + length(x - bendX, depth - bendDepth);
    if (distance < best && (!needsRay || sees(bendX, bendDepth, x, depth))) {
      best = distance;
      cornerX = bendX;
      cornerDepth = bendDepth;
    }
  }

  private void flood() {
    floodedRevision = grid.internalCells().revision();
    nodes.clear(sourcePlace + 1);
    int column = grid.column(sourceX);
    int row = grid.row(sourceDepth);
    if (isSolid(column, row)) {
      return;
    }
    nodes.open(sourcePlace, SearchNodes.NONE, 0, 0);
    int source = nodes.closeBest();
    for (int corner = 0; corner < 4; corner++) {
      reach(cornerOf(column, row, corner), source, source);
    }
    // A listener within the radius can be a cell's diagonal short of the corner that serves it.
    double limit = radius + 1.5 * layout.cellSize();
    while (nodes.hasOpen() && nodes.lowestKey() <= limit) {
      int node = nodes.closeBest();
      int place = nodes.place(node);
      int open = ~solidsRound(place);
      for (int corner = 0; corner < 4; corner++) {
        if ((open >> corner & 1) != 0) {
          int sideways = (corner & 1) == 0 ? -1 : 1;
          int upwards = corner < 2 ? -pointsPerRow : pointsPerRow;
          reach(place + sideways, node, nodes.parent(node));
          reach(place + upwards, node, nodes.parent(node));
          reach(place + sideways + upwards, node, nodes.parent(node));
        }
      }
    }
  }

  /** Reaches a lattice point straight from the last bend if it can, or else from its neighbour. */
  private void reach(int place, int neighbour, int bend) {
    if (nodes.closedNode(place) >= 0) {
      return;
    }
    int solids = solidsRound(place);
    if (solids == (LOW_LEFT | HIGH_RIGHT) || solids == (LOW_RIGHT | HIGH_LEFT)) {
      return;
    }
    double x = x(place, solids);
    double depth = depth(place, solids);
    double bendX = x(nodes.place(bend));
    double bendDepth = depth(nodes.place(bend));
    double cost = nodes.cost(bend) + length(x - bendX, depth - bendDepth);
    if (!nodes.improves(place, cost)) {
      return;
    }
    if (bend == neighbour || sees(bendX, bendDepth, x, depth)) {
      nodes.open(place, bend, cost, cost);
    } else {
      reach(place, neighbour, neighbour);
    }
  }

  private int cornerOf(int column, int row, int corner) {
    return (row + (corner >> 1)) * pointsPerRow + column + (corner & 1);
  }

  private int solidsRound(int place) {
    int row = place / pointsPerRow;
    int column = place - row * pointsPerRow;
    return (isSolid(column - 1, row - 1) ? LOW_LEFT : 0)
        | (isSolid(column, row - 1) ? LOW_RIGHT : 0)
        | (isSolid(column - 1, row) ? HIGH_LEFT : 0)
        | (isSolid(column, row) ? HIGH_RIGHT : 0);
  }

  private boolean isSolid(int column, int row) {
    return !grid.contains(column, row) || grid.isWall(column, row, mask);
  }

  private double x(int place) {
    return place == sourcePlace ? sourceX : x(place, solidsRound(place));
  }

  private double x(int place, int solids) {
    double away = standOff(solids, LOW_LEFT | HIGH_LEFT);
    return layout.originX() + (place % pointsPerRow + away) * layout.cellSize();
  }

  private double depth(int place) {
    return place == sourcePlace ? sourceDepth : depth(place, solidsRound(place));
  }

  private double depth(int place, int solids) {
    int row = place / pointsPerRow;
    return layout.originDepth()
        + (row + standOff(solids, LOW_LEFT | LOW_RIGHT)) * layout.cellSize();
  }

  private static double standOff(int solids, int lowSide) {
    return STAND_OFF * (Integer.bitCount(solids & lowSide) - Integer.bitCount(solids & ~lowSide));
  }

  private boolean sees(double x1, double depth1, double x2, double depth2) {
    // The grid ignores height, so the depth can stand in for both y and z.
    return !query.isBlocked(grid, x1, depth1, depth1, x2, depth2, depth2, mask);
  }

  private static double length(double a, double b) {
    return Math.sqrt(a * a + b * b);
  }
}
