package prowl.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import prowl.snapshot.SaveException;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;
import prowl.testkit.Allocations;

class GridWorldSyncTest {
  private static final SaveGame SAVES = SaveGame.of("test");

  private static GridWorld level() {
    return GridWorld.of("#.#.".repeat(20), "..##".repeat(20));
  }

  private static void edit(GridWorld grid, Random random) {
    for (int left = random.nextInt(12); left > 0; left--) {
      int column = random.nextInt(80);
      int row = random.nextInt(2);
      switch (random.nextInt(5)) {
        case 0 -> grid.setLayers(column, row, 1 + random.nextInt(3));
        case 1 -> grid.setCost(column, row, 1 + random.nextInt(3));
        case 2 -> grid.setResistance(column, row, random.nextInt(3) / 2.0);
        default -> grid.setWall(column, row, random.nextBoolean());
      }
    }
  }

  private static List<Object> cells(GridWorld grid) {
    List<Object> cells = new ArrayList<>();
    for (int i = 0; i < 160; i++) {
      int x = i % 80;
      int y = i / 80;
      cells.add(
          List.of(grid.isWall(x, y), grid.layers(x, y), grid.cost(x, y), grid.resistance(x, y)));
    }
    return cells;
  }

  @Property(seed = "2", tries = 60)
  void aRollbackUndoesLaterChangesAndASaveLoadsIntoAnyStateOfTheLevel(@ForAll long seed) {
    Random random = new Random(seed);
    GridWorld grid = level();
    edit(grid, random);
    List<Object> then = cells(grid);
    Snapshot snapshot = Snapshot.of(grid);
    byte[] save = SAVES.save(grid);
    edit(grid, random);
    snapshot.restore();
    assertThat(cells(grid)).isEqualTo(then);

    GridWorld other = level();
    edit(other, random);
    SAVES.load(other, save);
    assertThat(cells(other)).isEqualTo(then);
    assertThat(Snapshot.of(other).hash()).isEqualTo(snapshot.hash());
  }

  @Test
  void equalGridsHashEquallyWhateverTheirHistory() {
    GridWorld grid = level();
    long fresh = Snapshot.of(grid).hash();
    grid.setWall(1, 0, true);
    grid.setCost(3, 0, 4);
    assertThat(Snapshot.of(grid).hash()).isNotEqualTo(fresh);
    grid.setWall(1, 0, false);
    grid.setCost(3, 0, 1);
    assertThat(Snapshot.of(grid).hash()).isEqualTo(fresh);
  }

  @Test
  void aSaveOfAnotherLevelIsRefused() {
    GridWorld other = level();
    other.setWall(1, 0, true);
    other.markBaseline();
    other.setWall(3, 0, true);
    List<Object> before = cells(other);
    assertThatThrownBy(() -> SAVES.load(other, SAVES.save(level())))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("another level");
    assertThat(cells(other)).isEqualTo(before);
  }

  @Test
  void aSnapshotOfTheLargestLevelHoldsOnlyItsDoorsAndAllocatesNothing() {
    GridWorld grid = GridWorld.create(8192, 8192);
    for (int i = 0; i < 8192; i++) {
      grid.setWall(i, i, true);
    }
    grid.markBaseline();
    grid.setWall(5, 5, false);
    Snapshot snapshot = Snapshot.of(grid);
    assertThat(snapshot.byteSize()).isLessThan(300);
    Runnable tick =
        () -> {
          snapshot.capture();
          grid.setWall(8000, 8000, false);
          snapshot.restore();
        };
    assertThat(Allocations.steadyBytes(50, tick)).isZero();
    assertThat(grid.isWall(8000, 8000)).isTrue();
  }
}
