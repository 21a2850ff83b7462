package prowl.tree;

import prowl.utility.Picker;
import prowl.utility.Scorer;

/** Runs the child that a scorer picks. Each agent has a picker for each such node. */
final class UtilityNode<T> extends Node<T> {
  final Scorer<T, Behavior<T>> scorer;
  final int pickerIndex;
  private final boolean reactive;

  UtilityNode(Site<T> site, Scorer<T, Behavior<T>> scorer, boolean reactive) {
    super(site);
    this.scorer = scorer;
    this.reactive = reactive;
    pickerIndex = site.layout.newPicker();
  }

  @Override
  Status tick(TreeRun<T> run) {
    Picker<T, Behavior<T>> picker = run.pickers.get(pickerIndex);
    int running = run.begin(this) ? -1 : run.runningChild(this);
    int chosen = running < 0 || reactive ? pick(run, picker) : running;
    if (chosen != running) {
      run.abortBelow(this);
    }
    Status status = chosen < 0 ? Status.FAILURE : children[chosen].tick(run);
    if (status == Status.SUCCESS) {
      picker.used(scorer.option(chosen), run.now());
    } else if (status == Status.FAILURE && chosen >= 0) {
      picker.failed(scorer.option(chosen));
    }
    return run.end(this, status);
  }

  @Override
  void abort(TreeRun<T> run) {
    super.abort(run);
    run.pickers.get(pickerIndex).clearChoice();
  }

  private int pick(TreeRun<T> run, Picker<T, Behavior<T>> picker) {
    Behavior<T> option = picker.pick(run.owner, run.now(), run.random());
    int place = children.length - 1;
    while (place >= 0 && !scorer.option(place).equals(option)) {
      place--;
    }
    return place;
  }
}
