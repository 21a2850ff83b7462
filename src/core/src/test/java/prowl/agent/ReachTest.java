package prowl.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prowl.collision.GridWorld;
import prowl.collision.ShapeWorld;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.math.GroundPlane;
import prowl.movement.Gait;
import prowl.navigation.Ground;
import prowl.perception.Senses;
import prowl.perception.VisionCone;
import prowl.sim.FixedStep;
import prowl.tactics.SpotQuery;
import prowl.tactics.Spots;

/** How near a chaser goes, whatever its size and whatever lies between. */
class ReachTest {
  private static final long WATER = 2;

  @Property(tries = 150, seed = "1")
  void aChaserOfAnySizeGetsWithinItsReachOrElseTouches(@ForAll long seed) {
    Random random = new Random(seed);
    double radius = 0.1 + 2 * random.nextDouble();
    double contact = radius + 0.3;
    double reach = 2 * contact * random.nextDouble();
    Zone zone =
        Zone.of(GridWorld.create(20, 20)).withStep(FixedStep.perSecond(10 + random.nextInt(90), 5));
    Agent hero = Den.player(zone, 10, 10);
    Agent ogre = chaser(zone, Gait.of(radius, 1 + 5 * random.nextDouble()), reach);
    ogre.setPosition(3, 3 + 14 * random.nextDouble(), 0);

    assertThat(secondsToCatch(ogre, 15)).isLessThan(15);
    assertThat(ogre.distanceTo(hero)).isLessThanOrEqualTo(Math.max(reach, 1.08 * contact));
  }

  @Test
  void anArcherStepsUpToARiverUnlessThatIsTooWide() {
    for (double reach : new double[] {7, 3.5}) {
      GridWorld level = GridWorld.create(20, 30);
      for (int cell = 0; cell < 4 * 28; cell++) {
        flood(level, 8 + cell % 4, cell / 4);
      }
      Zone zone = Zone.of(level);
      Den.player(zone, 13, 3);
      Agent archer = chaser(zone, Gait.of(0.3, 4), reach).setPosition(3, 3, 0);

      double seconds = secondsToCatch(archer, 30);

      assertThat(seconds).isBetween(reach == 7 ? 0 : 10.0, reach == 7 ? 2 : 20.0);
      assertThat(archer.position(new Vector3d()).x < 8).isEqualTo(reach == 7);
    }
  }

  @Property(tries = 150, seed = "2")
  void anArcherAmongPondsAndPillarsNeverDithers(@ForAll long seed) {
    Random random = new Random(seed);
    GridWorld level = GridWorld.create(20, 20);
    for (int i = 0; i < 70; i++) {
      flood(level, 2 + random.nextInt(16), 1 + random.nextInt(18));
    }
    for (int i = 0; i < 8; i++) {
      level.setWall(2 + random.nextInt(16), 1 + random.nextInt(18), true);
    }
    Zone zone = Zone.of(level);
    Agent hero = Den.player(zone, 19, 1 + 18 * random.nextDouble());
    Agent archer = chaser(zone, Gait.of(0.3, 4), 3 + 8 * random.nextDouble());
    archer.setPosition(1, 1 + 18 * random.nextDouble(), 0);
    archer.senses().reportDamage(hero.senses(), 1);

    assertThat(secondsToCatch(archer, 12)).isLessThan(12);
  }

  @Test
  void preyOverheadIsOutOfReach() {
    Zone zone = Zone.of(ShapeWorld.create(GroundPlane.XZ), Ground.open(GroundPlane.XZ));
    zone.addPlayer(Den.PLAYERS, 0.3, 1.8).setPosition(5, 6, 0);

    assertThat(secondsToCatch(chaser(zone, Gait.of(0.4, 4), 1.1).setPosition(0, 0, 0), 5))
        .isGreaterThanOrEqualTo(5);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4, 7, 20})
  void aPackFromOneSideFillsTheRoomRoundItsPreyAndThenStandsStill(int count) {
    for (int seed = 0; seed < 5; seed++) {
      Random random = new Random(seed);
      Zone zone = Zone.of(GridWorld.create(30, 30));
      Den.player(zone, 10, 15);
      List<Agent> pack = new ArrayList<>();
      for (int i = 0; i < count; i++) {
        int rank = i / 8;
        pack.add(
            chaser(zone, Gait.of(0.3, 3.5), 1.1)
                .setPosition(16 + i % 8, 15 + 2 * rank + random.nextDouble(), 0));
      }
      zone.run(20);

      assertThat(pack)
          .filteredOn(wolf -> wolf.seesPreyWithin(1.1))
          .hasSizeGreaterThanOrEqualTo(Math.min(count, 7));
      assertThat(pack).allMatch(wolf -> wolf.legs().velocity(new Vector3d()).length() < 0.05);
    }
  }

  @Test
  void aChaserTurnsToPreyBehindItBeforeItSucceeds() {
    Zone zone = Zone.of(GridWorld.create(20, 20));
    Den.player(zone, 9, 10);
    Agent orc = chaser(zone, Gait.of(0.4, 3), 1.1).setPosition(10, 10, 0);

    assertThat(secondsToCatch(orc, 5)).isBetween(0.2, 0.4);
    assertThat(orc.facesPrey(60)).isTrue();
  }

  @Test
  void waterIsNoCoverAndSpoilsNoShot() {
    GridWorld level = GridWorld.create(24, 14);
    for (int row = 0; row < 14; row++) {
      flood(level, 10, row);
    }
    Zone zone = Zone.of(level);
    Agent archer = Den.body(zone, 1).setPosition(14.5, 7.5, 0);
    Spots spots = zone.spots();

    assertThat(spots.find(archer.id(), SpotQuery.cover(3), 7.5, 7.5, 0))
        .isEqualTo(Spots.Status.NONE);
    zone.run(1);
    assertThat(spots.find(archer.id(), SpotQuery.firing(5, 9), 7.5, 7.5, 0))
        .isEqualTo(Spots.Status.FOUND);
    zone.run(1);
    assertThat(spots.find(archer.id(), SpotQuery.cover(3).withMask(WATER), 7.5, 7.5, 0))
        .isEqualTo(Spots.Status.FOUND);
  }

  private static void flood(GridWorld level, int column, int row) {
    level.setWall(column, row, true);
    level.setLayers(column, row, WATER);
  }

  private static Agent chaser(Zone zone, Gait gait, double reach) {
    Agent agent = new Agent(zone, zone.simulation().nextId());
    agent.sense(
        Den.MONSTERS,
        Senses.detecting(Den.PLAYERS)
            .withSight(VisionCone.ofDegrees(40, 360), Den.WALLS)
            .withMemory(60));
    agent.walk(gait);
    StateGraph<Agent> graph =
        StateGraph.<Agent>builder("chaser")
            .state("chase", Moves.chase(reach).onSuccess("caught"))
            .state("caught")
            .build();
    agent.part("brain", StateMachine.of(agent, graph));
    return agent;
  }

  private static double secondsToCatch(Agent chaser, double most) {
    StateMachine<?> brain = chaser.findPart("brain", StateMachine.class);
    while (!brain.stateName().equals("caught") && chaser.zone().now() < most) {
      chaser.zone().simulation().tick();
    }
    return chaser.zone().now();
  }
}
