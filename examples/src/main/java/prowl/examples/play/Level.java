package prowl.examples.play;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import java.util.ArrayList;
import java.util.List;
import prowl.collision.GridWorld;
import prowl.gdx.TiledWalls;

/** What the game takes from its Tiled map: walls, colours and spawn points. A tile is one unit. */
final class Level {
  private static final float UNIT_SCALE = 1 / 32f;
  private static final List<String> NAMES =
      List.of("hero", "slime", "wolf", "boss", "gold", "potion", "campfire", "torch");

  /** A point of the object layer. Its facing is in degrees, anticlockwise from east. */
  record Spawn(String name, float x, float y, float facing) {}

  final GridWorld grid;

  private final TiledMapTileLayer floor;
  private final TiledMapTileLayer walls;
  private final List<Spawn> spawns = new ArrayList<>();

  Level(TiledMap map) {
    grid = TiledWalls.of(map, UNIT_SCALE).tileLayer("walls").toGrid();
    floor = (TiledMapTileLayer) map.getLayers().get("floor");
    walls = (TiledMapTileLayer) map.getLayers().get("walls");
    for (MapObject object : map.getLayers().get("spawns").getObjects()) {
      spawns.add(read(object));
    }
    if (spawns("hero").size() != 1 || spawns("boss").size() != 1) {
      throw new IllegalArgumentException("The level needs exactly one hero and one boss.");
    }
  }

  static Level load() {
    TiledMap map = loadMap();
    map.dispose(); // That frees only the tiles' image, which is for Tiled: the game draws shapes.
    return new Level(map);
  }

  static TiledMap loadMap() {
    return new TmxMapLoader(Gdx.files::classpath).load("prowl/examples/play/keep.tmx");
  }

  List<Spawn> spawns(String name) {
    return spawns.stream().filter(spawn -> spawn.name().equals(name)).toList();
  }

  /** Returns the colour of the wall or the floor in a cell, from its tile's properties. */
  Color color(int column, int row) {
    TiledMapTileLayer.Cell cell = (grid.isWall(column, row) ? walls : floor).getCell(column, row);
    return cell == null
        ? Color.DARK_GRAY
        : cell.getTile().getProperties().get("color", Color.DARK_GRAY, Color.class);
  }

  private Spawn read(MapObject object) {
    MapProperties properties = object.getProperties();
    float x = properties.get("x", Float.class) * UNIT_SCALE;
    float y = properties.get("y", Float.class) * UNIT_SCALE;
    String which = "Spawn point " + properties.get("id") + ", \"" + object.getName() + "\": ";
    if (!NAMES.contains(String.valueOf(object.getName()))) {
      throw new IllegalArgumentException(which + "its name must be one of " + NAMES + ".");
    }
    if (!grid.contains(grid.column(x), grid.row(y)) || grid.isWall(grid.column(x), grid.row(y))) {
      throw new IllegalArgumentException(which + "it is in a wall. Move it onto the floor.");
    }
    return new Spawn(object.getName(), x, y, properties.get("facing", 0f, Float.class));
  }
}
