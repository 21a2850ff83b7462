package prowl.examples.raid;

import prowl.agent.Moves;
import prowl.agent.Zone;
import prowl.fsm.Signal;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.perception.Senses;

/** Fighters surround a player, and step in to strike two at a time. */
final class Fighter extends Combatant {
  private static final Senses SENSES = senses(8, 360, 6);
  private static final int STUNNING_DAMAGE = 9;
  private static final Signal STUN = Signal.of("stun");

  // spotless:off
  private static final StateGraph<Fighter> BRAIN = StateGraph.<Fighter>builder("fighter")
      .state("alive").when("no hp left", Fighter::isDead, "dead").forced().on(STUN, "stunned")
      .state("wait", Moves.returnHome()).in("alive")
          .when("a player", Fighter::knowsPrey, "fight").onExit(Fighter::shout)
      // Leaving "fight", or starting it again, gives the turn to whoever has waited longest.
      .state("fight", Moves.takeTurns(2, 4, 3).onFailure("surround")).in("alive")
          .when("nobody left", f -> !f.knowsPrey(), "wait")
      .state("surround", Moves.surround(2.4, 1.1).onSuccess("strike")).in("fight")
      .state("strike", Moves.facePrey()).in("fight")
          .run(Fighter::aim).waitFor(0.5).run(f -> f.strike(1.6, 4)).waitFor(0.4).then("fight")
      .state("stunned").in("alive").after(0.6, "fight")
      .state("dead").asFinal().waitFor(1).run(Fighter::despawn)
      .build();
  // spotless:on

  private final StateMachine<Fighter> brain = part("brain", StateMachine.of(this, BRAIN));

  Fighter(Zone zone, long id) {
    super(zone, id, 48);
    sense(MONSTERS, SENSES);
    walk(gait(3.4));
  }

  private void shout() {
    if (seesPrey()) {
      senses().callAllies(prey(), 5);
    }
  }

  @Override
  void hurt(Combatant attacker, int damage) {
    super.hurt(attacker, damage);
    if (damage >= STUNNING_DAMAGE) {
      signal(STUN);
    }
  }

  @Override
  String activity() {
    return brain.stateName();
  }
}
