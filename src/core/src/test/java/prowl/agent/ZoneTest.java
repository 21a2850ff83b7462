package prowl.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import prowl.collision.GridWorld;
import prowl.collision.ShapeWorld;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.math.GroundPlane;
import prowl.movement.Gait;
import prowl.movement.Walker;
import prowl.navigation.Ground;
import prowl.perception.Noise;
import prowl.sim.FixedStep;
import prowl.sim.Population;
import prowl.snapshot.SaveException;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;
import prowl.testkit.Logs;
import prowl.trace.TraceKind;

class ZoneTest {
  private static final SaveGame SAVES = SaveGame.of("den");

  private final Zone zone = Zone.of(Den.level());
  private final List<String> calls = new ArrayList<>();

  @Test
  void aShutDoorStopsWalkingBlocksSightAndMufflesSoundWhateverTheWorld() {
    for (Zone den :
        List.of(zone, Zone.of(ShapeWorld.create(GroundPlane.XY), Ground.of(Den.level())))) {
      den.addDoor("gate", new Vector3d(10, 2, 0), new Vector3d(11, 3, 0));
      Agent wolf = Den.body(den, 1).setPosition(8.5, 2.5, 0);
      Agent hero = Den.player(den, 13.5, 2.5);
      Snapshot open = Snapshot.of(den);
      den.setShut("gate", true);
      hero.senses().emit(Noise.of("step", 8, 0.5));
      wolf.legs().moveTo(12, 2.5, 0);
      den.run(2);
      assertThat(wolf.knowsPrey()).isFalse();
      assertThat(wolf.legs().status()).isEqualTo(Walker.Status.UNREACHABLE);
      open.restore();
      den.run(0.1);
      assertThat(den.isShut("gate")).isFalse();
      assertThat(wolf.seesPrey()).isTrue();
    }
  }

  @Test
  void anAgentRefusesASecondUpdateInATick() {
    Agent wolf = Den.body(zone, 1);
    zone.run(0.1);
    assertThatThrownBy(() -> wolf.update(0.1)).hasMessageContaining("Do not call update()");

    zone.simulation().addPopulation("wolves", id -> Den.body(zone, id)).spawn();
    assertThatThrownBy(() -> zone.run(0.1))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("zone.addPopulation()");
  }

  @Test
  void aPlacedAgentIsNotTakenToHaveRunThere() {
    Agent wolf = Den.body(zone, 1).setPosition(2, 2, 0);
    Agent hero = new Agent(zone, 2);
    hero.sense(Den.PLAYERS);
    hero.walk(Den.GAIT).setPosition(4, 2, 0).go(0, 1, 0);
    zone.run(1);
    assertThat(wolf.prey().velocity(new Vector3d()).distance(0, 2, 0)).isLessThan(1e-6);
    hero.legs().setPosition(8, 8, 0);
    zone.simulation().tick();
    assertThat(wolf.prey().velocity(new Vector3d()).length()).isZero();
  }

  @Test
  void despawningFromItsOwnStateExitsThatOnceAndReleasesEverything() {
    // spotless:off
    StateGraph<Agent> graph =
        StateGraph.<Agent>builder("dying")
            .state("die").asFinal().waitFor(1).run(Agent::despawn)
                .onExit(agent -> calls.add("exit, senses " + agent.senses().isPresent()))
            .build();
    // spotless:on
    Den.monster(zone, 2, 2, agent -> StateMachine.of(agent, graph));
    zone.run(2);
    assertThat(calls).containsExactly("exit, senses true");
    assertThat(zone.find(1)).isNull();
    assertThat(zone.perception().agentCount() + zone.movement().walkerCount()).isZero();
    assertThat(zone.messenger().has(1)).isFalse();
  }

  @Test
  void aFactoryThatFailsLeavesNothingBehind() {
    Population<Agent> giants =
        zone.addPopulation(
            "giants",
            (in, id) -> {
              Agent giant = new Agent(in, id);
              giant.sense(Den.MONSTERS);
              giant.walk(Gait.of(99, 1));
              return giant;
            });
    assertThatThrownBy(() -> giants.spawn(5)).hasMessageContaining("32 cells");
    assertThat(zone.perception().agentCount()).isZero();
    assertThat(Den.body(zone, 5).isPresent()).isTrue();
    assertThatThrownBy(() -> giants.spawn(5)).hasMessageContaining("already has an agent 5");
    assertThat(zone.find(5).senses().isPresent()).isTrue();
  }

  @Test
  void anAgentThatTheGameMadeItselfMustBeMadeAgainBeforeALoad() {
    Den.doing(zone, 3, 3, Moves.wander(2));
    zone.run(3);
    byte[] save = SAVES.save(zone);
    Zone fresh = Zone.of(Den.level());
    assertThatThrownBy(() -> SAVES.load(fresh, save)).isInstanceOf(SaveException.class);
    assertThat(fresh.find(1)).isNull();
    fresh.run(1);
    Agent again = Den.doing(fresh, 9, 9, Moves.wander(2));
    SAVES.load(fresh, save);
    assertThat(again.position(new Vector3d())).isEqualTo(zone.find(1).position(new Vector3d()));
  }

  @Test
  void aFreshZoneNeedsOnlyItsPlayersAndDoorsAndMayLackAPopulation() {
    zone.addPopulation("rats", Den::body).spawn().setPosition(3, 3, 0);
    zone.addPopulation("wolves", Den::body).spawn().setPosition(5, 5, 0);
    Den.player(zone, 7, 7);
    zone.addDoor("gate", new Vector3d(10, 2, 0), new Vector3d(11, 3, 0));
    zone.setShut("gate", true);
    zone.run(1);
    Zone fresh = Zone.of(Den.level());
    fresh.addDoor("gate", new Vector3d(10, 2, 0), new Vector3d(11, 3, 0));
    Agent hero = Den.player(fresh, 1, 1);
    Population<Agent> wolves = fresh.addPopulation("wolves", Den::body);
    assertThat(Logs.during(() -> SAVES.load(fresh, SAVES.save(zone.simulation()))))
        .contains("left out");
    fresh.run(1);
    assertThat(fresh.isShut("gate")).isTrue();
    assertThat(hero.position(new Vector3d())).isEqualTo(new Vector3d(7, 7, 0));
    assertThat(wolves.at(0).prey().target()).isEqualTo(hero.id());
    assertThat(fresh.messenger().has(1)).isFalse();
  }

  @Test
  void aPopulationThatIsDeclaredRemovedLoadsWithoutAWarning() {
    zone.addPopulation("rats", Den::body).spawn();
    zone.addPopulation("wolves", Den::body).spawn();
    Zone fresh = Zone.of(Den.level());
    fresh.addPopulation("wolves", Den::body);
    assertThat(Logs.during(() -> SAVES.withRemoved("rats").load(fresh, SAVES.save(zone))))
        .isEmpty();
    assertThat(fresh.movement().walkerCount()).isOne();
    assertThat(fresh.perception().agentCount()).isOne();
    assertThat(fresh.messenger().has(1)).isFalse();
  }

  @Test
  void agentsThatHaveGainedSensesAndLegsKeepThemWhenDeclaredJoined() {
    zone.addPopulation("rats", Agent::new).spawn();
    Zone fresh = Zone.of(Den.level());
    fresh.addPopulation("rats", Den::body);
    assertThatThrownBy(() -> SAVES.load(fresh, SAVES.save(zone)))
        .hasMessageContaining("withJoined(population, \"senses\")");
    SaveGame joined = SAVES.withJoined("rats", "senses").withJoined("rats", "walkers");
    assertThat(Logs.during(() -> joined.load(fresh, SAVES.save(zone)))).isEmpty();
    fresh.find(1).legs().setPosition(2, 2, 0).moveTo(4, 2, 0);
    fresh.run(2);
    assertThat(fresh.find(1).senses().position(new Vector3d()).x).isGreaterThan(3.9);
  }

  @Test
  void anAgentThatTheGameTookOutOfTheSystemsLoadsAsItWas() {
    zone.addPopulation("rats", Den::body).spawn();
    zone.perception().remove(1);
    zone.movement().remove(1);
    Zone fresh = Zone.of(Den.level());
    fresh.addPopulation("rats", Den::body);
    Logs.during(() -> SAVES.load(fresh, SAVES.save(zone)));
    assertThat(fresh.find(1).senses().isPresent()).isFalse();
    assertThat(fresh.find(1).legs().isPresent()).isFalse();
  }

  @Test
  void aSecondKindIsUpdatedOnceATickAndIsReusedOnlyAsThatKind() {
    Population<Agent> wolves = zone.addPool("wolves", Den::body);
    wolves.addKind(
        "alpha",
        id ->
            new Agent(zone, id) {
              @Override
              protected void think(double dt) {
                calls.add("alpha thinks");
              }
            });
    Agent alpha = wolves.spawn("alpha");
    zone.simulation().tick();
    assertThat(calls).containsExactly("alpha thinks");
    alpha.despawn();
    assertThat(wolves.spawn()).isNotSameAs(alpha);
    assertThat(wolves.spawn("alpha")).isSameAs(alpha);
  }

  @Test
  void aReusedAgentIsOnTheTeamThatItsFactoryGaveIt() {
    Population<Agent> pool =
        zone.addPool(
            "orcs",
            (in, id) -> {
              Agent orc = Den.body(in, id);
              orc.senses().setTeam(1);
              return orc;
            });
    Agent orc = pool.spawn();
    orc.senses().setTeam(2);
    orc.despawn();
    assertThat(pool.spawn()).isSameAs(orc);
    assertThat(orc.senses().team()).isOne();
  }

  @Test
  void everybodyCanForgetOneWhoHasDied() {
    Agent one = Den.body(zone, 1).setPosition(2, 2, 0);
    Agent other = Den.body(zone, 2).setPosition(2, 4, 0);
    Agent hero = Den.player(zone, 5, 3);
    zone.run(0.1);
    hero.despawn();
    zone.run(0.1);
    assertThat(List.of(one, other)).allMatch(Agent::knowsPrey);
    zone.perception().forget(hero.id());
    assertThat(List.of(one, other)).noneMatch(Agent::knowsPrey);
  }

  @Test
  void aValueIsShownWhenItChanges() {
    int[] hp = {10};
    Den.body(zone, 1).show("hp", () -> hp[0]);
    zone.simulation()
        .addTraceListener(
            event -> {
              if (event.kind() == TraceKind.VALUE) {
                calls.add(event.name() + " " + event.number("value"));
              }
            });
    zone.run(1);
    hp[0] = 7;
    zone.run(1);
    assertThat(calls).containsExactly("hp 10.0", "hp 7.0");
  }

  @Test
  void mistakesSayWhatToDo() {
    Agent bare = new Agent(zone, 1);
    assertThatThrownBy(bare::legs).hasMessageContaining("Call walk()");
    assertThatThrownBy(() -> bare.part("hp", "ten")).hasMessageContaining("plain field");
    assertThatThrownBy(() -> zone.withStep(FixedStep.perSecond(30, 5)))
        .hasMessageContaining("before");
    zone.addDoor("gate", new Vector3d(10, 2, 0), new Vector3d(11, 3, 0));
    assertThatThrownBy(() -> zone.setShut("gat", true)).hasMessageContaining("\"gate\"?");
    assertThatThrownBy(() -> zone.addDoor("far", new Vector3d(99, 2, 0), new Vector3d()))
        .hasMessageContaining("off the grid");
    assertThat(Zone.of(GridWorld.create(2, 2)).withStep(FixedStep.perSecond(30, 5)).advance(0.1))
        .isEqualTo(3);
  }
}
