package prowl.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static prowl.tree.Behavior.sequence;
import static prowl.tree.Behavior.task;
import static prowl.tree.Behavior.waitFor;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import prowl.fsm.Signal;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.movement.Walker;
import prowl.perception.Noise;
import prowl.trace.TraceKind;
import prowl.tree.BehaviorTree;
import prowl.tree.TreeRunner;

class MovesTest {
  private static final Signal STUN = Signal.of("stun");

  private final Zone zone = Zone.of(Den.level());
  private final Vector3d at = new Vector3d();

  @Test
  void aChaserGoesWhereItLastSawItsPreyAndNeverFollowsItThroughAWall() {
    Agent wolf = Den.doing(zone, 2, 8, Moves.chase());
    Agent hero = Den.player(zone, 8, 8);
    zone.run(0.5);
    hero.setPosition(18, 10, 0);
    zone.run(4);
    assertThat(wolf.position(at).distance(8, 8, 0)).isLessThan(0.7);
    Vector3d facing = wolf.facing(new Vector3d());
    zone.run(0.5);
    assertThat(Math.toDegrees(wolf.facing(at).angle(facing))).isCloseTo(60, within(3.0));
    hero.setPosition(5, 2, 0);
    zone.run(5);
    assertThat(wolf.distanceTo(hero)).isBetween(0.6, 0.9);
    assertThat(wolf.facesPrey(1)).isTrue();
  }

  @Test
  void aTraceSaysHowAMoveEnded() {
    // spotless:off
    StateGraph<Agent> graph =
        StateGraph.<Agent>builder("wolf")
            .state("chase", Moves.chase().onSuccess("rest").onFailure("go home"))
            .state("go home", Moves.returnHome().onSuccess("look").onFailure("chase"))
            .state("look", Moves.investigate(1).onSuccess("rest").onFailure("rest"))
            .state("rest")
            .build();
    // spotless:on
    Den.monster(zone, 2, 8, agent -> StateMachine.of(agent, graph));
    List<String> causes = new ArrayList<>();
    zone.simulation()
        .addTraceListener(
            event -> {
              if (event.kind() == TraceKind.STATE_ENTERED) {
                causes.add(event.text("cause"));
              }
            });
    zone.run(1);
    assertThat(causes).containsExactly("start", "failure", "success", "end");
  }

  @Test
  void aMoveThatNamesItsOwnParentOrItselfRestartsThat() {
    for (String target : new String[] {"fight", "chase"}) {
      int[] entries = {0, 0};
      // spotless:off
      StateGraph<Agent> graph =
          StateGraph.<Agent>builder("wolf")
              .state("fight").onEnter(agent -> entries[0]++)
              .state("chase", Moves.chase().onFailure(target)).in("fight").onEnter(agent -> entries[1]++)
              .build();
      // spotless:on
      Den.monster(zone, 2, 8, agent -> StateMachine.of(agent, graph));
      zone.run(3.0 / 60);
      assertThat(entries).containsExactly(target.equals("fight") ? 4 : 1, 4);
    }
  }

  @Test
  void aGuardInvestigatesANoiseAndGoesBackToItsPostFacingAsBefore() {
    // spotless:off
    StateGraph<Agent> graph =
        StateGraph.<Agent>builder("guard")
            .state("post").when("heard it", Agent::knowsPrey, "look")
            .state("look", Moves.investigate(2).onSuccess("back"))
            .state("back", Moves.returnHome().atPace(0.5).onSuccess("post"))
            .build();
    // spotless:on
    StateMachine<Agent> brain = Den.monster(zone, 8, 6, agent -> StateMachine.of(agent, graph));
    Agent guard = zone.find(1);
    guard.legs().setFacing(0, 1, 0);
    Agent thief = Den.player(zone, 13, 6);
    zone.run(1);
    thief.senses().emit(Noise.of("vase", 20, 0.2));
    thief.despawn();
    zone.run(5.5);
    assertThat(guard.position(at).distance(13, 6, 0)).isLessThan(0.7);
    assertThat(brain.stateName()).isEqualTo("look");
    zone.run(3);
    assertThat(brain.stateName()).isEqualTo("back");
    assertThat(guard.legs().velocity(at).length()).isCloseTo(1, within(0.05));
    zone.run(10);
    assertThat(brain.stateName()).isEqualTo("post");
    assertThat(guard.distanceFromHome()).isLessThan(0.02);
    assertThat(guard.facing(at).y).isCloseTo(1, within(1e-3));
  }

  @Test
  void anArcherKeepsItsDistanceFacingItsPrey() {
    Agent archer = Den.doing(zone, 5, 5, Moves.keepDistance(3, 5));
    Agent hero = Den.player(zone, 5, 4);
    zone.run(3);
    assertThat(archer.distanceTo(hero)).isBetween(3.0, 5.0);
    assertThat(archer.facesPrey(5)).isTrue();
    assertThat(archer.legs().status()).isEqualTo(Walker.Status.IDLE);
    hero.setPosition(1, 0.5, 0);
    zone.run(4);
    assertThat(archer.distanceTo(hero)).isBetween(3.0, 5.0);
  }

  @Test
  void wanderingStaysNearHomeAndAPatrolWalksItsOwnBeat() {
    Agent slime = Den.doing(zone, 4, 8, Moves.wander(2));
    Agent guard = Den.doing(zone, 2, 2, Moves.patrol(0));
    guard.patrolRoute().add(2, 2, 0).add(15, 2, 0);
    double farthest = 0;
    for (int second = 0; second < 20; second++) {
      zone.run(1);
      assertThat(slime.distanceFromHome()).isLessThan(2.1);
      farthest = Math.max(farthest, guard.position(at).x);
    }
    assertThat(farthest).isGreaterThan(14);
  }

  @Test
  void movesAreTasksTooAlsoForAnOwnerThatOnlyHoldsAnAgent() {
    record Entity(Agent agent) {}
    BehaviorTree<Entity> hitAndRun =
        BehaviorTree.of(
            sequence(
                "hit and run",
                task("close in", Moves.chase(1).by(Entity::agent)),
                task("run", Moves.flee(5).by(Entity::agent)),
                waitFor("gloat", 99)));
    TreeRunner<Entity> tree =
        Den.monster(zone, 2, 6, agent -> TreeRunner.of(new Entity(agent), hitAndRun));
    Agent hero = Den.player(zone, 5, 6);
    zone.run(1.5);
    assertThat(tree.findRunningName()).isEqualTo("run");
    zone.run(4);
    assertThat(tree.findRunningName()).isEqualTo("gloat");
    assertThat(zone.find(1).distanceTo(hero)).isGreaterThan(5);
    assertThat(zone.find(1).legs().status()).isEqualTo(Walker.Status.IDLE);
  }

  @Test
  void aStunStopsTheWalkerOfAMoveOrATreeAndItThenWalksOn() {
    for (boolean inTree : new boolean[] {false, true}) {
      Zone den = Zone.of(Den.level());
      Agent wolf = Den.body(den, 1).setPosition(1, 6, 0);
      TreeRunner<Agent> tree =
          wolf.innerPart(
              "tree", TreeRunner.of(wolf, BehaviorTree.of(task("chase", Moves.chase()))));
      // spotless:off
      wolf.part(
          "brain",
          StateMachine.of(
              wolf,
              StateGraph.<Agent>builder("wolf")
                  .state("hunt", inTree ? Moves.running(agent -> tree) : Moves.chase())
                      .on(STUN, "stunned")
                  .state("stunned").interrupting().waitFor(2).thenResume()
                  .build()));
      // spotless:on
      Den.player(den, 9, 6);
      den.run(1);
      wolf.signal(STUN);
      den.run(1.9);
      assertThat(wolf.position(at).x).isBetween(2.7, 3.1);
      den.run(1.1);
      assertThat(wolf.position(at).x).isBetween(4.5, 5.1);
    }
  }

  @Test
  void aGraphChecksAndDrawsWhereItsMovesLead() {
    assertThatThrownBy(
            () ->
                StateGraph.<Agent>builder("wolf")
                    .state("roam", Moves.chase().onFailure("roan"))
                    .build())
        .hasMessageContaining("Did you mean \"roam\"?");
    assertThat(
            StateGraph.<Agent>builder("wolf")
                .state("hunt", Moves.chase().onSuccess("eat"))
                .state("eat")
                .build()
                .toMermaid())
        .contains("s0 --> s1");
  }

  @Test
  void anInvestigationOrASearchThatFindsNothingForgetsItsPrey() {
    for (Move<Agent> move : List.<Move<Agent>>of(Moves.investigate(0.5), Moves.search(2, 0.5))) {
      Zone den = Zone.of(Den.level());
      Agent guard = Den.doing(den, 9, 6, move);
      Agent thief = Den.player(den, 8, 6);
      den.run(0.1);
      thief.setPosition(18, 9, 0);
      den.run(2);
      assertThat(guard.knowsPrey()).isFalse();
    }
  }

  @Test
  void aTreeInAStateRunsOnAfterItsMachineAloneIsReset() {
    Agent wolf = Den.body(zone, 1).setPosition(1, 6, 0);
    TreeRunner<Agent> tree =
        wolf.innerPart("tree", TreeRunner.of(wolf, BehaviorTree.of(waitFor("nap", 9))));
    StateGraph<Agent> graph =
        StateGraph.<Agent>builder("wolf").state("hunt", Moves.running(agent -> tree)).build();
    StateMachine<Agent> brain = wolf.part("brain", StateMachine.of(wolf, graph));
    zone.run(2);
    brain.reset();
    zone.run(1);
    assertThat(tree.now()).isCloseTo(3, within(1e-9));
  }

  @Test
  void badFiguresAreRefusedWhenTheMoveIsMade() {
    assertThatThrownBy(() -> Moves.chase(-1)).hasMessageContaining("Distance");
    assertThatThrownBy(() -> Moves.keepDistance(5, 3)).hasMessageContaining("from 0 to 3");
    assertThatThrownBy(() -> Moves.wander(1).atPace(2)).hasMessageContaining("Pace");
  }
}
