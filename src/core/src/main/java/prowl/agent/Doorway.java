package prowl.agent;

import java.util.ArrayList;
import java.util.List;
import prowl.internal.ground.Foot;
import prowl.internal.ground.GroundAccess;
import prowl.internal.mesh.MeshData;
import prowl.internal.mesh.MeshFloor;
import prowl.navigation.Ground;
import prowl.navigation.NavMesh;

/** One connected piece of a mesh's area. An area that was baked from several boxes has several. */
final class Doorway {
  /** By how many cells a mesh's outline may miss the true one. */
  private static final double ROUGH_CELLS = 2;

  /** A side leads on to other floor if at least this share of it does. */
  private static final double OPEN_SHARE = 0.25;

  /** The corners of the box round its floor. */
  final Foot low = new Foot().set(Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE);

  final Foot high = new Foot().set(-Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE);

  private final MeshFloor floor;
  private final MeshData data;
  private final List<Integer> polygons = new ArrayList<>();

  private Doorway(MeshFloor floor, int start, boolean[] met) {
    this.floor = floor;
    data = floor.data;
    Foot corner = new Foot();
    met[start] = true;
    polygons.add(start);
    for (int i = 0; i < polygons.size(); i++) {
      int polygon = polygons.get(i);
      for (int edge = data.first[polygon]; edge < data.first[polygon + 1]; edge++) {
        include(floor.corner(edge, corner));
        int next = floor.beyond(edge);
        if (next != MeshData.WALL && !met[next] && data.area[next] == data.area[start]) {
          met[next] = true;
          polygons.add(next);
        }
      }
    }
  }

  /** Returns the pieces of an area. There are none if the mesh's body does not fit there. */
  static List<Doorway> allOf(NavMesh mesh, String area) {
    MeshFloor floor = (MeshFloor) GroundAccess.floor(Ground.of(mesh));
    boolean[] met = new boolean[mesh.polygonCount()];
    List<Doorway> pieces = new ArrayList<>();
    for (int polygon = 0; polygon < met.length; polygon++) {
      if (!met[polygon] && area.equals(mesh.areaOf(polygon))) {
        pieces.add(new Doorway(floor, polygon, met));
      }
    }
    return pieces;
  }

  /** Returns whether a body on it could touch a box. One with no height has no top or bottom. */
  boolean touches(Foot from, Foot to) {
    double reach = reach();
    return from.x <= high.x + reach
        && to.x >= low.x - reach
        && from.depth <= high.depth + reach
        && to.depth >= low.depth - reach
        && (from.height == to.height
            || (from.height <= high.height + data.height && to.height >= low.height - data.climb));
  }

  /**
   * Works back to the box that was baked, and writes its corners. The area reaches a radius beyond
   * that box where the floor goes on, and stops a radius short of it at a wall.
   */
  void box(double bodyHeight, Foot from, Foot to) {
    double left = low.x - margin(true, -1);
    double right = high.x + margin(true, 1);
    double near = low.depth - margin(false, -1);
    double far = high.depth + margin(false, 1);
    from.set(Math.min(left, right), Math.min(near, far), low.height - data.climb);
    to.set(Math.max(left, right), Math.max(near, far), high.height + bodyHeight);
  }

  /** Returns how far the baked box lay outside the floor's, on the side with this sign. */
  private double margin(boolean alongX, int sign) {
    Foot one = new Foot();
    Foot other = new Foot();
    double middle = alongX ? low.x + high.x : low.depth + high.depth;
    double open = 0;
    for (int polygon : polygons) {
      int end = data.first[polygon + 1];
      for (int edge = end - 1, next = data.first[polygon]; next < end; edge = next++) {
        int beyond = floor.beyond(edge);
        floor.corner(edge, one);
        floor.corner(next, other);
        if (beyond != MeshData.WALL
            && data.area[beyond] != data.area[polygon]
            && sign * ((alongX ? one.x + other.x : one.depth + other.depth) - middle) > 0) {
          open += Math.abs(alongX ? one.depth - other.depth : one.x - other.x);
        }
      }
    }
    double side = alongX ? high.depth - low.depth : high.x - low.x;
    return open >= OPEN_SHARE * side ? -data.radius : reach();
  }

  private double reach() {
    return data.radius + ROUGH_CELLS * data.cellSize;
  }

  private void include(Foot at) {
    low.set(Math.min(low.x, at.x), Math.min(low.depth, at.depth), Math.min(low.height, at.height));
    high.set(
        Math.max(high.x, at.x), Math.max(high.depth, at.depth), Math.max(high.height, at.height));
  }
}
