package prowl.inspector;

import static prowl.tree.Behavior.action;
import static prowl.tree.Behavior.sequence;
import static prowl.tree.Behavior.waitFor;

import java.util.List;
import prowl.Updatable;
import prowl.collision.CollisionWorld;
import prowl.collision.GridLayout;
import prowl.collision.GridWorld;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.math.GroundPlane;
import prowl.math.RandomStream;
import prowl.perception.Noise;
import prowl.perception.Perception;
import prowl.perception.PerceptionAgent;
import prowl.perception.Senses;
import prowl.perception.VisionCone;
import prowl.sim.Population;
import prowl.sim.Simulation;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;
import prowl.trace.DebugDraw;
import prowl.trace.DebugDrawable;
import prowl.trace.Traceable;
import prowl.trace.Tracer;
import prowl.tree.BehaviorTree;
import prowl.tree.Blackboard;
import prowl.tree.BlackboardKey;
import prowl.tree.TreeRunner;
import prowl.utility.Picker;
import prowl.utility.Scorer;
import prowl.utility.Skill;

/** A small game: wolves that stand at (2.5, 2.5) and face east, and a hero that tests move. */
public final class Den implements Syncable {
  static final long HERO = 1;

  /** As a double, this id would be the same as the one before it. */
  static final long WOLF = (1L << 53) + 1;

  static final String MARKUP = "</script><b>";
  static final Noise COUGH = Noise.of("cough", 10, 0.5);

  private static final long PLAYERS = 1;
  private static final Senses SENSES =
      Senses.detecting(PLAYERS)
          .withSight(VisionCone.ofDegrees(12, 110), 1)
          .withHearing(1)
          .withMemory(2);
  private static final BlackboardKey.OfDouble PICKS = BlackboardKey.ofDouble("picks" + MARKUP);
  private static final StateGraph<Wolf> BRAIN = brain();
  private static final BehaviorTree<Wolf> FIGHT =
      BehaviorTree.of(sequence("fight", action("choose", Wolf::choose), waitFor("rest", w -> 1.5)));
  private static final Scorer<Wolf, Skill> SKILLS =
      Scorer.<Wolf>forSkills(
              List.of(
                  Skill.of("bite").withIdealRange(2).withCooldown(2),
                  Skill.of("leap").withIdealRange(3).withCooldown(2),
                  Skill.of("howl" + MARKUP).withIdealRange(9).withCooldown(2)),
              wolf -> 2.5,
              wolf -> wolf.health,
              wolf -> 1)
          .build();

  public final Simulation simulation = Simulation.perSecond(60);
  public final Perception perception;
  final Population<Wolf> wolves;
  private final GroundPlane plane;

  Den(CollisionWorld world, GroundPlane plane) {
    this.plane = plane;
    perception = simulation.add("senses", Perception.of(world, plane));
    wolves = simulation.addPopulation("wolves", Wolf::new);
    wolves.onDespawn(wolf -> perception.remove(wolf.id));
    perception.add(HERO, PLAYERS);
    heroOutOfRange();
    wolves.spawn(WOLF);
  }

  public static Den create() {
    return new Den(grid(GroundPlane.XY), GroundPlane.XY);
  }

  static GridWorld grid(GroundPlane plane) {
    return GridWorld.of(
        GridLayout.of(plane),
        "....................",
        "....................",
        "....................",
        "......#.............",
        "......#.............",
        "....................",
        "....................",
        "....................");
  }

  PerceptionAgent hero() {
    return perception.find(HERO);
  }

  Den heroAt(double x, double depth) {
    hero().setPosition(x, plane.y(depth, 0), plane.z(depth, 0));
    return this;
  }

  Den heroOutOfRange() {
    return heroAt(18.5, 2.5);
  }

  Den heroInSight() {
    return heroAt(8.5, 2.5);
  }

  Den heroBehindTheWall() {
    return heroAt(9.5, 5.0);
  }

  /** Puts the hero 62° to the side of where the wolves face. */
  Den heroToTheSide() {
    double radians = Math.toRadians(62);
    return heroAt(2.5 + 4 * Math.cos(radians), 2.5 + 4 * Math.sin(radians));
  }

  public Den run(int ticks) {
    for (int i = 0; i < ticks; i++) {
      simulation.tick();
    }
    return this;
  }

  @Override
  public void sync(Archive archive) {
    simulation.sync(archive);
  }

  private static StateGraph<Wolf> brain() {
    StateGraph.Builder<Wolf> graph = StateGraph.builder("wolf");
    graph.state("alive");
    graph.state("idle").in("alive").when("noticed prey", Wolf::knowsPrey, "trace");
    graph.state("trace").in("alive").when("forgot " + MARKUP, w -> !w.knowsPrey(), "idle");
    return graph.build();
  }

  final class Wolf implements Updatable, Syncable, Traceable, DebugDrawable {
    private final long id;
    private final StateMachine<Wolf> brain = StateMachine.of(this, BRAIN);
    private final TreeRunner<Wolf> fight = TreeRunner.of(this, FIGHT);
    private final Picker<Wolf, Skill> skills = Picker.of(SKILLS);
    private final Blackboard board = Blackboard.of(PICKS);
    private final RandomStream random;
    double health = 1;
    Tracer tracer;

    Wolf(long id) {
      this.id = id;
      random = RandomStream.of(7, id);
      if (perception.find(id) == null) {
        perception
            .add(id, 2, SENSES)
            .setPosition(2.5, plane.y(2.5, 0), plane.z(2.5, 0))
            .setFacing(1, 0, 0);
      }
    }

    boolean knowsPrey() {
      return perception.find(id).focus().isKnown();
    }

    void choose() {
      skills.used(skills.pick(this, simulation.now(), random), simulation.now());
      board.set(PICKS, board.get(PICKS) + 1);
    }

    @Override
    public void update(double dt) {
      brain.update(dt);
      fight.update(dt);
      if (tracer != null) {
        tracer.value("health", health);
      }
    }

    @Override
    public void trace(Tracer next) {
      tracer = next;
      brain.trace(next);
      fight.trace(next);
      skills.trace(next);
      board.trace(next);
    }

    @Override
    public void draw(DebugDraw sink) {
      sink.circle(2.5, plane.y(2.5, 0), plane.z(2.5, 0), 0.5, 0xFF0000FF);
    }

    @Override
    public void sync(Archive archive) {
      archive.sync("brain", brain);
      archive.sync("fight", fight);
      archive.sync("skills", skills);
      archive.sync("board", board);
      archive.sync("random", random);
      health = archive.sync("health", health);
    }
  }
}
