package prowl.internal.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import prowl.internal.GridAccess;
import prowl.internal.GridOwner;

/**
 * The cells of a grid world, as the collision and navigation packages both read them. A cell's
 * index is {@code row * width + column}.
 *
 * <p>Layers, resistances and costs are stored so that the default is a zero word, which takes no
 * memory. Only the grid world writes here.
 */
public final class GridCells {
  /** The highest terrain cost. */
  public static final double MAX_COST = 1e6;

  private static final int REMEMBERED_CHANGES = 1024;
  private static final long ONE = Double.doubleToLongBits(1);

  public final int width;
  public final int height;

  /** Words per row of {@link #walls}. Every row ends in at least one spare bit. */
  public final int stride;

  /** A bit per cell, and a spare word so that 64 bits can be read from any cell on. */
  public final long[] walls;

  public final PagedWords layerWords;
  public final PagedWords resistanceWords;
  public final PagedWords costWords;

  /** Each word of {@link #walls} XOR what it was when the level was built: the doors that moved. */
  public final PagedWords wallChanges;

  /** Tiles of 64 × 64 cells in one row of them. */
  public final int tilesAcross;

  // For each tile, the revision after its last change: for caches that are too far behind the log.
  private final long[] tileRevisions;
  private final long[] tileCostRevisions;

  private final int[] changedCells = new int[REMEMBERED_CHANGES];
  private long revision;
  private List<DoorCells> doors = Collections.emptyList();
  private boolean yUp;

  /** Makes open cells. */
  public GridCells(int width, int height) {
    this.width = width;
    this.height = height;
    stride = (width >> 6) + 1;
    walls = new long[stride * height + 1];
    layerWords = new PagedWords(width * height);
    resistanceWords = new PagedWords(width * height);
    costWords = new PagedWords(width * height);
    wallChanges = new PagedWords(stride * height);
    tilesAcross = (width + 63) >> 6;
    tileRevisions = new long[tilesAcross * ((height + 63) >> 6)];
    tileCostRevisions = new long[tileRevisions.length];
  }

  /** Returns a grid world's cells. */
  public static GridCells of(GridOwner grid) {
    return GridAccess.cells(grid);
  }

  /** Returns whether the cell is on the grid. */
  public boolean contains(int column, int row) {
    return column >= 0 && column < width && row >= 0 && row < height;
  }

  /** Returns whether a cell of the grid is a wall on one of the mask's layers. */
  public boolean blocks(int column, int row, long mask) {
    return (walls[row * stride + (column >> 6)] >>> column & 1) != 0
        && (layers(row * width + column) & mask) != 0;
  }

  /** Returns whether a cell has become a wall, or ceased to be one, since the level was built. */
  public boolean hasWallChanged(int column, int row) {
    return (wallChanges.get(row * stride + (column >> 6)) >>> column & 1) != 0;
  }

  /** Returns the walls of 64 cells, from this one on. Bits past the row's end mean nothing. */
  private long wallsFrom(int column, int row) {
    int word = row * stride + (column >> 6);
    return walls[word] >>> column | walls[word + 1] << 1 << ~column;
  }

  /** Returns the row's first wall on the mask's layers from one column to another, or −1. */
  public int firstWall(int from, int to, int row, long mask) {
    int column = from;
    while (column <= to) {
      int gap = Long.numberOfTrailingZeros(wallsFrom(column, row));
      column += gap;
      if (gap < 64) {
        if (column <= to && (layers(row * width + column) & mask) != 0) {
          return column;
        }
        column++;
      }
    }
    return -1;
  }

  /** Returns one word of a row, with only the walls that are on the mask's layers. */
  public long wallWord(int word, int row, long mask) {
    long bits = walls[row * stride + word];
    if (layerWords.nonZeroCount() == 0) {
      return (mask & 1) == 0 ? 0 : bits;
    }
    for (long left = bits; left != 0; left &= left - 1) {
      if ((layers(row * width + (word << 6) + Long.numberOfTrailingZeros(left)) & mask) == 0) {
        bits ^= Long.lowestOneBit(left);
      }
    }
    return bits;
  }

  /** Returns a cell's layers. */
  public long layers(int cell) {
    return layerWords.get(cell) ^ 1;
  }

  /** Returns a cell's terrain cost. */
  public double cost(int cell) {
    return costOf(costWords.get(cell));
  }

  /** Returns whether any cell costs more than 1. */
  public boolean hasCosts() {
    return costWords.nonZeroCount() > 0;
  }

  /** Returns how a cost is stored. */
  public static long costWord(double cost) {
    return Double.doubleToLongBits(cost) ^ ONE;
  }

  /** Undoes {@link #costWord}. */
  public static double costOf(long word) {
    return Double.longBitsToDouble(word ^ ONE);
  }

  /** Returns how a cell's own resistance is stored. Zero stands for none. */
  public static long resistanceWord(double resistance) {
    return ~Double.doubleToLongBits(resistance + 0.0);
  }

  /** Undoes {@link #resistanceWord}, and gives NaN for none. */
  public static double resistanceOf(long word) {
    return Double.longBitsToDouble(~word);
  }

  /**
   * Returns how many changes there have been. It rises on a rollback too and is never saved, so it
   * may tell a cache to catch up but must not decide a result.
   */
  public long revision() {
    return revision;
  }

  /** Returns whether {@link #changedCell} still knows every change since this revision. */
  public boolean remembers(long since) {
    return since >= 0 && revision - since <= REMEMBERED_CHANGES;
  }

  /** Returns the cell whose change ended this revision. */
  public int changedCell(long ended) {
    return changedCells[(int) (ended % REMEMBERED_CHANGES)];
  }

  public int tileCount() {
    return tileRevisions.length;
  }

  /** Returns whether anything in a tile has changed since this revision. */
  public boolean tileChanged(int tile, long since) {
    return tileRevisions[tile] > since;
  }

  /** Returns whether a cost in a tile has changed since this revision. */
  public boolean tileCostChanged(int tile, long since) {
    return tileCostRevisions[tile] > since;
  }

  /** Records that a cell changed. */
  public void noteChange(int cell, boolean cost) {
    changedCells[(int) (revision++ % REMEMBERED_CHANGES)] = cell;
    int row = cell / width;
    int tile = (row >> 6) * tilesAcross + ((cell - row * width) >> 6);
    tileRevisions[tile] = revision;
    if (cost) {
      tileCostRevisions[tile] = revision;
    }
  }

  /** Notes, for drawing, that the first row is the bottom one, as in a map from libGDX. */
  public void setYUp(boolean up) {
    yUp = up;
  }

  public boolean isYUp() {
    return yUp;
  }

  /** Names some cells for traces. An earlier door of that name, from another zone, is dropped. */
  public void addDoor(DoorCells door) {
    doors = new ArrayList<>(doors);
    doors.removeIf(other -> other.name.equals(door.name));
    doors.add(door);
  }

  /** Returns the named doors, in a list that is replaced whenever they change. */
  public List<DoorCells> doors() {
    return doors;
  }

  /** Returns the name of the door that a cell belongs to, or else the cell's own. */
  public String doorName(int column, int row) {
    for (DoorCells door : doors) {
      if (door.holds(column, row)) {
        return door.name;
      }
    }
    return "cell (" + column + ", " + row + ")";
  }
}
