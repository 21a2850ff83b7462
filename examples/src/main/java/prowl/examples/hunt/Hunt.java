package prowl.examples.hunt;

import java.util.List;
import prowl.examples.level.Bodies;
import prowl.examples.level.Terrain;
import prowl.examples.level.Trail;
import prowl.examples.monsters.Arena;
import prowl.examples.monsters.Creature;
import prowl.examples.monsters.Hero;
import prowl.examples.monsters.HeroScript;
import prowl.math.GroundPlane;
import prowl.math.RandomStream;
import prowl.sim.Population;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;
import prowl.utility.Skill;

/** An arena with a scripted hero, and monsters spread along its way by the seed. */
public final class Hunt implements Syncable {
  public final Arena arena;

  private final long seed;
  private final int slimes;
  private final int wolves;
  private final RandomStream random;
  private final Trail trail;
  private int stockedCrossing;

  public Hunt(Terrain level, List<Skill> skills, long seed, int slimes, int wolves) {
    this.seed = seed;
    this.slimes = slimes;
    this.wolves = wolves;
    random = RandomStream.of(seed);
    trail = Trail.across(level, random);
    arena = new Arena(level, skills, seed, new HeroScript(trail));
    arena.heroes.spawn().startAt(trail.stops().get(0));
    stock();
    arena.simulation.add("restock", dt -> restock());
  }

  Hero hero() {
    return arena.heroes.at(0);
  }

  Trail trail() {
    return trail;
  }

  /** Replaces the fallen each time that the hero turns round at an end of the trail. */
  private void restock() {
    if (trail.crossings() != stockedCrossing) {
      stockedCrossing = trail.crossings();
      stock();
    }
  }

  private void stock() {
    Bodies taken = new Bodies(arena.terrain);
    taken.add(hero().position());
    arena.forEachMonster(monster -> taken.add(monster.position()));
    spread(arena.slimes, slimes, 0.1, 1, taken);
    spread(arena.wolves, wolves, 0.15, 1, taken);
    spread(arena.bosses, 1, 0.6, 0.8, taken);
  }

  /** Fills a population up, each newcomer in its own stretch between two shares of the trail. */
  private void spread(
      Population<? extends Creature> kind, int wanted, double from, double to, Bodies taken) {
    int missing = wanted - kind.size();
    for (int i = 0; i < missing; i++) {
      double share = from + (to - from) * (i + random.nextDouble()) / missing;
      share = stockedCrossing % 2 == 0 ? share : 1 - share;
      Creature monster = kind.spawn();
      double x = random.chance(0.5) ? 1 : -1;
      double depth = random.nextDouble(-2, 2);
      GroundPlane plane = arena.terrain.ground().plane();
      monster.legs().setFacing(x, plane.y(depth, 0), plane.z(depth, 0));
      monster.setPosition(trail.takeSpot(share, taken, random));
    }
  }

  @Override
  public void sync(Archive archive) {
    archive.require(archive.sync("seed", seed) == seed, "it was made with another --seed");
    archive.require(archive.sync("slimes", slimes) == slimes, "it was made with other --slimes");
    archive.require(archive.sync("wolves", wolves) == wolves, "it was made with other --wolves");
    archive.sync("arena", arena);
    archive.require(arena.heroes.size() == 1, "it needs one hero");
    archive.sync("random", random);
    archive.sync("script", trail);
    stockedCrossing = archive.sync("stockedCrossing", stockedCrossing);
  }
}
