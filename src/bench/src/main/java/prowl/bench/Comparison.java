package prowl.bench;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One run of cases. A side that several of them share is measured once. */
final class Comparison {
  private record Key(String unit, Subject subject) {}

  private final Meter meter;
  private final int rounds;
  private final Levels levels;
  private final PrintWriter progress;
  private final Map<Key, List<double[]>> samples = new LinkedHashMap<>();

  /** Sets up a run in which each side is timed in {@code rounds} JVMs. */
  Comparison(Meter meter, int rounds, Levels levels, PrintWriter progress) {
    this.meter = meter;
    this.rounds = rounds;
    this.levels = levels;
    this.progress = progress;
  }

  List<Result> run(List<Case> cases) {
    List<Result> results = new ArrayList<>();
    for (Case benchmark : cases) {
      progress.println("[" + (results.size() + 1) + "/" + cases.size() + "] " + benchmark);
      results.add(run(benchmark));
    }
    return results;
  }

  private Result run(Case benchmark) {
    Agreement agreement = benchmark.check(levels);
    progress.println("  same answers: " + agreement);
    Subject baseline = benchmark.baseline;
    int wanted = benchmark.kind.unit.equals("ns") ? rounds : 1;
    // The sides take turns, so that a machine whose speed drifts favours neither.
    for (int round = 0; round < wanted; round++) {
      if (baseline != null) {
        measure(benchmark, baseline, round);
      }
      measure(benchmark, benchmark.subject, round);
    }
    return new Result(
        benchmark,
        figure(benchmark, benchmark.subject),
        baseline == null ? null : figure(benchmark, baseline),
        agreement);
  }

  private void measure(Case benchmark, Subject side, int round) {
    List<double[]> taken = samples(benchmark, side);
    if (taken.size() == round) {
      progress.print("  " + side.label + ": ");
      progress.flush();
      try {
        taken.add(meter.sample(benchmark.kind, side));
        progress.print(figure(benchmark, side).text(benchmark.kind) + " per " + benchmark.per);
      } finally {
        progress.println();
      }
    }
  }

  private Figure figure(Case benchmark, Subject side) {
    return Figure.of(
        samples(benchmark, side).stream()
            .flatMapToDouble(Arrays::stream)
            .map(perRun -> benchmark.share(side, perRun))
            .toArray());
  }

  private List<double[]> samples(Case benchmark, Subject side) {
    return samples.computeIfAbsent(new Key(benchmark.kind.unit, side), key -> new ArrayList<>());
  }
}
