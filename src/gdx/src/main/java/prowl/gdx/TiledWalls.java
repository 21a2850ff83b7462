package prowl.gdx;

import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapLayers;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapImageLayer;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TiledMapTileSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import prowl.collision.GridLayout;
import prowl.collision.GridWorld;
import prowl.collision.Obstacle;
import prowl.collision.ShapeWorld;
import prowl.internal.Checks;
import prowl.internal.Mistakes;
import prowl.internal.Words;
import prowl.math.GroundPlane;

/**
 * Builds a collision world from an orthogonal Tiled map that libGDX loaded with its default
 * parameters. Say where the walls are, one or more times, then ask for a grid or for shapes.
 *
 * <p>The world lies on the XY plane with y up, where libGDX draws the map. Hidden layers count, and
 * so do offsets and groups. It is a copy, with the map as its baseline for saving.
 */
public final class TiledWalls {
  private static final Set<String> OFF = Set.of("false", "0", "0.0", "", "null");

  private final TiledMap map;
  private final double unitScale;
  private final int tileWidth;
  private final int tileHeight;
  private final List<TiledSource> sources = new ArrayList<>();
  private final Mistakes mistakes = new Mistakes();

  private TiledWalls(TiledMap map, double unitScale) {
    this.map = map;
    this.unitScale = unitScale;
    tileWidth = size("tilewidth");
    tileHeight = size("tileheight");
  }

  /**
   * Starts on a map.
   *
   * @param unitScale world units per pixel, as given to the map's renderer
   * @throws IllegalArgumentException for an isometric, staggered or hexagonal map
   */
  public static TiledWalls of(TiledMap map, double unitScale) {
    Object orientation = Checks.notNull("Tiled map", map).getProperties().get("orientation");
    if (orientation != null && !orientation.equals("orthogonal")) {
      throw new IllegalArgumentException(
          "Tiled map: must be orthogonal, found "
              + orientation
              + ". Fill a GridWorld or a ShapeWorld in your game's own coordinates instead.");
    }
    return new TiledWalls(map, Checks.positive("Tiled unit scale", unitScale));
  }

  /** Makes a wall of every tile in the tile layer of this name, or in the group of this name. */
  public TiledWalls tileLayer(String name) {
    List<MapLayer> layers = named("tile layer", name, TiledMapTileLayer.class::isInstance);
    return add(new TiledSource("tile layer \"" + name + "\"", layers, cell -> wholeCell()));
  }

  /**
   * Makes a wall of every tile, in any tile layer, that has this custom property with a value other
   * than false, 0 or empty.
   */
  public TiledWalls tileProperty(String name) {
    Checks.name("Tile property", name);
    if (noTile(tile -> tile.getProperties().containsKey(name))) {
      mistakes.add("no tile has the property \"" + name + "\". Set it in the tileset.");
    }
    return add(
        new TiledSource(
            "tile property \"" + name + "\"",
            leaves(null, TiledMapTileLayer.class::isInstance),
            cell ->
                OFF.contains(String.valueOf(cell.getTile().getProperties().get(name)))
                    ? List.of()
                    : wholeCell()));
  }

  /**
   * Makes walls of the tiles' own collision shapes, in every tile layer, as each tile is flipped.
   */
  public TiledWalls tileShapes() {
    if (noTile(tile -> tile.getObjects().getCount() > 0)) {
      mistakes.add("no tile has a shape. Draw them in Tiled's tile collision editor.");
    }
    List<MapLayer> layers = leaves(null, TiledMapTileLayer.class::isInstance);
    return add(new TiledSource("tileShapes()", layers, TiledOutlines::of));
  }

  /**
   * Makes walls of the rectangles, ellipses, polygons, polylines and tile objects in the object
   * layer of this name, or in the group of this name. Points and texts are left out.
   */
  public TiledWalls objectLayer(String name) {
    List<MapLayer> layers =
        named(
            "object layer",
            name,
            layer -> !(layer instanceof TiledMapTileLayer || layer instanceof TiledMapImageLayer));
    return add(new TiledSource("object layer \"" + name + "\"", layers, cell -> List.of()));
  }

  /** Puts the walls named last on these collision layers, in place of layer 1. */
  public TiledWalls layers(long layers) {
    last().layers = layers;
    return this;
  }

  /** Gives the walls named last a resistance of their own, from 0 to 1, in place of a sound's. */
  public TiledWalls resistance(double resistance) {
    TiledSource source = last();
    mistakes.check(() -> Checks.within(source.description + ", resistance", resistance, 0, 1));
    source.resistance = resistance;
    return this;
  }

  /**
   * Returns a grid with one cell for each tile, in which row 0 is the bottom row. A shape closes
   * every cell that it reaches into. The grid starts at the offset of the first layer, if that is a
   * tile layer.
   *
   * @throws IllegalArgumentException listing every mistake, such as a missing layer
   * @throws IllegalStateException if the tiles are not square
   */
  public GridWorld toGrid() {
    check();
    if (tileWidth != tileHeight) {
      throw new IllegalStateException(
          ("Tiled map: a grid needs square tiles, found " + tileWidth + " x " + tileHeight)
              + ". Use toShapes().");
    }
    List<MapLayer> first = sources.get(0).mapLayers;
    boolean shifted = !first.isEmpty() && first.get(0) instanceof TiledMapTileLayer;
    double x = shifted ? first.get(0).getRenderOffsetX() : 0;
    double y = shifted ? -first.get(0).getRenderOffsetY() : 0;
    GridLayout layout =
        GridLayout.of(GroundPlane.XY)
            .withCellSize(tileWidth * unitScale)
            .withOrigin(x * unitScale, y * unitScale, 0);
    GridWorld grid = GridWorld.create(layout, size("width"), size("height"));
    GridPainter painter = new GridPainter(grid);
    double cells = 1.0 / tileWidth;
    for (TiledSource source : sources) {
      source.forEach(
          (id, outline) ->
              painter.paint(
                  outline.moved(-x, -y).scaled(cells, cells), source.layers, source.resistance));
    }
    grid.markBaseline();
    return grid;
  }

  /**
   * Returns a world with one obstacle for each tile and shape. An object keeps its id from Tiled,
   * so that the game can open or remove it. Everything else gets a negative id.
   *
   * @throws IllegalArgumentException listing every mistake, such as a missing layer
   */
  public ShapeWorld toShapes() {
    check();
    ShapeWorld world = ShapeWorld.create(GroundPlane.XY);
    List<Obstacle> unnamed = new ArrayList<>();
    for (TiledSource source : sources) {
      source.forEach(
          (id, outline) -> {
            Obstacle plain = outline.scaled(unitScale, unitScale).toObstacle();
            Obstacle obstacle =
                (source.resistance < 0 ? plain : plain.withResistance(source.resistance))
                    .withLayers(source.layers);
            if (id > TiledSource.NO_ID && !world.contains(id)) {
              world.add(id, obstacle);
            } else {
              unnamed.add(obstacle);
            }
          });
    }
    // In rising order of id, which is the fastest way to add a great many.
    for (int i = 0; i < unnamed.size(); i++) {
      world.add((long) i - unnamed.size(), unnamed.get(i));
    }
    world.markBaseline();
    return world;
  }

  private TiledWalls add(TiledSource source) {
    if (sources.stream().anyMatch(other -> other.description.equals(source.description))) {
      mistakes.add(source.description + " is given twice. Give it once, with all its layers.");
    }
    sources.add(source);
    return this;
  }

  private TiledSource last() {
    if (sources.isEmpty()) {
      throw new IllegalStateException(
          "TiledWalls: no walls yet. Call tileLayer, tileProperty, tileShapes or objectLayer.");
    }
    return sources.get(sources.size() - 1);
  }

  private void check() {
    last();
    mistakes.throwIfAny("Tiled map");
  }

  private int size(String property) {
    if (map.getProperties().get(property) instanceof Integer size && size > 0) {
      return size;
    }
    throw new IllegalArgumentException(
        "Tiled map: the property \""
            + property
            + "\" must be an Integer above 0, as loaders set it.");
  }

  private List<Outline> wholeCell() {
    return List.of(Outline.boxed(Outline.Form.RECTANGLE, 0, 0, tileWidth, tileHeight));
  }

  private boolean noTile(Predicate<TiledMapTile> test) {
    for (TiledMapTileSet tileSet : map.getTileSets()) {
      for (TiledMapTile tile : tileSet) {
        if (test.test(tile)) {
          return false;
        }
      }
    }
    return true;
  }

  private List<MapLayer> named(String kind, String name, Predicate<MapLayer> ofKind) {
    List<MapLayer> found = leaves(Checks.name("The name of a " + kind, name), ofKind);
    if (found.isEmpty()) {
      List<String> names = new ArrayList<>();
      leaves(null, ofKind).forEach(layer -> names.add(String.valueOf(layer.getName())));
      mistakes.add(
          ("there is no " + kind + " \"" + name + "\"." + Words.didYouMean(name, names))
              + (" Its " + kind + "s are " + names + "."));
    }
    return found;
  }

  /** Returns the layers of a kind that have the name or lie in a group that has; all, for null. */
  private List<MapLayer> leaves(@Nullable String name, Predicate<MapLayer> ofKind) {
    List<MapLayer> found = new ArrayList<>();
    collect(map.getLayers(), name, found);
    found.removeIf(ofKind.negate());
    return found;
  }

  private static void collect(MapLayers layers, @Nullable String name, List<MapLayer> found) {
    for (int i = 0; i < layers.size(); i++) {
      MapLayer layer = layers.get(i);
      boolean matches = name == null || name.equals(layer.getName());
      if (layer instanceof MapGroupLayer group) {
        collect(group.getLayers(), matches ? null : name, found);
      } else if (matches) {
        found.add(layer);
      }
    }
  }
}
