package prowl.tree;

import java.util.function.Function;

/** A task that is only an update. Most are, and this spares them the calls to empty callbacks. */
final class FunctionTaskNode<T> extends TaskNode<T> {
  private final Function<? super T, Status> update;

  FunctionTaskNode(Site<T> site, Function<? super T, Status> update) {
    super(site);
    this.update = update;
  }

  @Override
  Status call(TreeRun<T> run, boolean first) {
    return update.apply(run.owner);
  }
}
