package prowl.fsm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import prowl.snapshot.SaveGame;
import prowl.testkit.Logs;
import prowl.trace.Tracer;

class ChangedGraphTest {
  private static final SaveGame SAVES = SaveGame.of("yard");

  private final List<String> calls = new ArrayList<>();

  private static StateGraph.Builder<Object> graph() {
    return StateGraph.builder("dog");
  }

  private static StateMachine<Object> run(StateGraph.Builder<Object> graph, int ticks) {
    StateMachine<Object> machine = StateMachine.of("dog", graph.build());
    for (int i = 0; i < ticks; i++) {
      machine.update(1);
    }
    return machine;
  }

  @Test
  void aStateMayHaveTheNameThatFilesGiveALoneTree() {
    StateGraph<String> graph =
        StateGraph.<String>builder("bird").state("sky").after(1, "(tree)").state("(tree)").build();
    StateMachine<String> saved = StateMachine.of("bird", graph);
    for (int i = 0; i < 3; i++) {
      saved.update(1);
    }
    StateMachine<String> loaded = StateMachine.of("bird", graph);
    SaveGame.of("birds").load(loaded, SaveGame.of("birds").save(saved));

    assertThat(loaded.stateName()).isEqualTo("(tree)");
  }

  @Test
  void aPlacePastTheEndOfAShortenedScriptStillLeadsOn() {
    byte[] save = SAVES.save(run(graph().state("dig").waitFor(1).waitFor(1).waitFor(9), 3));
    StateMachine<Object> next = run(graph().state("bury").waitFor(5).then("nap").state("nap"), 0);
    assertThat(Logs.during(() -> SAVES.withRename("dig", "bury").load(next, save)))
        .contains("the script is shorter");
    next.update(1);
    assertThat(next.stateName()).isEqualTo("nap");
  }

  @Test
  void aTimeoutThatNowLeadsOutFiresAgain() {
    byte[] save =
        SAVES.save(
            run(graph().state("out").after(1, "b").state("a").in("out").state("b").in("out"), 2));
    StateMachine<Object> next =
        run(
            graph()
                .state("out")
                .after(1, "nap")
                .state("a")
                .in("out")
                .state("b")
                .in("out")
                .state("nap"),
            0);
    SAVES.load(next, save);
    next.update(1);
    assertThat(next.stateName()).isEqualTo("nap");
  }

  @Test
  void aQueuedSignalThatWasRemovedIsDropped() {
    Signal bell = Signal.of("bell");
    Signal call = Signal.of("call");
    StateMachine<Object> old =
        run(graph().state("nap").on(bell, "up").on(call, "up").state("up"), 1);
    old.signal(bell, 1);
    old.signal(call, 2);
    StateMachine<Object> next = run(graph().state("nap").on(call, "up").state("up"), 0);
    SAVES.withRemoved("bell").load(next, SAVES.save(old));
    next.update(1);
    assertThat(next.stateName()).isEqualTo("nap");
    next.update(1);
    assertThat(next.stateName()).isEqualTo("up");
  }

  @Test
  void aListenersExceptionArrivesAfterTheWholeChange() {
    StateMachine<Object> machine =
        run(
            graph()
                .state("nap")
                .onEnter(dog -> calls.add("enter nap"))
                .onExit(dog -> calls.add("exit nap"))
                .state("up")
                .run(dog -> calls.add("bark")),
            0);
    machine.trace(
        Tracer.of(
            event -> {
              throw new IllegalStateException("disk full");
            }));
    assertThatThrownBy(() -> machine.changeState("up")).hasMessage("disk full");
    assertThat(calls).containsExactly("enter nap", "exit nap", "bark");
  }
}
