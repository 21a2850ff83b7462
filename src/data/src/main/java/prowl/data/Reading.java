package prowl.data;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One reading of a file and all that it names, whatever their formats: their shared report and
 * limits.
 */
final class Reading {
  static final int MAX_BYTES = 1 << 20;
  static final int MAX_FILES = 100;
  static final int MAX_INCLUDE_DEPTH = 16;
  private static final int MAX_NAME = 500;

  /** Makes something of one file's text. */
  @FunctionalInterface
  interface Format<R> {
    /** Returns null only after reporting an error. */
    @Nullable R parse(String name, String text, Report report);
  }

  /** Makes something of one file's bytes. */
  @FunctionalInterface
  interface RawFormat<R> {
    /** Returns null only after reporting an error. */
    @Nullable R parse(String name, byte[] bytes, Report report);
  }

  final Report report;

  private final Inputs inputs;
  private final FileSource source;
  private final Set<String> files = new LinkedHashSet<>();
  private final List<String> open = new ArrayList<>();
  private int bytesLeft = MAX_BYTES;

  Reading(FileSource source, String firstFile, Inputs inputs) {
    this.inputs = inputs;
    this.source = source;
    report = new Report(firstFile);
  }

  /** Returns a file's name without its folders and its ending, or else the fallback. */
  static String stem(String file, String fallback) {
    String name = file.substring(file.lastIndexOf('/') + 1).replaceFirst("(?<=.)\\.[^.]*$", "");
    return name.isBlank() ? fallback : name;
  }

  /**
   * Reads a file, or reports why it cannot and returns null.
   *
   * @param from where another file names it, or null for the first file
   */
  <R> @Nullable R read(String given, @Nullable Place from, Format<R> format) {
    return readRaw(
        given,
        from,
        (name, bytes, own) -> {
          String text = decode(bytes);
          if (text == null || text.indexOf('\0') >= 0) {
            own.error("", "is not UTF-8 text. Save it with the encoding UTF-8.");
            return null;
          }
          return format.parse(name, text, own);
        });
  }

  /** As {@link #read}, for a format that does its own decoding. */
  <R> @Nullable R readRaw(String given, @Nullable Place from, RawFormat<R> format) {
    Place place = from == null ? report.at(0, 0) : from;
    String subject = from == null ? "" : Report.quote(given) + ": ";
    String name = given.length() > MAX_NAME ? null : FileSource.normalize(given);
    if (name == null) {
      place.error(subject + "is not a file inside the root. Give its path from there.");
      return null;
    }
    if (open.contains(name)) {
      String cycle = String.join(" -> ", open.subList(open.indexOf(name), open.size()));
      place.error(subject + "includes itself: " + cycle + " -> " + name + ". Break the cycle.");
      return null;
    }
    if (open.size() > MAX_INCLUDE_DEPTH) {
      throw place.fatal("includes nest more than 16 deep, the limit. Merge some of the files.");
    }
    if (files.add(name) && files.size() > MAX_FILES) {
      throw place.fatal("more than 100 files are named, the limit. Merge some of them.");
    }
    Path path = source.findPath(name);
    if (path != null) {
      inputs.paths.add(path);
    }
    Report own = from == null ? report : report.on(name);
    byte[] bytes;
    try {
      bytes = bytes(name, own);
    } catch (IOException e) {
      inputs.wasShutOut |= !(e instanceof NoSuchFileException);
      place.error(subject + explain(e));
      return null;
    }
    inputs.contents.add(ByteBuffer.wrap(bytes));
    open.add(name);
    R result = format.parse(name, bytes, own);
    open.remove(open.size() - 1);
    return result;
  }

  /** Returns what throws this reading's errors, or else gives its warnings and what was made. */
  <D> Supplier<D> draft(D made, Consumer<String> warnings) {
    return () -> {
      report.finish(warnings);
      return made;
    };
  }

  private byte[] bytes(String name, Report own) throws IOException {
    byte[] bytes = source.read(name, bytesLeft + 1);
    bytesLeft -= bytes.length;
    if (bytesLeft < 0) {
      throw own.fatal(
          "", "goes past 1 MiB, the limit for a file and its includes together. Shorten them.");
    }
    return bytes;
  }

  private static @Nullable String decode(byte[] bytes) {
    try {
      String text = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      return null;
    }
  }

  private static String explain(IOException cause) {
    return cause instanceof NoSuchFileException
        ? "no such file. Give its path from the root."
        : cause instanceof AccessDeniedException
            ? "permission denied."
            : "cannot be read: " + cause.getMessage() + ".";
  }
}
