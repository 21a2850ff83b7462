package prowl.testkit;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts the bytes that code allocates. The build runs tests with escape analysis off. */
public final class Allocations {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private Allocations() {}

  /**
   * Returns the bytes that this thread allocates in {@code runs} runs of the action, once warm. It
   * takes the least of a few rounds, since compiling and growing a buffer allocate once.
   */
  public static long steadyBytes(int runs, Runnable action) {
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 6 && least > 0; round++) {
      long before = THREADS.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < runs; i++) {
        action.run();
      }
      long bytes = THREADS.getCurrentThreadAllocatedBytes() - before;
      least = round == 0 ? least : Math.min(least, bytes);
    }
    return least;
  }
}
