package game;

import prowl.collision.GridWorld;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.math.GroundPlane;
import prowl.perception.Perception;
import prowl.perception.PerceptionAgent;
import prowl.perception.Senses;
import prowl.perception.VisionCone;
import prowl.sim.Simulation;

/** The README's sample. */
public final class Hello {
  private Hello() {}

  public static void main(String[] args) {
    // spotless:off
    long players = 1, monsters = 2, walls = 1; // layer bits
    var level = GridWorld.of("........", "....#...", "........");
    var game = Simulation.perSecond(60);
    var perception = game.add("senses", Perception.of(level, GroundPlane.XY));
    var eyes = Senses.detecting(players).withSight(VisionCone.ofDegrees(12, 110), walls);
    var wolf = perception.add(1, monsters, eyes).setPosition(0.5, 1.5, 0).setFacing(1, 0, 0);
    var hero = perception.add(2, players).setPosition(5.5, 1.5, 0); // behind the pillar

    var brain = game.add("wolf", StateMachine.of(wolf, StateGraph.<PerceptionAgent>builder("wolf")
        .state("idle").when("sees prey", w -> w.visibleCount() > 0, "chase")
        .state("chase").when("lost prey", w -> w.visibleCount() == 0, "idle")
        .build()));

    game.advance(1 / 60.0); // once a frame, from your own loop
    System.out.println(brain.stateName()); // idle
    hero.setPosition(5.5, 0.3, 0);
    game.advance(1 / 60.0);
    System.out.println(brain.stateName()); // chase
    // spotless:on
  }
}
