package prowl.examples.crowd;

import org.joml.Vector3f;
import prowl.collision.GridWorld;
import prowl.math.GroundPlane;
import prowl.math.RandomStream;
import prowl.navigation.GridMover;
import prowl.perception.Perception;
import prowl.sim.Population;
import prowl.sim.Simulation;

/** A field strewn with boulders, sized to its crowd. */
final class Battlefield {
  static final long WALLS = 1;
  static final int TICKS_PER_SECOND = 30;

  private static final int CELLS_PER_MONSTER = 16;

  final long seed;
  final Simulation simulation = Simulation.perSecond(TICKS_PER_SECOND);
  final Perception perception;
  final Population<Grunt> grunts;
  final GridMover mover;
  final Vector3f scratch = new Vector3f();
  long sightings;
  long soundsHeard;

  private final GridWorld level;

  Battlefield(int monsters, long seed) {
    this.seed = seed;
    int side = 8 + (int) Math.sqrt((double) CELLS_PER_MONSTER * monsters);
    level = GridWorld.create(side, side);
    RandomStream random = RandomStream.of(seed);
    for (int i = 0; i < side * side / 12; i++) {
      level.setWall(random.nextInt(side), random.nextInt(side), true);
    }
    level.markBaseline();
    mover = GridMover.of(level, WALLS, 0.3);
    perception = simulation.add("senses", Perception.of(level, GroundPlane.XY));
    grunts = simulation.addPopulation("grunts", id -> new Grunt(this, id));
    for (int i = 0; i < monsters; i++) {
      grunts.spawn();
    }
  }

  void findOpenSpot(RandomStream random, Vector3f dest) {
    do {
      dest.set(random.nextInt(level.width()) + 0.5, random.nextInt(level.height()) + 0.5, 0);
    } while (level.isWall(level.column(dest.x), level.row(dest.y)));
  }
}
