package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import prowl.collision.CollisionWorld;
import prowl.collision.MeshWorld;
import prowl.collision.Obstacle;
import prowl.collision.SegmentQuery;
import prowl.collision.ShapeWorld;
import prowl.math.GroundPlane;

class CollisionDocTest {
  private static final long WALLS = 1;
  private static final long CURTAINS = 2;
  private static final long DOOR = 7;

  private final Vector3f eye = new Vector3f(0, 1, 0);
  private final Vector3f target = new Vector3f(10, 1, 0);

  @Test
  void aCrateBlocks() {
    ShapeWorld world = ShapeWorld.create(GroundPlane.XY);
    world.add(1, Obstacle.rectangle(5, 0, 2, 4)); // centre, then size
    SegmentQuery query = SegmentQuery.create();
    boolean hidden = query.isBlocked(world, eye, target, SegmentQuery.ALL_LAYERS);
    assertThat(hidden).isTrue();
  }

  @Test
  void aWorldOfYourOwnIsOneMethod() {
    CollisionWorld fence = // endless, at x = 5
        query -> {
          double fraction = (5 - query.fromX()) / (query.toX() - query.fromX());
          if ((query.mask() & WALLS) != 0 && fraction >= 0 && fraction <= 1) {
            query.report(fraction);
          }
        };
    assertThat(SegmentQuery.create().clearFraction(fence, eye, target, WALLS)).isEqualTo(0.5);
  }

  @Test
  void aDoorSwingsInAMeshLevel() {
    float[] vertices = {0, 0, -1, 0, 0, 1, 0, 3, 0};
    int[] indices = {0, 1, 2};

    ShapeWorld props = ShapeWorld.create(GroundPlane.XZ);
    props.add(DOOR, Obstacle.wall(4, -1, 4, 1).withHeights(0, 2).withResistance(0.8));
    props.add(8, Obstacle.box(6, 0.25, 0, 1, 0.5, 1).withRotationDegrees(30));
    props.markBaseline();

    props.setRotationDegrees(DOOR, 90); // swings open on its first point
    props.remove(8);

    MeshWorld level =
        MeshWorld.builder()
            .add(vertices, indices)
            .add(vertices, indices)
            .transform(new Matrix4f().translate(8, 0, 0))
            .layers(CURTAINS)
            .resistance(0.25)
            .build();

    CollisionWorld world = CollisionWorld.combine(level, props);

    SegmentQuery query = SegmentQuery.create();
    assertThat(query.findObstacles(world, 1, 1, 0, 10, 1, 0, WALLS | CURTAINS)).isEqualTo(1);
    assertThat(query.transmission(1)).isEqualTo(0.75);
  }
}
