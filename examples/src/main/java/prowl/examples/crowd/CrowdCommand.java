package prowl.examples.crowd;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import prowl.examples.Example;
import prowl.examples.Json;
import prowl.examples.Threads;

/** The {@code crowd} example. The monster is {@link Grunt}. */
@Command(
    name = "crowd",
    description = "Times a crowd of monsters that see, hear, think and walk.",
    showDefaultValues = true)
public final class CrowdCommand extends Example {
  /** Ticks that run before the timing starts, while the JVM compiles. */
  private static final int WARM_UP_TICKS = 30;

  /** A generous guess, to refuse a crowd that the heap cannot hold. */
  private static final int MOST_BYTES_PER_MONSTER = 8000;

  record Report(
      int monsters,
      int ticks,
      int threads,
      double medianTickMillis,
      double worstTickMillis,
      long bytesPerMonster,
      long sightings,
      long soundsHeard,
      Map<String, Integer> states) {}

  @Option(names = "--monsters", paramLabel = "N", description = "How many monsters.")
  int monsters = 100_000;

  @Option(names = "--seconds", paramLabel = "S", description = "Game time to run, at 30 Hz.")
  double seconds = 5;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads that share sensing and walking.")
  int threads = 1;

  @Option(names = "--seed", paramLabel = "N", description = "Places boulders and monsters.")
  long seed = 1;

  @Option(names = "--json", description = "Print one JSON object.")
  boolean json;

  @Override
  protected void run(PrintWriter out) {
    check("--monsters", monsters, 1, 4_000_000);
    requireRoom(Runtime.getRuntime().maxMemory());
    check("--seconds", seconds, 0.1, 3600);
    check("--threads", threads, 1, 256);
    double[] millis = new double[(int) Math.round(seconds * Battlefield.TICKS_PER_SECOND)];
    long heapBefore = usedHeap();
    Battlefield field = new Battlefield(monsters, seed);
    Threads.lend(field.zone, threads, () -> time(field, millis));
    long bytes = Math.max(0, usedHeap() - heapBefore) / monsters;

    Map<String, Integer> states = new TreeMap<>();
    for (int i = 0; i < field.grunts.size(); i++) {
      states.merge(field.grunts.at(i).state(), 1, Integer::sum);
    }
    Arrays.sort(millis);
    Report report =
        new Report(
            monsters,
            millis.length,
            threads,
            millis[millis.length / 2],
            millis[millis.length - 1],
            bytes,
            field.sightings,
            field.soundsHeard,
            states);
    out.println(json ? Json.of(report) : describe(report));
  }

  private void requireRoom(long heapBytes) {
    long needed = (long) monsters * MOST_BYTES_PER_MONSTER;
    if (needed > heapBytes) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "%,d monsters do not fit in this heap of %,d MB. Run Java with -Xmx%dg, or pass"
                  + " --monsters %d.",
              monsters,
              heapBytes >> 20,
              // Some collectors keep a tenth of the heap back.
              ((needed + needed / 8) >> 30) + 1,
              heapBytes / MOST_BYTES_PER_MONSTER / 1000 * 1000));
    }
  }

  private void time(Battlefield field, double[] millis) {
    for (int tick = -WARM_UP_TICKS; tick < millis.length; tick++) {
      long start = System.nanoTime();
      field.zone.simulation().tick();
      if (tick >= 0) {
        millis[tick] = Math.round((System.nanoTime() - start) / 1e3) / 1e3;
      }
      if (tick % Battlefield.TICKS_PER_SECOND == 0) {
        err().println(tick < 0 ? "warming up" : "tick " + tick + " of " + millis.length);
      }
    }
  }

  private static String describe(Report report) {
    return String.format(
        Locale.ROOT,
        """
        %,d monsters, %d ticks, threads: %d
          tick     median %.1f ms, worst %.1f ms
          memory   %,d bytes a monster, the level and indexes included
          senses   %,d sightings, %,d sounds heard
          states   %s""",
        report.monsters,
        report.ticks,
        report.threads,
        report.medianTickMillis,
        report.worstTickMillis,
        report.bytesPerMonster,
        report.sightings,
        report.soundsHeard,
        report.states);
  }

  private static long usedHeap() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
