package prowl.testkit;

import prowl.collision.GridWorld;
import prowl.collision.SegmentQuery;

/** Measures the room round a point by brute force, on a grid of unit cells at the origin. */
public final class Room {
  private Room() {}

  /** Returns the distance to the nearest wall or the grid's edge, up to {@code most}. */
  public static double on(GridWorld grid, double x, double y, double most) {
    return on(grid, SegmentQuery.ALL_LAYERS, x, y, most);
  }

  /** Likewise for the walls on a mask's layers. */
  public static double on(GridWorld grid, long mask, double x, double y, double most) {
    double least = most;
    for (int row = (int) Math.floor(y - most); row <= y + most; row++) {
      for (int column = (int) Math.floor(x - most); column <= x + most; column++) {
        if (!grid.contains(column, row) || grid.isWall(column, row, mask)) {
          double dx = Math.max(0, Math.abs(x - column - 0.5) - 0.5);
          double dy = Math.max(0, Math.abs(y - row - 0.5) - 0.5);
          least = Math.min(least, Math.hypot(dx, dy));
        }
      }
    }
    return least;
  }
}
