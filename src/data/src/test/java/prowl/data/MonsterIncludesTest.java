package prowl.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prowl.agent.Agent;

/** What a file replaces of the states that it includes. */
class MonsterIncludesTest {
  private static final String BASE =
      """
      gait: {radius: 0.3, speed: 2}
      states:
        alive:
          transitions: {when: dead, to: dead, forced: true}
          states:
            idle: {script: {then: hunt}}
            hunt: {do: chase, onFailure: rest}
            rest: {transitions: {after: 1, to: idle}}
        dead: {final: true}
      """;

  private final Den den = new Den();

  private MonsterKind<Agent> read(String states) {
    String own = "include: base.yaml\nstates: {alive: {" + states + "}}";
    return den.reader("a.yaml", own, "base.yaml", BASE).read("a.yaml");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          transitions: {on: hurt, to: hunt}                      | "dead" (base.yaml, line 4). Repeat that transition here
          transitions: [{on: hurt, to: hunt}]                    | "dead" (base.yaml, line 4). Repeat
          transitions: [], states: {rest: {script: {then: dead}}} | "dead" (base.yaml, line 4). Repeat
          transitions: null, states: {rest: {script: {then: dead}}} | "dead" (base.yaml, line 4). Repeat
          states: {hunt: {onFailure: null}}                      | "rest" (base.yaml, line 7). Lead there again
          states: {hunt: {onFailure: idle}}                      | "rest" (base.yaml, line 7). Lead there again
          states: {idle: {script: {then: rest}}}                 | "hunt" (base.yaml, line 6). Lead there again
          """)
  void aLostWayIsBlamedOnTheLineThatReplacedIt(String states, String warning) {
    read(states);
    assertThat(den.warnings)
        .singleElement()
        .asString()
        .startsWith("a.yaml, line 2, ")
        .contains("drops the way to state " + warning);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          transitions: [{when: dead, to: dead, forced: true}, {on: hurt, to: hunt}]
          states: {idle: {transitions: {on: hurt, to: hunt}}}
          states: {rest: {transitions: {on: hurt, to: hunt}}}
          """)
  void eitherRemedyKeepsItMortalWithNoWarning(String states) {
    Agent monster = den.spawn(read(states));
    den.health = 0;
    den.zone.run(0.1);
    assertThat(Den.stateOf(monster)).isEqualTo("dead");
    assertThat(den.warnings).isEmpty();
  }

  @Test
  void aListWithoutItsBracketsIsStillReplacedWhole() {
    den.spawn(read("states: {idle: {script: {note: new}}}"));
    den.zone.run(0.1);
    assertThat(den.log).containsExactly("new");
  }

  @Test
  void aNullRemovesAKeyOrAWholeState() {
    MonsterKind<Agent> kind = read("states: {hunt: {onFailure: ~}, rest: null}");
    Agent monster = den.spawn(kind);
    den.zone.run(0.5);
    assertThat(Den.stateOf(monster)).isEqualTo("hunt");
    assertThat(kind.graph().toMermaid()).contains("hunt").doesNotContain("rest");
    assertThat(den.warnings).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hunt: {onFailure: }     | a.yaml, line 2,    | must be a name, found nothing
          hunt: {onSuccess: null} | a.yaml, line 2,    | must be a name, found nothing
          rest: null              | base.yaml, line 7, | there is no state "rest"
          hunt: {do: null}        | base.yaml, line 7, | only a move or the tree ends by itself
          """)
  void aBlankOrNeedlessNullIsAnErrorAndWhatIsLeftIsChecked(
      String states, String place, String problem) {
    assertThatThrownBy(() -> read("states: {" + states + "}"))
        .hasMessageContainingAll(place, problem);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          include: plain.yaml                        | 10
          include: [tough.yaml, plain.yaml]          | 10
          include: [plain.yaml, tough.yaml]          | 50
          {include: plain.yaml, stats: {hp: null}}   | 10
          {include: plain.yaml, stats: {hp: 7}}      | 7
          """)
  void aRemovalIsLaidOverOthersLikeAnyValue(String own, double hp) {
    MonsterReader<Agent> reader =
        den.reader(
            "a.yaml",
            own,
            "tough.yaml",
            BASE + "stats: {hp: 50}",
            "plain.yaml",
            "include: tough.yaml\nstats: {hp: null}");
    assertThat(reader.read("a.yaml").stat("hp")).isEqualTo(hp);
  }
}
