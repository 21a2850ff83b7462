package prowl.bench.measure;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.ref.Reference;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import prowl.bench.cases.Subject;
import prowl.bench.decisions.Brains;
import prowl.bench.decisions.GdxTrees;
import prowl.bench.decisions.ProwlTrees;
import prowl.bench.decisions.Sentry;
import prowl.bench.paths.Levels;
import prowl.bench.workload.Workload;

/** The JMH benchmarks that count bytes. They report through a counter, and their time is unused. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@SuppressWarnings("NullAway.Init") // JMH fills the field.
public class Weighing {
  private static final int WARM_TICKS = 150;
  private static final int ROUNDS = 3;
  private static final int TICKS_PER_ROUND = 50;

  /** Carries the result out of the forked JVM. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Counter {
    public double bytes;
  }

  @Param({"TREE_PROWL", "TREE_GDX"})
  public Subject subject;

  /** Counts the heap that a tree subject holds on to, without the game's own agents. */
  @Benchmark
  public void retained(Counter counter) {
    Function<Sentry[], Brains> trees =
        subject == Subject.TREE_GDX ? GdxTrees::new : ProwlTrees::new;
    // The first use loads classes and builds what all agents share.
    trees.apply(Sentry.squad()).repeat(1);
    Sentry[] sentries = Sentry.squad();
    long before = liveBytes();
    Brains brains = trees.apply(sentries);
    try {
      brains.repeat(WARM_TICKS);
      counter.bytes = (double) (liveBytes() - before);
    } finally {
      Reference.reachabilityFence(brains);
    }
  }

  /** Counts what a tick allocates: the mean of the best round, since a buffer grows only once. */
  @Benchmark
  public void allocated(Counter counter) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    try (Workload workload = subject.create(Levels.fromEnvironment())) {
      workload.settle(subject.settlingRuns());
      workload.repeat(WARM_TICKS);
      long self = Thread.currentThread().getId();
      long[] others = LongStream.of(threads.getAllThreadIds()).filter(id -> id != self).toArray();
      long least = Long.MAX_VALUE;
      for (int round = 0; round < ROUNDS && least > 0; round++) {
        // Asking about the other threads allocates, so it is done outside this thread's count.
        long theirs = LongStream.of(threads.getThreadAllocatedBytes(others)).sum();
        long ours = threads.getCurrentThreadAllocatedBytes();
        workload.repeat(TICKS_PER_ROUND);
        ours = threads.getCurrentThreadAllocatedBytes() - ours;
        theirs = LongStream.of(threads.getThreadAllocatedBytes(others)).sum() - theirs;
        least = Math.min(least, ours + theirs);
      }
      counter.bytes = (double) least / TICKS_PER_ROUND;
    }
  }

  private static long liveBytes() {
    List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans();
    System.gc();
    return pools.stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP)
        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
        .sum();
  }
}
