package prowl.navigation;

import static prowl.internal.mesh.MeshData.WALL;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import prowl.internal.Checks;
import prowl.internal.Words;
import prowl.internal.ground.Foot;
import prowl.internal.mesh.Areas;
import prowl.internal.mesh.MeshData;
import prowl.internal.mesh.MeshFloor;
import prowl.math.GroundPlane;
import prowl.snapshot.Archive;
import prowl.snapshot.SaveException;
import prowl.snapshot.Syncable;
import prowl.trace.DebugDraw;
import prowl.trace.DebugDrawable;

/**
 * The floor of a 3D level, as polygons on which the centre of one size of body can stand. Bake one
 * with {@code prowl-recast}, or read a baked one {@linkplain #fromBytes from bytes}. Paths and
 * walkers use it through a {@link Ground}.
 *
 * <p>Its shape never changes. Its named areas can be shut and given costs between ticks, and that
 * is all that {@link #sync} saves. A method that takes an area throws {@link
 * IllegalArgumentException} for a name that was not marked at the bake.
 */
public final class NavMesh implements Syncable, DebugDrawable {
  private static final int WALL_COLOR = 0x26A69AFF;
  private static final int SEAM_COLOR = 0x26A69A40;
  private static final int AREA_COLOR = 0xFFD54FFF;
  private static final int SHUT_COLOR = 0xEF5350FF;
  private static final int LINK_COLOR = 0xBA68C8FF;

  final MeshFloor floor;
  private final MeshData data;
  private final Map<String, Integer> areaNumbers = new HashMap<>();

  private NavMesh(MeshData data) {
    this.data = data;
    floor = new MeshFloor(data);
    for (int i = 0; i < data.areaNames.size(); i++) {
      areaNumbers.put(data.areaNames.get(i), i + 1);
    }
  }

  /**
   * Reads what {@link #toBytes} wrote. Every area is open, and costs 1.
   *
   * @throws SaveException if the bytes are truncated, corrupt, not a mesh or of a newer format
   */
  public static NavMesh fromBytes(byte[] bytes) {
    return new NavMesh(MeshData.fromBytes(Checks.notNull("Navigation mesh bytes", bytes)));
  }

  /** Returns the mesh as it was baked, with a version and a checksum, to ship with a game. */
  public byte[] toBytes() {
    return data.toBytes();
  }

  /** Returns the plane that the floor lies along. */
  public GroundPlane plane() {
    return data.plane;
  }

  /** Returns the radius of the widest body that may walk here. */
  public double radius() {
    return data.radius;
  }

  /** Returns the height of the tallest body that may walk here. */
  public double height() {
    return data.height;
  }

  /** Returns the names of the areas, in the order in which they were marked. */
  public List<String> areas() {
    return Collections.unmodifiableList(data.areaNames);
  }

  /** Returns whether an area is shut. */
  public boolean isShut(String area) {
    return floor.areas.isShut(number(area));
  }

  /** Shuts or opens an area. A shut one stops walkers, paths and sound that goes round walls. */
  public void setShut(String area, boolean shut) {
    floor.areas.set(number(area), shut, cost(area));
  }

  /** Returns what it costs to walk one unit of distance in an area. */
  public double cost(String area) {
    return floor.areas.cost(number(area));
  }

  /** Sets what it costs to walk one unit of distance in an area, from 1 to 1,000,000. */
  public void setCost(String area, double cost) {
    floor.areas.set(
        number(area), isShut(area), Checks.within("Area cost", cost, 1, Areas.MOST_COST));
  }

  /** Returns how many polygons there are. */
  public int polygonCount() {
    return data.area.length;
  }

  /** Returns a new array with x, y and z of each corner of a polygon, which is convex in plan. */
  public double[] polygon(int index) {
    int first = data.first[Checks.index("Polygon", index, polygonCount())];
    double[] points = new double[3 * (data.first[index + 1] - first)];
    Foot foot = new Foot();
    for (int i = 0; i < points.length; i += 3) {
      floor.corner(first + i / 3, foot);
      points[i] = foot.x;
      points[i + 1] = data.plane.y(foot.depth, foot.height);
      points[i + 2] = data.plane.z(foot.depth, foot.height);
    }
    return points;
  }

  /** Returns the area that a polygon is part of, or null. */
  public @Nullable String areaOf(int polygon) {
    int area = data.area[Checks.index("Polygon", polygon, polygonCount())];
    return area == 0 ? null : data.areaNames.get(area - 1);
  }

  /** Draws the polygons, with areas in yellow or, if shut, red, and links in purple. */
  @Override
  public void draw(DebugDraw sink) {
    Foot foot = new Foot();
    Vector3d from = new Vector3d();
    Vector3d to = new Vector3d();
    boolean[] labelled = new boolean[data.areaNames.size() + 1];
    for (int polygon = 0; polygon < polygonCount(); polygon++) {
      int area = data.area[polygon];
      int color = area == 0 ? WALL_COLOR : floor.areas.isShut(area) ? SHUT_COLOR : AREA_COLOR;
      int last = data.first[polygon + 1] - 1;
      for (int edge = last, next = data.first[polygon]; next <= last; edge = next++) {
        int other = floor.beyond(edge);
        boolean outline = other == WALL || data.area[other] < area;
        if (outline || (data.area[other] == area && other < polygon)) {
          floor.corner(edge, foot).get(data.plane, from);
          floor.corner(next, foot).get(data.plane, to);
          sink.line(from.x, from.y, from.z, to.x, to.y, to.z, outline ? color : SEAM_COLOR);
        }
      }
      if (area != 0 && !labelled[area]) {
        labelled[area] = true;
        floor.corner(last, foot).get(data.plane, from);
        sink.label(from.x, from.y, from.z, data.areaNames.get(area - 1), color);
      }
    }
    for (int link = 0; link < data.linkKinds.size(); link++) {
      floor.linkEnd(2 * link, foot).get(data.plane, from);
      floor.linkEnd(2 * link + 1, foot).get(data.plane, to);
      sink.line(from.x, from.y, from.z, to.x, to.y, to.z, LINK_COLOR);
      sink.circle(to.x, to.y, to.z, data.radius, LINK_COLOR);
      sink.label(from.x, from.y, from.z, data.linkKinds.get(link), LINK_COLOR);
    }
  }

  @Override
  public void sync(Archive archive) {
    floor.areas.sync(archive);
  }

  private int number(String area) {
    Integer number = areaNumbers.get(Checks.notNull("Area", area));
    if (number == null) {
      throw new IllegalArgumentException(
          "Navigation mesh: there is no area \""
              + area
              + "\"."
              + Words.didYouMean(area, data.areaNames)
              + " Areas are marked at the bake, with NavMeshBaker.withArea.");
    }
    return number;
  }
}
