package prowl.collision;

import prowl.math.GroundPlane;

/** Finds the walls of a grid by casting short segments in another world. */
final class GridSampler {
  /** Short of half a cell, so that a wall that only borders a cell leaves it open. */
  private static final double REACH = 0.45;

  private final SegmentQuery query = SegmentQuery.create();
  private final CollisionWorld source;
  private final long mask;
  private final GridWorld grid;

  GridSampler(CollisionWorld source, long mask, GridWorld grid) {
    this.source = source;
    this.mask = mask;
    this.grid = grid;
  }

  void fill() {
    for (int row = 0; row < grid.height(); row++) {
      for (int column = 0; column < grid.width(); column++) {
        if (isOccupied(column, row)
            || isCutOff(column, row, -1, 0)
            || isCutOff(column, row, 0, -1)) {
          grid.setWall(column, row, true);
          grid.setLayers(column, row, mask);
        }
      }
    }
  }

  /** Tries the diagonals and the sides of a square just within the cell. */
  private boolean isOccupied(int column, int row) {
    return isBlocked(column, row, -REACH, -REACH, REACH, REACH)
        || isBlocked(column, row, -REACH, REACH, REACH, -REACH)
        || isBlocked(column, row, -REACH, -REACH, REACH, -REACH)
        || isBlocked(column, row, REACH, -REACH, REACH, REACH)
        || isBlocked(column, row, REACH, REACH, -REACH, REACH)
        || isBlocked(column, row, -REACH, REACH, -REACH, -REACH);
  }

  /** Returns whether a thin wall runs between the cell and an open neighbour. */
  private boolean isCutOff(int column, int row, int dx, int dy) {
    return grid.contains(column + dx, row + dy)
        && !grid.isWall(column + dx, row + dy)
        && isBlocked(column, row, 0, 0, dx, dy);
  }

  /** Takes ends that are measured in cells, from the middle of this one. */
  private boolean isBlocked(int column, int row, double x1, double y1, double x2, double y2) {
    GroundPlane plane = grid.layout().plane();
    double size = grid.layout().cellSize();
    double height = grid.layout().originHeight();
    double depth1 = grid.centerDepth(row) + y1 * size;
    double depth2 = grid.centerDepth(row) + y2 * size;
    return query.isBlocked(
        source,
        grid.centerX(column) + x1 * size,
        plane.y(depth1, height),
        plane.z(depth1, height),
        grid.centerX(column) + x2 * size,
        plane.y(depth2, height),
        plane.z(depth2, height),
        mask);
  }
}
