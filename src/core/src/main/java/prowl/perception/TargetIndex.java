package prowl.perception;

import java.util.Arrays;
import prowl.internal.space.CrowdTree;
import prowl.internal.space.PointGrid;
import prowl.math.GroundPlane;

/**
 * This tick's targets, with a grid for each set of layers and team, so that a look never wades
 * through agents that it does not care about.
 */
final class TargetIndex {
  /** The last group takes everybody that the others have no room for. */
  static final int MAX_GROUPS = 16;

  /** A cell this full makes a tree worth building. */
  private static final int CROWDED_CELL = 40;

  private final GroundPlane plane;
  private Group[] groups = {};
  private int size;

  /** Filled only if an agent that looks has a memory. */
  final TargetFacts facts = new TargetFacts();

  /** Filled only if a group is not uniform. */
  final TargetSpots spots = new TargetSpots();

  /** The most points that any target has. */
  int mostPoints;

  TargetIndex(GroundPlane plane) {
    this.plane = plane;
  }

  int size() {
    return size;
  }

  Group group(int index) {
    return groups[index];
  }

  /**
   * Indexes the agents that are on one of the layers and not hidden.
   *
   * @param byTeam whether any look tells teams apart
   */
  void build(Scene scene, long layers, boolean byTeam, boolean remembered, double radius) {
    size = 0;
    mostPoints = 1;
    facts.clear(remembered ? scene.agents.size() : 0);
    for (int i = 0; i < scene.agents.size(); i++) {
      PerceptionAgent agent = scene.agents.at(i);
      if ((agent.layers & layers) != 0 && !agent.hidden) {
        Group group = groupFor(agent.layers & layers, byTeam ? 1L << agent.team : -1L);
        group.grid.add(i, agent.x, agent.y, agent.z);
        if (remembered) {
          facts.set(i, agent);
        }
        if (agent.visibility < 1 || !agent.points.isPositionAlone()) {
          group.uniform = false;
          group.margin = Math.max(group.margin, agent.points.reach);
          group.spread = Math.max(group.spread, spread(agent));
          mostPoints = Math.max(mostPoints, agent.points.length / 3);
        }
      }
    }
    boolean uniform = true;
    for (int i = 0; i < size; i++) {
      Group group = groups[i];
      uniform &= group.uniform;
      group.grid.build(radius);
      group.crowded = group.grid.fullestCell > CROWDED_CELL;
      if (group.crowded) {
        group.tree.build();
      }
    }
    if (!uniform) {
      spots.build(scene, layers);
    }
  }

  /** Allows for rounding, since far from the origin a sum can round away from the position. */
  private double spread(PerceptionAgent agent) {
    double spread = agent.points.spread(plane);
    return spread
        + Math.min(spread, 0x1p-52 * (Math.abs(agent.x) + Math.abs(agent.y) + Math.abs(agent.z)));
  }

  private Group groupFor(long layers, long teams) {
    for (int i = 0; i < size; i++) {
      Group group = groups[i];
      if (group.layers == layers && group.teams == teams) {
        return group;
      }
    }
    if (size == MAX_GROUPS) {
      Group last = groups[size - 1];
      last.layers |= layers;
      last.teams |= teams;
      last.uniform = false;
      last.mixed = true;
      return last;
    }
    if (size == groups.length) {
      groups = Arrays.copyOf(groups, size + 1);
      groups[size] = new Group(plane);
    }
    Group group = groups[size++];
    group.grid.clear();
    group.layers = layers;
    group.teams = teams;
    group.uniform = true;
    group.mixed = false;
    group.spread = 0;
    group.margin = 0;
    return group;
  }

  /** Targets on the same layers and team, unless they are the rest. */
  static final class Group {
    final PointGrid grid;
    final CrowdTree tree;
    long layers;
    long teams;
    boolean crowded;

    /** Whether it holds the rest, of whom a look may want only some. */
    boolean mixed;

    /** Whether it is not mixed, and each member is seen by its position alone, at full range. */
    boolean uniform;

    /** How far a member's points can be from its position. */
    double margin;

    /** How far along the ground. */
    double spread;

    Group(GroundPlane plane) {
      grid = new PointGrid(plane);
      tree = new CrowdTree(grid);
    }
  }
}
