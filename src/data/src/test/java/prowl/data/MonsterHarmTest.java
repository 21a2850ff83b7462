package prowl.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prowl.agent.Agent;

/** A monster hurts as its table says, and one that cannot is not loaded in silence. */
class MonsterHarmTest {
  private static final String BODY =
      "gait: {radius: 0.3, speed: 2}\nsenses: {sight: {range: 9, angle: 180}}\n";
  private static final String OGRE =
      BODY + "states: {a: {do: {useSkill: {windUp: 1}}}}\nskills: a.csv";

  private final Den den = new Den();

  private MonsterReader<Agent> ogre(String table) {
    return den.reader("a.yaml", OGRE, "a.csv", table.replace('/', '\n'));
  }

  private double secondsToBlow(MonsterReader<Agent> reader) {
    den.spawn(reader.read("a.yaml"));
    while (den.log.isEmpty() && den.zone.now() < 5) {
      den.zone.run(0.05);
    }
    return den.zone.now();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Skill,Damage,WindUp/club,4,2         | 2
          Skill,Damage,wind-up (s)/club,4,0.25 | 0.25
          Skill,Damage,WindUp/club,4,0         | 0
          Skill,Damage,WindUp/club,4,          | 1
          Skill,Damage/club,4                  | 1
          """)
  void theTablesWindUpGoesBeforeTheArgument(String table, double seconds) {
    assertThat(secondsToBlow(ogre(table))).isCloseTo(seconds, within(0.15));
    assertThat(den.damage).isEqualTo(4);
    assertThat(den.warnings).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Mana    | Skill,Damage,WindUp,Own/club,4,2,9 | 4 | 2
          Damage  | Skill,Own,WindUp/club,4,2          | 4 | 2
          damage  | Skill,Damage,WindUp/club,4,2       | 4 | 2
          damage  | Skill,WindUp/club,2                | 3 | 2
          wind up | Skill,Damage,Own/club,4,2          | 4 | 2
          WindUp  | Skill,Damage/club,4                | 4 | 3
          """)
  void theGamesOwnReaderAddsToTheBuiltInColumns(
      String figure, String table, int damage, double seconds) {
    SkillTableReader own = SkillTableReader.create().withFigure(figure, 3).withAlias("Own", figure);
    assertThat(secondsToBlow(ogre(table).withSkillReader(own))).isCloseTo(seconds, within(0.15));
    assertThat(den.damage).isEqualTo(damage);
    assertThat(den.warnings).isEmpty();
  }

  @Test
  void aMonsterThatVanishesIsNoLongerHunted() {
    String body = "gait: {radius: 0.3, speed: 3}\n";
    den.spawn(den.read(body + "states: {die: {script: [{waitFor: 1}, vanish]}}"))
        .setPosition(8, 4.5, 0);
    String senses = "senses: {detecting: monsters, sight: {range: 9, angle: 90}, memory: 20}\n";
    Agent hunter = den.spawn(den.read(body + senses + "states: {watch: {do: facePrey}}"));
    den.zone.run(0.5);
    assertThat(hunter.seesPrey()).isTrue();
    den.zone.run(0.7);
    assertThat(hunter.knowsPrey()).isFalse();
  }

  @Test
  void anOverhealedOrOverkilledMonsterStillPicksItsSkills() {
    for (double health : new double[] {1.25, -0.5}) {
      Den game = new Den();
      game.health = health;
      String yaml = BODY + "states: {a: {do: useSkill}}\nskills: a.csv";
      game.spawn(game.reader("a.yaml", yaml, "a.csv", "Name,Damage\nclub,3").read("a.yaml"));
      game.zone.run(1);
      assertThat(game.damage).isEqualTo(3);
    }
  }

  @Test
  void aColumnThatTheGameIgnoresStaysIgnored() {
    SkillTableReader own = SkillTableReader.create().withIgnoredColumn("Damage");
    secondsToBlow(ogre("Skill,Damage/club,2d6").withSkillReader(own));
    assertThat(den.log).containsExactly("club");
    assertThat(den.damage).isZero();
    assertThat(den.warnings).isEmpty();
  }

  @Test
  void figuresBelowZeroAreRefused() {
    assertThatThrownBy(() -> ogre("Skill,Damage,WindUp/club,-8,-1").read("a.yaml"))
        .hasMessageContainingAll("row 2, Damage: must", "found -8", "row 2, WindUp: must");
    assertThatThrownBy(() -> den.read(BODY + "states: {a: {do: {attack: -3}}}"))
        .hasMessageEndingWith("attack, damage: must be 0 or more, found -3.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          states: {a: {do: useSkill}}                | a.yaml, line 3, column 18: useSkill: there is no skill to use
          tree: a.tree                               | a.tree, line 1, column 1: useSkill: there is no skill to use
          states: {a: {do: useSkill}}/skills: no.csv | useSkill: no skill does any harm
          tree: a.tree/skills: zero.csv              | useSkill: no skill does any harm
          tree: a.tree/skills: half.csv              | the Damage of "slap" is not whole, and counts as 0.
          states: {a: {}}/stats: {hp: 0, armor: 0}   | line 4, column 13: hp: the monster begins with no life
          """)
  void aHarmlessMonsterGetsOneWarning(String yaml, String warning) {
    Vocabulary.Combat<Agent> plain =
        new Vocabulary.Combat<>() {
          @Override
          public double health(Agent agent) {
            return 1;
          }

          @Override
          public void strike(Agent attacker, Agent target, int damage) {}
        };
    FileSource files =
        Den.files(
            "a.yaml", BODY + yaml.replace('/', '\n'),
            "a.tree", "useSkill",
            "no.csv", "Skill\nclub",
            "zero.csv", "Skill,Damage\nclub,0",
            "half.csv", "Skill,Damage\nclub,2\nslap,0.5");
    MonsterReader.of(Vocabulary.forAgents(plain).build(), files)
        .withStat("hp", 10)
        .withStat("armor", 2)
        .withWarnings(den.warnings::add)
        .read("a.yaml");
    assertThat(den.warnings).singleElement().asString().contains(warning);
  }
}
