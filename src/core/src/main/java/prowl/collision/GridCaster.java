package prowl.collision;

import prowl.internal.grid.GridCells;
import prowl.internal.grid.ShortRays;
import prowl.math.GroundPlane;

/**
 * Casts segments through a grid. Once clipped, coordinates are in cells. It keeps no state between
 * or during casts, so threads can share it.
 */
final class GridCaster {
  private static final double TOUCH = ShortRays.TOUCH;

  /** Stands in for a zero extent, so that a slope is huge rather than infinite. */
  private static final double TINY = 1e-30;

  private final GridCells cells;
  private final ShortRays shortRays;
  private final int width;
  private final int height;
  private final boolean depthIsY;
  private final double originX;
  private final double originDepth;
  private final double cellSize;
  private final double cellsPerUnit;

  GridCaster(GridCells cells, ShortRays shortRays, GridLayout layout) {
    this.cells = cells;
    this.shortRays = shortRays;
    width = cells.width;
    height = cells.height;
    depthIsY = layout.plane() == GroundPlane.XY;
    originX = layout.originX();
    originDepth = layout.originDepth();
    cellSize = layout.cellSize();
    cellsPerUnit = 1 / cellSize;
  }

  void cast(SegmentQuery query) {
    int answer =
        shortRays.test(
            query.fromX(),
            query.fromY(),
            query.fromZ(),
            query.toX(),
            query.toY(),
            query.toZ(),
            query.mask());
    if (answer == ShortRays.BLOCKED && !query.wantsAll()) {
      query.report(0);
    } else if (answer != ShortRays.CLEAR) {
      castAny(query);
    }
  }

  private void castAny(SegmentQuery query) {
    double fromDepth = depthIsY ? query.fromY() : query.fromZ();
    double toDepth = depthIsY ? query.toY() : query.toZ();
    double x1 = (query.fromX() - originX) * cellsPerUnit;
    double y1 = (fromDepth - originDepth) * cellsPerUnit;
    double x2 = (query.toX() - originX) * cellsPerUnit;
    double y2 = (toDepth - originDepth) * cellsPerUnit;
    if (isInside(x1, y1) && isInside(x2, y2)) {
      castInside(query, x1, y1, x2, y2, 0, 1);
    } else {
      // Halved, so that the difference of any two finite coordinates is finite.
      x1 = query.fromX() / 2 - originX / 2;
      y1 = fromDepth / 2 - originDepth / 2;
      x2 = query.toX() / 2 - originX / 2;
      y2 = toDepth / 2 - originDepth / 2;
      if (Math.abs(x2 - x1) >= Math.abs(y2 - y1)) {
        clip(query, x1, y1, x2, y2, false);
      } else {
        clip(query, y1, x1, y2, x2, true);
      }
    }
  }

  private boolean isInside(double x, double y) {
    return x >= 0 && x <= width && y >= 0 && y <= height;
  }

  /**
   * Casts the part of a segment that is on the grid. It comes in halved world units, with u as its
   * longer axis. The new ends are measured from the nearer old one, which has the better precision.
   */
  private void clip(SegmentQuery query, double u1, double v1, double u2, double v2, boolean steep) {
    double half = cellSize / 2;
    double low = -TOUCH * half;
    double highU = ((steep ? height : width) + TOUCH) * half;
    double highV = ((steep ? width : height) + TOUCH) * half;
    double slope = u1 == u2 ? 0 : (v2 - v1) / (u2 - u1);
    boolean fromFirst = Math.abs(u1) <= Math.abs(u2);
    double anchorU = fromFirst ? u1 : u2;
    double anchorV = fromFirst ? v1 : v2;
    double min = Math.max(Math.min(u1, u2), low);
    double max = Math.min(Math.max(u1, u2), highU);
    if (slope != 0) {
      double atLow = anchorU + (low - anchorV) / slope;
      double atHigh = anchorU + (highV - anchorV) / slope;
      min = Math.max(min, Math.min(atLow, atHigh));
      max = Math.min(max, Math.max(atLow, atHigh));
    } else if (anchorV < low || anchorV > highV) {
      return;
    }
    if (!(min <= max)) {
      return;
    }
    double start = u1 <= u2 ? min : max;
    double end = u1 <= u2 ? max : min;
    double t1 = u1 == u2 ? 0 : (start - u1) / (u2 - u1);
    double t2 = u1 == u2 ? 1 : (end - u1) / (u2 - u1);
    double startV = clamp(anchorV + (start - anchorU) * slope, 0, highV) / half;
    double endV = clamp(anchorV + (end - anchorU) * slope, 0, highV) / half;
    if (steep) {
      castInside(query, startV, start / half, endV, end / half, t1, t2);
    } else {
      castInside(query, start / half, startV, end / half, endV, t1, t2);
    }
  }

  private void castInside(
      SegmentQuery query, double x1, double y1, double x2, double y2, double t1, double t2) {
    boolean rightwards = x1 <= x2;
    if (!touchesWall(
        rightwards ? x1 : x2,
        rightwards ? y1 : y2,
        rightwards ? x2 : x1,
        rightwards ? y2 : y1,
        query.mask())) {
      return;
    }
    if (!query.wantsAll()) {
      query.report(0);
    } else if (Math.abs(x2 - x1) >= Math.abs(y2 - y1)) {
      reportRuns(query, x1, y1, x2, y2, false, t1, t2);
    } else {
      reportRuns(query, y1, x1, y2, x2, true, t1, t2);
    }
  }

  /** Tests the span of columns that the segment covers in each row. Needs x1 ≤ x2. */
  private boolean touchesWall(double x1, double y1, double x2, double y2, long mask) {
    double rise = y2 - y1;
    int down = (int) (Double.doubleToRawLongBits(rise) >> 63);
    int step = down | 1;
    double margin = TOUCH * step;
    int row = Math.min((int) (y1 - margin), height - 1);
    int lastRow = Math.min((int) (y2 + margin), height - 1);
    int lastColumn = Math.min((int) (x2 + TOUCH), width - 1);
    int firstColumn = Math.min((int) (x1 - TOUCH), lastColumn);
    double slope = (x2 - x1) / (rise + TINY * step);
    double pad = TOUCH + margin * slope;
    double edge = row + 1 + down - y1;
    int from = firstColumn;
    while (true) {
      double crossing = x1 + edge * slope;
      int to = column(crossing + pad, -1, lastColumn);
      if (cells.firstWall(from, to, row, mask) >= 0) {
        return true;
      }
      if (row == lastRow) {
        return false;
      }
      from = column(crossing - pad, firstColumn, lastColumn);
      row += step;
      edge += step;
    }
  }

  /** Clamps before the cast: a level ray crosses a row far away, and on the web a cast wraps. */
  private static int column(double x, int least, int most) {
    return x >= most ? most : x <= least ? least : (int) x;
  }

  /**
   * Reports each run of walls. It steps along u, the longer axis, so that it meets the cells in
   * order even along a seam. A cell continues a run if the segment is in both at once.
   */
  private void reportRuns(
      SegmentQuery query,
      double u1,
      double v1,
      double u2,
      double v2,
      boolean steep,
      double t1,
      double t2) {
    int stepU = u2 >= u1 ? 1 : -1;
    int stepV = v2 >= v1 ? 1 : -1;
    double perU = 1 / Math.max(Math.abs(u2 - u1), TINY);
    double perV = 1 / Math.max(Math.abs(v2 - v1), TINY);
    int maxU = (steep ? height : width) - 1;
    int maxV = (steep ? width : height) - 1;
    double runStart = 0;
    double runEnd = -1;
    double resistance = 0;
    boolean plain = false;
    int endU = Math.min((int) (u2 + stepU * TOUCH), maxU) + stepU;
    for (int u = Math.min((int) (u1 - stepU * TOUCH), maxU); u != endU; u += stepU) {
      double nearU = stepU > 0 ? u - u1 : u1 - u - 1;
      double in = Math.max(0, (nearU - TOUCH) * perU);
      double out = Math.min(1, (nearU + 1 + TOUCH) * perU);
      int endV = Math.min((int) (v1 + out * (v2 - v1) + stepV * TOUCH), maxV) + stepV;
      int firstV = Math.min((int) (v1 + in * (v2 - v1) - stepV * TOUCH), maxV);
      for (int v = firstV; (endV - v) * stepV > 0; v += stepV) {
        int column = steep ? v : u;
        int row = steep ? u : v;
        if (!cells.contains(column, row) || !cells.blocks(column, row, query.mask())) {
          continue;
        }
        double nearV = stepV > 0 ? v - v1 : v1 - v - 1;
        double cellIn = clamp((nearV - TOUCH) * perV, in, out);
        double cellOut = clamp((nearV + 1 + TOUCH) * perV, in, out);
        if (cellIn > runEnd) {
          if (runEnd >= 0 && !report(query, t1 + runStart * (t2 - t1), resistance, plain)) {
            return;
          }
          runStart = clamp(Math.max(nearU * perU, v1 == v2 ? 0 : nearV * perV), cellIn, cellOut);
          resistance = 0;
          plain = false;
        }
        runEnd = Math.max(runEnd, cellOut);
        long own = cells.resistanceWords.get(row * width + column);
        plain |= own == 0;
        resistance = own == 0 ? resistance : Math.max(resistance, GridCells.resistanceOf(own));
      }
    }
    if (runEnd >= 0) {
      report(query, t1 + runStart * (t2 - t1), resistance, plain);
    }
  }

  /** A run has its cells' highest resistance, and a plain cell's is the sound's. */
  private static boolean report(SegmentQuery query, double fraction, double own, boolean plain) {
    return plain ? query.reportAtLeast(fraction, own) : query.report(fraction, own);
  }

  private static double clamp(double value, double min, double max) {
    return Math.max(min, Math.min(max, value));
  }
}
