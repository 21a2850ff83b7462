package prowl.bench.horde;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import prowl.agent.Agent;
import prowl.movement.Movement;
import prowl.perception.Perception;

/** What a mean tick does not tell of the horde. It is measured in the calling JVM. */
public final class Profile {
  private static final int TICKS = 120;
  private static final long SAMPLE_NANOS = 2_000_000;
  private static final double BUDGET_NANOS = 4e6;

  private Profile() {}

  /** Returns the figures by name, given the time of a tick. */
  public static Map<String, Long> of(double tickNanos) {
    long heapBefore = usedHeap();
    try (Horde horde = Horde.standard()) {
      horde.settle(Horde.SETTLING_TICKS);
      Map<String, Long> figures = new LinkedHashMap<>();
      figures.put("monstersIn4Millis", (long) (Horde.SIZE * BUDGET_NANOS / tickNanos));
      figures.put("bytesPerMonster", (usedHeap() - heapBefore) / Horde.SIZE);
      long worst = 0;
      for (int tick = 0; tick < TICKS; tick++) {
        long start = System.nanoTime();
        horde.run();
        worst = Math.max(worst, System.nanoTime() - start);
      }
      figures.put("worstTickMicros", worst / 1000);
      addShares(horde, figures);
      return figures;
    }
  }

  /** Samples the stack, since a zone has no place for a clock between its systems. */
  private static void addShares(Horde horde, Map<String, Long> figures) {
    Thread[] ticker = new Thread[1];
    CompletableFuture<Void> ticks =
        CompletableFuture.runAsync(
            () -> horde.repeat(TICKS),
            work -> {
              ticker[0] = new Thread(work);
              ticker[0].start();
            });
    Map<String, Long> samples = new TreeMap<>();
    long total = 0;
    for (; !ticks.isDone(); total++) {
      samples.merge(partOf(ticker[0].getStackTrace()), 1L, Long::sum);
      LockSupport.parkNanos(SAMPLE_NANOS);
    }
    ticks.join();
    for (Map.Entry<String, Long> part : samples.entrySet()) {
      figures.put(part.getKey() + "Percent", Math.round(100.0 * part.getValue() / total));
    }
  }

  private static String partOf(StackTraceElement[] stack) {
    for (int i = stack.length - 1; i >= 0; i--) {
      String type = stack[i].getClassName();
      if (type.equals(Movement.class.getName())) {
        return "walking";
      } else if (type.equals(Perception.class.getName())) {
        return "sensing";
      } else if (type.equals(Agent.class.getName())) {
        return "thinking";
      }
    }
    return "other";
  }

  private static long usedHeap() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
