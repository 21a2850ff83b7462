package prowl.examples.hunt;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import prowl.data.SkillTableReader;
import prowl.examples.Example;
import prowl.examples.Json;
import prowl.examples.Recording;
import prowl.examples.Saving;
import prowl.examples.Threads;
import prowl.examples.level.Terrain;
import prowl.examples.monsters.Arena;
import prowl.sim.Simulation;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;
import prowl.snapshot.Syncable;
import prowl.utility.Skill;

/** The {@code hunt} example. */
@Command(
    name = "hunt",
    description = "A scripted hero crosses a level, against slimes, wolves and a boss.",
    showDefaultValues = true,
    sortOptions = false)
public final class HuntCommand extends Example {
  static final SaveGame SAVES = SaveGame.of("prowl-hunt");

  @Option(
      names = "--level",
      paramLabel = "FILE",
      description = "A grid map (Moving AI format), or a 3D level (.obj, Y up).")
  @Nullable Path level;

  @Option(names = "--skills", paramLabel = "FILE", description = "The boss's skill table.")
  @Nullable Path skillTable;

  @Option(names = "--skill-scale", paramLabel = "F", description = "Multiplies the table's ranges.")
  double skillScale = 1;

  @Option(names = "--seed", paramLabel = "N", description = "Places everybody, and rolls the dice.")
  long seed = 1;

  @Option(names = "--seconds", paramLabel = "S", description = "Game time to run.")
  double seconds = 120;

  @Option(names = "--slimes", paramLabel = "N", description = "How many slimes.")
  int slimes = 6;

  @Option(names = "--wolves", paramLabel = "N", description = "How many wolves.")
  int wolves = 6;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads that share sensing and walking.")
  int threads = 1;

  @Mixin Saving saving = new Saving(SAVES);

  @Mixin Recording recording = new Recording();

  @Option(names = "--json", description = "Print one JSON object.")
  boolean json;

  @Override
  protected void run(PrintWriter out) throws IOException {
    check("--skill-scale", skillScale, 1e-6, 1e6);
    check("--seconds", seconds, 0, 1e7);
    check("--slimes", slimes, 0, 100_000);
    check("--wolves", wolves, 0, 100_000);
    check("--threads", threads, 1, 256);
    SkillTableReader reader =
        SkillTableReader.create().withRangeScale(skillScale).withWarnings(err()::println);
    List<Skill> skills = skillTable == null ? Arena.wardenSkills(reader) : reader.read(skillTable);
    Hunt hunt =
        new Hunt(
            level == null ? Terrain.crypt() : Terrain.read(level), skills, seed, slimes, wolves);
    Simulation simulation = hunt.arena.simulation;
    Referee referee = new Referee(hunt);
    Tally tally = new Tally(hunt.arena, skills);
    Syncable everything =
        archive -> {
          archive.sync("hunt", hunt);
          archive.sync("referee", referee);
          archive.sync("tally", tally);
        };
    saving.load(everything);

    simulation.addTraceListener(tally);
    recording.start("Hunt", hunt.arena.zone, hunt.arena::kindOf);
    Threads.lend(
        hunt.arena.zone,
        threads,
        () -> {
          for (long left = Math.round(seconds * Arena.TICKS_PER_SECOND); left > 0; left--) {
            simulation.tick();
            referee.update(simulation.step().dt());
          }
        });

    saving.save(everything);
    out.println(json ? Json.of(figures(hunt, tally, referee)) : summary(hunt, tally, referee));
    recording.finish(json ? err() : out);
  }

  private static Map<String, Object> figures(Hunt hunt, Tally tally, Referee referee) {
    Map<String, Object> states = new LinkedHashMap<>();
    states.put("slime", tally.slimeStates);
    states.put("wolf", tally.wolfStates);
    Map<String, Object> figures = new LinkedHashMap<>();
    figures.put("ticks", hunt.arena.simulation.ticks());
    figures.put("states", states);
    figures.put("sightings", tally.sightings);
    figures.put("soundsHeard", tally.soundsHeard);
    figures.put("skills", tally.skills);
    figures.put("ticksInWalls", referee.ticksInWalls());
    figures.put("longestStuckSeconds", rounded(referee.longestStuckSeconds()));
    figures.put("levelCrossed", rounded(referee.levelCrossed()));
    figures.put("worstOverlap", rounded(referee.worstOverlap()));
    figures.put("heightCrossed", rounded(referee.heightCrossed()));
    figures.put("heroDeaths", hunt.hero().deaths());
    figures.put("hash", hash(hunt));
    return figures;
  }

  private static String summary(Hunt hunt, Tally tally, Referee referee) {
    return String.format(
        Locale.ROOT,
        """
        %s
        %s

        After %.0f s
          hero     crossed %.0f%% of the level; gold %d, deaths %d
          slimes   states entered: %s
          wolves   states entered: %s
          boss     skills used: %s
          senses   sightings %d, sounds heard %d
          walking  ticks in walls %d, longest stuck %.1f s, worst overlap %.2f, height crossed %.1f
          hash     %s""",
        TextMap.of(hunt),
        TextMap.LEGEND,
        hunt.arena.simulation.now(),
        100 * referee.levelCrossed(),
        hunt.hero().gold(),
        hunt.hero().deaths(),
        list(tally.slimeStates),
        list(tally.wolfStates),
        list(tally.skills),
        tally.sightings,
        tally.soundsHeard,
        referee.ticksInWalls(),
        referee.longestStuckSeconds(),
        referee.worstOverlap(),
        referee.heightCrossed(),
        hash(hunt));
  }

  private static double rounded(double figure) {
    return Math.round(figure * 1000) / 1000.0;
  }

  private static String list(Map<String, Long> counts) {
    return counts.entrySet().stream()
        .map(count -> count.getKey() + " " + count.getValue())
        .collect(Collectors.joining(", "));
  }

  private static String hash(Hunt hunt) {
    return String.format("%016x", Snapshot.of(hunt).hash());
  }
}
