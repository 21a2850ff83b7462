package prowl.collision;

import prowl.internal.Checks;
import prowl.math.GroundPlane;

/** Where a {@link GridWorld} lies: its plane, the size of a cell and its origin. Immutable. */
public final class GridLayout {
  private final GroundPlane plane;
  private final double cellSize;
  private final double originX;
  private final double originY;
  private final double originZ;

  private GridLayout(GroundPlane plane, double cellSize, double x, double y, double z) {
    this.plane = plane;
    this.cellSize = cellSize;
    originX = x;
    originY = y;
    originZ = z;
  }

  /** Returns a layout on this plane, with cells of size 1 and the origin at (0, 0, 0). */
  public static GridLayout of(GroundPlane plane) {
    return new GridLayout(Checks.notNull("Grid plane", plane), 1, 0, 0, 0);
  }

  /**
   * Returns a copy whose cells have this side, in world units.
   *
   * @throws IllegalArgumentException unless it is from 10⁻⁹ to 10⁹
   */
  public GridLayout withCellSize(double cellSize) {
    Checks.within("Grid cell size", cellSize, 1e-9, 1e9);
    return new GridLayout(plane, cellSize, originX, originY, originZ);
  }

  /**
   * Returns a copy with the low corner of cell (0, 0) at this point. Its height only says where the
   * grid is drawn.
   */
  public GridLayout withOrigin(double x, double y, double z) {
    Checks.finite("Grid origin", x, y, z);
    return new GridLayout(plane, cellSize, x + 0.0, y + 0.0, z + 0.0);
  }

  /** Returns the plane. Columns run along x, and rows along its other axis, the depth. */
  public GroundPlane plane() {
    return plane;
  }

  /** Returns the side of a cell, in world units. */
  public double cellSize() {
    return cellSize;
  }

  /** Returns the x at which column 0 starts. */
  public double originX() {
    return originX;
  }

  /** Returns the depth at which row 0 starts: a y on the XY plane, a z on XZ. */
  public double originDepth() {
    return plane.depth(originY, originZ);
  }

  /** Returns the origin's height above the plane. */
  public double originHeight() {
    return plane.height(originY, originZ);
  }
}
