package game;

// The first monster of the README and of getting-started.md.
// spotless:off
import prowl.agent.Agent;
import prowl.agent.Moves;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.movement.Gait;
import prowl.perception.Noise;
import prowl.perception.Senses;
import prowl.perception.VisionCone;

public class Hello {
  static final long PLAYERS = 1, MONSTERS = 2, WALLS = 1; // layer bits

  static final class Wolf extends Agent {
    static final Senses SENSES = Senses.detecting(PLAYERS)
        .withSight(VisionCone.ofDegrees(12, 110), WALLS).withHearing(WALLS).withMemory(8);

    static final StateGraph<Wolf> BRAIN = StateGraph.<Wolf>builder("wolf")
        .state("roam", Moves.wander(3)).when("noticed prey", Wolf::knowsPrey, "hunt")
        .state("hunt", Moves.chase(1.5).onSuccess("bite").onFailure("roam"))
        .state("bite").waitFor(0.4).run(wolf -> System.out.println("Chomp!")).waitFor(2).then("hunt")
        .build();

    Wolf(Zone zone, long id) {
      super(zone, id);
      sense(MONSTERS, SENSES);
      walk(Gait.of(0.3, 3));
      part("brain", StateMachine.of(this, BRAIN));
    }
  }

  public static void main(String[] args) {
    Zone zone = Zone.of(GridWorld.of("..........", "....#.....", "....#....."));
    zone.addPopulation("wolves", Wolf::new).spawn().setPosition(8.5, 2.5, 0);
    Agent hero = zone.addPlayer(PLAYERS, 0.3, 1.8).setPosition(1.5, 2.5, 0); // behind the wall
    hero.senses().emit(Noise.of("sneeze", 20, 0.5));
    for (int frame = 0; frame < 240; frame++) {
      zone.advance(1 / 60.0); // once a frame, from your own loop
    }
  }
}
// spotless:on
