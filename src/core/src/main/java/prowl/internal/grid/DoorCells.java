package prowl.internal.grid;

/** The cells of a named door, with both bounds included. */
public final class DoorCells {
  public final String name;
  public final int left;
  public final int right;
  public final int firstRow;
  public final int lastRow;

  public DoorCells(String name, int left, int right, int firstRow, int lastRow) {
    this.name = name;
    this.left = left;
    this.right = right;
    this.firstRow = firstRow;
    this.lastRow = lastRow;
  }

  boolean holds(int column, int row) {
    return left <= column && column <= right && firstRow <= row && row <= lastRow;
  }
}
