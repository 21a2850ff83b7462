package prowl.examples.hunt;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import prowl.collision.GridWorld;
import prowl.collision.SegmentQuery;
import prowl.data.GridMaps;
import prowl.examples.monsters.Arena;
import prowl.examples.monsters.Creature;
import prowl.examples.monsters.Hero;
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
  private final List<Vector3fc> trail;
  private final HeroScript script;
  private final SegmentQuery query = SegmentQuery.create();
  private int stockedCrossing;

  public Hunt(GridWorld level, List<Skill> skills, long seed, int slimes, int wolves) {
    this.seed = seed;
    this.slimes = slimes;
    this.wolves = wolves;
    random = RandomStream.of(seed);
    trail = Trail.across(level, random);
    script = new HeroScript(trail);
    arena = new Arena(level, skills, seed, script::pilot);
    arena.heroes.spawn().startAt(trail.get(0).x(), trail.get(0).y());
    stock();
    arena.simulation.add("restock", dt -> restock());
  }

  /** Returns the examples' own level. */
  public static GridWorld crypt() {
    return GridMaps.read(Hunt.class.getResourceAsStream("/prowl/examples/crypt.map"), "crypt.map");
  }

  Hero hero() {
    return arena.heroes.at(0);
  }

  List<Vector3fc> trail() {
    return trail;
  }

  /** Replaces the fallen each time that the hero turns round at an end of the trail. */
  private void restock() {
    if (script.crossings() != stockedCrossing) {
      stockedCrossing = script.crossings();
      stock();
    }
  }

  private void stock() {
    spread(arena.slimes, slimes, 0.1, 1);
    spread(arena.wolves, wolves, 0.15, 1);
    spread(arena.bosses, 1, 0.6, 0.8);
  }

  /** Fills a population up, each newcomer in its own stretch between two shares of the trail. */
  private void spread(Population<? extends Creature> kind, int wanted, double from, double to) {
    int missing = wanted - kind.size();
    for (int i = 0; i < missing; i++) {
      double share = from + (to - from) * (i + random.nextDouble()) / missing;
      share = stockedCrossing % 2 == 0 ? share : 1 - share;
      Vector3fc spot = beside(trail.get((int) (share * (trail.size() - 1))));
      kind.spawn().place(spot.x(), spot.y(), random.chance(0.5) ? 1 : -1, random.nextDouble(-2, 2));
    }
  }

  /** Returns the middle of a cell within a few units of a stop and in plain view of it. */
  private Vector3fc beside(Vector3fc stop) {
    GridWorld level = arena.level;
    for (int tries = 0; tries < 10; tries++) {
      int column = level.column(stop.x()) + random.roll(-4, 4);
      int row = level.row(stop.y()) + random.roll(-4, 4);
      Vector3f spot = new Vector3f().set(level.centerX(column), level.centerDepth(row), 0);
      if (level.contains(column, row) && !query.isBlocked(level, stop, spot, Arena.WALLS)) {
        return spot;
      }
    }
    return stop;
  }

  @Override
  public void sync(Archive archive) {
    archive.require(archive.sync("seed", seed) == seed, "it was made with another --seed");
    archive.require(archive.sync("slimes", slimes) == slimes, "it was made with other --slimes");
    archive.require(archive.sync("wolves", wolves) == wolves, "it was made with other --wolves");
    archive.sync("arena", arena);
    archive.require(arena.heroes.size() == 1, "it needs one hero");
    archive.sync("random", random);
    archive.sync("script", script);
    stockedCrossing = archive.sync("stockedCrossing", stockedCrossing);
  }
}
