package prowl.perception;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import prowl.collision.CollisionWorld;
import prowl.internal.Flicks;
import prowl.math.GroundPlane;
import prowl.snapshot.Archive;
import prowl.snapshot.Roster;
import prowl.trace.Tracer;

/**
 * What the phases of a tick and the agents' handles share. Nothing in it changes while a phase
 * runs, so within a tick an agent is known by its index in the roster, which orders like its id.
 */
final class Scene {
  final CollisionWorld world;
  final GroundPlane plane;
  final Roster<PerceptionAgent> agents = Roster.create();
  final Teams teams = new Teams();
  final SignalQueue signals;
  @Nullable Tracer tracer;
  long now;
  long step;

  /** Rises with each load. An agent is present if it carries the current number. */
  long generation;

  /** The agents removed or hidden since the last update. */
  private long[] vanished = new long[8];

  private int vanishedCount;

  Scene(CollisionWorld world, GroundPlane plane) {
    this.world = world;
    this.plane = plane;
    signals = new SignalQueue(world);
  }

  void noteVanished(long id) {
    if (vanishedCount == vanished.length) {
      vanished = Arrays.copyOf(vanished, 2 * vanishedCount);
    }
    vanished[vanishedCount++] = id;
  }

  /** Leaves out those that are back already, and readies {@link #hasVanished}. */
  void sortVanished() {
    int kept = 0;
    for (int i = 0; i < vanishedCount; i++) {
      PerceptionAgent agent = agents.find(vanished[i]);
      if (agent == null || agent.hidden) {
        vanished[kept++] = vanished[i];
      }
    }
    vanishedCount = kept;
    // A Shell sort, because the library's sort allocates for long input.
    for (int gap = kept / 2; gap > 0; gap = gap == 2 ? 1 : (int) (gap / 2.2)) {
      for (int i = gap; i < kept; i++) {
        long id = vanished[i];
        int at = i;
        for (; at >= gap && vanished[at - gap] > id; at -= gap) {
          vanished[at] = vanished[at - gap];
        }
        vanished[at] = id;
      }
    }
  }

  boolean anyVanished() {
    return vanishedCount > 0;
  }

  boolean hasVanished(long id) {
    return Arrays.binarySearch(vanished, 0, vanishedCount, id) >= 0;
  }

  void clearVanished() {
    vanishedCount = 0;
  }

  void sync(Archive archive) {
    now = archive.sync("time", now);
    archive.require(Flicks.isValid(now), "the time is impossible");
    archive.sync("teams", teams);
    vanishedCount = archive.syncLength("vanished", vanishedCount);
    if (vanishedCount > vanished.length) {
      vanished = new long[vanishedCount];
    }
    archive.sync("vanished", vanished, vanishedCount);
    signals.sync(archive);
    archive.begin("agents");
    agents.syncMembers(archive);
    if (archive.isLoading()) {
      generation++;
    }
    for (int i = 0; i < agents.size(); i++) {
      archive.begin(agents.id(i));
      agents.at(i).sync(archive);
      archive.end();
    }
    archive.end();
  }
}
