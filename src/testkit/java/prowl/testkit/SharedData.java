package prowl.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** The outside levels and expected results in the folder that PROWL_DATA names. */
public final class SharedData {
  private SharedData() {}

  /** Returns a path in the folder, or skips the test when the variable is not set. */
  public static Path path(String relative) {
    String folder = System.getenv("PROWL_DATA");
    Assumptions.assumeTrue(folder != null && !folder.isBlank(), "PROWL_DATA is not set");
    // Tests run in their module's folder, while a person sets the variable at the root.
    return Path.of(System.getProperty("prowl.root", "")).resolve(folder).resolve(relative);
  }

  /** Returns every file with this ending in or below a place. A missing or empty place fails. */
  public static List<Path> files(String place, String ending) {
    Path folder = path(place);
    assertThat(folder).isDirectory();
    try (Stream<Path> all = Files.walk(folder)) {
      List<Path> files = all.filter(file -> file.toString().endsWith(ending)).sorted().toList();
      assertThat(files).as("*%s in %s", ending, folder).isNotEmpty();
      return files;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns a file's name without the ending. */
  public static String name(Path file, String ending) {
    String name = file.getFileName().toString();
    return name.substring(0, name.length() - ending.length());
  }

  /** Returns the rows of a tab-separated file that has a header. An empty file fails. */
  public static List<Row> rows(Path file) {
    try {
      List<String> lines = Files.readAllLines(file).stream().filter(l -> !l.isBlank()).toList();
      assertThat(lines).as("lines of %s", file).hasSizeGreaterThan(1);
      String[] header = lines.get(0).split("\t", -1);
      return lines.stream().skip(1).map(line -> Row.of(header, line)).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** One row, by column name. */
  public record Row(Map<String, String> cells) {
    private static Row of(String[] header, String line) {
      String[] values = line.split("\t", -1);
      Map<String, String> cells = new HashMap<>();
      for (int i = 0; i < header.length; i++) {
        cells.put(header[i], values[i]);
      }
      return new Row(cells);
    }

    public String text(String column) {
      assertThat(cells).containsKey(column);
      return cells.get(column);
    }

    public double number(String column) {
      return Double.parseDouble(text(column));
    }
  }
}
