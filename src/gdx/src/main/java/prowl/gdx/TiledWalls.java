package prowl.gdx;

import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapLayers;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapImageLayer;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TiledMapTileSet;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import prowl.collision.GridLayout;
import prowl.collision.GridWorld;
import prowl.collision.Obstacle;
import prowl.collision.ShapeWorld;
import prowl.internal.Checks;
import prowl.internal.GridAccess;
import prowl.internal.Mistakes;
import prowl.internal.Words;
import prowl.internal.grid.GridCells;
import prowl.math.GroundPlane;

/**
 * Builds a collision world from an orthogonal Tiled map that libGDX loaded. Say where the walls
 * are, one or more times, then ask for a grid, for shapes or for Box2D bodies.
 *
 * <p>The world lies on the XY plane, where libGDX draws the map. Hidden layers count, and so do
 * offsets and groups. It is a copy, with the map as its baseline for saving.
 */
public final class TiledWalls {
  private static final Set<String> OFF = Set.of("false", "0", "0.0", "", "null");

  private static final Set<Object> SLANTED =
      Set.of("isometric", "staggered", "hexagonal", "oblique");

  private final TiledMap map;
  private final double unitScale;
  private final int tileWidth;
  private final int tileHeight;
  private final List<TiledSource> sources = new ArrayList<>();
  private final Mistakes mistakes = new Mistakes();
  private TiledOutlines reader;
  private Consumer<String> warnings =
      warning -> LoggerFactory.getLogger(TiledWalls.class).warn("{}", warning);

  private TiledWalls(TiledMap map, double unitScale) {
    this.map = map;
    this.unitScale = unitScale;
    tileWidth = size("tilewidth");
    tileHeight = size("tileheight");
    reader = new TiledOutlines(TiledQuirks.looksYDown(map, leaves(null, layer -> true)));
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
              + (SLANTED.contains(orientation)
                  ? ". Fill a GridWorld or a ShapeWorld in your game's own coordinates instead."
                  : ". A custom property \"orientation\" has replaced Tiled's own. Rename it."));
    }
    return new TiledWalls(map, Checks.positive("Tiled unit scale", unitScale));
  }

  /**
   * Says what the loader's {@code flipY} was, which decides how objects turn. Without this it is
   * told from the map's tiles or polygons, and taken to be true if there are none to tell by.
   */
  public TiledWalls flipY(boolean flipY) {
    reader = new TiledOutlines(!flipY);
    return this;
  }

  /** Hands each warning about the map, as one line, to the listener instead of the log. */
  public TiledWalls warnings(Consumer<String> listener) {
    warnings = Checks.notNull("Warning listener", listener);
    return this;
  }

  /** Makes a wall of every tile in the tile layer of this name, or in the group of this name. */
  public TiledWalls tileLayer(String name) {
    List<MapLayer> layers = named("tile layer", name, TiledMapTileLayer.class::isInstance);
    return add(
        new TiledSource("tile layer \"" + name + "\"", layers, (unused, cell) -> wholeCell()));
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
            (unused, cell) ->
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
    return add(
        new TiledSource("object layer \"" + name + "\"", layers, (unused, cell) -> List.of()));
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
   * tile layer. It has the map's size, and cuts off what lies outside. But a map with no tile
   * layer, and a wall that does not even touch it, is taken for an infinite one: its grid holds
   * every wall.
   *
   * @throws IllegalArgumentException listing every mistake, such as a missing layer
   * @throws IllegalStateException if the tiles are not square
   */
  public GridWorld toGrid() {
    check(false);
    if (tileWidth != tileHeight) {
      throw new IllegalStateException(
          ("Tiled map: a grid needs square tiles, found " + tileWidth + " x " + tileHeight)
              + ". Use toShapes().");
    }
    List<MapLayer> first = sources.get(0).mapLayers;
    boolean shifted = !first.isEmpty() && first.get(0) instanceof TiledMapTileLayer;
    double x = shifted ? first.get(0).getRenderOffsetX() : 0;
    double y = shifted ? -first.get(0).getRenderOffsetY() : 0;
    double cells = 1.0 / tileWidth;
    TiledExtent extent = new TiledExtent(size("width"), size("height"));
    for (TiledSource source : sources) {
      source.forEach(
          reader,
          (id, outlines) ->
              outlines.forEach(it -> extent.include(it.moved(-x, -y).scaled(cells, cells))));
    }
    // libGDX drops the attribute "infinite", and cannot load the tile layers of such a map.
    boolean grown =
        extent.hasDetachedWall() && leaves(null, TiledMapTileLayer.class::isInstance).isEmpty();
    if (!grown && (extent.hasDetachedWall() || extent.overhangs())) {
      warn(
          ("walls reach past its " + size("width") + " x " + size("height") + " tiles,")
              + " where the grid cuts them off. Enlarge the map, or use toShapes().");
    }
    double left = x + (double) extent.first(0) * tileWidth;
    double bottom = y + (double) extent.first(1) * tileHeight;
    GridWorld grid =
        grown
            ? paint(reader, left, bottom, extent.cells(0), extent.cells(1))
            : paint(reader, x, y, size("width"), size("height"));
    if (grown || reader.corrected) {
      // Release 0.1.0 made another grid of this map, and its saves must still open.
      GridAccess.setFormer(grid, paint(TiledOutlines.naive(), x, y, size("width"), size("height")));
    }
    GridCells.of(grid).setYUp(!reader.yDown);
    return grid;
  }

  /**
   * Returns a world with one obstacle for each tile and shape. An object keeps its id from Tiled,
   * so that the game can open or remove it. Everything else gets a negative id. So do the further
   * shapes of a tile object, which are {@linkplain ShapeWorld#attach attached} to its first.
   *
   * @throws IllegalArgumentException listing every mistake, such as a missing layer
   */
  public ShapeWorld toShapes() {
    check(true);
    ShapeWorld world = ShapeWorld.create(GroundPlane.XY);
    List<Obstacle> unnamed = new ArrayList<>();
    List<Integer> owners = new ArrayList<>();
    for (TiledSource source : sources) {
      source.forEach(
          reader,
          (id, outlines) -> {
            int owner = id > TiledSource.NO_ID && !world.contains(id) ? id : TiledSource.NO_ID;
            for (Outline outline : outlines) {
              Obstacle plain = outline.scaled(unitScale, unitScale).toObstacle();
              Obstacle obstacle =
                  (source.resistance < 0 ? plain : plain.withResistance(source.resistance))
                      .withLayers(source.layers);
              if (owner != TiledSource.NO_ID && !world.contains(owner)) {
                world.add(owner, obstacle);
              } else {
                unnamed.add(obstacle);
                owners.add(owner);
              }
            }
          });
    }
    // In rising order of id, which is the fastest way to add a great many.
    for (int i = 0; i < unnamed.size(); i++) {
      long id = (long) i - unnamed.size();
      world.add(id, unnamed.get(i));
      if (owners.get(i) != TiledSource.NO_ID) {
        world.attach(id, owners.get(i));
      }
    }
    world.markBaseline();
    return world;
  }

  /**
   * Adds the walls to a Box2D world as static bodies, and returns those. An object is one body,
   * with its id from Tiled as an {@code Integer} for user data. Neighbouring tiles are joined into
   * boxes. Layers become category bits. A fixture has no resistance: give that to {@link
   * Box2dWorld#withResistance}.
   *
   * @throws IllegalArgumentException listing every mistake, such as a layer above bit 15
   * @throws IllegalStateException from a contact listener
   */
  public Array<Body> toBodies(World world) {
    check(true);
    return TiledBodies.create(Checks.notNull("Box2D world", world), sources, reader, unitScale);
  }

  /** Returns a grid of the walls, whose corner is at this pixel. */
  private GridWorld paint(TiledOutlines shapes, double left, double bottom, int width, int height) {
    GridLayout layout =
        GridLayout.of(GroundPlane.XY)
            .withCellSize(tileWidth * unitScale)
            .withOrigin(left * unitScale, bottom * unitScale, 0);
    GridWorld grid = GridWorld.create(layout, width, height);
    GridPainter painter = new GridPainter(grid);
    double cells = 1.0 / tileWidth;
    for (TiledSource source : sources) {
      source.forEach(
          shapes,
          (id, outlines) -> {
            for (Outline outline : outlines) {
              Outline placed = outline.moved(-left, -bottom).scaled(cells, cells);
              painter.paint(placed, source.layers, source.resistance);
            }
          });
    }
    grid.markBaseline();
    return grid;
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

  private void check(boolean needsIds) {
    last();
    mistakes.throwIfAny("Tiled map");
    Mistakes lost = new Mistakes();
    sources.forEach(source -> TiledQuirks.inspect(source, needsIds, lost::add, this::warn));
    lost.throwIfAny("Tiled map");
  }

  private void warn(String problem) {
    warnings.accept("Tiled map: " + problem);
  }

  private int size(String property) {
    if (map.getProperties().get(property) instanceof Integer size && size > 0) {
      return size;
    }
    throw new IllegalArgumentException(
        "Tiled map: the property \""
            + property
            + "\" must be an Integer above 0, as loaders set it. Rename any custom property of that name.");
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
