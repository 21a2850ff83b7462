package prowl.examples.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import prowl.examples.Main;
import prowl.examples.Run;

/** Runs the command line in a JVM of its own, with no display. */
class NoDisplayTest {
  @TempDir Path folder;

  @Test
  @EnabledOnOs(OS.LINUX)
  void playSaysSoInOneLine() throws Exception {
    assertThat(java(Main.class.getName(), "play").complaint()).startsWith("play needs a display");
  }

  @Test
  void helpNeedsNoDisplayAndLoadsNoPartOfTheEngine() throws Exception {
    Run run = java("-verbose:class", Main.class.getName(), "play", "--help");
    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("--save").doesNotContain(" com.badlogic.", " org.lwjgl.");
  }

  @Test
  void anotherExampleLoadsNoPartOfTheEngine() throws Exception {
    Run run = java("-verbose:class", Main.class.getName(), "wolf");
    assertThat(run.status()).isZero();
    assertThat(run.out()).contains(" prowl.fsm.").doesNotContain(" com.badlogic.", " org.lwjgl.");
  }

  private Run java(String... args) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(args));
    Path err = folder.resolve("err.txt");
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectError(err.toFile());
    // With either of the last two set, the JVM itself prints a line.
    List.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS")
        .forEach(builder.environment()::remove);
    Process child = builder.start();
    String out = new String(child.getInputStream().readAllBytes(), UTF_8);
    return new Run(child.waitFor(), out, Files.readString(err));
  }
}
