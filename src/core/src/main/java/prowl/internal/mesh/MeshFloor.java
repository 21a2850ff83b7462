package prowl.internal.mesh;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prowl.internal.Words;
import prowl.internal.ground.Body;
import prowl.internal.ground.Floor;
import prowl.internal.ground.Foot;
import prowl.internal.ground.Footing;
import prowl.internal.ground.SoundWays;
import prowl.math.GroundPlane;

/** A stored mesh with all that is worked out from it. Only its {@link #areas} ever change. */
public final class MeshFloor implements Floor {
  public final MeshData data;
  public final Areas areas;

  final Polygons polygons;
  final Heights heights;
  final Corners corners;
  final Links links;
  final Pockets pockets;
  final Rooms rooms;
  final PolygonTree tree;
  final Landmarks landmarks;
  final Views views;

  /** How far the mesh may lie above a point that is on it, as on stairs. */
  final double step;

  /** How far the real floor may reach past the mesh, in cells. */
  final double margin;

  /** Two heights of the mesh at one point in plan are one storey if they differ by no more. */
  final double storeyGap;

  final double cellsPerUnit;

  private final int shapeHash;

  public MeshFloor(MeshData data) {
    this.data = data;
    shapeHash = data.shapeHash();
    areas = new Areas(data.areaNames);
    polygons = new Polygons(data);
    heights = new Heights(data);
    corners = new Corners(polygons, data.area);
    links = new Links(data, polygons, heights);
    pockets = new Pockets(polygons, links);
    rooms = new Rooms(polygons, links, data.area);
    tree = new PolygonTree(polygons, heights);
    step = Math.min(data.climb + data.cellSize, data.height / 2);
    margin = data.radius / data.cellSize + 3;
    storeyGap = 0.75 * data.height;
    cellsPerUnit = 1 / data.cellSize;
    views = new Views(this);
    landmarks = new Landmarks(this);
  }

  /** Returns the mesh that a footing is on, or null if it is on another kind of floor. */
  public static @Nullable MeshFloor under(Footing footing) {
    return footing instanceof MeshFooting own ? own.floor : null;
  }

  @Override
  public GroundPlane plane() {
    return data.plane;
  }

  @Override
  public long revision() {
    return areas.revision();
  }

  @Override
  public boolean hasStoreys() {
    return true;
  }

  @Override
  public int shapeHash() {
    return shapeHash;
  }

  @Override
  public String refusal(Body body) {
    // The slack lets 0.6f pass for 0.6.
    boolean wide = body.radius > data.radius * (1 + 1e-6);
    if (wide || body.height > data.height * (1 + 1e-6)) {
      return (wide ? "its radius is " : "its height is ")
          + Words.number(wide ? body.radius : body.height)
          + ", and the navigation mesh was baked for "
          + Words.number(wide ? data.radius : data.height)
          + ". Bake a mesh for this size";
    }
    return body.fourWay ? "four-way moves need a grid. Leave them out on a navigation mesh" : "";
  }

  @Override
  public List<String> avoidable() {
    List<String> names = new ArrayList<>(data.areaNames);
    names.addAll(data.linkKinds);
    return names;
  }

  @Override
  public double bodyRadius() {
    return data.radius;
  }

  @Override
  public double bodyHeight() {
    return data.height;
  }

  @Override
  public Footing footing(Body body) {
    return new MeshFooting(new Passage(this, body.avoided));
  }

  @Override
  public SoundWays soundWays() {
    return new MeshSounds(new Passage(this, Collections.emptyList()));
  }

  /** Finds where a link's end is. */
  public Foot linkEnd(int end, Foot dest) {
    return toFoot(links.ends[end], dest);
  }

  /** Finds where a corner is. */
  public Foot corner(int corner, Foot dest) {
    return toFoot(polygons.x[corner], polygons.z[corner], polygons.owner[corner], dest);
  }

  /** Returns the polygon beyond an edge, or {@link MeshData#WALL}. */
  public int beyond(int edge) {
    return polygons.beyond(edge);
  }

  double x(Foot foot) {
    return (foot.x - data.originX) / data.cellSize;
  }

  double z(Foot foot) {
    return (foot.depth - data.originDepth) / data.cellSize;
  }

  Foot toFoot(Spot spot, Foot dest) {
    return toFoot(spot.x, spot.z, spot.polygon, dest);
  }

  private Foot toFoot(double x, double z, int polygon, Foot dest) {
    dest.x = data.originX + x * data.cellSize;
    dest.depth = data.originDepth + z * data.cellSize;
    return stand(dest, polygon);
  }

  /** Stands a foot on a polygon, where it is in plan. */
  public Foot stand(Foot foot, int polygon) {
    foot.patch = polygon;
    foot.height = heights.at(polygon, x(foot), z(foot));
    return foot;
  }
}
