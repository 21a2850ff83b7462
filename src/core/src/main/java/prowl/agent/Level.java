package prowl.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import prowl.Updatable;
import prowl.collision.CollisionWorld;
import prowl.collision.ShapeWorld;
import prowl.internal.ArchiveRoles.Taped;
import prowl.internal.Checks;
import prowl.internal.Words;
import prowl.internal.WorldAbilities;
import prowl.internal.ground.GroundAccess;
import prowl.math.GroundPlane;
import prowl.movement.Movement;
import prowl.navigation.Ground;
import prowl.navigation.NavMesh;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;

/** What a zone is built on: its obstacles, its grounds, and the doors that are part of both. */
final class Level implements Updatable, Syncable {
  /** What senses meet, doors included. */
  final CollisionWorld world;

  /** Whether bodies have a height that matters to their senses. */
  final boolean isTall;

  private final GroundPlane plane;
  private final Ground ground;
  private final Ground[] larger;

  /** The grid or the meshes behind the grounds. */
  private final List<Syncable> floors = new ArrayList<>();

  private final List<String> floorNames = new ArrayList<>();

  /** The given world, if it has state of its own. */
  private final @Nullable Syncable obstacles;

  /** The shut doors, where the world does not have them already. They follow the floor's. */
  private final @Nullable ShapeWorld leaves;

  private final List<String> doorNames = new ArrayList<>();
  private final List<Door> doors = new ArrayList<>();

  Level(CollisionWorld given, Ground ground, Ground[] larger) {
    this.ground = Checks.notNull("Ground", ground);
    this.larger = Checks.notNull("Grounds", larger).clone();
    plane = ground.plane();
    Checks.ground(Checks.notNull("Collision world", given).suits(plane), plane);
    addFloor(ground);
    for (Ground next : larger) {
      addFloor(Checks.notNull("Ground", next));
    }
    Object grid = WorldAbilities.of(given).grid();
    boolean hasDoors = floors.isEmpty() || Objects.equals(floors.get(0), grid);
    leaves = hasDoors ? null : ShapeWorld.create(plane);
    world = leaves == null ? given : CollisionWorld.combine(given, leaves);
    obstacles = given instanceof Syncable own && !floors.contains(own) ? own : null;
    isTall = GroundAccess.floor(ground).hasStoreys() || (plane == GroundPlane.XZ && grid == null);
  }

  Movement newMovement() {
    return Movement.of(ground, larger);
  }

  void addDoor(String name, Vector3dc corner, Vector3dc opposite) {
    Door door = newDoor(name);
    door.fill(floors, corner, opposite);
    hang(name, door);
  }

  void addDoor(String name) {
    Door door = newDoor(name);
    door.fillArea(floors);
    hang(name, door);
  }

  private Door newDoor(String name) {
    if (doorNames.contains(Checks.name("Door name", name))) {
      throw new IllegalArgumentException(
          "There already is a door \"" + name + "\". Use another name.");
    }
    if (floors.isEmpty()) {
      throw new IllegalArgumentException(
          "Door \"" + name + "\": open ground has no doors. Use a grid or a navigation mesh.");
    }
    return new Door(name, plane);
  }

  private void hang(String name, Door door) {
    doorNames.add(name);
    doors.add(door);
    followDoors();
  }

  void setShut(String name, boolean shut) {
    door(name).setShut(shut);
    followDoors();
  }

  boolean isShut(String name) {
    return door(name).isShut();
  }

  void setCost(String area, double cost) {
    List<NavMesh> marked = new ArrayList<>();
    for (Syncable floor : floors) {
      if (floor instanceof NavMesh mesh && mesh.areas().contains(area)) {
        marked.add(mesh);
      }
    }
    if (marked.isEmpty()) {
      if (floors.isEmpty() || !(floors.get(0) instanceof NavMesh first)) {
        throw new IllegalArgumentException(
            "Only a navigation mesh has areas. On a grid, set the costs of its cells.");
      }
      marked.add(first); // It names the areas that there are.
    }
    marked.forEach(mesh -> mesh.setCost(area, cost));
  }

  /** Makes the leaves match the floor, which the game or a rollback may have changed. */
  private void followDoors() {
    int id = 0;
    for (int i = 0; leaves != null && i < doors.size(); i++) {
      Door door = doors.get(i);
      boolean shut = door.isShut();
      for (int leaf = 0; leaf < door.leaves.size(); leaf++, id++) {
        if (shut && !leaves.contains(id)) {
          leaves.add(id, door.leaves.get(leaf));
        } else if (!shut && leaves.contains(id)) {
          leaves.remove(id);
        }
      }
    }
  }

  @Override
  public void update(double dt) {
    followDoors();
  }

  @Override
  public void sync(Archive archive) {
    if (!floors.isEmpty()) {
      floors.get(0).sync(archive);
    }
    for (int i = 1; i < floors.size(); i++) {
      archive.sync(floorNames.get(i), floors.get(i));
    }
    if (!(archive instanceof Taped)) {
      SavedDoor.syncAll(archive, doors, floors);
    }
    if (obstacles != null) {
      archive.sync("(obstacles)", obstacles);
    }
    if (archive.isLoading()) {
      followDoors();
    }
  }

  private void addFloor(Ground from) {
    Syncable floor = GroundAccess.level(from);
    if (floor != null && !floors.contains(floor)) {
      floorNames.add("(floor " + floors.size() + ")");
      floors.add(floor);
    }
  }

  private Door door(String name) {
    int index = doorNames.indexOf(Checks.notNull("Door name", name));
    if (index < 0) {
      throw new IllegalArgumentException(
          "There is no door \""
              + name
              + "\"."
              + Words.didYouMean(name, doorNames)
              + " Make one with addDoor.");
    }
    return doors.get(index);
  }
}
