package prowl.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prowl.collision.GridWorld;
import prowl.fsm.Signal;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.movement.Gait;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;
import prowl.tree.Behavior;
import prowl.tree.BehaviorTree;
import prowl.tree.Status;
import prowl.tree.TreeRunner;
import prowl.utility.Picker;
import prowl.utility.Scorer;
import prowl.utility.Skill;

class UseSkillTest {
  private static final double TICK = 1.0 / 60;
  private static final Signal STUN = Signal.of("stun");
  private static final Skill CLUB =
      Skill.of("club").withIdealRange(2).withCooldown(10).withDelay(1);
  private static final Scorer<Ogre, Skill> SKILLS =
      Scorer.<Ogre>forSkills(List.of(CLUB), Ogre::preyDistance, o -> 1, o -> 1).build();
  private static final Move<Ogre> FIGHT =
      Moves.useSkill(ogre -> ogre.skills, 4, Ogre::windUp, Ogre::strike);

  // spotless:off
  private static final StateGraph<Ogre> BRAIN =
      StateGraph.<Ogre>builder("ogre")
          .state("fight", FIGHT.onSuccess("gloat")).on(STUN, "stunned")
          .state("stunned").interrupting().waitFor(3).thenResume()
          .state("gloat")
          .build();
  // spotless:on

  private static final class Ogre extends Agent {
    final Picker<Ogre, Skill> skills = part("skills", Picker.of(SKILLS));
    final List<Double> windUps = new ArrayList<>();
    final List<Double> blows = new ArrayList<>();

    Ogre(Zone zone) {
      super(zone, 1);
      sense(Den.MONSTERS, Den.SENSES);
      walk(Den.GAIT).setPosition(2, 8, 0);
    }

    StateMachine<Ogre> withBrain() {
      return part("brain", StateMachine.of(this, BRAIN));
    }

    double windUp(Skill skill) {
      assertThat(preyDistance()).isLessThanOrEqualTo(skill.idealRange());
      windUps.add(zone().now());
      return 2;
    }

    void strike(Skill skill) {
      blows.add(zone().now());
    }
  }

  private final Zone zone = Zone.of(Den.level());
  private final Ogre ogre = new Ogre(zone);
  private final Agent hero = Den.player(zone, 3.5, 8);

  @Test
  void asATaskItClosesInWindsUpStrikesAndWaitsForTheCooldown() {
    hero.setPosition(8, 8, 0);
    ogre.part("tree", TreeRunner.of(ogre, BehaviorTree.of(Behavior.task("fight", FIGHT))));
    zone.run(17);
    assertThat(ogre.windUps).hasSize(2);
    assertThat(ogre.windUps.get(0)).isBetween(2.0, 2.5);
    assertThat(ogre.blows.get(0) - ogre.windUps.get(0)).isCloseTo(2, within(1e-9));
    assertThat(ogre.windUps.get(1) - ogre.blows.get(0)).isCloseTo(10, within(1e-9));
  }

  @Test
  void aStunPausesTheWindUpAlsoAcrossASave() {
    StateMachine<Ogre> brain = ogre.withBrain();
    zone.run(1);
    ogre.signal(STUN);
    zone.run(1);
    Zone fresh = Zone.of(Den.level());
    Ogre loaded = new Ogre(fresh);
    loaded.withBrain();
    Den.player(fresh, 1, 1);
    SaveGame.of("den").load(fresh, SaveGame.of("den").save(zone));
    zone.run(3.9);
    assertThat(brain.stateName()).as("resting").isEqualTo("fight");
    zone.run(0.2);
    fresh.run(4.1);
    assertThat(brain.stateName()).isEqualTo("gloat");
    assertThat(ogre.blows).hasSize(1).isEqualTo(loaded.blows);
    assertThat(ogre.blows.get(0)).isCloseTo(5, within(2.5 * TICK));
    assertThat(Snapshot.of(fresh).hash()).isEqualTo(Snapshot.of(zone).hash());
  }

  @Test
  void leavingBeforeTheBlowIsAFailedAttemptWithNoCooldown() {
    StateMachine<Ogre> brain = ogre.withBrain();
    zone.run(1);
    assertThat(ogre.skills.choice()).isEqualTo(CLUB);
    brain.changeState("gloat");
    assertThat(ogre.skills.choice()).isNull();
    assertThat(ogre.skills.lastUsed()).isEqualTo(CLUB);
    assertThat(ogre.skills.cooldownLeft(CLUB, zone.now())).isZero();
  }

  @Test
  void aWindUpPassesToNewPreyOnlyIfThatIsInRange() {
    for (double otherX : new double[] {0.2, 9}) {
      Zone den = Zone.of(Den.level());
      Ogre ogre = new Ogre(den);
      ogre.part("tree", TreeRunner.of(ogre, BehaviorTree.of(Behavior.task("fight", FIGHT))));
      Agent hero = Den.player(den, 3.5, 8);
      Den.player(den, otherX, 8);
      den.run(1);
      hero.senses().setHidden(true);
      den.perception().forget(hero.id());
      den.run(1.5);
      assertThat(ogre.windUps).hasSize(1);
      assertThat(ogre.blows).hasSize(otherX < 1 ? 1 : 0);
    }
  }

  @ParameterizedTest
  @CsvSource({"0.4, 0.5, 0", "0.4, 0.5, 0.75", "1.1, 1.5, 0", "1.1, 1.5, 0.75"})
  void aShortRangeStrikesFromCloseByAlsoAtPreyThatWalksAway(
      double radius, double range, double preySpeed) {
    Zone den = Zone.of(GridWorld.create(30, 5));
    Agent orc = Den.body(den, 1).setPosition(3, 2.5, 0);
    orc.legs().setGait(Gait.of(radius, 4));
    List<Skill> club = List.of(Skill.of("club").withIdealRange(range));
    Picker<Agent, Skill> skills =
        Picker.of(Scorer.<Agent>forSkills(club, Agent::preyDistance, a -> 1, a -> 1).build());
    List<Double> distances = new ArrayList<>();
    Move<Agent> fight =
        Moves.useSkill(
            a -> skills, 4, (a, skill) -> 0, (a, skill) -> distances.add(a.preyDistance()));
    orc.part("tree", TreeRunner.of(orc, BehaviorTree.of(Behavior.task("fight", fight))));
    Agent hero = Den.player(den, 7, 2.5);
    while (den.now() < 4 && distances.isEmpty()) {
      hero.setPosition(7 + preySpeed * den.now(), 2.5, 0);
      den.simulation().tick();
    }
    assertThat(distances).singleElement().matches(distance -> distance < range + 0.55);
  }

  @Test
  void itGivesUpOnPreyThatItCannotReachInTime() {
    hero.setPosition(9, 8, 0);
    ogre.legs().setGait(Den.GAIT.withSpeed(0.1));
    TreeRunner<Ogre> tree =
        ogre.part("tree", TreeRunner.of(ogre, BehaviorTree.of(Behavior.task("fight", FIGHT))));
    zone.run(4);
    assertThat(tree.isRunning("fight")).isTrue();
    zone.run(TICK);
    assertThat(tree.hasFailed()).isTrue();
    assertThat(ogre.windUps).isEmpty();
  }

  @Test
  void aStepKeepsItsOwnNumbersWhenItStartsAnothersMove() {
    StateMachine<Ogre> victim = ogre.withBrain();
    List<Double> counts = new ArrayList<>();
    Move<Agent> bully =
        Move.of(
            (agent, run) -> {
              victim.restart();
              run.setNumber(3, run.number(3) + 1);
              counts.add(run.number(3));
              return Status.RUNNING;
            });
    zone.simulation().nextId();
    Den.doing(zone, 5, 5, bully);
    zone.run(2 * TICK);
    assertThat(counts).containsExactly(1.0, 2.0, 3.0);
  }
}
