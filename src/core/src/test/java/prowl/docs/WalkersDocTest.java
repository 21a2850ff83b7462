package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import prowl.agent.Agent;
import prowl.agent.Zone;
import prowl.collision.GridLayout;
import prowl.collision.GridWorld;
import prowl.collision.Obstacle;
import prowl.collision.ShapeWorld;
import prowl.math.GroundPlane;
import prowl.movement.Gait;
import prowl.movement.Movement;
import prowl.movement.Walker;
import prowl.navigation.Ground;
import prowl.navigation.Route;

class WalkersDocTest {
  private static final long WALLS = 1;

  private final Vector3d position = new Vector3d();
  private final Vector3d facing = new Vector3d();

  @Test
  void aWolfWalksRoundAWall() {
    GridWorld level = GridWorld.of("..#..", "..#..", ".....");
    Movement movement = Movement.of(Ground.of(level));
    Walker wolf = movement.add(1, Gait.of(0.3, 2)); // an id, a radius and a speed
    wolf.setPosition(0.5, 0.5, 0).moveTo(4.5, 0.5, 0);

    double dt = 0.1;
    for (int tick = 0; tick < 50; tick++) {
      movement.update(dt);
      wolf.position(position);
      wolf.facing(facing);
    }
    assertThat(position.distance(4.5, 0.5, 0)).isLessThan(0.01);
    assertThat(facing.y).isNegative();
  }

  @Test
  void anOgreStartsSlowly() {
    Gait ogre = Gait.of(0.9, 1.5).withAcceleration(4).withTurnRate(120).withPriority(9);

    Movement movement = Movement.of(Ground.of(GridWorld.create(9, 2)));
    Walker walker = movement.add(1, ogre).setPosition(1, 1, 0).moveTo(8, 1, 0);
    movement.update(0.125);
    assertThat(walker.velocity(new Vector3d()).x).isEqualTo(0.5);
  }

  @Test
  void aGroundFindsARoute() {
    GridWorld level = GridWorld.of("..#..", "..#..", ".....");
    Vector3d wolf = new Vector3d(0.5, 0.5, 0);
    Vector3d prey = new Vector3d(4.5, 0.5, 0);
    Zone zone = Zone.of(level);

    Ground ground = zone.ground().withRadius(0.4);
    Route route = Route.create(); // keep one, and reuse it
    ground.find(wolf, prey, route);

    assertThat(route.status()).isEqualTo(Route.Status.COMPLETE);
    assertThat(ground.find(wolf, new Vector3d(2.5, 0.5, 0), route)).isEqualTo(Route.Status.PARTIAL);
    assertThat(ground.isStale(route)).isFalse();
    level.setWall(2, 0, false);
    assertThat(ground.isStale(route)).isTrue();
  }

  @Test
  void anAgentWalksInAZone() {
    Zone zone = Zone.of(GridWorld.of("..#..", "..#..", "....."));
    Agent wolf = new Agent(zone, zone.simulation().nextId());
    Walker legs = wolf.walk(Gait.of(0.3, 2)); // a radius and a speed
    legs.setPosition(0.5, 0.5, 0).moveTo(4.5, 0.5, 0);

    double frameSeconds = 0.02;
    for (int frame = 0; frame < 250; frame++) {
      zone.advance(frameSeconds);
      legs.position(zone.alpha(), position);
      legs.facing(zone.alpha(), facing);
    }
    assertThat(position.distance(4.5, 0.5, 0)).isLessThan(0.01);
    assertThat(facing.y).isNegative();
  }

  @Test
  void aZoneSeesItsGridChange() {
    GridWorld level = GridWorld.of("..#..", "..#..", ".....");
    Zone zone = Zone.of(level);
    level.setWall(2, 0, false); // a wall is knocked through

    assertThat(zone.ground().isClear(0.5, 0.5, 0, 4.5, 0.5, 0)).isTrue();
  }

  @Test
  void aZoneWalksRoundSampledShapes() {
    ShapeWorld world = ShapeWorld.create(GroundPlane.XY);
    world.add(1, Obstacle.rectangle(5, 0, 2, 4)); // centre, then size
    GridWorld floor = GridWorld.sample(world, WALLS, GridLayout.of(GroundPlane.XY), 20, 20);
    Zone zone = Zone.of(world, Ground.of(floor));

    assertThat(zone.ground().isClear(1, 1, 0, 9, 1, 0)).isFalse();
    assertThat(zone.ground().connects(1, 1, 0, 9, 1, 0)).isTrue();
  }
}
