package prowl.agent;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prowl.collision.GridWorld;

class FleeingTest {
  @ParameterizedTest
  @ValueSource(doubles = {1, 4, 1000})
  void mudMakesNoDistanceShorter(double cost) {
    for (int firstColumn : new int[] {0, 10, 12}) {
      GridWorld level = GridWorld.create(24, 24);
      for (int cell = 0; cell < 24 * 24; cell++) {
        level.setCost(cell % 24, cell / 24, cell % 24 < firstColumn ? 1 : cost);
      }
      Zone zone = Zone.of(level);
      Agent rat = Den.doing(zone, 10.5, 10.5, Moves.flee(5));
      Agent hero = Den.player(zone, 9.5, 10.5);
      zone.run(8);
      assertThat(rat.distanceTo(hero)).as("mud from column %d", firstColumn).isBetween(5.0, 8.0);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {2, 2.1, 3})
  void betweenTwoThreatsItRunsOutSideways(double second) {
    Zone zone = Zone.of(GridWorld.create(24, 24));
    Agent rat = Den.doing(zone, 12, 12, Moves.flee(5));
    Agent one = Den.player(zone, 10, 12);
    Agent other = Den.player(zone, 12 + second, 12);
    double turned = 0;
    for (int tick = 0; tick < 360; tick++) {
      Vector3d before = rat.facing(new Vector3d());
      zone.simulation().tick();
      turned += before.angle(rat.facing(new Vector3d()));
    }
    assertThat(Math.toDegrees(turned)).isLessThan(400);
    assertThat(Math.min(rat.distanceTo(one), rat.distanceTo(other))).isGreaterThan(5);
  }
}
