package prowl.tree;

/** What a task, or any other node, has to report after a tick. */
public enum Status {
  /** It needs more ticks. */
  RUNNING,
  /** It is over, and did what it was for. */
  SUCCESS,
  /** It is over, and did not. */
  FAILURE;

  /** Returns {@link #SUCCESS} for true and {@link #FAILURE} for false. */
  public static Status of(boolean success) {
    return success ? SUCCESS : FAILURE;
  }
}
