package prowl.examples.hunt;

import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import prowl.examples.monsters.Arena;
import prowl.examples.monsters.Creature;
import prowl.examples.monsters.Hero;
import prowl.examples.monsters.Loot;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;

/** Plays the hero: walks the trail to and fro, and fights whatever comes near. */
final class HeroScript implements Syncable {
  private static final double FIGHT_RADIUS = 2.1;
  private static final int STOPS_LOST_BY_DYING = 5;

  private final List<Vector3fc> trail;
  private final Consumer<Creature> consider = this::consider;

  /** Stops passed so far. It counts on while the hero walks back, and back again. */
  private int progress;

  private @Nullable Hero seeker;
  private @Nullable Creature nearest;

  HeroScript(List<Vector3fc> trail) {
    this.trail = trail;
  }

  /** Returns how often the hero has walked the whole trail. */
  int crossings() {
    return progress / trail.size();
  }

  void pilot(Arena arena, Hero hero) {
    seeker = hero;
    nearest = null;
    arena.forEachMonster(consider);
    if (nearest != null) {
      fight(hero, nearest);
    } else if (!fetchLoot(arena, hero)) {
      travel(hero);
    }
  }

  private void consider(Creature monster) {
    Hero hero = seeker;
    if (hero != null) {
      double best = nearest == null ? FIGHT_RADIUS : hero.legs.distanceTo(nearest.legs.position());
      nearest = hero.isNear(monster, best) ? monster : nearest;
    }
  }

  private static void fight(Hero hero, Creature monster) {
    if (hero.isNear(monster, Hero.REACH)) {
      hero.legs.steering.face(monster.legs.position());
      hero.strike();
    } else {
      hero.sneak(); // It closes in warily, which gives the monster its chance.
      hero.legs.goTo(monster.legs.position());
    }
  }

  private static boolean fetchLoot(Arena arena, Hero hero) {
    for (int i = 0; i < arena.loot.size(); i++) {
      Loot loot = arena.loot.get(i);
      if (hero.isNear(loot.position, 3)) {
        return !hero.legs.goTo(loot.position);
      }
    }
    return false;
  }

  private void travel(Hero hero) {
    if (hero.legs.goTo(stop(progress)) || hero.legs.distanceTo(stop(progress)) < 1) {
      progress++;
      hero.checkpoint.set(stop(Math.max(0, progress - STOPS_LOST_BY_DYING)));
    }
  }

  private Vector3fc stop(int passed) {
    int index = passed % trail.size();
    return trail.get(passed / trail.size() % 2 == 0 ? index : trail.size() - 1 - index);
  }

  @Override
  public void sync(Archive archive) {
    progress = archive.sync("progress", progress);
    archive.require(progress >= 0 && progress < 1 << 30, "the hero's progress is impossible");
  }
}
