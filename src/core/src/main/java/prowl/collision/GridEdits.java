package prowl.collision;

import java.util.Arrays;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import prowl.internal.Bits;
import prowl.internal.grid.GridCells;
import prowl.internal.grid.PagedWords;
import prowl.internal.grid.ShortRays;
import prowl.math.GroundPlane;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;

/**
 * Every write to a grid's cells, and how they now differ from the baseline. Only that difference is
 * synced, in index order, so equal grids hash equally however they came about.
 */
final class GridEdits {
  final Words layers;
  final Words resistances;
  final Words costs;

  private final Words walls;
  private final GridLayout layout;
  private final GridCells cells;
  private final ShortRays shortRays;
  private final long shape;
  private long level;

  GridEdits(GridCells cells, ShortRays shortRays, GridLayout layout) {
    this.layout = layout;
    this.cells = cells;
    this.shortRays = shortRays;
    walls = new WallWords();
    layers = new CellWords(cells.layerWords, word -> word != 1);
    resistances =
        new CellWords(
            cells.resistanceWords, word -> word == 0 || within(GridCells.resistanceOf(word), 0, 1));
    costs =
        new CellWords(
            cells.costWords, word -> within(GridCells.costOf(word), 1, GridCells.MAX_COST));
    long hash = fold(fold(cells.width, cells.height), layout.plane() == GroundPlane.XY ? 0 : 1);
    hash = fold(hash, Double.doubleToLongBits(layout.cellSize()));
    hash = fold(hash, Double.doubleToLongBits(layout.originX()));
    shape = fold(hash, Double.doubleToLongBits(layout.originDepth()));
    markBaseline();
  }

  void markBaseline() {
    level = fold(fold(shape, walls.markBaseline()), layers.markBaseline());
    level = fold(fold(level, resistances.markBaseline()), costs.markBaseline());
  }

  void setWall(int column, int row, boolean wall) {
    int index = row * cells.stride + (column >> 6);
    long others = cells.walls[index] & ~(1L << column);
    walls.set(index, wall ? others | 1L << column : others);
  }

  /** Syncs the changes. A save of the former grid is read into that, and copied from there. */
  void sync(Archive archive, @Nullable GridEdits former) {
    long saved = archive.sync("level", level);
    if (saved != level && former != null && saved == former.level) {
      former.syncWords(archive);
      takeChanges(former);
    } else {
      archive.require(
          saved == level, "it was made on another level. Build the same grid before loading");
      syncWords(archive);
    }
  }

  /** Replaces the changes with those of a grid whose cells line up with these, place by place. */
  void takeChanges(GridEdits from) {
    Words[] own = {layers, resistances, costs};
    Words[] theirs = {from.layers, from.resistances, from.costs};
    walls.revert();
    for (Words words : own) {
      words.revert();
    }
    int across = (int) Math.round((from.layout.originX() - layout.originX()) / layout.cellSize());
    int up =
        (int) Math.round((from.layout.originDepth() - layout.originDepth()) / layout.cellSize());
    for (int cell = 0; cell < from.cells.width * from.cells.height; cell++) {
      int column = cell % from.cells.width;
      int row = cell / from.cells.width;
      if (cells.contains(column + across, row + up)) {
        int word = row * from.cells.stride + (column >> 6);
        if ((from.walls.differences.get(word) >>> column & 1) != 0) {
          setWall(column + across, row + up, (from.walls.get(word) >>> column & 1) != 0);
        }
        for (int i = 0; i < own.length; i++) {
          if (theirs[i].differences.get(cell) != 0) {
            own[i].set((row + up) * cells.width + column + across, theirs[i].get(cell));
          }
        }
      }
    }
  }

  private void syncWords(Archive archive) {
    archive.sync("walls", walls);
    archive.sync("layers", layers);
    archive.sync("resistances", resistances);
    archive.sync("costs", costs);
  }

  private static long fold(long hash, long value) {
    return Bits.mix(Bits.mix(hash + Bits.GOLDEN) ^ value);
  }

  private static boolean within(double value, double min, double max) {
    return value >= min && value <= max;
  }

  /** One kind of cell data, as an array of words. */
  abstract static class Words implements Syncable {
    private final int length;

    /** Each word XOR its baseline. */
    private final PagedWords differences;

    /** A sum over the words that does not depend on the order in which they were written. */
    private long contentHash;

    // The differing words, listed again only after a change.
    private int[] indices = new int[0];
    private long[] values = new long[0];
    private int[] previous = new int[0];
    private boolean listed;

    Words(int length, PagedWords differences) {
      this.length = length;
      this.differences = differences;
    }

    abstract long get(int index);

    abstract void store(int index, long word);

    abstract boolean isValid(int index, long word);

    final void set(int index, long word) {
      long old = get(index);
      if (old != word) {
        store(index, word);
        differences.set(index, differences.get(index) ^ old ^ word);
        contentHash += fold(index, word) - fold(index, old);
        listed = false;
      }
    }

    /** Forgets the differences, and returns a hash of the content. */
    final long markBaseline() {
      differences.clear();
      return contentHash;
    }

    final void revert() {
      int[] changed = new int[differences.nonZeroCount()];
      differences.listNonZero(changed);
      for (int index : changed) {
        set(index, get(index) ^ differences.get(index));
      }
    }

    @Override
    public final void sync(Archive archive) {
      int before = differences.nonZeroCount();
      if (!listed) {
        reserve(before);
        differences.listNonZero(indices);
        for (int i = 0; i < before; i++) {
          values[i] = get(indices[i]);
        }
      }
      listed = !archive.isLoading();
      int count = archive.syncLength("indices", before);
      reserve(count);
      System.arraycopy(indices, 0, previous, 0, before);
      archive.require(archive.has("indices") == archive.has("values"), "a list is missing");
      archive.sync("indices", indices, count);
      archive.sync("values", values, count);
      if (archive.isLoading()) {
        for (int i = 0; i < count; i++) {
          boolean inOrder = indices[i] > (i == 0 ? -1 : indices[i - 1]) && indices[i] < length;
          archive.require(inOrder && isValid(indices[i], values[i]), "a cell is out of range");
        }
        apply(before, count);
      }
    }

    /** Writes only the words that change, so that a rollback leaves path caches in peace. */
    private void apply(int before, int count) {
      for (int i = 0; i < before; i++) {
        int index = previous[i];
        if (Arrays.binarySearch(indices, 0, count, index) < 0) {
          set(index, get(index) ^ differences.get(index));
        }
      }
      for (int i = 0; i < count; i++) {
        set(indices[i], values[i]);
      }
    }

    private void reserve(int count) {
      if (count > indices.length) {
        int capacity = Math.max(count, 2 * indices.length);
        indices = Arrays.copyOf(indices, capacity);
        values = Arrays.copyOf(values, capacity);
        previous = new int[capacity];
      }
    }
  }

  /** 64 cells to the word. */
  private final class WallWords extends Words {
    WallWords() {
      super(cells.stride * cells.height, cells.wallChanges);
    }

    @Override
    long get(int index) {
      return cells.walls[index];
    }

    @Override
    void store(int index, long word) {
      int row = index / cells.stride;
      int firstColumn = index % cells.stride << 6;
      for (long changed = word ^ cells.walls[index]; changed != 0; changed &= changed - 1) {
        int column = firstColumn + Long.numberOfTrailingZeros(changed);
        shortRays.flip(column, row);
        cells.noteChange(row * cells.width + column, false);
      }
      cells.walls[index] = word;
    }

    @Override
    boolean isValid(int index, long word) {
      return index % cells.stride < cells.stride - 1 || word >>> (cells.width & 63) == 0;
    }
  }

  /** A word to the cell. */
  private final class CellWords extends Words {
    private final PagedWords words;
    private final LongPredicate valid;

    CellWords(PagedWords words, LongPredicate valid) {
      super(cells.width * cells.height, new PagedWords(cells.width * cells.height));
      this.words = words;
      this.valid = valid;
    }

    @Override
    long get(int index) {
      return words.get(index);
    }

    @Override
    void store(int index, long word) {
      words.set(index, word);
      cells.noteChange(index, words == cells.costWords);
    }

    @Override
    boolean isValid(int index, long word) {
      return valid.test(word);
    }
  }
}
