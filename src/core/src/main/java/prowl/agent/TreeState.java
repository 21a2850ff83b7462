package prowl.agent;

import java.util.function.Function;
import prowl.fsm.Message;
import prowl.fsm.State;
import prowl.fsm.StateContext;
import prowl.tree.TreeRunner;

/** The state of {@link Moves#running}. */
final class TreeState<T> implements State<T> {
  private final Function<? super T, ? extends TreeRunner<?>> tree;

  TreeState(Function<? super T, ? extends TreeRunner<?>> tree) {
    this.tree = tree;
  }

  @Override
  public void update(T owner, StateContext<T> context) {
    TreeRunner<?> runner = tree.apply(owner);
    // The tree's clock can be ahead, as after a reset of the machine alone.
    if (context.unpausedNow() < runner.now()) {
      runner.update(context.dt());
    } else {
      runner.update(context.dt(), context.unpausedNow());
    }
  }

  @Override
  public boolean onSignal(T owner, Message message, StateContext<T> context) {
    tree.apply(owner).receive(message);
    return true;
  }

  /** A task is not told of the pause, and gives its order again in its next update. */
  @Override
  public void onSuspend(T owner, StateContext<T> context) {
    if (owner instanceof Agent agent && agent.presence.legs != null) {
      agent.presence.legs.stop();
      agent.zone().turns().release(agent.id());
    }
  }

  @Override
  public void exit(T owner, StateContext<T> context) {
    tree.apply(owner).abort();
  }
}
