package prowl.tree;

/** A task that runs a {@link TreeTask}. */
final class CallbackTaskNode<T> extends TaskNode<T> {
  private final TreeTask<? super T> task;

  CallbackTaskNode(Site<T> site, TreeTask<? super T> task) {
    super(site);
    this.task = task;
  }

  @Override
  Status call(TreeRun<T> run, boolean first) {
    if (first) {
      task.start(run.owner, run);
      if (run.stopping || run.ending != NOT_ENDED) {
        return Status.RUNNING;
      }
    }
    return task.update(run.owner, run);
  }

  @Override
  void finished(TreeRun<T> run, Status result) {
    task.finish(run.owner, run, result);
  }

  @Override
  void aborted(TreeRun<T> run) {
    task.abort(run.owner, run);
  }
}
