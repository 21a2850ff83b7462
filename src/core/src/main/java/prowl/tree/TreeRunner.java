package prowl.tree;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import prowl.Updatable;
import prowl.fsm.Message;
import prowl.fsm.Signal;
import prowl.internal.Checks;
import prowl.internal.Flicks;
import prowl.internal.TraceHold;
import prowl.internal.Words;
import prowl.math.RandomStream;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;
import prowl.snapshot.Variants;
import prowl.trace.Traceable;
import prowl.trace.Tracer;

/**
 * One agent's run of a {@link BehaviorTree}: what is running, and its timers. When the root ends,
 * the next update starts it again. Not thread-safe.
 *
 * <p>An exception during an update aborts everything that is running, and then reaches the caller.
 * One from a trace listener aborts nothing, and waits until the call is done.
 *
 * @param <T> the type of the agent
 */
@SuppressWarnings("try") // A hold on the tracer is only there to be closed.
public final class TreeRunner<T> extends TreeDriver<T>
    implements Updatable, Syncable, Traceable, Signal.Receiver {
  private final @Nullable Variants<BehaviorTree<T>> variants;

  private TreeRunner(
      T owner,
      BehaviorTree<T> tree,
      @Nullable Variants<BehaviorTree<T>> variants,
      @Nullable RandomStream random) {
    super(owner, runnable(tree, random), random);
    this.variants = variants;
    for (int i = 0; variants != null && i < variants.names().size(); i++) {
      runnable(variants.get(variants.names().get(i)), random);
    }
  }

  /**
   * Returns a runner. No callback runs until the first update.
   *
   * @throws IllegalArgumentException if the tree has a random or utility node
   */
  public static <T> TreeRunner<T> of(T owner, BehaviorTree<T> tree) {
    return new TreeRunner<>(owner, tree, null, null);
  }

  /** Returns a runner that draws from a stream. The stream stays the agent's, to sync. */
  public static <T> TreeRunner<T> of(T owner, BehaviorTree<T> tree, RandomStream random) {
    return new TreeRunner<>(owner, tree, null, Checks.notNull("Random stream", random));
  }

  /**
   * Returns a runner that begins with the first of these trees. Its saves hold which of them {@link
   * #setTree} has moved it to.
   *
   * @throws IllegalArgumentException if one of them has a random or utility node
   */
  public static <T> TreeRunner<T> ofVariants(T owner, Variants<BehaviorTree<T>> trees) {
    return new TreeRunner<>(owner, Checks.notNull("Trees", trees).first(), trees, null);
  }

  /** Returns a runner for several trees that draws from a stream. */
  public static <T> TreeRunner<T> ofVariants(
      T owner, Variants<BehaviorTree<T>> trees, RandomStream random) {
    Checks.notNull("Random stream", random);
    return new TreeRunner<>(owner, Checks.notNull("Trees", trees).first(), trees, random);
  }

  /** Returns the tree in use. */
  public BehaviorTree<T> tree() {
    return tree;
  }

  /**
   * Moves to another tree, such as a reloaded file or the next phase of a fight. Running tasks and
   * waits, cooldowns, timeouts and counts carry over by name. A running task that is gone gets its
   * abort, and the next update starts its nearest surviving parent again. From a callback of an
   * update or abort, it applies when that is done. Passing the tree in use costs nothing.
   *
   * @throws IllegalArgumentException if the tree needs a random stream, and the runner has none
   */
  public void setTree(BehaviorTree<T> next) {
    tree = runnable(next, run.random);
    followTree();
  }

  /**
   * Ends the rest of every cooldown around a node of this name, and of every utility option of this
   * name.
   *
   * @throws IllegalArgumentException if there is neither
   */
  public void resetCooldown(String name) {
    followTree();
    run.resetCooldown(Checks.notNull("Cooldown name", name));
  }

  /**
   * Runs one tick, {@code dt} seconds after the last.
   *
   * @throws IllegalArgumentException if {@code dt} is negative or not finite
   * @throws IllegalStateException if called from one of this runner's callbacks
   */
  @Override
  public void update(double dt) {
    long tick = Flicks.of("TreeRunner.update, dt", dt);
    advance(tick, run.now + tick);
  }

  /**
   * Runs one tick that ends at the game time {@code now}. Use this for a tree that is not updated
   * every tick, such as one inside a state, so that its cooldowns and waits keep up.
   *
   * @throws IllegalArgumentException if a time is negative or not finite, or {@code now} is before
   *     the last update's
   */
  public void update(double dt, double now) {
    long tick = Flicks.of("TreeRunner.update, dt", dt);
    long time = Flicks.of("TreeRunner.update, now", now);
    if (time < run.now && now < run.now()) {
      throw new IllegalArgumentException(
          run.tree
              + ": time went back from "
              + Words.number(run.now())
              + " to "
              + Words.number(now)
              + " s. When its clock is reset, reset() the runner too.");
    }
    advance(tick, Math.max(time, run.now));
  }

  /**
   * Sends a signal, which a {@link Behavior#received} or {@link Behavior#waitForSignal} node takes
   * in the next update. If none does, it is dropped.
   */
  public void signal(Signal signal) {
    if (listensFor(Checks.notNull("Signal", signal))) {
      run.inbox().add(signal);
    }
  }

  /** Is like {@link #signal}, for a signal that carries something. The message is copied. */
  @Override
  public void receive(Message message) {
    if (listensFor(Checks.notNull("Message", message).signal())) {
      run.inbox().add(message);
    }
  }

  /** Returns the game time at the end of its last update, in seconds. */
  public double now() {
    return run.now();
  }

  /**
   * Aborts whatever is running, so that the next update starts from the root. Cooldowns go on. From
   * one of the tree's callbacks, it applies before any further task is started or updated.
   */
  public void abort() {
    stop();
  }

  /**
   * Aborts, and leaves the runner as new: no cooldowns or signals, and the time at 0.
   *
   * @throws IllegalStateException if called during this runner's update or abort
   */
  public void reset() {
    refuseIfBusy("reset");
    try {
      abort();
    } finally {
      Arrays.fill(run.slots, 0);
      for (int i = 0; i < run.pickers.size(); i++) {
        run.pickers.get(i).reset();
      }
      run.inbox = null;
      run.now = 0;
      run.tick = 0;
    }
  }

  /**
   * Finishes the running task of this name, as when its animation ends. Its finish callback runs at
   * once (or, from its own start or update, when that returns), and the next update goes on from
   * the result.
   *
   * @return false, with no change, if no task of this name is running
   * @throws IllegalArgumentException if the tree has no such task, or the result is RUNNING
   */
  public boolean finishTask(String name, Status result) {
    if (Checks.notNull("finishTask, result", result) == Status.RUNNING) {
      throw new IllegalArgumentException(
          "finishTask, result: must be SUCCESS or FAILURE, found RUNNING.");
    }
    return endTask(name, result == Status.SUCCESS ? TaskNode.SUCCEEDED : TaskNode.FAILED);
  }

  /** Is like {@link #finishTask}, but runs the abort callback. The task counts as failed. */
  public boolean interruptTask(String name) {
    return endTask(name, TaskNode.INTERRUPTED);
  }

  /**
   * Returns whether a node of this name is running.
   *
   * @throws IllegalArgumentException if the tree has no such node
   */
  public boolean isRunning(String name) {
    requireKnown(name, false);
    for (Node<T> node : run.tree.nodes) {
      if (run.isUnderWay(node) && node.name.equals(name)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the name of the first task or wait that is running, or null. */
  public @Nullable String findRunningName() {
    for (Node<T> node : run.tree.nodes) {
      if (node.children.length == 0 && run.isUnderWay(node)) {
        return node.name;
      }
    }
    return null;
  }

  /** Returns whether the root succeeded in the last update, with no abort since. */
  public boolean hasSucceeded() {
    return succeeded;
  }

  /** Returns whether the root failed in the last update, with no abort since. */
  public boolean hasFailed() {
    return failed;
  }

  @Override
  public void sync(Archive archive) {
    succeeded = archive.sync("succeeded", succeeded);
    failed = archive.sync("failed", failed);
    tree = archive.syncDefinition("tree", tree, variants);
    syncRun(archive);
  }

  @Override
  public void trace(@Nullable Tracer tracer) {
    run.trace(tracer);
    declare(null);
  }

  private static <T> BehaviorTree<T> runnable(BehaviorTree<T> tree, @Nullable RandomStream random) {
    if (Checks.notNull("Behaviour tree", tree).needsRandom && random == null) {
      throw new IllegalArgumentException(
          tree + " has a random or utility node. Use TreeRunner.of(owner, tree, random).");
    }
    return tree;
  }

  private boolean listensFor(Signal signal) {
    boolean listens = tree.signals.contains(signal.name());
    if (!listens) {
      run.traceDrop(signal, "the tree never mentions it");
    }
    return listens;
  }

  private boolean endTask(String name, int ending) {
    followTree();
    requireKnown(name, true);
    try (TraceHold hold = TraceHold.of(run.tracer)) {
      for (Node<T> node : run.tree.nodes) {
        if (node instanceof TaskNode<T> task
            && task.name.equals(name)
            && task.endFromOutside(run, ending)) {
          return true;
        }
      }
    }
    return false;
  }

  /** A task of the tree before, or of another phase, may still be reported by its animation. */
  private void requireKnown(String name, boolean task) {
    Checks.notNull("Node name", name);
    boolean known = tree.has(name, task) || run.tree.has(name, task);
    known = known || (before != null && before.has(name, task));
    for (int i = 0; !known && variants != null && i < variants.names().size(); i++) {
      known = variants.get(variants.names().get(i)).has(name, task);
    }
    if (!known) {
      throw tree.unknown(task ? "task" : "node", name, tree.names(task));
    }
  }
}
