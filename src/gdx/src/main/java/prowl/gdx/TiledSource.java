package prowl.gdx;

import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import java.util.List;
import java.util.function.Function;

/** One set of walls in a map: some of its layers, and which of their contents count. */
final class TiledSource {
  /** The id passed for a shape that has none in Tiled. */
  static final int NO_ID = 0;

  /** Takes each shape, in pixels. */
  interface Receiver {
    void accept(int id, Outline outline);
  }

  final String description;
  final List<MapLayer> mapLayers;
  long layers = 1;
  double resistance = -1;

  private final Function<TiledMapTileLayer.Cell, List<Outline>> shapesOfCell;

  TiledSource(
      String description,
      List<MapLayer> mapLayers,
      Function<TiledMapTileLayer.Cell, List<Outline>> shapesOfCell) {
    this.description = description;
    this.mapLayers = mapLayers;
    this.shapesOfCell = shapesOfCell;
  }

  void forEach(Receiver receiver) {
    for (MapLayer layer : mapLayers) {
      // These sum the offsets of the groups above, and still have y pointing down.
      double x = layer.getRenderOffsetX();
      double y = -layer.getRenderOffsetY();
      Receiver shifted = (id, outline) -> receiver.accept(id, outline.moved(x, y));
      if (layer instanceof TiledMapTileLayer tiles) {
        forEachTile(tiles, shifted);
      } else {
        forEachObject(layer, shifted);
      }
    }
  }

  private void forEachTile(TiledMapTileLayer tiles, Receiver receiver) {
    for (int row = 0; row < tiles.getHeight(); row++) {
      for (int column = 0; column < tiles.getWidth(); column++) {
        TiledMapTileLayer.Cell cell = tiles.getCell(column, row);
        if (cell != null && cell.getTile() != null) {
          double x = (double) column * tiles.getTileWidth();
          double y = (double) row * tiles.getTileHeight();
          shapesOfCell.apply(cell).forEach(shape -> receiver.accept(NO_ID, shape.moved(x, y)));
        }
      }
    }
  }

  private static void forEachObject(MapLayer layer, Receiver receiver) {
    for (int i = 0; i < layer.getObjects().getCount(); i++) {
      MapObject object = layer.getObjects().get(i);
      int id = object.getProperties().get("id") instanceof Integer given ? given : NO_ID;
      for (Outline outline : TiledOutlines.of(object)) {
        receiver.accept(id, outline);
      }
    }
  }
}
