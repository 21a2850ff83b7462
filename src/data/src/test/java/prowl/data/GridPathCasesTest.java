package prowl.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import prowl.collision.GridWorld;
import prowl.navigation.GridPathFinder;
import prowl.navigation.Route;
import prowl.testkit.SharedData;

class GridPathCasesTest {
  @Test
  void everyScenarioHasThePublishedLength() throws IOException {
    Route route = Route.create();
    for (Path file : SharedData.files("levels/grid", ".scen")) {
      GridWorld grid = GridMaps.read(file.resolveSibling(SharedData.name(file, ".scen")));
      GridPathFinder finder = GridPathFinder.of(grid);
      List<String> rows =
          Files.readAllLines(file).stream().skip(1).filter(row -> !row.isBlank()).toList();
      assertThat(rows).as("rows of %s", file).isNotEmpty();
      for (String row : rows) {
        // Counted from the end, as the map's name may have spaces in it.
        String[] words = row.strip().split("\\s+", -1);
        double[] trip =
            Arrays.stream(words, words.length - 5, words.length)
                .mapToDouble(Double::parseDouble)
                .toArray();
        assertThat(finder.find(trip[0], trip[1], 0, trip[2], trip[3], 0, route))
            .as("%s: %s", file, row)
            .isEqualTo(Route.Status.COMPLETE);
        assertThat(route.length()).as("%s: %s", file, row).isCloseTo(trip[4], within(0.01));
      }
    }
  }
}
