package prowl.collision;

import prowl.math.GroundPlane;
import prowl.trace.DebugDraw;

/** Draws the edges between a grid's walls and its open cells. */
final class GridOutline {
  private static final int COLOR = 0x9AA0A6FF;

  private GridOutline() {}

  static void draw(GridWorld grid, DebugDraw sink) {
    for (int row = 0; row <= grid.height(); row++) {
      int start = 0;
      for (int column = 0; column <= grid.width(); column++) {
        if (grid.isWall(column, row - 1) == grid.isWall(column, row)) {
          line(grid.layout(), sink, start, row, column, row);
          start = column + 1;
        }
      }
    }
    for (int column = 0; column <= grid.width(); column++) {
      int start = 0;
      for (int row = 0; row <= grid.height(); row++) {
        if (grid.isWall(column - 1, row) == grid.isWall(column, row)) {
          line(grid.layout(), sink, column, start, column, row);
          start = row + 1;
        }
      }
    }
  }

  private static void line(
      GridLayout layout, DebugDraw sink, int column1, int row1, int column2, int row2) {
    if (column1 == column2 && row1 == row2) {
      return;
    }
    GroundPlane plane = layout.plane();
    double height = layout.originHeight();
    double depth1 = layout.originDepth() + row1 * layout.cellSize();
    double depth2 = layout.originDepth() + row2 * layout.cellSize();
    sink.line(
        layout.originX() + column1 * layout.cellSize(),
        plane.y(depth1, height),
        plane.z(depth1, height),
        layout.originX() + column2 * layout.cellSize(),
        plane.y(depth2, height),
        plane.z(depth2, height),
        COLOR);
  }
}
