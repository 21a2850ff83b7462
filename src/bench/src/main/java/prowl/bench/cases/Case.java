package prowl.bench.cases;

import static prowl.bench.cases.Kind.ALLOCATION;
import static prowl.bench.cases.Kind.COST;
import static prowl.bench.cases.Kind.MEMORY;
import static prowl.bench.cases.Kind.SPEED;
import static prowl.bench.cases.Kind.TIME;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prowl.bench.decisions.Brains;
import prowl.bench.decisions.Duels;
import prowl.bench.horde.Horde;
import prowl.bench.paths.Floors;
import prowl.bench.paths.Levels;
import prowl.bench.paths.MeshTrips;
import prowl.bench.paths.Square;
import prowl.bench.paths.Trips;
import prowl.bench.saving.Camp;
import prowl.bench.sight.HandGuards;
import prowl.bench.sight.Layout;
import prowl.bench.sight.ProwlSight;
import prowl.bench.sight.Sight;
import prowl.bench.sight.SightChecks;
import prowl.bench.workload.Agreement;
import prowl.bench.workload.Mismatch;
import prowl.bench.workload.Workload;
import prowl.bench.world.BulletWalls;
import prowl.bench.world.Rays;
import prowl.bench.world.Referee;

/** One comparison: what is measured, beside what, to which target, and how answers are checked. */
public enum Case {
  SIGHT_PLAIN(SPEED, Subject.SIGHT_GRID, Subject.PLAIN_BY_HAND, "tick", 1.5),
  SIGHT_GUARD(SPEED, Subject.GUARD_PROWL, Subject.GUARD_BY_HAND, "tick", 1.2),
  SIGHT_GRID(SPEED, Subject.SIGHT_GRID, Subject.SIGHT_BOX2D, "tick", 20.0),
  SIGHT_SHAPES(SPEED, Subject.SIGHT_SHAPES, Subject.SIGHT_BOX2D, "tick", 12.0),
  SIGHT_THREADS(SPEED, Subject.SIGHT_TWO_THREADS, Subject.SIGHT_GRID, "tick", 1.6),
  RAY_GRID(SPEED, Subject.RAY_GRID, Subject.RAY_BOX2D, "ray", 25.0),
  RAY_SHAPES(SPEED, Subject.RAY_SHAPES, Subject.RAY_BOX2D, "ray", 10.0),
  RAY_MESH(SPEED, Subject.RAY_MESH, Subject.RAY_BULLET, "ray", 5.0),
  PATH(SPEED, Subject.PATH_PROWL, Subject.PATH_GDX, "path", 80.0),
  PATH_WEIGHTED(SPEED, Subject.WEIGHTED_PROWL, Subject.WEIGHTED_GDX, "path", 3.0),
  PATH_PATCHY(SPEED, Subject.PATCHY_PROWL, Subject.PATCHY_GDX, "path", 15.0),
  MESH_PATH(SPEED, Subject.MESH_PROWL, Subject.MESH_DETOUR, "path", 2.0),
  MESH_PATH_LARGE(SPEED, Subject.LARGE_MESH_PROWL, Subject.LARGE_MESH_DETOUR, "path", 2.0),
  WALKERS(SPEED, Subject.WALKERS_PROWL, Subject.WALKERS_DETOUR, "tick", 15.0),
  TREE(SPEED, Subject.TREE_PROWL, Subject.TREE_GDX, "agent", 2.0),
  MACHINE(SPEED, Subject.MACHINE_PROWL, Subject.MACHINE_GDX, "agent", 0.8),
  MACHINE_GRAPH(SPEED, Subject.MACHINE_GRAPH, Subject.MACHINE_GDX, "agent", 0.5),
  SKILLS(SPEED, Subject.SKILLS_PROWL, Subject.SKILLS_PLAIN, "pick", 1.3),
  SKILLS_ARRAY(SPEED, Subject.SKILLS_PROWL, Subject.SKILLS_ARRAY, "pick", 1.0),
  SIGHT_WALKING(SPEED, Subject.WALKING_GRID, Subject.WALKING_BOX2D, "tick", null),
  SIGHT_ON_BOX2D(SPEED, Subject.SIGHT_ON_BOX2D, Subject.SIGHT_BOX2D, "tick", null),
  SIGHT_MEMORY(COST, Subject.WITH_MEMORY, Subject.SIGHT_GRID, "tick", 2.0),
  SIGHT_AWARENESS(COST, Subject.WITH_AWARENESS, Subject.SIGHT_GRID, "tick", 2.0),
  SIGHT_CIRCLE(COST, Subject.WITH_CIRCLE, Subject.SIGHT_GRID, "tick", 2.0),
  SIGHT_LOSE_RANGE(COST, Subject.WITH_LOSE_SIGHT, Subject.SIGHT_GRID, "tick", 2.0),
  SIGHT_POINTS(COST, Subject.WITH_POINTS, Subject.SIGHT_GRID, "tick", 2.0),
  SIGHT_COMBINED(COST, Subject.WITH_SHAPES, Subject.SIGHT_GRID, "tick", 2.0),
  GUARD_POINTS(COST, Subject.GUARD_POINTS, Subject.GUARD_PROWL, "tick", 1.5),
  GUARD_MESH(COST, Subject.GUARD_MESH, Subject.GUARD_PROWL, "tick", null),
  SIGHT_SCALE(COST, Subject.SIGHT_TENFOLD, Subject.SIGHT_GRID, "observer", 1.5),
  ONE_SPOT(COST, Subject.ONE_SPOT, Subject.SIGHT_GRID, "tick", null),
  TWO_CLUSTERS(COST, Subject.TWO_CLUSTERS, Subject.SIGHT_SHAPES, "tick", null),
  HUGE_SENSOR(COST, Subject.HUGE_SENSOR, Subject.SIGHT_GRID, "tick", null),
  MANY_SOUNDS(COST, Subject.MANY_SOUNDS, Subject.FEW_SOUNDS, "tick", null),
  MOVING_OBSTACLES(COST, Subject.MOVING_OBSTACLES, Subject.SIGHT_SHAPES, "tick", null),
  ONE_COSTLY_CELL(COST, Subject.ONE_COSTLY_CELL, Subject.NO_COSTLY_CELL, "path", 1.5),
  ONE_VETO(COST, Subject.SKILLS_VETO, Subject.SKILLS_PROWL, "pick", 1.5),
  HORDE(TIME, Subject.HORDE, null, "tick", null),
  HORDE_THREADS(SPEED, Subject.HORDE_TWO_THREADS, Subject.HORDE, "tick", 1.5),
  HORDE_SCALE(COST, Subject.HORDE_TENFOLD, Subject.HORDE, "monster", 1.5),
  HORDE_ALLOCATION(ALLOCATION, Subject.HORDE, null, "tick", 0.0),
  SNAPSHOT(TIME, Subject.SNAPSHOT, null, "call", null),
  ROLLBACK(TIME, Subject.ROLLBACK, null, "call", null),
  SAVE(TIME, Subject.SAVE, null, "call", null),
  LOAD(TIME, Subject.LOAD, null, "call", null),
  TREE_MEMORY(MEMORY, Subject.TREE_PROWL, Subject.TREE_GDX, "agent", 5.0),
  ALLOCATION_SERIAL(ALLOCATION, Subject.BUSY_ONE_THREAD, null, "tick", 0.0),
  // Room for the executor's queue, and far too little for anything that is made for each agent.
  ALLOCATION_THREADS(ALLOCATION, Subject.BUSY_TWO_THREADS, null, "tick", 1_000.0);

  public final Kind kind;
  public final Subject subject;
  public final @Nullable Subject baseline;

  /** What the figures are given for. */
  public final String per;

  /** The limit on the ratio, or on the figure itself where there is no baseline. */
  public final @Nullable Double target;

  Case(
      Kind kind, Subject subject, @Nullable Subject baseline, String per, @Nullable Double target) {
    this.kind = kind;
    this.subject = subject;
    this.baseline = baseline;
    this.per = per;
    this.target = target;
  }

  public static Case named(String name) {
    return Stream.of(values())
        .filter(candidate -> candidate.toString().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "There is no case \""
                        + name
                        + "\". Choose from "
                        + String.join(", ", names())
                        + "."));
  }

  public static List<String> names() {
    return Stream.of(values()).map(Case::toString).toList();
  }

  /** Returns whether it runs on a level from the data folder, where there is one. */
  public boolean needsLevels() {
    return per.equals("path");
  }

  public boolean isAvailable() {
    return this != RAY_MESH || BulletWalls.isAvailable();
  }

  /**
   * Turns a figure for one run of a side into one for a tick, a ray or whatever this case counts.
   */
  public double share(Subject side, double perRun) {
    return per.equals("tick") ? perRun : perRun / side.items;
  }

  /** Returns the first of the cases that have the same {@link #check}. */
  public Case checkedAs() {
    return switch (this) {
      case HORDE_THREADS, HORDE_SCALE, HORDE_ALLOCATION -> HORDE;
      case ROLLBACK, SAVE, LOAD -> SNAPSHOT;
      case TREE_MEMORY -> TREE;
      default -> this;
    };
  }

  /**
   * Checks that the workloads that will be measured give the right answers.
   *
   * @throws Mismatch if they do not
   */
  public Agreement check(Levels levels) {
    return switch (this) {
      case SIGHT_GUARD ->
          SightChecks.guards((ProwlSight) subject.create(levels), (HandGuards) peer(levels));
      case SIGHT_PLAIN, SIGHT_GRID, SIGHT_SHAPES, SIGHT_WALKING, SIGHT_ON_BOX2D ->
          SightChecks.againstPeer((Sight) subject.create(levels), (Sight) peer(levels));
      case SIGHT_THREADS ->
          SightChecks.identical((ProwlSight) subject.create(levels), (ProwlSight) peer(levels));
      case RAY_GRID, RAY_SHAPES ->
          ((Rays) subject.create(levels)).check((Rays) peer(levels), Referee.FLOAT_MARGIN);
      case RAY_MESH ->
          ((Rays) subject.create(levels)).check((Rays) peer(levels), Referee.BULLET_MARGIN);
      case PATH -> Trips.plain(levels).check();
      case PATH_WEIGHTED -> Trips.weighted(levels).check();
      case PATH_PATCHY -> Trips.patchy(levels).check();
      case ONE_COSTLY_CELL -> Trips.oneCostlyCell(levels).check();
      case MESH_PATH -> new MeshTrips(new Floors(levels).small()).check();
      case MESH_PATH_LARGE -> new MeshTrips(new Floors(levels).large()).check();
      case ONE_VETO -> Brains.check(Duels.withVeto(), Duels.onArrays(true));
      case WALKERS -> Square.check();
      case TREE, TREE_MEMORY, MACHINE, MACHINE_GRAPH, SKILLS, SKILLS_ARRAY ->
          Brains.check((Brains) subject.create(levels), (Brains) peer(levels));
      case HORDE, HORDE_THREADS, HORDE_SCALE, HORDE_ALLOCATION -> Horde.check();
      case SNAPSHOT, ROLLBACK, SAVE, LOAD -> new Camp().check();
      case SIGHT_MEMORY,
          SIGHT_AWARENESS,
          SIGHT_CIRCLE,
          SIGHT_LOSE_RANGE,
          SIGHT_POINTS,
          SIGHT_COMBINED,
          GUARD_POINTS,
          GUARD_MESH,
          SIGHT_SCALE,
          ONE_SPOT,
          TWO_CLUSTERS,
          HUGE_SENSOR,
          MANY_SOUNDS,
          MOVING_OBSTACLES,
          ALLOCATION_SERIAL,
          ALLOCATION_THREADS ->
          ((Layout) subject.create(levels)).check();
    };
  }

  private Workload peer(Levels levels) {
    return Objects.requireNonNull(baseline).create(levels);
  }

  /** Returns the name on the command line and in the results. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
