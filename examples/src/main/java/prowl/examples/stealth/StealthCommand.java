package prowl.examples.stealth;

import java.io.IOException;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.examples.Example;
import prowl.examples.Recording;
import prowl.examples.stories.Story;
import prowl.sim.Population;

/** The {@code stealth} example. */
@Command(name = "stealth", description = "A thief sneaks past two guards, who notice and search.")
public final class StealthCommand extends Example {
  static final long WALLS = 1;
  static final long THIEVES = 1;
  static final long GUARDS = 2;

  private static final String[] CELLAR = {
    "##############################",
    "#..................#.........#",
    "#..................#.........#",
    "#............................#",
    "#..................#.........#",
    "#..#########.......#.........#",
    "#..................###########",
    "#..................###########",
    "#############.################",
    "#############.################",
    "#############.......##.......#",
    "###################.##.###...#",
    "###################....###...#",
    "##########################...#",
    "##############################",
  };

  @Mixin Recording recording = new Recording();

  @Option(names = "--json", description = "Print one JSON object.")
  boolean json;

  @Override
  protected void run(PrintWriter out) throws IOException {
    Zone zone = Zone.of(GridWorld.of(CELLAR));
    zone.addPopulation("thieves", Thief::new).spawn(1).setPosition(2.5, 7.5, 0);
    Population<Guard> guards = zone.addPopulation("guards", Guard::new);
    guards.spawn(2).setPosition(12.5, 2.5, 0);
    guards.spawn(3).setPosition(22.5, 3.5, 0);
    Story story = Story.of(zone.simulation()).name(1, "thief").name(2, "sentry").name(3, "porter");
    recording.start("Stealth", zone, story::nameOf);

    zone.run(30);

    story.print(out, json);
    recording.finish(json ? err() : out);
  }
}
