package prowl.fsm;

/**
 * What a {@link State} can ask of the machine that runs it: the time, and a change.
 *
 * <p>A change asked for in {@code enter} or {@code update} applies when that callback returns, and
 * the first request wins. From outside the machine's callbacks it applies at once.
 *
 * @param <T> the type of the agent
 */
public abstract class StateContext<T> {
  // A class, so that the machine can be its own context and no one else can be one.
  StateContext() {}

  /** Returns the length of the present tick in seconds, or of the last one between ticks. */
  public abstract double dt();

  /** Returns the seconds of all updates since the machine was made or reset, this one included. */
  public abstract double now();

  /**
   * Returns the seconds since the state was entered, this tick included. Among nested states that
   * is the one whose callback is running, or else the innermost.
   */
  public abstract double elapsed();

  /**
   * Returns whether the state has lasted this long, to the nearest tick. At 60 Hz {@code after(1)}
   * is first true in the state's 60th update, and stays true.
   *
   * @throws IllegalArgumentException if the time is negative or not finite
   */
  public abstract boolean after(double seconds);

  /**
   * Exits the current state and enters this one. A new machine enters its initial state first.
   *
   * @return false, with no change, if the machine is already in that state, is in a final or
   *     uninterruptible one, or has a change pending
   * @throws IllegalArgumentException if the machine has a graph that does not list the state once
   * @throws IllegalStateException if called from {@code exit}, or after more than 16 redirects in a
   *     row from {@code enter}
   */
  public abstract boolean changeState(State<T> state);

  /**
   * Changes to the graph's state of this name, as {@link #changeState(State)} does.
   *
   * @throws IllegalArgumentException if the graph has no such state
   * @throws IllegalStateException if the machine has no graph
   */
  public abstract boolean changeState(String name);

  /**
   * Changes to the previous state, so that two in a row come back.
   *
   * @return false if there is no previous state, or the change is refused
   */
  public abstract boolean revert();

  /**
   * Sends a signal, which the graph's next update takes or drops.
   *
   * @throws IllegalStateException if the machine has no graph
   */
  public final void signal(Signal signal) {
    signal(signal, 0);
  }

  /**
   * Sends a signal that arrives after a delay, whatever the state is by then. A signal that the
   * graph never mentions is dropped at once.
   *
   * @throws IllegalArgumentException if the delay is negative or not finite
   * @throws IllegalStateException if the machine has no graph
   */
  public abstract void signal(Signal signal, double delaySeconds);
}
