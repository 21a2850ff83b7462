package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static prowl.tree.Behavior.guard;
import static prowl.tree.Behavior.reactiveUtility;
import static prowl.tree.Behavior.sequence;
import static prowl.tree.Behavior.task;
import static prowl.tree.Behavior.timeout;
import static prowl.tree.Behavior.waitFor;

import java.util.List;
import org.junit.jupiter.api.Test;
import prowl.math.RandomStream;
import prowl.tree.Behavior;
import prowl.tree.BehaviorTree;
import prowl.tree.Blackboard;
import prowl.tree.BlackboardKey;
import prowl.tree.Status;
import prowl.tree.TaskContext;
import prowl.tree.TreeRunner;
import prowl.tree.TreeTask;
import prowl.utility.Scorer;

class BehaviourTreesDocTest {
  static final class Boss {
    double distance = 1;
    double wounds;
    String animation = "idle";

    boolean hasTarget() {
      return distance < 20;
    }

    Status choose() {
      return Status.SUCCESS;
    }

    Status approach(TaskContext context) {
      distance -= context.dt();
      return distance <= 0 ? Status.SUCCESS : Status.RUNNING;
    }

    Status strike() {
      return Status.RUNNING;
    }

    double skillDelay() {
      return 2;
    }
  }

  record Blow(String name) {}

  static final BehaviorTree<Boss> FIGHT =
      BehaviorTree.of(
          guard(
              "has target",
              Boss::hasTarget,
              sequence(
                  "use a skill",
                  task("choose", Boss::choose),
                  timeout(4, task("approach", Boss::approach)),
                  task("strike", Boss::strike),
                  waitFor("recover", Boss::skillDelay))));

  static final class Slam implements TreeTask<Boss> {
    @Override
    public void start(Boss boss, TaskContext context) {
      boss.animation = "slam";
    }

    @Override
    public Status update(Boss boss, TaskContext context) {
      return Status.RUNNING; // until the animation says otherwise
    }

    @Override
    public void abort(Boss boss, TaskContext context) {
      boss.animation = "idle";
    }
  }

  private final Boss boss = new Boss();

  @Test
  void theBossApproachesStrikesAndRecovers() {
    double dt = 1;
    TreeRunner<Boss> runner = TreeRunner.of(boss, FIGHT);
    runner.update(dt); // once a tick
    assertThat(runner.finishTask("strike", Status.SUCCESS)).isTrue();
    runner.update(dt);
    assertThat(runner.findRunningName()).isEqualTo("recover");
  }

  @Test
  void woundsTurnTheBossFromSlammingToResting() {
    Behavior<Boss> mood =
        reactiveUtility(
            Scorer.<Boss, Behavior<Boss>>builder("mood")
                .switchMargin(0.1)
                .option("attack", task("slam", new Slam()))
                .base(0.5)
                .option("rest", waitFor("catch breath", 3))
                .consider("wounds", b -> b.wounds)
                .build());
    TreeRunner<Boss> runner = TreeRunner.of(boss, BehaviorTree.of(mood), RandomStream.of(1));
    runner.update(0.1);
    assertThat(boss.animation).isEqualTo("slam");
    boss.wounds = 0.9;
    runner.update(0.1);
    assertThat(boss.animation).isEqualTo("idle");
  }

  static final BlackboardKey.OfLong TARGET = BlackboardKey.ofLong("target");
  static final List<Blow> BLOWS = List.of(new Blow("slam"), new Blow("sweep"));
  static final BlackboardKey.OfObject<Blow> BLOW =
      BlackboardKey.ofObject("blow", BLOWS, Blow::name);

  @Test
  void aBoardHoldsTheTarget() {
    long heroId = 7;
    Blackboard board = Blackboard.of(TARGET, BLOW);
    board.set(TARGET, heroId);
    boolean hunting = board.has(TARGET);
    Blow chosen = board.find(BLOW); // null until it is set
    assertThat(hunting).isTrue();
    assertThat(chosen).isNull();
  }
}
