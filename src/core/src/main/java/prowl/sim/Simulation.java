package prowl.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import prowl.Ids;
import prowl.Updatable;
import prowl.internal.ArchiveRoles.Rebuild;
import prowl.internal.Checks;
import prowl.internal.Flicks;
import prowl.internal.TraceHold;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;
import prowl.trace.DebugDraw;
import prowl.trace.DebugDrawable;
import prowl.trace.TraceKind;
import prowl.trace.TraceListener;
import prowl.trace.Traceable;
import prowl.trace.Tracer;

/**
 * Runs a game's systems at a fixed tick, in the order that they were added. The game calls {@link
 * #advance} once a frame.
 *
 * <p>A system that is also {@link Syncable}, {@link Traceable} or {@link DebugDrawable} is saved,
 * traced or drawn with the simulation. An exception from a system reaches the caller and ends that
 * tick; the next one runs as usual. A simulation belongs to one thread.
 */
@SuppressWarnings("try") // A hold on the tracer is only there to be closed.
public final class Simulation implements Syncable, DebugDrawable {
  private static final int USUAL_CATCH_UP = 5;

  /** The group of the simulation's own fields, which stands beside the systems' groups. */
  private static final String CLOCK = "(clock)";

  private final FixedStep step;
  private final List<String> names = new ArrayList<>();
  private final List<Updatable> systems = new ArrayList<>();
  private final List<TraceListener> listeners = new ArrayList<>();
  private @Nullable Tracer tracer;
  private double timeScale = 1;
  private boolean paused;
  private boolean ticking;
  private @Nullable LoadIds loadIds;

  private long ticks;
  private long time;
  private long lastId;

  private Simulation(FixedStep step) {
    this.step = step;
  }

  /** Returns a simulation of this many ticks a second that catches up at most 5 in a frame. */
  public static Simulation perSecond(int ticks) {
    return of(FixedStep.perSecond(ticks, USUAL_CATCH_UP));
  }

  /** Returns a simulation that takes over this clock. */
  public static Simulation of(FixedStep step) {
    return new Simulation(Checks.notNull("Fixed step", step));
  }

  /**
   * Adds a system, to run after those added so far, and returns it.
   *
   * @throws IllegalArgumentException if the name or the system was added before
   * @throws IllegalStateException during a tick
   */
  public <S extends Updatable> S add(String name, S system) {
    requireBetweenTicks("add a system");
    Checks.notNull("System", system);
    if (names.contains(Checks.name("System name", name)) || name.equals(CLOCK)) {
      throw new IllegalArgumentException(
          "The simulation already has a system \"" + name + "\". Give each its own name.");
    }
    if (systems.contains(system)) {
      throw new IllegalArgumentException(
          "System \""
              + name
              + "\" was already added as \""
              + names.get(systems.indexOf(system))
              + "\". Add it once.");
    }
    names.add(name);
    systems.add(system);
    if (tracer != null && system instanceof Traceable traceable) {
      try (TraceHold hold = TraceHold.of(tracer)) {
        traceable.trace(tracer);
      }
    }
    return system;
  }

  /**
   * Adds a system that updates a population of agents, and returns the population.
   *
   * @param factory makes the agent for an id, when one is spawned or a save needs it
   */
  public <T extends Updatable> Population<T> addPopulation(
      String name, LongFunction<? extends T> factory) {
    Population<T> population = new Population<>(name, this, factory);
    add(name, population.system());
    return population;
  }

  /**
   * Takes in one frame of the game's loop, and returns how many ticks that ran.
   *
   * @throws IllegalArgumentException if the length is negative or not finite
   */
  public int advance(double frameSeconds) {
    requireBetweenTicks("advance");
    Checks.notNegative("Frame length", frameSeconds);
    int due = paused ? 0 : step.advance(frameSeconds * timeScale);
    int ran = 0;
    for (; ran < due && !paused; ran++) {
      tick();
    }
    return ran;
  }

  /** Runs exactly one tick, even while paused. */
  public void tick() {
    requireBetweenTicks("tick");
    try (TraceHold hold = TraceHold.of(tracer)) {
      runTick();
    }
  }

  private void runTick() {
    ticking = true;
    try {
      ticks++;
      time += step.step();
      if (tracer != null) {
        tracer.setTime(now());
      }
      for (int i = 0; i < systems.size(); i++) {
        systems.get(i).update(step.dt());
      }
    } finally {
      ticking = false;
    }
    if (tracer != null) {
      tracer.event(TraceKind.TICK, "").with("tick", (double) ticks).emit();
    }
  }

  /** Returns how many ticks have begun. */
  public long ticks() {
    return ticks;
  }

  /** Returns the game time in seconds. During a tick, it is the time at that tick's end. */
  public double now() {
    return Flicks.toSeconds(time);
  }

  /** Returns the clock, for its {@code dt}, {@code alpha} and dropped ticks. */
  public FixedStep step() {
    return step;
  }

  /** Returns a new id, counting from 1 and above every id spawned. The count is saved. */
  public long nextId() {
    return nextId(null);
  }

  /** Returns whether {@link #advance} ignores frames. */
  public boolean isPaused() {
    return paused;
  }

  /** Makes {@link #advance} ignore frames, or take them again. */
  public void setPaused(boolean paused) {
    this.paused = paused;
  }

  /** Returns the game seconds per real second. */
  public double timeScale() {
    return timeScale;
  }

  /** Sets the game seconds per real second: 0.5 is slow motion. Ticks keep their length. */
  public void setTimeScale(double timeScale) {
    this.timeScale = Checks.notNegative("Time scale", timeScale);
  }

  /** Sends a listener the decisions of every {@link Traceable} system and agent, from now on. */
  public void addTraceListener(TraceListener listener) {
    listeners.add(Checks.notNull("Trace listener", listener));
    retrace();
  }

  /** Stops sending to a listener. One that was never added is ignored. */
  public void removeTraceListener(TraceListener listener) {
    if (listeners.remove(listener)) {
      retrace();
    }
  }

  @Override
  public void draw(DebugDraw sink) {
    for (int i = 0; i < systems.size(); i++) {
      if (systems.get(i) instanceof DebugDrawable drawable && sink.shows(drawable, Ids.NOBODY)) {
        drawable.draw(sink);
      }
    }
  }

  /**
   * Syncs the time and the systems. The pause, the time scale and the part of a frame carried over
   * belong to the player's machine, and are left out.
   *
   * @throws IllegalStateException during a tick
   */
  @Override
  public void sync(Archive archive) {
    requireBetweenTicks("save or restore");
    if (archive instanceof Rebuild rebuild) {
      loadIds = new LoadIds(rebuild, lastId);
    }
    archive.begin(CLOCK);
    ticks = archive.sync("ticks", ticks);
    time = archive.sync("time", time);
    lastId = archive.sync("lastId", lastId);
    archive.require(Flicks.isValid(time) && ticks >= 0 && ticks <= time, "the time is impossible");
    archive.end();
    for (int i = 0; i < systems.size(); i++) {
      if (archive.isLoading()
          && !archive.has(names.get(i))
          && systems.get(i) instanceof Population<?>.AsSystem population) {
        // Its agents belong to the run that is being replaced, as do their ids and their senses.
        population.dropAll(archive);
      } else if (systems.get(i) instanceof Syncable system) {
        archive.sync(names.get(i), system);
      }
    }
  }

  long time() {
    return time;
  }

  long lastId() {
    return lastId;
  }

  long nextId(@Nullable Population<?> population) {
    LoadIds loading = loadIds();
    if (loading != null) {
      return loading.next(population);
    }
    lastId = Math.addExact(lastId, 1);
    return lastId;
  }

  /** Returns null unless a load is running its factories. */
  @Nullable LoadIds loadIds() {
    if (loadIds != null && loadIds.isOver()) {
      loadIds = null;
    }
    return loadIds;
  }

  void reserveId(long id) {
    lastId = Math.max(lastId, id);
  }

  private void retrace() {
    tracer = listeners.isEmpty() ? null : Tracer.of(new Listeners(listeners));
    if (tracer != null) {
      tracer.setTime(now());
    }
    try (TraceHold hold = TraceHold.of(tracer)) {
      for (Updatable system : systems) {
        if (system instanceof Traceable traceable) {
          traceable.trace(tracer);
        }
      }
    }
  }

  private void requireBetweenTicks(String action) {
    if (ticking) {
      throw new IllegalStateException(
          "Cannot " + action + " during a tick. Do it before or after advance().");
    }
  }
}
