package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import prowl.agent.Agent;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.math.GroundPlane;
import prowl.perception.Awareness;
import prowl.perception.AwarenessStage;
import prowl.perception.FocusRule;
import prowl.perception.Memory;
import prowl.perception.Noise;
import prowl.perception.Perception;
import prowl.perception.PerceptionAgent;
import prowl.perception.PerceptionListener;
import prowl.perception.SenseCheck;
import prowl.perception.Senses;
import prowl.perception.SightResult;
import prowl.perception.Stimulus;
import prowl.perception.VisionCone;
import prowl.snapshot.Variants;

class PerceptionDocTest {
  static final long WALLS = 1;
  static final long PLAYERS = 2;
  static final long MONSTERS = 4;

  private final GridWorld level = GridWorld.of("........", "....#...", "........");
  private final Zone zone = Zone.of(level);
  private final Senses eyes =
      Senses.detecting(PLAYERS).withSight(VisionCone.ofDegrees(12, 110), WALLS);

  @Test
  void oneLookAndOneSound() {
    Vector3f eye = new Vector3f(1.5f, 1.5f, 0);
    Vector3f facing = new Vector3f(2, 0, 0);
    Vector3f target = new Vector3f(5.5f, 1.5f, 0);

    SenseCheck check = SenseCheck.of(level);
    SightResult result = check.look(VisionCone.ofDegrees(12, 110), eye, facing, target);
    boolean heard = check.hears(Noise.of("step", 10, 0.5), target, eye);

    assertThat(result).isEqualTo(SightResult.WALL);
    assertThat(heard).isTrue();
  }

  @Test
  void aWolfSeesAndHearsTheHero() {
    Senses senses =
        Senses.detecting(PLAYERS)
            .withSight(VisionCone.ofDegrees(12, 110), WALLS)
            .withHearing(WALLS);
    Agent wolf = new Agent(zone, 1);
    wolf.sense(MONSTERS, senses);
    wolf.setPosition(1.5, 0.5, 0);
    Agent hero = zone.addPlayer(PLAYERS, 0.3, 1.8).setPosition(6.5, 0.5, 0);
    zone.run(0.1);
    boolean hunting = wolf.senses().sees(hero.id());
    assertThat(hunting).isTrue();

    Agent guard = new Agent(zone, 3);
    List<String> log = new ArrayList<>();
    PerceptionListener listener =
        event -> {
          switch (event.kind()) {
            case FOUND -> log.add("saw " + event.target());
            case HEARD -> log.add(event.tag() + " at " + event.x());
            default -> {}
          }
        };
    guard.sense(MONSTERS, senses, listener);
    guard.setPosition(1.5, 0.5, 0);

    Noise shout = Noise.of("shout", 20, 0.5).withListeners(MONSTERS).withPathsRoundWalls();
    hero.senses().emit(shout);

    ExecutorService pool = Executors.newFixedThreadPool(3);
    zone.setExecutor(pool, 4); // for sensing and walking
    zone.run(0.1);
    pool.shutdown();
    assertThat(log).containsExactly("saw " + hero.id(), "shout at 6.5");
  }

  @Test
  void aPerceptionAlone() {
    Senses senses = eyes;
    Perception perception = Perception.of(level, GroundPlane.XY);
    PerceptionAgent hero = perception.add(1, PLAYERS).setPosition(6.5, 0.5, 0);
    PerceptionAgent wolf = perception.add(2, MONSTERS, senses).setPosition(1.5, 0.5, 0);
    perception.update(1.0 / 60);
    assertThat(wolf.sees(hero.id())).isTrue();
  }

  @Test
  void aGuardInASideViewSeesOverACrate() {
    GridWorld level = GridWorld.of("########", "....#...", "........");

    Perception perception = Perception.sideView(level);
    PerceptionAgent hero = perception.add(1, PLAYERS).setHeight(1.8).setPosition(6.5, 1, 0);

    PerceptionAgent guard = perception.add(2, MONSTERS, eyes).setHeight(1.8).setPosition(1.5, 1, 0);
    perception.update(0.1);
    assertThat(guard.sees(hero.id())).isTrue();
  }

  @Test
  void aGuardIsBlinded() {
    Senses senses = eyes;
    Agent guard = new Agent(zone, 1);
    zone.addPlayer(PLAYERS, 0.3, 1.8).setPosition(6.5, 0.5, 0);

    Variants<Senses> phases =
        Variants.of("seeing", senses.withMemory(5))
            .with("blinded", Senses.detecting(PLAYERS).withHearing(WALLS).withMemory(5));
    guard.sense(MONSTERS, phases, null); // no listener
    guard.senses().setSenses(phases.get("blinded"));

    guard.setPosition(1.5, 0.5, 0);
    zone.run(0.1);
    assertThat(guard.seesPrey()).isFalse();
    guard.senses().setSenses(phases.first());
    zone.run(0.1);
    assertThat(guard.seesPrey()).isTrue();
  }

  @Test
  void aBossTurnsOnTheHealer() {
    Agent tank = zone.addPlayer(PLAYERS, 0.3, 1.8);
    Agent healer = zone.addPlayer(PLAYERS, 0.3, 1.8);
    Agent boss = new Agent(zone, 1);

    Senses vengeful = eyes.withMemory(20).withFocus(FocusRule.byThreat(10));
    boss.sense(MONSTERS, vengeful);
    boss.senses().reportDamage(tank.senses(), 40);
    boss.senses().addThreat(healer.senses(), 60);

    zone.run(0.1);
    assertThat(boss.prey().target()).isEqualTo(healer.id());
  }

  @Test
  void aGuardRemembersAndCalls() {
    Agent thief = zone.addPlayer(PLAYERS, 0.3, 1.8).setPosition(3.5, 0.5, 0);
    Agent guard = new Agent(zone, 1);
    Vector3f goal = new Vector3f();

    guard.sense(MONSTERS, eyes.withMemory(5));
    Memory prey = guard.prey();

    guard.setPosition(0.5, 0.5, 0);
    zone.run(0.1);
    thief.senses().setHidden(true);
    zone.run(0.1);

    if (prey.isKnown() && !prey.isVisible()) {
      prey.position(goal);
    }
    assertThat(goal.x).isEqualTo(3.5f);

    Senses wary =
        Senses.detecting(PLAYERS)
            .withSight(VisionCone.ofDegrees(14, 60).withLoseSightRange(18), WALLS)
            .withExtraCone(VisionCone.ofDegrees(8, 170).withGain(0.3))
            .withHearing(WALLS)
            .withMemory(10)
            .withAwareness(Awareness.ofSeconds(0.8, 6));
    PerceptionAgent ally = new Agent(zone, 2).sense(MONSTERS, wary);

    guard.senses().reportDamage(thief.senses(), 7);
    guard.senses().callAllies(prey, 20);

    Stimulus smell = Stimulus.of("smell", 6).withGain(0.1).withListeners(MONSTERS);
    thief.senses().emit(smell);

    zone.simulation().tick();
    assertThat(ally.focus().stage()).isEqualTo(AwarenessStage.ALERTED);
  }
}
