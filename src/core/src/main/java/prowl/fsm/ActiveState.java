package prowl.fsm;

import prowl.internal.Flicks;
import prowl.snapshot.Archive;

/** One agent's timers for the state that is active at one depth of a graph. */
final class ActiveState {
  static final long NOT_WAITING = -1;

  long enteredAt;

  /** The script's next step, and when that ends if it is a wait that has begun. */
  int step;

  long deadline = NOT_WAITING;

  /** A timeout that leads inside its own state must not fire again. */
  boolean timedOut;

  void begin(long now) {
    enteredAt = now;
    step = 0;
    deadline = NOT_WAITING;
    timedOut = false;
  }

  void nextStep() {
    step++;
    deadline = NOT_WAITING;
  }

  void sync(Archive archive, GraphState<?> state, long now) {
    if (archive.isLoading()) {
      // A state that is newer than the save counts as just entered.
      begin(now);
    }
    archive.begin(state.name);
    enteredAt = archive.sync("enteredAt", enteredAt);
    step = archive.sync("step", step);
    deadline = archive.sync("deadline", deadline);
    timedOut = archive.sync("timedOut", timedOut);
    archive.require(enteredAt >= 0 && enteredAt <= now, "the state's time is out of range");
    archive.require(step >= 0 && step <= state.script.size(), "the script has no such step");
    archive.require(
        deadline == NOT_WAITING || Flicks.isValid(deadline / 2), "the wait is out of range");
    archive.end();
  }
}
