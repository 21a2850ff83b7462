package prowl.perception;

import org.jspecify.annotations.Nullable;
import prowl.collision.CollisionWorld;
import prowl.internal.Absentees;
import prowl.internal.Flicks;
import prowl.internal.ground.Floor;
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

  // The direction of up, which in a side view lies in the plane.
  final double upY;
  final double upZ;

  /** What sound follows round walls. */
  final @Nullable Floor floor;

  final Roster<PerceptionAgent> agents =
      Absentees.leftOutOf(Roster.create(), "perception agent", this::noteVanished);
  final Turnover turnover = new Turnover(agents);
  final Teams teams = new Teams();
  final SignalQueue signals;

  /** For the calling thread to copy a memory through. */
  final Memory scratch = new Memory(null);

  @Nullable Tracer tracer;
  long now;
  long step;

  /** Rises with each load. An agent is present if it carries the current number. */
  long generation;

  Scene(CollisionWorld world, GroundPlane plane, @Nullable Floor floor, boolean sideView) {
    upY = sideView ? 1 : plane.y(0, 1);
    upZ = 1 - upY;
    this.world = world;
    this.floor = floor;
    this.plane = plane;
    signals = new SignalQueue(floor);
  }

  void sync(Archive archive) {
    now = archive.sync("time", now);
    archive.require(Flicks.isValid(now), "the time is impossible");
    archive.sync("teams", teams);
    turnover.sync(archive);
    signals.sync(archive);
    archive.begin("agents");
    agents.syncMembers(archive);
    if (archive.isLoading()) {
      generation++;
    }
    for (int i = 0; i < agents.size(); i++) {
      archive.begin(agents.id(i));
      AgentSync.sync(agents.at(i), archive);
      archive.end();
    }
    archive.end();
  }

  private void noteVanished(long id) {
    turnover.noteVanished(id);
  }
}
