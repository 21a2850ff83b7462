package prowl.tree;

/** Where in one tree a behaviour is placed: what a node's constructor needs to know. */
final class Site<T> {
  final TreeLayout<T> layout;
  final Behavior<T> behavior;
  final int index;
  final int parent;

  /** The names from the root down to here, unique in the tree. */
  final String path;

  /** The slot for tasks and waits here. They share it, as only one of them runs at a time. */
  final int lane;

  Site(TreeLayout<T> layout, Behavior<T> behavior, int index, int parent, String path, int lane) {
    this.layout = layout;
    this.behavior = behavior;
    this.index = index;
    this.parent = parent;
    this.path = path;
    this.lane = lane;
  }
}
