package prowl.collision;

import prowl.internal.GridCells;

/**
 * The hottest code of sight: whether a usual ray meets a wall. Usual means on the grid, left to
 * right, under 64 cells each way and with neither end on a cell's edge; {@link GridCaster} takes
 * the rest.
 *
 * <p>It is a DDA that steps by rows rather than by cells. One word holds all the columns that the
 * ray can meet in a row, and two shifts cut out those that it does meet. Positions are fixed-point
 * numbers, and nothing branches on the direction, which a processor could not predict.
 */
final class ShortRays {
  static final int CLEAR = 0;
  static final int BLOCKED = 1;
  static final int UNDECIDED = 2;

  private static final int FRACTION_BITS = 36;
  private static final long CELL = 1L << FRACTION_BITS;
  private static final long FRACTION = CELL - 1;
  private static final long LONGEST = 63 * CELL;

  /** More than a touch and 64 rows of rounding, so that no span reaches past the ray's columns. */
  private static final long EDGE = 128;

  private final GridCells cells;
  private final long[] walls;
  private final int stride;
  private final double scale;
  private final long width;
  private final long height;

  ShortRays(GridCells cells, double cellSize) {
    this.cells = cells;
    walls = cells.walls;
    stride = cells.stride;
    scale = CELL / cellSize;
    width = cells.width * CELL;
    height = cells.height * CELL;
  }

  /** Takes world units, measured from the grid's origin. */
  int test(double fromX, double fromY, double toX, double toY, long mask) {
    double slope = (toX - fromX) / Math.abs(toY - fromY);
    long x1 = round(fromX * scale);
    long y1 = round(fromY * scale);
    long x2 = round(toX * scale);
    long y2 = round(toY * scale);
    long down = (y2 - y1) >> 63;
    // Each term is negative when one condition fails, so all of them cost a single branch.
    long offGrid = x1 | y1 | x2 | y2 | (width - x2) | (height - y1) | (height - y2);
    long tooLong = (x2 - x1) | (LONGEST - (x2 - x1)) | (LONGEST - ((y2 - y1) ^ down));
    if ((offGrid | tooLong | offEdge(x1) | offEdge(y1) | offEdge(x2) | offEdge(y2)) < 0) {
      return UNDECIDED;
    }

    return walk(x1, y1, x2, y2, slope, mask);
  }

  private int walk(long x1, long y1, long x2, long y2, double slope, long mask) {
    long down = (y2 - y1) >> 63;
    int left = (int) (x1 >> FRACTION_BITS);
    int word = (int) (y1 >> FRACTION_BITS) * stride + (left >> 6);
    int lastWord = (int) (y2 >> FRACTION_BITS) * stride + (left >> 6);
    int step = (stride ^ (int) down) - (int) down;
    long advance = round(slope * CELL);
    long pad = round((1 + slope) * (GridCaster.TOUCH * CELL));
    // Where the ray leaves the row, less the pad, from the left edge of its first column.
    long exit = (x1 & FRACTION) + round(slope * (double) ((y1 ^ ~down) & FRACTION)) - pad;
    long bothPads = 2 * pad;
    long entered = -1L;
    for (; word != lastWord; word += step) {
      long ahead = window(word, left) & entered;
      if ((ahead << ~((exit + bothPads) >> FRACTION_BITS)) != 0) {
        return judge(word, left, ahead, mask);
      }
      entered = -1L << (exit >> FRACTION_BITS);
      exit += advance;
    }
    long ahead = window(word, left) & entered;
    return (ahead << ~((x2 >> FRACTION_BITS) - left)) == 0 ? CLEAR : judge(word, left, ahead, mask);
  }

  private long window(int word, int left) {
    return walls[word] >>> left | walls[word + 1] << 1 << ~left;
  }

  /** Looks at the layers of the first wall met. If they do not count, a later wall's may. */
  private int judge(int word, int left, long ahead, long mask) {
    if (cells.layerWords.nonZeroCount() == 0) {
      return (mask & 1) != 0 ? BLOCKED : CLEAR;
    }
    int cell = word / stride * cells.width + left + Long.numberOfTrailingZeros(ahead);
    return (cells.layers(cell) & mask) != 0 ? BLOCKED : UNDECIDED;
  }

  private static long offEdge(long position) {
    return ((position + EDGE) & FRACTION) - 2 * EDGE;
  }

  /**
   * Rounds a number from 0 to 2^52 by adding 2^52, which leaves it in the low bits: quicker than a
   * cast. Any other number gives something negative or huge.
   */
  private static long round(double value) {
    return Double.doubleToRawLongBits(value + 0x1p52) - Double.doubleToRawLongBits(0x1p52);
  }
}
