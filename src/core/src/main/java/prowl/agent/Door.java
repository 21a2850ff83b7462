package prowl.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import prowl.collision.GridWorld;
import prowl.collision.Obstacle;
import prowl.collision.SegmentQuery;
import prowl.internal.Checks;
import prowl.internal.grid.DoorCells;
import prowl.internal.grid.GridCells;
import prowl.internal.ground.Foot;
import prowl.math.GroundPlane;
import prowl.navigation.NavMesh;
import prowl.snapshot.Syncable;

/** A box that can be shut. Whether it is shut is kept by the grid or the mesh that it stands in. */
final class Door {
  /** The share of a cell by which a box may reach into it without taking it. */
  private static final double OVERHANG = 1e-6;

  private static final double THINNEST_LEAF = 1e-3;

  final String name;

  private final GroundPlane plane;
  private final List<NavMesh> meshes = new ArrayList<>();

  /** What senses meet while it is shut. */
  final List<Obstacle> leaves = new ArrayList<>();

  private @Nullable GridWorld grid;
  private int left;
  private int right;
  private int firstRow;
  private int lastRow;

  Door(String name, GroundPlane plane) {
    this.name = name;
    this.plane = plane;
  }

  /** Stands it in a box on these grids or meshes. */
  void fill(List<Syncable> floors, Vector3dc one, Vector3dc other) {
    Checks.notNull("Door corner", one);
    Checks.notNull("Door corner", other);
    Foot a = new Foot().setChecked("Door corner", plane, one.x(), one.y(), one.z());
    Foot b = new Foot().setChecked("Door corner", plane, other.x(), other.y(), other.z());
    Foot low = new Foot();
    Foot high = new Foot();
    low.set(Math.min(a.x, b.x), Math.min(a.depth, b.depth), Math.min(a.height, b.height));
    high.set(Math.max(a.x, b.x), Math.max(a.depth, b.depth), Math.max(a.height, b.height));
    for (Syncable floor : floors) {
      if (floor instanceof GridWorld cells) {
        takeCells(cells, low, high);
      } else {
        requireTouch(takeArea((NavMesh) floor), low, high);
      }
    }
    addLeaf(low, high);
  }

  /** Stands it in the area of its name, as the mesh for the narrowest body there has that. */
  void fillArea(List<Syncable> floors) {
    List<Doorway> doorways = new ArrayList<>();
    double narrowest = Double.POSITIVE_INFINITY;
    double tallest = 0;
    for (Syncable floor : floors) {
      if (!(floor instanceof NavMesh mesh)) {
        throw refusal("a grid has no baked areas. Give its corners too.");
      }
      List<Doorway> found = takeArea(mesh);
      tallest = Math.max(tallest, mesh.height());
      if (!found.isEmpty() && mesh.radius() < narrowest) {
        narrowest = mesh.radius();
        doorways = found;
      }
    }
    if (doorways.isEmpty()) {
      throw refusal("its area marks no floor. Bake a box that stands in the doorway.");
    }
    Foot low = new Foot();
    Foot high = new Foot();
    for (Doorway doorway : doorways) {
      doorway.box(tallest, low, high);
      addLeaf(low, high);
    }
  }

  private void takeCells(GridWorld cells, Foot low, Foot high) {
    double margin = OVERHANG * cells.layout().cellSize();
    left = cells.column(low.x + margin);
    right = Math.max(left, cells.column(high.x - margin));
    firstRow = cells.row(low.depth + margin);
    lastRow = Math.max(firstRow, cells.row(high.depth - margin));
    if (!cells.contains(left, firstRow) || !cells.contains(right, lastRow)) {
      throw refusal("its box reaches off the grid. Give its corners in world units.");
    }
    grid = cells;
    GridCells.of(cells).addDoor(new DoorCells(name, left, right, firstRow, lastRow));
  }

  private List<Doorway> takeArea(NavMesh mesh) {
    if (!mesh.areas().contains(name)) {
      throw refusal(
          "the navigation mesh for a radius of "
              + mesh.radius()
              + " has no area of that name. Bake it with withArea(\""
              + name
              + "\", corner, opposite).");
    }
    meshes.add(mesh);
    return Doorway.allOf(mesh, name);
  }

  private void requireTouch(List<Doorway> doorways, Foot low, Foot high) {
    for (Doorway doorway : doorways) {
      if (doorway.touches(low, high)) {
        return;
      }
    }
    if (!doorways.isEmpty()) {
      Foot at = doorways.get(0).low;
      throw refusal(
          String.format(
              Locale.ROOT,
              "its box misses the area of that name, which was baked near (%.1f, %.1f, %.1f), so"
                  + " walkers would pass it. Give the baked box, or call addDoor(\"%s\").",
              at.x,
              plane.y(at.depth, at.height),
              plane.z(at.depth, at.height),
              name));
    }
  }

  boolean isShut() {
    boolean shut = grid == null || grid.isWall(left, firstRow);
    for (int i = 0; i < meshes.size(); i++) {
      shut &= meshes.get(i).isShut(name);
    }
    return shut;
  }

  /** Returns its first and last column and row, which are 0 on a mesh. */
  int[] cells() {
    return new int[] {left, right, firstRow, lastRow};
  }

  void setShut(boolean shut) {
    for (int row = firstRow; grid != null && row <= lastRow; row++) {
      for (int column = left; column <= right; column++) {
        grid.setWall(column, row, shut);
      }
    }
    for (int i = 0; i < meshes.size(); i++) {
      meshes.get(i).setShut(name, shut);
    }
  }

  /** A box with no height has no top. */
  private void addLeaf(Foot low, Foot high) {
    Obstacle upright =
        Obstacle.rectangle(
            (low.x + high.x) / 2,
            (low.depth + high.depth) / 2,
            Math.max(THINNEST_LEAF, high.x - low.x),
            Math.max(THINNEST_LEAF, high.depth - low.depth));
    leaves.add(
        (high.height > low.height ? upright.withHeights(low.height, high.height) : upright)
            .withLayers(SegmentQuery.ALL_LAYERS));
  }

  private IllegalArgumentException refusal(String problem) {
    return new IllegalArgumentException("Door \"" + name + "\": " + problem);
  }
}
