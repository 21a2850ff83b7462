package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.LoggerFactory;
import prowl.Updatable;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.sim.Population;
import prowl.sim.Simulation;
import prowl.snapshot.Archive;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;
import prowl.snapshot.Syncable;
import prowl.trace.TraceKind;
import prowl.trace.TraceLog;
import prowl.trace.Traceable;
import prowl.trace.Tracer;

/** The samples of the pages on the simulation, saving and tracing. */
class SimulationDocTest {
  private static final StateGraph<Bat> BRAIN =
      StateGraph.<Bat>builder("bat").state("hang").after(1, "fly").state("fly").build();

  static final class Bat implements Updatable, Syncable, Traceable {
    final Vector3f position = new Vector3f();
    final StateMachine<Bat> brain = StateMachine.of(this, BRAIN);
    int hp = 10;
    int unsavedPoison;

    Bat(long id) {
      position.x = (float) id;
    }

    @Override
    public void update(double dt) {
      brain.update(dt);
      hp -= unsavedPoison == 0 ? 0 : unsavedPoison++;
    }

    @Override
    public void sync(Archive archive) {
      hp = archive.sync("hp", hp);
      archive.sync("position", position);
      archive.sync("brain", brain);
    }

    @Override
    public void trace(@Nullable Tracer tracer) {
      brain.trace(tracer);
    }
  }

  @Test
  void aCaveIsRunSavedRolledBackAndChecked(@TempDir Path folder) throws IOException {
    float frameSeconds = 0.05f;
    Simulation simulation = Simulation.perSecond(60);
    Population<Bat> bats = simulation.addPopulation("bats", Bat::new);
    bats.spawn();

    simulation.advance(frameSeconds); // once a frame, from the game's own loop

    Path file = folder.resolve("slot.save");
    SaveGame saves = SaveGame.of("bat-cave");
    saves.save(simulation, file);
    saves.load(simulation, file);

    Snapshot snapshot = Snapshot.of(simulation);
    simulation.tick();
    snapshot.restore();
    assertThat(simulation.ticks()).isEqualTo(3);

    bats.at(0).unsavedPoison = 1;
    assertThatThrownBy(
            () -> {
              Snapshot.checkStep(simulation, simulation::tick);
            })
        .hasMessageContaining("bats/1/hp: 9, then 8");
  }

  @Test
  void aCaveIsTraced() {
    Simulation simulation = Simulation.perSecond(1);
    StateMachine<Bat> machine = simulation.addPopulation("bats", Bat::new).spawn().brain;
    machine.trace(Tracer.of(System.out::println));

    List<String> story = new ArrayList<>();
    simulation.addTraceListener(TraceLog.to(LoggerFactory.getLogger("ai")));
    simulation.addTraceListener(
        event -> {
          if (event.kind() == TraceKind.STATE_ENTERED) {
            story.add("#" + event.agent() + " entered " + event.name());
          }
        });
    simulation.advance(2);
    assertThat(story).containsExactly("#1 entered hang", "#1 entered fly");
  }

  static final class Sack implements Syncable {
    long[] loot = {};
    int count;

    @Override
    public void sync(Archive archive) {
      count = archive.syncLength("loot", count);
      if (count > loot.length) {
        loot = new long[count];
      }
      archive.sync("loot", loot, count);
    }
  }

  @Test
  void anArrayOfVaryingLengthIsSaved() {
    Sack full = new Sack();
    full.loot = new long[] {4, 5, 0};
    full.count = 2;
    Sack empty = new Sack();
    SaveGame saves = SaveGame.of("sack");
    saves.load(empty, saves.save(full));
    assertThat(empty.loot).containsExactly(4, 5);
  }
}
