package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prowl.agent.Agent;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.data.FileSource;
import prowl.data.LiveFile;
import prowl.data.MonsterKind;
import prowl.data.MonsterReader;
import prowl.data.Vocabulary;
import prowl.fsm.Signal;
import prowl.perception.Noise;
import prowl.sim.Population;

/** Runs the samples of monster-files.md. */
class MonsterFilesDocTest {
  private static final Path DOCS = Path.of(System.getProperty("prowl.root", "../.."), "docs");
  private static final long PLAYERS = 1;
  private static final long MONSTERS = 2;

  static final Vocabulary.Combat<Beast> COMBAT =
      new Vocabulary.Combat<>() {
        @Override
        public double health(Beast beast) {
          return beast.hp / beast.maxHp;
        }

        @Override
        public void strike(Beast attacker, Agent target, int damage) {
          attacker.damageDealt += damage;
        }
      };

  static final Vocabulary<Beast> WORDS =
      Vocabulary.forAgents(COMBAT).action("howl", Beast::howl).signals(Signal.of("hurt")).build();

  @TempDir Path folder;
  private final Zone zone = Zone.of(GridWorld.of("........", "........", "........"));

  static final class Beast extends Agent {
    final double maxHp;
    double hp;
    int damageDealt;

    Beast(Zone zone, long id, MonsterKind<Beast> kind) {
      super(zone, id);
      kind.equip(this, MONSTERS);
      maxHp = kind.stat("hp");
      hp = maxHp;
    }

    void howl() {
      senses().emit(Noise.of("howl", 20, 0.5));
    }
  }

  private void saveSample(String page, int index, String file) throws IOException {
    String text = Files.readString(DOCS.resolve(page));
    Files.writeString(
        folder.resolve(file), text.split("```yaml", -1)[index + 1].split("```", -1)[0]);
  }

  private void meetTheHero(Agent monster) {
    zone.addPlayer(PLAYERS, 0.3, 1.8).setPosition(6.5, 1.5, 0);
    monster.setPosition(1.5, 1.5, 0).legs().setFacing(1, 0, 0);
    zone.run(10);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void eachMonsterOfThePageHurtsTheHero(int sample) throws IOException {
    saveSample("monster-files.md", sample, "rat.yaml");
    Files.writeString(
        folder.resolve("ogre.csv"), "SkillName,IdealRange,Damage\nclub,2,4\nstomp,3,9");
    var reader = MonsterReader.of(WORDS, FileSource.folder(folder)).withStat("hp", 20);
    LiveFile<MonsterKind<Beast>> rat = zone.simulation().add("rat.yaml", reader.watch("rat.yaml"));
    Population<Beast> rats = zone.addPopulation("rats", (in, id) -> new Beast(in, id, rat.get()));
    Beast beast = rats.spawn();
    meetTheHero(beast);
    assertThat(beast.damageDealt).isPositive();
  }
}
