package prowl.agent;

import java.util.ArrayList;
import java.util.List;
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

/** A box that can be shut. Whether it is shut is kept by the grid or the mesh that it stands in. */
final class Door {
  /** The share of a cell by which a box may reach into it without taking it. */
  private static final double OVERHANG = 1e-6;

  private static final double THINNEST_LEAF = 1e-3;

  private final String name;
  private final Foot low = new Foot();
  private final Foot high = new Foot();
  private final List<NavMesh> meshes = new ArrayList<>();
  private @Nullable Obstacle leaf;

  private @Nullable GridWorld grid;
  private int left;
  private int right;
  private int firstRow;
  private int lastRow;

  Door(String name, GroundPlane plane, Vector3dc one, Vector3dc other) {
    this.name = name;
    Checks.notNull("Door corner", one);
    Checks.notNull("Door corner", other);
    Foot a = new Foot().setChecked("Door corner", plane, one.x(), one.y(), one.z());
    Foot b = new Foot().setChecked("Door corner", plane, other.x(), other.y(), other.z());
    low.set(Math.min(a.x, b.x), Math.min(a.depth, b.depth), Math.min(a.height, b.height));
    high.set(Math.max(a.x, b.x), Math.max(a.depth, b.depth), Math.max(a.height, b.height));
  }

  void takeCells(GridWorld cells) {
    double margin = OVERHANG * cells.layout().cellSize();
    left = cells.column(low.x + margin);
    right = Math.max(left, cells.column(high.x - margin));
    firstRow = cells.row(low.depth + margin);
    lastRow = Math.max(firstRow, cells.row(high.depth - margin));
    if (!cells.contains(left, firstRow) || !cells.contains(right, lastRow)) {
      throw new IllegalArgumentException(
          "Door \"" + name + "\": its box reaches off the grid. Give its corners in world units.");
    }
    grid = cells;
    GridCells.of(cells).addDoor(new DoorCells(name, left, right, firstRow, lastRow));
  }

  void takeArea(NavMesh mesh) {
    if (!mesh.areas().contains(name)) {
      throw new IllegalArgumentException(
          "Door \""
              + name
              + "\": the navigation mesh has no area of that name. Bake it with"
              + " withArea(\""
              + name
              + "\", corner, opposite).");
    }
    meshes.add(mesh);
  }

  boolean isShut() {
    return grid != null ? grid.isWall(left, firstRow) : meshes.get(0).isShut(name);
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

  /** Returns what senses meet while it is shut. A box with no height has no top. */
  Obstacle leaf() {
    if (leaf == null) {
      Obstacle upright =
          Obstacle.rectangle(
              (low.x + high.x) / 2,
              (low.depth + high.depth) / 2,
              Math.max(THINNEST_LEAF, high.x - low.x),
              Math.max(THINNEST_LEAF, high.depth - low.depth));
      leaf =
          (high.height > low.height ? upright.withHeights(low.height, high.height) : upright)
              .withLayers(SegmentQuery.ALL_LAYERS);
    }
    return leaf;
  }
}
