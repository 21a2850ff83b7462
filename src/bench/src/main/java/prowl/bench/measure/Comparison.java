package prowl.bench.measure;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import prowl.bench.cases.Case;
import prowl.bench.cases.Subject;
import prowl.bench.horde.Profile;
import prowl.bench.paths.Levels;
import prowl.bench.workload.Agreement;

/** One run of cases. A side that several of them share is measured once. */
public final class Comparison {
  private record Key(String unit, Subject subject) {}

  private final Meter meter;
  private final int rounds;
  private final Levels levels;
  private final PrintWriter progress;
  private final Map<Key, List<double[]>> samples = new LinkedHashMap<>();

  /** Sets up a run in which each side is timed in {@code rounds} JVMs. */
  public Comparison(Meter meter, int rounds, Levels levels, PrintWriter progress) {
    this.meter = meter;
    this.rounds = rounds;
    this.levels = levels;
    this.progress = progress;
  }

  /**
   * Goes through all cases once in each round. Sides that are compared then take turns, even where
   * cases share one, so that a machine whose speed drifts favours neither.
   */
  public List<Result> run(List<Case> cases) {
    Map<Case, Agreement> checked = new EnumMap<>(Case.class);
    List<Agreement> agreements = new ArrayList<>();
    for (int i = 0; i < cases.size(); i++) {
      progress.println(heading(cases, i));
      agreements.add(checked.computeIfAbsent(cases.get(i).checkedAs(), one -> one.check(levels)));
      progress.println("  same answers: " + agreements.get(i));
      measureBothSides(cases.get(i), 0);
    }
    for (int round = 1; round < rounds; round++) {
      for (int i = 0; i < cases.size(); i++) {
        if (cases.get(i).kind.unit.equals("ns")) {
          progress.println(heading(cases, i) + ", round " + (round + 1) + " of " + rounds);
          measureBothSides(cases.get(i), round);
        }
      }
    }
    return IntStream.range(0, cases.size())
        .mapToObj(i -> result(cases.get(i), agreements.get(i)))
        .toList();
  }

  private static String heading(List<Case> cases, int index) {
    return "[" + (index + 1) + "/" + cases.size() + "] " + cases.get(index);
  }

  private void measureBothSides(Case benchmark, int round) {
    if (benchmark.baseline != null) {
      measure(benchmark, benchmark.baseline, round);
    }
    measure(benchmark, benchmark.subject, round);
  }

  private Result result(Case benchmark, Agreement agreement) {
    Subject baseline = benchmark.baseline;
    Figure prowl = figure(benchmark, benchmark.subject);
    return new Result(
        benchmark,
        prowl,
        baseline == null ? null : figure(benchmark, baseline),
        agreement,
        benchmark == Case.HORDE ? Profile.of(prowl.median()) : Map.of());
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
