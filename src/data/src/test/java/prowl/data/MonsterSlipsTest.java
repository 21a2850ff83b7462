package prowl.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Slips that leave a file well spelt, or that the parser only notices further down. */
class MonsterSlipsTest {
  private static final String GAIT = "gait: {radius: 0.3, speed: 2}\n";
  private static final String RAT =
      """
      gait:
        radius: 0.3
        speed: 3
      states:
        idle:
          do: {wander: 4}
          transitions:
            - {when: knowsPrey, to: hunt}
        # It never gives up.
        hunt:
          do: chase
      """;

  private final Den den = new Den();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a: {transitions: {on: hrt, to: a}}                    | send the signal "hrt". Did you mean "hurt"?
          a: {onSignal: {alarm: stop}}                          | send the signal "alarm". Check its spelling
          a: {onEnter: {signal: hurtt}}                         | take the signal "hurtt". Did you mean "hurt"?
          a: {onEnter: {signal: {name: hrut, group: all}}}      | take the signal "hrut". Did you mean "hurt"?
          a: {onEnter: [{signal: alarm}, {signal: {name: alram, group: all}}], onSignal: {alarm: stop}} | "alram". Did you mean "alarm"?
          a: {script: {waitUntil: {skillIs: club}}}             | there is no skill "club"
          a: {}, b: {states: {c: {script: {then: b}}}}          | state "b" is never reached
          a: {states: {b: {}, c: {}}}                           | state "c" is never reached
          a: {script: {then: d}}, b: {states: {c: {}, d: {}}}   | state "c" is never reached
          """)
  void aNameWithNoOtherEndGetsOneWarning(String states, String warning) {
    den.read(GAIT + "states: {" + states + "}");
    assertThat(den.warnings)
        .singleElement()
        .asString()
        .startsWith("a.yaml, line 2, ")
        .contains(warning);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a: {transitions: {on: hurt, to: a}}
          a: {onEnter: {signal: go}, onSignal: {go: stop}}
          a: {onEnter: {signal: {name: go, group: others}}}
          a: {script: {then: c}}, b: {transitions: {after: 1, to: d}, states: {c: {}}}, d: {}
          a: {do: chase, onFailure: b}, b: {states: {c: {}}}
          """)
  void aNameWithBothEndsGetsNone(String states) {
    den.read(GAIT + "states: {" + states + "}");
    assertThat(den.warnings).isEmpty();
  }

  @Test
  void namesAreMatchedAcrossTheStatesTheTreeAndTheTable() {
    den.reader(
            "a.yaml",
            GAIT
                + "tree: a.tree\nskills: a.csv\nstates: {a: {do: tree, onEnter: {signal: charge}}}",
            "a.tree",
            "selector\n  received signal:\"charge\"\n  waitForSignal signal:\"chrage\"\n  skillIs name:\"stomb\"",
            "a.csv",
            "SkillName\nstomp")
        .read("a.yaml");
    assertThat(den.warnings)
        .containsExactly(
            "a.tree, line 3, column 24: nothing is known to send the signal \"chrage\". Did you mean \"charge\"?",
            "a.tree, line 4, column 16: there is no skill \"stomb\". Did you mean \"stomp\"?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1  | 1 | line 4, column 1: its indent (0) does not fit line 1 (1).
          3  | 0 | a monster has no key "speed". The keys here are include, name, stats, senses, gait, tree, states, skills. If it belongs elsewhere, check its indent.
          3  | 4 | line 3, column 10: no key can begin before this colon. Check the indent
          5  | 3 | line 10, column 3: its indent (2) does not fit line 4 (0) or line 5 (3).
          7  | 2 | "transitions" is a key of a state, but stands where a state's name does.
          7  | 6 | line 7, column 7: its indent (6) does not fit line 6 (4).
          11 | 2 | "do" is a key of a state
          """)
  void aWrongIndentIsNamedAsOne(int line, int indent, String problem) {
    List<String> lines = new ArrayList<>(RAT.lines().toList());
    lines.set(line - 1, " ".repeat(indent) + lines.get(line - 1).strip());
    assertThat(catchThrowableOfType(DataException.class, () -> den.read(String.join("\n", lines))))
        .hasMessageContaining(problem);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sight: {range: 9, angle: 1.9}  | chase       | 1.9 looks like radians. Write 109,
          sight: {range: 9, angle: 90, extraCones: {range: 1, angle: 6.28}} | chase | Write 360,
          sight: {range: 9, angle: 3}    | chase       |
          sight: {range: 9, angle: 22.5} | chase       |
          hearing: true                  | investigate | investigate: the monster has no memory
          hearing: true                  | {search: 5} | search: the monster has no memory
          memory: 3                      | {search: 5} |
          focus: {hold: 1}               | investigate |
          awareness: {rise: 1, fall: 2}  | investigate |
          """)
  void sensesThatCannotBeMeantGetAWarning(String senses, String move, @Nullable String warning) {
    den.read(GAIT + "senses: {" + senses + "}\nstates: {a: {do: " + move + "}}");
    if (warning == null) {
      assertThat(den.warnings).isEmpty();
    } else {
      assertThat(den.warnings).singleElement().asString().contains(warning);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          transitions: {when: alert, to: b}            | Did you mean "alerted"?
          transitions: {when: hungry, to: b}           | Have the game add it.
          transitions: {after: 1, to: b, label: x}     | The keys here are when, on, after, to, name, forced.
          transitions: {after: 1, to: b, name: x}      | name: only a transition with "when" takes one.
          script: {waitFor: soon}                      | must be seconds, a distribution or a measure, found "soon".
          do: chase, keepFormation: {shape: line, spacing: 1, squad: dogs}  | squad: must be a whole number or a measure, found "dogs".
          do: chase, keepFormation: {shape: line, spacing: 1, squad: party} | Did you mean "parity"?
          """)
  void anUnknownNameIsToldWhatCouldStandThere(String state, String problem) {
    String yaml = GAIT + "states: {a: {" + state + "}, b: {}}";
    assertThat(catchThrowableOfType(DataException.class, () -> den.read(yaml)).problems())
        .singleElement()
        .asString()
        .contains(problem);
  }
}
