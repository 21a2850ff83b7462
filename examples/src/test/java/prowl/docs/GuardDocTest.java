package prowl.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prowl.Updatable;
import prowl.agent.Agent;
import prowl.agent.Moves;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.collision.MeshWorld;
import prowl.data.FileSource;
import prowl.data.Meshes;
import prowl.data.MonsterKind;
import prowl.data.MonsterReader;
import prowl.data.Vocabulary;
import prowl.fsm.Signal;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.inspector.Recorder;
import prowl.movement.Gait;
import prowl.perception.Noise;
import prowl.perception.Senses;
import prowl.perception.VisionCone;
import prowl.recast.NavMeshBaker;
import prowl.sim.Population;
import prowl.snapshot.Archive;
import prowl.snapshot.SaveGame;
import prowl.trace.TraceKind;

/** Runs each step of guard.md, and compares what it prints with what the page says. */
class GuardDocTest {
  private static final Path PAGE = Path.of(System.getProperty("prowl.root", ".."), "docs/guard.md");

  private final PrintStream console = System.out;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  @TempDir Path folder;

  // spotless:off
  static final long PLAYERS = 1, MONSTERS = 2; // layers of agents
  static final long WALLS = 1; // a layer of obstacles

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

  /** The guard as it is from step 3 on. Other steps give it their own brains. */
  static final class Guard extends Agent {
    static final Senses SENSES = Senses.detecting(PLAYERS)
        .withSight(VisionCone.ofDegrees(8, 100), WALLS).withHearing(WALLS).withMemory(6);

    static final Signal HURT = Signal.of("hurt");

    static final StateGraph<Guard> BRAIN = StateGraph.<Guard>builder("guard")
        .state("alive").when("no hp left", g -> g.hp <= 0, "dead").on(HURT, "reel")
        .state("calm").in("alive").when("noticed something", Guard::knowsPrey, "look")
        .state("patrol", Moves.patrol(1).atPace(0.5)).in("calm")
        .state("go home", Moves.returnHome().onSuccess("patrol")).in("calm")
        .state("look", Moves.investigate(4).onSuccess("go home").onFailure("go home")).in("alive")
            .when("saw someone", Guard::seesPrey, "chase")
        .state("chase", Moves.chase(1.2).onSuccess("strike")).in("alive")
            .when("lost sight", g -> !g.seesPrey(), "look")
        .state("strike").in("alive").waitFor(0.4).run(Guard::strike).waitFor(1).then("chase")
        .state("reel").in("alive").interrupting().waitFor(1).thenResume()
        .state("dead").asFinal().waitFor(2).run(Guard::despawn)
        .build();

    int hp = 30;

    void strike() {
      Hero hero = preyWithin(1.5, Hero.class);
      if (hero != null) {
        hero.hp -= random().roll(5, 8);
        System.out.println("guard " + id() + " strikes: " + hero.hp + " hp left");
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

    final StateMachine<Guard> brain;

    Guard(Zone zone, long id) {
      super(zone, id);
      sense(MONSTERS, SENSES);
      walk(Gait.of(0.3, 3).withHeight(1.8));
      brain = part("brain", StateMachine.of(this, BRAIN));
    }

    Guard(Zone zone, long id, MonsterKind<Guard> kind) {
      super(zone, id);
      brain = kind.equip(this, MONSTERS);
    }
  }

  private static final class Noticing {
    static final StateGraph<Guard> BRAIN = StateGraph.<Guard>builder("guard")
        .state("calm").when("noticed something", Guard::knowsPrey, "look")
        .state("patrol", Moves.patrol(1).atPace(0.5)).in("calm")
        .state("go home", Moves.returnHome().onSuccess("patrol")).in("calm")
        .state("look", Moves.investigate(4).onSuccess("go home").onFailure("go home"))
            .when("saw someone", Guard::seesPrey, "chase")
        .state("chase", Moves.chase(1.2)).when("lost sight", g -> !g.seesPrey(), "look")
        .build();
  }

  private static final StateGraph<Guard> IN_A_PACK = StateGraph.<Guard>builder("guard")
      .state("alive").when("no hp left", g -> g.hp <= 0, "dead").on(Guard.HURT, "reel")
      .state("calm").in("alive").when("noticed something", Guard::knowsPrey, "look")
      .state("patrol", Moves.patrol(1).atPace(0.5)).in("calm")
      .state("go home", Moves.returnHome().onSuccess("patrol")).in("calm")
      .state("look", Moves.investigate(4).onSuccess("go home").onFailure("go home")).in("alive")
          .when("saw someone", Guard::seesPrey, "chase")
      .state("chase", Moves.takeTurns(2, 4, 3).onFailure("surround")).in("alive")
          .onEnter(g -> g.senses().callAllies(g.prey(), 15))
          .when("lost sight", g -> g.lostPrey(2), "look")
      .state("surround", Moves.surround(2.4, 1.2).onSuccess("strike")).in("chase") // radius, reach
      .state("strike").in("chase").waitFor(0.4).run(Guard::strike).waitFor(1).then("chase")
      .state("reel").in("alive").interrupting().waitFor(1).thenResume()
      .state("dead").asFinal().waitFor(2).run(Guard::despawn)
      .build();

  private record Scene(Zone zone, Population<Guard> guards, Guard guard, Hero hero) {}

  @Test
  void itWalks() throws IOException {
    Yard.main(new String[0]);
    assertPrintsAsIn("1. It walks");
  }

  @Test
  void itSeesAndHears() throws IOException {
    Scene scene = onTheGrid();
    scene.guard.brain.setGraph(Noticing.BRAIN);
    Zone zone = scene.zone;
    Hero hero = scene.hero;
    tellStates(zone);
    zone.run(2);
    hero.senses().emit(Noise.of("dropped vase", 14, 0.2)); // its radius, and what a wall takes off
    zone.run(6);
    hero.despawn();
    zone.run(12);
    assertPrintsAsIn("2. It sees and hears");
  }

  @Test
  void itFights() throws IOException {
    Scene scene = onTheGrid();
    Zone zone = scene.zone;
    Guard guard = scene.guard;
    Hero hero = scene.hero;
    tellStates(zone);
    zone.run(2);
    hero.senses().emit(Noise.of("dropped vase", 14, 0.2));
    zone.run(5);
    guard.hurt(hero, 10);
    zone.run(2);
    guard.hurt(hero, 20);
    zone.run(3);
    assertPrintsAsIn("3. It fights");
    assertThat(guard.isPresent()).isFalse();
  }

  @Test
  void itIsSaved() throws IOException {
    Scene scene = onTheGrid();
    Zone zone = scene.zone;
    Hero hero = scene.hero;
    zone.run(2);
    hero.senses().emit(Noise.of("dropped vase", 14, 0.2));
    zone.run(5);
    byte[] save = SaveGame.of("my game").save(zone);
    zone.run(3);
    SaveGame.of("my game").load(zone, save);
    System.out.println("loaded");
    zone.run(3);
    assertPrintsAsIn("4. It is saved");
  }

  @Test
  void itGoes3d() throws IOException {
    Scene scene = in3d();
    play(scene);
    assertPrintsAsIn("5. It goes 3D");
    assertThat(folder.resolve("guard.html")).isNotEmptyFile();
    assertThat(scene.guard.position(new Vector3d()).y).isBetween(1.9, 2.1);
  }

  @Test
  void itJoinsAPack() throws IOException {
    Scene scene = in3d();
    callUpThePack(scene);
    scene.guards.forEach(guard -> guard.brain.setGraph(IN_A_PACK));
    assertFightsAsAPack(scene);
  }

  @Test
  void itMovesIntoAFile() throws IOException {
    Scene scene = fromAFile();
    callUpThePack(scene);
    assertFightsAsAPack(scene);
    scene.guard.hurt(scene.hero, 10);
    scene.zone.run(0.5);
    assertThat(scene.guard.brain.stateName()).isEqualTo("reel");
    scene.guard.hurt(scene.hero, 20);
    scene.zone.run(3);
    assertThat(scene.guard.isPresent()).isFalse();
  }

  private static Scene onTheGrid() {
    String open = "....................";
    String wall = "..........#.........";
    Zone zone = Zone.of(GridWorld.of(open, wall, wall, wall, wall, wall, open));
    Population<Guard> guards = zone.addPopulation("guards", Guard::new);
    Guard guard = guards.spawn();
    guard.setPosition(4, 2, 0).patrolRoute().add(7, 2, 0).add(7, 5, 0);
    Hero hero = zone.addPopulation("heroes", Hero::new).spawn();
    hero.setPosition(16, 4, 0);
    return new Scene(zone, guards, guard, hero);
  }

  private Scene in3d() throws IOException {
    Files.writeString(folder.resolve("yard.obj"), block("5. It goes 3D", "obj"));
    MeshWorld level = Meshes.read(folder.resolve("yard.obj"));
    Zone zone = Zone.of(level, NavMeshBaker.of(0.3, 1.8).bake(level)); // for this radius and height
    Population<Guard> guards = zone.addPopulation("guards", Guard::new);
    Guard guard = guards.spawn();
    guard.setPosition(4, 0, 2).patrolRoute().add(7, 0, 2).add(7, 0, 5);
    Hero hero = zone.addPopulation("heroes", Hero::new).spawn();
    hero.setPosition(16, 2, 4);
    return new Scene(zone, guards, guard, hero);
  }

  private Scene fromAFile() throws IOException {
    Zone earlier = in3d().zone;
    Zone zone = Zone.of(earlier.perception().world(), earlier.ground());
    Files.writeString(folder.resolve("guard.yaml"), block("7. It moves into a file", "yaml"));
    Vocabulary<Guard> words = Vocabulary.<Guard>forAgents()
        .condition("dead", g -> g.hp <= 0)
        .action("strike", Guard::strike)
        .signals(Guard.HURT)
        .build();
    var file = MonsterReader.of(words, FileSource.folder(folder)).watch("guard.yaml");
    zone.simulation().add("guard.yaml", file);
    Population<Guard> guards = zone.addPopulation("guards", (in, id) -> new Guard(in, id, file.get()));
    Guard guard = guards.spawn();
    guard.setPosition(4, 0, 2).patrolRoute().add(7, 0, 2).add(7, 0, 5);
    Hero hero = zone.addPopulation("heroes", Hero::new).spawn();
    hero.setPosition(16, 2, 4);
    return new Scene(zone, guards, guard, hero);
  }

  private static void callUpThePack(Scene scene) {
    Population<Guard> guards = scene.guards;
    for (int i = 0; i < 4; i++) {
      guards.spawn().setPosition(1, 0, 2 + i); // too far away to hear the vase
    }
  }

  private static void tellStates(Zone zone) {
    zone.simulation().addTraceListener(event -> {
      if (event.kind() == TraceKind.STATE_ENTERED) {
        System.out.printf("%.0f s: %s%n", event.seconds(), event.name());
      }
    });
  }

  private void play(Scene scene) throws IOException {
    Zone zone = scene.zone;
    Hero hero = scene.hero;
    Recorder recorder = Recorder.attach(zone);
    zone.run(2);
    hero.senses().emit(Noise.of("dropped vase", 14, 0.2));
    zone.run(10);
    recorder.write(folder.resolve("guard.html"));
  }
  // spotless:on

  private void assertFightsAsAPack(Scene scene) throws IOException {
    Set<Long> hadATurn = new TreeSet<>();
    Updatable referee =
        dt -> {
          assertThat(scene.guards).filteredOn(Guard::hasTurn).hasSizeLessThanOrEqualTo(2);
          for (Guard guard : scene.guards) {
            if (guard.hasTurn()) {
              hadATurn.add(guard.id());
            }
          }
        };
    scene.zone.simulation().add("referee", referee);
    play(scene);
    assertPrintsAsIn("6. It joins a pack");
    assertThat(hadATurn).hasSize(5);
  }

  @BeforeEach
  void listen() {
    System.setOut(new PrintStream(printed, true, UTF_8));
  }

  @AfterEach
  void stopListening() {
    System.setOut(console);
  }

  private void assertPrintsAsIn(String heading) throws IOException {
    assertThat(printed.toString(UTF_8)).isEqualToNormalizingNewlines(block(heading, "text"));
  }

  /** Returns the first block in a language after a heading of the page. */
  private static String block(String heading, String language) throws IOException {
    String page = Files.readString(PAGE).replace("\r\n", "\n");
    String opening = "```" + language + "\n";
    int start = page.indexOf(opening, page.indexOf("## " + heading)) + opening.length();
    return page.substring(start, page.indexOf("```", start));
  }
}
