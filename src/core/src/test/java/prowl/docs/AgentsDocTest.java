package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static prowl.tree.Behavior.action;
import static prowl.tree.Behavior.guard;
import static prowl.tree.Behavior.priority;
import static prowl.tree.Behavior.sequence;
import static prowl.tree.Behavior.task;
import static prowl.tree.Behavior.waitFor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prowl.agent.Agent;
import prowl.agent.Move;
import prowl.agent.Moves;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.fsm.Signal;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.movement.Gait;
import prowl.perception.Noise;
import prowl.perception.Senses;
import prowl.perception.VisionCone;
import prowl.snapshot.Archive;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;
import prowl.tree.BehaviorTree;
import prowl.tree.Status;
import prowl.tree.TreeRunner;
import prowl.utility.Picker;
import prowl.utility.Scorer;
import prowl.utility.Skill;

class AgentsDocTest {
  private static final Signal ALARM = Signal.of("alarm");
  private static final Signal HURT = Signal.of("hurt");
  private static final long PLAYERS = 1;
  private static final long MONSTERS = 2;
  private static final long WALLS = 1;
  private static final List<Skill> TABLE =
      List.of(Skill.of("club").withIdealRange(2).withCooldown(3).withDelay(1));

  // spotless:off
  static
  final class Ogre extends Agent {
    static final Scorer<Ogre, Skill> SKILLS =
        Scorer.<Ogre>forSkills(TABLE, Ogre::preyDistance, ogre -> 1, ogre -> 1).build();
    static final StateGraph<Ogre> BRAIN = StateGraph.<Ogre>builder("ogre")
        .state("roam", Moves.wander(5)).when("sees prey", Ogre::seesPrey, "fight")
        .state("fight", Moves.<Ogre>useSkill(ogre -> ogre.skills, 4, (ogre, skill) -> 0.5, Ogre::strike))
            .when("lost it", ogre -> !ogre.knowsPrey(), "roam")
        .build();

    final Picker<Ogre, Skill> skills = part("skills", Picker.of(SKILLS));

    Ogre(Zone zone, long id) {
      super(zone, id);
      sense(MONSTERS, Senses.detecting(PLAYERS).withSight(VisionCone.ofDegrees(12, 360), WALLS));
      walk(Gait.of(0.5, 2));
      part("brain", StateMachine.of(this, BRAIN));
    }

    void strike(Skill skill) {
      Agent prey = preyWithin(skill.idealRange() + 0.5, Agent.class);
      if (prey != null) {
        prey.signal(HURT);
      }
    }
  }

  static
  final class Hero extends Agent {
    int hp = 100;

    Hero(Zone zone, long id) {
      super(zone, id);
      sense(PLAYERS);
      stand(0.3, 1.8); // radius and height
    }

    @Override
    protected void syncFields(Archive archive) {
      hp = archive.sync("hp", hp);
    }
  }

  static final class Troll extends Agent {
    static final BehaviorTree<Troll> HUNT = BehaviorTree.of(
        priority("live",
            guard("has prey", Troll::knowsPrey,
                sequence("attack",
                    task("close in", Moves.chase(1.5)),
                    waitFor("wind up", 0.5),
                    action("strike", Troll::strike))),
            task("roam", Moves.wander(5))));

    final TreeRunner<Troll> brain = part("brain", TreeRunner.of(this, HUNT));

    Troll(Zone zone, long id) {
      super(zone, id);
      sense(MONSTERS, Senses.detecting(PLAYERS).withSight(VisionCone.ofDegrees(12, 360), WALLS));
      walk(Gait.of(0.5, 2));
    }

    void strike() {
      zone().find(prey().target()).despawn();
    }
  }
  // spotless:on

  private final Zone zone = Zone.of(GridWorld.create(20, 20));

  @Test
  void aPlayerHasHpThatIsRolledBack() {
    Hero hero = new Hero(zone, -1);
    hero.setPosition(4, 2, 0); // in each frame, from your own controller
    Ogre ogre = zone.addPopulation("ogres", Ogre::new).spawn();
    ogre.setPosition(5, 2, 0);
    zone.run(0.1);
    Snapshot whole = Snapshot.of(zone);
    ogre.preyWithin(2, Hero.class).hp -= 10;
    assertThat(hero.hp).isEqualTo(90);
    whole.restore();
    assertThat(hero.hp).isEqualTo(100);
  }

  @Test
  void aShutDoorMufflesAsOneWallDoes() {
    zone.addDoor("gate", new Vector3d(6, 0, 0), new Vector3d(7, 20, 0));
    zone.setShut("gate", true);
    Agent hero = zone.addPlayer(PLAYERS, 0.3, 1.8).setPosition(1, 5, 0);
    Agent near = new Agent(zone, 1);
    Agent far = new Agent(zone, 2);
    Senses ears = Senses.detecting(PLAYERS).withHearing(WALLS).withMemory(5);
    near.sense(MONSTERS, ears).setPosition(15.9, 5, 0);
    far.sense(MONSTERS, ears).setPosition(16.1, 5, 0);
    hero.senses().emit(Noise.of("shout", 20, 0.25));
    zone.run(0.1);
    assertThat(List.of(near.knowsPrey(), far.knowsPrey())).containsExactly(true, false);
  }

  @Test
  void anOgreStrikesAsOftenAsItsSkillAllows() {
    zone.addPopulation("ogres", Ogre::new).spawn().setPosition(5, 5, 0);
    Agent hero = zone.addPlayer(PLAYERS, 0.3, 1.8).setPosition(9, 5, 0);
    int[] blows = {0};
    StateGraph<Agent> counting =
        StateGraph.<Agent>builder("hero")
            .state("stand")
            .onSignal(HURT, (agent, message) -> blows[0]++)
            .build();
    hero.part("brain", StateMachine.of(hero, counting));
    zone.run(10);
    assertThat(blows[0]).isEqualTo(3);
  }

  @Test
  void aTrollHuntsWithATreeAndIsSavedAndRolledBack(@TempDir Path folder) throws IOException {
    Troll troll = zone.addPopulation("trolls", Troll::new).spawn();
    troll.setPosition(5, 5, 0);
    Agent hero = zone.addPlayer(PLAYERS, 0.3, 1.8).setPosition(7, 5, 0);
    zone.run(0.1);

    Path file = folder.resolve("slot.save");
    SaveGame saves = SaveGame.of("bat-cave");
    saves.save(zone, file); // atomic; save(zone) returns the bytes instead
    saves.load(zone, file);

    Snapshot snapshot = Snapshot.of(zone);
    zone.run(1);
    snapshot.restore(); // and snapshot.capture() reuses the buffer for a later moment
    Snapshot.checkStep(zone, zone.simulation()::tick);
    assertThat(troll.brain.findRunningName()).isEqualTo("close in");
    zone.run(2);
    assertThat(hero.isPresent()).isFalse();
  }

  @Test
  void aMoveOfYourOwn() {
    // spotless:off
    Move<Agent> charge = Move.of((agent, run) -> {
      run.setNumber(0, run.number(0) + run.dt());
      agent.legs().go(1, 0, 0);
      return run.number(0) < 2 ? Status.RUNNING : Status.SUCCESS;
    });
    Agent bull = new Agent(zone, 1);
    bull.walk(Gait.of(0.5, 3)).setPosition(1, 1, 0);
    bull.part("brain", StateMachine.of(bull,
        StateGraph.<Agent>builder("bull").state("charge", charge.onSuccess("rest")).state("rest").build()));
    // spotless:on
    zone.run(5);
    assertThat(bull.distanceFromHome()).isBetween(5.8, 6.2);
  }

  @Test
  void aMessageToFriends() {
    Vector3d heard = new Vector3d();
    Agent scout = new Agent(zone, 1);
    Agent guard = new Agent(zone, 2);
    // spotless:off
    guard.part("brain", StateMachine.of(guard, StateGraph.<Agent>builder("guard")
        .state("idle").onSignal(ALARM, (g, message) -> message.position(heard)).build()));
    zone.messenger().join(guard.id(), "watch");
    zone.messenger().sendToGroup("watch", scout.message(ALARM).at(4, 7, 0), 0.5);
    // spotless:on
    zone.run(1);
    assertThat(heard).isEqualTo(new Vector3d(4, 7, 0));
  }
}
