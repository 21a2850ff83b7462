package prowl.examples.level;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import prowl.agent.Zone;
import prowl.collision.CollisionWorld;
import prowl.collision.GridWorld;
import prowl.collision.MeshWorld;
import prowl.collision.SegmentQuery;
import prowl.data.GridMaps;
import prowl.data.Meshes;
import prowl.math.RandomStream;
import prowl.navigation.Ground;
import prowl.recast.NavMeshBaker;

/** A level: a grid map, or triangles with the floor that was baked from them. */
public abstract sealed class Terrain permits GridTerrain, MeshTerrain {
  /** The layer of its obstacles. */
  public static final long WALLS = 1;

  /** The radius of the bodies that walk on it. */
  public static final double RADIUS = 0.3;

  /** The height of the tallest body. */
  public static final double HEADROOM = 2;

  private final CollisionWorld world;
  private final Ground ground;
  private final Ground forBodies;
  private final double chest;
  private final SegmentQuery query = SegmentQuery.create();
  private final Vector3f from = new Vector3f();
  private final Vector3f to = new Vector3f();

  Terrain(CollisionWorld world, Ground ground, double chest) {
    this.world = world;
    this.ground = ground;
    this.chest = chest;
    forBodies = ground.withRadius(RADIUS);
  }

  /** Reads and bakes a file that ends in {@code .obj}, with Y up. Any other is a grid map. */
  public static Terrain read(Path file) {
    boolean isMesh = file.toString().toLowerCase(Locale.ROOT).endsWith(".obj");
    return isMesh ? of(Meshes.read(file), baker -> baker) : of(GridMaps.read(file));
  }

  /** Bakes a 3D level, with the doors and links that are added to its baker. */
  public static Terrain of(MeshWorld mesh, UnaryOperator<NavMeshBaker> additions) {
    return new MeshTerrain(mesh, additions);
  }

  /** Returns a flat level, of cells one unit wide on the XY plane. */
  public static Terrain of(GridWorld grid) {
    return new GridTerrain(grid);
  }

  /** Returns the examples' own level. */
  public static Terrain crypt() {
    InputStream map = Terrain.class.getResourceAsStream("/prowl/examples/crypt.map");
    return of(GridMaps.read(map, "crypt.map"));
  }

  /** Returns an empty zone on it. */
  public final Zone newZone(long seed) {
    Zone zone = Zone.of(world, ground);
    zone.setSeed(seed);
    return zone;
  }

  /** Returns where a body of {@link #RADIUS} can walk. */
  public final Ground ground() {
    return forBodies;
  }

  /** Returns whether no wall stands between two who have their feet at these points. */
  public final boolean isInView(Vector3dc one, Vector3dc other) {
    return !query.isBlocked(
        world,
        from.set(one).add(0, (float) chest, 0),
        to.set(other).add(0, (float) chest, 0),
        WALLS);
  }

  /** Returns whether a body can walk straight from one point to the other. */
  public final boolean isClear(Vector3dc one, Vector3dc other) {
    return forBodies.isClear(one.x(), one.y(), one.z(), other.x(), other.y(), other.z());
  }

  /** Returns the rectangle that it covers, seen from above. */
  public abstract Plan plan();

  /** Returns whether any floor lies at a point of its plan. */
  public abstract boolean hasFloorAt(double x, double depth);

  /**
   * Returns whether a step ends on the floor without passing through a wall. That is judged on the
   * cells or the raw triangles, apart from the code that walks.
   */
  public abstract boolean allowsStep(Vector3dc before, Vector3dc after);

  /** Returns a random point of the floor, if it has any. */
  abstract Vector3d anywhere(RandomStream random);

  /** Draws a place to stand within a few units of a point, or null if it is out of view. */
  abstract @Nullable Vector3d drawNear(Vector3dc point, RandomStream random);

  /** Returns the ground on which to plan a way that keeps off the walls. */
  abstract Ground wideGround();

  /** A rectangle on the ground plane. */
  public record Plan(double x, double depth, double width, double length) {}

  /** Written out, because JOML's own arithmetic changes with JVM flags. */
  public static double distance(Vector3dc one, Vector3dc other) {
    double x = one.x() - other.x();
    double y = one.y() - other.y();
    double z = one.z() - other.z();
    return Math.sqrt(x * x + y * y + z * z);
  }
}
