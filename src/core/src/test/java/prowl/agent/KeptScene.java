package prowl.agent;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import prowl.collision.MeshWorld;
import prowl.fsm.Message;
import prowl.fsm.Signal;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.movement.Gait;
import prowl.navigation.NavMesh;
import prowl.perception.Senses;
import prowl.perception.VisionCone;
import prowl.sim.Population;
import prowl.snapshot.Variants;
import prowl.tactics.SpotQuery;
import prowl.tree.Behavior;
import prowl.tree.BehaviorTree;
import prowl.tree.TreeRunner;
import prowl.utility.Picker;
import prowl.utility.Scorer;

/**
 * The game that wrote the save of {@link KeptSaveTest}. It is frozen with that file, and shares
 * nothing with other tests. A hall of 24 by 12 has a wall across its middle, with a gate near one
 * end and an open gap near the other.
 */
final class KeptScene {
  static final Signal ALARM = Signal.of("alarm");
  static final Signal WAKE = Signal.of("wake");
  static final Signal HOWL = Signal.of("howl");
  static final Vector3d GATE_LOW = new Vector3d(11.5, -1, 2);
  static final Vector3d GATE_HIGH = new Vector3d(12.5, 3, 4);
  static final Gait GAIT = Gait.of(0.3, 2).withHeight(1.8);

  static final Variants<Senses> SENSES =
      Variants.of(
              "keen", Senses.detecting(1).withSight(VisionCone.ofDegrees(12, 360), 1).withMemory(8))
          .with("blind", Senses.detecting(1).withHearing(1).withMemory(3));
  static final Variants<Scorer<Orc, String>> SCORERS =
      Variants.of("calm", scorer("jab")).with("wild", scorer("maul"));
  static final Variants<BehaviorTree<Orc>> TREES =
      Variants.of("doze", tree("doze", 100)).with("chant", tree("chant", 4));

  // spotless:off
  static final Variants<StateGraph<Orc>> GRAPHS =
      Variants.of("idle", StateGraph.<Orc>builder("idle").state("stand").build())
          .with("fighter", StateGraph.<Orc>builder("fighter")
              .state("fight", Moves.takeTurns(1, 6, 5))
              .state("surround", Moves.surround(2, 1)).in("fight")
              .build())
          .with("archer", StateGraph.<Orc>builder("archer")
              .state("aim", Moves.takeSpot(SpotQuery.firing(4, 5)))
              .build())
          .with("runner", StateGraph.<Orc>builder("runner")
              .state("run").onSignal(ALARM, Orc::note).onSignal(WAKE, Orc::note).onSignal(HOWL, Orc::note)
              .build());
  // spotless:on

  /** Something that happened to an orc, with a copy of the message behind it. */
  record Event(String name, double second, Message message) {}

  static final class Orc extends Agent {
    final StateMachine<Orc> brain = part("brain", StateMachine.ofVariants(this, GRAPHS));
    final TreeRunner<Orc> tree = part("tree", TreeRunner.ofVariants(this, TREES));
    final Picker<Orc, String> skills = part("skills", Picker.ofVariants(SCORERS));
    final List<Event> events = new ArrayList<>();

    Orc(Zone zone, long id) {
      super(zone, id);
      sense(2, SENSES, null);
      walk(GAIT);
    }

    void note(Message message) {
      Message copy = Message.of(message.signal()).set(message);
      events.add(new Event(message.signal().name(), zone().now(), copy));
    }
  }

  final Zone zone;
  final Agent hero;
  final Population<Orc> orcs;

  KeptScene(NavMesh floor) {
    zone = Zone.of(level(), floor);
    zone.addDoor("gate", GATE_LOW, GATE_HIGH);
    hero = zone.addPlayer(1, 0.3, 1.8);
    orcs = zone.addPopulation("orcs", Orc::new);
  }

  static MeshWorld level() {
    MeshWorld.Builder level = MeshWorld.builder();
    addQuad(level, 0, 0, 0, 0, 0, 12, 24, 0, 12, 24, 0, 0);
    addQuad(level, 12, 0, 0, 12, 0, 2, 12, 3, 2, 12, 3, 0);
    addQuad(level, 12, 0, 4, 12, 0, 9, 12, 3, 9, 12, 3, 4);
    return level.build();
  }

  private static void addQuad(MeshWorld.Builder level, float... corners) {
    level.add(corners, new int[] {0, 1, 2, 0, 2, 3});
  }

  private static Scorer<Orc, String> scorer(String skill) {
    return Scorer.<Orc, String>builder("skills").option(skill).cooldown(10).build();
  }

  private static BehaviorTree<Orc> tree(String name, double seconds) {
    return BehaviorTree.of(
        Behavior.sequence(
            "pastime",
            Behavior.waitFor(name, seconds),
            Behavior.action("end", orc -> orc.note(Message.of(Signal.of(name))))));
  }
}
