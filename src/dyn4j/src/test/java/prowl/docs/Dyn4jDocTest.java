package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;

import org.dyn4j.collision.CategoryFilter;
import org.dyn4j.dynamics.Body;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.world.World;
import org.junit.jupiter.api.Test;
import prowl.agent.Agent;
import prowl.agent.Zone;
import prowl.collision.GridLayout;
import prowl.collision.GridWorld;
import prowl.collision.SegmentQuery;
import prowl.dyn4j.Dyn4jWorld;
import prowl.math.GroundPlane;
import prowl.movement.Gait;
import prowl.movement.Walker;
import prowl.navigation.Ground;

class Dyn4jDocTest {
  private static final long WALLS = 1;
  private static final long CURTAINS = 2;

  @Test
  void aDoorBlocksUntilItIsMoved() {
    World<Body> physics = new World<>();
    Body door = new Body();
    door.addFixture(Geometry.createSquare(1)).setFilter(new CategoryFilter(CURTAINS, -1));
    door.translate(5, 0);
    physics.addBody(door);

    Dyn4jWorld<Body> walls = Dyn4jWorld.of(physics);
    SegmentQuery query = SegmentQuery.create();
    boolean hidden = query.isBlocked(walls, 0, 0, 0, 10, 0, 0, SegmentQuery.ALL_LAYERS);
    assertThat(hidden).isTrue();

    walls =
        Dyn4jWorld.of(physics)
            .withAgents(body -> "agent".equals(body.getUserData()))
            .withResistance(CURTAINS, 0.25);
    query.findObstacles(walls, 0, 0, 0, 10, 0, 0, CURTAINS);
    assertThat(query.transmission(1)).isEqualTo(0.75);

    door.translate(0, 3);
    walls.refresh();
    assertThat(query.isBlocked(walls, 0, 3, 0, 10, 3, 0, CURTAINS)).isTrue();
  }

  @Test
  void anAgentWalksRoundABody() {
    World<Body> physics = new World<>();
    Body wall = new Body();
    wall.addFixture(Geometry.createRectangle(1, 8));
    wall.translate(10, 4);
    physics.addBody(wall);

    Dyn4jWorld<Body> walls = Dyn4jWorld.of(physics);
    GridLayout layout = GridLayout.of(GroundPlane.XY).withCellSize(0.5);
    GridWorld floor = GridWorld.sample(walls, WALLS, layout, 40, 24); // in cells: 20 by 12 metres
    Zone zone = Zone.of(walls, Ground.of(floor));

    Walker legs = new Agent(zone, zone.simulation().nextId()).walk(Gait.of(0.4, 3));
    legs.setPosition(2, 2, 0).moveTo(14, 2, 0);
    zone.run(5);
    assertThat(legs.status()).isEqualTo(Walker.Status.MOVING);
    zone.run(3);
    assertThat(legs.distanceTo(14, 2, 0)).isLessThan(0.1);
  }
}
