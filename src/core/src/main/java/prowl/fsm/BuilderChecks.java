package prowl.fsm;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import prowl.internal.Checks;
import prowl.internal.Flicks;
import prowl.internal.Mistakes;

/** The checks on a graph builder's calls. They wait, so that a build reports all mistakes. */
final class BuilderChecks {
  private final List<Consumer<Mistakes>> checks = new ArrayList<>();
  private @Nullable String state;

  /** Names the state that the next calls describe. */
  void begin(String name) {
    state = name;
  }

  void name(String call, @Nullable String value) {
    String what = where(call);
    later(() -> Checks.name(what, value));
  }

  void given(String call, @Nullable Object value) {
    String what = where(call);
    later(() -> Checks.notNull(what, value));
  }

  void seconds(String call, double seconds) {
    String what = where(call);
    later(() -> Flicks.of(what, seconds));
  }

  void once(String call, boolean given) {
    if (given) {
      fail(call, "is given twice. Keep one.");
    }
  }

  /** Checks only that the call has a state to describe. */
  void inState(String call) {
    if (state == null && checks.isEmpty()) {
      note(call + "() comes before any state. Begin with state(name).");
    }
  }

  void fail(String call, String problem) {
    note(where(call) + ": " + problem);
  }

  Mistakes run() {
    Mistakes mistakes = new Mistakes();
    checks.forEach(check -> check.accept(mistakes));
    return mistakes;
  }

  private void later(Runnable check) {
    checks.add(mistakes -> mistakes.check(check));
  }

  private void note(String mistake) {
    checks.add(mistakes -> mistakes.add(mistake));
  }

  private String where(String call) {
    inState(call);
    return '"' + (state == null ? "" : state) + "\", " + call;
  }
}
