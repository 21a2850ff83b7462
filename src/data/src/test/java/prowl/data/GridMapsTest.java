package prowl.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prowl.collision.GridLayout;
import prowl.collision.GridWorld;
import prowl.math.GroundPlane;
import prowl.snapshot.Snapshot;

class GridMapsTest {
  private static final String MAP = "type octile\nheight 2\nwidth 4\nmap\n.G@O\nTWS.\n";

  private static GridWorld read(String text, Charset charset) {
    return GridMaps.read(new ByteArrayInputStream(text.getBytes(charset)), "a.map");
  }

  private static void assertRefused(String text, String message) {
    assertThatThrownBy(() -> read(text, StandardCharsets.UTF_8))
        .isInstanceOf(DataException.class)
        .hasMessageStartingWith(message)
        .hasMessageNotContaining("\n");
  }

  @Test
  void aMapReadsTheSameHoweverItWasSaved() {
    long expected = Snapshot.of(GridWorld.of("..##", "##..")).hash();
    for (String text :
        List.of(
            MAP,
            MAP.strip(),
            MAP.replace("\n", "\r\n") + "\r\n\r\n",
            MAP.replace("\n", " \r"),
            "\uFEFF" + MAP,
            MAP.replace("height 2\nwidth 4", "Width\t4\nHEIGHT  2"))) {
      assertThat(Snapshot.of(read(text, StandardCharsets.UTF_8)).hash()).isEqualTo(expected);
    }
    assertThat(Snapshot.of(read(MAP, StandardCharsets.UTF_16)).hash()).isEqualTo(expected);
  }

  @Test
  void aFileIsPlacedByTheLayout(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("a.map"), MAP);
    GridWorld grid = GridMaps.read(file, GridLayout.of(GroundPlane.XZ).withCellSize(2));
    assertThat(grid.isWall(grid.column(5), grid.row(1))).isTrue();
    assertThat(grid.layout().plane()).isEqualTo(GroundPlane.XZ);
  }

  @Test
  void aMalformedMapIsRefusedWithItsRowAndColumn() {
    assertRefused(MAP.replace("S", "x"), "a.map, row 6, column 3: must be open");
    assertRefused(MAP.replace("@O", "@"), "a.map, row 5, column 4: the row has 3 cells");
    assertRefused(MAP.replace("height 2", "height two"), "a.map, row 2, height: must be a whole");
    assertRefused(MAP.replace("height 2", "height 3"), "a.map: the map ends after 2 rows");
    assertRefused(MAP.replace("width 4\n", ""), "a.map, row 3: the width must come before");
    assertRefused(MAP + "....", "a.map, row 7: the map has more rows");
    assertRefused("name,cooldown\n", "a.map, row 1: a map starts with");
    assertRefused("", "a.map: the file is empty");
    assertRefused(".".repeat(100_000), "a.map, row 1: the line is too long");
    assertRefused("height 30000\nwidth 30000\nmap\n", "a.map: Grid size: must be at most");
  }

  @Test
  void aMissingMapIsNamed(@TempDir Path folder) {
    assertThatThrownBy(() -> GridMaps.read(folder.resolve("b.map")))
        .isInstanceOf(DataException.class)
        .hasMessageEndingWith("b.map: no such file.");
    assertThatThrownBy(() -> GridMaps.read(folder)).hasMessageContaining("is a folder");
    assertThatThrownBy(() -> GridMaps.read(getClass().getResourceAsStream("/c.map"), "c.map"))
        .hasMessage("c.map: no such file.");
  }
}
