package prowl.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import prowl.agent.Agent;
import prowl.agent.Zone;
import prowl.collision.GridLayout;
import prowl.collision.GridWorld;
import prowl.math.GroundPlane;
import prowl.movement.Gait;
import prowl.sim.Population;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;

class AgentModelsTest {
  private static final SaveGame SAVES = SaveGame.of("yard");

  private static final class Yard {
    final Node root = new Node();
    final Zone zone;
    final Population<Agent> wolves;
    final AgentModels<Agent> models;

    Yard(GroundPlane plane, boolean pooled) {
      zone = Zone.of(GridWorld.create(GridLayout.of(plane), 20, 20));
      wolves =
          pooled ? zone.addPool("wolves", Yard::wolf) : zone.addPopulation("wolves", Yard::wolf);
      models = AgentModels.of(wolves, wolf -> new Node("wolf " + wolf.id()));
      root.attachChild(models.node());
    }

    static Agent wolf(Zone zone, long id) {
      Agent wolf = new Agent(zone, id);
      wolf.walk(Gait.of(0.4, 3));
      return wolf;
    }

    void frame(float seconds) {
      zone.advance(seconds);
      root.updateLogicalState(seconds);
      root.updateGeometricState();
    }

    void assertInStep() {
      assertThat(models.node().getQuantity()).isEqualTo(wolves.size());
      for (Agent wolf : wolves) {
        Spatial model = models.node().getChild("wolf " + wolf.id());
        assertThat(models.modelOf(wolf)).isSameAs(model);
        assertThat(models.agentOf(model)).isSameAs(wolf);
        assertNear(model.getWorldTranslation(), wolf.legs().position(zone.alpha(), new Vector3d()));
        assertNear(ahead(model), wolf.legs().facing(zone.alpha(), new Vector3d()));
      }
    }
  }

  private static Vector3f ahead(Spatial model) {
    return model.getLocalRotation().mult(Vector3f.UNIT_Z);
  }

  private static void assertNear(Vector3f found, Vector3d expected) {
    assertThat(expected.distance(found.x, found.y, found.z)).isLessThan(1e-4);
  }

  @ParameterizedTest
  @EnumSource(GroundPlane.class)
  void aModelMovesInEveryFrameBetweenTicks(GroundPlane plane) {
    Yard yard = new Yard(plane, false);
    Agent wolf = yard.wolves.spawn().setPosition(2, plane.y(2, 0), plane.z(2, 0));
    wolf.legs().moveTo(18, plane.y(9, 0), plane.z(9, 0));
    yard.zone.run(0.2);
    float x = 0;
    for (int frame = 0; frame < 100; frame++) {
      yard.frame(1 / 240f);
      yard.assertInStep();
      assertThat(yard.models.modelOf(wolf).getWorldTranslation().x).isGreaterThan(x);
      x = yard.models.modelOf(wolf).getWorldTranslation().x;
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyAgentHasOneModelThroughSpawnsDespawnsLoadsAndRollbacks(boolean pooled) {
    Yard yard = new Yard(GroundPlane.XZ, pooled);
    Random random = new Random(5);
    Snapshot snapshot = Snapshot.of(yard.zone);
    byte[] save = SAVES.save(yard.zone);
    for (int turn = 0; turn < 1000; turn++) {
      switch (random.nextInt(12)) {
        case 0, 1, 2 ->
            yard.wolves.spawn().setPosition(random.nextDouble(1, 19), 0, 9).legs().wander(4);
        case 3, 4 -> {
          if (yard.wolves.size() > 0) {
            yard.wolves.at(random.nextInt(yard.wolves.size())).despawn();
          }
        }
        case 5 -> snapshot.capture();
        case 6 -> snapshot.restore();
        case 7 -> save = SAVES.save(yard.zone);
        case 8 -> SAVES.load(yard.zone, save);
        default -> {
          yard.frame(0.03f);
          yard.assertInStep();
        }
      }
    }
    yard.wolves.spawn();
    Yard fresh = new Yard(GroundPlane.XZ, pooled);
    SAVES.load(fresh.zone, SAVES.save(yard.zone));
    fresh.frame(0);
    assertThat(fresh.models.node().getQuantity()).isEqualTo(yard.wolves.size());
    fresh.assertInStep();
  }

  @Test
  void aListedAgentWithoutLegsIsShownUntilItDespawns() {
    Yard yard = new Yard(GroundPlane.XZ, false);
    Agent turret = new Agent(yard.zone, 1);
    turret.sense(1).setPosition(3, 4, 5).setFacing(0, -1, 0);
    AgentModels<Agent> models = AgentModels.of(List.of(turret), unused -> new Node().scale(2));
    yard.root.attachChild(models.node());
    Node model = (Node) models.modelOf(turret);
    Spatial barrel = Scenes.cube(model, 1);
    yard.frame(0.1f);
    assertNear(model.getWorldTranslation(), new Vector3d(3, 4, 5));
    assertNear(ahead(model), new Vector3d(0, -1, 0));
    assertThat(model.getLocalScale().x).isEqualTo(2);
    assertThat(models.agentOf(barrel)).isSameAs(turret);

    turret.despawn();
    yard.frame(0.1f);
    assertThat(model.getParent()).isNull();
    assertThat(models.agentOf(barrel)).isNull();
    assertThatThrownBy(() -> models.modelOf(turret)).hasMessageContaining("has gone");
  }

  @Test
  void oneModelForTwoAgentsIsRefused() {
    Yard yard = new Yard(GroundPlane.XZ, false);
    Node shared = new Node();
    yard.root.attachChild(AgentModels.of(yard.wolves, wolf -> shared).node());
    yard.wolves.spawn();
    yard.wolves.spawn();
    assertThatThrownBy(() -> yard.frame(0)).hasMessageContaining("such as a clone");
  }
}
