package prowl.tree;

/** A sequence or a fallback: it goes on to the next child after one kind of result. */
final class SeriesNode<T> extends Node<T> {
  private final Status goOn;

  SeriesNode(Site<T> site, Status goOn) {
    super(site);
    this.goOn = goOn;
  }

  @Override
  Status tick(TreeRun<T> run) {
    Status status = goOn;
    for (int i = resume(run); i < children.length && status == goOn; i++) {
      status = children[i].tick(run);
    }
    return run.end(this, status);
  }
}
