package prowl.examples.level;

import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import prowl.collision.MeshWorld;
import prowl.math.RandomStream;
import prowl.navigation.Ground;
import prowl.navigation.NavMesh;
import prowl.recast.NavMeshBaker;

/** A 3D level, with Y up. */
final class MeshTerrain extends Terrain {
  /** The highest step that a body takes. */
  private static final double CLIMB = 0.9;

  private final NavMesh floor;
  private final Triangles triangles;
  private final Plan plan;

  MeshTerrain(MeshWorld mesh, UnaryOperator<NavMeshBaker> additions) {
    this(mesh, additions.apply(NavMeshBaker.of(RADIUS, HEADROOM).withClimb(CLIMB)).bake(mesh));
  }

  private MeshTerrain(MeshWorld mesh, NavMesh floor) {
    super(mesh, Ground.of(floor), HEADROOM / 2);
    if (floor.polygonCount() == 0) {
      throw new IllegalArgumentException("The level has no floor to stand on. Is Y up in it?");
    }
    this.floor = floor;
    double[] corners = mesh.triangles(WALLS);
    triangles = new Triangles(corners);
    plan = triangles.plan;
  }

  @Override
  public Plan plan() {
    return plan;
  }

  @Override
  public boolean hasFloorAt(double x, double depth) {
    return triangles.crosses(x, -1e6, depth, x, 1e6, depth);
  }

  /** The floor must be within a step of the feet, and a wall is what is higher than a step. */
  @Override
  public boolean allowsStep(Vector3dc before, Vector3dc after) {
    double x = after.x();
    double y = after.y();
    double z = after.z();
    double chest = (CLIMB + HEADROOM) / 2;
    // Real levels have hairline cracks between their slabs, which a foot bridges.
    double toe = RADIUS / 4;
    return (isOnFloor(x, y, z)
            || (isOnFloor(x - toe, y, z - toe) && isOnFloor(x + toe, y, z + toe))
            || (isOnFloor(x - toe, y, z + toe) && isOnFloor(x + toe, y, z - toe)))
        && !triangles.crosses(before.x(), before.y() + chest, before.z(), x, y + chest, z);
  }

  private boolean isOnFloor(double x, double y, double z) {
    return triangles.crosses(x, y - CLIMB, z, x, y + CLIMB, z);
  }

  @Override
  Vector3d anywhere(RandomStream random) {
    double[] corners = floor.polygon(random.nextInt(floor.polygonCount()));
    Vector3d sum = new Vector3d();
    for (int i = 0; i < corners.length; i += 3) {
      sum.add(corners[i], corners[i + 1], corners[i + 2]);
    }
    return sum.mul(3.0 / corners.length);
  }

  @Override
  @Nullable Vector3d drawNear(Vector3dc point, RandomStream random) {
    Vector3d spot = new Vector3d(point).add(random.nextDouble(-4, 4), 0, random.nextDouble(-4, 4));
    return ground().nearest(spot.x, spot.y, spot.z, spot) && isClear(point, spot) ? spot : null;
  }

  @Override
  Ground wideGround() {
    return ground();
  }
}
