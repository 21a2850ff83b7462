package prowl.examples.raid;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import prowl.examples.Example;
import prowl.examples.Json;
import prowl.examples.Recording;
import prowl.examples.Saving;
import prowl.math.RandomStream;
import prowl.sim.Simulation;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;
import prowl.snapshot.Syncable;

/** The {@code raid} example. */
@Command(
    name = "raid",
    description = "Two scripted players raid a keep, whose monsters fight as packs.",
    showDefaultValues = true,
    sortOptions = false)
public final class RaidCommand extends Example {
  private static final SaveGame SAVES = SaveGame.of("prowl-raid");

  @Option(names = "--level", paramLabel = "FILE.obj", description = "Another 3D level, with Y up.")
  @Nullable Path level;

  @Option(names = "--seed", paramLabel = "N", description = "Varies the posts and the blows.")
  long seed = 1;

  @Option(names = "--seconds", paramLabel = "S", description = "Game time to run.")
  double seconds = 90;

  @Mixin Saving saving = new Saving(SAVES);

  @Mixin Recording recording = new Recording();

  @Option(names = "--json", description = "Print one JSON object.")
  boolean json;

  @Override
  protected void run(PrintWriter out) throws IOException {
    check("--seconds", seconds, 0, 1e7);
    Raid raid = new Raid(level == null ? Site.keep() : Site.of(level, RandomStream.of(seed)), seed);
    Judge judge = new Judge(raid);
    Syncable everything =
        archive -> {
          archive.sync("raid", raid);
          archive.sync("judge", judge);
        };
    saving.load(everything);

    recording.start("Raid", raid.zone, raid::kindOf);
    Simulation simulation = raid.zone.simulation();
    for (long left = Math.round(seconds / simulation.step().dt()); left > 0; left--) {
      simulation.tick();
      judge.update(simulation.step().dt());
    }

    saving.save(everything);
    Map<String, Object> figures = new LinkedHashMap<>();
    figures.put("ticks", simulation.ticks());
    figures.putAll(judge.figures());
    figures.put("hash", String.format("%016x", Snapshot.of(raid).hash()));
    out.println(json ? Json.of(figures) : summary(simulation.now(), figures));
    recording.finish(json ? err() : out);
  }

  private static String summary(double now, Map<String, Object> figures) {
    return """
        After %s s
          guards    searched %s spots
          fighters  %s struck, at most %s at once on one player; %s waited in vain
          archers   hidden for %s of their %s s of reloading
          warlord   fought in %s phases
          walking   worst overlap %s
          hash      %s"""
        .formatted(
            Math.round(now),
            figures.get("spotsSearched"),
            figures.get("fightersThatStruck"),
            figures.get("mostAttackersOnOneTarget"),
            figures.get("fightersThatNeverStruck"),
            figures.get("hiddenShareOfReloading"),
            figures.get("reloadingSeconds"),
            figures.get("bossPhases"),
            figures.get("worstOverlap"),
            figures.get("hash"));
  }
}
