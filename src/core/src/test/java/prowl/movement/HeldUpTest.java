package prowl.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import prowl.collision.GridWorld;
import prowl.navigation.Ground;
import prowl.navigation.Route;

class HeldUpTest {
  private static final double DT = 1 / 60.0;

  private final Movement movement =
      Movement.of(
          Ground.of(
              GridWorld.of(
                  "...#....", "...#....", "........", "........", "...#....", "...#....")));
  private final Walker guard = movement.add(1, Gait.of(0.35, 3)).setPosition(6, 3, 0);

  @Test
  void aPatrolIsBlockedForAsLongAsACrateFillsItsDoorway() {
    movement.addPlayer(2, 0.7).setPosition(3.5, 3, 0);
    guard.patrol(Route.create().add(1, 3, 0), 1);
    ticksIn(Walker.Status.BLOCKED, 600);
    assertThat(ticksIn(Walker.Status.BLOCKED, 800)).isGreaterThan(600);
    movement.remove(2);
    assertThat(ticksIn(Walker.Status.BLOCKED, 120)).isLessThan(20);
    assertThat(guard.status()).isEqualTo(Walker.Status.ARRIVED);
  }

  @Test
  void aPushReachesTheGamesBodyAsOneImpulse() {
    Vector3d at = new Vector3d(6, 1, 0);
    Vector3d velocity = new Vector3d();
    guard.setBody(at.x, at.y, 0, 0, 0, 0).push(0, 8, 0);
    for (int tick = 0; tick < 120; tick++) {
      movement.update(DT);
      velocity.fma(DT / 2, guard.force(2, new Vector3d()));
      if (tick == 0) {
        assertThat(velocity.y).isCloseTo(8, within(1e-9));
      }
      at.fma(DT, velocity);
      guard.setBody(at.x, at.y, 0, velocity.x, velocity.y, 0);
    }
    // It brakes at 24 units a second squared.
    assertThat(at.y).isCloseTo(1 + 8.0 * 8 / (2 * 24), within(0.1));
  }

  private int ticksIn(Walker.Status status, int ticks) {
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
      movement.update(DT);
      count += guard.status() == status ? 1 : 0;
    }
    return count;
  }
}
