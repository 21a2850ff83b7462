package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import prowl.collision.GridWorld;
import prowl.math.GroundPlane;
import prowl.navigation.GridMover;
import prowl.navigation.Steering;

class SteeringDocTest {
  private static final long WALLS = 1;

  @Test
  void anAgentWalksToItsTarget() {
    GridWorld level = GridWorld.of(".....", ".....");
    Vector3f position = new Vector3f(0.5f, 0.5f, 0);
    Vector3f target = new Vector3f(4, 1, 0);
    Vector3f velocity = new Vector3f();
    double dt = 0.1;

    Steering steering = Steering.of(GroundPlane.XY, 2, 360); // 2 units/s, 360°/s
    GridMover mover = GridMover.of(level, WALLS, 0.3);

    for (int tick = 0; tick < 30; tick++) {
      steering.from(position).arrive(target, 1).velocity(dt, velocity);
      mover.move(position, velocity, dt); // or hand the velocity to your physics engine
    }
    assertThat(position.distance(target)).isLessThan(0.01f);
  }
}
