package prowl.collision;

import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import prowl.internal.Checks;
import prowl.internal.GridAccess;
import prowl.internal.GridOwner;
import prowl.internal.grid.GridCells;
import prowl.internal.grid.ShortRays;
import prowl.math.GroundPlane;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;
import prowl.trace.DebugDraw;
import prowl.trace.DebugDrawable;

/**
 * A level of square cells, each open or a wall. It serves sight, hearing and path finding.
 *
 * <p>Walls have no top, and include their outline: a segment that touches one is blocked. An
 * unbroken run of wall cells along a segment is one obstacle. Outside the grid nothing blocks.
 *
 * <p>A cell keeps its layers, resistance and cost while it is open, so a door needs only {@link
 * #setWall}. Setters throw {@link IllegalArgumentException} for a cell off the grid. Any number of
 * threads may read and cast at once, while none changes or syncs the grid.
 */
public final class GridWorld extends GridOwner implements CollisionWorld, Syncable, DebugDrawable {
  /** The most cells that a grid can have: 8192 × 8192. */
  public static final int MAX_CELLS = 8192 * 8192;

  /** The most cells along one side. */
  public static final int MAX_SIDE = 32_768;

  private final GridLayout layout;
  private final GridCells cells;
  private final GridCaster caster;
  private final GridEdits edits;

  private GridWorld(GridLayout layout, GridCells cells) {
    super(
        cells,
        new ShortRays(
            cells,
            layout.plane() == GroundPlane.XY,
            layout.originX(),
            layout.originDepth(),
            layout.cellSize()));
    this.layout = layout;
    this.cells = cells;
    ShortRays shortRays = ShortRays.of(this);
    caster = new GridCaster(cells, shortRays, layout);
    edits = new GridEdits(cells, shortRays, layout);
    declare(new GridAbilities(this, shortRays));
  }

  /** Returns an open grid on the XY plane, with cells of size 1 that start at (0, 0). */
  public static GridWorld create(int width, int height) {
    return create(GridLayout.of(GroundPlane.XY), width, height);
  }

  /**
   * Returns an open grid. Once you have put the level's walls in, call {@link #markBaseline}.
   *
   * @throws IllegalArgumentException past {@link #MAX_SIDE} or {@link #MAX_CELLS}
   */
  public static GridWorld create(GridLayout layout, int width, int height) {
    Checks.notNull("Grid layout", layout);
    Checks.within("Grid width", width, 1, MAX_SIDE);
    Checks.within("Grid height", height, 1, MAX_SIDE);
    if ((long) width * height > MAX_CELLS) {
      throw new IllegalArgumentException(
          "Grid size: must be at most 8192 x 8192 cells in all, found "
              + (width + " x " + height)
              + ". Use larger cells, or split the level.");
    }
    return new GridWorld(layout, new GridCells(width, height));
  }

  /** Returns a grid from text, on the XY plane, with cells of size 1 that start at (0, 0). */
  public static GridWorld of(String... rows) {
    return of(GridLayout.of(GroundPlane.XY), rows);
  }

  /**
   * Returns a grid from rows of equal length, row 0 first: {@code #} is a wall, and {@code .} or a
   * space is open.
   */
  public static GridWorld of(GridLayout layout, String... rows) {
    Checks.within("Grid height", Checks.notNull("Grid rows", rows).length, 1, MAX_SIDE);
    int width = Checks.notNull("Grid row 0", rows[0]).length();
    GridWorld grid = create(layout, width, rows.length);
    for (int row = 0; row < rows.length; row++) {
      String name = "Grid row " + row;
      String text = Checks.notNull(name, rows[row]);
      if (text.length() != width) {
        throw new IllegalArgumentException(
            name + ": must have " + width + " cells like row 0, found " + text.length() + ".");
      }
      for (int column = 0; column < width; column++) {
        char cell = text.charAt(column);
        if (cell == '#') {
          grid.setWall(column, row, true);
        } else if (cell != '.' && cell != ' ') {
          throw new IllegalArgumentException(
              name + ", column " + column + ": must be '#', '.' or a space, found '" + cell + "'.");
        }
      }
    }
    grid.markBaseline();
    return grid;
  }

  /**
   * Returns a grid that copies another world's obstacles, so that paths can be found among an
   * engine's walls. It casts a few segments in each cell, at the height of the layout's origin.
   *
   * <p>A cell is a wall, on the mask's layers, if an obstacle reaches into it. A thin wall between
   * two cells closes the later one. An obstacle under half a cell wide may be missed.
   *
   * @param mask the layers of the obstacles to copy; leave out agents
   * @param width the number of columns
   * @param height the number of rows
   * @throws IllegalArgumentException as {@link #create} does, or if the world is on another plane
   */
  public static GridWorld sample(
      CollisionWorld world, long mask, GridLayout layout, int width, int height) {
    GridWorld grid = create(layout, width, height);
    Checks.ground(Checks.notNull("Collision world", world).suits(layout.plane()), layout.plane());
    new GridSampler(world, mask, grid).fill();
    grid.markBaseline();
    return grid;
  }

  /** Returns the number of columns. */
  public int width() {
    return cells.width;
  }

  /** Returns the number of rows. */
  public int height() {
    return cells.height;
  }

  /** Returns the plane, cell size and origin. */
  public GridLayout layout() {
    return layout;
  }

  /** Returns the column that holds this x. It may be off the grid. */
  public int column(double x) {
    return (int) Math.floor((Checks.finite("Grid x", x) - layout.originX()) / layout.cellSize());
  }

  /** Returns the row that holds this depth (y on the XY plane, z on XZ). It may be off the grid. */
  public int row(double depth) {
    Checks.finite("Grid depth", depth);
    return (int) Math.floor((depth - layout.originDepth()) / layout.cellSize());
  }

  /** Returns the x of a column's middle. */
  public double centerX(int column) {
    return layout.originX() + (column + 0.5) * layout.cellSize();
  }

  /** Returns the depth of a row's middle: a y on the XY plane, a z on XZ. */
  public double centerDepth(int row) {
    return layout.originDepth() + (row + 0.5) * layout.cellSize();
  }

  /** Returns whether the cell is on the grid. */
  public boolean contains(int column, int row) {
    return cells.contains(column, row);
  }

  /** Returns whether the cell is a wall, on any layer. Off the grid there are none. */
  public boolean isWall(int column, int row) {
    return isWall(column, row, SegmentQuery.ALL_LAYERS);
  }

  /** Returns whether the cell is a wall on one of the mask's layers. */
  public boolean isWall(int column, int row, long mask) {
    return cells.contains(column, row) && cells.blocks(column, row, mask);
  }

  /** Makes a cell a wall, or opens it. */
  public void setWall(int column, int row, boolean wall) {
    cell(column, row);
    edits.setWall(column, row, wall);
  }

  /** Returns the layers that the cell is on while it is a wall: {@code 1L} unless set. */
  public long layers(int column, int row) {
    return cells.layers(cell(column, row));
  }

  /** Sets the layers that the cell is on while it is a wall. There must be at least one. */
  public void setLayers(int column, int row, long layers) {
    if (layers == 0) {
      throw new IllegalArgumentException(
          "Cell layers: must have a bit set, found 0. To open the cell, use setWall.");
    }
    edits.layers.set(cell(column, row), layers ^ 1);
  }

  /** Returns the cell's own resistance to sound, if it has one. */
  public OptionalDouble resistance(int column, int row) {
    long word = cells.resistanceWords.get(cell(column, row));
    return word == 0 ? OptionalDouble.empty() : OptionalDouble.of(GridCells.resistanceOf(word));
  }

  /** Gives the cell a resistance from 0 to 1, which replaces a sound's while it is a wall. */
  public void setResistance(int column, int row, double resistance) {
    Checks.within("Cell resistance", resistance, 0, 1);
    edits.resistances.set(cell(column, row), GridCells.resistanceWord(resistance));
  }

  /** Takes away the cell's own resistance. */
  public void clearResistance(int column, int row) {
    edits.resistances.set(cell(column, row), 0);
  }

  /** Returns what it costs to walk one unit of distance in the cell: 1 unless set. */
  public double cost(int column, int row) {
    return cells.cost(cell(column, row));
  }

  /**
   * Sets what it costs to walk one unit of distance in the cell, from 1 to 1,000,000. Leave your
   * fastest terrain at 1.
   */
  public void setCost(int column, int row, double cost) {
    Checks.within("Cell cost", cost, 1, GridCells.MAX_COST);
    edits.costs.set(cell(column, row), GridCells.costWord(cost));
  }

  /**
   * Declares that the grid as it is now is the level. Snapshots and saves then hold only the cells
   * that differ from it, and load only into a grid with the same baseline. Call it once, after
   * building and before play. A grid made from text or a file starts with its walls marked.
   */
  public void markBaseline() {
    GridEdits former = formerEdits();
    if (former != null) {
      former.takeChanges(edits);
      former.markBaseline();
    }
    edits.markBaseline();
  }

  @Override
  public boolean suits(GroundPlane ground) {
    return ground == layout.plane();
  }

  @Override
  public void cast(SegmentQuery query) {
    caster.cast(query);
  }

  @Override
  public boolean isThreadSafe() {
    return true;
  }

  /** Syncs the cells that differ from the baseline. A save of another level is refused. */
  @Override
  public void sync(Archive archive) {
    edits.sync(archive, formerEdits());
  }

  /** Draws the outlines of the walls, one line for each straight stretch. */
  @Override
  public void draw(DebugDraw sink) {
    GridOutline.draw(this, sink);
  }

  private @Nullable GridEdits formerEdits() {
    return GridAccess.former(this) instanceof GridWorld former ? former.edits : null;
  }

  private int cell(int column, int row) {
    Checks.within("Grid column", column, 0, cells.width - 1);
    Checks.within("Grid row", row, 0, cells.height - 1);
    return row * cells.width + column;
  }
}
