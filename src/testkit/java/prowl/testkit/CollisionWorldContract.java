package prowl.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import prowl.collision.CollisionWorld;
import prowl.collision.SegmentQuery;

/**
 * The rules that every collision world keeps. Levels lie in the XY plane, on whole numbers from 0
 * to 32, and reach at least from z = −1 to 1.
 */
public abstract class CollisionWorldContract {
  protected static final long ALL = SegmentQuery.ALL_LAYERS;

  protected final SegmentQuery query = SegmentQuery.create();

  /** An obstacle. With no width or no length it is the thinnest wall that the world has. */
  public record Block(int x, int y, int width, int length, long layers) {
    public boolean isThin() {
      return width == 0 || length == 0;
    }

    public double centerX() {
      return x + width / 2.0;
    }

    public double centerY() {
      return y + length / 2.0;
    }
  }

  /** Adds a block to the world under test, and returns a handle for changing it. */
  protected abstract Handle add(Block block);

  /** Returns the world that holds the blocks. */
  protected abstract CollisionWorld world();

  /** Returns false for a world of surfaces, which is excused from the rule about inner ends. */
  protected boolean knowsInsides() {
    return true;
  }

  /** Returns false over an engine that allocates in every cast. */
  protected boolean allocatesNothing() {
    return true;
  }

  /** Moves or removes one block. */
  public record Handle(Mover mover, Runnable remover) {}

  /** Shifts a block from where it was added. */
  public interface Mover {
    void shift(int x, int y);
  }

  private Handle add(int x, int y, int width, int length) {
    return add(new Block(x, y, width, length, 1));
  }

  /** Counts the obstacles, and checks that all three questions agree, from both ends. */
  protected final int count(double x1, double y1, double x2, double y2, long mask) {
    CollisionWorld world = world();
    int count = query.findObstacles(world, x1, y1, 0, x2, y2, 0, mask);
    assertThat(query.findObstacles(world, x2, y2, 0, x1, y1, 0, mask)).isEqualTo(count);
    assertThat(query.isBlocked(world, x1, y1, 0, x2, y2, 0, mask)).isEqualTo(count > 0);
    assertThat(query.isBlocked(world, x2, y2, 0, x1, y1, 0, mask)).isEqualTo(count > 0);
    return count;
  }

  protected final int count(double x1, double y1, double x2, double y2) {
    return count(x1, y1, x2, y2, ALL);
  }

  @Test
  void anEmptyWorldBlocksNothing() {
    assertThat(count(1, 1, 30, 20)).isZero();
    assertThat(query.clearFraction(world(), 1, 1, 0, 30, 20, 0, ALL)).isEqualTo(1);
  }

  @Test
  void onlyWhatLiesBetweenTheEndsBlocks() {
    add(10, 10, 2, 2);
    assertThat(count(5, 11, 15, 11)).isEqualTo(1);
    assertThat(count(5, 11, 9.9, 11)).isZero();
    assertThat(count(9.7, 11, 9.9, 11)).isZero();
    assertThat(count(12.1, 11, 30, 11)).isZero();
    assertThat(count(5, 12.1, 15, 12.1)).isZero();
  }

  @Test
  void eachObstacleCountsOnce() {
    add(4, 4, 2, 2);
    add(8, 2, 12, 20);
    add(22, 4, 2, 2);
    assertThat(count(1, 5, 30, 5)).isEqualTo(3);
    assertThat(query.findObstacles(world(), 1, 5.3, 0, 30, 4.6, 0, ALL)).isEqualTo(3);
    assertThat(query.transmission(0.5)).isEqualTo(0.125);
  }

  @Test
  void theClearFractionEndsAtTheNearSideFromEitherEnd() {
    add(4, 4, 2, 2);
    add(12, 4, 4, 2);
    assertThat(query.clearFraction(world(), 0, 5, 0, 20, 5, 0, ALL)).isCloseTo(0.2, within(1e-5));
    assertThat(query.clearFraction(world(), 20, 5, 0, 0, 5, 0, ALL)).isCloseTo(0.2, within(1e-5));
  }

  @Test
  void theMaskChoosesLayers() {
    add(new Block(4, 4, 2, 2, 1));
    add(new Block(8, 4, 2, 2, 2 | 4));
    add(new Block(12, 4, 2, 2, 1 << 15));
    assertThat(count(1, 5, 20, 5, 1)).isEqualTo(1);
    assertThat(count(1, 5, 20, 5, 1 | 4)).isEqualTo(2);
    assertThat(count(1, 5, 20, 5, 1 << 15)).isEqualTo(1);
    assertThat(count(1, 5, 20, 5, 8 | 1L << 16 | 1L << 63)).isZero();
    assertThat(count(1, 5, 20, 5, 0)).isZero();
  }

  @Test
  void nothingPassesBetweenWallsThatShareASide() {
    add(10, 8, 2, 2);
    add(10, 10, 2, 2);
    add(12, 10, 2, 2);
    assertThat(count(5, 10, 11.5, 10)).isPositive();
    assertThat(count(5, 10, 20, 10)).isPositive();
    assertThat(count(12, 5, 12, 20)).isPositive();
  }

  @Test
  void nothingPassesBetweenWallsThatTouchAtACorner() {
    add(9, 10, 1, 1);
    add(10, 9, 1, 1);
    Random random = new Random(1);
    assertThat(count(8, 8, 12, 12)).isPositive();
    assertThat(count(5, 10, 15, 10)).isPositive();
    assertThat(count(10, 5, 10, 15)).isPositive();
    for (int i = 0; i < 2000; i++) {
      double x = 0.1 + 4 * random.nextDouble();
      double y = 0.1 + 4 * random.nextDouble();
      double beyond = 0.1 + 2 * random.nextDouble();
      assertThat(count(10 - x, 10 - y, 10 + beyond * x, 10 + beyond * y)).isPositive();
    }
  }

  @Test
  void theThinnestWallBlocksAndLeaksNothingAtAJoint() {
    add(10, 5, 0, 5);
    assertThat(count(5, 7, 15, 8)).isEqualTo(1);
    add(10, 10, 5, 0);
    Random random = new Random(2);
    for (int i = 0; i < 2000; i++) {
      double x = 1.5 + 3 * random.nextDouble();
      double y = 1.5 + 3 * random.nextDouble();
      assertThat(count(10 + x, 10 - y, 10 - 0.7 * x, 10 + 0.7 * y)).isPositive();
    }
  }

  @Test
  void aSegmentOfZeroLengthHitsNothingEvenInsideAnObstacle() {
    add(10, 10, 4, 4);
    assertThat(count(12, 12, 12, 12)).isZero();
    assertThat(count(10, 12, 10, 12)).isZero();
  }

  @Test
  void segmentsThatAnEngineWouldChokeOnAreAnswered() {
    add(10, 10, 4, 4);
    assertThat(count(1000, 1000, 1000.00001, 1000)).isZero();
    assertThat(count(0, 0, 1e-30, 0)).isZero();
    assertThat(count(0, 0, Double.MIN_VALUE, 0)).isZero();
    assertThat(count(1e300, 1e300, 2e300, 1e300)).isZero();
    assertThat(count(-1e5, 12, 1e5, 12)).isEqualTo(1);
    assertThat(query.isBlocked(world(), 5, 5, 0, 5, 5, 1, ALL)).isFalse();
  }

  @Test
  void anEndInsideAnObstacleIsBlockedByIt() {
    add(10, 10, 4, 4);
    assertThat(count(5, 12, 12, 12)).isEqualTo(1);
    assertThat(count(12, 12, 20, 12)).isEqualTo(1);
    assertThat(count(11, 12, 13, 12.5)).isEqualTo(knowsInsides() ? 1 : 0);
    if (knowsInsides()) {
      assertThat(query.clearFraction(world(), 12, 12, 0, 20, 12, 0, ALL)).isZero();
      assertThat(query.isBlocked(world(), 12, 12, 0, 12, 12, 0.5, ALL)).isTrue();
      assertThat(count(12, 12, 12.0000001, 12)).isEqualTo(1);
    }
  }

  @Test
  void obstaclesAreAddedMovedAndRemovedBetweenQueries() {
    assertThat(count(1, 5, 20, 5)).isZero();
    Handle crate = add(8, 4, 2, 2);
    assertThat(count(1, 5, 20, 5)).isEqualTo(1);
    crate.mover().shift(3, 10);
    assertThat(count(1, 5, 20, 5)).isZero();
    assertThat(count(1, 15, 20, 15)).isEqualTo(1);
    crate.remover().run();
    assertThat(count(1, 15, 20, 15)).isZero();
  }

  @Test
  void randomSegmentsCrossTheBlocksThatPlainGeometrySays() {
    Random random = new Random(3);
    List<Block> blocks = scatter(random);
    for (int i = 0; i < 2000; i++) {
      double[] ends = random.doubles(4, 0, 32).toArray();
      long expected = blocks.stream().filter(block -> crosses(block, ends)).count();
      assertThat(count(ends[0], ends[1], ends[2], ends[3])).as("segment " + i).isEqualTo(expected);
    }
  }

  @Test
  void aWorldThatClaimsThreadSafetyGivesEveryThreadTheSameAnswers() {
    scatter(new Random(4));
    CollisionWorld world = world();
    Supplier<Long> survey =
        () -> {
          SegmentQuery own = SegmentQuery.create();
          long sum = 0;
          for (int i = 0; i < 5000; i++) {
            sum = 31 * sum + own.findObstacles(world, 0.5, i % 31, 0, 31.5, i % 29, 0, ALL);
          }
          return sum;
        };
    long alone = survey.get();
    CompletableFuture<Long> other =
        CompletableFuture.supplyAsync(
            survey, world.isThreadSafe() ? task -> new Thread(task).start() : Runnable::run);
    assertThat(survey.get()).isEqualTo(alone);
    assertThat(other.join()).isEqualTo(alone);
  }

  @Test
  void castingAllocatesNothingUnlessTheEngineDoes() {
    scatter(new Random(5));
    CollisionWorld world = world();
    Runnable casts =
        () -> {
          query.isBlocked(world, 0.5, 1.5, 0, 31, 30, 0, ALL);
          query.findObstacles(world, 0.5, 1.5, 0, 31, 30, 0, ALL);
        };
    assertThat(Allocations.steadyBytes(200, casts) == 0).isEqualTo(allocatesNothing());
  }

  private List<Block> scatter(Random random) {
    List<Block> blocks = new ArrayList<>();
    for (int i = 0; i < 64; i += 1 + random.nextInt(2)) {
      int width = 1 + random.nextInt(3);
      blocks.add(new Block(1 + i % 8 * 4, 1 + i / 8 * 4, width, 1 + random.nextInt(3), 1));
    }
    blocks.forEach(this::add);
    return blocks;
  }

  private boolean crosses(Block block, double[] ends) {
    double[] low = {block.x(), block.y()};
    double[] high = {block.x() + block.width(), block.y() + block.length()};
    double enter = 0;
    double leave = 1;
    for (int axis = 0; axis < 2; axis++) {
      double a = (low[axis] - ends[axis]) / (ends[axis + 2] - ends[axis]);
      double b = (high[axis] - ends[axis]) / (ends[axis + 2] - ends[axis]);
      enter = Math.max(enter, Math.min(a, b));
      leave = Math.min(leave, Math.max(a, b));
    }
    return enter <= leave && (knowsInsides() || enter > 0 || leave < 1);
  }
}
