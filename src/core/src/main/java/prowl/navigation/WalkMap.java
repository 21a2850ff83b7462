package prowl.navigation;

import prowl.collision.GridWorld;
import prowl.internal.grid.GridCells;

/**
 * The nodes of a grid on which an agent of one mask and size can stand. It is a function of the
 * grid alone, and catches up with the cells that changed when {@link #refresh} is called.
 *
 * <p>Each cell has one node, and the same number: its middle or, for an agent that is an even
 * number of cells wide, its lowest corner. Walls are aligned with cells, so a step between two
 * nodes keeps the radius clear too.
 */
final class WalkMap {
  static final int NO_CELL = -1;

  final GridWorld grid;
  final GridCells cells;
  final int width;
  final int height;
  final Lanes rows;
  final Lanes columns;
  final Regions regions;
  final Terrain terrain;
  final Clearance lineOfSight;

  private final long mask;
  private final Footprint footprint;
  private long revision = -1;

  WalkMap(GridWorld grid, long mask, Footprint footprint) {
    this.grid = grid;
    this.mask = mask;
    this.footprint = footprint;
    cells = GridCells.of(grid);
    width = cells.width;
    height = cells.height;
    rows = new Lanes(height, width);
    columns = new Lanes(width, height);
    regions = new Regions(rows, width, height);
    terrain = new Terrain(cells, rows, columns);
    lineOfSight = new Clearance(cells, mask, 0);
  }

  boolean serves(long otherMask, Footprint other) {
    return mask == otherMask && footprint.isSameAs(other);
  }

  void refresh() {
    if (revision == cells.revision()) {
      return;
    }
    if (cells.remembers(revision)) {
      for (long change = revision; change < cells.revision(); change++) {
        int column = cells.changedCell(change) % width;
        int row = cells.changedCell(change) / width;
        rebuild(column - reach(), row - reach(), column + reach(), row + reach());
      }
    } else {
      refreshTiles();
    }
    regions.refresh();
    revision = cells.revision();
  }

  private void refreshTiles() {
    long changed = 0;
    for (int tile = 0; tile < cells.tileCount(); tile++) {
      changed += cells.tileChanged(tile, revision) ? 1 : 0;
    }
    // A tile costs its lanes' whole length, so past this many it is cheaper to do each lane once.
    boolean all = revision < 0 || changed * 32 * (width + height) > (long) width * height;
    if (all) {
      updateWalls(0, 0, width - 1, height - 1);
    }
    for (int tile = 0; tile < cells.tileCount(); tile++) {
      if (cells.tileChanged(tile, revision)) {
        int left = ((tile % cells.tilesAcross) << 6) - reach();
        int low = ((tile / cells.tilesAcross) << 6) - reach();
        int span = 63 + 2 * reach();
        if (all) {
          terrain.update(left, low, left + span, low + span);
        } else {
          rebuild(left, low, left + span, low + span);
        }
      }
    }
    if (all) {
      updateStops(0, 0, width - 1, height - 1);
    }
  }

  /** Returns from how many cells away a wall can block a node. */
  int reach() {
    return footprint.reach();
  }

  /** Returns how far into its cell a node lies, along each axis. */
  double inset() {
    return footprint.inset();
  }

  boolean isOpen(int column, int row) {
    return !rows.isBlocked(row, column);
  }

  /** Returns whether a step to a neighbour is allowed. A diagonal needs both cells beside it. */
  boolean canStep(int column, int row, int dx, int dy) {
    return isOpen(column + dx, row + dy) && isOpen(column + dx, row) && isOpen(column, row + dy);
  }

  /** Returns the node nearest to the point, or {@link #NO_CELL} off the grid. */
  int cellAt(double x, double depth) {
    int column = (int) Math.floor(0.5 - inset() + toCellsX(x));
    int row = (int) Math.floor(0.5 - inset() + toCellsY(depth));
    return cells.contains(column, row) ? row * width + column : NO_CELL;
  }

  /** Returns the node nearest to the point, which may be off the grid. */
  int clampedCellAt(double x, double depth) {
    int column = Math.max(0, Math.min(width - 1, (int) (0.5 - inset() + toCellsX(x))));
    int row = Math.max(0, Math.min(height - 1, (int) (0.5 - inset() + toCellsY(depth))));
    return row * width + column;
  }

  /**
   * Returns the nearest open node within this many cells of a point, which is in cells, or {@link
   * #NO_CELL}. Unless the point is inside a wall, only nodes in plain view count.
   */
  int openNodeNear(double x, double y, int range) {
    boolean inWall = !cells.contains((int) x, (int) y) || cells.blocks((int) x, (int) y, mask);
    int best = NO_CELL;
    double least = Double.POSITIVE_INFINITY;
    int firstColumn = (int) Math.max(0, x - inset() - range + 1);
    int firstRow = (int) Math.max(0, y - inset() - range + 1);
    for (int row = firstRow; row < height && row + inset() <= y + range; row++) {
      for (int column = firstColumn; column < width && column + inset() <= x + range; column++) {
        double nodeX = column + inset();
        double nodeY = row + inset();
        double squared = (nodeX - x) * (nodeX - x) + (nodeY - y) * (nodeY - y);
        if (squared < least
            && isOpen(column, row)
            && (inWall || lineOfSight.isClear(x, y, nodeX, nodeY, true, false))) {
          least = squared;
          best = row * width + column;
        }
      }
    }
    return best;
  }

  /**
   * Returns the open cell at which an agent in this cell joins the map: its own, or the nearest. A
   * wide agent in a narrow passage gets {@link #NO_CELL} rather than a cell behind a wall.
   */
  int entryFrom(int cell) {
    int entry = regions.nearest(cell, Regions.ANY);
    if (entry == cell || entry == NO_CELL || cells.blocks(cell % width, cell / width, mask)) {
      return entry;
    }
    boolean inView =
        lineOfSight.isClear(
            middleX(cell), middleY(cell), middleX(entry), middleY(entry), false, false);
    return inView ? entry : NO_CELL;
  }

  /** Returns the cell nearest to the goal that can be reached from an open cell. */
  int nearestReachable(int from, int goal) {
    return regions.nearest(goal, regions.regionOf(from));
  }

  /** In cells. */
  double middleX(int cell) {
    return cell % width + inset();
  }

  /** In cells. */
  double middleY(int cell) {
    int row = cell / width;
    return row + inset();
  }

  double toCellsX(double x) {
    return (x - grid.layout().originX()) / grid.layout().cellSize();
  }

  double toCellsY(double depth) {
    return (depth - grid.layout().originDepth()) / grid.layout().cellSize();
  }

  private void rebuild(int left, int low, int right, int high) {
    updateWalls(left, low, right, high);
    terrain.update(left, low, right, high);
    updateStops(left, low, right, high);
  }

  private void updateWalls(int left, int low, int right, int high) {
    int lastWord = Math.min(right, width - 1) >> 6;
    for (int row = Math.max(low, 0); row <= Math.min(high, height - 1); row++) {
      for (int word = Math.max(left, 0) >> 6; word <= lastWord; word++) {
        long changed = rows.word(row, word) ^ footprint.blockedWord(cells, mask, word, row);
        // Other cells of the word may have changed too. Each waits for its own turn, which also
        // updates the stops round it.
        changed &= -1L << Math.max(left - (word << 6), 0);
        changed &= -1L >>> (63 - Math.min(Math.min(right, width - 1) - (word << 6), 63));
        if (changed != 0) {
          flip(word, row, changed);
        }
      }
    }
  }

  private void updateStops(int left, int low, int right, int high) {
    int firstColumn = Math.max(left - 1, 0);
    int lastColumn = Math.min(right + 1, width - 1);
    int firstRow = Math.max(low - 1, 0);
    int lastRow = Math.min(high + 1, height - 1);
    rows.updateStops(firstRow, lastRow, firstColumn, lastColumn);
    columns.updateStops(firstColumn, lastColumn, firstRow, lastRow);
  }

  private void flip(int word, int row, long bits) {
    rows.flip(row, word, bits);
    regions.invalidate(word, row);
    for (long left = bits; left != 0; left &= left - 1) {
      columns.flip((word << 6) + Long.numberOfTrailingZeros(left), row >> 6, 1L << row);
    }
  }
}
