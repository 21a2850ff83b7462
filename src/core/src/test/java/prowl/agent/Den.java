package prowl.agent;

import java.util.function.Function;
import prowl.collision.GridWorld;
import prowl.fsm.State;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.movement.Gait;
import prowl.perception.Senses;
import prowl.perception.VisionCone;

/** Two rooms with a doorway at (10, 2), and the makings of those who live there. */
final class Den {
  static final long PLAYERS = 1;
  static final long MONSTERS = 2;
  static final long WALLS = 1;
  static final Gait GAIT = Gait.of(0.3, 2);
  static final Senses SENSES =
      Senses.detecting(PLAYERS)
          .withSight(VisionCone.ofDegrees(12, 360), WALLS)
          .withHearing(WALLS)
          .withMemory(8);

  private Den() {}

  static GridWorld level() {
    GridWorld level = GridWorld.create(21, 12);
    for (int row = 0; row < 12; row++) {
      level.setWall(10, row, row != 2);
    }
    level.markBaseline();
    return level;
  }

  /** Returns a plain agent with senses and legs, and nothing to think with. */
  static Agent body(Zone zone, long id) {
    Agent agent = new Agent(zone, id);
    agent.sense(MONSTERS, SENSES);
    agent.walk(GAIT);
    return agent;
  }

  static <P> P monster(Zone zone, double x, double y, Function<Agent, P> brain) {
    Agent agent = body(zone, zone.simulation().nextId()).setPosition(x, y, 0);
    return agent.part("brain", brain.apply(agent));
  }

  static Agent doing(Zone zone, double x, double y, State<Agent> state) {
    Agent agent = body(zone, zone.simulation().nextId()).setPosition(x, y, 0);
    agent.part(
        "brain",
        StateMachine.of(agent, StateGraph.<Agent>builder("one").state("only", state).build()));
    return agent;
  }

  static Agent player(Zone zone, double x, double y) {
    return zone.addPlayer(PLAYERS, 0.3, 1.8).setPosition(x, y, 0);
  }
}
