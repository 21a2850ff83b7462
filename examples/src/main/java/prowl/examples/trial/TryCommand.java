package prowl.examples.trial;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prowl.data.DataException;
import prowl.data.FileSource;
import prowl.data.LiveFile;
import prowl.data.MonsterKind;
import prowl.data.MonsterReader;
import prowl.examples.Example;
import prowl.examples.Json;
import prowl.examples.Recording;
import prowl.examples.level.Terrain;
import prowl.examples.monsters.Arena;

/** The {@code try} example. */
@Command(
    name = "try",
    description = "Monsters from a YAML file meet the scripted hero, with no Java.",
    showDefaultValues = true,
    sortOptions = false)
public final class TryCommand extends Example {
  private static final long LOOK_MILLIS = 150;

  @Parameters(
      paramLabel = "FILE.yaml",
      arity = "0..1",
      description = "A monster file. Without one, the sample guard.")
  @Nullable Path file;

  @Option(
      names = "--level",
      paramLabel = "FILE",
      description = "A grid map (Moving AI format), or a 3D level (.obj, Y up).")
  @Nullable Path level;

  @Option(names = "--seconds", paramLabel = "S", description = "Game time to run.")
  double seconds = 60;

  @Option(names = "--count", paramLabel = "N", description = "How many monsters.")
  int count = 6;

  @Option(names = "--seed", paramLabel = "N", description = "Places everybody, and rolls the dice.")
  long seed = 1;

  @Mixin Recording recording = new Recording();

  @Option(names = "--watch", description = "Run and record again on each save, until Ctrl+C.")
  boolean watch;

  @Option(names = "--json", description = "Print one JSON object for each run.")
  boolean json;

  @Override
  protected void run(PrintWriter out) throws IOException {
    check("--seconds", seconds, 0, 1e7);
    check("--count", count, 1, 10_000);
    if (watch && file == null) {
      throw new IllegalArgumentException("--watch: needs a file. Name one, as in try guard.yaml.");
    }
    if (file != null && !Files.isRegularFile(file)) {
      throw new IllegalArgumentException(file + ": no such file. Name a monster's YAML file.");
    }
    Path real = file == null ? null : file.toRealPath();
    FileSource files =
        real == null
            ? FileSource.classpath(TryCommand.class, "prowl/examples")
            : FileSource.folder(Objects.requireNonNull(real.getParent()));
    String name = real == null ? "guard.yaml" : String.valueOf(real.getFileName());
    MonsterReader<FileMonster> reader =
        MonsterReader.of(FileMonster.WORDS, files)
            .withStat(FileMonster.HP, 20)
            .withWarnings(err()::println);
    Terrain terrain = level == null ? Terrain.crypt() : Terrain.read(level);
    try {
      if (watch) {
        watch(reader, name, terrain, out);
      } else {
        runOnce(reader.read(name), terrain, out);
      }
    } catch (DataException e) {
      e.problems().forEach(err()::println);
      throw new IllegalArgumentException(name + " was not tried. Correct the above.", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void watch(
      MonsterReader<FileMonster> reader, String name, Terrain terrain, PrintWriter out)
      throws IOException, InterruptedException {
    LiveFile<MonsterKind<FileMonster>> live = awaitReadable(reader, name);
    MonsterKind<FileMonster> tried = null;
    while (true) {
      if (!live.get().equals(tried)) {
        tried = live.get();
        try {
          runOnce(tried, terrain, out);
        } catch (DataException | IllegalArgumentException | IllegalStateException e) {
          err().println(e.getMessage()); // Such as states that hand over in an endless circle.
        }
        err().println("Watching " + name + ". Save it to try again, or press Ctrl+C.");
      }
      Thread.sleep(LOOK_MILLIS);
      live.update(0);
    }
  }

  /** A file that is broken to begin with is waited for, like one that breaks later. */
  private LiveFile<MonsterKind<FileMonster>> awaitReadable(
      MonsterReader<FileMonster> reader, String name) throws InterruptedException {
    List<String> told = List.of();
    while (true) {
      try {
        return reader.watch(name);
      } catch (DataException e) {
        if (!e.problems().equals(told)) {
          told = e.problems();
          told.forEach(err()::println);
        }
      }
      Thread.sleep(3 * LOOK_MILLIS);
    }
  }

  private void runOnce(MonsterKind<FileMonster> kind, Terrain terrain, PrintWriter out)
      throws IOException {
    check("stats, hp", kind.stat(FileMonster.HP), 1, 1e9);
    Trial trial = new Trial(terrain, kind, count, seed);
    recording.start(
        kind.name(), trial.arena.zone, id -> id == trial.hero.id() ? "hero" : kind.name());
    trial.arena.zone.run(seconds);
    // The reader cannot tell that all this game does in Combat.perform is count.
    if (!trial.score.skills.isEmpty() && !trial.score.usedHarmfulSkill) {
      err().println("No skill that was used does any harm. Fill in the table's column \"Damage\".");
    }
    out.println(json ? Json.of(figures(kind, trial)) : summary(kind, trial));
    recording.finish(json ? err() : out);
  }

  private static Map<String, Object> figures(MonsterKind<FileMonster> kind, Trial trial) {
    Map<String, Object> figures = new LinkedHashMap<>();
    figures.put("monster", kind.name());
    figures.put("ticks", trial.arena.simulation.ticks());
    figures.put("ticksInStates", trial.score.ticks);
    figures.put("ticksInTasks", trial.score.tasks);
    figures.put("skills", trial.score.skills);
    figures.put("blows", trial.score.blows);
    figures.put("damage", trial.score.damage);
    figures.put("monstersSlain", trial.score.slain);
    figures.put("heroDeaths", trial.hero.deaths());
    return figures;
  }

  private String summary(MonsterKind<FileMonster> kind, Trial trial) {
    Score score = trial.score;
    return String.format(
        Locale.ROOT,
        """
        %d of "%s" against the hero, after %.0f s
          states    %s
          tasks     %s
          skills    %s
          monsters  blows landed %d, damage %d, slain %d
          hero      deaths %d""",
        count,
        kind.name(),
        trial.arena.simulation.now(),
        list(score.ticks, TryCommand::seconds),
        list(score.tasks, TryCommand::seconds),
        list(score.skills, String::valueOf),
        score.blows,
        score.damage,
        score.slain,
        trial.hero.deaths());
  }

  private static String seconds(long ticks) {
    return String.format(Locale.ROOT, "%.1f s", ticks / (double) Arena.TICKS_PER_SECOND);
  }

  private static String list(Map<String, Long> counts, Function<Long, String> text) {
    return counts.isEmpty()
        ? "none"
        : counts.entrySet().stream()
            .map(entry -> entry.getKey() + " " + text.apply(entry.getValue()))
            .collect(Collectors.joining(", "));
  }
}
