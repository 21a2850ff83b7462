package prowl.examples;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import prowl.snapshot.SaveException;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Syncable;

/** The {@code --load} and {@code --save} options. */
public final class Saving {
  @Option(
      names = "--load",
      paramLabel = "FILE",
      description = "Continue a save of the same options.")
  @Nullable Path from;

  @Option(names = "--save", paramLabel = "FILE", description = "Save at the end.")
  @Nullable Path to;

  private final SaveGame saves;

  /** Makes the options for one game's saves. */
  public Saving(SaveGame saves) {
    this.saves = saves;
  }

  /** Loads into the root, if the option was given. */
  public void load(Syncable root) throws IOException {
    if (from != null) {
      try {
        saves.load(root, from);
      } catch (SaveException e) {
        throw new IOException(from + ": " + e.getMessage(), e);
      }
    }
  }

  /** Saves the root, if the option was given. */
  public void save(Syncable root) throws IOException {
    if (to != null) {
      saves.save(root, to);
    }
  }
}
