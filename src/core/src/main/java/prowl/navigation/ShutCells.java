package prowl.navigation;

import org.jspecify.annotations.Nullable;
import prowl.internal.grid.GridCells;

/** Finds a grid's shut doors: the walls that were not there when the level was built. */
final class ShutCells {
  private ShutCells() {}

  /**
   * Names the door that leads out of one region, or returns null. One that leads straight into the
   * other comes first, and then the nearest to the goal, which is in cells. Within one region, it
   * names the door that the goal lies in.
   */
  static @Nullable String between(WalkMap map, long mask, int from, int to, double x, double y) {
    GridCells cells = map.cells;
    int[] words = new int[cells.wallChanges.nonZeroCount()];
    cells.wallChanges.listNonZero(words);
    String door = null;
    double least = Double.POSITIVE_INFINITY;
    for (int word : words) {
      int row = word / cells.stride;
      long shut = cells.wallChanges.get(word) & cells.wallWord(word % cells.stride, row, mask);
      for (; shut != 0 && from >= 0; shut &= shut - 1) {
        int column = ((word % cells.stride) << 6) + Long.numberOfTrailingZeros(shut);
        if (from == to) {
          door =
              column == Math.floor(x) && row == Math.floor(y) ? cells.doorName(column, row) : door;
          continue;
        }
        double rank = Math.abs(column + 0.5 - x) + Math.abs(row + 0.5 - y);
        rank += borders(map, column, row, to) ? 0 : cells.width + cells.height;
        if (rank < least && borders(map, column, row, from)) {
          least = rank;
          door = cells.doorName(column, row);
        }
      }
    }
    return door;
  }

  private static boolean borders(WalkMap map, int column, int row, int region) {
    int reach = map.reach() + 1;
    for (int y = row - reach; y <= row + reach; y++) {
      for (int x = column - reach; x <= column + reach; x++) {
        if (map.cells.contains(x, y) && map.regions.regionOf(y * map.width + x) == region) {
          return region >= 0;
        }
      }
    }
    return false;
  }
}
