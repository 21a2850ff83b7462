package prowl.examples;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import prowl.perception.Perception;

/** Threads that the game lends to perception. */
public final class Threads {
  private Threads() {}

  /** Runs the work with sensing shared among this many threads, the caller's included. */
  public static void lend(Perception perception, int threads, Runnable work) {
    ExecutorService pool = Executors.newFixedThreadPool(Math.max(1, threads - 1));
    try {
      perception.setExecutor(pool, threads);
      work.run();
    } finally {
      pool.shutdown();
    }
  }
}
