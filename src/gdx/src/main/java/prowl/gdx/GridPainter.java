package prowl.gdx;

import prowl.collision.GridWorld;
import prowl.collision.SegmentQuery;
import prowl.collision.ShapeWorld;
import prowl.math.GroundPlane;

/** Makes a wall of every cell that an outline reaches into. Outlines come in units of cells. */
final class GridPainter {
  /** How far in from its border a cell begins, so that a shape next door leaves it open. */
  private static final double INSET = 1e-3;

  private final GridWorld grid;
  private final ShapeWorld probe = ShapeWorld.create(GroundPlane.XY);
  private final SegmentQuery query = SegmentQuery.create();

  GridPainter(GridWorld grid) {
    this.grid = grid;
  }

  /** Paints with these layers, and with the resistance unless it is negative. */
  void paint(Outline outline, long layers, double resistance) {
    // A thin wall on a border must close one of the two cells, so for it cells shift, not shrink.
    double low = outline.isThin() ? -INSET : INSET;
    double high = 1 - INSET;
    boolean whole = outline.fillsItsBounds();
    if (!whole) {
      probe.add(0, outline.toObstacle());
    }
    int lastColumn = (int) Math.min(grid.width() - 1, Math.floor(outline.max(0) - low));
    int lastRow = (int) Math.min(grid.height() - 1, Math.floor(outline.max(1) - low));
    int firstColumn = (int) Math.max(0, Math.ceil(outline.min(0) - high));
    int firstRow = (int) Math.max(0, Math.ceil(outline.min(1) - high));
    for (int row = firstRow; row <= lastRow; row++) {
      for (int column = firstColumn; column <= lastColumn; column++) {
        if (whole || reaches(outline, column + low, row + low, column + high, row + high)) {
          close(column, row, layers, resistance);
        }
      }
    }
    if (!whole) {
      probe.remove(0);
    }
  }

  private boolean reaches(Outline outline, double left, double bottom, double right, double top) {
    double x = outline.anchor(0);
    double y = outline.anchor(1);
    return (x >= left && x <= right && y >= bottom && y <= top)
        || touches(left, bottom, right, bottom)
        || touches(right, bottom, right, top)
        || touches(right, top, left, top)
        || touches(left, top, left, bottom);
  }

  private boolean touches(double x1, double y1, double x2, double y2) {
    return query.isBlocked(probe, x1, y1, 0, x2, y2, 0, SegmentQuery.ALL_LAYERS);
  }

  private void close(int column, int row, long layers, double resistance) {
    grid.setLayers(
        column, row, grid.isWall(column, row) ? layers | grid.layers(column, row) : layers);
    grid.setWall(column, row, true);
    if (resistance > grid.resistance(column, row).orElse(-1)) {
      grid.setResistance(column, row, resistance);
    }
  }
}
