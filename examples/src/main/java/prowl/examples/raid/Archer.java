package prowl.examples.raid;

import prowl.agent.Moves;
import prowl.agent.Zone;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.perception.Senses;
import prowl.tactics.SpotQuery;

/** An archer steps out to a firing spot and shoots, and then reloads in cover. */
final class Archer extends Combatant {
  private static final Senses SENSES = senses(14, 360, 15);
  private static final SpotQuery FIRING = SpotQuery.firing(5, 12);

  // spotless:off
  private static final StateGraph<Archer> BRAIN = StateGraph.<Archer>builder("archer")
      .state("alive").when("no hp left", Archer::isDead, "dead")
      .state("wait", Moves.returnHome()).in("alive").when("a player", Archer::knowsPrey, "step out")
      .state("fight").in("alive").when("nobody left", a -> !a.knowsPrey(), "wait")
      .state("step out", Moves.takeSpot(FIRING).onSuccess("shoot").onFailure("shoot")).in("fight")
      .state("shoot", Moves.facePrey()).in("fight")
          .run(Archer::aim).waitFor(0.8).run(a -> a.strike(14, 5)).then("reload")
      .state("reload", Moves.takeCover(8)).in("fight").after(5, "step out")
      .state("dead").asFinal().waitFor(1).run(Archer::despawn)
      .build();
  // spotless:on

  private final StateMachine<Archer> brain = part("brain", StateMachine.of(this, BRAIN));

  Archer(Zone zone, long id) {
    super(zone, id, 20);
    sense(MONSTERS, SENSES);
    walk(gait(4.2));
  }

  @Override
  String activity() {
    return brain.stateName();
  }
}
