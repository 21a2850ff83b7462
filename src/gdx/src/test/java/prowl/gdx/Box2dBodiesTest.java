package prowl.gdx;

import static com.badlogic.gdx.physics.box2d.BodyDef.BodyType.DynamicBody;
import static com.badlogic.gdx.physics.box2d.BodyDef.BodyType.KinematicBody;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Contact;
import com.badlogic.gdx.physics.box2d.ContactImpulse;
import com.badlogic.gdx.physics.box2d.ContactListener;
import com.badlogic.gdx.physics.box2d.Filter;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.Manifold;
import com.badlogic.gdx.physics.box2d.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prowl.agent.Agent;
import prowl.agent.Zone;
import prowl.collision.GridLayout;
import prowl.collision.GridWorld;
import prowl.collision.SegmentQuery;
import prowl.math.GroundPlane;
import prowl.movement.Gait;
import prowl.navigation.Ground;
import prowl.sim.Population;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;

class Box2dBodiesTest {
  private static final SaveGame SAVES = SaveGame.of("hall");

  private final List<World> worlds = new ArrayList<>();

  private final class Hall {
    final World physics = Headless.physics();
    final Box2dBodies bodies = Box2dBodies.of(physics);
    final Zone zone =
        Zone.of(bodies.walls(), Ground.of(GridWorld.create(GridLayout.of(GroundPlane.XY), 20, 12)));
    final Population<Agent> guards;

    Hall(boolean pooled) {
      worlds.add(physics);
      bodies.stepIn(zone, 6, 2);
      guards =
          pooled ? zone.addPool("guards", this::guard) : zone.addPopulation("guards", this::guard);
    }

    Agent guard(Zone in, long id) {
      Agent guard = new Agent(in, id);
      guard.sense(2);
      guard.walk(Gait.of(0.4, 3));
      bodies.add(guard);
      return guard;
    }

    Agent spawn(double x, double y) {
      return guards.spawn().setPosition(x, y, 0);
    }

    Agent crate(double x, double y) {
      Agent crate = new Agent(zone, zone.simulation().nextId());
      crate.stand(0.7, 1);
      bodies.add(crate, () -> Headless.box(physics, DynamicBody, 0, 0, 1, 1).getBody());
      return crate.setPosition(x, y, 0);
    }

    Vector2 at(Agent agent) {
      return bodies.bodyOf(agent).getPosition().cpy();
    }

    long hashAfter(double seconds) {
      zone.run(seconds);
      return Snapshot.of(zone).hash();
    }

    boolean isBlocked(double y) {
      return SegmentQuery.create().isBlocked(bodies.walls(), 0, y, 0, 20, y, 0, 1);
    }
  }

  @AfterEach
  void dispose() {
    worlds.forEach(World::dispose);
  }

  @Test
  void legsDriveABodyAndPlacingTheAgentMovesIt() {
    Hall hall = new Hall(false);
    Agent guard = hall.spawn(2, 2);
    guard.legs().moveTo(8, 2, 0);
    hall.zone.run(4);
    assertThat(hall.at(guard).dst(8, 2)).isLessThan(0.1f);
    assertThat(guard.hasArrived()).isTrue();

    guard.setPosition(3, 9, 0).legs().stop();
    hall.zone.run(1);
    assertThat(hall.at(guard)).isEqualTo(new Vector2(3, 9));

    hall.bodies.bodyOf(guard).setTransform(15, 5, 0);
    hall.zone.simulation().tick();
    assertThat(guard.legs().distanceTo(15, 5, 0)).isLessThan(0.01);
  }

  @Test
  void aPlayerKeepsItsVelocityAndAKinematicBodyWalks() {
    Hall hall = new Hall(false);
    Agent hero = hall.zone.addPlayer(1, 0.4, 1.8).setPosition(1, 1, 0);
    hall.bodies.add(hero);
    hall.bodies.bodyOf(hero).setLinearVelocity(2, 0);
    Agent ghost = new Agent(hall.zone, 7);
    ghost.walk(Gait.of(0.4, 3)).setPosition(2, 9, 0).moveTo(6, 9, 0);
    hall.bodies.add(ghost, () -> Headless.box(hall.physics, KinematicBody, 0, 0, 1, 1).getBody());
    hall.zone.run(3);
    assertThat(hero.legs().distanceTo(7, 1, 0)).isLessThan(0.01);
    assertThat(hall.at(ghost).dst(6, 9)).isLessThan(0.1f);
  }

  @Test
  void cratesBlockSightAndAgentsDoNotWhateverTheirUserData() {
    Hall hall = new Hall(false);
    hall.bodies.bodyOf(hall.spawn(5, 2)).setUserData("anything");
    Agent crate = hall.crate(5, 6);
    hall.zone.run(0.1);
    assertThat(hall.isBlocked(2)).isFalse();
    assertThat(hall.isBlocked(6)).isTrue();
    crate.despawn();
    assertThat(hall.isBlocked(6)).isFalse();
  }

  @Test
  void aShutDoorStopsABodyAndARollbackOpensIt() {
    Hall hall = new Hall(false);
    hall.bodies.addDoor("gate", new Rectangle(10, 0, 1, 12));
    Agent crate = hall.crate(8, 6);
    hall.bodies.bodyOf(crate).setLinearVelocity(3, 0);
    Snapshot open = Snapshot.of(hall.zone);
    hall.zone.setShut("gate", true);
    hall.zone.run(2);
    assertThat(hall.at(crate).x).isBetween(9.4f, 9.5f);
    assertThat(hall.isBlocked(1)).as("the zone's own door is the only obstacle").isFalse();
    open.restore();
    hall.zone.run(2);
    assertThat(hall.at(crate).x).isBetween(13.9f, 14.1f);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyAgentHasOneBodyThroughSpawnsDespawnsLoadsAndRollbacks(boolean pooled) {
    Hall hall = new Hall(pooled);
    Random random = new Random(5);
    Snapshot snapshot = Snapshot.of(hall.zone);
    byte[] save = SAVES.save(hall.zone);
    long captured = snapshot.hash();
    for (int turn = 0; turn < 1500; turn++) {
      int count = hall.guards.size();
      switch (random.nextInt(10)) {
        case 0, 1, 2 ->
            hall.spawn(random.nextDouble(1, 19), random.nextDouble(1, 11)).legs().wander(4);
        case 3, 4 -> {
          if (count > 0) {
            hall.guards.at(random.nextInt(count)).despawn();
          }
        }
        case 5 -> {
          snapshot.capture();
          captured = snapshot.hash();
        }
        case 6 -> {
          snapshot.restore();
          assertThat(hall.hashAfter(0)).isEqualTo(captured);
        }
        case 7 -> {
          if (random.nextBoolean()) {
            save = SAVES.save(hall.zone);
          } else {
            SAVES.load(hall.zone, save);
            assertThat(SAVES.save(hall.zone)).isEqualTo(save);
          }
        }
        default -> {
          hall.zone.simulation().tick();
          assertThat(hall.physics.getBodyCount()).isEqualTo(count);
          for (Agent guard : hall.guards) {
            Vector2 at = hall.at(guard);
            assertThat(guard.legs().distanceTo(at.x, at.y, 0)).isZero();
            assertThat(hall.bodies.agentOf(hall.bodies.bodyOf(guard))).isSameAs(guard);
          }
        }
      }
    }
  }

  @Test
  void aReusedAgentGetsANewBody() {
    Hall hall = new Hall(true);
    Agent first = hall.spawn(2, 2);
    hall.bodies.bodyOf(first).setLinearDamping(9);
    first.despawn();
    assertThat(hall.spawn(7, 7)).isSameAs(first);
    assertThat(hall.bodies.bodyOf(first).getLinearDamping()).isZero();
    assertThat(hall.at(first)).isEqualTo(new Vector2(7, 7));
    assertThat(hall.physics.getBodyCount()).isOne();
  }

  @Test
  void aLoadIntoAFreshWorldGoesOnAlikeWithSleepingAllowed() {
    Hall hall = new Hall(false);
    hall.spawn(2, 2).legs().moveTo(4, 2, 0);
    hall.spawn(12, 8).legs().wander(3);
    hall.zone.run(1.2);
    Hall fresh = new Hall(false);
    SAVES.load(fresh.zone, SAVES.save(hall.zone));
    assertThat(fresh.physics.getBodyCount()).isEqualTo(2);
    assertThat(fresh.hashAfter(5)).isEqualTo(hall.hashAfter(5));
  }

  @Test
  void withoutWarmStartingARollbackRepeatsAPush() {
    Hall hall = new Hall(false);
    hall.physics.setWarmStarting(false);
    hall.bodies.addDoor("gate", new Rectangle(10, 0, 1, 12));
    hall.zone.setShut("gate", true);
    Agent crate = hall.crate(9, 6);
    hall.physics.setGravity(new Vector2(5, 0));
    hall.zone.run(1);
    Snapshot leaning = Snapshot.of(hall.zone);
    long later = hall.hashAfter(0.05);
    crate.setPosition(2, 2, 0);
    hall.zone.run(0.1);
    leaning.restore();
    assertThat(hall.hashAfter(0.05)).isEqualTo(later);
  }

  @Test
  void aContactListenerMayDespawnSpawnAndPlace() {
    Hall hall = new Hall(true);
    Agent crate = hall.crate(2, 2);
    hall.spawn(5, 2).legs().setSolid(false);
    hall.bodies.bodyOf(crate).setLinearVelocity(5, 0);
    hall.physics.setContactListener(
        new ContactListener() {
          @Override
          public void beginContact(Contact contact) {
            hall.guards.at(0).despawn();
            hall.spawn(15, 9);
            Agent late = hall.spawn(17, 9);
            crate.setPosition(3, 8, 0);
            assertThatThrownBy(() -> hall.bodies.bodyOf(late)).hasMessageContaining("of a step");
          }

          @Override
          public void endContact(Contact contact) {
            for (Body body :
                List.of(contact.getFixtureA().getBody(), contact.getFixtureB().getBody())) {
              assertThat(hall.bodies.bodyOf(hall.bodies.agentOf(body))).isSameAs(body);
            }
          }

          @Override
          public void preSolve(Contact contact, Manifold manifold) {}

          @Override
          public void postSolve(Contact contact, ContactImpulse impulse) {}
        });
    hall.zone.run(1);
    assertThat(hall.physics.getBodyCount()).isEqualTo(3);
    assertThat(hall.at(crate)).isEqualTo(new Vector2(3, 8));
    assertThat(hall.at(hall.guards.at(0))).isEqualTo(new Vector2(15, 9));
  }

  @Test
  void aBatPassesOverWaterAndIsStillHitByOtherThings() {
    World physics = Headless.physics();
    worlds.add(physics);
    Fixture water = Headless.box(physics, BodyDef.BodyType.StaticBody, 2.5f, 0.5f, 1, 9);
    Filter filter = water.getFilterData();
    filter.categoryBits = 2;
    water.setFilterData(filter);
    GridWorld grid = GridWorld.of("..#..");
    grid.setLayers(2, 0, 2);
    Box2dBodies bodies = Box2dBodies.of(physics);
    Zone zone = Zone.of(bodies.walls(), Ground.of(grid));
    bodies.stepIn(zone, 6, 2);
    Agent bat = new Agent(zone, 1);
    bat.walk(Gait.of(0.25, 4).withMask(1)).setPosition(0.5, 0.5, 0).moveTo(4.5, 0.5, 0);
    bodies.add(bat);
    zone.run(3);

    assertThat(bat.hasArrived()).isTrue();
    assertThat(bodies.bodyOf(bat).getFixtureList().first().getFilterData().maskBits)
        .isEqualTo((short) ~2);
  }

  @Test
  void aSpeedInPixelsIsRefused() {
    Hall hall = new Hall(false);
    Agent runner = new Agent(hall.zone, 1);
    runner.walk(Gait.of(0.4, 200));
    assertThatThrownBy(() -> hall.bodies.add(runner)).hasMessageContainingAll("120", "metres");
  }

  @Test
  void mistakesAreNamed() {
    Hall hall = new Hall(false);
    Agent guard = hall.spawn(2, 2);
    Agent bare = new Agent(hall.zone, 50);
    assertThatThrownBy(() -> hall.bodies.add(guard)).hasMessageContaining("has a body already");
    assertThatThrownBy(() -> hall.bodies.add(bare)).hasMessageContaining("has no legs");
    assertThatThrownBy(() -> hall.bodies.bodyOf(bare)).hasMessageContaining("Call add()");
    assertThatThrownBy(() -> hall.bodies.stepIn(hall.zone, 6, 2)).hasMessageContaining("already");
    assertThatThrownBy(() -> new Hall(false).bodies.add(bare)).hasMessageContaining("another zone");
    assertThatThrownBy(() -> Box2dBodies.of(hall.physics).add(bare)).hasMessageContaining("stepIn");
    bare.stand(1, 1);
    hall.bodies.add(bare, () -> hall.bodies.bodyOf(guard));
    assertThatThrownBy(() -> hall.bodies.bodyOf(bare)).hasMessageContaining("a new body");
    bare.despawn();
    assertThatThrownBy(() -> hall.bodies.bodyOf(bare)).hasMessageContaining("has gone");
  }
}
