package prowl.examples.crowd;

import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.math.RandomStream;
import prowl.perception.PerceptionEvent;
import prowl.perception.PerceptionListener;
import prowl.sim.FixedStep;
import prowl.sim.Population;

/** A field strewn with boulders, sized to its crowd. */
final class Battlefield {
  static final long WALLS = 1;
  static final int TICKS_PER_SECOND = 30;

  private static final int CELLS_PER_MONSTER = 16;

  final Zone zone;
  final Population<Grunt> grunts;
  long sightings;
  long soundsHeard;

  Battlefield(int monsters, long seed) {
    int side = 8 + (int) Math.sqrt((double) CELLS_PER_MONSTER * monsters);
    GridWorld level = GridWorld.create(side, side);
    RandomStream random = RandomStream.of(seed);
    for (int i = 0; i < side * side / 12; i++) {
      level.setWall(random.nextInt(side), random.nextInt(side), true);
    }
    level.markBaseline();
    zone = Zone.of(level).withStep(FixedStep.perSecond(TICKS_PER_SECOND, 5));
    zone.setSeed(seed);
    PerceptionListener counter = this::count;
    grunts = zone.addPopulation("grunts", (in, id) -> new Grunt(in, id, counter));
    for (int i = 0; i < monsters; i++) {
      Grunt grunt = grunts.spawn();
      grunt.legs().setFacing(random.chance(0.5) ? 1 : -1, random.nextDouble(-2, 2), 0);
      grunt.setPosition(random.nextDouble(0, side), random.nextDouble(0, side), 0);
    }
  }

  private void count(PerceptionEvent event) {
    sightings += event.kind() == PerceptionEvent.Kind.FOUND ? 1 : 0;
    soundsHeard += event.kind() == PerceptionEvent.Kind.HEARD ? 1 : 0;
  }
}
