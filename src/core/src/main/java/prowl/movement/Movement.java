package prowl.movement;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import prowl.Ids;
import prowl.Updatable;
import prowl.internal.Absentees;
import prowl.internal.Checks;
import prowl.internal.ground.Foot;
import prowl.internal.work.Workers;
import prowl.math.GroundPlane;
import prowl.navigation.Ground;
import prowl.snapshot.Archive;
import prowl.snapshot.Roster;
import prowl.snapshot.Syncable;
import prowl.trace.DebugDraw;
import prowl.trace.DebugDrawable;
import prowl.trace.Traceable;
import prowl.trace.Tracer;

/**
 * Walks any number of agents over one level, round its walls and each other. The game adds walkers,
 * gives them orders through their handles, and calls {@link #update} once a tick or adds this to a
 * simulation.
 *
 * <p>It belongs to one thread, though it can borrow others with {@link #setExecutor}. Once warm, an
 * update allocates nothing.
 */
public final class Movement implements Updatable, Syncable, Traceable, DebugDrawable {
  private static final int MAX_THREADS = 1024;

  /** A shorter tick moves nobody, since velocities could not be told from rounding. */
  private static final double SHORTEST_TICK = 1e-9;

  private static final double LONGEST_TICK = 3600;

  /** It fits any ground. */
  private static final Gait SPECK = Gait.of(Gait.LEAST, 1);

  final GroundPlane plane;
  final Foot scratch = new Foot();
  final Flat flat = new Flat();
  double lastDt;

  private final Ground ground;
  private final Kits kits;
  private final Roster<Walker> walkers = Absentees.leftOutOf(Roster.create(), "walker", id -> {});
  private final LongFunction<@Nullable Walker> lookUp = this::find;
  private final GaitValues gaitScratch = new GaitValues();
  private final Tick tick;
  private Workers workers = Workers.serial();
  private @Nullable Tracer tracer;

  private Movement(List<Ground> grounds) {
    ground = grounds.get(0);
    plane = ground.plane();
    kits = new Kits(grounds);
    tick = new Tick(plane, walkers);
  }

  /** Returns a movement with no walkers. */
  public static Movement of(Ground ground) {
    return of(ground, new Ground[0]);
  }

  /**
   * Returns a movement on one level's meshes for several sizes of body, in any order. Each walker
   * uses the tightest that its gait fits, and all avoid each other.
   *
   * @throws IllegalArgumentException if they lie on different planes
   */
  public static Movement of(Ground ground, Ground... others) {
    List<Ground> grounds = new ArrayList<>();
    grounds.add(Checks.notNull("Ground", ground));
    for (Ground next : Checks.notNull("Grounds", others)) {
      if (Checks.notNull("Ground", next).plane() != ground.plane()) {
        throw new IllegalArgumentException("Grounds: they lie on different planes. Use one.");
      }
      grounds.add(next);
    }
    return new Movement(grounds);
  }

  /**
   * Adds a walker. Place it with {@link Walker#setPosition}.
   *
   * @throws IllegalArgumentException if the id is taken, or the gait does not fit the ground
   */
  public Walker add(long id, Gait gait) {
    return join(id, new Legs(Checks.notNull("Gait", gait), kits.of(gait), false));
  }

  /**
   * Adds a body that the game moves, and that walkers keep out of the way of. Tell it where it is
   * with {@link Walker#setBody}. It takes no orders.
   *
   * @throws IllegalArgumentException if the id is taken
   */
  public Walker addPlayer(long id, double radius) {
    Walker player = join(id, new Legs(Gait.of(radius, 1), kits.of(SPECK), true));
    player.motion.gameOwned = true;
    return player;
  }

  /**
   * Removes a walker.
   *
   * @throws IllegalArgumentException if there is no such walker
   */
  public void remove(long id) {
    int index = walkers.indexOf(id);
    if (index < 0) {
      throw new IllegalArgumentException(
          "The movement has no walker "
              + id
              + ". Check with find() first. A load or a rollback removes walkers by itself.");
    }
    tick.planner.release(walkers.removeAt(index));
  }

  /** Returns the walker with this id, or null. */
  public @Nullable Walker find(long id) {
    return walkers.find(id);
  }

  /** Returns the number of walkers. */
  public int walkerCount() {
    return walkers.size();
  }

  /** Returns the walker at an index, in id order. */
  public Walker walkerAt(int index) {
    return walkers.at(Checks.index("Movement.walkerAt", index, walkerCount()));
  }

  /** Returns what is walked on, or the first of several. */
  public Ground ground() {
    return ground;
  }

  /** Sets what wandering draws its places from, along with each walker's id. It is 0 until set. */
  public void setSeed(long seed) {
    tick.errands.seed = seed;
  }

  /**
   * Caps the path finding of one update, which is 20,000 units until set. A unit is about one cell
   * that a search expands. Walkers wait their turn, and meanwhile follow the way that they had.
   *
   * @throws IllegalArgumentException unless it is above 0
   */
  public void setSearchBudget(int workPerTick) {
    tick.planner.budget = Checks.within("Search budget", workPerTick, 1, Integer.MAX_VALUE);
  }

  /** Returns how many searches the last update began. It is a statistic, and is not saved. */
  int searchCount() {
    return tick.planner.searchCount;
  }

  /**
   * Shares steering and avoiding between the calling thread and the executor's. Results and traces
   * are the same for any number.
   *
   * @param threads from 1 to 1,024, counting the caller, so 1 goes back to serial
   */
  public void setExecutor(Executor executor, int threads) {
    Checks.notNull("Executor", executor);
    workers = new Workers(executor, Checks.within("Threads", threads, 1, MAX_THREADS));
    kits.setLanes(threads);
    for (int i = 0; i < walkers.size(); i++) {
      kits.serve(walkers.at(i).legs.kit);
    }
  }

  /**
   * Moves everybody by one tick. It calls none of the game's code but a trace listener, once all
   * have moved.
   *
   * @throws IllegalArgumentException unless {@code dt} is from 0 to an hour
   */
  @Override
  public void update(double dt) {
    if (Checks.within("Tick length", dt, 0, LONGEST_TICK) < SHORTEST_TICK) {
      return;
    }
    lastDt = dt;
    tick.run(dt, workers);
    for (int i = 0; tracer != null && i < walkers.size(); i++) {
      Walker walker = walkers.at(i);
      if (walker.trace != null && !walker.legs.player) {
        walker.trace.report(walker, plane);
      }
    }
  }

  /**
   * Syncs every walker, and the searches under way. Sync the level too, for its doors. A walker
   * that a save lists must have been added again, by its owner's factory or before the load. A save
   * that was made on other navigation meshes is refused.
   */
  @Override
  public void sync(Archive archive) {
    int meshes = kits.shapeHash();
    archive.require(
        archive.syncOptional("meshes", meshes, 0) == meshes,
        "it was made on another level, or another bake of it. Use the same navigation mesh");
    lastDt = Saved.within(archive, "tickLength", lastDt, 0, LONGEST_TICK);
    tick.errands.seed = archive.sync("seed", tick.errands.seed);
    tick.count = archive.syncOptional("ticks", tick.count, 0);
    archive.begin("walkers");
    walkers.syncMembers(archive);
    for (int i = 0; i < walkers.size(); i++) {
      archive.begin(walkers.id(i));
      sync(walkers.at(i), archive);
      archive.end();
    }
    archive.end();
    if (archive.isLoading()) {
      trace(tracer);
    }
    archive.begin("planner");
    tick.planner.sync(archive, lookUp);
    archive.end();
  }

  @Override
  public void trace(@Nullable Tracer next) {
    tracer = next;
    for (int i = 0; i < walkers.size(); i++) {
      connect(walkers.at(i));
    }
  }

  /** Draws each walker that the sink {@linkplain DebugDraw#shows shows}. */
  @Override
  public void draw(DebugDraw sink) {
    Checks.notNull("Debug draw", sink);
    for (int i = 0; i < walkers.size(); i++) {
      Walker walker = walkers.at(i);
      if (sink.shows(walker, walker.id)) {
        walker.draw(sink);
      }
    }
  }

  void changeGait(Walker walker, Gait gait) {
    Kit kit = walker.legs.player ? walker.legs.kit : kits.of(gait);
    if (!kit.equals(walker.legs.kit)) {
      tick.planner.release(walker);
      walker.way.course.clear();
      walker.way.targetRevision = -1;
      walker.motion.stoodAt = -1;
      if (walker.way.hasGoal) {
        walker.way.wake();
      }
    }
    if (!gait.values.isSameAs(walker.legs.gait.values)) {
      walker.manners.coasting.end();
    }
    String link = walker.link();
    walker.legs.set(gait, kit);
    if (!link.equals(walker.link())) {
      Links.carryOver(walker, link);
    }
  }

  private void sync(Walker walker, Archive archive) {
    if (archive.isLoading()) {
      walker.rouse();
      kits.serve(walker.legs.kit); // It may have been away when the threads came.
    }
    walker.legs.sync(archive, kits, gaitScratch);
    archive.sync("motion", walker.motion);
    archive.sync("order", walker.order);
    archive.sync("way", walker.way);
    archive.sync("manners", walker.manners);
    walker.queued &= !archive.isLoading();
  }

  private Walker join(long id, Legs legs) {
    if (id == Ids.NOBODY || !walkers.isFree(id)) {
      throw new IllegalArgumentException(
          "Movement: the id "
              + id
              + " is taken. Give each walker its own, as from Simulation.nextId().");
    }
    Walker walker = new Walker(this, id, legs);
    connect(walker);
    walkers.add(id, walker);
    return walker;
  }

  private void connect(Walker walker) {
    Tracer own = tracer == null ? null : tracer.forAgent(walker.id);
    walker.trace = own == null ? null : new WalkerTrace(own);
  }
}
