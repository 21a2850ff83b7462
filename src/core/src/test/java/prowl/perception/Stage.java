package prowl.perception;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import prowl.collision.GridWorld;
import prowl.math.GroundPlane;

/** An open 40 by 40 level with a hero (id 1), and a log of every watcher's events. */
final class Stage {
  static final double DT = 1.0 / 60;
  static final long WALLS = 1;
  static final long PLAYERS = 2;
  static final long MONSTERS = 4;
  static final Senses EYES =
      Senses.detecting(PLAYERS).withSight(VisionCone.ofDegrees(10, 90), WALLS);
  static final Senses EARS = Senses.detecting(PLAYERS).withHearing(WALLS);
  static final Noise STEP = Noise.of("step", 10, 0.5);

  final GridWorld grid = GridWorld.create(40, 40);
  final Perception perception = Perception.of(grid, GroundPlane.XY);
  final PerceptionAgent hero = perception.add(1, PLAYERS).setPosition(10.5, 5.5, 0);
  final List<String> log = new ArrayList<>();

  /** Adds a watcher five units west of the hero, facing it. */
  PerceptionAgent watcher(long id, Senses senses) {
    return watcher(id, senses, event -> log.add(event.toString()));
  }

  PerceptionAgent watcher(long id, Senses senses, PerceptionListener listener) {
    return perception.add(id, MONSTERS, senses, listener).setPosition(5.5, 5.5, 0);
  }

  /** Runs some ticks, and returns their events. */
  List<String> run(int ticks) {
    log.clear();
    for (int i = 0; i < ticks; i++) {
      perception.update(DT);
    }
    return List.copyOf(log);
  }

  static List<Long> visible(PerceptionAgent agent) {
    return IntStream.range(0, agent.visibleCount()).mapToObj(agent::visible).toList();
  }
}
