package prowl.tree;

/** The time, as a {@link TreeTask} sees it. It is valid during the callback that is given it. */
public abstract class TaskContext {
  TaskContext() {}

  /** Returns the length of the present tick in seconds, or of the last one between ticks. */
  public abstract double dt();

  /** Returns the game time of that tick, in seconds. */
  public abstract double now();

  /** Returns the game time since the task started: 0 in its first update. */
  public abstract double elapsed();

  /**
   * Returns whether the task has lasted this long, to the nearest tick: as long as a wait would.
   *
   * @throws IllegalArgumentException if the time is negative or not finite
   */
  public abstract boolean after(double seconds);
}
