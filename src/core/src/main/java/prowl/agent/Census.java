package prowl.agent;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import prowl.Ids;
import prowl.Updatable;
import prowl.internal.Adopting;
import prowl.internal.ArchiveRoles.Load;
import prowl.internal.Failures;
import prowl.sim.Population;
import prowl.sim.Simulation;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;

/**
 * Who is in a zone. Every agent is in one population, which updates, saves, traces and draws it:
 * that of the factory that made it, or else the zone's own.
 */
final class Census {
  private static final String OWN = "agents";

  private final Simulation simulation;
  private final List<Population<? extends Updatable>> populations = new ArrayList<>();
  private final List<Deque<Agent>> pools = new ArrayList<>();

  /** The id that a population's factory has been asked for, and the agent begun under it. */
  private long expected = Ids.NOBODY;

  private @Nullable Agent begun;

  /** The agent that is on its way into the zone's own population. */
  private @Nullable Agent arriving;

  Census(Simulation simulation) {
    this.simulation = simulation;
  }

  /** Adds the zone's own population, once the systems that run before it are in place. */
  void open() {
    Population<Updatable> own =
        simulation.addPopulation(OWN, id -> arriving != null ? arriving : new Missing(id));
    populations.add(own.onDespawn(Census::release));
  }

  boolean isInUse() {
    return populations.size() > 1 || populations.get(0).size() > 0;
  }

  <T extends Agent> Population<T> add(
      String name, LongFunction<? extends T> factory, boolean pooled) {
    Population<T> population = simulation.addPopulation(name, new Maker<T>(factory, pooled));
    populations.add(population);
    return population.onDespawn(Census::release).onDespawn(Census::recycle);
  }

  /** A rollback may have brought a pooled agent back to life. */
  void emptyPools() {
    for (int i = 0; i < pools.size(); i++) {
      pools.get(i).clear();
    }
  }

  /** Call it when a load has made the populations' agents, and before it drops anybody. */
  void warnOfTakenIds(Load load) {
    Population<? extends Updatable> own = populations.get(0);
    for (int at = 0; at < own.size(); at++) {
      for (int i = 1; i < populations.size(); i++) {
        if (populations.get(i).find(own.id(at)) != null) {
          load.warn(
              "it gives a population the id of agent "
                  + own.id(at)
                  + ", which the game made itself and which is dropped. Give such agents constant"
                  + " ids below 0");
          return;
        }
      }
    }
  }

  /** Takes in an agent that has just got its id. */
  void enter(Agent agent) {
    if (agent.id() == expected && begun == null) {
      begun = agent;
      return;
    }
    arriving = agent;
    try {
      populations.get(0).spawn(agent.id());
    } finally {
      arriving = null;
    }
  }

  @Nullable Agent find(long id) {
    for (int i = 0; i < populations.size(); i++) {
      if (populations.get(i).find(id) instanceof Agent agent) {
        return agent;
      }
    }
    return null;
  }

  void despawn(long id) {
    for (int i = 0; i < populations.size(); i++) {
      if (populations.get(i).find(id) != null) {
        populations.get(i).despawn(id);
        return;
      }
    }
  }

  /** Readies everybody for the rest of a tick, once the walkers have moved. */
  void prepare() {
    for (int i = 0; i < populations.size(); i++) {
      Population<? extends Updatable> population = populations.get(i);
      for (int at = 0; at < population.size(); at++) {
        Agent agent = (Agent) population.at(at);
        agent.presence.pushPose();
        agent.due = true;
      }
    }
  }

  /** Factories nest, as when a leader spawns its escort. One that fails leaves nothing behind. */
  private <T extends Agent> T making(long id, LongFunction<T> maker) {
    long outerId = expected;
    Agent outer = begun;
    expected = id;
    begun = null;
    try {
      return maker.apply(id);
    } catch (Throwable failure) {
      abandon(failure);
      throw failure;
    } finally {
      expected = outerId;
      begun = outer;
    }
  }

  private void abandon(Throwable cause) {
    try {
      if (begun != null) {
        begun.presence.leave();
      }
    } catch (Throwable later) {
      Failures.add(cause, later);
    }
  }

  private static void release(Updatable member) {
    if (member instanceof Agent agent) {
      agent.release();
    }
  }

  private static void recycle(Agent agent) {
    if (agent.presence.pool != null) {
      agent.presence.pool.add(agent);
    }
  }

  /** Makes or reuses the agents of one kind, and keeps them out of the zone's own population. */
  private final class Maker<T extends Agent> implements Adopting<T> {
    private final LongFunction<? extends T> factory;
    private final @Nullable Deque<Agent> pool;

    Maker(LongFunction<? extends T> factory, boolean pooled) {
      this.factory = factory;
      pool = pooled ? new ArrayDeque<>() : null;
      if (pool != null) {
        pools.add(pool);
      }
    }

    @Override
    public LongFunction<? extends T> adopt(LongFunction<? extends T> kind) {
      return new Maker<T>(kind, pool != null);
    }

    @Override
    public T apply(long id) {
      return making(id, this::reuseOrMake);
    }

    @SuppressWarnings("unchecked") // Its pool holds only what it has made.
    private T reuseOrMake(long id) {
      if (pool != null && !pool.isEmpty() && !pool.element().isUpdating()) {
        Agent used = pool.remove();
        used.respawn(id);
        return (T) used;
      }
      T agent = factory.apply(id);
      if (agent == null || !agent.equals(begun)) {
        throw new IllegalStateException(
            "A factory must return a new agent, made with the zone and the id "
                + id
                + " that it was given.");
      }
      agent.presence.pool = pool;
      agent.presence.firstTeam = agent.presence.senses == null ? 0 : agent.presence.senses.team();
      return agent;
    }
  }

  /** Holds a saved agent's place during a load, until some factory of the game's makes it. */
  private static final class Missing implements Updatable, Syncable {
    private final long id;

    Missing(long id) {
      this.id = id;
    }

    @Override
    public void update(double dt) {}

    @Override
    public void sync(Archive archive) {
      if (archive.isLoading()) {
        archive.require(
            false,
            "the game made agent "
                + id
                + " itself, and has not made it again. Do that before the load, or spawn it from a population");
      }
    }
  }
}
