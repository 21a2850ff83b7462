package prowl.examples.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prowl.examples.play.Level.Spawn;
import prowl.navigation.GridPathFinder;
import prowl.navigation.Route;

class LevelTest {
  @BeforeAll
  static void startLibgdx() {
    NoWindow.start();
  }

  @Test
  void wallsCloseTheLevelAndEveryCellHasItsTilesColour() {
    Level level = Level.load();
    for (int y = 0; y < level.grid.height(); y++) {
      for (int x = 0; x < level.grid.width(); x++) {
        boolean inner = level.grid.contains(x - 1, y - 1) && level.grid.contains(x + 1, y + 1);
        assertThat(inner || level.grid.isWall(x, y)).as("cell %d, %d", x, y).isTrue();
        assertThat(level.color(x, y)).isNotEqualTo(Color.DARK_GRAY);
      }
    }
  }

  @Test
  void spawnPointsAreInTilesWithYUp() {
    assertThat(Level.load().spawns("boss")).containsExactly(new Spawn("boss", 55, 26, 180));
  }

  @ParameterizedTest
  @ValueSource(strings = {"slime", "wolf", "boss", "gold", "potion", "campfire"})
  void theHeroCanWalkToEvery(String name) {
    Level level = Level.load();
    Vector3f start = point(level.spawns("hero").get(0));
    GridPathFinder paths = GridPathFinder.of(level.grid).withRadius(0.4);
    assertThat(level.spawns(name))
        .isNotEmpty()
        .allMatch(goal -> paths.find(start, point(goal), Route.create()) == Route.Status.COMPLETE);
  }

  @Test
  void aMisspeltSpawnPointIsRefused() {
    TiledMap map = Level.loadMap();
    first(map, "wolf").setName("wulf");
    assertRefused(map, "\"wulf\": its name must be one of [hero, slime, wolf");
  }

  @Test
  void aSpawnPointInAWallIsRefused() {
    TiledMap map = Level.loadMap();
    first(map, "slime").getProperties().put("x", 5f);
    assertRefused(map, "\"slime\": it is in a wall");
  }

  @Test
  void aLevelWithoutABossIsRefused() {
    TiledMap map = Level.loadMap();
    first(map, "boss").setName("wolf");
    assertRefused(map, "one hero and one boss");
  }

  private static void assertRefused(TiledMap map, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Level(map))
        .withMessageContaining(message);
  }

  private static MapObject first(TiledMap map, String name) {
    return map.getLayers().get("spawns").getObjects().get(name);
  }

  private static Vector3f point(Spawn spawn) {
    return new Vector3f(spawn.x(), spawn.y(), 0);
  }
}
