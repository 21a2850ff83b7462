package prowl.fsm;

import org.jspecify.annotations.Nullable;
import prowl.Updatable;
import prowl.internal.Checks;
import prowl.internal.Flicks;
import prowl.internal.TraceHold;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;
import prowl.snapshot.Variants;
import prowl.trace.Traceable;
import prowl.trace.Tracer;

/**
 * One agent's current state and timers. It runs either plain {@link State}s, which change the state
 * themselves, or a shared {@link StateGraph}. Not thread-safe.
 *
 * <p>An exception from a callback reaches the caller and drops any pending request. After one from
 * {@code update} or a guard, the machine stays where it was. A change that has begun is always
 * completed, so after one from {@code exit} or {@code enter} the machine is in the new state.
 * Either way it keeps working, and each entry is matched by one exit.
 *
 * <p>Saving needs names for the states: they must be constants of one enum, or listed in a graph.
 *
 * @param <T> the type of the agent
 */
@SuppressWarnings("try") // A hold on the tracer is only there to be closed.
public abstract class StateMachine<T> extends MachineCore<T>
    implements Updatable, Syncable, Traceable, Signal.Receiver {
  StateMachine(T owner, State<T> initial) {
    super(owner, initial);
  }

  /** Returns a machine of plain states. No callback runs until the first update or change. */
  public static <T> StateMachine<T> of(T owner, State<T> initialState) {
    return new PlainMachine<>(owner, Checks.notNull("Initial state", initialState));
  }

  /** Returns a machine that follows a graph. No callback runs until the first update or change. */
  public static <T> StateMachine<T> of(T owner, StateGraph<T> graph) {
    return new GraphMachine<>(owner, Checks.notNull("State graph", graph), null);
  }

  /**
   * Returns a machine that begins with the first of these graphs. Its saves hold which of them
   * {@link #setGraph} has moved it to, and {@link #reset} goes back to the first.
   */
  public static <T> StateMachine<T> ofVariants(T owner, Variants<StateGraph<T>> graphs) {
    return new GraphMachine<>(owner, Checks.notNull("State graphs", graphs).first(), graphs);
  }

  /**
   * Returns the graph in use.
   *
   * @throws IllegalStateException if the machine has none
   */
  public abstract StateGraph<T> graph();

  /**
   * Moves to another graph, such as a boss's next phase or a reloaded file. The innermost active
   * state whose name survives goes on, with its time, numbers and place in its script. States that
   * no longer hold it, or lay inside it, get their exit, and new parents and its first child are
   * entered. If no name survives, the new graph's initial state is entered. Queued signals stay.
   *
   * <p>From a callback it applies at the end of that update or change. Passing the graph in use
   * costs nothing, so this can be called every tick.
   *
   * @throws IllegalStateException if the machine has no graph
   */
  public abstract void setGraph(StateGraph<T> graph);

  /**
   * Runs one tick. The first both enters and updates the initial state.
   *
   * @throws IllegalArgumentException if {@code dt} is negative or not finite
   * @throws IllegalStateException if called from one of this machine's callbacks
   */
  @Override
  public final void update(double dt) {
    long flicks = Flicks.of("StateMachine.update, dt", dt);
    if (tracer() == null) {
      step(flicks);
    } else {
      stepTraced(flicks);
    }
  }

  @Override
  public final boolean changeState(State<T> state) {
    return change(resolve(Checks.notNull("changeState, state", state)), Cause.CHANGE);
  }

  @Override
  public final boolean changeState(String name) {
    State<T> target = resolve(Checks.notNull("changeState, name", name));
    return change(target, causeOfChange(target));
  }

  /** Returns why a change by name is made, which a graph can tell from the state that asks. */
  Cause causeOfChange(State<T> target) {
    return Cause.CHANGE;
  }

  @Override
  public final boolean revert() {
    refuseDuringExit();
    return previous != null && change(previous, Cause.REVERT);
  }

  /**
   * Exits the current state and enters it again, which restarts its time. It is refused as any
   * change is. A new machine only enters its initial state.
   */
  public final void restart() {
    if (started) {
      change(current, Cause.RESTART);
    } else {
      start();
    }
  }

  /**
   * Exits the current state, even a final one, and leaves the machine as new. From {@code enter} or
   * {@code update} it applies when that callback returns, in place of any other request.
   */
  public final void reset() {
    refuseDuringExit();
    request(initial, Cause.RESET);
  }

  /**
   * Returns whether this is the current state or, in a graph, one that holds it. A new machine
   * counts as being in its initial state.
   */
  public abstract boolean isIn(State<T> state);

  /**
   * Returns whether the graph's state of this name is the current state or holds it.
   *
   * @throws IllegalArgumentException if the graph has no such state
   * @throws IllegalStateException if the machine has no graph
   */
  public final boolean isIn(String name) {
    return isActive(resolve(Checks.notNull("isIn, name", name)));
  }

  /**
   * Returns the current state. In a graph that is the object given for the innermost state, or one
   * that does nothing if none was given.
   */
  public abstract State<T> state();

  /** Returns the innermost state's name: from the graph, the enum, or else {@code toString}. */
  public final String stateName() {
    return nameOf(current);
  }

  @Override
  public final double dt() {
    return Flicks.toSeconds(tick);
  }

  @Override
  public final double now() {
    return Flicks.toSeconds(now);
  }

  @Override
  public final double elapsed() {
    return Flicks.toSeconds(now - enteredAt());
  }

  @Override
  public final boolean after(double seconds) {
    return Flicks.isOver(now - enteredAt(), Flicks.of("after, seconds", seconds), tick);
  }

  @Override
  public final @Nullable String previousStateName() {
    return previous == null ? null : nameOf(previous);
  }

  @Override
  public final double number(int slot) {
    return numbers().get(slot);
  }

  @Override
  public final void setNumber(int slot, double value) {
    numbers().set(slot, value);
  }

  @Override
  public final void signal(Signal signal, double delaySeconds) {
    Checks.notNull("Signal", signal);
    extras().signals.add(signal, null, now + Flicks.of("signal, delaySeconds", delaySeconds));
  }

  @Override
  public final void receive(Message message) {
    receive(message, 0);
  }

  @Override
  public final void receive(Message message, double delaySeconds) {
    Signal signal = Checks.notNull("Message", message).signal();
    extras().signals.add(signal, message, now + Flicks.of("receive, delaySeconds", delaySeconds));
  }

  /**
   * {@inheritDoc}
   *
   * @throws IllegalStateException unless the states are constants of one enum, or in a graph
   */
  @Override
  public final void sync(Archive archive) {
    started = archive.sync("started", started);
    now = archive.sync("now", now);
    tick = archive.sync("dt", tick);
    archive.require(Flicks.isValid(now) && Flicks.isValid(tick), "the time is out of range");
    syncStates(archive);
    archive.require(started || previous == null, "a new machine has a previous state");
    if (!started) {
      current = initial;
    }
  }

  @Override
  public final void trace(@Nullable Tracer tracer) {
    if (tracer != null || extras != null) {
      extras().tracer = tracer;
    }
    if (tracer != null && started) {
      try (TraceHold hold = TraceHold.of(tracer)) {
        traceActiveStates();
      }
    }
  }

  @Override
  public final String toString() {
    return "State machine \"" + name() + "\" in \"" + stateName() + '"';
  }

  abstract State<T> resolve(State<T> state);

  abstract State<T> resolve(String name);

  abstract long enteredAt();

  /** Returns the numbers of the state whose callback is running, or else of the innermost. */
  abstract Numbers numbers();

  abstract void syncStates(Archive archive);

  abstract void traceActiveStates();
}
