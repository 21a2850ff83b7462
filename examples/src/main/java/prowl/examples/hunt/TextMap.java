package prowl.examples.hunt;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.joml.Vector3fc;
import prowl.collision.GridWorld;
import prowl.examples.monsters.Boss;
import prowl.examples.monsters.Wolf;

/** Draws a hunt in characters, shrunk to fit a terminal. */
final class TextMap {
  static final String LEGEND = "@ hero   s slime   w wolf   B boss   . the hero's trail";

  private static final int MOST_COLUMNS = 72;
  private static final int MOST_ROWS = 40;

  private final int scale;
  private final char[][] rows;

  private TextMap(GridWorld level) {
    scale = Math.max(ceil(level.width(), MOST_COLUMNS), ceil(level.height(), MOST_ROWS));
    rows = new char[ceil(level.height(), scale)][ceil(level.width(), scale)];
    for (int y = 0; y < rows.length; y++) {
      for (int x = 0; x < rows[y].length; x++) {
        rows[y][x] = isMostlyWall(level, x * scale, y * scale) ? '#' : ' ';
      }
    }
  }

  static String of(Hunt hunt) {
    TextMap map = new TextMap(hunt.arena.level);
    hunt.trail().forEach(stop -> map.mark(stop, '.'));
    hunt.arena.forEachMonster(
        m -> map.mark(m.legs.position(), m instanceof Boss ? 'B' : m instanceof Wolf ? 'w' : 's'));
    map.mark(hunt.hero().legs.position(), '@');
    return Arrays.stream(map.rows).map(String::new).collect(Collectors.joining("\n"));
  }

  private boolean isMostlyWall(GridWorld level, int left, int top) {
    int walls = 0;
    for (int y = top; y < top + scale; y++) {
      for (int x = left; x < left + scale; x++) {
        walls += !level.contains(x, y) || level.isWall(x, y) ? 1 : 0;
      }
    }
    return 2 * walls >= scale * scale;
  }

  private void mark(Vector3fc position, char symbol) {
    char[] row = rows[Math.max(0, Math.min(rows.length - 1, (int) position.y() / scale))];
    row[Math.max(0, Math.min(row.length - 1, (int) position.x() / scale))] = symbol;
  }

  private static int ceil(int dividend, int divisor) {
    return (dividend + divisor - 1) / divisor;
  }
}
