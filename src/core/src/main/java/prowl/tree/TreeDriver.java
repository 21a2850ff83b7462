package prowl.tree;

import org.jspecify.annotations.Nullable;
import prowl.internal.ArchiveRoles.Load;
import prowl.internal.Checks;
import prowl.internal.Failures;
import prowl.internal.TraceHold;
import prowl.math.RandomStream;
import prowl.snapshot.Archive;

/**
 * What a runner does beneath its public calls: it ticks, aborts and swaps its run, and never starts
 * one of those inside another. It is a superclass so that a runner stays one object.
 */
@SuppressWarnings("try") // A hold on the tracer is only there to be closed.
abstract class TreeDriver<T> {
  /** The tree to use. The run follows it as soon as callbacks may be made. */
  BehaviorTree<T> tree;

  @Nullable BehaviorTree<T> before;
  TreeRun<T> run;
  boolean succeeded;
  boolean failed;
  private boolean busy;

  /** The tree that the tracer knows, while it has yet to hear of one that a rollback brought. */
  private @Nullable BehaviorTree<T> lastDeclared;

  TreeDriver(T owner, BehaviorTree<T> tree, @Nullable RandomStream random) {
    this.tree = tree;
    run = new TreeRun<>(tree, Checks.notNull("Tree owner", owner), random);
  }

  final void followTree() {
    if (lastDeclared != null) {
      declare(lastDeclared);
    }
    while (tree.nodes != run.tree.nodes && !busy) {
      swap();
    }
  }

  private void swap() {
    try (TraceHold hold = TraceHold.of(run.tracer)) {
      TreeSwap<T> swap = new TreeSwap<>(run, tree);
      busy = true;
      Throwable failure = swap.carryOver();
      busy = false;
      boolean stopping = run.stopping;
      before = run.tree;
      run = swap.to;
      declare(before);
      try {
        if (stopping) {
          stop();
        }
      } catch (Throwable later) {
        failure = Failures.add(failure, later);
      }
      Failures.rethrow(failure);
    }
  }

  final void advance(long tick, long now) {
    if (run.tracer == null) {
      step(tick, now);
    } else {
      try (TraceHold hold = TraceHold.of(run.tracer)) {
        step(tick, now);
      }
    }
  }

  private void step(long tick, long now) {
    refuseIfBusy("update");
    followTree();
    run.tick = tick;
    run.reruns = 0;
    run.now = now;
    busy = true;
    Status status = Status.RUNNING;
    Inbox inbox = run.inbox;
    if (inbox != null) {
      inbox.open();
    }
    try {
      status = run.tree.nodes[0].tick(run);
      if (run.stopping) {
        status = Status.RUNNING;
        run.abortAll();
      }
    } catch (Throwable failure) {
      run.abortAllAfter(failure);
      throw failure;
    } finally {
      busy = false;
      run.stopping = false;
      succeeded = status == Status.SUCCESS;
      failed = status == Status.FAILURE;
      if (inbox != null) {
        inbox.close(run);
      }
    }
    followTree();
  }

  final void stop() {
    if (busy) {
      run.stopping = true;
      return;
    }
    busy = true;
    succeeded = false;
    failed = false;
    try (TraceHold hold = TraceHold.of(run.tracer)) {
      run.abortAll();
    } finally {
      busy = false;
      run.stopping = false;
    }
    followTree();
  }

  final void syncRun(Archive archive) {
    // A snapshot fits only the reading that it was taken of, so a rollback returns to that one, and
    // the next update swaps it for the newest with the usual aborts. A save goes by names.
    BehaviorTree<T> held = archive.syncDefinition("reading", run.tree.exactly, null).get(0);
    BehaviorTree<T> fitting = archive instanceof Load ? tree : held;
    if (fitting.nodes != run.tree.nodes) {
      lastDeclared = lastDeclared == null ? run.tree : lastDeclared;
      run = run.blankFor(fitting);
    }
    run.tree.saver.sync(archive, run);
  }

  /** Tells the tracer of the tree's nodes, and of the tree that they replace. */
  final void declare(@Nullable BehaviorTree<T> replaced) {
    lastDeclared = null;
    run.declare(replaced);
  }

  final void refuseIfBusy(String call) {
    if (busy) {
      throw new IllegalStateException(
          run.tree
              + ": "
              + call
              + " was called from one of its own callbacks. Call it afterwards.");
    }
  }
}
