package prowl.snapshot;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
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

  private SaveGame(String game, Renames renames) {
    this.game = game;
    this.renames = renames;
  }

  /** Returns the saves of the game of this name. Saves written under another are refused. */
  public static SaveGame of(String game) {
    return new SaveGame(Checks.name("Game name", game), new Renames());
  }

  /**
   * Returns a copy that reads a state, skill, enum constant or field that was saved as {@code
   * oldName} as {@code newName}, wherever the game no longer has the old name. Renames chain, so
   * each release can add its own.
   */
  public SaveGame withRename(String oldName, String newName) {
    return new SaveGame(
        game, renames.with(Checks.name("Old name", oldName), Checks.name("New name", newName)));
  }

  /**
   * Returns a copy that reads a skill or other choice of this name as none, wherever the game no
   * longer has it: its cooldown is dropped, and a picker that had chosen it has no choice. A state
   * or an enum constant cannot be none, and needs {@link #withRename}.
   */
  public SaveGame withRemoved(String name) {
    return new SaveGame(game, renames.with(Checks.name("Removed name", name), Renames.NONE));
  }

  /** Returns a save of the root. */
  public byte[] save(Syncable root) {
    return SaveWriter.write(game, Checks.notNull("Save root", root));
  }

  /**
   * Saves the root to a file, through a file beside it whose name ends in {@code .tmp}. After a
   * crash or a failure the file holds the whole old save or the whole new one. Missing folders are
   * created.
   */
  public void save(Syncable root, Path file) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(save(root));
    Path folder = Checks.notNull("Save file", file).toAbsolutePath().getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path draft = file.resolveSibling(file.getFileName() + ".tmp");
    try {
      Files.deleteIfExists(draft);
      try (FileChannel channel =
          FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        while (bytes.hasRemaining()) {
          channel.write(bytes);
        }
        channel.force(true);
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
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
    SavedGroup fields = SavedGroup.root(content);
    Snapshot before = Snapshot.of(root);
    boolean loaded = false;
    try {
      new RosterPass(fields, renames).run(root);
      new SaveReader(fields, renames).visit(root);
      if (fields.wasPassedOver()) {
        throw new SaveException(
            "The save cannot be loaded: it holds "
                + fields.names()
                + ", and the root syncs none of them. Load into the root that was saved.");
      }
      loaded = true;
    } catch (SaveException e) {
      throw e;
    } catch (RuntimeException e) {
      throw new SaveException("The save cannot be loaded: " + e.getMessage(), e);
    } finally {
      if (!loaded) {
        before.restore();
      }
    }
  }

  /**
   * Loads a file into the root.
   *
   * @throws SaveException as {@link #load(Syncable, byte[])} does
   */
  public void load(Syncable root, Path file) throws IOException {
    long size = Files.size(file);
    byte[] save;
    try (RandomAccessFile input = new RandomAccessFile(file.toFile(), "r")) {
      byte[] header = new byte[(int) Math.min(size, SaveEnvelope.HEADER_BYTES)];
      input.readFully(header);
      SaveEnvelope.checkHeader(header, size);
      save = new byte[(int) size];
      input.seek(0);
      input.readFully(save);
    }
    load(root, save);
  }
}
