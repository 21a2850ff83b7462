package prowl.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.jme3.bounding.BoundingSphere;
import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.debug.WireBox;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Torus;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import prowl.collision.CollisionWorld;

class SceneWorldTest extends Scenes {
  private final SceneWorld world = SceneWorld.of(occluders);

  @Override
  protected CollisionWorld world() {
    return world;
  }

  private List<CollisionWorld> liveAndBaked() {
    return List.of(world, SceneWorld.bake(occluders));
  }

  @Test
  void nestedTransformsPutSurfacesWhereTheEngineDoes() {
    Node arm = new Node();
    occluders.attachChild(arm.rotate(0.3f, 2, -1).scale(1, 2, 1.5f).move(1, 0, -1));
    Geometry ring = new Geometry("ring", new Torus(12, 8, 0.5f, 1.5f));
    ring.setModelBound(new BoundingSphere());
    ring.updateModelBound();
    arm.attachChild(ring.rotate(1, 0, 0.5f).move(0, 1, 0));
    Geometry cube = cube(arm, 2);
    cube.rotate(0, 0.7f, 0);
    occluders.updateGeometricState();
    Random random = new Random(1);
    List<CollisionWorld> worlds = liveAndBaked();
    int blocked = 0;
    for (int i = 0; i < 500; i++) {
      Vector3f a = new Vector3f(random.nextFloat(-5, 5), random.nextFloat(-5, 5), -5);
      Vector3f b = new Vector3f(random.nextFloat(-5, 5), random.nextFloat(-5, 5), 3);
      double expected = Math.min(firstHit(ring, a, b), firstHit(cube, a, b));
      blocked += expected < 1 ? 1 : 0;
      for (CollisionWorld each : worlds) {
        assertThat(query.clearFraction(each, a.x, a.y, a.z, b.x, b.y, b.z, ALL))
            .isCloseTo(expected, within(1e-4));
      }
    }
    assertThat(blocked).isBetween(50, 450);
  }

  /** Tries every triangle, placed by the matrix that the engine draws with. */
  private static double firstHit(Geometry geometry, Vector3f from, Vector3f to) {
    Ray ray = new Ray(from, to.subtract(from).normalizeLocal());
    Vector3f[] corners = {new Vector3f(), new Vector3f(), new Vector3f()};
    double first = 1;
    for (int i = 0; i < geometry.getTriangleCount(); i++) {
      geometry.getMesh().getTriangle(i, corners[0], corners[1], corners[2]);
      for (Vector3f corner : corners) {
        geometry.getWorldMatrix().mult(corner, corner);
      }
      first =
          Math.min(first, ray.intersects(corners[0], corners[1], corners[2]) / from.distance(to));
    }
    return first;
  }

  @Test
  void hiddenMeshesAndStripsBlockButTheSkyAndLinesDoNot() {
    cube(occluders, 3).setCullHint(Spatial.CullHint.Always);
    cube(occluders, 6).setQueueBucket(RenderQueue.Bucket.Sky);
    cube(occluders, 9).setMesh(new WireBox());
    Mesh strip = new Mesh();
    strip.setMode(Mesh.Mode.TriangleStrip);
    strip.setBuffer(
        VertexBuffer.Type.Position, 3, new float[] {0, -2, -2, 0, 1, -2, 0, -2, 1, 0, 1, 1});
    strip.updateBound();
    cube(occluders, 12).setMesh(strip);
    occluders.attachChild(new Node("empty"));
    for (CollisionWorld each : liveAndBaked()) {
      assertThat(query.findObstacles(each, 0, 0, 0, 20, 0, 0, ALL)).isEqualTo(2);
    }
  }

  @Test
  void layersAndResistanceAreInheritedFromTheNearestAncestor() {
    occluders.setUserData(SceneWorld.LAYERS, 2);
    occluders.setUserData(SceneWorld.RESISTANCE, 0.75f);
    cube(occluders, 3);
    Geometry glass = cube(occluders, 6);
    glass.setUserData(SceneWorld.LAYERS, 1L << 63);
    for (CollisionWorld each : liveAndBaked()) {
      assertThat(query.findObstacles(each, 0, 0, 0, 9, 0, 0, 2)).isEqualTo(1);
      assertThat(query.transmission(0)).isEqualTo(0.25);
    }
    glass.setUserData(SceneWorld.RESISTANCE, "thick");
    assertThatThrownBy(this::liveAndBaked).hasMessageContainingAll("\"cube\"", "0 to 1", "thick");
  }

  @Test
  void anEditedMeshShowsOnceRefreshed() {
    Geometry cube = cube(occluders, 5);
    assertThat(count(0, 0, 10, 0)).isEqualTo(1);
    ((Box) cube.getMesh()).updateGeometry(Vector3f.ZERO, 1, 3, 1);
    cube.updateModelBound();
    assertThat(count(0, 2, 10, 2)).isZero();
    world.refresh(cube.getMesh());
    assertThat(count(0, 2, 10, 2)).isEqualTo(1);
  }
}
