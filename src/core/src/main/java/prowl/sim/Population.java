package prowl.sim;

import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import prowl.Updatable;
import prowl.internal.Bits;
import prowl.internal.Checks;
import prowl.internal.Failures;
import prowl.internal.Flicks;
import prowl.internal.TraceHold;
import prowl.snapshot.Archive;
import prowl.snapshot.Roster;
import prowl.snapshot.Syncable;
import prowl.trace.DebugDraw;
import prowl.trace.DebugDrawable;
import prowl.trace.TraceEvent;
import prowl.trace.TraceKind;
import prowl.trace.Traceable;
import prowl.trace.Tracer;

/**
 * Agents of one or several kinds, updated once a tick in id order. Get one from {@link
 * Simulation#addPopulation}.
 *
 * <p>Agents may spawn and despawn at any time, and both take effect at once. One that spawns during
 * a tick gets its first update in the next. Agents that are {@link Syncable}, {@link Traceable} or
 * {@link DebugDrawable} are saved, traced or drawn with the simulation. Actions for one occasion,
 * such as {@link #onDespawn}, run in the order in which they were added. If one throws, the rest
 * still run, and the first exception then reaches the caller.
 *
 * @param <T> the game's type of agent
 */
@SuppressWarnings("try") // A hold on the tracer is only there to be closed.
public final class Population<T extends Updatable> implements Iterable<T> {
  private final String name;
  private final Simulation simulation;
  private final Kinds<T> kinds;
  private final Roster<Member<T>> roster;
  private final PopulationSaver<T> saver;
  private final Actions<T> onDespawn = new Actions<>();
  private @Nullable Tracer tracer;

  /** The index of the agent being updated. Spawns and despawns shift it, so nobody is skipped. */
  private int cursor;

  Population(String name, Simulation simulation, LongFunction<? extends T> factory) {
    this.name = name;
    this.simulation = simulation;
    this.kinds = new Kinds<>(name, factory);
    this.roster = Roster.of(this::recreate);
    this.saver = new PopulationSaver<>(name, simulation, kinds, roster);
  }

  /**
   * Adds something to do with an agent after it despawns, such as taking it out of perception, and
   * returns this population. A load or a rollback calls {@link #onDrop} instead.
   */
  public Population<T> onDespawn(Consumer<? super T> action) {
    onDespawn.add(Checks.notNull("Despawn action", action));
    return this;
  }

  /**
   * Adds something to do with an agent that a load or a rollback leaves out, and returns this
   * population. Release what is not synced, such as its sprite or physics body. Leave synced state
   * alone, perception included: it is being restored.
   */
  public Population<T> onDrop(Consumer<? super T> action) {
    saver.onDrop.add(Checks.notNull("Drop action", action));
    return this;
  }

  /**
   * Adds something to do with an agent that had despawned or been dropped, when a rollback brings
   * it back, and returns this population. Make again what was released; the agent is synced next. A
   * refused load is undone by a rollback, so it may drop agents and revive them.
   */
  public Population<T> onRevive(Consumer<? super T> action) {
    saver.onRevive.add(Checks.notNull("Revive action", action));
    return this;
  }

  /**
   * Adds a kind of agent beside the usual one, and returns this population. A save holds each
   * agent's kind by name, and a load makes it with that kind's factory.
   *
   * @throws IllegalArgumentException if the name is blank or taken
   */
  public Population<T> addKind(String kind, LongFunction<? extends T> factory) {
    kinds.add(kind, factory);
    return this;
  }

  /** Makes and adds an agent under the simulation's next id. */
  public T spawn() {
    return spawn(simulation.nextId(this));
  }

  /**
   * Makes and adds an agent under the game's own id.
   *
   * @throws IllegalArgumentException if the id is taken
   */
  public T spawn(long id) {
    return spawn(Kinds.USUAL, id);
  }

  /**
   * Makes and adds an agent of a kind, under the simulation's next id.
   *
   * @throws IllegalArgumentException if there is no such kind
   */
  public T spawn(String kind) {
    return spawn(kinds.indexOf(kind), simulation.nextId(this));
  }

  /**
   * Makes and adds an agent of a kind, under the game's own id.
   *
   * @throws IllegalArgumentException if there is no such kind, or the id is taken
   */
  public T spawn(String kind, long id) {
    return spawn(kinds.indexOf(kind), id);
  }

  private T spawn(int kind, long id) {
    boolean loading = simulation.loadIds() != null;
    int taken = roster.indexOf(id);
    if (taken >= 0 && !loading) {
      throw new IllegalArgumentException(
          "Population \"" + name + "\" already has the id " + id + ". Give each agent its own.");
    }
    if (taken >= 0) {
      // A factory that spawns during a load takes the id over.
      Failures.rethrow(saver.drop(roster.removeAt(taken)));
    }
    // Reserved first, since the factory may spawn others.
    simulation.reserveId(id);
    try (TraceHold hold = TraceHold.of(tracer)) {
      Member<T> member = create(kind, id);
      if (roster.add(id, member) <= cursor) {
        cursor++;
      }
      if (!loading) {
        announce(id, member);
      }
      return member.agent;
    }
  }

  /**
   * Removes an agent, which gets no further update.
   *
   * @throws IllegalArgumentException if there is no such agent
   */
  public void despawn(long id) {
    int index = require(id);
    Member<T> member = roster.removeAt(index);
    member.inPlay = false;
    if (index <= cursor) {
      cursor--;
    }
    try (TraceHold hold = TraceHold.of(tracer)) {
      if (member.tracer != null) {
        member.tracer.event(TraceKind.DESPAWNED, name).emit();
        member.trace(null, null);
      }
      Failures.rethrow(onDespawn.run(member.agent));
    }
  }

  /** Returns the agent with this id, or null. */
  public @Nullable T find(long id) {
    Member<T> member = roster.find(id);
    return member == null ? null : member.agent;
  }

  /**
   * Returns the name of an agent's kind, which is empty for the usual one.
   *
   * @throws IllegalArgumentException if there is no such agent
   */
  public String kindOf(long id) {
    return kinds.nameOf(roster.at(require(id)).kind);
  }

  /**
   * Returns the agents in id order. They may spawn and despawn on the way: nobody is skipped or met
   * twice, and the walk ends at the id that was highest when it began.
   */
  @Override
  public Iterator<T> iterator() {
    return new InIdOrder<>(roster);
  }

  /** Returns the number of agents. */
  public int size() {
    return roster.size();
  }

  /** Returns the agent at an index, in id order. */
  public T at(int index) {
    return roster.at(index).agent;
  }

  /** Returns the id of the agent at an index. */
  public long id(int index) {
    return roster.id(index);
  }

  /**
   * Updates an agent only about this often, as for one far from the player; 0 is every tick. Each
   * update's {@code dt} covers all the time since the last, so timers stay right. Agents are
   * staggered by id.
   *
   * @throws IllegalArgumentException if there is no such agent, or the interval is negative
   */
  public void setInterval(long id, double seconds) {
    roster.at(require(id)).interval = Flicks.of("Update interval", seconds);
  }

  Updatable system() {
    return new AsSystem();
  }

  private Member<T> create(int kind, long id) {
    return new Member<>(id, kinds.make(kind, id), kind, simulation.time());
  }

  private Member<T> recreate(long id) {
    LoadIds ids = simulation.loadIds();
    if (ids != null) {
      ids.follow(id);
    }
    return create(kinds.saved(id, Kinds.USUAL), id);
  }

  private void announce(long id, Member<T> member) {
    Tracer own = tracer == null ? null : tracer.forAgent(id);
    if (own != null) {
      TraceEvent event = own.event(TraceKind.SPAWNED, name);
      (member.kind == Kinds.USUAL ? event : event.with("kind", kinds.nameOf(member.kind))).emit();
    }
    member.trace(own, tracer);
  }

  private int require(long id) {
    int index = roster.indexOf(id);
    if (index < 0) {
      throw new IllegalArgumentException(
          "Population \"" + name + "\" has no id " + id + ". Check with find() first.");
    }
    return index;
  }

  /** What the simulation sees, kept off the public type so that a game cannot update it twice. */
  final class AsSystem implements Updatable, Syncable, Traceable, DebugDrawable {
    /** Drops everybody, for a save that is older than this population. */
    void dropAll(Archive archive) {
      saver.dropAll(archive);
    }

    @Override
    public void update(double dt) {
      long now = simulation.time();
      long step = simulation.step().step();
      for (cursor = 0; cursor < roster.size(); cursor++) {
        Member<T> member = roster.at(cursor);
        if (member.source != tracer) {
          announce(roster.id(cursor), member);
        }
        long waited = now - member.updatedAt;
        if (waited > 0 && (member.interval <= step || isDue(member.interval, step))) {
          member.updatedAt = now;
          member.agent.update(waited == step ? dt : Flicks.toSeconds(waited));
        }
      }
    }

    private boolean isDue(long interval, long step) {
      long period = (interval + step / 2) / step;
      return (simulation.ticks() + (Bits.mix(roster.id(cursor)) >>> 2)) % period == 0;
    }

    @Override
    public void trace(@Nullable Tracer next) {
      tracer = next;
      for (int i = 0; i < roster.size(); i++) {
        announce(roster.id(i), roster.at(i));
      }
    }

    @Override
    public void draw(DebugDraw sink) {
      for (int i = 0; i < roster.size(); i++) {
        if (at(i) instanceof DebugDrawable drawable && sink.shows(drawable, id(i))) {
          drawable.draw(sink);
        }
      }
    }

    @Override
    public void sync(Archive archive) {
      saver.sync(archive, Population.this);
    }
  }
}
