package prowl.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static prowl.tree.Behavior.action;
import static prowl.tree.Behavior.condition;
import static prowl.tree.Behavior.cooldown;
import static prowl.tree.Behavior.fallback;
import static prowl.tree.Behavior.guard;
import static prowl.tree.Behavior.invert;
import static prowl.tree.Behavior.parallel;
import static prowl.tree.Behavior.priority;
import static prowl.tree.Behavior.race;
import static prowl.tree.Behavior.random;
import static prowl.tree.Behavior.reactiveUtility;
import static prowl.tree.Behavior.repeat;
import static prowl.tree.Behavior.retry;
import static prowl.tree.Behavior.sequence;
import static prowl.tree.Behavior.subtree;
import static prowl.tree.Behavior.task;
import static prowl.tree.Behavior.timeout;
import static prowl.tree.Behavior.utility;
import static prowl.tree.Behavior.waitFor;
import static prowl.tree.Behavior.weighted;
import static prowl.tree.Puppet.job;
import static prowl.tree.Status.FAILURE;
import static prowl.tree.Status.RUNNING;
import static prowl.tree.Status.SUCCESS;

import java.util.Collections;
import org.junit.jupiter.api.Test;
import prowl.utility.Scorer;

class BehaviorTest {
  @Test
  void sequenceResumesItsRunningChildAndStartsOverWhenDone() {
    Puppet puppet = new Puppet(sequence("both", job("a"), job("b")));
    puppet.results.put("a", SUCCESS);
    assertThat(puppet.tick()).containsExactly("start a", "a", "success a", "start b", "b");
    puppet.results.put("b", FAILURE);
    assertThat(puppet.tick()).containsExactly("b", "failure b");
    assertThat(puppet.runner.hasFailed()).isTrue();
    assertThat(puppet.tick()).startsWith("start a");
  }

  @Test
  void fallbackResumesItsRunningChild() {
    Puppet puppet = new Puppet(fallback("any", condition("alarm", p -> p.alarmed), job("b")));
    puppet.tick();
    puppet.alarmed = true;
    assertThat(puppet.tick()).containsExactly("b");
  }

  @Test
  void guardLooksAgainEachTick() {
    Puppet puppet = new Puppet(guard("calm", p -> !p.alarmed, job("a")));
    puppet.tick();
    puppet.alarmed = true;
    assertThat(puppet.tick()).containsExactly("abort a");
    assertThat(puppet.runner.hasFailed()).isTrue();
  }

  @Test
  void priorityAbortsBeforeTheNextTaskStarts() {
    Puppet puppet =
        new Puppet(
            priority(
                "mind", sequence("run", condition("alarm", p -> p.alarmed), job("a")), job("b")));
    puppet.tick();
    assertThat(puppet.tick()).containsExactly("b");
    puppet.alarmed = true;
    assertThat(puppet.tick()).containsExactly("abort b", "start a", "a");
    puppet.results.put("a", FAILURE);
    assertThat(puppet.tick()).containsExactly("a", "failure a", "start b", "b");
  }

  @Test
  void parallelWaitsForAllAndAFailureAbortsTheRest() {
    Puppet puppet = new Puppet(parallel("all", job("a"), job("b"), job("c")));
    puppet.results.put("a", SUCCESS);
    puppet.tick();
    assertThat(puppet.tick()).containsExactly("b", "c");
    puppet.results.put("b", FAILURE);
    assertThat(puppet.tick()).containsExactly("b", "failure b", "abort c");
  }

  @Test
  void raceEndsWithItsFirstChildToEnd() {
    Puppet puppet = new Puppet(race("either", job("a"), waitFor("bored", 0.5)));
    assertThat(puppet.ticksToEnd()).isEqualTo(31);
    assertThat(puppet.runner.hasSucceeded()).isTrue();
    assertThat(puppet.calls).endsWith("abort a");
  }

  @Test
  void randomDrawsByWeightAndKeepsItsChoice() {
    Puppet puppet = new Puppet(random("whim", weighted(3, job("a")), job("b")));
    for (int i = 0; i < 4000; i++) {
      puppet.runner.update(0.1);
      String first = puppet.runner.findRunningName();
      puppet.runner.update(0.1);
      assertThat(puppet.runner.findRunningName()).isEqualTo(first);
      puppet.runner.abort();
    }
    assertThat(Collections.frequency(puppet.calls, "start a")).isBetween(2900, 3100);
  }

  @Test
  void repeatAndRetryRunTheirChildOnceATick() {
    assertThat(new Puppet(repeat(3, action("a", p -> {}))).ticksToEnd()).isEqualTo(3);
    assertThat(new Puppet(retry(4, invert(action("a", p -> {})))).ticksToEnd()).isEqualTo(4);
    assertThat(new Puppet(repeat(condition("c", p -> ++p.hunger < 7))).ticksToEnd()).isEqualTo(7);
    assertThat(new Puppet(retry(condition("c", p -> ++p.hunger > 7))).ticksToEnd()).isEqualTo(8);
  }

  @Test
  void timeoutAbortsAfterItsTime() {
    Puppet puppet = new Puppet(timeout(1, job("a")));
    puppet.ticksToEnd();
    assertThat(Collections.frequency(puppet.calls, "a")).isEqualTo(60);
    assertThat(puppet.calls).endsWith("abort a");
    assertThat(puppet.runner.hasFailed()).isTrue();
  }

  @Test
  void aWaitEndsOnTheNearestTickLastsAtLeastOneAndIsOverAtOnceIfZero() {
    assertThat(new Puppet(waitFor("w", 1)).ticksToEnd()).isEqualTo(1 + 60);
    assertThat(new Puppet(waitFor("w", 1e-9)).ticksToEnd()).isEqualTo(1 + 1);
    assertThat(new Puppet(waitFor("w", p -> p.hunger)).ticksToEnd()).isEqualTo(1);
    assertThat(new Puppet(task("t", (p, c) -> c.after(1) ? SUCCESS : RUNNING)).ticksToEnd())
        .isEqualTo(1 + 60);
  }

  @Test
  void cooldownFailsUntilItsTimeHasPassedAndZeroIsOverAtOnce() {
    Puppet puppet = new Puppet(retry(cooldown(1, action("a", p -> {}))));
    assertThat(puppet.ticksToEnd()).isEqualTo(1);
    assertThat(puppet.ticksToEnd()).isEqualTo(60);
    Puppet eager = new Puppet(cooldown(0, action("a", p -> p.hunger++)));
    eager.runner.update(0);
    eager.runner.update(0);
    assertThat(eager.hunger).isEqualTo(2);
  }

  @Test
  void anAbortStartsACooldownButAnInstantFailureDoesNot() {
    Puppet puppet = new Puppet(cooldown(1, guard("alarm", p -> p.alarmed, job("a"))));
    puppet.tick();
    puppet.alarmed = true;
    assertThat(puppet.tick()).contains("start a");
    puppet.runner.abort();
    assertThat(puppet.tick()).containsExactly("abort a");
  }

  @Test
  void cooldownsAndWaitsFollowGameTimeHoweverSeldomTheyAreTicked() {
    Puppet puppet = new Puppet(cooldown(10, waitFor("w", 5)));
    puppet.runner.update(0.1, 1);
    puppet.runner.update(0.1, 6);
    assertThat(puppet.runner.hasSucceeded()).isTrue();
    puppet.runner.update(0.1, 15.9);
    assertThat(puppet.runner.hasFailed()).isTrue();
    puppet.runner.update(0.1, 16);
    assertThat(puppet.runner.isRunning("w")).isTrue();
  }

  @Test
  void aSubtreeUsedTwiceHasSeparateState() {
    Behavior<Puppet> eat = cooldown(10, action("eat", p -> p.hunger++));
    Puppet puppet = new Puppet(fallback("meals", eat, eat, subtree("snack", eat)));
    for (int i = 0; i < 9; i++) {
      puppet.tick();
    }
    assertThat(puppet.hunger).isEqualTo(3);
  }

  @Test
  void aTreeCanHaveMoreNodesThanAWordHasBits() {
    Behavior<Puppet> root = waitFor("last", 0.01);
    for (int i = 0; i < 70; i++) {
      root = sequence("s" + i, root, waitFor("w", 0.01));
    }
    assertThat(new Puppet(root).ticksToEnd()).isEqualTo(72);
  }

  private static Scorer<Puppet, Behavior<Puppet>> needs() {
    return Scorer.<Puppet, Behavior<Puppet>>builder("needs")
        .switchMargin(0.2)
        .option("eat", job("eat"))
        .consider("hunger", p -> p.hunger)
        .cooldown(10)
        .option("rest", job("rest"))
        .base(0.5)
        .veto("alarm", p -> p.alarmed)
        .build();
  }

  @Test
  void utilityCommitsToItsPickAndASuccessStartsTheCooldown() {
    Puppet puppet = new Puppet(utility(needs()));
    puppet.hunger = 1;
    assertThat(puppet.tick()).containsExactly("start eat", "eat");
    puppet.hunger = 0;
    puppet.results.put("eat", SUCCESS);
    assertThat(puppet.tick()).containsExactly("eat", "success eat");
    puppet.hunger = 1;
    puppet.alarmed = true;
    assertThat(puppet.tick()).isEmpty();
    assertThat(puppet.runner.hasFailed()).isTrue();
  }

  @Test
  void reactiveUtilitySwitchesOnlyPastTheMargin() {
    Puppet puppet = new Puppet(reactiveUtility(needs()));
    puppet.tick();
    puppet.hunger = 0.6;
    assertThat(puppet.tick()).containsExactly("rest");
    puppet.hunger = 0.8;
    assertThat(puppet.tick()).containsExactly("abort rest", "start eat", "eat");
  }

  @Test
  void badNodesAreRefusedByName() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> timeout(-1, job("a")))
        .withMessageContaining("timeout of task \"a\": must be from 0");
    assertThatIllegalArgumentException().isThrownBy(() -> waitFor("w", Double.NaN));
    assertThatIllegalArgumentException().isThrownBy(() -> repeat(0, job("a")));
    assertThatIllegalArgumentException().isThrownBy(() -> weighted(0, job("a")));
    assertThatIllegalArgumentException().isThrownBy(() -> job(" "));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> sequence("s"))
        .withMessage("sequence \"s\": needs at least one child.");
    assertThatNullPointerException().isThrownBy(() -> sequence("s", job("a"), null));
    assertThatNullPointerException().isThrownBy(() -> condition("c", null));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Puppet(waitFor("rest", p -> -1)).tick())
        .withMessageContaining("wait \"rest\"");
    assertThatNullPointerException()
        .isThrownBy(() -> new Puppet(task("t", p -> null)).tick())
        .withMessageContaining("task \"t\": returned null");
  }

  @Test
  void aTreeReportsAllItsMistakesAtOnce() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> BehaviorTree.of(sequence("s", job("a"), invert(job("a")), weighted(2, job("b")))))
        .withMessageContainingAll(
            "Behaviour tree \"s\" has 2 mistakes",
            "two children named \"a\"",
            "task \"b\" has a weight");
  }
}
