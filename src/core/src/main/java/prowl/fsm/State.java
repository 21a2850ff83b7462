package prowl.fsm;

import java.util.Collections;
import java.util.List;

/**
 * One thing that an agent can be doing. The agent is passed in and the machine keeps the time, so a
 * state needs no fields, and one enum constant, singleton or lambda serves every agent.
 *
 * @param <T> the type of the agent
 */
@FunctionalInterface
public interface State<T> {
  /** Runs when the state is entered. It may redirect with {@link StateContext#changeState}. */
  default void enter(T owner, StateContext<T> context) {}

  /** Runs once a tick. A state that was entered during a tick is first updated in the next. */
  void update(T owner, StateContext<T> context);

  /** Runs once for each entry, when the state is left. It must not change the state. */
  default void exit(T owner, StateContext<T> context) {}

  /**
   * Runs for each signal that arrives while this state is active, before that tick's update and a
   * graph's transitions. It may change the state. The message is only valid during the call.
   *
   * @return whether it took the signal. One that nothing takes is traced as dropped
   */
  default boolean onSignal(T owner, Message message, StateContext<T> context) {
    return false;
  }

  /**
   * Runs when an {@linkplain StateGraph.Builder#interrupting interrupting} state sets this one
   * aside. Either {@link #onResume} or {@link #exit} follows. It must not change the state.
   */
  default void onSuspend(T owner, StateContext<T> context) {}

  /** Runs when the state goes on after an interruption. It must not change the state. */
  default void onResume(T owner, StateContext<T> context) {}

  /**
   * Returns the names of the graph's states that this one changes to by itself, so that {@link
   * StateGraph.Builder#build} can check them and a diagram can show them. Its change to one of them
   * that is itself or its parent restarts that state.
   */
  default List<String> destinations() {
    return Collections.emptyList();
  }

  /** Returns whether this state refuses every change until {@link StateMachine#reset}. */
  default boolean isFinal() {
    return false;
  }
}
