package prowl.examples.raid;

import prowl.agent.Moves;
import prowl.agent.Zone;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.movement.Gait;
import prowl.perception.FocusRule;
import prowl.perception.Senses;
import prowl.snapshot.Variants;

/** The boss goes for whoever threatens it most, rages at half its hp, and stays in its room. */
final class Warlord extends Combatant {
  static final double LEASH = 9;

  private static final Senses SENSES = senses(9, 360, 6).withFocus(FocusRule.byThreat(4));
  private static final Gait GAIT = gait(2.2).withPriority(6);
  private static final Variants<StateGraph<Warlord>> PHASES =
      Variants.of("proud", phase("proud", 0.9)).with("raging", phase("raging", 0.4));

  final StateMachine<Warlord> brain = part("brain", StateMachine.ofVariants(this, PHASES));

  Warlord(Zone zone, long id) {
    super(zone, id, 300);
    sense(MONSTERS, SENSES);
    walk(GAIT);
  }

  // spotless:off
  private static StateGraph<Warlord> phase(String name, double windUp) {
    return StateGraph.<Warlord>builder(name)
        .state("alive").when("no hp left", Warlord::isDead, "dead")
        .state("wait").in("alive").when("a player in its room", Warlord::hasIntruder, "fight")
        .state("fight").in("alive")
            .when("at the end of its leash", w -> w.distanceFromHome() > LEASH, "go back")
        .state("charge", Moves.chase(1.4).onSuccess("smash").onFailure("go back")).in("fight")
        .state("smash", Moves.facePrey()).in("fight")
            .run(Warlord::aim).waitFor(windUp).run(w -> w.strike(2, 15)).waitFor(0.5).then("charge")
        .state("go back", Moves.returnHome().onSuccess("wait").onFailure("wait")).in("alive")
        .state("dead").asFinal().waitFor(2).run(Warlord::despawn)
        .build();
  }
  // spotless:on

  private boolean hasIntruder() {
    return seesPreyWithin(LEASH);
  }

  /** Nothing hurts it on its way back, or it could be shot down from beyond its leash. */
  @Override
  void hurt(Combatant attacker, int damage) {
    if (brain.isIn("go back")) {
      return;
    }
    boolean wasProud = health() > 0.5;
    super.hurt(attacker, damage);
    if (wasProud && health() <= 0.5) {
      brain.setGraph(PHASES.get("raging"));
      legs().setGait(GAIT.withSpeed(3.8));
    }
  }

  @Override
  String activity() {
    return brain.stateName();
  }
}
