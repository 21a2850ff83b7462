package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;

import org.dyn4j.collision.CategoryFilter;
import org.dyn4j.dynamics.Body;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.world.World;
import org.junit.jupiter.api.Test;
import prowl.collision.SegmentQuery;
import prowl.dyn4j.Dyn4jWorld;

class Dyn4jDocTest {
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
}
