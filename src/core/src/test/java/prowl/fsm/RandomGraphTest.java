package prowl.fsm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import prowl.math.RandomStream;
import prowl.snapshot.Archive;
import prowl.snapshot.SaveException;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;
import prowl.snapshot.Syncable;
import prowl.testkit.DamagedSaves;
import prowl.trace.Tracer;

/** Random graphs, run by agents whose callbacks redirect, signal, reset and throw at random. */
class RandomGraphTest {
  private static final int STATES = 8;
  private static final Signal PING = Signal.of("ping");
  private static final Signal PONG = Signal.of("pong");
  private static final SaveGame SAVES = SaveGame.of("test");

  private static final class Agent implements Syncable {
    final StateMachine<Agent> machine;
    final RandomStream random;
    final int[] open = new int[STATES];
    long history;

    Agent(StateGraph<Agent> graph, long seed) {
      machine = StateMachine.of(this, graph);
      random = RandomStream.of(seed, 1);
    }

    void called(int state, int change) {
      open[state] += change;
      history = 31 * history + 3L * state + change;
      assertThat(open[state]).isEqualTo(change < 0 ? 0 : 1);
      if (random.chance(0.12)) {
        meddle();
      }
    }

    void meddle() {
      switch (random.nextInt(8)) {
        case 0, 1 -> machine.changeState("s" + random.nextInt(STATES));
        case 2 -> machine.revert();
        case 3 -> machine.restart();
        case 4, 5 -> machine.signal(random.chance(0.5) ? PING : PONG, random.nextInt(3) * 0.1);
        case 6 -> throw new ArithmeticException("on purpose");
        default -> {
          if (machine.now() > 1) {
            machine.reset();
          }
        }
      }
    }

    void step() {
      try {
        if (random.chance(0.3)) {
          meddle();
        }
        machine.update(random.nextInt(4) * 0.05);
      } catch (ArithmeticException | IllegalStateException e) {
        assertThat(e.getMessage()).containsAnyOf("on purpose", "exit asked", "redirects");
        assertThat(e.getSuppressed()).noneMatch(later -> later instanceof AssertionError);
      }
    }

    long hashAfter(int steps) {
      for (int i = 0; i < steps; i++) {
        step();
      }
      return Snapshot.of(this).hash();
    }

    @Override
    public void sync(Archive archive) {
      archive.sync("machine", machine);
      archive.sync("random", random);
      archive.sync("open", open, STATES);
      history = archive.sync("history", history);
    }
  }

  private static StateGraph<Agent> graph(long seed, boolean observed) {
    RandomStream random = RandomStream.of(seed);
    StateGraph.Builder<Agent> graph = StateGraph.builder("random");
    for (int i = 0; i < STATES; i++) {
      int state = i;
      graph.state("s" + i, observed ? (agent, c) -> agent.called(state, 0) : (agent, c) -> {});
      if (observed) {
        graph.onEnter(agent -> agent.called(state, 1)).onExit(agent -> agent.called(state, -1));
      }
      if (i > 0 && random.chance(0.7)) {
        graph.in("s" + random.nextInt(i));
      }
      if (i == STATES - 1) {
        return graph.asFinal().build();
      }
      // A later state never holds an earlier one, so this guard always leads somewhere else.
      graph.when("luck", agent -> agent.random.chance(0.05), "s" + random.roll(i + 1, STATES - 1));
      graph.on(random.chance(0.5) ? PING : PONG, "s" + random.nextInt(STATES));
      if (random.chance(0.3)) {
        graph.forced();
      }
      if (random.chance(0.4)) {
        graph.after(random.nextDouble(0, 0.5), "s" + random.nextInt(STATES));
      }
      if (random.chance(0.2)) {
        graph.uninterruptible();
      }
      if (random.chance(0.5)) {
        graph.waitFor(random.nextInt(3) * 0.1).run(agent -> agent.history++);
        graph.waitUntil("ready", agent -> agent.random.chance(0.5));
        graph.then("s" + random.nextInt(STATES));
      }
    }
    throw new AssertionError();
  }

  @Property(seed = "1", tries = 200)
  void exactlyTheActiveStatesHaveAnEntryWithoutAnExit(@ForAll long seed) {
    Agent agent = new Agent(graph(seed, true), seed);
    for (int i = 0; i < 150; i++) {
      agent.step();
      boolean asNew = Arrays.stream(agent.open).sum() == 0;
      assertThat(!asNew || agent.machine.now() == 0).isTrue();
      for (int state = 0; state < STATES && !asNew; state++) {
        assertThat(agent.open[state]).isEqualTo(agent.machine.isIn("s" + state) ? 1 : 0);
      }
    }
  }

  @Property(seed = "2", tries = 100)
  void rollingBackLoadingAndTracingRejoinTheStraightRun(@ForAll long seed) {
    StateGraph<Agent> graph = graph(seed, true);
    int split = RandomStream.of(seed, 2).nextInt(80);
    long straight = new Agent(graph, seed).hashAfter(80);

    Agent agent = new Agent(graph, seed);
    agent.machine.trace(Tracer.of(event -> {}));
    long atSplit = agent.hashAfter(split);
    Snapshot snapshot = Snapshot.of(agent);
    Agent loaded = new Agent(graph, 0);
    loaded.hashAfter(split % 7);
    SAVES.load(loaded, SAVES.save(agent));
    agent.hashAfter(13);
    snapshot.restore();

    assertThat(loaded.hashAfter(0)).isEqualTo(atSplit);
    assertThat(loaded.hashAfter(80 - split)).isEqualTo(straight);
    assertThat(agent.hashAfter(80 - split)).isEqualTo(straight);
  }

  @Property(seed = "3", tries = 60)
  void aDamagedSaveIsRefusedWithNoChangeOrRunsOn(@ForAll long seed) {
    Agent agent = new Agent(graph(seed, false), seed);
    agent.hashAfter(20);
    agent.machine.signal(PING, 1);
    byte[] save = SAVES.save(agent.machine);
    RandomStream random = RandomStream.of(seed, 3);
    for (int i = 0; i < 50; i++) {
      long before = agent.hashAfter(0);
      try {
        SAVES.load(agent.machine, DamagedSaves.resealed(save, random));
      } catch (SaveException refused) {
        assertThat(agent.hashAfter(0)).isEqualTo(before);
      }
      agent.hashAfter(3);
    }
  }
}
