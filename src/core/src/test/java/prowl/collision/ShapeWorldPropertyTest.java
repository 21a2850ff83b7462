package prowl.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static prowl.collision.SegmentQuery.ALL_LAYERS;

import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import prowl.math.GroundPlane;

class ShapeWorldPropertyTest {
  private final SegmentQuery query = SegmentQuery.create();

  /** The twin walks the segment in small steps, and asks of each point whether it is inside. */
  @Property(seed = "1", tries = 150)
  void aSegmentEntersAnObstacleWhereItsPointsDo(@ForAll long seed, @ForAll GroundPlane plane) {
    Random random = new Random(seed);
    Vector3d size = point(random, 1).absolute().mul(3).add(1, 1, 1);
    Quaternionf tilt = new Quaternionf().rotateXYZ(random.nextFloat() * 6, random.nextFloat(), 2);
    Quaterniond untilt = new Quaterniond(tilt).normalize().conjugate();
    double[] corners = random.doubles(10, -3, 3).toArray();
    corners[0] = 0;
    corners[1] = 0;
    Path2D outline = new Path2D.Double(Path2D.WIND_EVEN_ODD);
    outline.moveTo(0, 0);
    IntStream.range(1, 5).forEach(i -> outline.lineTo(corners[2 * i], corners[2 * i + 1]));
    double degrees = random.nextDouble(-400, 400);
    Quaterniond unturn =
        new Quaterniond().rotateAxis(-Math.toRadians(degrees), 0, plane.y(0, 1), plane.z(0, 1));

    check(
        random,
        plane,
        Obstacle.box(0, 0, 0, size.x, size.y, size.z).withRotation(tilt),
        p -> untilt.transform(p).absolute().div(size).get(p.maxComponent()) <= 0.5);
    check(random, plane, Obstacle.sphere(0, 0, 0, size.x), p -> p.length() <= size.x);
    check(
        random,
        plane,
        Obstacle.circle(0, 0, size.x).withHeights(-1, 1),
        p ->
            Math.hypot(p.x, plane.depth(p.y, p.z)) <= size.x
                && Math.abs(plane.height(p.y, p.z)) <= 1);
    check(
        random,
        plane,
        Obstacle.polygon(corners).withHeights(-2, 2).withRotationDegrees(degrees),
        p ->
            outline.contains(unturn.transform(p).x, plane.depth(p.y, p.z))
                && Math.abs(plane.height(p.y, p.z)) <= 2);
  }

  private void check(Random random, GroundPlane plane, Obstacle it, Predicate<Vector3d> inside) {
    ShapeWorld world = ShapeWorld.create(plane);
    world.add(1, it);
    for (int i = 0; i < 6; i++) {
      Vector3d a = point(random, 4);
      Vector3d b = point(random, 4);
      double clear = query.clearFraction(world, a.x, a.y, a.z, b.x, b.y, b.z, ALL_LAYERS);
      for (double t = 0; t < clear - 1e-9; t += 0.005) {
        assertThat(inside.test(a.lerp(b, t, new Vector3d()))).isFalse();
      }
      assertThat(clear == 1 || inside.test(a.lerp(b, clear + 1e-8, new Vector3d()))).isTrue();
    }
  }

  /** The twin keeps each obstacle in a world of its own, and asks them all. */
  @Property(seed = "2", tries = 40)
  void theIndexFindsEachObstacleOnceInAnyLayout(@ForAll long seed, @ForAll GroundPlane plane) {
    Random random = new Random(seed);
    double unit = Math.pow(10, random.nextInt(-2, 3));
    ShapeWorld world = ShapeWorld.create(plane);
    List<ShapeWorld> singles = new ArrayList<>();
    for (int step = 0; step < 600; step++) {
      int id = random.nextInt(singles.size() + 1);
      if (id == singles.size() || random.nextBoolean()) {
        id = singles.size();
        singles.add(ShapeWorld.create(plane));
      }
      Obstacle obstacle = RandomObstacles.next(random, unit);
      Vector3d to = spot(random, unit);
      boolean removes = random.nextInt(4) == 0;
      for (ShapeWorld each : List.of(world, singles.get(id))) {
        if (!each.contains(id)) {
          each.add(id, obstacle);
        }
        each.setPosition(id, to.x, to.y, to.z);
        if (removes) {
          each.remove(id);
        }
      }
    }
    CollisionWorld twin = q -> singles.forEach(single -> single.cast(q));
    for (int i = 0; i < 200; i++) {
      Vector3d a = spot(random, unit);
      Vector3d b = i % 4 == 0 ? spot(random, unit) : point(random, 9).round().mul(unit).add(a);
      long mask = 1L + random.nextInt(3);
      List<Double> expected = fractions(twin, a, b, mask);
      assertThat(fractions(world, a, b, mask)).isEqualTo(expected);
      assertThat(query.isBlocked(world, a.x, a.y, a.z, b.x, b.y, b.z, mask))
          .isEqualTo(!expected.isEmpty());
    }
  }

  private List<Double> fractions(CollisionWorld world, Vector3d a, Vector3d b, long mask) {
    int count = query.findObstacles(world, a.x, a.y, a.z, b.x, b.y, b.z, mask);
    return IntStream.range(0, count).mapToObj(query::fraction).toList();
  }

  /** Whole units in one of two far clusters, so that many segments graze edges and corners. */
  private static Vector3d spot(Random random, double unit) {
    return point(random, 25).round().mul(unit).add(random.nextInt(5) == 0 ? 1e6 : 0, 0, 0);
  }

  private static Vector3d point(Random random, double reach) {
    return new Vector3d(random.doubles(3, -reach, reach).toArray());
  }
}
