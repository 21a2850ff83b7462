package prowl.data;

import java.util.List;
import org.jspecify.annotations.Nullable;
import prowl.agent.Agent;
import prowl.fsm.Message;
import prowl.fsm.State;
import prowl.fsm.StateContext;

/**
 * What a state of a watched file does. A state that keeps its name goes on through a reload, though
 * its "do" may have changed. Then the body that was entered gets its exit, and the new one its
 * entry.
 *
 * @param written the word with its arguments, which tells two bodies apart
 */
record Doing<T extends Agent>(String state, String written, State<T> body) implements State<T> {
  private static final int NUMBERS = 4;

  @Override
  public void enter(T owner, StateContext<T> context) {
    note(owner, this);
    body.enter(owner, context);
  }

  @Override
  public void update(T owner, StateContext<T> context) {
    takeOver(owner, context);
    body.update(owner, context);
  }

  @Override
  public boolean onSignal(T owner, Message message, StateContext<T> context) {
    takeOver(owner, context);
    return body.onSignal(owner, message, context);
  }

  @Override
  public void onSuspend(T owner, StateContext<T> context) {
    entered(owner).body.onSuspend(owner, context);
  }

  @Override
  public void onResume(T owner, StateContext<T> context) {
    entered(owner).body.onResume(owner, context);
  }

  @Override
  public void exit(T owner, StateContext<T> context) {
    entered(owner).body.exit(owner, context);
    note(owner, null);
  }

  @Override
  public boolean isFinal() {
    return body.isFinal();
  }

  @Override
  public List<String> destinations() {
    return body.destinations();
  }

  private void takeOver(T owner, StateContext<T> context) {
    Doing<T> before = entered(owner);
    note(owner, this);
    if (!before.written.equals(written)) {
      before.body.exit(owner, context);
      for (int slot = 0; slot < NUMBERS; slot++) {
        context.setNumber(slot, 0);
      }
      body.enter(owner, context);
    }
  }

  @SuppressWarnings("unchecked") // An agent only enters states that are written for it.
  private Doing<T> entered(T owner) {
    Mind<?> mind = Mind.find(owner);
    Doing<?> before = mind == null ? null : mind.entered.get(state);
    return before == null || before.written.equals(written) ? this : (Doing<T>) before;
  }

  private void note(T owner, @Nullable Doing<T> running) {
    Mind<?> mind = Mind.find(owner);
    if (mind != null) {
      mind.entered.put(state, running);
    }
  }
}
