package prowl.fsm;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import prowl.internal.Checks;
import prowl.internal.Failures;
import prowl.internal.TraceHold;
import prowl.trace.TraceEvent;
import prowl.trace.TraceKind;
import prowl.trace.Tracer;

/**
 * What every machine does beneath its public calls: it runs a tick, and accepts, refuses, applies
 * and traces changes. It is a superclass so that a plain machine stays one object.
 */
@SuppressWarnings("try") // A hold on the tracer is only there to be closed.
abstract class MachineCore<T> extends StateContext<T> {
  static final int MAX_REDIRECTS = 16;
  private static final Cause[] CAUSES = Cause.values();

  // Bytes, not an enum: the phase is written twice an update, and a reference costs a GC barrier.
  private static final byte IDLE = 0;
  private static final byte ACTING = 1;
  private static final byte EXITING = 2;
  private static final byte PAUSING = 3;

  final T owner;
  State<T> initial;
  State<T> current;
  @Nullable State<T> previous;
  boolean started;
  long now;
  long tick;

  private byte phase = IDLE;
  private @Nullable State<T> requested;

  /** An ordinal, which keeps a plain machine within 64 bytes: crowds are bound by the cache. */
  private byte requestCause;

  @Nullable Extras extras;

  MachineCore(T owner, State<T> initial) {
    this.owner = Checks.notNull("State machine owner", owner);
    this.initial = initial;
    this.current = initial;
  }

  final Extras extras() {
    if (extras == null) {
      extras = new Extras();
    }
    return extras;
  }

  final @Nullable Tracer tracer() {
    return extras == null ? null : extras.tracer;
  }

  final void stepTraced(long flicks) {
    try (TraceHold hold = TraceHold.of(tracer())) {
      step(flicks);
    }
  }

  final void step(long flicks) {
    if ((flicks != tick || phase != IDLE || !started) && !prepare(flicks)) {
      return;
    }
    now += tick;
    phase = ACTING;
    try {
      runTick();
    } catch (Throwable failure) {
      requested = null;
      throw failure;
    } finally {
      phase = IDLE;
    }
  }

  /** Runs the callbacks of one tick, with {@link #applyRequest} after each. */
  abstract void runTick();

  /** Exits and enters what lies between the current state and the target. A reset enters none. */
  abstract void move(State<T> target, Cause cause);

  /** Completes a move that was cut short, adding further exceptions to the first. */
  void completeMove(Throwable failure) {}

  /** Does what a callback has left for the end of a change from outside. */
  void finishCall() {}

  /** Returns whether an uninterruptible state stands in the way of a change asked for now. */
  boolean isHeld(State<T> target) {
    return false;
  }

  abstract boolean isActive(State<T> state);

  abstract String name();

  final boolean change(State<T> target, Cause cause) {
    try (TraceHold hold = TraceHold.of(tracer())) {
      return tryChange(target, cause);
    }
  }

  private boolean tryChange(State<T> target, Cause cause) {
    refuseDuringExit();
    if ((!started && !start()) || (!cause.reenters() && isActive(target))) {
      return false;
    }
    if (current.isFinal()) {
      return refuse(target, "final");
    }
    if (requested != null) {
      return refuse(target, "pending");
    }
    if (isHeld(target)) {
      return refuse(target, "uninterruptible");
    }
    request(target, cause);
    return true;
  }

  @SuppressWarnings("EnumOrdinal") // Read back through CAUSES, and never saved.
  final void request(State<T> target, Cause cause) {
    requested = target;
    requestCause = (byte) cause.ordinal();
    if (phase == IDLE) {
      phase = ACTING;
      try (TraceHold hold = TraceHold.of(tracer())) {
        settle();
        finishCall();
      } finally {
        phase = IDLE;
      }
    }
  }

  final boolean hasRequest() {
    return requested != null;
  }

  final void dropRequest() {
    requested = null;
  }

  final void applyRequest() {
    if (requested != null) {
      settle();
    }
  }

  final boolean isIdle() {
    return phase == IDLE;
  }

  final void runExit(State<T> state, int depth) {
    phase = EXITING;
    try {
      state.exit(owner, this);
    } finally {
      phase = ACTING;
      traceState(TraceKind.STATE_EXITED, state, depth);
    }
  }

  /** Tells a state that it is suspended or resumed, and returns the first failure so far. */
  final @Nullable Throwable runPause(
      State<T> state, int depth, TraceKind kind, @Nullable Throwable failure) {
    phase = PAUSING;
    try {
      traceState(kind, state, depth);
      if (kind == TraceKind.STATE_SUSPENDED) {
        state.onSuspend(owner, this);
      } else {
        state.onResume(owner, this);
      }
      return failure;
    } catch (Throwable later) {
      return Failures.add(failure, later);
    } finally {
      phase = ACTING;
    }
  }

  final void runEnter(
      State<T> state, int depth, State<T> from, Cause cause, @Nullable String trigger) {
    Tracer tracer = tracer();
    if (tracer != null) {
      TraceEvent event =
          event(tracer, TraceKind.STATE_ENTERED, nameOf(state))
              .with("depth", depth)
              .with("from", cause == Cause.START ? "" : nameOf(from))
              .with("cause", cause.word);
      (trigger == null ? event : event.with("trigger", trigger)).emit();
    }
    state.enter(owner, this);
  }

  /** Forgets what a new machine does not have. */
  final void clear() {
    started = false;
    current = initial;
    previous = null;
    now = 0;
    tick = 0;
    if (extras != null) {
      extras.signals.clear();
      extras.numbers.clear();
    }
  }

  final boolean refuse(State<T> target, String reason) {
    Tracer tracer = tracer();
    if (tracer != null) {
      event(tracer, TraceKind.CHANGE_REFUSED, nameOf(target)).with("reason", reason).emit();
    }
    return false;
  }

  final void traceState(TraceKind kind, State<T> state, int depth) {
    Tracer tracer = tracer();
    if (tracer != null) {
      event(tracer, kind, nameOf(state)).with("depth", depth).emit();
    }
  }

  final void traceSwap(String graph, int states) {
    Tracer tracer = tracer();
    if (tracer != null) {
      event(tracer, TraceKind.GRAPH_SWAPPED, graph).with("states", states).emit();
    }
  }

  final void traceDropped(String signal) {
    Tracer tracer = tracer();
    if (tracer != null) {
      event(tracer, TraceKind.SIGNAL_DROPPED, signal).emit();
    }
  }

  final IllegalStateException misuse(String problem) {
    return new IllegalStateException(this + ": " + problem);
  }

  static String nameOf(State<?> state) {
    return state instanceof Enum<?> constant ? constant.name() : state.toString();
  }

  /** Does what only a first or unusual update needs, and returns whether to go on with it. */
  private boolean prepare(long flicks) {
    if (phase != IDLE) {
      throw misuse("update was called from one of its own callbacks. Call it once a tick.");
    }
    tick = flicks;
    return started || start();
  }

  /** Enters the initial state, and returns false if that reset the machine again. */
  final boolean start() {
    request(initial, Cause.START);
    return started;
  }

  private void settle() {
    try {
      String chain = follow(0);
      if (chain != null) {
        throw misuse(
            "more than 16 redirects in a row: " + chain + ". Let one of these states stay a tick.");
      }
    } catch (Throwable failure) {
      requested = null;
      completeMove(failure);
      requested = null;
      throw failure;
    }
  }

  /**
   * Makes the requested change and those that it asks for in turn. Returns null, or their names if
   * there are too many: the call stack remembers them, so that the usual case allocates nothing.
   */
  private @Nullable String follow(int redirects) {
    State<T> target = Objects.requireNonNull(requested);
    requested = null;
    if (redirects > MAX_REDIRECTS) {
      return nameOf(target);
    }
    move(target, CAUSES[requestCause]);
    String rest = requested == null ? null : follow(redirects + 1);
    return rest == null ? null : nameOf(target) + " -> " + rest;
  }

  final void refuseDuringExit() {
    if (phase == EXITING) {
      throw misuse("exit asked for a change. Ask from enter or update instead.");
    }
    if (phase == PAUSING) {
      throw misuse("onSuspend or onResume asked for a change. Ask from update instead.");
    }
  }

  private TraceEvent event(Tracer to, TraceKind kind, String subject) {
    return to.event(kind, subject).with("machine", name());
  }

  /** What many machines never need, and so is made on demand. */
  static final class Extras {
    final SignalQueue signals = new SignalQueue();

    /** Those of a plain machine's state. */
    final Numbers numbers = new Numbers();

    @Nullable Tracer tracer;
  }
}
