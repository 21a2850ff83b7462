package prowl.perception;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import prowl.collision.GridWorld;
import prowl.data.GridMaps;
import prowl.math.GroundPlane;
import prowl.testkit.SharedData;

class HearingCasesTest {
  @Test
  void everyRowHoldsAloneAndThroughAPerception() {
    for (Path file : SharedData.files("cases/hearing", ".tsv")) {
      GridWorld grid =
          GridMaps.read(SharedData.path("levels/grid/" + SharedData.name(file, ".tsv") + ".map"));
      SharedData.rows(file).forEach(row -> check(grid, row));
    }
  }

  private static void check(GridWorld grid, SharedData.Row row) {
    Noise noise = Noise.of("case", row.number("radius"), row.number("resist") / 100);
    double sourceX = row.number("source_x");
    double sourceY = row.number("source_y");
    double x = row.number("listener_x");
    double y = row.number("listener_y");
    boolean heard = Boolean.parseBoolean(row.text("heard"));
    SenseCheck check = SenseCheck.of(grid);
    assertThat(check.hears(noise, sourceX, sourceY, 0, x, y, 0)).as("%s", row).isEqualTo(heard);
    assertThat(check.obstacleCount()).as("%s", row).isEqualTo((int) row.number("walls"));

    List<Double> loudness = new ArrayList<>();
    Perception perception = Perception.of(grid, GroundPlane.XY);
    perception
        .add(1, 2, Senses.detecting(4).withHearing(1), event -> loudness.add(event.strength()))
        .setPosition(x, y, 0);
    perception.add(2, 4).setPosition(sourceX, sourceY, 0).emit(noise);
    perception.update(0.1);
    assertThat(loudness).as("%s", row).isEqualTo(heard ? List.of(check.loudness()) : List.of());
  }
}
