package prowl.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static prowl.tree.Behavior.task;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prowl.collision.GridWorld;
import prowl.collision.SegmentQuery;
import prowl.fsm.Signal;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.math.RandomStream;
import prowl.movement.Gait;
import prowl.navigation.Route;
import prowl.perception.Senses;
import prowl.perception.VisionCone;
import prowl.sim.Population;
import prowl.snapshot.SaveException;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;
import prowl.snapshot.Syncable;
import prowl.tactics.Formation;
import prowl.tactics.SpotQuery;
import prowl.testkit.Allocations;
import prowl.testkit.DamagedSaves;
import prowl.trace.TraceKind;
import prowl.tree.BehaviorTree;
import prowl.tree.TreeRunner;

class PackMovesTest {
  private static final Signal STUN = Signal.of("stun");
  private static final Signal DIE = Signal.of("die");
  private static final SaveGame SAVES = SaveGame.of("packs");
  private static final String[] CELLARS = {
    "#####################",
    "#....#.........#....#",
    "#....#.........#....#",
    "#...................#",
    "######.........######",
    "#....#.........#....#",
    "#...................#",
    "#....#.........#....#",
    "#####################"
  };

  // spotless:off
  private static final StateGraph<Agent> FIGHTER =
      StateGraph.<Agent>builder("fighter")
          .state("fight", Moves.takeTurns(2, 4, 3).onFailure("surround")).on(STUN, "stunned")
              .on(DIE, "dead")
          .state("surround", Moves.surround(2, 1).onSuccess("swing")).in("fight")
          .state("swing").in("fight").waitFor(0.8).then("fight")
          .state("stunned").interrupting().waitFor(0.5).thenResume()
          .state("dead").asFinal()
          .build();

  private static final StateGraph<Agent> BESIDE_COVER =
      StateGraph.<Agent>builder("guard")
          .state("look", Moves.investigate(4)).when("saw", Agent::seesPrey, "fight")
          .state("fight", Moves.takeTurns(2, 4, 3).onFailure("surround"))
              .when("lost", guard -> guard.lostPrey(2), "look")
          .state("surround", Moves.surround(2.4, 1.2).onSuccess("swing")).in("fight")
          .state("swing").in("fight").waitFor(1.4).then("fight")
          .build();
  // spotless:on

  private final Zone zone = Zone.of(Den.level());
  private final Vector3d at = new Vector3d();

  @Test
  void fightersSurroundTheirPreyAndAllStrikeTwoAtATime() {
    List<StateMachine<Agent>> brains = fighters(zone, 6);
    Agent hero = Den.player(zone, 5, 7);
    Set<StateMachine<Agent>> struck = new HashSet<>();
    long most = 0;
    for (int tick = 0; tick < 900; tick++) {
      zone.simulation().tick();
      List<StateMachine<Agent>> swinging = brains.stream().filter(b -> b.isIn("swing")).toList();
      struck.addAll(swinging);
      most = Math.max(most, swinging.size());
    }
    assertThat(most).isEqualTo(2);
    assertThat(struck).hasSize(6);
    Vector3d middle = new Vector3d();
    for (long id = 1; id <= 6; id++) {
      middle.fma(1 / 6.0, zone.find(id).position(at));
    }
    assertThat(hero.distanceTo(middle)).isLessThan(0.5);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void fightersBesideCoverKeepTheirPreyInSight(int coverLength) {
    GridWorld yard = GridWorld.create(12, 12);
    for (int row = 0; row < coverLength; row++) {
      yard.setWall(5, 5 + row, true);
    }
    for (int place = 0; place < 8; place++) {
      Zone scene = Zone.of(yard);
      int across = place / 2;
      Agent hero = scene.addPlayer(1, 0.35, 1.8);
      hero.setPosition(6.4 + 0.4 * (place % 2), 5.5 + 0.25 * across, 0);
      List<Agent> pack = new ArrayList<>();
      for (int i = 0; i < 5; i++) {
        Agent fighter = new Agent(scene, scene.simulation().nextId());
        fighter.sense(
            2, Senses.detecting(1).withSight(VisionCone.ofDegrees(8, 110), 1).withMemory(15));
        fighter.walk(Gait.of(0.35, 3)).setPosition(1.5, 3.5 + i, 0);
        fighter.part("brain", StateMachine.of(fighter, BESIDE_COVER));
        fighter.senses().reportDamage(hero.senses(), 1);
        pack.add(fighter);
      }
      int[] losses = new int[pack.size()];
      boolean[] saw = new boolean[pack.size()];
      for (int tick = 0; tick < 900; tick++) {
        scene.simulation().tick();
        for (int i = 0; i < saw.length; i++) {
          losses[i] += saw[i] && !pack.get(i).seesPrey() ? 1 : 0;
          saw[i] = pack.get(i).seesPrey();
        }
      }
      assertThat(pack).noneMatch(fighter -> fighter.lostPrey(2));
      assertThat(Arrays.stream(losses)).as("place %d", place).allMatch(count -> count < 10);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"stun", "death", "despawn"})
  void aTurnComesBack(String how) {
    fighters(zone, 3);
    Den.player(zone, 3, 4);
    zone.run(0.2);
    Agent first = zone.find(1);
    assertThat(List.of(first.hasTurn(), zone.turns().holds(3))).containsExactly(true, false);
    if (how.equals("despawn")) {
      first.despawn();
    } else {
      first.signal(how.equals("stun") ? STUN : DIE);
    }
    zone.run(0.04);
    assertThat(List.of(first.hasTurn(), zone.turns().holds(3))).containsExactly(false, true);
  }

  @Test
  void oneThatLostItsTurnToAStunDoesNotFinishItsSwing() {
    StateMachine<Agent> brain = fighters(zone, 1).get(0);
    Den.player(zone, 2, 3);
    zone.run(0.3);
    assertThat(brain.stateName()).isEqualTo("swing");
    brain.signal(STUN);
    zone.run(0.1);
    while (brain.isIn("stunned")) {
      zone.simulation().tick();
    }
    zone.simulation().tick();
    assertThat(brain.stateName()).isEqualTo("surround");
  }

  @Test
  void anAbortedTaskGivesBackItsTurnAndItsSpot() {
    BehaviorTree<Agent> waits = BehaviorTree.of(task("turn", Moves.takeTurns(1, 9, 5)));
    BehaviorTree<Agent> shoots =
        BehaviorTree.of(task("spot", Moves.takeSpot(SpotQuery.firing(1, 2))));
    TreeRunner<Agent> one = Den.monster(zone, 2, 2, agent -> TreeRunner.of(agent, waits));
    TreeRunner<Agent> other = Den.monster(zone, 3, 2, agent -> TreeRunner.of(agent, shoots));
    Den.player(zone, 5, 8);
    zone.run(0.2);
    assertThat(zone.turns().holds(1) && zone.spots().spot(2, at)).isTrue();
    one.abort();
    other.abort();
    assertThat(zone.turns().holds(1) || zone.spots().spot(2, at)).isFalse();
  }

  @Test
  void twoTakeCoverInTwoPlaces() {
    Agent one = Den.doing(zone, 8, 2, Moves.takeCover(6));
    Agent other = Den.doing(zone, 8, 3, Moves.takeCover(6));
    Den.player(zone, 4, 5);
    zone.run(5);
    for (Agent agent : List.of(one, other)) {
      agent.position(at);
      assertThat(agent.hasArrived()).isTrue();
      assertThat(SegmentQuery.create().isBlocked(Den.level(), 4, 5, 0, at.x, at.y, 0, -1)).isTrue();
    }
  }

  @Test
  void searchersSplitUpLookInEveryRoomAndNeverComeBack() {
    Zone cellars = Zone.of(GridWorld.of(CELLARS));
    Senses dim = Senses.detecting(1).withSight(VisionCone.ofDegrees(5, 360), 1).withMemory(1);
    StateGraph<Agent> graph =
        StateGraph.<Agent>builder("searcher")
            .state("search", Moves.search(13, 0.5).onSuccess("done"))
            .state("done")
            .build();
    List<StateMachine<Agent>> brains = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      brains.add(Den.monster(cellars, 9.5 + i, 5.5, agent -> StateMachine.of(agent, graph)));
      cellars.find(i + 1).senses().setSenses(dim);
    }
    Agent thief = Den.player(cellars, 10.5, 4);
    List<Vector3d> picks = new ArrayList<>();
    cellars
        .simulation()
        .addTraceListener(
            event -> {
              if (event.kind() == TraceKind.SPOT_PICKED && event.text("reason").equals("best")) {
                picks.add(new Vector3d(event.number("x"), event.number("y"), 0));
              }
            });
    cellars.run(0.1);
    thief.despawn();
    List<Vector3d> visited = new ArrayList<>();
    for (int step = 0; step < 250; step++) {
      picks.clear();
      cellars.run(0.1);
      assertThat(picks).noneMatch(pick -> visited.stream().anyMatch(v -> v.distance(pick) < 0.3));
      for (long id = 1; id <= 3; id++) {
        visited.add(new Vector3d(cellars.find(id).position(at)));
      }
      if (step == 25) {
        assertThat(cellars.find(1).distanceTo(cellars.find(3))).isGreaterThan(6);
      }
    }
    GridWorld walls = GridWorld.of(CELLARS);
    SegmentQuery ray = SegmentQuery.create();
    for (double[] room : new double[][] {{3, 1.5}, {18, 1.5}, {3, 7.5}, {18, 7.5}}) {
      assertThat(visited)
          .anyMatch(
              eye ->
                  eye.distance(room[0], room[1], 0) < 5
                      && !ray.isBlocked(walls, eye.x, eye.y, 0, room[0], room[1], 0, -1));
    }
    assertThat(brains).allMatch(brain -> brain.isIn("done"));
  }

  @Test
  void aSquadPatrolsOnWhenItsLeaderIsGone() {
    squad(zone);
    zone.run(4);
    zone.find(1).despawn();
    double farthest = 0;
    for (int step = 0; step < 30; step++) {
      zone.run(1);
      Agent leader = zone.find(zone.formations().leader(1));
      farthest = Math.max(farthest, leader.position(at).x);
      for (long id = 2; id <= 4; id++) {
        assertThat(leader.distanceTo(zone.find(id))).isLessThan(4);
      }
    }
    assertThat(farthest).isGreaterThan(16);
  }

  @Test
  void aRingKeepsUpWithItsPreyThoughOneMemberSeldomThinks() {
    Zone field = Zone.of(GridWorld.create(40, 12));
    Population<Agent> wolves = field.addPopulation("wolves", Den::body);
    StateGraph<Agent> graph =
        StateGraph.<Agent>builder("wolf").state("ring", Moves.surround(2, 1)).build();
    for (int i = 0; i < 2; i++) {
      Agent wolf = wolves.spawn().setPosition(5, 4 + 4 * i, 0);
      wolf.part("brain", StateMachine.of(wolf, graph));
    }
    wolves.setInterval(wolves.id(1), 1);
    Agent hero = Den.player(field, 5, 6);
    field.run(2);
    for (int tick = 0; tick < 300; tick++) {
      hero.setPosition(5 + tick / 40.0, 6, 0);
      field.simulation().tick();
      assertThat(field.formations().slot(wolves.id(0), at)).isTrue();
      assertThat(hero.distanceTo(at)).isBetween(1.7, 2.3);
    }
  }

  @Test
  void theHighestPriorityLeadsASquadWheneverItJoins() {
    Move<Agent> march = Moves.keepFormation(Formation.column(1), 1, Moves.patrol(0));
    Agent dog = Den.doing(zone, 2, 6, march);
    zone.run(1);
    assertThat(zone.formations().leader(1)).isEqualTo(dog.id());

    Agent handler = Den.doing(zone, 3, 6, march);
    handler.legs().setGait(Den.GAIT.withPriority(2));
    handler.patrolRoute().add(9, 9, 0);
    zone.run(8);
    assertThat(zone.formations().leader(1)).isEqualTo(handler.id());
    assertThat(dog.distanceTo(new Vector3d(9, 9, 0))).isLessThan(1.5);
  }

  @Test
  void aSaveAndARollbackRejoinTheStraightRunAndTracingChangesNothing() {
    Zone straight = melee();
    Zone traced = melee();
    Set<TraceKind> kinds = new HashSet<>();
    traced.simulation().addTraceListener(event -> kinds.add(event.kind()));
    for (int round = 0; round < 8; round++) {
      Zone loaded = melee();
      SAVES.load(loaded, SAVES.save(straight));
      Snapshot.checkStep(straight, () -> straight.run(1.3));
      loaded.run(1.3);
      traced.run(1.3);
      assertThat(List.of(Snapshot.of(loaded).hash(), Snapshot.of(traced).hash()))
          .containsOnly(Snapshot.of(straight).hash());
    }
    assertThat(kinds)
        .contains(TraceKind.SPOT_SCORED, TraceKind.SPOT_PICKED, TraceKind.SLOTTED, TraceKind.TURN);
  }

  @Test
  void aDamagedSaveIsRefusedOrRunsOn() {
    Zone fight = melee();
    fight.run(3);
    Syncable packs =
        archive -> {
          archive.sync("spots", fight.spots());
          archive.sync("formations", fight.formations());
          archive.sync("turns", fight.turns());
        };
    byte[] save = SAVES.save(packs);
    Snapshot sound = Snapshot.of(fight);
    RandomStream random = RandomStream.of(15);
    int refused = 0;
    for (int round = 0; round < 150; round++) {
      sound.restore();
      try {
        SAVES.load(packs, DamagedSaves.resealed(save, random));
      } catch (SaveException e) {
        refused++;
      }
      fight.run(0.05);
    }
    assertThat(refused).isBetween(1, 149);
  }

  @Test
  void aSteadyTickAllocatesNothing() {
    Zone fight = melee();
    fight.run(20);
    assertThat(Allocations.steadyBytes(240, fight.simulation()::tick)).isZero();
  }

  /** Every move at once, under a budget that makes queries wait. */
  private static Zone melee() {
    Zone zone = Zone.of(Den.level());
    zone.spots().setBudget(100);
    squad(zone);
    fighters(zone, 4);
    Den.doing(zone, 8, 3, Moves.takeCover(6));
    Den.doing(zone, 8, 10, Moves.takeSpot(SpotQuery.firing(3, 5)));
    Den.doing(zone, 9, 8, Moves.search(16, 0.5));
    Den.player(zone, 5, 7);
    return zone;
  }

  private static void squad(Zone zone) {
    Route beat = Route.create().add(8, 4, 0).add(18, 9, 0);
    for (int i = 0; i < 4; i++) {
      Den.doing(zone, 5 - i, 1, Moves.keepFormation(Formation.wedge(1), 1, Moves.patrol(beat, 1)));
    }
  }

  private static List<StateMachine<Agent>> fighters(Zone zone, int count) {
    List<StateMachine<Agent>> brains = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      brains.add(Den.monster(zone, 2 + i, 2.2, agent -> StateMachine.of(agent, FIGHTER)));
    }
    return brains;
  }
}
