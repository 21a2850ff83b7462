package prowl.examples;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the README and the manual true to the code. */
class ManualTest {
  private static final Path ROOT = Path.of(System.getProperty("prowl.root", ".."));
  private static final Pattern SAMPLE = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)#?([^)]*)\\)");
  private static final List<String> SOURCES =
      Stream.concat(find("src", ".java"), find("examples/src", ".java"))
          .map(file -> withoutLayout(read(file)))
          .toList();

  static Stream<Path> pages() {
    return Stream.concat(Stream.of(ROOT.resolve("README.md")), find("docs", ".md"));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyCodeSampleIsPartOfACompiledFile(Path page) {
    assertThat(SAMPLE.matcher(read(page)).results().map(match -> withoutLayout(match.group(1))))
        .filteredOn(sample -> SOURCES.stream().noneMatch(source -> source.contains(sample)))
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsSomewhere(Path page) {
    for (var link : LINK.matcher(read(page)).results().toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (!link.group(2).isEmpty()) {
        assertThat(read(target).lines().filter(line -> line.startsWith("#")).map(this::anchor))
            .as("headings of %s", target)
            .contains(link.group(2));
      }
    }
  }

  @Test
  void theContentsListEveryPage() {
    Path contents = ROOT.resolve("docs/README.md");
    assertThat(LINK.matcher(read(contents)).results().map(link -> link.group(1)))
        .containsAll(
            find("docs", ".md")
                .filter(page -> !page.equals(contents))
                .map(page -> page.getFileName().toString())
                .toList());
  }

  private String anchor(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("^#+ |[^\\w -]", "").replace(' ', '-');
  }

  private static String withoutLayout(String code) {
    return code.lines().map(String::strip).filter(line -> !line.isEmpty()).collect(joining("\n"));
  }

  private static Stream<Path> find(String folder, String ending) {
    try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
      return files.filter(file -> file.toString().endsWith(ending)).sorted().toList().stream();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
