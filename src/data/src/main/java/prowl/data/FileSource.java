package prowl.data;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import prowl.internal.Checks;

/**
 * Where files come from: a folder, the classpath or the game's own resolver. Every name, also in an
 * include, is a path from that root, and none can lead out of it. Immutable.
 */
public final class FileSource {
  /** Opens files in the game's own way, as from its assets or a mod's archive. */
  @FunctionalInterface
  public interface Resolver {
    /**
     * Returns a file's bytes, which the reader closes, or null if there is no such file.
     *
     * @param name a relative path, with forward slashes and no "." or ".." in it
     */
    @Nullable InputStream open(String name) throws IOException;
  }

  private final Resolver resolver;
  private final @Nullable Path folder;

  private FileSource(Resolver resolver, @Nullable Path folder) {
    this.resolver = resolver;
    this.folder = folder;
  }

  /** Returns the files in and below a folder. A link that leads out of it is refused. */
  public static FileSource folder(Path folder) {
    Checks.notNull("Folder", folder);
    return new FileSource(name -> openBelow(folder, name), folder);
  }

  /**
   * Returns the resources below a folder of the classpath, such as "monsters", or "" for all.
   *
   * @param neighbour any class of the game, whose loader finds them
   */
  public static FileSource classpath(Class<?> neighbour, String folder) {
    Checks.notNull("Class", neighbour);
    String root = ("/" + Checks.notNull("Classpath folder", folder) + "/").replaceAll("/+", "/");
    return of(name -> neighbour.getResourceAsStream(root + name));
  }

  /** Returns the files that a resolver opens. */
  public static FileSource of(Resolver resolver) {
    return new FileSource(Checks.notNull("Resolver", resolver), null);
  }

  /** Returns the one spelling of a name, or null if it does not stay inside the root. */
  static @Nullable String normalize(String name) {
    String path = name.replace('\\', '/');
    if (path.startsWith("/") || path.contains(":") || path.chars().anyMatch(c -> c < ' ')) {
      return null;
    }
    Deque<String> steps = new ArrayDeque<>();
    for (String step : path.split("/", -1)) {
      if (step.equals("..")) {
        if (steps.pollLast() == null) {
          return null;
        }
      } else if (!step.isEmpty() && !step.equals(".")) {
        steps.add(step);
      }
    }
    return steps.isEmpty() ? null : String.join("/", steps);
  }

  /** Returns where a file is on disk, to watch it, or null unless the source is a folder. */
  @Nullable Path findPath(String name) {
    try {
      return folder == null || !FileWatch.isOnDisk(folder) ? null : folder.resolve(name);
    } catch (InvalidPathException e) {
      return null; // No such file can ever appear.
    }
  }

  /** Returns at most so many of a file's bytes. */
  byte[] read(String name, int most) throws IOException {
    try (InputStream stream = resolver.open(name)) {
      if (stream == null) {
        throw new NoSuchFileException(name);
      }
      return stream.readNBytes(most);
    }
  }

  private static InputStream openBelow(Path folder, String name) throws IOException {
    Path file;
    try {
      file = folder.resolve(name).toRealPath();
    } catch (InvalidPathException e) {
      throw new IOException("this system cannot spell its name", e);
    }
    if (!file.startsWith(folder.toRealPath())) {
      throw new IOException("it is a link that leads out of the folder");
    }
    if (!Files.isRegularFile(file)) {
      throw new IOException("it is a folder or a device");
    }
    return Files.newInputStream(file);
  }
}
