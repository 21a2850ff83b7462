package prowl.tree;

import java.util.function.Predicate;

/** Runs its child for as long as a test holds. */
final class GuardNode<T> extends Node<T> {
  private final Predicate<? super T> test;
  private final Node<T> child;

  GuardNode(Site<T> site, Predicate<? super T> test) {
    super(site);
    this.test = test;
    child = children[0];
  }

  @Override
  Status tick(TreeRun<T> run) {
    if (test.test(run.owner)) {
      run.begin(this);
      return run.end(this, child.tick(run));
    }
    if (!run.isRunning(index)) {
      return run.instant(this, Status.FAILURE);
    }
    run.abortBelow(this);
    return run.end(this, Status.FAILURE);
  }
}
