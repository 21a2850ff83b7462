package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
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
import prowl.fsm.StateMachine;
import prowl.perception.Noise;
import prowl.sim.Population;
import prowl.snapshot.Archive;
import prowl.snapshot.SaveGame;
import prowl.utility.Skill;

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

        @Override
        public void perform(Beast beast, Skill skill) {
          beast.animation = skill.name();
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
    String animation = "";

    Beast(Zone zone, long id, MonsterKind<Beast> kind) {
      super(zone, id);
      kind.equip(this, MONSTERS);
      maxHp = kind.stat("hp");
      hp = maxHp;
    }

    @Override
    protected void syncFields(Archive archive) {
      hp = archive.sync("hp", hp);
    }

    String state() {
      return Objects.requireNonNull(findPart("brain", StateMachine.class)).stateName();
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
  @ValueSource(ints = {0, 1, 2})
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

  /** A fresh game that reads the boss's files as they are now. */
  private final class Lair {
    final Zone zone = Zone.of(GridWorld.of("........", "........", "........"));
    final Population<Beast> bosses;

    Lair() {
      MonsterKind<Beast> kind =
          MonsterReader.of(WORDS, FileSource.folder(folder))
              .withStat("hp", 20)
              .withWarnings(Assertions::fail)
              .read("boss.yaml");
      bosses = zone.addPopulation("bosses", (in, id) -> new Beast(in, id, kind));
      zone.addPlayer(PLAYERS, 0.3, 1.8).setPosition(6.5, 1.5, 0);
    }
  }

  private Lair calmBoss() throws IOException {
    saveSample("monster-files.md", 2, "boss.yaml");
    Files.writeString(
        folder.resolve("ogre.csv"),
        "SkillName,IdealRange,Damage,Cooldown,Delay\nclub,2,4,0,0.5\nstomp,3,90,60,0.5");
    Lair lair = new Lair();
    lair.bosses.spawn().setPosition(1.5, 1.5, 0).legs().setFacing(1, 0, 0);
    lair.zone.run(10);
    return lair;
  }

  private byte[] saveOfRagingBoss() throws IOException {
    Lair lair = calmBoss();
    lair.bosses.at(0).hp = 70;
    lair.zone.run(20);
    return SaveGame.of("my-game").save(lair.zone);
  }

  private void edit(String from, String to) throws IOException {
    for (Path file : List.of(folder.resolve("boss.yaml"), folder.resolve("ogre.csv"))) {
      Files.writeString(file, Files.readString(file).replace(from, to));
    }
  }

  private Lair load(SaveGame saves, byte[] save) {
    Lair lair = new Lair();
    saves.load(lair.zone, save);
    return lair;
  }

  @Test
  void theBossStompsOnlyInItsSecondPhase() throws IOException {
    Lair lair = calmBoss();
    Beast boss = lair.bosses.at(0);
    assertThat(boss.animation).isEqualTo("club");
    assertThat(boss.damageDealt).isBetween(4, 89);
    boss.hp = 70;
    boss.damageDealt = 0;
    lair.zone.run(0.5);
    assertThat(boss.state()).isEqualTo("roar");
    lair.zone.run(20);
    assertThat(boss.state()).isEqualTo("rage");
    assertThat(boss.damageDealt).isGreaterThan(90);
    boss.hp = 0;
    lair.zone.run(0.1);
    assertThat(boss.state()).isEqualTo("dead");
  }

  @Test
  void anOldSaveTakesTheNewFiguresAndKeepsItsOwnProgress() throws IOException {
    byte[] save = saveOfRagingBoss();
    edit("speed: 2", "speed: 4");
    edit("hp: 160", "hp: 200");
    edit("club,2,4", "kick,2,7,0,0.5\nclub,2,7");
    edit("90,60", "90,0");
    edit("{then: rage}]}", "{then: pant}]}\n      pant: {script: {then: rage}}");
    Lair lair = load(SaveGame.of("my-game"), save);
    lair.zone.run(8);
    Beast boss = lair.bosses.at(0);
    assertThat(boss.legs().gait().speed()).isEqualTo(4);
    assertThat(boss.hp).isEqualTo(70);
    assertThat(boss.state()).isEqualTo("rage");
    assertThat(boss.damageDealt).isBetween(7, 89).matches(sum -> sum % 7 == 0);
  }

  @Test
  void aRenamedStateOrSkillNeedsAMapping() throws IOException {
    byte[] save = saveOfRagingBoss();
    edit("rage", "fury");
    edit("stomp", "quake");
    assertThatThrownBy(() -> load(SaveGame.of("my-game"), save)).hasMessageContaining("\"rage\"");
    assertThatThrownBy(() -> load(SaveGame.of("my-game").withRename("rage", "fury"), save))
        .hasMessageContaining("\"stomp\"");
    SaveGame saves = SaveGame.of("my-game").withRename("rage", "fury").withRename("stomp", "quake");
    assertThat(load(saves, save).bosses.at(0).state()).isEqualTo("fury");
    SaveGame dropping = SaveGame.of("my-game").withRename("rage", "calm").withRemoved("stomp");
    assertThat(load(dropping, save).bosses.at(0).state()).isEqualTo("calm");
  }
}
