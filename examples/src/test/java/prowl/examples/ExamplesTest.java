package prowl.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExamplesTest {
  private static List<String> events(String example) {
    return Run.of(example, "--json").json().get("events").findValuesAsText("event");
  }

  @ParameterizedTest
  @ValueSource(strings = {"slime", "wolf", "boss", "hunt", "stealth", "rollback", "crowd", "odds"})
  void everyExampleHasHelpAndRefusesAnUnknownOption(String example) {
    assertThat(Run.of(example, "--help").out()).contains("Usage: prowl-examples " + example);
    assertThat(Run.of(example, "--nonsense").complaint()).contains("--help");
  }

  @ParameterizedTest
  @ValueSource(strings = {"hunt", "stealth", "boss"})
  void recordingWritesAPageAndChangesNothing(String example, @TempDir Path folder) {
    Path page = folder.resolve("run.html");
    Run recorded = Run.of(example, "--record", page, "--json");
    assertThat(recorded.json()).isEqualTo(Run.of(example, "--json").json());
    assertThat(recorded.err()).contains("run.html");
    assertThat(page).content(UTF_8).containsIgnoringCase("<!doctype html>");
  }

  @Test
  void eachMonsterTellsItsStory() {
    assertThat(events("slime")).containsSubsequence("move", "seen", "attack", "die", "gone");
    assertThat(events("wolf"))
        .containsSubsequence("idle", "heard", "trace", "seen", "attack", "hit", "die", "gone");
    assertThat(events("boss")).containsSubsequence("seen", "picked", "used", "hurt", "gone");
    assertThat(Run.of("wolf").out()).contains("wolf     enters trace (noticed prey)");
  }

  @Test
  void theGuardsNoticeCallSearchAndForgetInThatOrder() {
    List<String> order =
        List.of(
            "heard", "suspicious", "seen", "alerted", "called", "lost", "searching", "forgotten");
    assertThat(events("stealth").stream().distinct().filter(order::contains))
        .containsExactlyElementsOf(order);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 30})
  void peersWithLateInputsReachTheHashOfPeersWithout(int delay) {
    JsonNode late = Run.of("rollback", "--seconds", 20, "--delay", delay, "--json").json();
    JsonNode prompt = Run.of("rollback", "--seconds", 20, "--delay", 0, "--json").json();
    assertThat(late.get("converged").asBoolean()).isTrue();
    assertThat(late.at("/peers/0/rollbacks").asInt()).isPositive();
    assertThat(late.at("/peers/0/hash")).isEqualTo(prompt.at("/peers/1/hash"));
  }

  @Test
  void aCrowdThatTheHeapCannotHoldIsToldWhatToDo() {
    assumeTrue(Runtime.getRuntime().maxMemory() < 32e9);
    assertThat(Run.of("crowd", "--monsters", 4_000_000).complaint())
        .contains("-Xmx34g", "or pass --monsters ");
  }

  @Test
  void aCrowdSeesHearsAndThinksTheSameOnTwoThreads() {
    JsonNode one = Run.of("crowd", "--monsters", 2000, "--seconds", 1, "--json").json();
    JsonNode two =
        Run.of("crowd", "--monsters", 2000, "--seconds", 1, "--threads", 2, "--json").json();
    for (String figure : List.of("sightings", "soundsHeard", "states")) {
      assertThat(two.get(figure)).isEqualTo(one.get(figure));
    }
    assertThat(one.get("soundsHeard").asLong()).isPositive();
    assertThat(one.get("states")).hasSizeGreaterThan(3);
  }
}
