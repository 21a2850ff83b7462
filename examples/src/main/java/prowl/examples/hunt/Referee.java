package prowl.examples.hunt;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import prowl.Updatable;
import prowl.collision.GridWorld;
import prowl.examples.Walker;
import prowl.examples.monsters.Creature;
import prowl.snapshot.Archive;
import prowl.snapshot.Roster;
import prowl.snapshot.Syncable;

/** Judges the movement from positions and the map alone, apart from the code that moves. */
final class Referee implements Updatable, Syncable {
  private static final double STUCK_RADIUS = 0.5;

  private final Hunt hunt;
  private final Roster<Watch> watches = Roster.of(id -> new Watch());
  private long ticksInWalls;
  private double longestStuck;
  private double heroFarthest;

  Referee(Hunt hunt) {
    this.hunt = hunt;
  }

  long ticksInWalls() {
    return ticksInWalls;
  }

  double longestStuckSeconds() {
    return longestStuck;
  }

  /**
   * Returns how far the hero got from its start, in a straight line, over the level's long side.
   */
  double levelCrossed() {
    return heroFarthest / Math.max(hunt.arena.level.width(), hunt.arena.level.height());
  }

  @Override
  public void update(double dt) {
    checkWalls(hunt.hero());
    heroFarthest = Math.max(heroFarthest, hunt.hero().legs.distanceTo(hunt.trail().get(0)));
    hunt.arena.forEachMonster(
        monster -> {
          checkWalls(monster);
          checkStuck(monster, dt);
        });
    for (int i = watches.size() - 1; i >= 0; i--) {
      if (hunt.arena.perception.find(watches.id(i)) == null) {
        watches.removeAt(i);
      }
    }
  }

  private void checkWalls(Creature creature) {
    GridWorld level = hunt.arena.level;
    int column = (int) Math.floor(creature.legs.position().x());
    int row = (int) Math.floor(creature.legs.position().y());
    ticksInWalls += !level.contains(column, row) || level.isWall(column, row) ? 1 : 0;
  }

  private void checkStuck(Creature monster, double dt) {
    Watch watch = watches.find(monster.id());
    if (watch == null) {
      watch = new Watch();
      watches.add(monster.id(), watch);
    }
    Vector3fc position = monster.legs.position();
    if (!monster.legs.isWalking() || Walker.distance(watch.anchor, position) > STUCK_RADIUS) {
      watch.anchor.set(position);
      watch.seconds = 0;
    } else {
      watch.seconds += dt;
      longestStuck = Math.max(longestStuck, watch.seconds);
    }
  }

  @Override
  public void sync(Archive archive) {
    ticksInWalls = archive.sync("ticksInWalls", ticksInWalls);
    longestStuck = archive.sync("longestStuck", longestStuck);
    heroFarthest = archive.sync("heroFarthest", heroFarthest);
    watches.syncMembers(archive);
    for (int i = 0; i < watches.size(); i++) {
      Watch watch = watches.at(i);
      archive.begin(watches.id(i));
      archive.sync("anchor", watch.anchor);
      watch.seconds = archive.sync("seconds", watch.seconds);
      archive.end();
    }
  }

  /** Where a monster was when it last made headway, and for how long it has not. */
  private static final class Watch {
    final Vector3f anchor = new Vector3f();
    double seconds;
  }
}
