package prowl.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prowl.agent.Agent;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;

/** Saves from before a monster with a tree gained its states, or lost them. */
class MonsterSavesTest {
  private static final SaveGame SAVES = SaveGame.of("den");
  private static final String TREE = "tree: a.tree\n";
  private static final String STUNNED =
      """
      states:
        a: {script: {then: b}}
        b: {do: tree, onEnter: {signal: {name: go, delay: 0.05}}, transitions: {on: go, to: c}}
        c: {interrupting: true, onEnter: {signal: {name: hurt, delay: 9}}}
      """;

  /** Returns a game whose monster has run for a while. */
  private static Den game(String yaml, double seconds) {
    Den den = new Den();
    MonsterKind<Agent> kind =
        den.reader("a.yaml", "gait: {radius: 0.3, speed: 2}\n" + yaml, "a.tree", "swing")
            .read("a.yaml");
    den.spawn(kind);
    den.zone.run(seconds);
    den.log.clear();
    return den;
  }

  private static Den load(SaveGame saves, String before, String after) {
    Den den = game(after, 0.1);
    saves.load(den.zone, SAVES.save(game(before, 0.2).zone));
    assertThat(den.log).as("callbacks during the load").isEmpty();
    return den;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a: {do: tree, onEnter: {note: +a}}                          | -swing +a +swing
          a: {states: {b: {onEnter: {note: +b}}}}, tree: {do: tree}   | -swing +b
          """)
  void aMonsterThatGainsStatesEndsItsTaskAndEntersTheFirst(String states, String log) {
    Den den = load(SAVES, TREE, TREE + "states: {" + states + "}");
    SAVES.load(den.zone, SAVES.save(den.zone));
    Snapshot loaded = Snapshot.of(den.zone);
    den.zone.run(0.1);
    loaded.restore();
    den.zone.run(0.1);
    assertThat(String.join(" ", den.log)).isEqualTo(log + " " + log);
  }

  @Test
  void aMonsterThatLosesItsStatesStartsItsTree() {
    Den den = load(SAVES, TREE + STUNNED, TREE);
    den.zone.run(0.6);
    assertThat(den.log).containsExactly("-swing", "+swing", "-swing", "+swing");
  }

  @Test
  void anUnchangedMonsterGoesOnWithItsTask() {
    Den den = load(SAVES, TREE, TREE);
    den.zone.run(0.2);
    assertThat(den.log).isEmpty();
  }

  @Test
  void statesInPlaceOfTheTreeOnlyNeedItsTaskDropped() {
    String states = "states: {a: {onEnter: {note: +a}}}";
    assertThatThrownBy(() -> load(SAVES, TREE, states))
        .hasMessageContainingAll("\"swing\" no longer exists", "withRemoved");
    Den den = load(SAVES.withRemoved("swing"), TREE, states);
    den.zone.run(0.1);
    assertThat(den.log).containsExactly("+a");
  }
}
