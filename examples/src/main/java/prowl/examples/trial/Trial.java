package prowl.examples.trial;

import prowl.data.MonsterKind;
import prowl.data.SkillTableReader;
import prowl.examples.level.Bodies;
import prowl.examples.level.Terrain;
import prowl.examples.level.Trail;
import prowl.examples.monsters.Arena;
import prowl.examples.monsters.Hero;
import prowl.examples.monsters.HeroScript;
import prowl.math.RandomStream;
import prowl.sim.Population;

/** The scripted hero on its trail, and monsters of one kind that each guard a stretch of it. */
final class Trial {
  private static final double FIRST_POST = 0.15;
  private static final int STOPS_IN_A_BEAT = 4;

  final Arena arena;
  final Hero hero;
  final Score score = new Score();

  private final RandomStream random;
  private final Trail trail;
  private final Population<FileMonster> monsters;
  private final int count;
  private int stockedCrossing = -1;

  Trial(Terrain level, MonsterKind<FileMonster> kind, int count, long seed) {
    this.count = count;
    random = RandomStream.of(seed);
    trail = Trail.across(level, random);
    Arena made =
        new Arena(
            level, Arena.wardenSkills(SkillTableReader.create()), seed, new HeroScript(trail));
    arena = made;
    hero = arena.heroes.spawn().startAt(trail.stops().get(0));
    monsters = arena.addMonsters("monsters", (zone, id) -> new FileMonster(made, id, kind, score));
    restock();
    arena.simulation.add("restock", dt -> restock());
  }

  /** Fills the posts at the start, and each time that the hero turns round at an end. */
  private void restock() {
    if (trail.crossings() == stockedCrossing) {
      return;
    }
    stockedCrossing = trail.crossings();
    Bodies taken = new Bodies(arena.terrain);
    taken.add(hero.position());
    arena.forEachMonster(monster -> taken.add(monster.position()));
    int missing = count - monsters.size();
    double beat = STOPS_IN_A_BEAT / (double) trail.stops().size();
    for (int i = 0; i < missing; i++) {
      double share = FIRST_POST + (1 - FIRST_POST) * (i + random.nextDouble()) / missing;
      share = stockedCrossing % 2 == 0 ? share : 1 - share;
      FileMonster monster = monsters.spawn();
      monster.setPosition(trail.takeSpot(share, taken, random));
      monster.patrolRoute().add(monster.position());
      monster.patrolRoute().add(trail.takeSpot(Math.min(1, share + beat), taken, random));
    }
  }
}
