package prowl.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static prowl.collision.SegmentQuery.ALL_LAYERS;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class MeshWorldTest {
  private static final int[] QUAD = {0, 1, 2, 0, 2, 3};

  private final SegmentQuery query = SegmentQuery.create();

  private static float[] sheetAt(float x) {
    return new float[] {x, -1, -1, x, 1, -1, x, 1, 1, x, -1, 1};
  }

  private int count(MeshWorld world, Vector3d a, Vector3d b) {
    int count = query.findObstacles(world, a.x, a.y, a.z, b.x, b.y, b.z, ALL_LAYERS);
    assertThat(query.isBlocked(world, a.x, a.y, a.z, b.x, b.y, b.z, ALL_LAYERS))
        .isEqualTo(count > 0);
    return count;
  }

  @Test
  void aSegmentThatOnlyEndsOnASurfaceIsClear() {
    MeshWorld floor = MeshWorld.builder().add(sheetAt(0), QUAD).build();
    Vector3d eye = new Vector3d(1.7, -20, 0.2);
    assertThat(count(floor, eye, new Vector3d(0, 0.3, 0.1))).isZero();
    assertThat(count(floor, new Vector3d(0, 0.3, 0.1), eye)).isZero();
    assertThat(count(floor, eye, new Vector3d(-1e-4, 0.3, 0.1))).isOne();
  }

  @Property(seed = "1", tries = 40)
  void eachPairOfSurfacesIsAnObstacleAndSoIsALastOne(@ForAll long seed) {
    Random random = new Random(seed);
    float[] vertices = new float[9 * random.nextInt(1, 300)];
    for (int i = 0; i < vertices.length; i++) {
      vertices[i] = i % 9 < 3 ? random.nextFloat(-9, 9) : vertices[i - 3] + random.nextFloat(-4, 4);
    }
    MeshWorld world =
        MeshWorld.builder()
            .add(vertices, IntStream.range(0, vertices.length / 3).toArray())
            .build();
    for (int i = 0; i < 100; i++) {
      Vector3d a = new Vector3d(random.doubles(3, -10, 10).toArray());
      Vector3d b = new Vector3d(random.doubles(3, -10, 10).toArray());
      int surfaces = 0;
      for (int at = 0; at < vertices.length; at += 9) {
        Vector3d p = new Vector3d(vertices[at], vertices[at + 1], vertices[at + 2]);
        Vector3d q = new Vector3d(vertices[at + 3], vertices[at + 4], vertices[at + 5]);
        Vector3d r = new Vector3d(vertices[at + 6], vertices[at + 7], vertices[at + 8]);
        surfaces += Intersectiond.testLineSegmentTriangle(a, b, p, q, r, 1e-12) ? 1 : 0;
      }
      assertThat(count(world, a, b)).isEqualTo((surfaces + 1) / 2);
    }
  }

  @Property(seed = "2", tries = 40)
  void aHitOnASharedEdgeOrVertexIsOneSurfaceFarFromTheOrigin(@ForAll long seed) {
    Random random = new Random(seed);
    Matrix4d place =
        new Matrix4d().translate(5000, -5000, 5000).rotateXYZ(random.nextDouble(), 1, 2);
    // A fan of four, and a fifth whose long side the fan's corner 2 only rests on.
    float[] fan = {0, 0, 0, 1, 0, 0, 0, 1, 0, -1, 0, 0, 0, -1, 0, -1, 2, 0, 2, -1, 0, 3, 3, 0};
    int[] indices = {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 1, 5, 6, 7};
    MeshWorld world = MeshWorld.builder().add(fan, indices).transform(place).build();
    for (int i = 0; i < 200; i++) {
      double along = random.nextDouble(0.01, 0.99);
      Vector3d target =
          List.of(new Vector3d(), new Vector3d(along, 0, 0), new Vector3d(along, 1 - along, 0))
              .get(i % 3);
      Vector3d run = new Vector3d(random.nextDouble(-3, 3), random.nextDouble(-3, 3), 1);
      Vector3d a = place.transformPosition(target.add(run, new Vector3d()));
      Vector3d b = place.transformPosition(target.sub(run, new Vector3d()));
      assertThat(count(world, a, b)).isEqualTo(1);
    }
  }

  @Test
  void surfacesPairWithinTheirOwnMeshAndTakeItsResistance() {
    MeshWorld world =
        Cubes.add(MeshWorld.builder(), 2, -1, 4, 2)
            .add(sheetAt(1), QUAD)
            .resistance(0.25)
            .add(sheetAt(0), QUAD)
            .transform(new Matrix4f().translate(8, 0, 0))
            .layers(2)
            .build();
    assertThat(query.findObstacles(world, 0, 0, 0, 10, 0, 0, ALL_LAYERS)).isEqualTo(3);
    assertThat(query.transmission(0.5)).isEqualTo(0.1875);
    assertThat(query.fraction(2)).isCloseTo(0.8, within(1e-12));
    assertThat(query.findObstacles(world, 0, 0, 0, 10, 0, 0, 2)).isEqualTo(1);
    assertThat(world.triangleCount()).isEqualTo(16);
    assertThat(Wireframe.of(world).lines()).hasSize(48);
  }

  @Test
  void repeatedAndCollapsedTrianglesDoNoHarm() {
    int[] indices = IntStream.range(0, 6000).map(i -> i < 3000 ? QUAD[i % 6] : i % 2).toArray();
    MeshWorld world = MeshWorld.builder().add(sheetAt(1), indices).build();
    assertThat(count(world, new Vector3d(0, 0.2, 0), new Vector3d(2, 0, 0.5))).isEqualTo(1);
    assertThat(count(world, new Vector3d(0, 0, -1.1), new Vector3d(2, 0, -1.1))).isZero();
  }

  @Test
  void theBuilderReportsEveryMistakeAtOnce() {
    MeshWorld.Builder builder =
        MeshWorld.builder()
            .add(new float[] {0, Float.NaN, 0, 1}, new int[] {0, 0, 5, 0})
            .add(sheetAt(0), QUAD)
            .transform(new Matrix4f().translate(1, 2, 3).transpose())
            .resistance(-1);
    assertThatThrownBy(builder::build)
        .hasMessageContainingAll(
            "6 mistakes",
            "4 coordinates",
            "4 indices",
            "NaN",
            "no vertex 5",
            "affine",
            "mesh 1, res");
    assertThatThrownBy(() -> MeshWorld.builder().layers(1)).hasMessageContaining("add()");
  }
}
