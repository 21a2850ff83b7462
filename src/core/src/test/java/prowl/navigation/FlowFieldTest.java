package prowl.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import prowl.collision.GridWorld;

class FlowFieldTest {
  private final GridWorld grid = GridWorld.of(".....", ".###.", ".....");
  private final FlowField field = FlowField.of(GridPathFinder.of(grid));
  private final Vector3d heading = new Vector3d();

  @Test
  void withNoGoalOrAtTheGoalThereIsNoDirection() {
    assertThat(field.direction(0.5, 0.5, 0, heading).length()).isZero();
    assertThat(field.cost(0.5, 0.5, 0)).isInfinite();
    field.setGoal(0.2, 0.2, 0);
    assertThat(field.direction(0.2, 0.2, 0, heading).length()).isZero();
  }

  @Test
  void theFieldTurnsAwayFromAShutDoorAtOnce() {
    field.setGoal(new Vector3f(1.5f, 2.5f, 0));
    assertThat(field.direction(new Vector3f(1.5f, 0.5f, 0), new Vector3f()).x).isEqualTo(-1);
    grid.setWall(0, 1, true);
    assertThat(field.direction(1.5, 0.5, 0, heading).x).isEqualTo(1);
    grid.setWall(4, 1, true);
    assertThat(field.direction(1.5, 0.5, 0, heading).length()).isZero();
  }

  @Test
  void fromInsideAWallItPointsOut() {
    field.setGoal(4.5, 2.5, 0);
    assertThat(field.direction(2.5, 1.5, 0, heading).y).isEqualTo(-1);
  }

  @Property(seed = "9", tries = 100)
  void followingItLeadsToTheGoalAndNeverIntoAWall(@ForAll long seed) {
    Random random = new Random(seed);
    GridWorld level = PlainGrids.random(random, 20, random.nextBoolean());
    Vector3d at = new Vector3d(random.nextDouble(), random.nextDouble(), 0);
    Vector3d goal = new Vector3d(level.width() - 0.3, level.height() - 0.6, 0);
    level.setWall(0, 0, false);
    level.setWall((int) goal.x, (int) goal.y, false);
    FlowField flow = FlowField.of(GridPathFinder.of(level));
    flow.setGoal(goal.x, goal.y, 0);
    boolean reachable = Double.isFinite(flow.cost(at.x, at.y, 0));
    for (int step = 0; reachable && step < 3000 && at.distance(goal) > 0.2; step++) {
      at.fma(0.2, flow.direction(at.x, at.y, 0, new Vector3d()));
      assertThat(level.isWall((int) at.x, (int) at.y)).isFalse();
    }
    assertThat(at.distance(goal) <= 0.2).isEqualTo(reachable);
  }
}
