package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static prowl.tree.Behavior.action;
import static prowl.tree.Behavior.race;
import static prowl.tree.Behavior.sequence;
import static prowl.tree.Behavior.task;
import static prowl.tree.Behavior.waitFor;

import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prowl.agent.Agent;
import prowl.agent.Moves;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.movement.Gait;
import prowl.movement.Movement;
import prowl.movement.Walker;
import prowl.navigation.Ground;
import prowl.perception.Senses;
import prowl.perception.VisionCone;
import prowl.sim.Population;
import prowl.tactics.Formations;
import prowl.tactics.SpotQuery;
import prowl.tactics.SpotQuery.Measure;
import prowl.tactics.Spots;
import prowl.tactics.Turns;
import prowl.tree.BehaviorTree;
import prowl.tree.TreeRunner;
import prowl.utility.Curve;

class PacksDocTest {
  // spotless:off
  static final StateGraph<Fighter> FIGHTER = StateGraph.<Fighter>builder("fighter")
      .state("fight", Moves.takeTurns(2, 4, 3).onFailure("surround")) // 2 at once, within 4, for 3 s
      .state("surround", Moves.surround(2.4, 1.1).onSuccess("strike")).in("fight") // radius, reach
      .state("strike").in("fight").waitFor(0.5).run(Fighter::strike).waitFor(0.4).then("fight")
      .build();

  static final BehaviorTree<Fighter> ATTACK = BehaviorTree.of(
      race("fight",
          sequence("attack", task("surround", Moves.surround(2.4, 1.1)), waitFor("wind up", 0.5), action("strike", Fighter::strike)),
          task("queue", Moves.takeTurns(2, 4, 3))));

  static final SpotQuery PERCH = SpotQuery.disc("perch", 12, 96).roundTarget()
      .inSight()
      .require(Measure.TARGET_DISTANCE, 5, 12)
      .prefer(Measure.RISE, Curve.linear(0, 3), 2)
      .prefer(Measure.WALK, Curve.linear(30, 0), 1);
  // spotless:on

  private final GridWorld level = GridWorld.create(20, 20);

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyFighterStrikes(boolean byTree) {
    Zone zone = Zone.of(level);
    zone.addPlayer(1, 0.3, 1.8).setPosition(10, 10, 0);
    Population<Fighter> fighters =
        zone.addPopulation("fighters", (in, id) -> new Fighter(in, id, byTree));
    for (int i = 0; i < 5; i++) {
      fighters.spawn().setPosition(6 + i, 5, 0);
    }
    zone.run(10);
    assertThat(fighters).allMatch(fighter -> fighter.blows > 0);
  }

  @Test
  void thePartsWorkWithoutAZone() {
    Movement movement = Movement.of(Ground.of(level));
    Spots spots = Spots.of(level, movement);
    Formations formations = Formations.of(movement);
    Turns turns = Turns.create();
    Walker archer = movement.add(1, Gait.of(0.3, 3)).setPosition(9, 9, 0);
    Walker orc = movement.add(2, Gait.of(0.3, 3)).setPosition(15, 15, 0);
    long heroId = 3;
    Vector3d hero = new Vector3d(10, 10, 0);
    Vector3d place = new Vector3d();
    for (int tick = 0; tick < 28; tick++) {
      movement.update(0.1);
      spots.update(0.1);
      formations.update(0.1);
      turns.update(0.1);
      if (spots.find(archer.id(), PERCH, hero.x, hero.y, hero.z) == Spots.Status.FOUND) {
        spots.spot(archer.id(), place);
        archer.moveTo(place);
      }
      formations.surround(orc.id(), 2, heroId, hero.x, hero.y, hero.z);
      if (turns.ask(orc.id(), heroId, 2, 3)) {
        orc.moveTo(hero, 1); // and after its blow, turns.release(orc.id())
      } else if (formations.slot(orc.id(), place)) {
        orc.moveTo(place);
      }
    }
    assertThat(archer.distanceTo(hero)).isGreaterThan(4.9);
    assertThat(orc.distanceTo(hero)).isLessThan(1.1);
  }

  private static final class Fighter extends Agent {
    int blows;

    Fighter(Zone zone, long id, boolean byTree) {
      super(zone, id);
      sense(2, Senses.detecting(1).withSight(VisionCone.ofDegrees(12, 360), 1));
      walk(Gait.of(0.3, 3));
      part("brain", byTree ? TreeRunner.of(this, ATTACK) : StateMachine.of(this, FIGHTER));
    }

    void strike() {
      blows++;
    }
  }
}
