package prowl.tree;

/** A decorator that keeps a time or a count, in a slot of its own. */
abstract class KeeperNode<T> extends Node<T> {
  /** What a save holds for a node that has nothing to keep. */
  static final long NOTHING = -1;

  final int slot;

  KeeperNode(Site<T> site) {
    super(site);
    slot = site.layout.newSlot();
  }

  /** Returns the value to save. */
  long kept(TreeRun<T> run) {
    return run.isRunning(index) ? run.slots[slot] : NOTHING;
  }

  /** Takes a loaded value, after the leaves were loaded. Returns false if it is impossible. */
  abstract boolean restore(TreeRun<T> run, long value);
}
