package prowl.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static prowl.tree.Behavior.action;
import static prowl.tree.Behavior.sequence;
import static prowl.tree.Behavior.task;
import static prowl.tree.Behavior.waitFor;

import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import prowl.fsm.Signal;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.math.RandomStream;
import prowl.perception.FocusRule;
import prowl.perception.Senses;
import prowl.sim.FixedStep;
import prowl.sim.Population;
import prowl.snapshot.Archive;
import prowl.snapshot.SaveException;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;
import prowl.snapshot.Variants;
import prowl.testkit.Allocations;
import prowl.testkit.DamagedSaves;
import prowl.tree.BehaviorTree;
import prowl.tree.TreeRunner;
import prowl.utility.Picker;
import prowl.utility.Scorer;

/**
 * Everything at once: swaps of every kind, stuns that resume, delayed messages, pools and doors.
 */
class WholeGameTest {
  private static final SaveGame SAVES = SaveGame.of("den");
  private static final Signal STUN = Signal.of("stun");
  private static final Signal HOWL = Signal.of("howl");

  private static final Variants<Senses> SENSES =
      Variants.of("keen", Den.SENSES.withFocus(FocusRule.byThreat(5)))
          .with("blind", Senses.detecting(Den.PLAYERS).withHearing(Den.WALLS).withMemory(3));
  private static final Variants<Scorer<Beast, String>> SKILLS =
      Variants.of("calm", skills("bite")).with("wild", skills("maul"));
  private static final Variants<BehaviorTree<Beast>> TREES =
      Variants.of("near", tree(1)).with("far", tree(3));
  private static final Variants<StateGraph<Beast>> GRAPHS =
      Variants.of("bold", graph(Moves.wander(3))).with("shy", graph(Moves.flee(4)));

  private static Scorer<Beast, String> skills(String name) {
    return Scorer.<Beast, String>builder("skills").option(name).cooldown(2).option("nip").build();
  }

  private static BehaviorTree<Beast> tree(double reach) {
    return BehaviorTree.of(
        sequence(
            "fight",
            task("close in", Moves.chase(reach)),
            waitFor("wind up", 0.5),
            action("strike", Beast::strike)));
  }

  // spotless:off
  private static StateGraph<Beast> graph(Move<Beast> resting) {
    return StateGraph.<Beast>builder("beast")
        .state("alive").when("dead", b -> b.hp <= 0, "die").on(STUN, "stunned")
            .onSignal(HOWL, (b, message) -> b.hp += (int) message.number())
        .state("rest", resting).in("alive").when("prey", b -> b.seesPreyWithin(6), "fight")
        .state("fight", Moves.running(b -> b.fight)).in("alive").after(3, "look")
        .state("look", Moves.investigate(0.5).onSuccess("rest").onFailure("rest")).in("alive")
        .state("stunned").in("alive").interrupting().waitFor(0.7).thenResume()
        .state("die").asFinal().waitFor(0.3).run(Beast::despawn)
        .build();
  }

  // spotless:on

  private static final class Beast extends Agent {
    final Picker<Beast, String> skills = part("skills", Picker.ofVariants(SKILLS));
    final TreeRunner<Beast> fight =
        innerPart("fight", TreeRunner.ofVariants(this, TREES, random()));
    final StateMachine<Beast> brain = part("brain", StateMachine.ofVariants(this, GRAPHS));
    int hp;

    Beast(Zone zone, long id) {
      super(zone, id);
      sense(Den.MONSTERS, SENSES, null);
      walk(Den.GAIT);
      resetFields();
    }

    void strike() {
      skills.used(skills.pick(this, zone().now(), random()), zone().now());
      zone().messenger().sendToGroup("pack", message(HOWL).carrying(1), 0.4);
    }

    @Override
    protected void resetFields() {
      hp = random().roll(5, 9);
      fight.setTree(TREES.first());
      zone().messenger().join(id(), "pack");
      setPosition(random().nextDouble(1, 20), random().nextDouble(1, 11), 0);
    }

    @Override
    protected void syncFields(Archive archive) {
      hp = archive.sync("hp", hp);
    }
  }

  private static final class Game {
    final Zone zone = Zone.of(Den.level()).withStep(FixedStep.perSecond(20, 5));
    final Population<Beast> beasts;
    final Agent hero;

    Game(boolean pooled, int count) {
      zone.addDoor("gate", new Vector3d(10, 2, 0), new Vector3d(11, 3, 0));
      hero = Den.player(zone, 5, 5);
      beasts =
          pooled ? zone.addPool("beasts", Beast::new) : zone.addPopulation("beasts", Beast::new);
      for (int i = 0; i < count; i++) {
        beasts.spawn();
      }
    }

    /** What happens is a function of the seed and the tick alone. */
    void play(long seed, long until) {
      while (zone.simulation().ticks() < until) {
        RandomStream dice = RandomStream.of(seed, zone.simulation().ticks());
        Beast beast = beasts.size() < 4 ? beasts.spawn() : beasts.at(dice.nextInt(beasts.size()));
        boolean other = dice.chance(0.5);
        switch (dice.nextInt(16)) {
          case 0 -> beast.senses().setSenses(SENSES.get(other ? "blind" : "keen"));
          case 1 -> beast.legs().setGait(Den.GAIT.withSpeed(other ? 4 : 2));
          case 2 -> beast.skills.setScorer(SKILLS.get(other ? "wild" : "calm"));
          case 3 -> beast.fight.setTree(TREES.get(other ? "far" : "near"));
          case 4 -> beast.brain.setGraph(GRAPHS.get(other ? "shy" : "bold"));
          case 5 -> zone.messenger().send(beast.id(), hero.message(STUN), dice.nextDouble());
          case 6 -> zone.setShut("gate", other);
          case 7 -> hero.setPosition(dice.nextDouble(1, 20), dice.nextDouble(1, 11), 0);
          case 8 -> beast.despawn();
          case 9, 10 -> {
            beast.hp -= 4;
            beast.senses().reportDamage(hero.senses(), 4);
          }
          default -> {}
        }
        zone.simulation().tick();
      }
    }
  }

  @Property(seed = "14", tries = 120)
  void aRollbackOrALoadAtAnyTickRejoinsTheStraightRun(@ForAll long seed, @ForAll boolean pooled) {
    Game game = new Game(pooled, 6);
    game.play(seed, new Random(seed).nextInt(150));
    Snapshot moment = Snapshot.of(game.zone);
    byte[] save = SAVES.save(game.zone);
    game.play(seed, 200);
    Snapshot straight = Snapshot.of(game.zone);

    moment.restore();
    game.play(seed, 200);
    assertThat(straight.firstDifference()).isEmpty();
    SAVES.load(game.zone, save);
    game.play(seed, 200);
    assertThat(Snapshot.of(game.zone).hash()).isEqualTo(straight.hash());
    Game fresh = new Game(!pooled, 2);
    SAVES.load(fresh.zone, save);
    fresh.play(seed, 200);
    assertThat(Snapshot.of(fresh.zone).hash()).isEqualTo(straight.hash());
  }

  @Test
  void threadsAndTracingChangeNothing() {
    Game plain = new Game(false, 300);
    Game shared = new Game(false, 300);
    ExecutorService threads = Executors.newFixedThreadPool(2);
    shared.zone.setExecutor(threads, 3);
    shared.zone.simulation().addTraceListener(event -> {});
    plain.play(1, 60);
    shared.play(1, 60);
    threads.shutdown();
    assertThat(Snapshot.of(shared.zone).hash()).isEqualTo(Snapshot.of(plain.zone).hash());
  }

  @Test
  void aSteadyTickAllocatesNothing() {
    Game game = new Game(false, 20);
    game.zone.run(60);
    assertThat(Allocations.steadyBytes(40, game.zone.simulation()::tick)).isZero();
  }

  @Test
  void aDamagedSaveIsRefusedWithNothingChangedOrElseRunsOn() {
    Game game = new Game(false, 4);
    game.play(3, 90);
    Snapshot good = Snapshot.of(game.zone);
    byte[] save = SAVES.save(game.zone);
    RandomStream random = RandomStream.of(1);
    int refused = 0;
    for (int i = 0; i < 1500; i++) {
      try {
        SAVES.load(game.zone, DamagedSaves.resealed(save, random));
        game.zone.run(0.3);
        good.restore();
      } catch (SaveException e) {
        refused++;
      }
      assertThat(good.firstDifference()).isEmpty();
    }
    assertThat(refused).isBetween(1, 1499);
  }
}
