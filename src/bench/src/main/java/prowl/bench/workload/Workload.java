package prowl.bench.workload;

/** One side's work, set up and ready to be repeated. */
@FunctionalInterface
public interface Workload extends AutoCloseable {
  /** The length of a tick, in seconds. */
  double DT = 1.0 / 60;

  /** Does what is not charged before each run: the game's own movement, and physics steps. */
  default void prepare() {}

  /** Does the work that is timed, and returns a figure that depends on it. */
  long run();

  /** Prepares and runs so many times. */
  default void repeat(int times) {
    for (int i = 0; i < times; i++) {
      prepare();
      run();
    }
  }

  /** Reaches the state that so many runs lead to, by the quickest way. */
  default void settle(int runs) {
    repeat(runs);
  }

  @Override
  default void close() {}
}
