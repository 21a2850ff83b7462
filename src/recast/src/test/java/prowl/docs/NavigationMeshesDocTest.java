package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prowl.agent.Zone;
import prowl.collision.MeshWorld;
import prowl.data.Meshes;
import prowl.movement.Gait;
import prowl.movement.Walker;
import prowl.navigation.Ground;
import prowl.navigation.NavMesh;
import prowl.navigation.Route;
import prowl.recast.Levels;
import prowl.recast.NavMeshBaker;
import prowl.snapshot.Snapshot;

class NavigationMeshesDocTest {
  @Test
  void aFileIsBakedAndShipped(@TempDir Path folder) throws IOException {
    Path objFile = folder.resolve("corner.obj");
    Path meshFile = folder.resolve("corner.navmesh");
    Files.writeString(
        objFile, "v 0 0 0\nv 0 0 9\nv 2 0 9\nv 2 0 2\nv 9 0 2\nv 9 0 0\nf 1 2 3 4 5 6");
    Vector3d wolf = new Vector3d(1, 0, 8);
    Vector3d prey = new Vector3d(8, 0, 1);

    MeshWorld level = Meshes.read(objFile);
    NavMesh mesh = NavMeshBaker.of(0.3, 1.8).bake(level); // the body's radius and height
    Zone zone = Zone.of(level, mesh);

    Route route = Route.create();
    zone.ground().find(wolf, prey, route);

    Files.write(meshFile, mesh.toBytes());
    NavMesh shipped = NavMesh.fromBytes(Files.readAllBytes(meshFile));

    assertThat(route.length()).isBetween(12.4, 13.0);
    assertThat(Ground.of(shipped).find(wolf, prey, route)).isEqualTo(Route.Status.COMPLETE);
  }

  @Test
  void aWolfPassesADoorwayThatStopsAnOgre() {
    MeshWorld level = Levels.house();

    NavMesh small = NavMeshBaker.of(0.3, 1.8).bake(level);
    NavMesh large = NavMeshBaker.of(0.9, 2.6).bake(level);
    Zone zone = Zone.of(level, small, large);

    Walker wolf = zone.movement().add(1, Gait.of(0.3, 4).withHeight(1));
    Walker ogre = zone.movement().add(2, Gait.of(0.9, 4).withHeight(2.6));
    wolf.setPosition(8, 0, 2).moveTo(12, 0, 4);
    ogre.setPosition(7, 0, 8).moveTo(13, 0, 8);
    zone.run(4);
    assertThat(wolf.status()).isEqualTo(Walker.Status.ARRIVED);
    assertThat(ogre.status()).isEqualTo(Walker.Status.UNREACHABLE);
  }

  @Test
  void aGameSavesItsDoors() {
    MeshWorld level = Levels.house();

    NavMesh castle =
        NavMeshBaker.of(0.3, 1.8)
            .withArea("gate", new Vector3d(9.9, 0, 0), new Vector3d(10.1, 2, 10))
            .withArea("mud", new Vector3d(4, 0, 3), new Vector3d(6, 0, 7))
            .withLink("jump", new Vector3d(19.5, 0, 8), new Vector3d(22.5, 0, 8))
            .withOneWayLink("drop", new Vector3d(17.5, 3, 9), new Vector3d(16, 0, 9))
            .bake(level);
    castle.setShut("gate", true);
    castle.setCost("mud", 4);

    Snapshot shut = Snapshot.of(Zone.of(level, castle));
    castle.setShut("gate", false);
    assertThat(Ground.of(castle).connects(1, 0, 1, 23, 0, 1)).isTrue();
    shut.restore();
    assertThat(Ground.of(castle).connects(1, 0, 1, 23, 0, 1)).isFalse();
  }
}
