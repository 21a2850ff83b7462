package prowl.examples.hunt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prowl.data.SkillTableReader;
import prowl.examples.Main;
import prowl.examples.Run;
import prowl.examples.level.Terrain;
import prowl.examples.level.TerrainTest;
import prowl.examples.monsters.Arena;
import prowl.examples.monsters.RollCall;

class HuntCommandTest {
  /** One value for every JDK, processor and thread count. It changes when behaviour does. */
  private static final String HASH_AFTER_120_SECONDS = "b5b9b5fc8434d638";

  @TempDir Path folder;

  static void assertIsEventful(Run run) {
    JsonNode json = run.json();
    assertThat(json.at("/states/slime")).as(run.out()).hasSize(3).allMatch(n -> n.asInt() > 0);
    assertThat(json.at("/states/wolf")).as(run.out()).hasSize(5).allMatch(n -> n.asInt() > 0);
    assertThat(json.get("skills")).filteredOn(uses -> uses.asInt() > 0).hasSizeGreaterThan(2);
    assertThat(json.get("sightings").asInt()).isPositive();
    assertThat(json.get("soundsHeard").asInt()).isPositive();
    assertThat(json.get("ticksInWalls").asInt()).as(run.out()).isZero();
    assertThat(json.get("longestStuckSeconds").asDouble()).as(run.out()).isBetween(0.1, 3.0);
    assertThat(json.get("worstOverlap").asDouble()).as(run.out()).isLessThanOrEqualTo(0.25);
    assertThat(json.get("levelCrossed").asDouble()).as(run.out()).isGreaterThan(0.5);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void everybodyMeetsAndNobodySticks(int seed) {
    assertIsEventful(Run.of("hunt", "--seed", seed, "--seconds", 300, "--json"));
  }

  @Test
  void withNoOptionsItPrintsAMapAndASummary() {
    assertThat(Run.of("hunt").out()).contains("#####", "@", "After 120 s", HASH_AFTER_120_SECONDS);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4})
  void theHashIsTheSameOnAnyNumberOfThreads(int threads) {
    JsonNode json = Run.of("hunt", "--threads", threads, "--json").json();
    assertThat(json.get("hash").asText()).isEqualTo(HASH_AFTER_120_SECONDS);
    assertThat(Run.of("hunt", "--wolves", 600, "--seconds", 3, "--threads", threads, "--json"))
        .isEqualTo(Run.of("hunt", "--wolves", 600, "--seconds", 3, "--json"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-Xint", "-Djoml.useMathFma=true -Djoml.fastmath=true"})
  void aSaveGoesOnInAnotherJvmAsIfNeverStopped(String flags) throws Exception {
    Path save = folder.resolve("hunt.save");
    assertThat(Run.of("hunt", "--seconds", 47, "--save", save).status()).isZero();
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(flags.split(" ", -1)));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of("hunt", "--load", save.toString(), "--seconds", "73", "--json"));
    Process other = new ProcessBuilder(command).start();

    assertThat(new String(other.getInputStream().readAllBytes(), UTF_8))
        .isEqualTo(Run.of("hunt", "--json").out());
    assertThat(other.waitFor()).isZero();
  }

  @Test
  void onA3dLevelMonstersClimbAndASaveGoesOnAsIfNeverStopped() throws IOException {
    Path level = Files.writeString(folder.resolve("ramp.obj"), TerrainTest.RAMP);
    Path save = folder.resolve("ramp.save");
    Run.of("hunt", "--level", level, "--seconds", 25, "--save", save);
    JsonNode straight = Run.of("hunt", "--level", level, "--seconds", 60, "--json").json();

    assertThat(
            Run.of(
                    "hunt",
                    "--level",
                    level,
                    "--load",
                    save,
                    "--seconds",
                    35,
                    "--threads",
                    2,
                    "--json")
                .json())
        .isEqualTo(straight);
    assertThat(straight.get("heightCrossed").asDouble()).isBetween(1.0, 4.5);
    assertThat(straight.get("ticksInWalls").asInt()).isZero();
    assertThat(Run.of("hunt", "--level", level, "--seconds", 1).out()).contains("@", "B");
    assertThat(Run.of("hunt", "--load", save).complaint()).contains("another level");
    Files.writeString(level, TerrainTest.RAMP.replace("v 30", "v 31"));
    assertThat(Run.of("hunt", "--level", level, "--load", save).complaint())
        .contains("another level");
  }

  @Test
  void a3dLevelWithNoFloorIsRefused() throws IOException {
    Path wall =
        Files.writeString(folder.resolve("wall.obj"), "v 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3\n");
    assertThat(Run.of("hunt", "--level", wall).complaint()).containsIgnoringCase("floor");
  }

  @ParameterizedTest
  @ValueSource(ints = {9, 31, 58})
  void aSaveOfTheFirstReleaseKeepsEverybodyAndPlaysOn(int second) throws IOException {
    byte[] stored = RollCall.resource(getClass(), "second-" + second + ".save");
    Hunt hunt = new Hunt(Terrain.crypt(), Arena.wardenSkills(SkillTableReader.create()), 1, 6, 6);
    HuntCommand.SAVES.load(archive -> archive.sync("hunt", hunt), stored);
    assertThat(RollCall.resource(getClass(), "second-" + second + ".txt"))
        .asString(UTF_8)
        .isEqualToNormalizingNewlines(RollCall.of(hunt.arena));

    Run later = Run.of("hunt", "--load", Files.write(folder.resolve("old.save"), stored), "--json");
    assertThat(later.json().get("ticks").asInt()).isEqualTo(60 * (second + 120));
    assertIsEventful(later);
  }

  @Test
  void aTableInCentimetresIsScaled() throws IOException {
    Path metres = Files.writeString(folder.resolve("m.csv"), "SkillName,IdealRange\nA,2\nB,8\n");
    Path centi = Files.writeString(folder.resolve("c.csv"), "SkillName,IdealRange\nA,200\nB,800\n");
    assertThat(Run.of("hunt", "--skills", centi, "--skill-scale", 0.01, "--json").json())
        .isEqualTo(Run.of("hunt", "--skills", metres, "--json").json());
  }

  @Test
  void itRunsOnTheSmallestLevelAndRefusesOneWithNoFloor() throws IOException {
    Path map = folder.resolve("cell.map");
    Files.writeString(map, "type octile\nheight 1\nwidth 2\nmap\n.@\n");
    assertThat(Run.of("hunt", "--level", map, "--json").json().get("ticksInWalls").asInt())
        .isZero();
    Files.writeString(map, "type octile\nheight 1\nwidth 2\nmap\n@@\n");
    assertThat(Run.of("hunt", "--level", map).complaint()).contains("no open cell");
  }

  @Test
  void aMistakeGetsOneLineThatNamesItsCause() throws IOException {
    Path junk = Files.writeString(folder.resolve("junk.csv"), "SkillName,IdealRange\nSlam,0\n");
    Path save = folder.resolve("hunt.save");
    Run.of("hunt", "--seconds", 1, "--save", save);

    assertThat(Run.of("hunt", "--level", "nowhere.map").complaint()).contains("nowhere.map");
    assertThat(Run.of("hunt", "--level", junk).complaint()).contains("junk.csv", "row 1");
    assertThat(Run.of("hunt", "--skills", junk).complaint()).contains("row 2", "IdealRange");
    assertThat(Run.of("hunt", "--seconds", "NaN").complaint()).startsWith("--seconds: must be");
    assertThat(Run.of("hunt", "--wolves", -1).complaint()).startsWith("--wolves: must be");
    assertThat(Run.of("hunt", "--load", "nowhere").complaint()).contains("no such file");
    assertThat(Run.of("hunt", "--load", junk).complaint()).contains("not a Prowl save");
    assertThat(Run.of("hunt", "--load", save, "--seed", 2).complaint()).contains("another --seed");
    assertThat(Run.of("hunt", "--save", junk.resolve("in-a-file.save")).complaint())
        .contains("junk.csv");
  }
}
