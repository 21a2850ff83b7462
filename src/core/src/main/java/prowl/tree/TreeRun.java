package prowl.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prowl.fsm.Signal;
import prowl.internal.Checks;
import prowl.internal.Failures;
import prowl.internal.Flicks;
import prowl.internal.TraceHold;
import prowl.math.RandomStream;
import prowl.trace.TraceEvent;
import prowl.trace.TraceKind;
import prowl.trace.Tracer;
import prowl.utility.Picker;

/**
 * One agent's place in a tree, as the nodes see it. Nodes are numbered parents first, so the first
 * running bit after a node's own is its running child, and composites need no state of their own.
 */
final class TreeRun<T> extends TaskContext {
  static final int NONE = -1;
  static final int NUMBERS = 4;
  private static final double[] NO_NUMBERS = {};
  static final String ABORTED = "aborted";

  final BehaviorTree<T> tree;
  final T owner;
  final long[] slots;
  final List<Picker<T, Behavior<T>>> pickers;
  final @Nullable RandomStream random;
  @Nullable Tracer tracer;
  long now;
  long tick;

  /** Null until the first signal. */
  @Nullable Inbox inbox;

  /** The tasks' own numbers, lane by lane. Most trees never need the room. */
  private double[] numbers = NO_NUMBERS;

  // The rest means nothing between updates.

  long taskStartedAt;
  int lane;

  /** How often loops have run a child again in this update. */
  short reruns;

  /** The task whose start or update is being called, and how the game has ended it meanwhile. */
  int calling = NONE;

  int ending = TaskNode.NOT_ENDED;

  /** The running branch that must be aborted before any leaf starts. */
  int yielding = NONE;

  /** Whether a callback has asked for an abort. No task is then called until that is done. */
  boolean stopping;

  TreeRun(BehaviorTree<T> tree, T owner, @Nullable RandomStream random) {
    this.tree = tree;
    this.owner = owner;
    this.random = random;
    slots = new long[tree.slotCount];
    pickers = tree.utilities.isEmpty() ? Collections.emptyList() : new ArrayList<>();
    for (UtilityNode<T> node : tree.utilities) {
      pickers.add(Picker.of(node.scorer));
    }
  }

  @Override
  public double dt() {
    return Flicks.toSeconds(tick);
  }

  @Override
  public double now() {
    return Flicks.toSeconds(now);
  }

  @Override
  public double elapsed() {
    return Flicks.toSeconds(now - taskStartedAt);
  }

  @Override
  public boolean after(double seconds) {
    return Flicks.isOver(now - taskStartedAt, Flicks.of("after, seconds", seconds), tick);
  }

  @Override
  public double number(int slot) {
    return number(lane, Checks.within("number, slot", slot, 0, NUMBERS - 1));
  }

  @Override
  public void setNumber(int slot, double value) {
    Checks.within("setNumber, slot", slot, 0, NUMBERS - 1);
    setNumber(lane, slot, Checks.finite("setNumber, value", value));
  }

  @Override
  public RandomStream random() {
    if (random == null) {
      throw new IllegalStateException(
          tree + ": a task needs a random stream. Use TreeRunner.of(owner, tree, random).");
    }
    return random;
  }

  double number(int inLane, int slot) {
    return numbers.length == 0 ? 0 : numbers[inLane * NUMBERS + slot];
  }

  void setNumber(int inLane, int slot, double value) {
    if (numbers.length == 0) {
      if (value == 0) {
        return;
      }
      numbers = new double[tree.laneCount * NUMBERS];
    }
    // Adding 0 turns -0 into 0, which a save need not hold.
    numbers[inLane * NUMBERS + slot] = value + 0.0;
  }

  void clearNumbers(int inLane) {
    if (numbers.length > 0) {
      Arrays.fill(numbers, inLane * NUMBERS, (inLane + 1) * NUMBERS, 0);
    }
  }

  /** Returns a run of another tree for the same agent and time, in which nothing is running. */
  TreeRun<T> blankFor(BehaviorTree<T> other) {
    TreeRun<T> blank = new TreeRun<>(other, owner, random);
    blank.now = now;
    blank.tick = tick;
    blank.inbox = inbox;
    blank.trace(tracer);
    return blank;
  }

  void resetCooldown(String name) {
    boolean found = false;
    for (Node<T> node : tree.nodes) {
      if (node instanceof CooldownNode<T> cooldown && cooldown.rested.equals(name)) {
        slots[cooldown.slot] = 0;
        found = true;
      } else if (node instanceof UtilityNode<T> utility) {
        int option = utility.scorer.optionNames().indexOf(name);
        if (option >= 0) {
          pickers.get(utility.pickerIndex).resetCooldown(utility.scorer.option(option));
          found = true;
        }
      }
    }
    if (!found) {
      throw tree.unknown("cooldown", name, tree.cooldownNames());
    }
  }

  Inbox inbox() {
    if (inbox == null) {
      inbox = new Inbox();
    }
    return inbox;
  }

  @SuppressWarnings("try") // A hold on the tracer is only there to be closed.
  void declare(@Nullable BehaviorTree<T> replaced) {
    Tracer to = tracer;
    if (to == null) {
      return;
    }
    try (TraceHold hold = TraceHold.of(to)) {
      if (replaced != null) {
        to.event(TraceKind.TREE_SWAPPED, tree.name()).with("tree", replaced.name()).emit();
      }
      for (Node<T> node : tree.nodes) {
        event(to, TraceKind.NODE_DECLARED, node)
            .with("parent", node.parent)
            .with("type", node.type.word)
            .with("running", isUnderWay(node) ? 1 : 0)
            .emit();
      }
    }
  }

  void traceDrop(Signal signal, String reason) {
    if (tracer != null) {
      tracer
          .event(TraceKind.SIGNAL_DROPPED, signal.name())
          .with("tree", tree.name())
          .with("reason", reason)
          .emit();
    }
  }

  void trace(@Nullable Tracer to) {
    tracer = to;
    for (int i = 0; i < pickers.size(); i++) {
      pickers.get(i).trace(to);
    }
  }

  boolean isRunning(int node) {
    return (slots[node >> 6] & (1L << node)) != 0;
  }

  void clearRunning(int node) {
    slots[node >> 6] &= ~(1L << node);
  }

  /** Marks a node as running, and returns whether it was not yet. */
  boolean begin(Node<T> node) {
    if (isRunning(node.index)) {
      return false;
    }
    setRunning(node.index);
    if (tracer != null) {
      event(tracer, TraceKind.NODE_STARTED, node).emit();
    }
    return true;
  }

  /** Marks a node as ended, unless the status says that it is not, and returns the status. */
  Status end(Node<T> node, Status status) {
    if (status != Status.RUNNING) {
      clearRunning(node.index);
      if (tracer != null) {
        traceEnd(node, wordFor(status));
      }
    }
    return status;
  }

  /** Begins and ends a node. */
  Status instant(Node<T> node, Status status) {
    if (tracer != null) {
      begin(node);
      end(node, status);
    }
    return status;
  }

  void markAborted(Node<T> node) {
    clearRunning(node.index);
    traceEnd(node, ABORTED);
  }

  /** Returns the place of a node's first running child, or −1. */
  int runningChild(Node<T> node) {
    int at = node.index + 1;
    while (at < node.end) {
      long rest = slots[at >> 6] >>> at;
      if (rest != 0) {
        at += Long.numberOfTrailingZeros(rest);
        return at < node.end ? placeAbove(tree.nodes[at], node) : -1;
      }
      at = (at | (Long.SIZE - 1)) + 1;
    }
    return -1;
  }

  /** Returns whether a task below this node was ended by the game since the last tick. */
  boolean hasEndedTask(Node<T> node) {
    for (int at = node.index + 1; at < node.end; at++) {
      if (isRunning(at) && !isUnderWay(tree.nodes[at])) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether a node is running, as the game sees it. */
  boolean isUnderWay(Node<T> node) {
    return isRunning(node.index) && !(node instanceof LeafNode<T> leaf && leaf.isEnded(this));
  }

  void preempt() {
    if (yielding != NONE) {
      Node<T> incumbent = tree.nodes[yielding];
      yielding = NONE;
      abort(incumbent.index, incumbent.end);
    }
  }

  void abort(Node<T> node) {
    abort(node.index, node.end);
  }

  void abortBelow(Node<T> node) {
    abort(node.index + 1, node.end);
  }

  /** Aborts everything. If a callback throws, the rest are still aborted. */
  void abortAll() {
    try {
      abort(0, tree.nodes.length);
    } catch (Throwable failure) {
      abortAllAfter(failure);
      throw failure;
    }
  }

  /** Aborts everything after an exception, to which any further ones are added. */
  void abortAllAfter(Throwable failure) {
    calling = NONE;
    ending = TaskNode.NOT_ENDED;
    yielding = NONE;
    creditEnded(0, tree.nodes.length);
    for (int at = tree.nodes.length - 1; at >= 0; at--) {
      try {
        if (isRunning(at)) {
          tree.nodes[at].abort(this);
        }
      } catch (Throwable later) {
        Failures.add(failure, later);
      }
    }
  }

  /**
   * Marks a loaded node and all above it as running. Returns false, with no change, if that would
   * give a node that runs one child at a time a second, or leave a guard's test running.
   */
  boolean markBranch(Node<T> tip) {
    for (int at = tip.index; at >= 0; at = tree.nodes[at].parent) {
      if (tree.nodes[at].isTest) {
        return false;
      }
    }
    Node<T> top = tip;
    while (!isRunning(top.index) && top.parent >= 0) {
      top = tree.nodes[top.parent];
    }
    if (top.index != tip.index && !top.type.runsSeveralChildren() && runningChild(top) >= 0) {
      return false;
    }
    for (int at = tip.index; at >= top.index; at = tree.nodes[at].parent) {
      setRunning(at);
    }
    return true;
  }

  void traceEnd(Node<T> node, String result) {
    if (tracer != null) {
      event(tracer, TraceKind.NODE_ENDED, node).with("result", result).emit();
    }
  }

  TraceEvent event(Tracer to, TraceKind kind, Node<T> node) {
    return to.event(kind, node.name).with("tree", tree.name()).with("node", node.index);
  }

  static String wordFor(Status result) {
    return result == Status.SUCCESS ? "success" : "failure";
  }

  /** A guard's test runs before the guard itself is marked, so the first bit may be deeper. */
  private int placeAbove(Node<T> below, Node<T> node) {
    Node<T> child = below;
    while (child.parent != node.index) {
      child = tree.nodes[child.parent];
    }
    return child.place;
  }

  private void setRunning(int node) {
    slots[node >> 6] |= 1L << node;
  }

  /**
   * An option that the game has ended since the last tick counts as used, even if cut short now.
   */
  private void creditEnded(int from, int to) {
    for (int i = 0; i < tree.utilities.size(); i++) {
      UtilityNode<T> node = tree.utilities.get(i);
      if (node.index >= from && node.index < to && isRunning(node.index)) {
        node.report(this, runningChild(node), node.outcome(this));
      }
    }
  }

  /** Goes backwards, so that children are aborted before their parents. */
  private void abort(int from, int to) {
    creditEnded(from, to);
    for (int at = to - 1; at >= from; at--) {
      if (isRunning(at)) {
        tree.nodes[at].abort(this);
      }
    }
  }
}
