package prowl.fsm;

import prowl.internal.ArchiveRoles.Load;
import prowl.internal.Flicks;
import prowl.snapshot.Archive;

/** One agent's timers and numbers for a state of a graph that it has entered. */
final class ActiveState<T> {
  static final long NOT_WAITING = -1;

  private static final long RUNNING = -1;

  final Numbers numbers = new Numbers();
  GraphState<T> state;
  long enteredAt;
  long suspendedAt = RUNNING;

  /** The script's next step, and when that ends if it is a wait that has begun. */
  int step;

  long deadline = NOT_WAITING;

  /** A timeout that leads inside its own state must not fire again. */
  boolean timedOut;

  ActiveState(GraphState<T> state) {
    this.state = state;
  }

  @SuppressWarnings("unchecked") // It is empty.
  static <T> ActiveState<T>[] none() {
    return (ActiveState<T>[]) new ActiveState<?>[0];
  }

  void begin(GraphState<T> entered, long now) {
    state = entered;
    suspendedAt = RUNNING;
    numbers.clear();
    enteredAt = now;
    step = 0;
    deadline = NOT_WAITING;
    timedOut = false;
  }

  void nextStep() {
    step++;
    deadline = NOT_WAITING;
  }

  boolean isSuspended() {
    return suspendedAt != RUNNING;
  }

  /** Ends a suspension, and takes its length out of the timers. */
  void wake(long now, PausedTimes paused) {
    long gap = now - suspendedAt;
    suspendedAt = RUNNING;
    enteredAt += gap;
    deadline += deadline == NOT_WAITING ? 0 : gap;
    paused.add(state.index, gap);
  }

  /** Goes on as the state of the same name in another graph. */
  void moveTo(StateGraph<T> graph) {
    state = graph.stateNamed(state.name);
    fit(graph);
  }

  /** Syncs all but the state and its suspension, into the open group. */
  void syncFields(Archive archive, StateGraph<T> graph, long now) {
    if (archive.isLoading()) {
      // A state that is newer than the save counts as just entered.
      begin(state, now);
    }
    enteredAt = archive.sync("enteredAt", enteredAt);
    step = archive.sync("step", step);
    deadline = archive.sync("deadline", deadline);
    timedOut = archive.sync("timedOut", timedOut);
    archive.require(enteredAt >= 0 && enteredAt <= now, "the state's time is out of range");
    archive.require(step >= 0, "the script has no such step");
    archive.require(
        deadline == NOT_WAITING || Flicks.isValid(deadline / 2), "the wait is out of range");
    numbers.sync(archive);
    if (archive instanceof Load load && !fit(graph)) {
      load.warn("the script is shorter than when it was saved, so it goes on from its end");
    }
  }

  /**
   * Mends what came from another script or another state, and would leave this one stuck. Returns
   * whether the place in the script could stay.
   */
  private boolean fit(StateGraph<T> graph) {
    int end = state.script.size();
    ScriptStep<T> last = end == 0 ? null : state.script.get(end - 1);
    if (last instanceof ScriptStep.Resume<T>
        || (last instanceof ScriptStep.Then<T> then
            && !staysActive(state, graph.stateNamed(then.target)))) {
      end--;
    }
    boolean stays = step <= end;
    if (!stays) {
      step = end;
      deadline = NOT_WAITING;
    }
    for (Transition<T> transition : state.transitions) {
      if (transition.cause == Cause.TIMEOUT
          && !staysActive(state, graph.state(transition.target))) {
        timedOut = false;
      }
    }
    return stays;
  }

  private static <T> boolean staysActive(GraphState<T> state, GraphState<T> target) {
    return state.holds(target) && target.index != state.index;
  }
}
