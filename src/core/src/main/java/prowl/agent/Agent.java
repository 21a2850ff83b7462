package prowl.agent;

import java.util.function.DoubleSupplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import prowl.Updatable;
import prowl.fsm.Message;
import prowl.fsm.Signal;
import prowl.internal.Checks;
import prowl.internal.Failures;
import prowl.internal.ground.Foot;
import prowl.math.RandomStream;
import prowl.movement.Gait;
import prowl.movement.Walker;
import prowl.navigation.Route;
import prowl.perception.Memory;
import prowl.perception.PerceptionAgent;
import prowl.perception.PerceptionListener;
import prowl.perception.Senses;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;
import prowl.snapshot.Variants;
import prowl.trace.DebugDraw;
import prowl.trace.DebugDrawable;
import prowl.trace.Traceable;
import prowl.trace.Tracer;

/**
 * A monster, or anybody else in a {@link Zone}. Name each of its parts once, with {@link #sense},
 * {@link #walk} and {@link #part}. They are then updated, saved, traced, drawn and released with
 * it, and its pose reaches its senses.
 *
 * <p>Extend it and spawn it from a {@linkplain Zone#addPopulation population}, or make a plain one
 * and hold it in an entity of your own. Either way the zone updates it. Its <i>prey</i> is the
 * {@linkplain PerceptionAgent#focus focus} of its senses.
 */
public class Agent implements Updatable, Syncable, Traceable, DebugDrawable, Signal.Receiver {
  final Presence presence;
  final Post post = new Post();

  private final Parts parts = new Parts();
  private final RandomStream random;
  private boolean updating;

  /** Whether a tick has begun since its last update. */
  boolean due;

  /** Whether it despawned during its own update, and is released when that is over. */
  private boolean leaving;

  /**
   * Puts a new agent in a zone.
   *
   * @throws IllegalArgumentException if the id is taken
   */
  @SuppressWarnings(
      "this-escape") // The zone only notes it, and calls nothing that can be overridden.
  public Agent(Zone zone, long id) {
    presence = new Presence(Checks.notNull("Zone", zone));
    random = RandomStream.of(zone.seed(), id);
    presence.enter(id, this);
    zone.census.enter(this);
  }

  /** Lets others sense it on these layers. It senses nothing itself. */
  public final PerceptionAgent sense(long layers) {
    return presence.sense(layers, null, null, null);
  }

  /** Gives it senses, and lets others sense it on these layers. */
  public final PerceptionAgent sense(long layers, Senses senses) {
    return presence.sense(layers, Checks.notNull("Senses", senses), null, null);
  }

  /** As {@link #sense(long, Senses)}, with a listener for its events. */
  public final PerceptionAgent sense(long layers, Senses senses, PerceptionListener listener) {
    return presence.sense(
        layers, Checks.notNull("Senses", senses), null, Checks.notNull("Listener", listener));
  }

  /** Gives it the first of several senses, of which a save holds the one in use. */
  public final PerceptionAgent sense(
      long layers, Variants<Senses> senses, @Nullable PerceptionListener listener) {
    return presence.sense(layers, null, Checks.notNull("Senses", senses), listener);
  }

  /** Gives it legs. In a 3D level its eyes and target points follow from the gait's height. */
  public final Walker walk(Gait gait) {
    return presence.walk(Checks.notNull("Gait", gait), false);
  }

  /**
   * Gives it a body that the game moves and others walk round, as a player has, in place of legs.
   */
  public final Walker stand(double radius, double height) {
    return presence.walk(Gait.of(radius, 1).withHeight(height), true);
  }

  /**
   * Adds a part, such as a state machine, a tree or a picker, and returns it. Parts are updated in
   * the order of adding, and those that take signals get the agent's.
   *
   * @param name what a save calls it
   * @throws IllegalArgumentException if the name is taken
   */
  public final <P> P part(String name, P part) {
    parts.add(name, part, true);
    return part;
  }

  /**
   * As {@link #part}, for one that something else runs, such as a tree {@linkplain Moves#running in
   * a state}.
   */
  public final <P> P innerPart(String name, P part) {
    parts.add(name, part, false);
    return part;
  }

  /** Returns the part of this name if it is of this class, or null. */
  public final <P> @Nullable P findPart(String name, Class<P> type) {
    Object part = parts.find(name);
    return type.isInstance(part) ? type.cast(part) : null;
  }

  /** Shows a value of the game's own, such as its health, in traces and the inspector. */
  public final void show(String name, DoubleSupplier value) {
    parts.add(
        "(" + Checks.name("Value name", name) + ")",
        new Gauge(name, Checks.notNull("Value", value)),
        true);
  }

  /** Runs once a tick, before its parts. */
  protected void think(double dt) {}

  /** Syncs the fields that are not parts, such as its hp. It runs after the parts have synced. */
  protected void syncFields(Archive archive) {}

  /** Makes the fields that are not parts as new, at the end of {@link #respawn}. */
  protected void resetFields() {}

  /** Returns its id. */
  public final long id() {
    return presence.id;
  }

  /** Returns its zone. */
  public final Zone zone() {
    return presence.zone;
  }

  /** Returns its own random stream, which is saved with it. */
  public final RandomStream random() {
    return random;
  }

  /**
   * Returns what {@link #sense} gave.
   *
   * @throws IllegalStateException if it has no senses
   */
  public final PerceptionAgent senses() {
    if (presence.senses == null) {
      throw new IllegalStateException(
          "Agent " + id() + " has no senses. Call sense() when you make it.");
    }
    return presence.senses;
  }

  /**
   * Returns what {@link #walk} or {@link #stand} gave.
   *
   * @throws IllegalStateException if it has no legs
   */
  public final Walker legs() {
    if (presence.legs == null) {
      throw new IllegalStateException(
          "Agent " + id() + " has no legs. Call walk() when you make it.");
    }
    return presence.legs;
  }

  /** Puts it at a point, or as near as it can stand, and returns it. */
  public final Agent setPosition(double x, double y, double z) {
    if (presence.legs == null) {
      senses().setPosition(x, y, z);
    } else {
      presence.legs.setPosition(x, y, z);
      presence.pushPose();
    }
    return this;
  }

  /** As {@link #setPosition(double, double, double)}. */
  public final Agent setPosition(Vector3dc point) {
    return setPosition(point.x(), point.y(), point.z());
  }

  /** Copies where its feet are into {@code dest}, and returns that. */
  public final Vector3d position(Vector3d dest) {
    return presence.legs == null ? senses().position(dest) : presence.legs.position(dest);
  }

  /** Copies the unit direction that it faces into {@code dest}, and returns that. */
  public final Vector3d facing(Vector3d dest) {
    return presence.legs == null ? senses().facing(dest) : presence.legs.facing(dest);
  }

  /** Returns the straight distance between its feet and another's. */
  public final double distanceTo(Agent other) {
    return distanceTo(other.position(zone().run.other));
  }

  /** Returns the straight distance from its feet to a point. */
  public final double distanceTo(Vector3dc point) {
    return Bearings.distance(this, point.x(), point.y(), point.z());
  }

  /** Returns whether its walker is {@link Walker.Status#ARRIVED}. */
  public final boolean hasArrived() {
    return legs().status() == Walker.Status.ARRIVED;
  }

  /** Sets its home, which is otherwise where it was in its first tick. */
  public final void setHome(double x, double y, double z) {
    Foot.check("Home", x, y, z);
    post.home.set(x, y, z);
    post.hasHome = true;
  }

  /** Copies its home into {@code dest}, and returns that. */
  public final Vector3d home(Vector3d dest) {
    return post.hasHome ? dest.set(post.home) : position(dest);
  }

  /** Returns the straight distance to its home. */
  public final double distanceFromHome() {
    return post.hasHome ? distanceTo(post.home) : 0;
  }

  /**
   * Returns the waypoints of {@link Moves#patrol(double)}, for the game to add to. They are saved.
   */
  public final Route patrolRoute() {
    return post.beat();
  }

  /** Returns what it knows of its prey: the same object every time, kept up to date. */
  public final Memory prey() {
    return senses().focus();
  }

  /** Returns whether it has any prey, seen, heard or remembered. */
  public final boolean knowsPrey() {
    return prey().isKnown();
  }

  /** Returns whether it sees its prey. */
  public final boolean seesPrey() {
    return prey().isVisible();
  }

  /** Returns whether it sees its prey, no farther away than this. */
  public final boolean seesPreyWithin(double distance) {
    return seesPrey() && preyDistance() <= distance;
  }

  /** Returns whether it has no prey, or has not sensed it for this long and does not see it. */
  public final boolean lostPrey(double seconds) {
    return !knowsPrey() || (!seesPrey() && prey().ageSeconds() >= seconds);
  }

  /** Returns the straight distance to where it last sensed its prey, or infinity if it has none. */
  public final double preyDistance() {
    Memory prey = prey();
    return prey.isKnown()
        ? Bearings.distance(this, prey.x(), prey.y(), prey.z())
        : Double.POSITIVE_INFINITY;
  }

  /** Returns its prey if it sees it within a distance and that is of this class, or else null. */
  public final <T extends Agent> @Nullable T preyWithin(double distance, Class<T> type) {
    return seesPreyWithin(distance) ? zone().find(prey().target(), type) : null;
  }

  /** Returns whether it has prey, and that lies within so many degrees to either side of ahead. */
  public final boolean facesPrey(double degrees) {
    Memory prey = prey();
    return prey.isKnown() && Bearings.faces(this, prey.x(), prey.y(), prey.z(), degrees);
  }

  /** Returns whether it holds an attack turn, as from {@link Moves#takeTurns}. */
  public final boolean hasTurn() {
    return zone().turns().holds(id());
  }

  /** Sends itself a signal, which its parts act on in their next update. */
  public final void signal(Signal signal) {
    receive(zone().messenger().message(signal));
  }

  /**
   * Returns a message from it, to fill in and send through {@link Zone#messenger}. It is reused.
   */
  public final Message message(Signal signal) {
    return zone().messenger().message(signal).from(id());
  }

  /** Returns false once it has despawned, or a load or a rollback has left it out. */
  public final boolean isPresent() {
    return equals(zone().find(id()));
  }

  /**
   * Takes it out of its zone, unless it has gone already. Its states are exited and its tasks
   * aborted: at once, or from its own update when that is over.
   */
  public final void despawn() {
    if (isPresent()) {
      zone().census.despawn(id());
    }
  }

  /**
   * Brings back an agent that has despawned, as new, under any free id. Its machines, trees,
   * pickers, blackboards and random stream start afresh; a swapped graph, tree or scorer is for
   * {@link #resetFields} to undo. It gets <i>new</i> senses and legs, so a class that is reused
   * must call {@link #senses()} and {@link #legs()} instead of keeping them in fields.
   *
   * @throws IllegalStateException if it is still in the zone
   */
  public final void respawn(long id) {
    if (isPresent() || updating) {
      throw new IllegalStateException("Agent " + id() + " is still in its zone. Despawn it first.");
    }
    presence.enter(id, this);
    zone().census.enter(this);
    presence.renew();
    random.reseed(zone().seed(), id);
    post.clear();
    parts.reset();
    resetFields();
  }

  @Override
  public final void receive(Message message) {
    parts.receive(message);
  }

  /**
   * Runs one tick. The zone calls this.
   *
   * @throws IllegalStateException if anything else calls it too
   */
  @Override
  public final void update(double dt) {
    if (!due) {
      throw new IllegalStateException(
          "Agent "
              + id()
              + " is updated by its zone, and by something else too. Do not call update(), and"
              + " add populations with zone.addPopulation(), not through its simulation.");
    }
    due = false;
    if (!post.manned) {
      post.man(this);
    }
    updating = true;
    try {
      think(dt);
      Updatable[] running = parts.running;
      for (int i = 0; i < running.length && !leaving; i++) {
        running[i].update(dt);
      }
    } finally {
      updating = false;
      if (leaving) {
        leaving = false;
        release();
      }
    }
  }

  @Override
  public final void sync(Archive archive) {
    presence.sync(archive);
    archive.sync("random", random);
    archive.sync("(post)", post);
    parts.sync(archive);
    syncFields(archive);
  }

  @Override
  public final void trace(@Nullable Tracer tracer) {
    parts.trace(tracer);
  }

  @Override
  public final void draw(DebugDraw sink) {
    parts.draw(sink);
  }

  final boolean isUpdating() {
    return updating;
  }

  /** Its parts stop while they can still use its senses and legs. */
  final void release() {
    if (updating) {
      leaving = true;
      return;
    }
    Throwable failure = parts.stop();
    presence.leave();
    Failures.rethrow(failure);
  }
}
