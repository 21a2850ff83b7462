package prowl.fsm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;
import prowl.testkit.Allocations;
import prowl.trace.TraceKind;
import prowl.trace.Tracer;

class StateGraphTest {
  private static final double DT = 1f / 60;
  private static final Signal HURT = Signal.of("hurt");
  private static final Signal KILLED = Signal.of("killed");

  private static final class Wolf {
    final List<String> calls = new ArrayList<>();
    int hp = 10;
    int bites;
    boolean knowsPrey;
    boolean inReach;
    boolean gone;
  }

  private static final StateGraph<Wolf> WOLF =
      StateGraph.<Wolf>builder("wolf")
          .state("alive")
          .when("no hp left", w -> w.hp <= 0, "die")
          .on(HURT, "hit")
          .state("idle")
          .in("alive")
          .when("noticed prey", w -> w.knowsPrey, "trace")
          .state("trace")
          .in("alive")
          .when("in reach", w -> w.inReach, "attack")
          .when("forgot prey", w -> !w.knowsPrey, "idle")
          .state("attack")
          .in("alive")
          .waitFor(0.4)
          .run(w -> w.bites++)
          .waitFor(0.6)
          .then("trace")
          .state("hit")
          .in("alive")
          .after(1.0, "idle")
          .state("die")
          .waitFor(1.5)
          .run(w -> w.gone = true)
          .build();

  private final Wolf wolf = new Wolf();
  private final StateGraph.Builder<Wolf> graph = StateGraph.builder("test");
  private StateMachine<Wolf> machine = StateMachine.of(wolf, WOLF);

  private static Consumer<Wolf> log(String call) {
    return w -> w.calls.add(call);
  }

  private StateGraph.Builder<Wolf> logged(String name) {
    return graph
        .state(name, (w, c) -> w.calls.add(name))
        .onEnter(log("+" + name))
        .onExit(log("-" + name));
  }

  private void start() {
    machine = StateMachine.of(wolf, graph.build());
    machine.restart();
    wolf.calls.clear();
  }

  private void tick(int ticks) {
    for (int i = 0; i < ticks; i++) {
      machine.update(DT);
    }
  }

  private int ticksIn(String state) {
    int ticks = 0;
    for (; machine.isIn(state) && ticks < 1000; ticks++) {
      machine.update(DT);
    }
    return ticks;
  }

  private List<String> traced(TraceKind kind) {
    List<String> lines = new ArrayList<>();
    machine.trace(
        Tracer.of(
            event -> {
              if (event.kind() == kind) {
                lines.add(event.toString().substring(("0s " + kind + " ").length()));
              }
            }));
    return lines;
  }

  @Test
  void exitsRunUpToTheCommonAncestorAndEntriesRunDown() {
    logged("top");
    logged("a").in("top");
    logged("a1").in("a");
    logged("b").in("top");
    logged("b1").in("b");
    logged("b2").in("b");
    start();
    machine.changeState("b");
    tick(1);
    assertThat(wolf.calls).containsExactly("-a1", "-a", "+b", "+b1", "top", "b", "b1");
    assertThat(machine.isIn("top")).isTrue();
    assertThat(machine.changeState("top")).isFalse();
    assertThat(machine.revert()).isTrue();
    assertThat(machine.stateName()).isEqualTo("a1");
  }

  @Test
  void oneTransitionATickOutermostFirstInDeclaredOrder() {
    wolf.knowsPrey = true;
    wolf.inReach = true;
    tick(1);
    assertThat(machine.stateName()).isEqualTo("trace");
    wolf.knowsPrey = false;
    tick(1);
    assertThat(machine.stateName()).isEqualTo("attack");
    machine.changeState("trace");
    machine.signal(HURT);
    tick(1);
    assertThat(machine.stateName()).isEqualTo("hit");
  }

  @Test
  void aParentIsUpdatedInTheTickThatItsChildChanges() {
    logged("top");
    logged("a").in("top").when("now", w -> true, "b");
    logged("b").in("top");
    start();
    tick(2);
    assertThat(wolf.calls).containsExactly("-a", "+b", "top", "top", "b");
  }

  @Test
  void aGuardWhoseTargetIsActiveDoesNotUseUpTheTick() {
    logged("top").when("always", w -> true, "a");
    logged("a").in("top").on(HURT, "out");
    logged("out");
    start();
    machine.signal(HURT);
    tick(1);
    assertThat(machine.stateName()).isEqualTo("out");
  }

  @Test
  void aSignalBeforeTheFirstUpdateIsTakenAndAnotherRestartsTheStun() {
    machine.signal(HURT);
    assertThat(machine.stateName()).isEqualTo("idle");
    tick(30);
    machine.signal(HURT);
    tick(1);
    assertThat(ticksIn("hit")).isEqualTo(60);
  }

  @Test
  void deathOutranksBeingHurtWhichIsDroppedAndTraced() {
    List<String> dropped = traced(TraceKind.SIGNAL_DROPPED);
    wolf.hp = 0;
    for (int i = 0; i < 90; i++) {
      machine.signal(HURT);
      tick(1);
    }
    assertThat(wolf.gone).isFalse();
    tick(1);
    assertThat(wolf.gone).isTrue();
    assertThat(dropped).hasSize(90).containsOnly("\"hurt\" machine=wolf");
  }

  @Test
  void aDroppedSignalIsNotTakenLater() {
    logged("deaf");
    logged("alert").on(HURT, "deaf");
    start();
    List<String> dropped = traced(TraceKind.SIGNAL_DROPPED);
    machine.signal(KILLED);
    machine.signal(HURT);
    tick(1);
    machine.changeState("alert");
    tick(1);
    assertThat(machine.stateName()).isEqualTo("alert");
    assertThat(dropped).containsExactly("\"killed\" machine=test", "\"hurt\" machine=test");
  }

  @Test
  void delayedSignalsArriveOnTheNearestTickInOrderOfTime() {
    machine.signal(HURT, 2);
    machine.signal(HURT, 0.5);
    assertThat(ticksIn("idle")).isEqualTo(30);
    assertThat(ticksIn("hit")).isEqualTo(60);
    assertThat(ticksIn("idle")).isEqualTo(30);
  }

  @Test
  void aSignalSentByAStateIsTakenInTheNextTick() {
    graph.state("a", (w, c) -> c.signal(HURT)).on(HURT, "b").state("b");
    start();
    assertThat(ticksIn("a")).isEqualTo(2);
  }

  @Test
  void aStateWithATimeoutGetsEveryUpdateOfItsTime() {
    logged("a").after(1, "b").state("b");
    start();
    assertThat(ticksIn("a")).isEqualTo(60);
    assertThat(wolf.calls).hasSize(61).endsWith("a", "-a");
  }

  @Test
  void aTimeoutIntoItsOwnStateFiresOnce() {
    graph.state("fight").after(0.5, "enraged").state("calm").in("fight");
    graph.state("enraged").in("fight").onEnter(log("+enraged"));
    start();
    tick(100);
    assertThat(wolf.calls).containsExactly("+enraged");
  }

  @Test
  void eachNestedStateSeesItsOwnTime() {
    graph.state("top", (w, c) -> w.calls.add("top " + c.elapsed()));
    graph.state("a").in("top");
    graph.state("b", (w, c) -> w.calls.add("b " + c.elapsed())).in("top");
    start();
    machine.update(2);
    machine.changeState("b");
    machine.update(1);
    assertThat(wolf.calls).containsExactly("top 2.0", "top 3.0", "b 1.0");
    assertThat(machine.elapsed()).isEqualTo(1);
  }

  @Test
  void aScriptKeepsItsTimesAndLeavingCancelsIt() {
    machine.changeState("attack");
    tick(23);
    assertThat(wolf.bites).isZero();
    tick(1);
    assertThat(wolf.bites).isOne();
    assertThat(ticksIn("attack")).isEqualTo(36);
    machine.changeState("attack");
    machine.signal(HURT, 0.2);
    tick(120);
    assertThat(wolf.bites).isOne();
  }

  @Test
  void aLongTickEndsTheWaitsThatItCovers() {
    machine.changeState("attack");
    machine.update(0.5);
    assertThat(wolf.bites).isOne();
    machine.update(0.5);
    assertThat(machine.stateName()).isEqualTo("trace");
  }

  @Test
  void aScriptStartsOnEntryWaitsForConditionsAndLoops() {
    graph.state("rest").state("howl").run(log("start")).waitFor(0).run(log("at once"));
    graph.waitUntil("near", w -> w.inReach).waitFor(w -> w.hp / 10.0).then("howl");
    start();
    machine.changeState("howl");
    assertThat(wolf.calls).containsExactly("start", "at once");
    tick(100);
    wolf.inReach = true;
    tick(60);
    assertThat(wolf.calls).hasSize(2);
    tick(1);
    assertThat(wolf.calls).hasSize(4);
  }

  @Test
  void scriptsThatNeverWaitCannotHangATick() {
    graph.state("rest").state("a").then("b").state("b").then("a");
    start();
    assertThatIllegalStateException()
        .isThrownBy(() -> machine.changeState("a"))
        .withMessageContaining("a -> b -> a");
  }

  @Test
  void anUninterruptibleStateHoldsUntilItsScriptIsDone() {
    graph.state("alive").when("scared", w -> true, "flee");
    graph.state("leap").in("alive").uninterruptible().waitFor(0.5).state("flee");
    start();
    List<String> refused = traced(TraceKind.CHANGE_REFUSED);
    assertThat(machine.changeState("flee")).isFalse();
    assertThat(ticksIn("leap")).isEqualTo(31);
    assertThat(refused).containsOnly("\"flee\" machine=test reason=uninterruptible");
  }

  @Test
  void anUninterruptibleStateCanEndItself() {
    graph.state("leap").uninterruptible().after(0.5, "land");
    graph.state("land", (w, c) -> c.changeState("idle")).uninterruptible().state("idle");
    start();
    tick(31);
    assertThat(machine.stateName()).isEqualTo("idle");
  }

  @Test
  void aForcedTransitionBeatsEarlierOnesAndUninterruptibleStates() {
    graph.state("alive").on(HURT, "hit").on(KILLED, "die").forced();
    graph.state("leap").in("alive").uninterruptible().state("hit").in("alive").state("die");
    start();
    machine.signal(HURT);
    machine.signal(KILLED);
    tick(1);
    assertThat(machine.stateName()).isEqualTo("die");
    graph.state("walk").in("alive");
    start();
    machine.changeState("walk");
    assertThat(machine.stateName()).isEqualTo("leap");
  }

  @Test
  void aFinalStateIgnoresItsParentsTransitionsUntilReset() {
    logged("top").on(HURT, "top").forced();
    logged("a").in("top");
    logged("end").in("top").asFinal();
    start();
    machine.changeState("end");
    machine.signal(HURT);
    machine.signal(HURT, 1);
    tick(1);
    assertThat(machine.changeState("a")).isFalse();
    machine.reset();
    assertThat(wolf.calls).containsExactly("-a", "+end", "top", "end", "-end", "-top");
    assertThat(Snapshot.of(machine).hash())
        .isEqualTo(Snapshot.of(StateMachine.of(wolf, graph.build())).hash());
  }

  @Test
  void plainStatesFindEachOtherInsideAGraph() {
    State<Wolf> sleep = (w, c) -> w.hp++;
    State<Wolf> pick =
        new State<>() {
          @Override
          public void enter(Wolf w, StateContext<Wolf> context) {
            context.changeState(sleep);
          }

          @Override
          public void update(Wolf w, StateContext<Wolf> context) {}
        };
    graph.state("den", pick);
    logged("eat").in("den").state("sleep", sleep).in("den");
    machine = StateMachine.of(wolf, graph.build());
    tick(1);
    assertThat(wolf.calls).isEmpty();
    assertThat(machine.isIn(pick) && machine.isIn(sleep)).isTrue();
    assertThat(machine.state()).isSameAs(sleep);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> machine.changeState((w, c) -> {}))
        .withMessageContaining("is not one of its states");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> machine.isIn("slep"))
        .withMessageContaining("Did you mean \"sleep\"?");
  }

  @Test
  void aChangeCompletesAfterAnExceptionAndASignalSurvivesOneFromAGuard() {
    graph.state("a").when("broken", w -> 1 / w.bites < 0, "b").on(HURT, "b");
    graph.state("b").onEnter(w -> w.hp /= w.bites - 1);
    logged("b1").in("b");
    start();
    machine.signal(HURT);
    assertThatThrownBy(() -> tick(1)).isInstanceOf(ArithmeticException.class);
    assertThat(machine.stateName()).isEqualTo("a");
    wolf.bites = 1;
    assertThatThrownBy(() -> tick(1)).isInstanceOf(ArithmeticException.class);
    tick(1);
    assertThat(wolf.calls).containsExactly("+b1", "b1");
  }

  @Test
  void traceGivesWhatLedToEachState() {
    List<String> entered = traced(TraceKind.STATE_ENTERED);
    wolf.knowsPrey = true;
    tick(1);
    machine.signal(HURT);
    tick(61);
    assertThat(entered)
        .containsExactly(
            "\"alive\" machine=wolf depth=0 from= cause=start",
            "\"idle\" machine=wolf depth=1 from= cause=start",
            "\"trace\" machine=wolf depth=1 from=idle cause=guard trigger=noticed prey",
            "\"hit\" machine=wolf depth=1 from=trace cause=signal trigger=hurt",
            "\"idle\" machine=wolf depth=1 from=hit cause=timeout");
    assertThat(traced(TraceKind.STATE_ACTIVE))
        .containsExactly("\"alive\" machine=wolf depth=0", "\"idle\" machine=wolf depth=1");
  }

  @Test
  void aSaveSurvivesAddedReorderedAndRenamedStatesAndSignals() {
    machine.changeState("attack");
    machine.signal(HURT, 0.5);
    tick(10);
    byte[] save = SaveGame.of("test").save(machine);
    graph.state("hit").on(KILLED, "idle").state("idle").state("alive").on(HURT, "hit");
    graph.state("hunting").in("alive").state("bite").in("hunting");
    graph.waitFor(0.4).run(w -> w.bites++).waitFor(9);
    machine = StateMachine.of(wolf, graph.build());
    assertThatThrownBy(() -> SaveGame.of("test").load(machine, save))
        .hasMessageContaining("\"attack\" no longer exists");
    SaveGame.of("test").withRename("attack", "bite").load(machine, save);
    assertThat(ticksIn("bite")).isEqualTo(20);
    assertThat(wolf.bites).isOne();
  }

  @Test
  void updatingSignallingAndRollingBackAllocateNothing() {
    wolf.knowsPrey = true;
    wolf.inReach = true;
    Snapshot snapshot = Snapshot.of(machine);
    Runnable round =
        () -> {
          machine.signal(HURT, 1.5);
          snapshot.capture();
          tick(20);
          snapshot.restore();
          tick(200);
        };
    assertThat(Allocations.steadyBytes(20, round)).isZero();
    assertThat(wolf.bites).isPositive();
  }

  @Test
  void oneMistakeIsOneLineWithASuggestion() {
    graph.state("trace").when("near", w -> true, "atack").state("attack");
    assertThatIllegalArgumentException()
        .isThrownBy(graph::build)
        .withMessage(
            "State graph \"test\": \"trace\" leads to \"atack\", which does not exist. Did you mean"
                + " \"attack\"?");
  }

  @Test
  void allMistakesAreReportedAtOnce() {
    assertThatIllegalArgumentException()
        .isThrownBy(graph::build)
        .withMessageContaining("no states");
    graph.uninterruptible().state("a").in("b").forced().state("b").in("a").state("a", null);
    graph.state("c").in("nowhere").after(-1, "a").after(1, "a").on(null, null);
    graph.state("d").when("same", w -> true, "d").when("same", null, "a").waitFor(Double.NaN);
    graph.state("e").asFinal().then("a").run(null).state(" ").state(null);
    assertThatIllegalArgumentException()
        .isThrownBy(graph::build)
        .withMessageContainingAll(
            "uninterruptible() comes before any state",
            "\"a\", forced: must follow",
            "\"a\" is inside itself",
            "\"a\" is declared twice",
            "\"a\", state: must not be null",
            "\"c\" is in \"nowhere\", which does not exist",
            "\"c\", after: must be from 0 to 2 billion seconds, found -1",
            "\"c\", after: is given twice",
            "\"c\", on: must not be null",
            "\"d\" has the guard \"same\", which leads to where it already is",
            "\"d\", when: \"same\" is used twice",
            "\"d\", waitFor: must be",
            "\"e\" is final",
            "\"e\", run: comes after then()",
            "must not be blank");
  }

  @Test
  void mermaidShowsNestingAndKeepsNamesAsText() {
    graph.state("alive").on(KILLED, "\"<b>%%\n").forced();
    graph.state("idle").in("alive").when("direction LR; x", w -> true, "leap").after(2, "leap");
    graph.state("leap").in("alive").waitUntil("landed", w -> true).then("idle");
    graph.state("\"<b>%%\n").asFinal();
    assertThat(graph.build().toMermaid())
        .isEqualTo(
            """
            stateDiagram-v2
              state "alive" as s0 {
                state "idle" as s1
                state "leap" as s2
                [*] --> s1
              }
              state "#34;#60;b#62;#37;#37;#10;" as s3
              [*] --> s0
              s0 --> s3: on killed (forced)
              s1 --> s2: direction#32;LR#59; x
              s1 --> s2: after 2 s
              s2 --> s1: landed
              s3 --> [*]
            """);
  }
}
