package prowl.tree;

/** A repeat or a retry. Its slot counts the rounds that are over. */
final class LoopNode<T> extends KeeperNode<T> {
  private final Status again;

  /** 0 for no limit. */
  private final int rounds;

  LoopNode(Site<T> site, Status again, int rounds) {
    super(site);
    this.again = again;
    this.rounds = rounds;
  }

  @Override
  Status tick(TreeRun<T> run) {
    if (run.begin(this)) {
      run.slots[slot] = 0;
    }
    Status status = children[0].tick(run);
    if (status == again && (rounds == 0 || ++run.slots[slot] < rounds)) {
      // The next round waits for the next tick, so that no tree can hang a frame.
      return Status.RUNNING;
    }
    return run.end(this, status);
  }

  @Override
  boolean restore(TreeRun<T> run, long value) {
    run.slots[slot] = Math.max(0, value);
    // Between rounds, nothing below says that this node is running.
    return value == NOTHING || (value >= 0 && value < Integer.MAX_VALUE && run.markBranch(this));
  }
}
