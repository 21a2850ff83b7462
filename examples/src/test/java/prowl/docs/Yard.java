package prowl.docs;

// The first step of guard.md, as a whole program.
// spotless:off
import java.io.IOException;
import org.joml.Vector3d;
import prowl.agent.Agent;
import prowl.agent.Moves;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.movement.Gait;
import prowl.sim.Population;

public class Yard {
  static final class Guard extends Agent {
    static final StateGraph<Guard> BRAIN = StateGraph.<Guard>builder("guard")
        .state("patrol", Moves.patrol(1).atPace(0.5)) // a pause of 1 s, and half its speed
        .build();

    final StateMachine<Guard> brain;

    Guard(Zone zone, long id) {
      super(zone, id);
      walk(Gait.of(0.3, 3).withHeight(1.8)); // radius and speed
      brain = part("brain", StateMachine.of(this, BRAIN));
    }
  }

  public static void main(String[] args) throws IOException {
    // The scene
    Zone zone = Zone.of(GridWorld.of(
        "....................",
        "..........#.........",
        "..........#.........",
        "..........#.........",
        "..........#.........",
        "..........#.........",
        "...................."));
    Population<Guard> guards = zone.addPopulation("guards", Guard::new);
    Guard guard = guards.spawn();
    guard.setPosition(4, 2, 0).patrolRoute().add(7, 2, 0).add(7, 5, 0);

    // The story
    for (int i = 0; i < 4; i++) {
      zone.run(2);
      Vector3d at = guard.position(new Vector3d());
      System.out.printf("%.0f s: at %.0f, %.0f%n", zone.now(), at.x, at.y);
    }
  }
}
// spotless:on
