package prowl.perception;

import static prowl.perception.Stage.EYES;
import static prowl.perception.Stage.PLAYERS;
import static prowl.perception.Stage.STEP;
import static prowl.perception.Stage.WALLS;

import org.joml.Vector3f;
import prowl.Updatable;
import prowl.collision.GridWorld;
import prowl.math.GroundPlane;
import prowl.perception.PerceptionEvent.Kind;
import prowl.sim.Population;
import prowl.sim.Simulation;
import prowl.snapshot.Archive;
import prowl.snapshot.Snapshot;
import prowl.snapshot.Syncable;

/** A game that uses every feature: agents that wander, shout, hurt, hide, call, come and go. */
final class Brawl {
  private static final Noise SHOUT = Noise.of("shout", 6, 1).withPathsRoundWalls();
  private static final Stimulus SMELL = Stimulus.of("smell", 4);
  private static final Vector3f[] POINTS = {new Vector3f(), new Vector3f(0.3f, 0, 1)};
  private static final Senses PLAIN = EYES.withHearing(WALLS).withMaxVisible(4);
  private static final Senses RICH =
      PLAIN
          .withExtraCone(VisionCone.ofDegrees(3, 360).withLoseSightRange(4))
          .withAttitudes(Attitude.HOSTILE)
          .withInterval(0.05)
          .withMemory(0.3)
          .withMaxRemembered(3)
          .withAwareness(Awareness.ofSeconds(0.1, 0.2));

  final Simulation simulation = Simulation.perSecond(60);
  final Perception perception;
  final Population<Fighter> fighters;

  /** A digest of every event so far, in order. It is not rolled back. */
  long events;

  boolean churning = true;

  Brawl(int count) {
    GridWorld grid = GridWorld.create(40, 40);
    for (int i = 0; i < 80; i++) {
      grid.setWall(i * 7 % 40, i * i % 37, true);
    }
    perception = simulation.add("senses", Perception.of(grid, GroundPlane.XY));
    fighters = simulation.addPopulation("fighters", Fighter::new);
    fighters.onDespawn(fighter -> perception.remove(fighter.body.id()));
    for (int i = 0; i < count; i++) {
      fighters.spawn();
    }
  }

  /** Runs some ticks, and returns the hash of the state after them. */
  long run(int ticks) {
    for (int i = 0; i < ticks; i++) {
      simulation.tick();
    }
    return Snapshot.of(simulation).hash();
  }

  final class Fighter implements Updatable, Syncable {
    final PerceptionAgent body;

    Fighter(long id) {
      body = perception.add(id, PLAYERS, id % 3 == 0 ? PLAIN : RICH, this::notice);
      body.setTeam((int) (id & 1));
    }

    private void notice(PerceptionEvent event) {
      events = 31 * events + event.kind().name().hashCode() + 7 * event.agent() + event.target();
      events += Double.hashCode(event.x() + event.strength() + event.ageSeconds());
      if (event.kind() == Kind.ALERTED && body.focus().isKnown() && body.id() % 8 == 0) {
        body.callAllies(body.focus(), 5);
      }
    }

    @Override
    public void update(double dt) {
      long id = body.id();
      int beat = (int) ((simulation.ticks() + 7 * id) % 60);
      double turn = beat * Math.PI / 30;
      body.setPosition(id * 17 % 31 + 3 * Math.cos(turn), id * 13 % 37 + 2 * Math.sin(turn), 0);
      body.setFacing(-Math.sin(turn), Math.cos(turn), 0).setHidden(beat > 55);
      if (beat == 5) {
        body.emit(id % 5 == 0 ? SHOUT : STEP);
      } else if (beat == 15) {
        body.emit(SMELL);
        body.setTargetPoints(POINTS);
      } else if (beat == 25) {
        body.reportDamage(fighters.at(0).body, 2);
      } else if (beat == 35 && churning && id % 4 == 0) {
        fighters.despawn(id);
        fighters.spawn();
      }
    }

    @Override
    public void sync(Archive archive) {}
  }
}
