package prowl.agent;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import prowl.internal.ground.Foot;
import prowl.navigation.Route;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;

/** Where an agent belongs: its home, the way that it faces there, and the beat that it patrols. */
final class Post implements Syncable {
  final Vector3d home = new Vector3d();
  final Vector3d facing = new Vector3d();
  boolean hasHome;

  /** Whether it has had its first update, after which its facing at home is settled. */
  boolean manned;

  private @Nullable Route beat;

  Route beat() {
    if (beat == null) {
      beat = Route.create();
    }
    return beat;
  }

  /** Notes where and how an agent stands in its first tick. */
  void man(Agent agent) {
    manned = true;
    if (agent.presence.legs != null || agent.presence.senses != null) {
      agent.facing(facing);
      if (!hasHome) {
        agent.position(home);
        hasHome = true;
      }
    }
  }

  void clear() {
    home.zero();
    facing.zero();
    hasHome = false;
    manned = false;
    if (beat != null) {
      beat.clear();
    }
  }

  @Override
  public void sync(Archive archive) {
    hasHome = archive.sync("hasHome", hasHome);
    manned = archive.sync("manned", manned);
    archive.sync("home", home);
    archive.sync("facing", facing);
    archive.require(isNear(home) && isNear(facing), "its home is far off the level");
    if (archive.syncOptional("hasBeat", beat != null && beat.waypointCount() > 0 ? 1 : 0, 0) != 0) {
      archive.sync("beat", beat());
    } else if (beat != null) {
      beat.clear();
    }
  }

  private static boolean isNear(Vector3d point) {
    return Math.abs(point.x) + Math.abs(point.y) + Math.abs(point.z) <= Foot.FARTHEST / 4;
  }
}
