package prowl.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is written as in another language gets one error, with the spelling that does load. */
class RespellingTest {
  private static final String GAIT = "gait: {radius: 0.3, speed: 2}\n";

  private final Den den = new Den();

  private void assertOneError(Runnable reading, String advice) {
    assertThat(catchThrowableOfType(DataException.class, reading::run).problems())
        .singleElement()
        .asString()
        .contains(advice);
  }

  private void readState(String keys) {
    den.read(GAIT + "states: {a: {" + keys + "}}");
  }

  private void readTree(String tree) {
    TreeReader.of(den.words, Den.files("a.tree", tree.replace('/', '\n'))).read("a.tree");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          script: {waitUntil: %s}            | not knowsPrey           | {not: knowsPrey}
          script: {waitUntil: %s}            | health < 0.3            | {healthBelow: 0.3}
          script: {waitUntil: %s}            | preyDistance>=4         | {not: {preyWithin: 4}}
          script: {waitUntil: %s}            | preyWithin(3)           | {preyWithin: 3}
          do: %s                             | wander 4                | {wander: 4}
          do: %s                             | chase within:2 pace:0.5 | {chase: {within: 2, pace: 0.5}}
          script: %s                         | wait 0.4                | {waitFor: 0.4}
          do: %s                             | {wander: 5, pace: 0.5}  | {wander: {range: 5, pace: 0.5}}
          do: {chase: {%s}}                  | within:2                | within: 2
          do: {wander: %s}                   | 3,5                     | 3.5
          script: [waitFor: %s, stop]        | 0,5                     | 0.5
          do: {attack: {damage: %s, reach: 1}} | uniform,3,3           | "uniform,3,3"
          script: [waitFor: %s]              | uniform,1,3             | "uniform,1,3"
          do: {attack: %s}                   | 3-6                     | "uniform,3,6"
          do: {patrol: {waypoints: %s}}      | 2,3,0; 8.5,3,0          | "2,3,0; 8.5,3,0"
          """)
  void theErrorSpellsItOut(String state, String wrong, String right) {
    assertOneError(() -> readState(state.formatted(wrong)), right);
    readState(state.formatted(right));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          script: {wait: 0.4}                      | write "waitFor: SECONDS"
          onEnter: {waitFor: 1}                    | Put it under "script:"
          script: {waitUntil: dead or blocked}     | {any: [A, B]}
          script: {waitUntil: dead && blocked}     | {all: [A, B]}
          script: {waitUntil: stamina == 1}        | no comparisons
          script: {waitUntil: !dead }              | To negate, write "not:"
          script: {waitUntil: !dead}               | To negate, write {not: A}
          script: {waitUntil: health}              | is a measure
          do: sequence                             | belongs in a tree file
          do: [chase, stop]                        | use a script
          """)
  void orSaysWhereItBelongs(String state, String advice) {
    assertOneError(() -> readState(state), advice);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          waitFor seconds:1       | write wait seconds:1       | wait seconds:1
          waitFor: 1              | as in wait seconds:1       | wait seconds:1
          wait 1                  | "1" has no name            | wait seconds:1
          waitUntil/  dead        | write untilSuccess         | untilSuccess/  dead
          not/  dead              | write invert               | invert/  dead
          (not dead) stop         | put both in a subtree      | subtree name:"alive"/  invert/    dead/root/  ($alive) stop
          !dead                   | Write invert               | invert/  dead
          (dead or blocked) stop  | write selector             | selector/  dead/  blocked
          (health < 0.3) stop     | healthBelow share:0.3      | (healthBelow share:0.3) stop
          health                  | only a monster's YAML file | dead
          """)
  void aTreeIsToldItsOwnSpelling(String wrong, String advice, String right) {
    assertOneError(() -> readTree(wrong), advice);
    readTree(right);
  }

  @Test
  void statesMayStillBeNumbersOrHaveNoKeys() {
    den.read(GAIT + "states: {1: {script: {then: 2}}, 2, 3: , 4}");
    assertThat(den.warnings).hasSize(2).allMatch(line -> line.contains("never reached"));
  }

  @Test
  void aStackTraceHasALineForEachProblemAndTheMessageHasOne() {
    DataException failure =
        catchThrowableOfType(DataException.class, () -> readState("do: chsae, onEnter: stpo"));
    assertThat(failure.toString()).hasLineCount(2).endsWith(failure.problems().get(1));
    assertThat(failure.getMessage()).hasLineCount(1);
  }
}
