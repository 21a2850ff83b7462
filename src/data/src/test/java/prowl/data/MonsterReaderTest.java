package prowl.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import prowl.agent.Agent;
import prowl.agent.Move;
import prowl.agent.Moves;
import prowl.fsm.Message;
import prowl.fsm.Signal;
import prowl.fsm.StateMachine;
import prowl.movement.Gait;
import prowl.navigation.Route;
import prowl.perception.Awareness;
import prowl.perception.FocusRule;
import prowl.perception.Senses;
import prowl.perception.VisionCone;
import prowl.tactics.Formation;
import prowl.tree.Behavior;

class MonsterReaderTest {
  private static final String GAIT = "gait: {radius: 0.3, speed: 2}\n";
  private static final Signal HURT = Signal.of("hurt");

  private final Den den = new Den();

  private List<String> problems(String... files) {
    return catchThrowableOfType(DataException.class, () -> den.reader(files).read(files[0]))
        .problems();
  }

  private MonsterKind<Agent> ogre() {
    return den.reader(FileSource.classpath(Den.class, "monsters")).read("everything.yaml");
  }

  @Test
  void sensesAndGaitDoWhatTheBuildersDo() {
    Senses senses =
        Senses.detecting(Den.PLAYERS)
            .withSight(VisionCone.ofDegrees(12, 110).withLoseSightRange(14).withGain(2), 1)
            .withExtraCone(VisionCone.ofDegrees(2, 360).withLoseSightRange(3).withGain(4))
            .withHearing(1)
            .withInterval(0.1)
            .withMaxVisible(4)
            .withMemory(8)
            .withMaxRemembered(3)
            .withAwareness(
                Awareness.ofSeconds(0.5, 4)
                    .withHearingGain(0.7)
                    .withSuspicious(0.05, 0.02)
                    .withAlerted(0.15, 0.08))
            .withFocus(FocusRule.byThreat(10).withHold(2).withMargin(0.2).withDamageGain(3));
    Gait gait =
        Gait.of(0.4, 3)
            .withHeight(2)
            .withTopSpeed(5)
            .withAcceleration(9)
            .withTurnRate(200)
            .withPriority(3)
            .withMask(1)
            .avoiding("water")
            .withSqueezing()
            .withoutDodging()
            .withAnimatedLinks();
    MonsterKind<Agent> ogre = ogre();
    assertThat(ogre.senses()).usingRecursiveComparison().isEqualTo(senses);
    assertThat(ogre.gait()).usingRecursiveComparison().isEqualTo(gait);
    assertThat(ogre.name()).isEqualTo("ogre");
    assertThat(ogre.stat("hp")).isEqualTo(40);
    assertThat(den.warnings).isEmpty();
  }

  @Test
  void statesTreeAndSkillsWorkTogether() {
    Agent ogre = den.spawn(ogre());
    Set<String> seen = new LinkedHashSet<>();
    for (int tick = 0; tick < 900; tick++) {
      if (tick == 180) {
        ogre.signal(HURT);
      }
      den.zone.simulation().tick();
      seen.add(Den.stateOf(ogre));
    }
    assertThat(seen).containsSubsequence("hunt", "roar", "fight", "stunned", "rest");
    assertThat(den.log).contains("club", "stomp");
    assertThat(den.damage)
        .isEqualTo(den.log.stream().mapToInt(skill -> skill.equals("club") ? 2 : 3).sum());
    den.health = 0;
    den.zone.run(1.2);
    assertThat(ogre.isPresent()).isFalse();
  }

  @Test
  void aPackTakesTurnsToStrike() {
    MonsterKind<Agent> kind =
        den.read(
            GAIT
                + """
                senses: {sight: {range: 12, angle: 360}, memory: 5}
                states:
                  fight:
                    do: {takeTurns: 1}
                    states:
                      circle: {do: {surround: 3}, onSuccess: bite}
                      bite: {script: [{waitFor: 0.4}, {attack: 1}, {then: fight}]}
                """);
    List<Agent> pack =
        IntStream.range(0, 3).mapToObj(i -> den.spawn(kind).setPosition(4.5, 3 + i, 0)).toList();
    Set<Long> biters = new HashSet<>();
    for (int tick = 0; tick < 900; tick++) {
      den.zone.simulation().tick();
      List<Agent> biting = pack.stream().filter(wolf -> Den.stateOf(wolf).equals("bite")).toList();
      assertThat(biting.size()).isLessThan(2);
      biting.forEach(wolf -> biters.add(wolf.id()));
    }
    assertThat(biters).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource({"swing, won", "invert;  swing, lost"})
  void aStateGoesOnWhenItsTreeEnds(String tree, String next) {
    String yaml =
        GAIT
            + "tree: a.tree\nstates: {a: {do: tree, onSuccess: won, onFailure: lost}, won: {}, lost: {}}";
    Agent agent =
        den.spawn(den.reader("a.yaml", yaml, "a.tree", tree.replace(';', '\n')).read("a.yaml"));
    den.zone.run(0.4);
    assertThat(Den.stateOf(agent)).isEqualTo("a");
    den.zone.run(0.3);
    assertThat(Den.stateOf(agent)).isEqualTo(next);
    assertThat(den.log).containsExactly("+swing", "-swing");
  }

  @ParameterizedTest
  @CsvSource({"7, 7", "parity, 1"})
  void aSquadMarchesAlongWaypointsAsOneBuiltInCodeDoes(String squad, long ofTheFirst) {
    MonsterKind<Agent> kind =
        den.read(
            GAIT
                + """
                states:
                  march:
                    do: {patrol: {waypoints: "16.5,2,0; 3, 7.5, 0", pause: 0.5, pace: 0.8}}
                    keepFormation: {shape: column, spacing: 1.2, squad: %s}
                """
                    .formatted(squad));
    Move<Agent> march =
        Moves.keepFormation(
            Formation.column(1.2),
            agent -> squad.equals("parity") ? agent.id() % 2 : 7,
            Moves.patrol(Route.create().add(16.5, 2, 0).add(3, 7.5, 0), 0.5).atPace(0.8));
    Den twin = new Den();
    List<Agent> read = new ArrayList<>();
    List<Agent> built = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      read.add(den.spawn(kind).setPosition(4.5, 2 + i, 0));
      Agent agent = new Agent(twin.zone, twin.zone.simulation().nextId());
      agent.walk(Gait.of(0.3, 2)).setFacing(1, 0, 0);
      agent.part("brain", StateMachine.of(agent, march));
      built.add(agent.setPosition(4.5, 2 + i, 0));
    }
    den.zone.run(8);
    twin.zone.run(8);
    assertThat(den.zone.formations().leader(ofTheFirst)).isEqualTo(read.get(0).id());
    for (int i = 0; i < 4; i++) {
      Vector3d place = read.get(i).position(new Vector3d());
      assertThat(place).isEqualTo(built.get(i).position(new Vector3d()));
      assertThat(place.x).isGreaterThan(8);
    }
  }

  @Test
  void aTreeAloneRunsWithTheSameWords() {
    den.spawn(
        den.reader(
                "a.yaml",
                GAIT + "senses: {sight: {range: 9, angle: 90}}\ntree: a.tree",
                "a.tree",
                "sequence\n  (seesPrey) chase within:1.5 pace:0.9\n  attack damage:3\n  wait seconds:99")
            .read("a.yaml"));
    den.zone.run(5);
    assertThat(den.damage).isEqualTo(3);
  }

  @Test
  void aReactionGetsTheMessageAndTheGameCanReplaceABuiltInWord() {
    Vocabulary<Agent> words =
        den.words.toBuilder().action("chase", agent -> den.log.add("own")).build();
    byte[] yaml =
        (GAIT + "states: {a: {do: chase, onSignal: {hurt: count}}}")
            .getBytes(StandardCharsets.UTF_8);
    Agent agent =
        den.spawn(
            MonsterReader.of(words, FileSource.of(name -> new ByteArrayInputStream(yaml)))
                .read("a"));
    den.zone.simulation().tick();
    agent.receive(Message.of(HURT).carrying(7));
    den.zone.simulation().tick();
    assertThat(den.log).containsExactly("own", "got 7.0", "own");
  }

  @Test
  void aStateAndABranchBuiltInCodeAreWords() {
    Vocabulary<Agent> words =
        den.words.toBuilder()
            .stateWith("hand", given -> Moves.<Agent>returnHome().onSuccess(given.text("to")))
            .behaviorWith("shout", given -> Behavior.action("shout", agent -> den.log.add("shout")))
            .build();
    Map<String, String> files =
        Map.of("a", GAIT + "tree: t\nstates: {a: {do: {hand: b}}, b: {do: tree}}", "t", "shout");
    FileSource source =
        FileSource.of(
            name ->
                new ByteArrayInputStream(
                    files.getOrDefault(name, "").getBytes(StandardCharsets.UTF_8)));
    den.spawn(MonsterReader.of(words, source).withWarnings(den.warnings::add).read("a"));
    den.zone.run(0.5);
    assertThat(den.log).contains("shout");
    assertThat(den.warnings).as("b is reached through the game's own state").isEmpty();
  }

  @Test
  void anIncludeIsOverlaidKeyByKeyAndAliasesRepeatValues() {
    MonsterKind<Agent> kind =
        den.reader(
                "a.yaml",
                "include: b.yaml\ngait: {speed: 5}\nstates: {one: {do: {note: new}}}",
                "b.yaml",
                GAIT
                    + "states:\n  one: &first {do: {wander: 1}, onEnter: {note: old}}\n  two: {<<: *first, final: true}")
            .read("a.yaml");
    den.spawn(kind);
    den.zone.simulation().tick();
    assertThat(den.log).containsExactly("old", "new");
    assertThat(List.of(kind.gait().radius(), kind.gait().speed())).containsExactly(0.3, 5.0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void anyLineEndsAByteOrderMarkAndAnyScriptReadTheSame(String end) {
    String yaml =
        "\uFEFF" + GAIT + "states:\n  警戒:\n    script: {then: cafe\u0301}\n  caf\u00e9:\n";
    Agent agent = den.spawn(den.read(yaml.replace("\n", end)));
    den.zone.run(0.1);
    assertThat(Den.stateOf(agent)).isEqualTo("caf\u00e9");
  }

  @Test
  void allMistakesComeAtOnceWithTheirPlaces() {
    String yaml =
        """
        gait: {radius: 0.3, speed: fast}
        senses:
          memroy: 3
        tree: a.tree
        skills: a.csv
        states:
          idle:
            do: {wandr: 3}
            transitions:
              - {when: seesPrey, to: atack}
          attack: {do: tree}
        """;
    assertThat(
            problems(
                "a.yaml", yaml, "a.tree", "chase withn:1", "a.csv", "SkillName,IdealRange\nbite,0"))
        .containsExactly(
            "a.yaml, line 1, column 28: speed: must be a number such as 1.5, without quotes, found \"fast\".",
            "a.yaml, line 3, column 3: senses has no key \"memroy\". Did you mean \"memory\"?",
            "a.yaml, line 8, column 10: \"wandr\" is not a move of the vocabulary. Did you mean \"wander\"?",
            "a.yaml, line 10, column 30: there is no state \"atack\". Did you mean \"attack\"?",
            "a.tree, line 1, column 7: chase has no argument \"withn\". Did you mean \"within\"?",
            "a.csv, row 2, IdealRange: must be above 0 and finite, found 0.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {do: seesPrey}                                        | is a condition, not a move
          {do: swing}                                           | Put it in the tree
          {do: tree}                                            | there is no tree to run
          {do: wander}                                          | range: is missing
          {do: {wander: -1}}                                    | found -1
          {do: {wander: [1]}}                                   | must be one value
          {do: 'wander:5'}                                      | Put a space after the colon
          {do: {wander: 1, chase: 1}}                           | stands beside
          {do: stop, onSuccess: b}                              | only a move or the tree ends
          {keepFormation: {shape: line, spacing: 1}}            | the leader needs a move
          {do: patrol, keepFormation: {shape: ring, spacing: 1}} | no shape "ring"
          {do: patrol, keepFormation: {shape: line}}            | needs "spacing"
          {do: {patrol: {waypoints: "1,2,0; 3,4"}}}             | found "3,4"
          {do: {patrol: {waypoints: "1,2,NaN"}}}                | must be points
          {onEnter: {stop: 1}}                                  | takes no value
          {onEnter: chase}                                      | is a move, not an action
          {onEnter: !!java.io.File stop}                        | has a tag
          {final: yes}                                          | must be true or false
          {final: true, final: false}                           | is given twice
          {final: true, script: {then: b}}                      | leads nowhere
          {final: true, interrupting: true}                     | is final
          {states: {b: {}}}                                     | declared twice
          {script: [resume]}                                    | nothing is suspended
          {script: [{then: b}, stop]}                           | Move it up
          {script: {waitFor: -1}}                               | found -1
          {script: {waitFor: 2s}}                               | must be a number
          {script: {waitFor: helth}}                            | Did you mean "health"?
          {transitions: {when: dead, to: a}}                    | never fires
          {transitions: {when: dead, on: hurt, to: b}}          | just one of
          {transitions: {when: dead}}                           | needs "to"
          {transitions: {when: [], to: b}}                      | lists no condition
          {transitions: [{after: 1, to: b}, {after: 2, to: b}]} | used twice
          {do: *nothing}                                        | no anchor
          {do: [}                                               | is not YAML
          """)
  void eachMistakeInAStateIsReportedOnceOnItsLine(String state, String message) {
    assertThat(problems("a.yaml", GAIT + "states:\n  b:\n  a: " + state))
        .singleElement()
        .asString()
        .startsWith("a.yaml, line 4, column")
        .contains(message);
  }

  @Test
  void aFileThatIsNoMonsterSaysWhy() {
    assertThat(problems("a.yaml", "a: 1\nb:\u00A02\nc: 3"))
        .singleElement()
        .asString()
        .contains("non-breaking");
    assertThat(problems("a.yaml", "a:\u00A01\nb: 2").get(0)).contains("non-breaking");
    assertThat(problems("a.yaml", "# nothing")).singleElement().asString().contains("is empty");
    assertThat(problems("a.yaml", "gait:\n\tspeed: 1"))
        .singleElement()
        .asString()
        .contains("line 2", "use spaces");
    assertThat(problems("a.yaml", "a: 1\nb: \u0007"))
        .singleElement()
        .asString()
        .contains("line 2, column 4", "U+0007");
    assertThat(problems("a.yaml", GAIT + "---\n" + GAIT))
        .singleElement()
        .asString()
        .contains("second document");
    assertThat(problems("a.yaml", "include: ../b.yaml"))
        .singleElement()
        .asString()
        .contains("inside the root");
    assertThat(problems("a.yaml", "include: b.yaml", "b.yaml", "include: a.yaml"))
        .singleElement()
        .asString()
        .contains("a.yaml -> b.yaml -> a.yaml");
  }
}
