package prowl.examples.raid;

import prowl.agent.Moves;
import prowl.agent.Zone;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.perception.Senses;
import prowl.tactics.Formation;

/** Guards march in a wedge. When they lose an intruder, they split up and search. */
final class Guard extends Combatant {
  private static final Senses SENSES = senses(8, 110, 3);
  private static final Formation WEDGE = Formation.wedge(1.3);
  private static final long SQUAD = 1;

  // spotless:off
  private static final StateGraph<Guard> BRAIN = StateGraph.<Guard>builder("guard")
      .state("march", Moves.keepFormation(WEDGE, SQUAD, Moves.patrol(0).atPace(0.8)))
          .when("intruder", Guard::knowsPrey, "fight")
      .state("fight", Moves.takeTurns(2, 4, 3).onFailure("chase")).onEnter(Guard::shout)
          .when("lost them", g -> !g.knowsPrey() || g.prey().ageSeconds() > 1, "search")
      .state("chase", Moves.surround(2.4, 1.1).onSuccess("strike")).in("fight")
      .state("strike", Moves.facePrey()).in("fight")
          .run(Guard::aim).waitFor(0.5).run(g -> g.strike(1.6, 4)).waitFor(0.4).then("fight")
      .state("search", Moves.search(14, 1.5).onSuccess("march").onFailure("march"))
          .when("there they are", Guard::seesPrey, "fight")
          .after(20, "march")
      .build();
  // spotless:on

  private final StateMachine<Guard> brain = part("brain", StateMachine.of(this, BRAIN));

  Guard(Zone zone, long id) {
    super(zone, id, 100);
    sense(MONSTERS, SENSES);
    walk(gait(2.6));
  }

  private void shout() {
    if (seesPrey()) {
      senses().callAllies(prey(), 8);
    }
  }

  @Override
  String activity() {
    return brain.stateName();
  }
}
