package prowl.fsm;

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

  /** Returns whether this state refuses every change until {@link StateMachine#reset}. */
  default boolean isFinal() {
    return false;
  }
}
