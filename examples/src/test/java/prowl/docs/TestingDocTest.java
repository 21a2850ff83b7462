package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.docs.GuardDocTest.Guard;
import prowl.docs.GuardDocTest.Hero;
import prowl.movement.Walker;
import prowl.snapshot.Snapshot;

/** The samples of other pages that use the guard of guard.md. */
class TestingDocTest {
  // spotless:off
  private final Zone zone = Zone.of(GridWorld.create(20, 20));
  private final Guard guard = new Guard(zone, 1);
  private final Hero hero = new Hero(zone, 2);

  @Test
  void aBlowFromBehindMakesItReelAndThenTurnRound() {
    guard.setPosition(10, 10, 0).legs().setFacing(1, 0, 0);
    hero.setPosition(7, 10, 0);
    zone.run(1);
    assertThat(guard.knowsPrey()).isFalse();

    guard.hurt(hero, 5);
    zone.run(0.4);
    assertThat(guard.brain.stateName()).isEqualTo("reel");
    zone.run(2);
    assertThat(guard.facesPrey(10)).isTrue();
  }

  @Test
  void itReplaysExactly() {
    guard.setPosition(5, 10, 0);
    hero.setPosition(9, 10, 0);
    Snapshot start = Snapshot.of(zone);
    zone.run(5);
    Snapshot end = Snapshot.of(zone);
    start.restore();
    zone.run(5);
    assertThat(end.firstDifference()).isEmpty(); // or else it names a field that you forgot to sync
  }

  @Test
  void aDoorIsOneCall() {
    zone.addDoor("gate", new Vector3d(6, 0, 0), new Vector3d(7, 20, 0));
    zone.setShut("gate", true);
    hero.setPosition(9, 10, 0).legs().moveTo(2, 10, 0);
    zone.run(2);
    assertThat(hero.legs().status()).isEqualTo(Walker.Status.UNREACHABLE);
  }
  // spotless:on
}
