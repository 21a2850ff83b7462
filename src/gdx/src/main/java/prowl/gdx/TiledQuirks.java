package prowl.gdx;

import com.badlogic.gdx.Version;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.objects.PolygonMapObject;
import com.badlogic.gdx.maps.objects.PolylineMapObject;
import com.badlogic.gdx.maps.objects.RectangleMapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileSet;
import com.badlogic.gdx.maps.tiled.objects.TiledMapTileMapObject;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** What libGDX's loaders drop or overwrite, and the traces by which that can still be told. */
final class TiledQuirks {
  /** {@code Version.VERSION} would be copied in by the compiler. */
  private static final String VERSION =
      "libGDX " + Version.MAJOR + "." + Version.MINOR + "." + Version.REVISION;

  private static final boolean KNOWS_TEXTS = Version.isHigherEqual(1, 13, 5);
  private static final boolean KNOWS_TEMPLATES = Version.isHigherEqual(1, 14, 0);
  private static final Set<String> LOADERS_OWN =
      Set.of("id", "x", "y", "width", "height", "rotation");

  private TiledQuirks() {}

  /**
   * Returns whether an older loader made an empty rectangle of a point or a template's instance.
   */
  static boolean isUnread(MapObject object) {
    return !KNOWS_TEMPLATES
        && isLoaded(object)
        && object instanceof RectangleMapObject shape
        && shape.getRectangle().width == 0
        && shape.getRectangle().height == 0;
  }

  /** Returns whether the property "rotation" is Tiled's own, which the loaders note as a Float. */
  static boolean hasOwnRotation(MapObject object) {
    return object.getProperties().get("rotation") instanceof Float || !isLoaded(object);
  }

  /**
   * Returns whether the map was loaded with {@code flipY = false}, as far as that shows. Flipping
   * negates each tile's y offset and each corner's y, which turns a zero into a negative zero.
   */
  static boolean looksYDown(TiledMap map, List<MapLayer> layers) {
    if (!map.getProperties().containsKey("hexsidelength")) {
      return false; // No loader made it.
    }
    for (TiledMapTileSet tileSet : map.getTileSets()) {
      if (tileSet.getProperties().containsKey("firstgid")) {
        for (TiledMapTile tile : tileSet) {
          if (tile.getOffsetY() == 0) {
            return isPlusZero(tile.getOffsetY());
          }
        }
      }
    }
    for (MapLayer layer : layers) {
      for (MapObject object : layer.getObjects()) {
        float[] corners =
            object instanceof PolygonMapObject shape
                ? shape.getPolygon().getVertices()
                : object instanceof PolylineMapObject line
                    ? line.getPolyline().getVertices()
                    : new float[0];
        if (isLoaded(object) && corners.length > 1 && corners[1] == 0) {
          return isPlusZero(corners[1]);
        }
      }
    }
    return false;
  }

  /**
   * Reports what this version of libGDX, or a custom property, has spoilt in a source's objects.
   */
  static void inspect(
      TiledSource source, boolean needsIds, Consumer<String> mistakes, Consumer<String> warnings) {
    Set<Object> ids = new HashSet<>();
    boolean hasRectangles = false;
    for (MapLayer layer : source.mapLayers) {
      for (MapObject object : layer.getObjects()) {
        if (isUnread(object)) {
          reportUnread(source, object, mistakes, warnings);
          continue;
        }
        hasRectangles |= object instanceof RectangleMapObject && isLoaded(object);
        Object id = object.getProperties().get("id");
        if (needsIds && id != null && !(id instanceof Integer && ids.add(id))) {
          warnings.accept(replaced(source, object, "id", "its wall has a negative id"));
        }
        if (object.getProperties().get("rotation") != null
            && !hasOwnRotation(object)
            && !(object instanceof TiledMapTileMapObject)) {
          warnings.accept(replaced(source, object, "rotation", "its wall is not turned"));
        }
      }
    }
    if (hasRectangles && !KNOWS_TEXTS) {
      warnings.accept(
          (source.description + ": " + VERSION + " loads a text as a rectangle, which is a wall.")
              + " Keep texts on another layer, or use libGDX 1.14.0 or later.");
    }
  }

  /** A marker has a name, a class or properties. An instance leaves those to its template. */
  private static void reportUnread(
      TiledSource source, MapObject object, Consumer<String> mistakes, Consumer<String> warnings) {
    boolean marker = object.getName() != null && !object.getName().isEmpty();
    for (Iterator<String> keys = object.getProperties().getKeys(); keys.hasNext(); ) {
      marker |= !LOADERS_OWN.contains(keys.next());
    }
    String problem =
        describe(source, object)
            + (KNOWS_TEXTS ? " has no shape" : " is a point")
            + (", or comes from a template, which " + VERSION + " cannot load.");
    String remedy = " Detach it from its template, or use libGDX 1.14.0 or later.";
    if (marker && !KNOWS_TEXTS) {
      warnings.accept(problem + " It was left out. If it is a wall:" + remedy);
    } else {
      mistakes.accept(problem + remedy + (KNOWS_TEXTS ? "" : " If it is a point, give it a name."));
    }
  }

  private static String replaced(TiledSource source, MapObject object, String key, String result) {
    return (describe(source, object) + ": a custom property \"" + key + "\" has replaced Tiled's")
        + (" own, so " + result + ". Rename the property.");
  }

  private static String describe(TiledSource source, MapObject object) {
    MapProperties properties = object.getProperties();
    return source.description
        + (", object " + (properties.containsKey("id") ? properties.get("id") : "without an id"))
        + (object.getName() == null ? "" : " (\"" + object.getName() + "\")");
  }

  /** Tells a loader's object from one that the game made. */
  private static boolean isLoaded(MapObject object) {
    return object.getProperties().containsKey("x") && object.getProperties().containsKey("height");
  }

  private static boolean isPlusZero(float value) {
    return Float.floatToRawIntBits(value) == 0;
  }
}
