package prowl.perception;

import java.util.concurrent.Executor;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import prowl.Ids;
import prowl.Updatable;
import prowl.collision.CollisionWorld;
import prowl.internal.Checks;
import prowl.internal.Flicks;
import prowl.internal.TraceHold;
import prowl.internal.ground.GroundAccess;
import prowl.internal.work.Workers;
import prowl.math.GroundPlane;
import prowl.navigation.Ground;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;
import prowl.snapshot.Variants;
import prowl.trace.DebugDraw;
import prowl.trace.DebugDrawable;
import prowl.trace.Traceable;
import prowl.trace.Tracer;

/**
 * Sight, hearing and memory for any number of agents in one level. The game adds agents, pushes
 * their poses through the handles, and calls {@link #update} once a tick or adds this to a
 * simulation.
 *
 * <p>It belongs to one thread, though it can borrow others with {@link #setExecutor}. Once warm, an
 * update allocates nothing.
 */
public final class Perception implements Updatable, Syncable, Traceable, DebugDrawable {
  private static final int MAX_THREADS = 1024;

  private final Scene scene;
  private final SightPhase sight;
  private final SignalPhase signals;
  private final EventPhase events;
  private final Workers serial = Workers.serial();
  private Workers parallel = serial;
  private boolean updating;

  private Perception(Scene scene) {
    this.scene = scene;
    sight = new SightPhase(scene);
    signals = new SignalPhase(scene);
    events = new EventPhase(scene, sight, signals);
  }

  /**
   * Returns a perception with no agents, in a level with these obstacles and this ground.
   *
   * @throws IllegalArgumentException if the world lies on another plane
   */
  public static Perception of(CollisionWorld world, GroundPlane plane) {
    Checks.notNull("Ground plane", plane);
    Checks.ground(Checks.notNull("Collision world", world).suits(plane), plane);
    return new Perception(new Scene(world, plane, Acoustics.floorOf(world), false));
  }

  /**
   * Returns a perception with no agents, for a game seen from the side: y is up, and z is 0.
   * Heights then go along y. The world lies on {@link GroundPlane#XY}, as that of any 2D game does.
   *
   * @throws IllegalArgumentException if the world lies on another plane
   */
  public static Perception sideView(CollisionWorld world) {
    Checks.ground(Checks.notNull("Collision world", world).suits(GroundPlane.XY), GroundPlane.XY);
    return new Perception(new Scene(world, GroundPlane.XY, Acoustics.floorOf(world), true));
  }

  /**
   * Returns a perception with no agents, in which a sound that goes round walls follows this
   * ground.
   *
   * @throws IllegalArgumentException if the world lies on another plane
   */
  public static Perception of(CollisionWorld world, Ground ground) {
    GroundPlane plane = Checks.notNull("Ground", ground).plane();
    Checks.ground(Checks.notNull("Collision world", world).suits(plane), plane);
    return new Perception(new Scene(world, plane, GroundAccess.floor(ground), false));
  }

  /**
   * Adds an agent that others can sense and that senses nothing, such as the player.
   *
   * @throws IllegalArgumentException if the id is taken
   */
  public PerceptionAgent add(long id, long layers) {
    return join(id, layers, PerceptionAgent.NO_SENSES, null);
  }

  /**
   * Adds an agent with senses, which the game reads through the handle.
   *
   * @throws IllegalArgumentException if the id is taken
   */
  public PerceptionAgent add(long id, long layers, Senses senses) {
    return join(id, layers, Checks.notNull("Senses", senses), null);
  }

  /**
   * Adds an agent with senses, and a listener for its events.
   *
   * @throws IllegalArgumentException if the id is taken
   */
  public PerceptionAgent add(long id, long layers, Senses senses, PerceptionListener listener) {
    return join(id, layers, Checks.notNull("Senses", senses), Checks.notNull("Listener", listener));
  }

  /**
   * Adds an agent that begins with the first of these senses. Saves hold which of them {@link
   * PerceptionAgent#setSenses} has moved it to.
   *
   * @param listener for its events, or null
   * @throws IllegalArgumentException if the id is taken
   */
  public PerceptionAgent addWithVariants(
      long id, long layers, Variants<Senses> senses, @Nullable PerceptionListener listener) {
    PerceptionAgent agent = join(id, layers, Checks.notNull("Senses", senses).first(), listener);
    agent.variants = senses;
    return agent;
  }

  /**
   * Removes an agent, which gets no further event. Those who see it lose it in the next update, and
   * remember it as they would any lost target, until the id is added again: that is somebody new.
   *
   * @throws IllegalArgumentException if there is no such agent
   */
  public void remove(long id) {
    int index = scene.agents.indexOf(id);
    if (index < 0) {
      throw new IllegalArgumentException(
          "The perception has no agent "
              + id
              + ". Check with find() first. A load or a rollback"
              + " removes agents by itself.");
    }
    scene.agents.removeAt(index).leave();
    scene.turnover.noteVanished(id);
  }

  /**
   * Makes every agent {@linkplain PerceptionAgent#forget forget} a target, as when it has died. It
   * takes time in proportion to the number of agents.
   */
  public void forget(long target) {
    for (int i = 0; i < agentCount(); i++) {
      agentAt(i).forget(target);
    }
  }

  /** Returns the agent with this id, or null. */
  public @Nullable PerceptionAgent find(long id) {
    return scene.agents.find(id);
  }

  /** Returns the number of agents. */
  public int agentCount() {
    return scene.agents.size();
  }

  /** Returns the agent at an index, in id order. */
  public PerceptionAgent agentAt(int index) {
    return scene.agents.at(Checks.index("Perception.agentAt", index, agentCount()));
  }

  /** Returns the obstacles that sight and sound meet. */
  public CollisionWorld world() {
    return scene.world;
  }

  /** Returns the plane that the ground lies in. */
  public GroundPlane plane() {
    return scene.plane;
  }

  /** Makes a sound that belongs to {@link Ids#NOBODY}, which is heard in the next update. */
  public void emit(Noise noise, double x, double y, double z) {
    scene.signals.add(noise, x, y, z);
  }

  /** As {@link #emit(Noise, double, double, double)}. */
  public void emit(Noise noise, Vector3fc position) {
    emit(noise, position.x(), position.y(), position.z());
  }

  /** As {@link #emit(Stimulus, double, double, double)}. */
  public void emit(Stimulus stimulus, Vector3fc position) {
    emit(stimulus, position.x(), position.y(), position.z());
  }

  /** Gives off a stimulus that belongs to {@link Ids#NOBODY}, which arrives in the next update. */
  public void emit(Stimulus stimulus, double x, double y, double z) {
    scene.signals.add(stimulus, x, y, z);
  }

  /**
   * Sets how two teams, from 0 to 63, stand to each other, both ways. Until then a team is friendly
   * to itself and hostile to the others.
   */
  public void setAttitude(int team, int otherTeam, Attitude attitude) {
    scene.teams.set(
        Teams.check(team), Teams.check(otherTeam), Checks.notNull("Attitude", attitude));
    scene.turnover.noteSidesChanged();
  }

  /** Returns how two teams stand to each other. */
  public Attitude attitude(int team, int otherTeam) {
    return scene.teams.attitude(Teams.check(team), Teams.check(otherTeam));
  }

  /**
   * Shares sensing between the calling thread and the executor's, if the collision world {@link
   * CollisionWorld#isThreadSafe is thread-safe}. Results, events and traces are the same for any
   * number. What a busy or rejecting executor does not start, the caller does itself.
   *
   * @param threads from 1 to 1,024, counting the caller, so 1 goes back to serial
   */
  public void setExecutor(Executor executor, int threads) {
    Checks.notNull("Executor", executor);
    parallel = new Workers(executor, Checks.within("Threads", threads, 1, MAX_THREADS));
  }

  /**
   * Caps the sight rays of one update; {@link Integer#MAX_VALUE}, the default, is no cap. Agents
   * then take turns, on the calling thread, and keep what they saw while they wait. Only a single
   * look that needs more than the whole budget goes over it. Sounds are never held back.
   *
   * @throws IllegalArgumentException unless the number is above 0
   */
  public void setRayBudget(int raysPerTick) {
    sight.setRayBudget(Checks.within("Ray budget", raysPerTick, 1, Integer.MAX_VALUE));
  }

  /** Returns how many sight rays the last update cast. It is a statistic, and is not saved. */
  public long rayCount() {
    return sight.rays();
  }

  /**
   * Senses, and then delivers the events in id order.
   *
   * <p>An exception from the collision world, on any thread, reaches the caller before any agent
   * has learned anything, and sounds stay queued. The first exception from a listener or a trace
   * listener reaches the caller after the remaining events have been delivered.
   *
   * @throws IllegalArgumentException if {@code dt} is negative or not finite
   * @throws IllegalStateException from a listener
   */
  @Override
  @SuppressWarnings("try") // The hold is only there to be closed.
  public void update(double dt) {
    requireIdle("update");
    scene.step = Flicks.of("Tick length", dt);
    scene.now += scene.step;
    Workers workers = scene.world.isThreadSafe() ? parallel : serial;
    updating = true;
    try (TraceHold hold = TraceHold.of(scene.tracer)) {
      sight.run(workers);
      signals.run(workers);
      events.run(workers);
      events.deliver();
    } finally {
      updating = false;
    }
  }

  /**
   * Syncs the agents with what they see and remember, the queued sounds and stimuli, the attitudes
   * and the ray budget. Senses and listeners are code: an agent that a save lists must be added
   * again, by its owner's factory or before the load. Any other is left out, with a warning. A
   * rollback brings back the senses that were in use, and so does a load if they are among the
   * agent's variants.
   *
   * @throws IllegalStateException from a listener
   */
  @Override
  public void sync(Archive archive) {
    requireIdle("save or restore");
    scene.sync(archive);
    sight.sync(archive);
  }

  @Override
  public void trace(@Nullable Tracer tracer) {
    scene.tracer = tracer;
    for (int i = 0; i < agentCount(); i++) {
      agentAt(i).join();
    }
  }

  /**
   * Draws headings, cones, lines to visible targets, last known positions and the latest sounds.
   */
  @Override
  public void draw(DebugDraw sink) {
    SceneDrawing.draw(scene, Checks.notNull("Debug draw", sink));
  }

  private PerceptionAgent join(
      long id, long layers, Senses senses, @Nullable PerceptionListener listener) {
    if (id == Ids.NOBODY || !scene.agents.isFree(id)) {
      throw new IllegalArgumentException(
          "Perception: the id "
              + id
              + " is taken. Give each agent its own, as from Simulation.nextId().");
    }
    PerceptionAgent replaced = scene.agents.find(id);
    if (replaced != null) {
      replaced.leave();
    }
    PerceptionAgent agent = new PerceptionAgent(scene, id, layers, senses, listener);
    agent.join();
    agent.joinedAt = scene.signals.size();
    scene.turnover.noteAdded();
    scene.agents.add(id, agent);
    return agent;
  }

  private void requireIdle(String action) {
    if (updating) {
      throw new IllegalStateException(
          "Cannot " + action + " a perception during its update. Do it before or after.");
    }
  }
}
