package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import prowl.agent.Agent;
import prowl.agent.Moves;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.math.RandomStream;
import prowl.movement.Gait;
import prowl.perception.Senses;
import prowl.perception.VisionCone;
import prowl.utility.Curve;
import prowl.utility.Picker;
import prowl.utility.Scorer;
import prowl.utility.Skill;

class SkillsDocTest {
  record Boss(double distance, double hp, double stamina, double rage, double mana) {
    double distanceTo(long target) {
      return distance * (double) target;
    }
  }

  static final class Ogre extends Agent {
    // spotless:off
    static final Scorer<Ogre, Skill> SKILLS = Scorer.<Ogre>forSkills(
        List.of(Skill.of("club").withIdealRange(2), Skill.of("boulder").withIdealRange(9).withDelay(1)),
        Ogre::preyDistance, o -> o.hp / 100.0, o -> 1).build(); // distance, hp and stamina

    final Picker<Ogre, Skill> skills = part("skills", Picker.of(SKILLS));
    // spotless:on

    static final StateGraph<Ogre> BRAIN =
        StateGraph.<Ogre>builder("ogre")
            .state("fight", Moves.<Ogre>useSkill(o -> o.skills, 4, (o, s) -> 0.5, (o, s) -> {}))
            .build();

    int hp = 100;

    Ogre(Zone zone, long id) {
      super(zone, id);
      sense(2, Senses.detecting(1).withSight(VisionCone.ofDegrees(12, 110), 1));
      walk(Gait.of(0.4, 3));
      part("brain", StateMachine.of(this, BRAIN));
    }
  }

  record Deer(double hunger, double tiredness, double wolfDistance, boolean isSwimming) {}

  enum Need {
    EAT,
    SLEEP,
    FLEE
  }

  private final Boss boss = new Boss(2, 1, 1, 0, 3);
  private final RandomStream random = RandomStream.of(1);
  private final double now = 0;

  @Test
  void anOgreThrowsFromAfarAndThenClosesInWithItsClub() {
    Zone zone = Zone.of(GridWorld.create(12, 3));
    zone.addPlayer(1, 0.3, 1.8).setPosition(10.5, 1.5, 0);
    Ogre ogre = new Ogre(zone, 1);
    ogre.setPosition(1.5, 1.5, 0);
    zone.run(1);
    assertThat(ogre.skills.lastUsed()).hasToString("boulder");
    assertThat(ogre.preyDistance()).isGreaterThan(8);
    zone.run(4);
    assertThat(ogre.skills.lastUsed()).hasToString("club");
    assertThat(ogre.preyDistance()).isLessThanOrEqualTo(2);
  }

  @Test
  void aSkillPicker() {
    var skills = List.of(Skill.of("bite").withIdealRange(2), Skill.of("spit").withIdealRange(9));
    var scorer = Scorer.forSkills(skills, Boss::distance, Boss::hp, Boss::stamina).build();
    var picker = Picker.of(scorer); // one for each boss; the scorer is shared
    Skill skill = picker.pick(boss, now, random); // null if all are cooling
    picker.used(skill, now); // once performed: starts its cooldown

    assertThat(picker.cooldownLeft(skill, now)).isEqualTo(5);
  }

  @Test
  void extraConsiderations() {
    var skills =
        List.of(
            Skill.of("bite").withFigure("RageWeight", 1).withFigure("ManaCost", 0),
            Skill.of("spit").withFigure("RageWeight", 2).withFigure("ManaCost", 5));
    var scorer =
        Scorer.forSkills(skills, Boss::distance, Boss::hp, Boss::stamina)
            .consider("rage", Boss::rage)
            .weightBy(skill -> skill.figure("RageWeight"))
            .veto("no mana", (b, c) -> b.mana() < c.option().figure("ManaCost"))
            .noise(0.3)
            .build();

    assertThat(Picker.of(scorer).pick(boss, now, random)).hasToString("bite");
  }

  @Test
  void anyChoice() {
    Deer deer = new Deer(0.5, 0.6, 4, false);
    var needs = Scorer.<Deer, Need>builder("needs").switchMargin(0.15);
    needs.option(Need.EAT).consider("hunger", Deer::hunger);
    needs.option(Need.SLEEP).consider("tiredness", Deer::tiredness).veto("wet", Deer::isSwimming);
    needs.option(Need.FLEE).consider("wolf", Deer::wolfDistance).curve(Curve.linear(20, 2));
    Picker<Deer, Need> picker = Picker.of(needs.build());
    Need need = picker.pick(deer);

    assertThat(need).isEqualTo(Need.FLEE);
  }

  @Test
  void pairs() {
    var skills = List.of(Skill.of("bite").withIdealRange(2));
    long[] enemies = {9, 1};
    int enemyCount = 2;
    var scorer =
        Scorer.forSkillsAndTargets(
                skills, (b, c) -> b.distanceTo(c.target()), Boss::hp, Boss::stamina)
            .build();
    var picker = Picker.of(scorer);
    Skill skill = picker.pick(boss, enemies, enemyCount, now, random);
    long victim = picker.target();

    assertThat(skill).hasToString("bite");
    assertThat(victim).isOne();
  }
}
