package prowl.inspector;

import java.util.List;
import java.util.stream.Stream;
import prowl.Ids;
import prowl.collision.CollisionWorld;
import prowl.collision.GridWorld;
import prowl.collision.MeshWorld;
import prowl.collision.SegmentQuery;
import prowl.internal.grid.DoorCells;
import prowl.internal.grid.GridCells;
import prowl.math.GroundPlane;
import prowl.trace.DebugDrawable;

/** One part of the level, which is read again only as often as it must be. */
abstract class Walls {
  final History history;
  final String name;

  Walls(History history, int part) {
    this.history = history;
    name = Integer.toString(part);
  }

  static Walls of(DebugDrawable source, int part, History history, GroundPlane plane) {
    if (source instanceof MeshWorld mesh) {
      return new Faces(mesh, part, history, plane);
    }
    return source instanceof GridWorld grid
        ? new Cells(grid, part, history)
        : new Outline(source, part, history, plane);
  }

  /** Returns the parts of a combined world, each to be followed its own way, or else the whole. */
  static Stream<DebugDrawable> partsOf(DebugDrawable whole) {
    if (whole instanceof GridWorld
        || whole instanceof MeshWorld
        || !(whole instanceof CollisionWorld)) {
      return Stream.of(whole);
    }
    Parts finder = new Parts().of(whole);
    return finder.found.isEmpty() || finder.drewItself
        ? Stream.of(whole)
        : finder.found.stream().flatMap(Walls::partsOf);
  }

  /**
   * Drafts what has changed since the last sample.
   *
   * @param afresh whether the history may no longer hold what the last sample wrote
   */
  abstract void sample(boolean afresh);

  /** Drafts what has changed in a tick between samples, if that is cheap to learn. */
  void glance() {}

  /** A grid, as runs of wall cells, so that the page can fill them in and knows their layers. */
  private static final class Cells extends Walls {
    private final GridWorld grid;
    private long revision;
    private List<DoorCells> doors = List.of();

    Cells(GridWorld grid, int part, History history) {
      super(history, part);
      this.grid = grid;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // The list of doors is replaced when they change.
    void sample(boolean afresh) {
      long latest = GridCells.of(grid).revision();
      if (afresh || latest - revision > grid.height() || !GridCells.of(grid).remembers(revision)) {
        sampleAll();
      } else {
        for (long ended = revision; ended < latest; ended++) {
          sampleRow(GridCells.of(grid).changedCell(ended) / grid.width());
        }
      }
      revision = latest;
      if (afresh || doors != GridCells.of(grid).doors()) {
        sampleDoors();
      }
    }

    private void sampleDoors() {
      doors = GridCells.of(grid).doors();
      Rows rows = history.replace(history.track(Ids.NOBODY, Topic.DOORS, name, 0));
      for (DoorCells door : doors) {
        rows.row()
            .text("name", door.name)
            .number("left", door.left)
            .number("right", door.right)
            .number("firstRow", door.firstRow)
            .number("lastRow", door.lastRow);
      }
    }

    @Override
    void glance() {
      sample(false);
    }

    private void sampleAll() {
      history
          .replace(history.track(Ids.NOBODY, Topic.GRID, name, 0))
          .row()
          .number("columns", grid.width())
          .number("rows", grid.height())
          .exact("size", grid.layout().cellSize())
          .exact("x", grid.layout().originX())
          .exact("y", grid.layout().originDepth());
      for (int row = 0; row < grid.height(); row++) {
        sampleRow(row);
      }
    }

    private void sampleRow(int row) {
      Rows runs = history.replace(history.track(Ids.NOBODY, Topic.CELLS, name, row));
      int start = 0;
      long layers = 0;
      for (int column = 0; column <= grid.width(); column++) {
        long here = grid.isWall(column, row) ? grid.layers(column, row) : 0;
        if (here != layers) {
          if (layers != 0) {
            runs.row().number("from", start).number("to", column).id("layers", layers);
          }
          start = column;
          layers = here;
        }
      }
      if (GridCells.of(grid).hasCosts()
          || history.find(Ids.NOBODY, Topic.COSTS, name, row) != null) {
        sampleCosts(row);
      }
    }

    private void sampleCosts(int row) {
      Rows runs = history.replace(history.track(Ids.NOBODY, Topic.COSTS, name, row));
      int start = 0;
      double cost = 1;
      for (int column = 0; column <= grid.width(); column++) {
        double here = column < grid.width() ? grid.cost(column, row) : 1;
        if (here != cost) {
          if (cost != 1) {
            runs.row().number("from", start).number("to", column).number("cost", cost);
          }
          start = column;
          cost = here;
        }
      }
    }
  }

  /** A mesh, as triangles, so that the page can cut it at any height. It never changes. */
  private static final class Faces extends Walls {
    private final MeshWorld mesh;
    private final GroundPlane plane;

    Faces(MeshWorld mesh, int part, History history, GroundPlane plane) {
      super(history, part);
      this.mesh = mesh;
      this.plane = plane;
    }

    @Override
    void sample(boolean afresh) {
      Track track = history.track(Ids.NOBODY, Topic.FACES, name, 0);
      if (!afresh || track.isPresent()) {
        return;
      }
      Rows rows = history.replace(track);
      double[] points = mesh.triangles(SegmentQuery.ALL_LAYERS);
      for (int i = 0; i < points.length; i += 3) {
        rows.row().point(plane, points[i], points[i + 1], points[i + 2]);
      }
    }
  }

  /** Any other world, as it draws itself. Nothing says when it changes, so it is drawn to see. */
  private static final class Outline extends Walls {
    /** A larger drawing skips samples, so that a level's size does not set the cost. */
    private static final int BATCHES_PER_SAMPLE = 64;

    private final DebugDrawable source;
    private final Sketch sketch;
    private long mostBatches;
    private long samplesToSkip;

    Outline(DebugDrawable source, int part, History history, GroundPlane plane) {
      super(history, part);
      this.source = source;
      sketch = new Sketch(history, plane, Topic.OUTLINE);
    }

    @Override
    void sample(boolean afresh) {
      if (!afresh && samplesToSkip-- > 0) {
        return;
      }
      sketch.begin(Ids.NOBODY, name, 0);
      source.draw(sketch);
      long batches = sketch.nextBatch();
      for (long batch = batches; batch < mostBatches; batch++) {
        Track gone = history.find(Ids.NOBODY, Topic.OUTLINE, name, batch);
        if (gone != null) {
          history.replace(gone);
        }
      }
      mostBatches = Math.max(mostBatches, batches);
      samplesToSkip = batches / BATCHES_PER_SAMPLE;
    }
  }
}
