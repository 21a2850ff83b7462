package prowl.gdx;

import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.objects.CircleMapObject;
import com.badlogic.gdx.maps.objects.EllipseMapObject;
import com.badlogic.gdx.maps.objects.PolygonMapObject;
import com.badlogic.gdx.maps.objects.PolylineMapObject;
import com.badlogic.gdx.maps.objects.RectangleMapObject;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.objects.TiledMapTileMapObject;
import com.badlogic.gdx.math.Circle;
import com.badlogic.gdx.math.Ellipse;
import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.math.Polyline;
import com.badlogic.gdx.math.Rectangle;
import java.util.ArrayList;
import java.util.List;
import prowl.gdx.Outline.Form;

/** Reads the shapes of objects and tiles, in pixels, as libGDX's loaders leave them. */
final class TiledOutlines {
  final boolean yDown;

  /** Whether it reads as release 0.1.0 did, which knew none of the {@link TiledQuirks}. */
  private final boolean naive;

  /** Whether it has read an object otherwise than a naive reader would. */
  boolean corrected;

  private TiledOutlines(boolean yDown, boolean naive) {
    this.yDown = yDown;
    this.naive = naive;
  }

  TiledOutlines(boolean yDown) {
    this(yDown, false);
  }

  static TiledOutlines naive() {
    return new TiledOutlines(false, true);
  }

  /** Returns an object's shapes: none for a point or a text, and perhaps several for a tile. */
  List<Outline> of(MapObject object) {
    if (!naive && TiledQuirks.isUnread(object)) {
      corrected = true;
      return List.of();
    }
    // The loaders only note the rotation, which is clockwise about the object's origin.
    double noted =
        object.getProperties().get("rotation") instanceof Number given ? given.doubleValue() : 0;
    double rotation = naive || TiledQuirks.hasOwnRotation(object) ? noted : 0;
    corrected |= rotation != noted;
    double degrees = clockwise(rotation);
    if (object instanceof RectangleMapObject shape) {
      Rectangle box = shape.getRectangle();
      return boxed(Form.RECTANGLE, box.x, box.y, box.width, box.height, degrees);
    }
    if (object instanceof EllipseMapObject shape) {
      Ellipse box = shape.getEllipse();
      return boxed(Form.ELLIPSE, box.x, box.y, box.width, box.height, degrees);
    }
    if (object instanceof CircleMapObject shape) {
      Circle it = shape.getCircle();
      return boxed(
          Form.ELLIPSE, it.x - it.radius, it.y - it.radius, 2 * it.radius, 2 * it.radius, 0);
    }
    if (object instanceof PolygonMapObject shape) {
      Polygon it = shape.getPolygon();
      return through(Form.POLYGON, it.getTransformedVertices(), it.getX(), it.getY(), degrees);
    }
    if (object instanceof PolylineMapObject shape) {
      Polyline it = shape.getPolyline();
      return through(Form.LINE, it.getTransformedVertices(), it.getX(), it.getY(), degrees);
    }
    return object instanceof TiledMapTileMapObject tile ? ofTileObject(tile) : List.of();
  }

  /** Returns the shapes of a cell's tile, flipped and turned with it, from the cell's corner. */
  List<Outline> of(TiledMapTileLayer.Cell cell) {
    TiledMapTile tile = cell.getTile();
    List<Outline> outlines = new ArrayList<>();
    for (Outline shape : inUnitSquare(tile)) {
      Outline turned =
          flipped(shape, cell.getFlipHorizontally(), cell.getFlipVertically())
              .turned(90.0 * cell.getRotation(), 0.5, 0.5);
      outlines.add(inPixels(turned, tile));
    }
    return outlines;
  }

  private List<Outline> ofTileObject(TiledMapTileMapObject object) {
    List<Outline> shapes = inUnitSquare(object.getTile());
    if (shapes.isEmpty()) {
      shapes.add(Outline.boxed(Form.RECTANGLE, 0, 0, 1, 1));
    }
    // A tile's origin is its bottom left corner, as Tiled shows it.
    double originY =
        yDown ? object.getScaleY() * object.getTile().getTextureRegion().getRegionHeight() : 0;
    shapes.replaceAll(
        shape ->
            inPixels(
                    flipped(shape, object.isFlipHorizontally(), object.isFlipVertically()),
                    object.getTile())
                .scaled(object.getScaleX(), object.getScaleY())
                .turned(clockwise(object.getRotation()), 0, originY)
                .moved(object.getX(), object.getY()));
    return shapes;
  }

  private List<Outline> inUnitSquare(TiledMapTile tile) {
    List<Outline> shapes = new ArrayList<>();
    for (int i = 0; i < tile.getObjects().getCount(); i++) {
      for (Outline shape : of(tile.getObjects().get(i))) {
        shapes.add(
            shape.scaled(
                1.0 / tile.getTextureRegion().getRegionWidth(),
                1.0 / tile.getTextureRegion().getRegionHeight()));
      }
    }
    return shapes;
  }

  private static Outline inPixels(Outline shape, TiledMapTile tile) {
    return shape
        .scaled(tile.getTextureRegion().getRegionWidth(), tile.getTextureRegion().getRegionHeight())
        .moved(tile.getOffsetX(), tile.getOffsetY());
  }

  private static Outline flipped(Outline shape, boolean horizontally, boolean vertically) {
    return shape
        .scaled(horizontally ? -1 : 1, vertically ? -1 : 1)
        .moved(horizontally ? 1 : 0, vertically ? 1 : 0);
  }

  private List<Outline> boxed(
      Form form, double x, double y, double width, double height, double degrees) {
    // Tiled's origin is the top left corner, and libGDX gives the least y.
    return List.of(
        Outline.boxed(form, x, y, width, height).turned(degrees, x, yDown ? y : y + height));
  }

  private double clockwise(double degrees) {
    corrected |= yDown && degrees != 0;
    return yDown ? degrees : -degrees;
  }

  private static List<Outline> through(
      Form form, float[] vertices, double x, double y, double degrees) {
    return vertices.length < 4
        ? List.of()
        : List.of(Outline.through(form, vertices).turned(degrees, x, y));
  }
}
