package prowl.examples.trial;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import prowl.examples.Main;

class TryCommandTest {
  private static final String STATUE = "gait: {radius: 0.3, speed: 2}\nstates: {stand: }\n";

  @TempDir Path folder;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  private int run(String... arguments) {
    return Main.run(new PrintWriter(out, true), new PrintWriter(err, true), arguments);
  }

  @Test
  void theSampleGuardPatrolsSearchesChasesAndAttacks() throws IOException {
    assertThat(run("try", "--json", "--seconds", "40")).isZero();
    JsonNode figures = new ObjectMapper().readTree(out.toString());
    assertThat(figures.get("ticksInStates").fieldNames())
        .toIterable()
        .contains("patrol", "search", "chase", "attack", "die");
    assertThat(figures.get("damage").asInt()).isPositive();
    assertThat(figures.get("monstersSlain").asInt()).isPositive();
  }

  @Test
  void eachMistakeGetsALineOfItsOwn() throws IOException {
    Path file = Files.writeString(folder.resolve("a.yaml"), STATUE + "sense: {}\nstats: {hq: 3}");
    assertThat(run("try", file.toString())).isEqualTo(2);
    assertThat(err.toString().lines())
        .hasSize(3)
        .anyMatch(line -> line.startsWith("a.yaml, line 4"));
    assertThat(out.toString()).isEmpty();
  }

  @Test
  void skillsWithoutDamageArePointedOut() throws IOException {
    String ogre =
        """
        gait: {radius: 0.3, speed: 2}
        senses: {sight: {range: 30, angle: 360}}
        skills: a.csv
        states: {fight: {do: useSkill}}
        """;
    String file = Files.writeString(folder.resolve("a.yaml"), ogre).toString();
    Files.writeString(folder.resolve("a.csv"), "Skill,Damage\nclub,3");
    assertThat(run("try", file, "--seconds", "15")).isZero();
    assertThat(err.toString()).isEmpty();
    Files.writeString(folder.resolve("a.csv"), "Skill\nclub");
    assertThat(run("try", file, "--seconds", "15")).isZero();
    assertThat(err.toString()).contains("No skill that was used does any harm");
  }

  @Test
  @Timeout(120)
  void watchingOutlastsABrokenFileAndRecordsAgainOnEachSave() throws Exception {
    Path file = Files.writeString(folder.resolve("a.yaml"), "gait: [");
    Path page = folder.resolve("a.html");
    Thread watcher =
        new Thread(
            () ->
                run(
                    "try",
                    file.toString(),
                    "--watch",
                    "--seconds",
                    "1",
                    "--record",
                    page.toString()));
    watcher.start();
    try {
      await(err, "is not YAML");
      Files.writeString(file, STATUE);
      await(err, "Watching");
      Files.delete(page);
      Files.writeString(file, STATUE + "oops: 1");
      await(err, "stays in use");
      err.getBuffer().setLength(0);
      Files.writeString(file, STATUE.replace("stand", "loiter"));
      await(err, "Watching");
    } finally {
      watcher.interrupt();
      watcher.join();
    }
    assertThat(out.toString()).containsSubsequence("stand", "Recorded", "loiter", "Recorded");
    assertThat(page).exists();
  }

  private static void await(StringWriter stream, String text) throws InterruptedException {
    while (!stream.toString().contains(text)) {
      Thread.sleep(20);
    }
  }
}
