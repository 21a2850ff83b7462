package prowl.recast;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import prowl.internal.ground.Body;
import prowl.internal.ground.Foot;
import prowl.internal.ground.Footing;
import prowl.internal.mesh.MeshData;
import prowl.internal.mesh.MeshFloor;

/** One bake: tiles, then their seams, then links. */
final class Bake {
  private static final Logger LOG = LoggerFactory.getLogger(NavMeshBaker.class);

  private final Recipe recipe;
  private final Level level;
  private final MeshData data = new MeshData();

  Bake(Recipe recipe, Level level) {
    this.recipe = recipe;
    this.level = level;
    data.plane = recipe.plane;
    data.radius = recipe.radius;
    data.height = recipe.height;
    data.climb = recipe.climb;
    data.cellSize = level.cellSize;
    // A power of two, so that a floor at a round height is stored exactly.
    data.heightUnit = Math.scalb(1.0, Math.getExponent(level.cellHeight) - 6);
    data.originX = level.origin.x;
    data.originDepth = level.origin.z;
    data.originHeight = Math.floor(level.origin.y / data.heightUnit) * data.heightUnit;
    recipe.boxes.stream().map(Recipe.Mark::name).distinct().forEach(data.areaNames::add);
  }

  MeshData run(NavMeshBaker.Progress progress) {
    List<Piece> pieces = new ArrayList<>();
    int columns = (int) (level.size.x / Tile.SIZE) + 1;
    int rows = (int) (level.size.z / Tile.SIZE) + 1;
    int[] all = IntStream.range(0, level.isFloor.length).toArray();
    for (int row = 0; row < rows; row++) {
      int[] inRow = within(all, 2, row * Tile.SIZE);
      for (int column = 0; column < columns; column++) {
        report(progress, (row * columns + column) / (double) (rows * columns));
        bakeTile(column * Tile.SIZE, row * Tile.SIZE, within(inRow, 0, column * Tile.SIZE), pieces);
      }
    }
    if (pieces.isEmpty()) {
      throw level.whyEmpty();
    }
    Stitcher.stitch(pieces, data);
    warnOfEmptyAreas();
    if (!recipe.links.isEmpty()) {
      addLinks();
    }
    report(progress, 1);
    return data;
  }

  private static void report(NavMeshBaker.Progress progress, double done) {
    if (!progress.keepGoing(done) || Thread.currentThread().isInterrupted()) {
      throw new CancellationException("The bake was cancelled.");
    }
  }

  private int[] within(int[] triangles, int axis, int start) {
    int border = Tile.border(recipe);
    return IntStream.of(triangles)
        .filter(t -> level.most(t, axis) >= start - border)
        .filter(t -> level.least(t, axis) <= start + Tile.SIZE + border)
        .toArray();
  }

  private void bakeTile(int left, int top, int[] triangles, List<Piece> dest) {
    try {
      if (IntStream.of(triangles).anyMatch(triangle -> level.isFloor[triangle])) {
        new Tile(recipe, level, data, left, top, triangles).bake(dest);
      }
    } catch (RuntimeException e) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "Navigation mesh: recast4j failed near x %.1f, depth %.1f (%s). Try another cell size.",
              level.origin.x + (left + Tile.SIZE / 2.0) * level.cellSize,
              level.origin.z + (top + Tile.SIZE / 2.0) * level.cellSize,
              e.getMessage()),
          e);
    }
  }

  private void warnOfEmptyAreas() {
    boolean[] marked = new boolean[data.areaNames.size() + 1];
    IntStream.of(data.area).forEach(area -> marked[area] = true);
    for (int area = 1; area < marked.length; area++) {
      if (!marked[area]) {
        LOG.warn(
            "Navigation mesh: the area \"{}\" marks no floor for a radius of {}. Unless it is meant"
                + " to be too narrow, its box must reach down to a floor that the body fits on,"
                + " and not lie within a later area.",
            data.areaNames.get(area - 1),
            data.radius);
      }
    }
  }

  private void addLinks() {
    Footing footing =
        new MeshFloor(data).footing(new Body(0, 0, 0, Collections.emptyList(), false));
    IntStream.Builder links = IntStream.builder();
    IntStream.Builder ends = IntStream.builder();
    for (Recipe.Mark link : recipe.links) {
      Foot from = snap(footing, link.name(), link.from());
      Foot to = snap(footing, link.name(), link.to());
      if (from != null && to != null) {
        data.linkKinds.add(link.name());
        links.add(from.patch).add(to.patch).add(link.bothWays() ? 1 : 0);
        for (Foot end : List.of(from, to)) {
          ends.add((int) Math.round((end.x - data.originX) / data.cellSize * MeshData.PARTS));
          ends.add(
              (int) Math.round((end.depth - data.originDepth) / data.cellSize * MeshData.PARTS));
        }
      }
    }
    data.links = links.build().toArray();
    data.linkEnds = ends.build().toArray();
  }

  private @Nullable Foot snap(Footing footing, String kind, Vector3dc point) {
    Foot given = recipe.foot(point);
    Foot foot = new Foot().set(given);
    footing.settle(foot);
    if (foot.distance(given) <= 2 * recipe.radius + 4 * level.cellSize
        && Math.abs(foot.height - given.height) < recipe.height) {
      return foot;
    }
    LOG.warn(
        "Navigation mesh: a \"{}\" link is left out, since its end at ({}, {}, {}) has no floor near"
            + " it. Move that end onto a floor that the body fits on.",
        kind,
        point.x(),
        point.y(),
        point.z());
    return null;
  }
}
