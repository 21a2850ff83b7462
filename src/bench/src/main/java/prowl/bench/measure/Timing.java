package prowl.bench.measure;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import prowl.bench.cases.Subject;
import prowl.bench.paths.Levels;
import prowl.bench.workload.Workload;

/** The JMH benchmark that times one run of any subject. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class Timing {
  @Param public Subject subject;
  private Workload workload;

  @Setup
  public void create() {
    workload = subject.create(Levels.fromEnvironment());
    workload.settle(subject.settlingRuns());
    // A level that has been running for a while has its objects packed in the old generation.
    System.gc();
  }

  /** Even the shortest run takes tens of microseconds, so timing each one distorts nothing. */
  @Setup(Level.Invocation)
  public void prepare() {
    workload.prepare();
  }

  @Benchmark
  public long run() {
    return workload.run();
  }

  @TearDown
  public void close() {
    workload.close();
  }
}
