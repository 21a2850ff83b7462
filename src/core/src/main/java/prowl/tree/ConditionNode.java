package prowl.tree;

import java.util.function.Predicate;

/** A test, which never runs for longer than a call. */
final class ConditionNode<T> extends Node<T> {
  private final Predicate<? super T> test;

  ConditionNode(Site<T> site, Predicate<? super T> test) {
    super(site);
    this.test = test;
  }

  @Override
  Status tick(TreeRun<T> run) {
    return run.instant(this, Status.of(test.test(run.owner)));
  }
}
