package prowl.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.jme3.collision.CollisionResults;
import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import org.junit.jupiter.api.Test;

/** What the engine's own ray test does, and so why the adapter does without it. */
class JmeTrapsTest {
  private final Node scene = new Node();
  private final Geometry cube = Scenes.cube(scene, 5);
  private final CollisionResults results = new CollisionResults();

  private int hits(Ray ray) {
    results.clear();
    scene.collideWith(ray, results);
    return results.size();
  }

  private static Ray east(float x, float y, float z) {
    return new Ray(new Vector3f(x, y, z), Vector3f.UNIT_X);
  }

  @Test
  void onlyAnAssertionChecksTheDirection() {
    assertThatThrownBy(() -> new Ray(Vector3f.ZERO, Vector3f.ZERO))
        .isInstanceOf(AssertionError.class);
  }

  @Test
  void aBoxGivesOneToFourHitsAndResultsPileUp() {
    assertThat(hits(east(5, 0.2f, 0.5f))).isEqualTo(1);
    assertThat(hits(east(0, 0.2f, 0.5f))).isEqualTo(2);
    assertThat(hits(east(0, 0, 0))).isEqualTo(4);
    scene.collideWith(east(0, 0, 0), results);
    assertThat(results.size()).isEqualTo(8);
  }

  @Test
  void theLimitIsNotRespected() {
    Ray ray = east(0, 0.2f, 0.5f);
    ray.setLimit(4.5f);
    hits(ray);
    assertThat(results.getFarthestCollision().getDistance()).isGreaterThan(4.5f);
  }

  @Test
  void hiddenGeometryAndTheSkyBlock() {
    cube.setCullHint(Spatial.CullHint.Always);
    cube.setQueueBucket(RenderQueue.Bucket.Sky);
    assertThat(hits(east(0, 0.2f, 0.5f))).isEqualTo(2);
  }

  @Test
  void collisionDataGoesStaleWhenAMeshIsEdited() {
    assertThat(hits(east(0, 0.2f, 0.5f))).isEqualTo(2);
    ((Box) cube.getMesh()).updateGeometry(Vector3f.ZERO, 1, 3, 1);
    cube.updateModelBound();
    assertThat(hits(east(0, 2, 0.5f))).isZero();
  }
}
