package prowl.recast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import prowl.agent.Agent;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.collision.MeshWorld;
import prowl.collision.SegmentQuery;
import prowl.movement.Gait;
import prowl.movement.Walker;
import prowl.navigation.NavMesh;
import prowl.snapshot.SaveGame;
import prowl.testkit.Logs;

class MeshDoorsTest {
  private static final Vector3d NORTH_LOW = new Vector3d(9.9, 0, 1.4);
  private static final Vector3d NORTH_HIGH = new Vector3d(10.1, 2, 2.6);
  private static final MeshWorld HOUSE = Levels.house();
  private static final byte[] SMALL = bake(0.3, 1.8);

  /** Its body does not fit through the doorways. */
  private static final byte[] LARGE = bake(0.9, 2.6);

  private final Zone zone = Zone.of(HOUSE, NavMesh.fromBytes(LARGE), NavMesh.fromBytes(SMALL));

  @Test
  void aDoorByNameFillsEachOfItsDoorwaysAndNothingElse() {
    zone.addDoor("doors");
    assertThat(isClear(9, 1, 2, 11, 1, 2)).isTrue();
    zone.setShut("doors", true);
    for (double across = 1.41; across < 2.6; across += 0.059) {
      for (double height : new double[] {0.05, 1, 2.5}) {
        assertThat(isClear(9.7, height, across, 10.3, height, across)).isFalse();
        assertThat(isClear(9.7, height, across + 6, 10.3, height, across + 6)).isFalse();
      }
    }
    assertThat(isClear(9.7, 1, 0, 9.7, 1, 10)).as("along the wall").isTrue();
    assertThat(isClear(10.3, 1, 0, 10.3, 1, 10)).as("along its other side").isTrue();

    Agent wolf = new Agent(zone, 1);
    wolf.walk(Gait.of(0.3, 4).withHeight(1)).setPosition(8, 0, 2).moveTo(12, 0, 5);
    zone.run(3);
    assertThat(wolf.legs().status()).isEqualTo(Walker.Status.UNREACHABLE);
    zone.setShut("doors", false);
    zone.run(4);
    assertThat(wolf.hasArrived()).isTrue();
  }

  @Test
  void aDoorInTheOpenGetsTheBoxThatWasBaked() {
    zone.addDoor("cage");
    zone.setShut("cage", true);
    assertThat(isClear(0, 1, 3.1, 9, 1, 3.1) || isClear(5.9, 1, 0, 5.9, 1, 9)).isFalse();
    assertThat(isClear(0, 1, 2.8, 9, 1, 2.8) && isClear(6.2, 1, 0, 6.2, 1, 9)).isTrue();
  }

  @Test
  void aBoxThatMissesItsAreaIsRefused() {
    for (Vector3d off :
        new Vector3d[] {new Vector3d(3, 0, 0), new Vector3d(0, 0, 3), new Vector3d(0, 3, 0)}) {
      Vector3d low = new Vector3d(NORTH_LOW).add(off);
      Vector3d high = new Vector3d(NORTH_HIGH).add(off);
      assertThatThrownBy(() -> zone.addDoor("doors", low, high))
          .hasMessageContainingAll("misses the area", "addDoor(\"doors\")");
    }
    zone.addDoor("doors", NORTH_LOW, NORTH_HIGH);
    assertThat(zone.isShut("doors")).isFalse();
  }

  @Test
  void aZoneSpeaksForAllItsMeshes() {
    NavMesh large = NavMesh.fromBytes(LARGE);
    NavMesh small = NavMesh.fromBytes(SMALL);
    Zone both = Zone.of(HOUSE, small, large);
    both.setCost("cage", 4);
    assertThat(new double[] {small.cost("cage"), large.cost("cage")}).containsOnly(4);
    assertThatThrownBy(() -> both.setCost("cave", 2)).hasMessageContaining("Did you mean \"cage\"");

    both.addDoor("cage");
    small.setShut("cage", true);
    assertThat(both.isShut("cage")).isFalse();
  }

  @Test
  void aLoadWarnsOfADoorThatTheGameNoLongerAdds() {
    zone.addDoor("cage");
    zone.setShut("cage", true);
    byte[] save = SaveGame.of("house").save(zone);
    NavMesh small = NavMesh.fromBytes(SMALL);
    Zone fresh = Zone.of(HOUSE, NavMesh.fromBytes(LARGE), small);

    assertThat(Logs.during(() -> SaveGame.of("house").load(fresh, save))).contains("addDoor");
    SaveGame.of("house").withRemoved("cage").load(fresh, save);
    assertThat(small.isShut("cage")).isFalse();
  }

  @Test
  void aDoorByNameNeedsABakedFloor() {
    assertThatThrownBy(() -> zone.addDoor("gate")).hasMessageContaining("no area of that name");
    assertThatThrownBy(() -> zone.addDoor("sky")).hasMessageContaining("marks no floor");
    assertThatThrownBy(() -> Zone.of(GridWorld.create(4, 4)).addDoor("gate"))
        .hasMessageContaining("Give its corners");
  }

  private boolean isClear(double x1, double y1, double z1, double x2, double y2, double z2) {
    return !SegmentQuery.create().isBlocked(zone.perception().world(), x1, y1, z1, x2, y2, z2, 1);
  }

  private static byte[] bake(double radius, double height) {
    return NavMeshBaker.of(radius, height)
        .withArea("cage", new Vector3d(4, 0, 3), new Vector3d(6, 2, 7))
        .withArea("doors", NORTH_LOW, NORTH_HIGH)
        .withArea("doors", new Vector3d(9.9, 0, 7.4), new Vector3d(10.1, 2, 8.6))
        .withArea("sky", new Vector3d(0, 50, 0), new Vector3d(1, 51, 1))
        .bake(HOUSE)
        .toBytes();
  }
}
