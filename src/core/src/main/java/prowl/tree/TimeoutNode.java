package prowl.tree;

import prowl.internal.Flicks;

/** Limits its child's time. Its slot holds when it started. */
final class TimeoutNode<T> extends KeeperNode<T> {
  private final long limit;

  TimeoutNode(Site<T> site, long limit) {
    super(site);
    this.limit = limit;
  }

  @Override
  Status tick(TreeRun<T> run) {
    if (run.begin(this)) {
      run.slots[slot] = run.now;
    }
    // A task that the game ended in time has not run out of it, so its result is fetched first.
    boolean late = Flicks.isOver(run.now - run.slots[slot], limit, run.tick);
    Status status = late && !run.hasEndedTask(this) ? Status.RUNNING : children[0].tick(run);
    if (late && status == Status.RUNNING) {
      run.abortBelow(this);
      status = Status.FAILURE;
    }
    return run.end(this, status);
  }

  @Override
  boolean restore(TreeRun<T> run, long value) {
    run.slots[slot] = value == NOTHING ? run.now : value;
    return value >= NOTHING && value <= run.now;
  }
}
