package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prowl.agent.Agent;
import prowl.agent.Moves;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.collision.MeshWorld;
import prowl.data.Meshes;
import prowl.fsm.Signal;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.inspector.Recorder;
import prowl.movement.Gait;
import prowl.movement.Walker;
import prowl.perception.Noise;
import prowl.perception.Senses;
import prowl.perception.VisionCone;
import prowl.recast.NavMeshBaker;
import prowl.sim.Population;
import prowl.snapshot.Archive;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;

/** The samples of the README, and of the pages on getting started and on testing. */
class GuardDocTest {
  // spotless:off
  static final long PLAYERS = 1, MONSTERS = 2; // layers of agents
  static final long WALLS = 1; // a layer of obstacles

  static final class Guard extends Agent {
    static final Signal HURT = Signal.of("hurt");

    static final Senses SENSES = Senses.detecting(PLAYERS)
        .withSight(VisionCone.ofDegrees(10, 100), WALLS).withHearing(WALLS)
        .withInterval(0.1).withMemory(6);

    static final StateGraph<Guard> BRAIN = StateGraph.<Guard>builder("guard")
        .state("alive").when("no hp left", g -> g.hp <= 0, "dead").on(HURT, "reel")
        .state("calm").in("alive").when("noticed something", Guard::knowsPrey, "look")
        .state("patrol", Moves.patrol(1).atPace(0.5)).in("calm")
        .state("go home", Moves.returnHome().then("patrol")).in("calm")
        .state("look", Moves.investigate(6).then("go home").orElse("go home")).in("alive")
            .when("saw someone", Guard::seesPrey, "chase")
        .state("chase", Moves.chase(1.2).then("strike")).in("alive")
            .when("lost sight", g -> !g.seesPrey(), "look")
        .state("strike").in("alive").waitFor(0.4).run(Guard::strike).waitFor(0.6).then("chase")
        .state("reel").in("alive").interrupting().waitFor(0.5).thenResume()
        .state("dead").asFinal().waitFor(2).run(Guard::despawn)
        .build();

    final StateMachine<Guard> brain = part("brain", StateMachine.of(this, BRAIN));
    int hp = 30;

    Guard(Zone zone, long id) {
      super(zone, id);
      sense(MONSTERS, SENSES);
      walk(Gait.of(0.3, 3).withHeight(1.8));
    }

    void strike() {
      Hero hero = preyWithin(1.5, Hero.class);
      if (hero != null) {
        hero.hp -= random().roll(5, 8);
      }
    }

    void hurt(Agent attacker, int damage) {
      hp -= damage;
      senses().reportDamage(attacker.senses(), damage); // now it knows who did it
      signal(HURT);
    }

    @Override
    protected void syncFields(Archive archive) {
      hp = archive.sync("hp", hp);
    }
  }

  static final class Hero extends Agent {
    int hp = 100;

    Hero(Zone zone, long id) {
      super(zone, id);
      sense(PLAYERS);
      walk(Gait.of(0.3, 4).withHeight(1.8).withoutDodging()); // steer it with legs().go(x, y, z)
    }

    @Override
    protected void syncFields(Archive archive) {
      hp = archive.sync("hp", hp);
    }
  }

  @Test
  void theGuardPatrolsInvestigatesFightsAndGoesHome(@TempDir Path folder) throws IOException {
    Zone zone = Zone.of(GridWorld.of(
        "............",
        "......#.....",
        "......#.....",
        "......#....."));
    Population<Hero> heroes = zone.addPopulation("heroes", Hero::new);
    Population<Guard> guards = zone.addPopulation("guards", Guard::new);

    Hero hero = heroes.spawn();
    hero.setPosition(10.5, 3.5, 0);
    Guard guard = guards.spawn();
    guard.setPosition(1.5, 1.5, 0).patrolRoute().add(1.5, 3.5, 0).add(4.5, 3.5, 0);

    Recorder recorder = Recorder.attach(zone); // before play; then recorder.write(file)
    zone.run(4);
    assertThat(guard.brain.stateName()).isEqualTo("patrol");
    hero.senses().emit(Noise.of("dropped vase", 20, 0.3));
    zone.run(6);
    assertThat(hero.hp).isLessThan(100);

    byte[] save = SaveGame.of("my game").save(zone);
    Snapshot moment = Snapshot.of(zone);
    hero.despawn();
    zone.run(9);
    assertThat(guard.brain.stateName()).isEqualTo("go home");
    SaveGame.of("my game").load(zone, save);
    assertThat(Snapshot.of(zone).hash()).isEqualTo(moment.hash());
    assertThat(recorder.write(folder.resolve("game.html"))).exists();
  }

  @Test
  void theSameGuardRunsIn3d(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("yard.obj"), "v 0 0 0\nv 0 0 9\nv 9 3 9\nv 9 3 0\nf 1 2 3 4\n");
    MeshWorld level = Meshes.read(file);
    Zone zone = Zone.of(level, NavMeshBaker.of(0.3, 1.8).bake(level));
    zone.addPopulation("guards", Guard::new).spawn().setPosition(1, 0.3, 4);
    Hero hero = zone.addPopulation("heroes", Hero::new).spawn();
    hero.setPosition(8, 2.7, 4);
    zone.run(4);
    assertThat(hero.hp).isLessThan(100);
  }

  private final Zone zone = Zone.of(GridWorld.create(20, 20));
  private final Guard guard = new Guard(zone, 1);
  private final Hero hero = new Hero(zone, 2);

  @Test
  void aBlowFromBehindMakesItReelAndThenTurnRound() {
    guard.setPosition(10, 10, 0).legs().setFacing(1, 0, 0);
    hero.setPosition(7, 10, 0);
    zone.run(1);
    assertThat(guard.knowsPrey()).isFalse();

    guard.hurt(hero, 5);
    zone.run(0.4);
    assertThat(guard.brain.stateName()).isEqualTo("reel");
    zone.run(2);
    assertThat(guard.facesPrey(10)).isTrue();
  }

  @Test
  void itReplaysExactly() {
    guard.setPosition(5, 10, 0);
    hero.setPosition(9, 10, 0);
    Snapshot start = Snapshot.of(zone);
    zone.run(5);
    Snapshot end = Snapshot.of(zone);
    start.restore();
    zone.run(5);
    assertThat(end.firstDifference()).isEmpty(); // or else it names a field that you forgot to sync
  }

  @Test
  void aDoorIsOneCall() {
    zone.addDoor("gate", new Vector3d(6, 0, 0), new Vector3d(7, 20, 0));
    zone.setShut("gate", true);
    hero.setPosition(9, 10, 0).legs().moveTo(2, 10, 0);
    zone.run(2);
    assertThat(hero.legs().status()).isEqualTo(Walker.Status.UNREACHABLE);
  }
  // spotless:on
}
