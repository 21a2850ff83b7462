package prowl.inspector;

import java.util.ArrayList;
import java.util.List;
import prowl.collision.GridWorld;
import prowl.internal.grid.GridCells;
import prowl.internal.ground.Floor;
import prowl.internal.ground.GroundAccess;
import prowl.internal.mesh.MeshFloor;
import prowl.math.GroundPlane;
import prowl.navigation.Ground;
import prowl.trace.DebugDrawable;

/** The parts of the level, each followed once however many systems stand on it. */
final class Level {
  private final History history;
  private final GroundPlane plane;
  private final List<Object> sources = new ArrayList<>();
  private final List<Walls> parts = new ArrayList<>();

  /** How many of the parts have been sampled before. */
  private int known;

  Level(History history, GroundPlane plane) {
    this.history = history;
    this.plane = plane;
  }

  void add(DebugDrawable walls) {
    if (!has(walls)) {
      sources.add(walls);
      parts.add(Walls.of(walls, parts.size(), history, plane));
    }
  }

  void add(Ground ground) {
    Floor floor = GroundAccess.floor(ground);
    if (GroundAccess.level(ground) instanceof GridWorld grid) {
      add(grid);
    } else if (floor instanceof MeshFloor mesh) {
      partOf(mesh);
    }
  }

  /** Returns which part of the level a navigation mesh is, having added it if it is new. */
  int partOf(MeshFloor mesh) {
    if (!has(mesh)) {
      sources.add(mesh);
      parts.add(new MeshPlan(mesh, parts.size(), history));
    }
    return sources.indexOf(mesh);
  }

  /** Returns whether it has a grid whose first row is its top one, as in a map file. */
  boolean hasRowsDown() {
    return sources.stream()
        .anyMatch(source -> source instanceof GridWorld grid && !GridCells.of(grid).isYUp());
  }

  boolean has(Object source) {
    return sources.contains(source);
  }

  /** As {@link Walls#sample}. */
  void sample(boolean afresh) {
    for (int i = 0; i < parts.size(); i++) {
      parts.get(i).sample(afresh || i >= known);
    }
    known = parts.size();
  }

  /** As {@link Walls#glance}. */
  void glance() {
    for (int i = 0; i < known; i++) {
      parts.get(i).glance();
    }
  }
}
