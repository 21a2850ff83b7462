package prowl.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prowl.bench.cases.Case;
import prowl.bench.cases.Kind;
import prowl.bench.measure.Comparison;
import prowl.bench.measure.Meter;
import prowl.bench.measure.Result;
import prowl.bench.paths.Floors;
import prowl.bench.paths.Levels;
import prowl.bench.report.Chart;
import prowl.bench.report.Report;

/** The {@code compare} command. */
@Command(
    name = "compare",
    sortOptions = false,
    description = {
      "Checks that Prowl and its peers give the same answers, and then measures both.",
      "The path cases use the levels in the folder that PROWL_DATA names, or else generated ones."
          + " The status is 0 even if a target is missed, 1 if answers differ or a run fails, and 2 after a mistake."
    })
final class Compare implements Callable<Integer> {
  private static final int FULL_ROUNDS = 3;

  /** Lists the cases in the help. */
  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Case.names().iterator();
    }
  }

  @Parameters(
      paramLabel = "CASE",
      completionCandidates = Names.class,
      description =
          "Any of ${COMPLETION-CANDIDATES}. The default is all; tree brings tree-memory with it.")
  List<String> names = new ArrayList<>();

  @Option(
      names = "--quick",
      description =
          "One short run of each side, not three long ones: under ten minutes for all cases but horde-scale, which it leaves out unless named.")
  boolean quick;

  @Option(names = "--json", description = "Print one JSON object instead of the table.")
  boolean json;

  @Option(
      names = "--chart",
      paramLabel = "FILE.svg",
      description = "Also draw the speed ratios as a bar chart.")
  @Nullable Path chart;

  private final PrintWriter out;
  private final PrintWriter err;
  private final Function<Boolean, Meter> meters;
  private final Supplier<Levels> levels;

  Compare(
      PrintWriter out, PrintWriter err, Function<Boolean, Meter> meters, Supplier<Levels> levels) {
    this.out = out;
    this.err = err;
    this.meters = meters;
    this.levels = levels;
  }

  @Override
  public Integer call() throws IOException {
    List<Case> cases = select();
    if (chart != null) {
      checkChart(chart, cases);
    }
    Levels source = Levels.generated();
    String setting = describeMachine();
    if (cases.stream().anyMatch(Case::needsLevels)) {
      source = levels.get();
      // A broken map should stop the run now, not minutes into it.
      source.load();
      setting += "; paths on " + source.name() + "; meshes from " + new Floors(source).name();
    }
    err.println(setting);
    List<Result> results =
        new Comparison(meters.apply(quick), quick ? 1 : FULL_ROUNDS, source, err).run(cases);
    if (json) {
      out.println(Report.json(results));
    } else {
      err.println();
      out.println(Report.table(results));
      out.println(setting + (quick ? "; quick run." : "."));
    }
    if (chart != null) {
      Files.writeString(chart, Chart.of(results));
    }
    return 0;
  }

  private List<Case> select() {
    Set<Case> cases = new LinkedHashSet<>();
    for (String name : names.isEmpty() ? Case.names() : names) {
      Case benchmark = Case.named(name);
      String lack =
          name + " needs Bullet's native library, which is bundled only for Linux on x86-64.";
      if (quick && names.isEmpty() && benchmark == Case.HORDE_SCALE) {
        err.println("Skipped: " + name + " takes three minutes. Name it, or leave out --quick.");
      } else if (benchmark.isAvailable()) {
        cases.add(benchmark);
      } else if (names.isEmpty()) {
        err.println("Skipped: " + lack);
      } else {
        throw new IllegalArgumentException(lack);
      }
    }
    if (cases.contains(Case.TREE)) {
      cases.add(Case.TREE_MEMORY);
    }
    return List.copyOf(cases);
  }

  private static void checkChart(Path file, List<Case> cases) {
    Path folder = file.toAbsolutePath().getParent();
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".svg") || Files.isDirectory(file)) {
      throw new IllegalArgumentException(
          "--chart: expected a file that ends in .svg, found \"" + file + "\".");
    }
    if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new IllegalArgumentException(
          "--chart: " + folder + " is not a folder that can be written to.");
    }
    if (cases.stream().noneMatch(benchmark -> benchmark.kind == Kind.SPEED)) {
      throw new IllegalArgumentException(
          "--chart: none of these cases has a speed ratio. Add one, such as sight-grid.");
    }
  }

  private static String describeMachine() {
    return String.format(
        Locale.ROOT,
        "Java %s, serial collector, %s %s, %d cores",
        System.getProperty("java.version"),
        System.getProperty("os.name"),
        System.getProperty("os.arch"),
        Runtime.getRuntime().availableProcessors());
  }
}
