package prowl.agent;

import java.util.List;
import java.util.function.Function;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import prowl.collision.SegmentQuery;
import prowl.fsm.State;
import prowl.fsm.StateContext;
import prowl.internal.Checks;
import prowl.internal.Endings;
import prowl.internal.ground.Foot;
import prowl.tree.Status;
import prowl.tree.TaskContext;
import prowl.tree.TreeTask;

/**
 * Something for an agent's legs to do, which serves both as a state and as a tree's task. It stops
 * the walker when it is left or interrupted. Immutable, so all agents share it. {@link Moves} has
 * the ready-made ones.
 *
 * <p>As a task it ends when it succeeds or fails. As a state it carries on, unless it was told
 * where to go {@link #onSuccess}.
 *
 * @param <T> the type of the machine's or the tree's owner
 */
public final class Move<T> implements State<T>, TreeTask<T> {
  /**
   * What a move does.
   *
   * @param <A> the type of the agent
   */
  @FunctionalInterface
  public interface Step<A extends Agent> {
    /** Gives the agent its orders for one tick, and says how the move stands. */
    Status update(A agent, Run run);

    /** Runs once when the move is left or interrupted, after the walker has been stopped. */
    default void end(A agent) {}
  }

  final Step<Agent> step;
  final double pace;

  private final Function<? super T, ? extends Agent> agentOf;
  private final @Nullable String onSuccess;
  private final @Nullable String onFailure;
  private final List<String> destinations;

  private Move(
      Step<Agent> step,
      Function<? super T, ? extends Agent> agentOf,
      double pace,
      @Nullable String onSuccess,
      @Nullable String onFailure) {
    this.step = step;
    this.agentOf = agentOf;
    this.pace = pace;
    this.onSuccess = onSuccess;
    this.onFailure = onFailure;
    destinations = new Endings(onSuccess, onFailure);
  }

  /** Returns a move of your own. */
  @SuppressWarnings("unchecked") // A move for a T is only ever given a T.
  public static <T extends Agent> Move<T> of(Step<? super T> step) {
    return new Move<>((Step<Agent>) Checks.notNull("Step", step), agent -> agent, 1, null, null);
  }

  /** Returns a copy for an owner that holds its agent instead of being one. */
  public <U> Move<U> by(Function<? super U, ? extends T> agent) {
    Checks.notNull("Agent look-up", agent);
    return new Move<>(step, owner -> agentOf.apply(agent.apply(owner)), pace, onSuccess, onFailure);
  }

  /** Returns a copy that walks at this share of the gait's speed, from 0 to 1. */
  public <U extends T> Move<U> atPace(double share) {
    return new Move<>(step, agentOf, Checks.within("Pace", share, 0, 1), onSuccess, onFailure);
  }

  /** Returns a copy that, as a state of a graph, changes to this state when it succeeds. */
  public <U extends T> Move<U> onSuccess(String state) {
    return new Move<>(step, agentOf, pace, Checks.name("State name", state), onFailure);
  }

  /**
   * Returns a copy that, as a state of a graph, changes to this state when it fails. Here and in
   * {@link #onSuccess}, naming its own state or a parent of that restarts it.
   */
  public <U extends T> Move<U> onFailure(String state) {
    return new Move<>(step, agentOf, pace, onSuccess, Checks.name("State name", state));
  }

  /**
   * Runs it for one tick from a plain state's own update. That state's exit should stop the walker.
   */
  public Status step(T owner, StateContext<?> context) {
    return run(owner, context, null, context.dt());
  }

  /** Gives its first order at once, so that no guard sees the status of the move before. */
  @Override
  public void enter(T owner, StateContext<T> context) {
    run(owner, context, null, 0);
  }

  @Override
  public void update(T owner, StateContext<T> context) {
    Status status = step(owner, context);
    String next =
        status == Status.SUCCESS ? onSuccess : status == Status.FAILURE ? onFailure : null;
    if (next != null) {
      context.changeState(next);
    }
  }

  @Override
  public Status update(T owner, TaskContext context) {
    return run(owner, null, context, context.dt());
  }

  @Override
  public List<String> destinations() {
    return destinations;
  }

  @Override
  public void exit(T owner, StateContext<T> context) {
    leave(owner);
  }

  @Override
  public void onSuspend(T owner, StateContext<T> context) {
    end(owner);
  }

  @Override
  public void onResume(T owner, StateContext<T> context) {
    enter(owner, context);
  }

  @Override
  public void finish(T owner, TaskContext context, Status result) {
    leave(owner);
  }

  @Override
  public void abort(T owner, TaskContext context) {
    leave(owner);
  }

  private Status run(
      T owner, @Nullable StateContext<?> state, @Nullable TaskContext task, double dt) {
    Agent agent = agentOf.apply(owner);
    Run run = agent.zone().run.open(state, task, dt);
    try {
      Status status = step.update(agent, run);
      agent.legs().setPace(pace * run.pace);
      return status;
    } finally {
      run.close();
    }
  }

  /** Unlike an interruption, this is for good. */
  private void leave(T owner) {
    end(owner);
    if (step instanceof SkillUse<Agent> use) {
      use.abandon(agentOf.apply(owner));
    }
  }

  private void end(T owner) {
    Agent agent = agentOf.apply(owner);
    agent.legs().stop();
    step.end(agent);
  }

  /** The time, and what one agent keeps for this run of a move. It is valid during the step. */
  public static final class Run {
    // The zone's scratch vectors.
    final Vector3d point = new Vector3d();
    final Vector3d other = new Vector3d();
    final Foot from = new Foot();
    final Foot to = new Foot();
    final Foot place = new Foot();
    final SegmentQuery ray = SegmentQuery.create();

    /** What a step multiplies its move's pace by. */
    double pace;

    private @Nullable StateContext<?> state;
    private @Nullable TaskContext task;
    private @Nullable Run inner;
    private double dt;

    Run() {}

    /**
     * Returns the seconds since its last step, which is 0 in the one that a state takes on entry.
     */
    public double dt() {
      return dt;
    }

    /** Returns one of four numbers, which are 0 at the start and are saved. */
    public double number(int slot) {
      return state != null ? state.number(slot) : task != null ? task.number(slot) : 0;
    }

    /** Sets one of the four numbers. */
    public void setNumber(int slot, double value) {
      if (state != null) {
        state.setNumber(slot, value);
      } else if (task != null) {
        task.setNumber(slot, value);
      }
    }

    /** Returns this, or another if a step is under way, as when its blow starts a victim's move. */
    Run open(@Nullable StateContext<?> inState, @Nullable TaskContext inTask, double seconds) {
      if (state != null || task != null) {
        inner = inner == null ? new Run() : inner;
        return inner.open(inState, inTask, seconds);
      }
      state = inState;
      task = inTask;
      dt = seconds;
      pace = 1;
      return this;
    }

    void close() {
      state = null;
      task = null;
    }
  }
}
