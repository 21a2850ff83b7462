package prowl.bench.measure;

import java.util.Objects;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import prowl.bench.cases.Kind;
import prowl.bench.cases.Subject;

/** Measures each subject in a fresh JVM, with the same flags for Prowl and for its peers. */
public record JmhMeter(boolean quick) implements Meter {
  /** JMH could not do its run, as when another one holds its lock. */
  public static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    Failure(Subject subject, RunnerException cause) {
      super("Could not measure " + subject + ": " + describe(cause), cause);
    }

    /** JMH hangs what a benchmark threw on its own exception, as suppressed. */
    private static String describe(Throwable failure) {
      if (failure.getSuppressed().length > 0) {
        return failure.getSuppressed()[0].toString();
      }
      return failure.getCause() == null
          ? String.valueOf(failure.getMessage())
          : describe(failure.getCause());
    }
  }

  @Override
  public double[] sample(Kind kind, Subject subject) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .param("subject", subject.name())
            .forks(1)
            // G1's write barrier slows gdx-ai's trees severalfold, which would flatter Prowl.
            .jvmArgs("-XX:+UseSerialGC", "-Xms1g", "-Xmx1g")
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    try {
      return switch (kind) {
        case SPEED, COST, TIME -> time(options, subject);
        // By default a full collection leaves some garbage in place.
        case MEMORY -> weigh(options, "retained", "-XX:MarkSweepDeadRatio=0");
        // Escape analysis would hide what a JVM without it, such as Android's, allocates.
        case ALLOCATION -> weigh(options, "allocated", "-XX:-DoEscapeAnalysis");
      };
    } catch (RunnerException e) {
      throw new Failure(subject, e);
    }
  }

  private double[] time(ChainedOptionsBuilder options, Subject subject) throws RunnerException {
    // One run of these outlasts an iteration, and is itself a hundred long searches.
    boolean few = quick && subject.isSlow();
    // One that has settled has been compiled meanwhile.
    int quickWarmups = few || subject.settlingRuns() > 0 ? 1 : 2;
    options
        .include(Timing.class.getName())
        .warmupIterations(quick ? quickWarmups : 4)
        .warmupTime(TimeValue.milliseconds(quick ? 800 : 1_250))
        .measurementIterations(few ? 2 : 5)
        .measurementTime(TimeValue.milliseconds(quick ? 300 : 1_000));
    return new Runner(options.build())
        .runSingle().getAggregatedResult().getIterationResults().stream()
            .mapToDouble(iteration -> iteration.getPrimaryResult().getScore())
            .toArray();
  }

  private static double[] weigh(ChainedOptionsBuilder options, String method, String flag)
      throws RunnerException {
    options
        .include(Weighing.class.getName() + "." + method)
        .jvmArgsAppend(flag)
        .warmupIterations(0)
        .measurementIterations(1);
    RunResult result = new Runner(options.build()).runSingle();
    return new double[] {
      Objects.requireNonNull(result.getSecondaryResults().get("bytes")).getScore()
    };
  }
}
