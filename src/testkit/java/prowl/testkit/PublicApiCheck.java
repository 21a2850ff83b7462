package prowl.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Compares a published module's public API with its api.txt, so that a change shows in review. */
public abstract class PublicApiCheck {
  @Test
  void thePublicApiIsTheOneListed() throws IOException {
    Path listing = Path.of("api.txt");
    List<String> api = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("target", "classes"))) {
      files
          .map(file -> file.toString().replace('\\', '/'))
          .filter(name -> name.endsWith(".class") && !name.contains("/internal/"))
          .sorted()
          .forEach(name -> api.addAll(describe(name)));
    }
    if (Boolean.getBoolean("api.update")) {
      Files.writeString(listing, String.join("\n", api) + "\n");
    }
    assertThat(api)
        .as("Released API may be added to, never changed. To list additions, add -Dapi.update=true")
        .containsExactlyElementsOf(Files.readAllLines(listing));
  }

  /** Returns a public type's declaration and then its members, sorted; nothing for other types. */
  private static List<String> describe(String classFile) {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    ToolProvider javap = ToolProvider.findFirst("javap").orElseThrow();
    assertThat(javap.run(out, out, "-protected", "-constants", classFile)).as("%s", text).isZero();
    List<String> lines =
        text.toString()
            .lines()
            .filter(line -> !line.startsWith("Compiled from") && !line.equals("}"))
            .map(line -> line.replaceAll("java\\.lang\\.(?=[A-Z])|;$| \\{$", ""))
            .map(line -> line.replaceAll(", ?", ", "))
            .toList();
    if (!lines.get(0).startsWith("public ")) {
      return List.of();
    }
    return Stream.concat(lines.stream().limit(1), lines.stream().skip(1).sorted()).toList();
  }
}
