package prowl.agent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prowl.collision.GridWorld;
import prowl.internal.ArchiveRoles.Load;
import prowl.internal.grid.GridCells;
import prowl.navigation.NavMesh;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;

/**
 * A door as a save lists it. The floor itself holds what is shut, so without the list a door that
 * the game has since moved or removed would stay behind as a wall that nothing opens.
 */
final class SavedDoor implements Syncable {
  private String name = "";
  private boolean shut;

  /** Its first and last column and row on a grid. */
  private int[] cells = new int[4];

  /** Lists these doors in a save, or fits a loaded floor to them. Call it after the floors. */
  static void syncAll(Archive archive, List<Door> doors, List<Syncable> floors) {
    List<SavedDoor> listed = new ArrayList<>();
    for (Door door : doors) {
      SavedDoor saved = new SavedDoor();
      saved.name = door.name;
      saved.shut = door.isShut();
      saved.cells = door.cells();
      listed.add(saved);
    }
    if (!floors.isEmpty() && archive.has("(doors)")) {
      archive.syncList("(doors)", listed, SavedDoor::new);
      if (archive instanceof Load load) {
        fit(listed, doors, floors, load);
      }
    }
  }

  private static void fit(
      List<SavedDoor> listed, List<Door> doors, List<Syncable> floors, Load load) {
    List<Runnable> moves = new ArrayList<>();
    for (SavedDoor saved : listed) {
      Door door = saved.namesake(doors);
      if (door != null && !Arrays.equals(door.cells(), saved.cells)) {
        saved.clear(floors);
        moves.add(() -> door.setShut(saved.shut));
      } else if (door == null && load.isRemoved(saved.name)) {
        saved.clear(floors);
      } else if (door == null && !saved.isRenamed(doors, floors)) {
        load.warn(
            "the game has no door \""
                + saved.name
                + "\", so its place stays "
                + (saved.shut ? "shut" : "open")
                + ". Call addDoor before the load, or load with withRemoved");
      }
    }
    // Only now, since a door may have moved onto another's old cells.
    moves.forEach(Runnable::run);
  }

  @Override
  public void sync(Archive archive) {
    name = archive.sync("name", name);
    shut = archive.sync("shut", shut);
    archive.sync("cells", cells, cells.length);
  }

  private @Nullable Door namesake(List<Door> doors) {
    for (Door door : doors) {
      if (door.name.equals(name)) {
        return door;
      }
    }
    return null;
  }

  /** On a mesh a door is its area, so with no area of its name it has left nothing behind. */
  private boolean isRenamed(List<Door> doors, List<Syncable> floors) {
    return floors.get(0) instanceof NavMesh mesh
        ? !mesh.areas().contains(name)
        : doors.stream().anyMatch(door -> Arrays.equals(door.cells(), cells));
  }

  /** Makes its place as it was built. */
  private void clear(List<Syncable> floors) {
    for (Syncable floor : floors) {
      if (floor instanceof GridWorld grid) {
        clear(grid);
      } else if (floor instanceof NavMesh mesh && mesh.areas().contains(name)) {
        mesh.setShut(name, false);
      }
    }
  }

  private void clear(GridWorld grid) {
    GridCells all = GridCells.of(grid);
    for (int row = Math.max(0, cells[2]); row <= cells[3] && row < all.height; row++) {
      for (int column = Math.max(0, cells[0]); column <= cells[1] && column < all.width; column++) {
        if (all.hasWallChanged(column, row)) {
          grid.setWall(column, row, !grid.isWall(column, row));
        }
      }
    }
  }
}
