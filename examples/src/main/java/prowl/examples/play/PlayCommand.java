package prowl.examples.play;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import prowl.examples.Example;

/** The {@code play} example. It names no libGDX type, so that other examples load none. */
@Command(
    name = "play",
    description = "Walk, sneak and strike in a libGDX window, against slimes, wolves and a boss.",
    showDefaultValues = true,
    sortOptions = false)
public final class PlayCommand extends Example {
  @Option(names = "--seed", paramLabel = "N", description = "Rolls the dice.")
  long seed = 1;

  @Option(names = "--save", paramLabel = "FILE", description = "Where F5 saves and F9 loads.")
  Path save = Path.of("target", "play.save");

  @Option(names = "--record", paramLabel = "FILE", description = "Where I writes the recording.")
  Path recording = Path.of("target", "play.html");

  @Override
  protected void run(PrintWriter out) throws IOException {
    Launcher.play(new Settings(seed, save.toAbsolutePath(), recording, out));
  }
}
