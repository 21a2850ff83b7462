package prowl.data;

import java.util.List;
import org.jspecify.annotations.Nullable;
import prowl.agent.Agent;
import prowl.agent.Moves;
import prowl.fsm.Message;
import prowl.fsm.State;
import prowl.fsm.StateContext;
import prowl.internal.Endings;
import prowl.tree.TreeRunner;

/**
 * A state that runs the file's tree. Unless it has somewhere to go, a tree that ends starts again.
 */
final class TreeState<T extends Agent> implements State<T> {
  private final State<T> running = Moves.running(Mind::treeOf);
  private final Endings endings;

  TreeState(@Nullable String onSuccess, @Nullable String onFailure) {
    endings = new Endings(onSuccess, onFailure);
  }

  @Override
  public List<String> destinations() {
    return endings;
  }

  @Override
  public void update(T owner, StateContext<T> context) {
    running.update(owner, context);
    TreeRunner<?> tree = Mind.treeOf(owner);
    String next =
        tree.hasSucceeded() ? endings.onSuccess : tree.hasFailed() ? endings.onFailure : null;
    if (next != null) {
      context.changeState(next);
    }
  }

  @Override
  public boolean onSignal(T owner, Message message, StateContext<T> context) {
    return running.onSignal(owner, message, context);
  }

  @Override
  public void onSuspend(T owner, StateContext<T> context) {
    running.onSuspend(owner, context);
  }

  @Override
  public void exit(T owner, StateContext<T> context) {
    running.exit(owner, context);
  }
}
