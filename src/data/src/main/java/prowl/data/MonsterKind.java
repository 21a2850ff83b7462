package prowl.data;

import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import prowl.agent.Agent;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.internal.Checks;
import prowl.movement.Gait;
import prowl.perception.PerceptionListener;
import prowl.perception.Senses;
import prowl.tree.BehaviorTree;
import prowl.utility.Scorer;
import prowl.utility.Skill;

/**
 * One reading of a monster file. {@link #equip} makes an agent into such a monster. Immutable, so
 * one serves every monster of the kind.
 *
 * @param <T> the type of the agents
 */
public final class MonsterKind<T extends Agent> {
  /** What a file defines. */
  record Definitions<T>(
      Senses senses,
      Gait gait,
      StateGraph<T> graph,
      BehaviorTree<T> tree,
      Scorer<T, Skill> scorer) {}

  private final Definitions<T> parts;
  private final Map<String, Double> stats;
  private final GaitFitting fitting;

  MonsterKind(Definitions<T> parts, Map<String, Double> stats, GaitFitting fitting) {
    this.parts = parts;
    this.stats = stats;
    this.fitting = fitting;
  }

  /** Returns what marks every reading of a watched file as the same definitions. */
  static <T extends Agent> UnaryOperator<Definitions<T>> marker(Supplier<MonsterKind<T>> newest) {
    Supplier<Senses> senses = () -> newest.get().senses();
    Supplier<Gait> gait = () -> newest.get().gait();
    Supplier<StateGraph<T>> graph = () -> newest.get().graph();
    Supplier<BehaviorTree<T>> tree = () -> newest.get().tree();
    Supplier<Scorer<T, Skill>> scorer = () -> newest.get().scorer();
    return read ->
        new Definitions<>(
            read.senses.withSource(senses),
            read.gait.withSource(gait),
            read.graph.withSource(graph),
            read.tree.withSource(tree),
            read.scorer.withSource(scorer));
  }

  /**
   * Gives a new agent its senses and legs, and the parts "brain", "tree" and "skills". If the file
   * is watched, each follows its reloads, except while the game has swapped in one of its own.
   *
   * @param layers those on which others sense it
   * @return its state machine
   * @throws DataException if the gait does not fit the zone's ground
   * @throws IllegalStateException if it has senses or legs already
   */
  public StateMachine<T> equip(T agent, long layers) {
    Checks.notNull("Agent", agent).sense(layers, senses());
    return addMind(agent);
  }

  /** As {@link #equip(Agent, long)}, with a listener for the events of its senses. */
  public StateMachine<T> equip(T agent, long layers, PerceptionListener listener) {
    Checks.notNull("Agent", agent).sense(layers, senses(), listener);
    return addMind(agent);
  }

  /** Returns the name that the file gives, or else the file's own. */
  public String name() {
    return graph().name();
  }

  /**
   * Returns a number of the game's own, such as its hp.
   *
   * @throws IllegalArgumentException unless the reader {@linkplain MonsterReader#withStat has it}
   */
  public double stat(String name) {
    Double stat = stats.get(Word.spelling(Checks.name("Stat name", name)));
    if (stat == null) {
      throw new IllegalArgumentException(
          "There is no stat " + Report.quote(name) + ". Declare it with MonsterReader.withStat.");
    }
    return stat;
  }

  /** Returns its senses, which are blind and deaf if the file gives none. */
  public Senses senses() {
    return parts.senses;
  }

  /** Returns its gait. */
  public Gait gait() {
    return parts.gait;
  }

  /** Returns its graph. If the file has no states, its one state "(tree)" runs the tree. */
  public StateGraph<T> graph() {
    return parts.graph;
  }

  /** Returns its tree, which only fails if the file names none. */
  public BehaviorTree<T> tree() {
    return parts.tree;
  }

  /** Returns the scorer of its skills, which never picks if the file names none. */
  public Scorer<T, Skill> scorer() {
    return parts.scorer;
  }

  private StateMachine<T> addMind(T agent) {
    fitting.walk(agent, gait());
    Mind<T> mind = new Mind<>(agent, this, fitting);
    mind.addParts();
    return mind.brain;
  }
}
