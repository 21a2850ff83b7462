package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static prowl.tree.Behavior.action;
import static prowl.tree.Behavior.cooldown;
import static prowl.tree.Behavior.fallback;
import static prowl.tree.Behavior.waitFor;

import org.junit.jupiter.api.Test;
import prowl.agent.Agent;
import prowl.agent.Moves;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.fsm.Signal;
import prowl.fsm.State;
import prowl.fsm.StateContext;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.movement.Gait;
import prowl.perception.Senses;
import prowl.perception.VisionCone;
import prowl.snapshot.Snapshot;
import prowl.tree.BehaviorTree;
import prowl.tree.TreeRunner;

class StateMachinesDocTest {
  static final class Guard extends Agent {
    // spotless:off
    static final StateGraph<Guard> BRAIN = StateGraph.<Guard>builder("guard")
        .state("patrol", Moves.patrol(1)).when("sees thief", Guard::seesPrey, "chase")
        .state("chase", Moves.chase(1.2).onSuccess("shout").onFailure("patrol"))
        .state("shout").onEnter(g -> g.shouts++).after(5, "patrol")
        .build();

    final StateMachine<Guard> brain = part("brain", StateMachine.of(this, BRAIN));
    // spotless:on

    final TreeRunner<Guard> tactics = innerPart("tactics", TreeRunner.of(this, TACTICS));
    int hp = 10;
    int shouts;
    int blows;

    Guard(Zone zone, long id) {
      super(zone, id);
      sense(2, Senses.detecting(1).withSight(VisionCone.ofDegrees(12, 110), 1));
      walk(Gait.of(0.3, 3)).setPosition(1.5, 1.5, 0);
    }

    void strike() {
      blows++;
    }
  }

  static final class Sentry {
    boolean seesThief;
    double walked;

    void walk(double dt) {
      walked += dt;
    }

    void run(double dt) {
      walked += 3 * dt;
    }
  }

  enum Duty implements State<Sentry> {
    PATROL {
      @Override
      public void update(Sentry sentry, StateContext<Sentry> context) {
        sentry.walk(context.dt());
        if (sentry.seesThief) {
          context.changeState(CHASE);
        }
      }
    },
    CHASE {
      @Override
      public void update(Sentry sentry, StateContext<Sentry> context) {
        sentry.run(context.dt());
        if (context.after(5)) {
          context.revert();
        }
      }
    }
  }

  static final Signal HURT = Signal.of("hurt");

  static final BehaviorTree<Guard> TACTICS =
      BehaviorTree.of(
          fallback("tactics", cooldown(3, action("blow", Guard::strike)), waitFor("circle", 0.5)));

  static StateGraph.Builder<Guard> nested() {
    StateGraph.Builder<Guard> graph = StateGraph.builder("guard");
    graph.state("alive").when("no hp left", g -> g.hp <= 0, "dead").forced().on(HURT, "stunned");
    graph.state("patrol", Moves.patrol(1)).in("alive").when("sees thief", Guard::seesPrey, "chase");
    graph.state("chase", Moves.chase(1.2).onSuccess("attack").onFailure("patrol")).in("alive");
    graph.state("stunned").in("alive").after(1, "patrol");
    graph.state("dead").asFinal();
    return graph;
  }

  static StateGraph<Guard> timed() {
    StateGraph.Builder<Guard> graph = nested();
    graph.state("attack").in("alive").uninterruptible();
    graph.waitFor(0.4).run(Guard::strike).waitFor(0.6).then("chase");
    return graph.build();
  }

  static StateGraph<Guard> fighter() {
    StateGraph.Builder<Guard> graph = nested();
    graph.state("attack", Moves.running(g -> g.tactics)).in("alive");
    graph.when("out of reach", g -> !g.seesPreyWithin(2), "chase");
    return graph.build();
  }

  private final Zone zone = Zone.of(GridWorld.create(8, 3));
  private final Guard guard = new Guard(zone, 1);
  private final Agent thief = zone.addPlayer(1, 0.3, 1.8).setPosition(2.5, 1.5, 0);

  @Test
  void theGuardRunsUpAndShouts() {
    thief.setPosition(6.5, 1.5, 0);
    zone.run(0.5);
    assertThat(guard.brain.stateName()).isEqualTo("chase");
    zone.run(4);
    assertThat(guard.shouts).isOne();
  }

  @Test
  void plainStatesChaseAndGiveUp() {
    double dt = 0.1;
    Sentry sentry = new Sentry();
    sentry.seesThief = true;
    StateMachine<Sentry> machine = StateMachine.of(sentry, Duty.PATROL);
    machine.update(dt); // once a tick
    assertThat(machine.isIn(Duty.CHASE)).isTrue();
    for (int tick = 0; tick < 50; tick++) {
      machine.update(dt);
    }
    assertThat(machine.isIn(Duty.PATROL)).isTrue();
  }

  @Test
  void aBlowLandsDespiteBeingHurtButDeathEndsIt() {
    guard.brain.setGraph(timed());
    guard.brain.changeState("attack");
    guard.signal(HURT);
    zone.run(0.5);
    assertThat(guard.blows).isOne();
    guard.hp = 0;
    zone.run(0.1);
    assertThat(guard.brain.isIn("dead")).isTrue();
  }

  @Test
  void aTreeInAStateIsAbortedOnExitAndItsCooldownsGoOn() {
    guard.brain.setGraph(fighter());
    zone.run(0.3);
    Snapshot circling = Snapshot.of(zone);
    thief.senses().setHidden(true);
    zone.run(3);
    assertThat(guard.tactics.findRunningName()).isNull();
    assertThat(guard.blows).isOne();
    thief.senses().setHidden(false);
    zone.run(0.3);
    assertThat(guard.blows).isEqualTo(2);
    circling.restore();
    assertThat(guard.tactics.findRunningName()).isEqualTo("circle");
  }
}
