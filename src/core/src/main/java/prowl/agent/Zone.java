package prowl.agent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Executor;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import prowl.Updatable;
import prowl.collision.CollisionWorld;
import prowl.collision.GridWorld;
import prowl.fsm.Messenger;
import prowl.internal.ArchiveRoles.Load;
import prowl.internal.Checks;
import prowl.movement.Gait;
import prowl.movement.Movement;
import prowl.navigation.Ground;
import prowl.navigation.NavMesh;
import prowl.perception.Perception;
import prowl.sim.FixedStep;
import prowl.sim.Population;
import prowl.sim.Simulation;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;
import prowl.tactics.Formations;
import prowl.tactics.Spots;
import prowl.tactics.Turns;
import prowl.trace.DebugDraw;
import prowl.trace.DebugDrawable;

/**
 * One level, and everybody in it. Call {@link #advance} once a frame. It is the root of a save or a
 * snapshot, and belongs to one thread.
 *
 * <p>In each tick walkers move, senses take in the new poses, messages arrive, and then agents
 * think: first those that the game made itself, and then populations and systems in the order in
 * which they were added. So an order takes effect at the start of the next tick.
 */
public final class Zone implements Syncable, DebugDrawable {
  /** Makes the agent for an id, when one is spawned or a save needs it. A constructor will do. */
  @FunctionalInterface
  public interface Factory<T extends Agent> {
    /** Returns a new agent that was given this zone and this id. */
    T create(Zone zone, long id);
  }

  private static final int USUAL_TICKS_PER_SECOND = 60;

  final Census census;
  final Level level;
  final Move.Run run = new Move.Run();

  private final Simulation simulation;
  private final Movement movement;
  private final Perception perception;
  private final Messenger messenger;
  private final Spots spots;
  private final Formations formations;
  private final Turns turns;
  private final List<String> keptNames = new ArrayList<>();
  private final List<Syncable> kept = new ArrayList<>();
  private long seed;

  private Zone(Level level, Simulation simulation) {
    this.level = level;
    this.simulation = simulation;
    census = new Census(simulation);
    simulation.add("level", level);
    movement = simulation.add("walkers", level.newMovement());
    simulation.add("zone", new Upkeep());
    perception = simulation.add("senses", Perception.of(level.world, movement.ground()));
    messenger = simulation.add("messages", Messenger.create());
    spots = simulation.add("spots", Spots.of(level.world, movement));
    spots.setSides((one, other) -> PackSteps.areAllies(this, one, other));
    spots.setSightObstacles(id -> PackSteps.sightObstacles(this, id));
    formations = simulation.add("formations", Formations.of(movement));
    turns = simulation.add("turns", Turns.create());
    census.open();
  }

  /** Returns an empty zone on a grid, of 60 ticks a second. */
  public static Zone of(GridWorld grid) {
    return of(grid, Ground.of(grid));
  }

  /**
   * Returns an empty zone in a 3D level, with the navigation mesh that was baked from it.
   *
   * @param larger meshes of the same level for larger bodies. Each walks on the smallest that fits
   */
  public static Zone of(CollisionWorld level, NavMesh floor, NavMesh... larger) {
    Ground[] grounds = new Ground[Checks.notNull("Navigation meshes", larger).length];
    Arrays.setAll(grounds, i -> Ground.of(larger[i]));
    return of(level, Ground.of(floor), grounds);
  }

  /**
   * Returns an empty zone in which senses meet one world, such as a physics engine's, and walkers
   * use a ground.
   *
   * @param larger meshes of the same level for larger bodies
   * @throws IllegalArgumentException if they lie on different planes
   */
  public static Zone of(CollisionWorld world, Ground ground, Ground... larger) {
    return new Zone(new Level(world, ground, larger), Simulation.perSecond(USUAL_TICKS_PER_SECOND));
  }

  /**
   * Returns a new, empty zone on the same level with another clock, as in {@code
   * Zone.of(grid).withStep(FixedStep.perSecond(30, 5))}. Call it before anything else.
   *
   * @throws IllegalStateException if this one has agents or populations
   */
  public Zone withStep(FixedStep step) {
    if (census.isInUse()) {
      throw new IllegalStateException("Zone: set its step before adding agents or populations.");
    }
    Zone zone = new Zone(level, Simulation.of(step));
    zone.setSeed(seed);
    return zone;
  }

  /** Adds a population, whose agents a load can make by itself. */
  public <T extends Agent> Population<T> addPopulation(String name, Factory<? extends T> factory) {
    return addPopulation(name, factory, false);
  }

  /**
   * Adds a population that reuses its despawned agents, by {@link Agent#respawn}. Their class must
   * be written for that.
   */
  public <T extends Agent> Population<T> addPool(String name, Factory<? extends T> factory) {
    return addPopulation(name, factory, true);
  }

  /**
   * Adds a player: a body that the game moves, which monsters sense on these layers and walk round.
   * Keep it up to date with {@link Agent#setPosition}, or with {@code legs().setBody} if you know
   * its velocity.
   *
   * <p>Players get the ids −1, −2 and so on, whatever else has spawned. Add them in the same order
   * before a load.
   */
  public Agent addPlayer(long layers, double radius, double height) {
    Gait size = Gait.of(radius, 1).withHeight(height);
    long id = -1;
    while (messenger.has(id)) {
      id--;
    }
    Agent player = new Agent(this, id);
    player.sense(layers);
    player.stand(size.radius(), size.height());
    return player;
  }

  /** Returns the agent with this id, or null. */
  public @Nullable Agent find(long id) {
    return census.find(id);
  }

  /** Returns the agent with this id if it is of this class, or null. */
  public <T extends Agent> @Nullable T find(long id, Class<T> type) {
    Agent agent = census.find(id);
    return type.isInstance(agent) ? type.cast(agent) : null;
  }

  /**
   * Makes a navigation mesh's area into a door. It fills the doorway, to the height of the tallest
   * body that a mesh was baked for.
   *
   * @throws IllegalArgumentException if the name is taken, or no floor was baked as that area
   */
  public void addDoor(String area) {
    level.addDoor(area);
  }

  /**
   * Makes a box into a door. On a grid it takes the cells that the box covers, and is shut if they
   * are walls. On a navigation mesh the area of the same name stops walkers, and the box stops
   * sight, as for a door that is taller than {@link #addDoor(String)} would make it.
   *
   * @throws IllegalArgumentException if the name is taken, the ground has no such place, or the box
   *     misses the area
   */
  public void addDoor(String name, Vector3dc corner, Vector3dc opposite) {
    level.addDoor(name, corner, opposite);
  }

  /**
   * Shuts or opens a door. Shut, it stops walking, blocks sight and muffles sound.
   *
   * @throws IllegalArgumentException if there is no such door
   */
  public void setShut(String door, boolean shut) {
    level.setShut(door, shut);
  }

  /** Returns whether a door is shut, on every mesh that the zone has. */
  public boolean isShut(String door) {
    return level.isShut(door);
  }

  /**
   * Sets what it costs to walk one unit of distance in an area, on every mesh that has it.
   *
   * @throws IllegalArgumentException if none has, or the cost is not from 1 to 1,000,000
   */
  public void setCost(String area, double cost) {
    level.setCost(area, cost);
  }

  /**
   * Has something of the game's own, such as its loot, saved and rolled back with the zone.
   *
   * @throws IllegalArgumentException if the name is taken
   */
  public <S extends Syncable> S keep(String name, S state) {
    Checks.notNull("State to keep", state);
    if (keptNames.contains(Checks.name("Name", name))) {
      throw new IllegalArgumentException(
          "The zone already keeps \"" + name + "\". Use another name.");
    }
    keptNames.add(name);
    kept.add(state);
    return state;
  }

  /** Sets the seed of wandering, and of the random stream of each agent made from now on. */
  public void setSeed(long seed) {
    this.seed = seed;
    movement.setSeed(seed);
  }

  /** Returns the seed, which is 0 until set. */
  public long seed() {
    return seed;
  }

  /**
   * Shares sensing and walking between the calling thread and the executor's, with the same
   * results.
   *
   * @param threads from 1 to 1,024, counting the caller
   */
  public void setExecutor(Executor executor, int threads) {
    perception.setExecutor(executor, threads);
    movement.setExecutor(executor, threads);
  }

  /** Takes in one frame of the game's loop, and returns how many ticks that ran. */
  public int advance(double frameSeconds) {
    return simulation.advance(frameSeconds);
  }

  /** Runs this much game time at once, to the nearest tick, as a test or a tool does. */
  public void run(double seconds) {
    Checks.within("Seconds to run", seconds, 0, 1e9);
    for (long left = Math.round(seconds / simulation.step().dt()); left > 0; left--) {
      simulation.tick();
    }
  }

  /** Returns the game time in seconds. */
  public double now() {
    return simulation.now();
  }

  /** Returns how far the frame is into the next tick, from 0 to 1, for drawing poses. */
  public double alpha() {
    return simulation.step().alpha();
  }

  /** Returns the simulation, for single ticks, pausing, tracing and systems of your own. */
  public Simulation simulation() {
    return simulation;
  }

  /** Returns the system of sight and hearing. */
  public Perception perception() {
    return perception;
  }

  /** Returns the system of walkers. */
  public Movement movement() {
    return movement;
  }

  /** Returns the system that carries messages between agents. */
  public Messenger messenger() {
    return messenger;
  }

  /** Returns the system that chooses where to stand. Allies share a team and a layer. */
  public Spots spots() {
    return spots;
  }

  /** Returns the system that gives out slots round a target or behind a leader. */
  public Formations formations() {
    return formations;
  }

  /** Returns the system that says who may strike. */
  public Turns turns() {
    return turns;
  }

  /** Returns what is walked on. */
  public Ground ground() {
    return movement.ground();
  }

  /** Syncs everybody, the level's doors and costs, and what was given to {@link #keep}. */
  @Override
  public void sync(Archive archive) {
    simulation.sync(archive);
  }

  @Override
  public void draw(DebugDraw sink) {
    simulation.draw(sink);
  }

  private <T extends Agent> Population<T> addPopulation(
      String name, Factory<? extends T> factory, boolean pooled) {
    Checks.notNull("Factory", factory);
    return census.add(name, id -> factory.create(this, id), pooled);
  }

  /** The zone's own share of a tick and of a save. It is a system, so the simulation holds all. */
  private final class Upkeep implements Updatable, Syncable {
    @Override
    public void update(double dt) {
      census.prepare();
    }

    @Override
    public void sync(Archive archive) {
      seed = archive.sync("(seed)", seed);
      for (int i = 0; i < kept.size(); i++) {
        archive.sync(keptNames.get(i), kept.get(i));
      }
      if (archive.isLoading()) {
        census.emptyPools();
      }
      if (archive instanceof Load load) {
        census.warnOfTakenIds(load);
      }
    }
  }
}
