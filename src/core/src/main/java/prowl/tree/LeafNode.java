package prowl.tree;

import prowl.internal.Bits;

/** A leaf that takes time. A save lists those that are running, each with the value of its slot. */
abstract class LeafNode<T> extends Node<T> {
  final int slot;

  /** Tells leaves of one name apart in a save. */
  final long pathHash;

  LeafNode(Site<T> site) {
    super(site);
    slot = site.lane;
    pathHash = Bits.hash(site.path);
  }

  /** Returns whether a loaded value is one that the slot could have held. */
  abstract boolean isValid(long value, long now);

  /** Returns whether the game has ended this leaf, and the tree has yet to move on. */
  boolean isEnded(TreeRun<T> run) {
    return false;
  }
}
