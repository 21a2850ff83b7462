package prowl.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.objects.PolylineMapObject;
import com.badlogic.gdx.maps.objects.RectangleMapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.XmlReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prowl.collision.GridWorld;
import prowl.collision.ShapeWorld;
import prowl.testkit.SharedData;

class TiledCasesTest {
  /** Wall cells or objects by map and layer. A map not listed here is checked all the same. */
  private static final Map<String, Map<String, Integer>> WALLS =
      Map.of(
          "011-4.tmx", Map.of("Collision", 15_177),
          "015-3.tmx", Map.of("Collision", 3_889),
          "dungeon_lvl_three_maze.json", Map.of("walls_blocking", 4_468),
          "farmhouse.json", Map.of("walls_blocking", 91, "furniture_blocking", 14),
          "world.tmx", Map.of("Collisions", 43),
          "buddha_mountain.tmx", Map.of("Collisions", 133 + 50));

  @Test
  void everyMapLoadsAndHasItsWalls(@TempDir Path folder) throws IOException {
    List<Path> maps = copyWithBlankImages(folder);
    assertThat(maps).isNotEmpty();
    for (Path file : maps) {
      TiledMap map = Headless.load(file);
      WALLS
          .getOrDefault(file.getFileName().toString(), Map.of())
          .forEach(
              (name, walls) ->
                  assertThat(walls(map, map.getLayers().get(name)))
                      .as("%s in %s", name, file)
                      .isEqualTo(walls));
      for (MapLayer layer : map.getLayers()) {
        if (layer instanceof TiledMapTileLayer || layer.getObjects().getCount() > 0) {
          assertThat(walls(map, layer)).isGreaterThanOrEqualTo(plainWalls(layer));
        }
      }
      map.dispose();
    }
  }

  private static int walls(TiledMap map, MapLayer layer) {
    TiledWalls walls = TiledWalls.of(map, 1 / 16.0);
    if (layer instanceof TiledMapTileLayer) {
      GridWorld grid = walls.tileLayer(layer.getName()).toGrid();
      int cells = TiledWallsTest.wallCells(grid).size();
      assertThat(walls.toShapes().obstacleCount()).isGreaterThanOrEqualTo(cells);
      return cells;
    }
    ShapeWorld shapes = walls.objectLayer(layer.getName()).toShapes();
    return shapes.obstacleCount();
  }

  /** Counts tiles, rectangles and polylines without Prowl. */
  private static int plainWalls(MapLayer layer) {
    int count = layer.getObjects().getByType(RectangleMapObject.class).size;
    count += layer.getObjects().getByType(PolylineMapObject.class).size;
    if (layer instanceof TiledMapTileLayer tiles) {
      for (int i = 0; i < tiles.getWidth() * tiles.getHeight(); i++) {
        count += tiles.getCell(i % tiles.getWidth(), i / tiles.getWidth()) == null ? 0 : 1;
      }
    }
    return count;
  }

  private static List<Path> copyWithBlankImages(Path folder) throws IOException {
    Path source = SharedData.path("levels/tiled");
    List<Path> maps = new ArrayList<>();
    for (Path file : SharedData.files("levels/tiled", "")) {
      Path copy = folder.resolve("tiled").resolve(source.relativize(file).toString());
      if (!file.toString().matches(".*\\.(tmx|tsx|tx|json|tmj|tsj)")) {
        continue;
      }
      Files.createDirectories(copy.getParent());
      String text = Files.readString(Files.copy(file, copy));
      boolean isMap;
      if (text.stripLeading().startsWith("<")) {
        XmlReader.Element root = new XmlReader().parse(text);
        isMap = root.getName().equals("map");
        for (XmlReader.Element image : root.getChildrenByNameRecursively("image")) {
          blank(folder, copy, image.get("source"), image.getInt("width"), image.getInt("height"));
        }
      } else {
        JsonValue root = new JsonReader().parse(text);
        isMap = root.has("layers");
        blankImages(folder, copy, root);
      }
      if (isMap) {
        maps.add(copy);
      }
    }
    return maps;
  }

  private static void blankImages(Path folder, Path file, JsonValue value) {
    if (value.isObject() && value.has("image") && value.has("imagewidth")) {
      int width = value.getInt("imagewidth");
      blank(folder, file, value.getString("image"), width, value.getInt("imageheight"));
    }
    for (JsonValue child = value.child; child != null; child = child.next) {
      blankImages(folder, file, child);
    }
  }

  private static void blank(Path folder, Path file, String name, int width, int height) {
    Path image = file.resolveSibling(name).normalize();
    assertThat(image).startsWithRaw(folder);
    Headless.blankImage(image, width, height);
  }
}
