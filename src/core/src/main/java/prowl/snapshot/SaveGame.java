package prowl.snapshot;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import prowl.internal.AtomicFile;
import prowl.internal.Checks;

/**
 * Writes and reads one game's saves: bytes with a format version and a checksum, which hold fields,
 * states and skills by name. A save still loads after the game adds or reorders any of those.
 *
 * <p>Immutable. Save and load between ticks. Loading calls no enter or exit and fires no events.
 */
public final class SaveGame {
  private final String game;
  private final Renames renames;
  private final List<Joining> joinings;

  private SaveGame(String game, Renames renames, List<Joining> joinings) {
    this.joinings = joinings;
    this.game = game;
    this.renames = renames;
  }

  /** Returns the saves of the game of this name. Saves written under another are refused. */
  public static SaveGame of(String game) {
    return new SaveGame(Checks.name("Game name", game), new Renames(), new ArrayList<>());
  }

  /**
   * Returns a copy that reads a state, skill, enum constant or field that was saved as {@code
   * oldName} as {@code newName}, wherever the game no longer has the old name. Renames chain, so
   * each release can add its own. If a renamed field is in the save and nothing reads it, the load
   * logs a warning.
   */
  public SaveGame withRename(String oldName, String newName) {
    return new SaveGame(
        game,
        renames.with(Checks.name("Old name", oldName), Checks.name("New name", newName)),
        joinings);
  }

  /**
   * Returns a copy that reads a skill or other choice of this name as none, wherever the game no
   * longer has it: its cooldown is dropped, and a picker that had chosen it has no choice. A state
   * or an enum constant cannot be none, and needs {@link #withRename}.
   *
   * <p>Given a population's name, it drops what the save holds for its agents elsewhere, such as in
   * a perception, wherever the game no longer adds that. Given that of a zone's door, it leaves the
   * place as the level was built.
   */
  public SaveGame withRemoved(String name) {
    return new SaveGame(
        game, renames.with(Checks.name("Removed name", name), Renames.NONE), joinings);
  }

  /**
   * Returns a copy for a game in which a population's factory has begun to add its agents to a
   * system, such as a perception. In older saves they are missing from it, which would read as
   * having been removed; with this they stay as the factory made them. The copy's own saves are
   * marked, so it never applies to those.
   */
  public SaveGame withJoined(String population, String system) {
    Joining joining =
        new Joining(Checks.name("Population name", population), Checks.name("System name", system));
    List<Joining> more = new ArrayList<>(joinings);
    more.removeIf(other -> other.mark().equals(joining.mark()));
    more.add(joining);
    return new SaveGame(game, renames, more);
  }

  /** Returns a save of the root. */
  public byte[] save(Syncable root) {
    return SaveWriter.write(game, Checks.notNull("Save root", root), joinings);
  }

  /**
   * Saves the root to a file, through a file beside it whose name ends in {@code .tmp}. After a
   * crash or a failure the file holds the whole old save or the whole new one. Missing folders are
   * created. While another program holds the file, it keeps trying for about a second.
   */
  public void save(Syncable root, Path file) throws IOException {
    Checks.notNull("Save file", file);
    AtomicFile.replace(file, file.getFileName() + ".tmp", save(root));
  }

  /**
   * Loads a save into the root.
   *
   * @throws SaveException if the save is truncated, corrupt, another game's, of a newer format, or
   *     does not fit the root. The root is then as it was.
   */
  public void load(Syncable root, byte[] save) {
    ByteSource content = SaveEnvelope.open(Checks.notNull("Save", save));
    String savedGame = content.readText();
    if (!savedGame.equals(game)) {
      throw new SaveException("The save belongs to \"" + savedGame + "\", not \"" + game + "\".");
    }
    new Loading(Checks.notNull("Save root", root), content, renames, joinings).run();
  }

  /**
   * Loads a file into the root.
   *
   * @throws SaveException as {@link #load(Syncable, byte[])} does
   */
  public void load(Syncable root, Path file) throws IOException {
    if (Files.notExists(file)) {
      throw new NoSuchFileException(file.toString());
    }
    byte[] save;
    try (RandomAccessFile input = new RandomAccessFile(file.toFile(), "r")) {
      save = SaveEnvelope.read(input);
    }
    load(root, save);
  }
}
