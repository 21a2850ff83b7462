package prowl.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import prowl.Updatable;
import prowl.math.RandomStream;
import prowl.snapshot.Archive;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;
import prowl.snapshot.Syncable;
import prowl.testkit.Allocations;
import prowl.trace.TraceEvent;
import prowl.trace.TraceKind;
import prowl.trace.TraceListener;
import prowl.trace.Traceable;
import prowl.trace.Tracer;

class PopulationTest {
  private final Simulation simulation = Simulation.perSecond(10);
  private final RandomStream random = RandomStream.of(1);
  private final Population<Rat> rats = simulation.addPopulation("rats", Rat::new);
  private final Syncable game =
      archive -> {
        archive.sync("random", random);
        archive.sync("simulation", simulation);
      };
  private LongConsumer onUpdate = id -> {};

  private final class Rat implements Updatable, Syncable, Traceable {
    final long id;
    int hp = random.roll(1, 1000);
    double age;
    @Nullable Tracer tracer;

    Rat(long id) {
      this.id = id;
    }

    @Override
    public void update(double dt) {
      age += dt;
      onUpdate.accept(id);
      if (tracer != null) {
        tracer.value("age", age);
      }
    }

    @Override
    public void sync(Archive archive) {
      hp = archive.sync("hp", hp);
      age = archive.sync("age", age);
    }

    @Override
    public void trace(@Nullable Tracer next) {
      tracer = next;
    }
  }

  @Property(seed = "5")
  void whatAgentsOwnFollowsThemThroughLoadsAndRollbacks(@ForAll long seed) {
    RandomStream dice = RandomStream.of(seed);
    List<Rat> bodies = new ArrayList<>();
    Simulation world = Simulation.perSecond(10);
    Consumer<Rat> release = rat -> assertThat(bodies.remove(rat)).isTrue();
    Population<Rat> crowd =
        world.addPopulation(
            "rats",
            id -> {
              bodies.add(new Rat(id));
              return bodies.get(bodies.size() - 1);
            });
    crowd.onDespawn(release).onDrop(release).onRevive(bodies::add);
    Syncable refusing =
        archive -> {
          world.sync(archive);
          archive.require(false, "refused");
        };
    SaveGame saves = SaveGame.of("rats");
    Snapshot snapshot = Snapshot.of(world);
    List<byte[]> saved = new ArrayList<>(List.of(saves.save(world)));
    for (int step = 0; step < 60; step++) {
      byte[] save = saved.get(dice.nextInt(saved.size()));
      long id = dice.nextInt(6);
      switch (dice.nextInt(8)) {
        case 0 -> snapshot.capture();
        case 1 -> snapshot.restore();
        case 2 -> saved.add(saves.save(world));
        case 3 -> saves.load(world, save);
        case 4 ->
            assertThatThrownBy(() -> saves.load(refusing, save)).hasMessageContaining("refused");
        default -> {
          if (crowd.find(id) == null) {
            crowd.spawn(id);
          } else {
            crowd.despawn(id);
          }
        }
      }
      assertThat(bodies)
          .containsExactlyInAnyOrderElementsOf(
              IntStream.range(0, crowd.size()).mapToObj(crowd::at).toList());
    }
  }

  @Test
  void aPopulationThatIsNewerThanTheSaveIsEmptyAfterLoading() {
    SaveGame saves = SaveGame.of("rats");
    Simulation older = Simulation.perSecond(10);
    older.addPopulation("rats", Rat::new).spawn();
    byte[] save = saves.save(older);

    Simulation newer = Simulation.perSecond(10);
    List<String> calls = new ArrayList<>();
    Population<Rat> old = newer.addPopulation("rats", Rat::new);
    Population<Rat> mice = newer.addPopulation("mice", Rat::new);
    mice.onDrop(mouse -> calls.add("drop")).onRevive(mouse -> calls.add("revive"));
    mice.spawn();
    mice.spawn();
    Syncable refusing =
        archive -> {
          newer.sync(archive);
          archive.require(false, "refused");
        };
    assertThatThrownBy(() -> saves.load(refusing, save)).hasMessageContaining("refused");
    assertThat(mice.size()).isEqualTo(2);

    saves.load(newer, save);
    assertThat(calls).containsExactly("drop", "drop", "revive", "revive", "drop", "drop");
    assertThat(mice.size()).isZero();
    assertThat(old.find(1)).isNotNull();
    mice.spawn();
    saves.load(newer, saves.save(newer));
    assertThat(mice.id(0)).isEqualTo(2);
  }

  @Test
  void everyActionThatWasAddedRunsInOrder() {
    Simulation world = Simulation.perSecond(10);
    Population<Rat> crowd = world.addPopulation("rats", Rat::new);
    List<String> calls = new ArrayList<>();
    for (String turn : List.of("1", "2")) {
      crowd
          .onDespawn(rat -> calls.add("despawn " + turn))
          .onDrop(rat -> calls.add("drop " + turn))
          .onRevive(rat -> calls.add("revive " + turn));
    }
    crowd.spawn(1);
    Snapshot snapshot = Snapshot.of(world);
    crowd.despawn(1);
    crowd.spawn(2);
    snapshot.restore();
    assertThat(calls)
        .containsExactly("despawn 1", "despawn 2", "drop 1", "drop 2", "revive 1", "revive 2");
  }

  @Property(seed = "2")
  void nobodyIsSkippedOrUpdatedTwiceWhileAgentsComeAndGo(@ForAll long seed) {
    RandomStream dice = RandomStream.of(seed);
    Simulation world = Simulation.perSecond(10);
    Population<Rat> crowd = world.addPopulation("rats", Rat::new);
    TreeSet<Long> waiting = new TreeSet<>();
    onUpdate =
        id -> {
          assertThat(id).isEqualTo(waiting.pollFirst());
          for (int i = 0; i < 2; i++) {
            long other = dice.nextInt(20);
            if (crowd.find(other) == null) {
              crowd.spawn(other);
            } else {
              crowd.despawn(other);
              waiting.remove(other);
            }
          }
        };
    for (long id = 0; id < 20; id += 2) {
      crowd.spawn(id);
    }
    for (int tick = 0; tick < 10; tick++) {
      for (int i = 0; i < crowd.size(); i++) {
        waiting.add(crowd.id(i));
      }
      world.tick();
      assertThat(waiting).isEmpty();
    }
  }

  @Test
  void idsAreCheckedAndCountedAboveTheGamesOwn() {
    rats.spawn(7);
    assertThatThrownBy(() -> rats.spawn(7)).hasMessageContaining("already has the id 7");
    assertThatThrownBy(() -> rats.despawn(3)).hasMessageContaining("has no id 3");
    assertThat(rats.spawn().id).isEqualTo(8);
  }

  @Test
  void farAgentsAreStaggeredAndLoseNoTime() {
    for (int i = 0; i < 1000; i++) {
      rats.setInterval(rats.spawn().id, 0.5);
    }
    int[] updates = new int[21];
    onUpdate = id -> updates[(int) simulation.ticks()]++;
    for (int tick = 1; tick <= 20; tick++) {
      simulation.tick();
      assertThat(updates[tick]).isBetween(150, 250);
    }
    onUpdate = id -> {};
    rats.setInterval(5, 0);
    simulation.tick();
    assertThat(rats.find(5).age).isCloseTo(2.1, within(1e-9));
  }

  @Test
  void rollingBackAcrossSpawnsAndDespawnsBringsBackTheSameObjects() {
    Rat survivor = rats.spawn();
    Rat victim = rats.spawn();
    List<Rat> despawned = new ArrayList<>();
    rats.onDespawn(despawned::add);
    Snapshot before = Snapshot.of(game);
    simulation.tick();
    rats.despawn(victim.id);
    int newcomerHp = rats.spawn().hp;

    before.restore();

    assertThat(List.of(rats.at(0), rats.at(1))).containsExactly(survivor, victim);
    assertThat(rats.size()).isEqualTo(2);
    assertThat(victim.age).isZero();
    assertThat(despawned).containsExactly(victim);
    assertThat(rats.spawn())
        .extracting(rat -> rat.id, rat -> rat.hp)
        .containsExactly(3L, newcomerHp);
  }

  @Test
  void loadingMakesMissingAgentsBeforeItOverwritesWhatTheirConstructorsTouch() {
    Rat survivor = rats.spawn();
    rats.spawn();
    simulation.tick();
    long hash = Snapshot.of(game).hash();
    byte[] save = SaveGame.of("rats").save(game);
    rats.despawn(2);
    rats.spawn();

    SaveGame.of("rats").load(game, save);

    assertThat(Snapshot.of(game).hash()).isEqualTo(hash);
    assertThat(rats.find(1)).isSameAs(survivor);
    assertThat(rats.find(3)).isNull();
  }

  @Test
  void anAgentThatCannotBeSavedSaysSo() {
    simulation.addPopulation("ghosts", id -> dt -> {}).spawn();
    assertThatThrownBy(() -> Snapshot.of(game)).hasMessageContaining("\"ghosts\" cannot be saved");
  }

  @Test
  void aListenerGetsOnlyTheAgentsThatItFollows() {
    List<String> lines = new ArrayList<>();
    TraceListener listener =
        new TraceListener() {
          @Override
          public void onEvent(TraceEvent event) {
            lines.add(event.toString());
          }

          @Override
          public boolean follows(long agent) {
            return agent != 2;
          }
        };
    rats.spawn();
    simulation.addTraceListener(listener);
    Rat ignored = rats.spawn();
    simulation.tick();
    rats.despawn(1);
    assertThat(ignored.tracer).isNull();
    Rat last = rats.spawn();
    simulation.removeTraceListener(listener);
    simulation.tick();

    assertThat(last.tracer).isNull();
    assertThat(lines)
        .containsExactly(
            "0s #1 SPAWNED \"rats\"",
            "0.1s #1 VALUE \"age\" value=0.1",
            "0.1s TICK tick=1",
            "0.1s #1 DESPAWNED \"rats\"",
            "0.1s #3 SPAWNED \"rats\"");
  }

  @Test
  void anAgentBroughtBackByARollbackIsTracedAgain() {
    List<TraceKind> kinds = new ArrayList<>();
    simulation.addTraceListener(event -> kinds.add(event.kind()));
    rats.spawn();
    Snapshot before = Snapshot.of(game);
    rats.despawn(1);
    kinds.clear();
    before.restore();
    assertThat(kinds).isEmpty();
    simulation.tick();
    assertThat(kinds).containsExactly(TraceKind.SPAWNED, TraceKind.VALUE, TraceKind.TICK);
  }

  @Test
  void tickingAndRollingBackAllocateNothing() {
    for (int i = 0; i < 50; i++) {
      rats.spawn();
    }
    Snapshot snapshot = Snapshot.of(game);
    Runnable frame =
        () -> {
          snapshot.capture();
          rats.despawn(7);
          simulation.advance(0.1);
          snapshot.restore();
        };
    assertThat(Allocations.steadyBytes(200, frame)).isZero();
  }
}
