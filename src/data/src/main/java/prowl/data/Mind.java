package prowl.data;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import prowl.Updatable;
import prowl.agent.Agent;
import prowl.fsm.StateMachine;
import prowl.movement.Gait;
import prowl.perception.Senses;
import prowl.tree.TreeRunner;
import prowl.utility.Picker;
import prowl.utility.Skill;

/**
 * The parts that a monster file gives an agent. It runs before them, and moves each on to the
 * newest reading of the file that it came from. None of its own state is saved, and a rollback or a
 * respawn needs nothing. All the parts are there even if the file leaves one out, so that a reload
 * can bring it in.
 */
final class Mind<T extends Agent> implements Updatable {
  private static final String NAME = "(file)";

  final StateMachine<T> brain;

  /** What each state of a watched file was doing when it last ran. */
  final Map<String, @Nullable Doing<?>> entered = new HashMap<>();

  private final T agent;
  private final TreeRunner<T> tree;
  private final Picker<T, Skill> picker;
  private final GaitFitting fitting;

  Mind(T agent, MonsterKind<T> kind, GaitFitting fitting) {
    this.agent = agent;
    this.fitting = fitting;
    brain = StateMachine.of(agent, kind.graph());
    tree = TreeRunner.of(agent, kind.tree(), agent.random());
    picker = Picker.of(kind.scorer());
  }

  static @Nullable Mind<?> find(Agent agent) {
    return agent.findPart(NAME, Mind.class);
  }

  private static Mind<?> of(Agent agent) {
    Mind<?> mind = find(agent);
    if (mind == null) {
      throw new IllegalStateException(
          "Agent " + agent.id() + " has no tree or skills from a file. Call MonsterKind.equip.");
    }
    return mind;
  }

  static TreeRunner<?> treeOf(Agent agent) {
    return of(agent).tree;
  }

  @SuppressWarnings("unchecked") // An agent's mind was made for that agent.
  static <T extends Agent> Picker<T, Skill> pickerOf(T agent) {
    return (Picker<T, Skill>) of(agent).picker;
  }

  void addParts() {
    agent.part(NAME, this);
    agent.part("brain", brain);
    agent.innerPart("tree", tree);
    agent.part("skills", picker);
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Definitions are told apart by identity.
  public void update(double dt) {
    Senses senses = agent.senses().senses();
    if (newest(senses, senses.source()) != senses) {
      agent.senses().setSenses(newest(senses, senses.source()));
    }
    Gait gait = agent.legs().gait();
    if (newest(gait, gait.source()) != gait) {
      fitting.change(agent, newest(gait, gait.source()));
    }
    if (brain.elapsed() == 0 && brain.previousStateName() == null) {
      // A save from before the file had states leaves a task running, and the brain yet to start.
      tree.abort();
    }
    picker.setScorer(newest(picker.scorer(), picker.scorer().source()));
    brain.setGraph(newest(brain.graph(), brain.graph().source()));
    tree.setTree(newest(tree.tree(), tree.tree().source()));
  }

  private static <D> D newest(D inUse, @Nullable Supplier<D> source) {
    return source == null ? inUse : source.get();
  }
}
