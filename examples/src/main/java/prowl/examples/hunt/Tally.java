package prowl.examples.hunt;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import prowl.examples.monsters.Arena;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;
import prowl.trace.TraceEvent;
import prowl.trace.TraceListener;
import prowl.utility.Skill;

/** Counts what the monsters did, from the library's trace. */
final class Tally implements TraceListener, Syncable {
  final Map<String, Long> slimeStates = zeros(List.of("move", "attack", "die"));
  final Map<String, Long> wolfStates = zeros(List.of("idle", "trace", "attack", "hit", "die"));
  final Map<String, Long> skills;
  long sightings;
  long soundsHeard;

  private final Arena arena;

  Tally(Arena arena, List<Skill> bossSkills) {
    this.arena = arena;
    skills = zeros(bossSkills.stream().map(Skill::name).toList());
  }

  @Override
  public void onEvent(TraceEvent event) {
    switch (event.kind()) {
      case STATE_ENTERED ->
          count(
              arena.slimes.find(event.agent()) != null ? slimeStates : wolfStates,
              event.name().toLowerCase(Locale.ROOT));
      case PERCEIVED -> {
        sightings += event.name().equals("found") ? 1 : 0;
        soundsHeard += event.name().equals("heard") ? 1 : 0;
      }
      case USED -> {
        if (event.text("result").equals("used")) {
          count(skills, event.name());
        }
      }
      default -> {}
    }
  }

  @Override
  public void sync(Archive archive) {
    sync(archive, "slimeStates", slimeStates);
    sync(archive, "wolfStates", wolfStates);
    sync(archive, "skills", skills);
    sightings = archive.sync("sightings", sightings);
    soundsHeard = archive.sync("soundsHeard", soundsHeard);
  }

  private static void sync(Archive archive, String name, Map<String, Long> counts) {
    archive.begin(name);
    counts.replaceAll((key, count) -> archive.sync(key, (long) count));
    archive.end();
  }

  private static void count(Map<String, Long> counts, String name) {
    counts.computeIfPresent(name, (key, count) -> count + 1);
  }

  private static Map<String, Long> zeros(List<String> names) {
    Map<String, Long> counts = new LinkedHashMap<>();
    names.forEach(name -> counts.put(name, 0L));
    return counts;
  }
}
