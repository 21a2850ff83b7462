package prowl.fsm;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import prowl.internal.Endings;
import prowl.internal.Failures;

/** One state of a graph. {@link GraphLinker} fills it in, and after that it never changes. */
final class GraphState<T> implements State<T> {
  final String name;
  final int index;
  final State<T> body;
  private final @Nullable Consumer<? super T> onEnter;
  private final @Nullable Consumer<? super T> onExit;
  private final boolean isFinal;
  final boolean uninterruptible;
  final boolean interrupting;
  private final List<Reaction<T>> reactions;

  /** The states that hold this one, outermost first, and then this one. */
  final List<GraphState<T>> path = new ArrayList<>();

  final List<GraphState<T>> children = new ArrayList<>();
  final List<Transition<T>> transitions = new ArrayList<>();
  final List<ScriptStep<T>> script = new ArrayList<>();

  /** For an innermost state: the transitions of its whole path, in the order they are tried. */
  List<Transition<T>> candidates = Collections.emptyList();

  /** Whether those are too many to copy for each state, and so still hold the idle guards. */
  boolean sharesCandidates;

  // What every tick would otherwise ask the lists.
  int depth;
  int candidateCount;
  boolean hasScript;

  // Its own transitions, by rank.
  final List<Transition<T>> forced = new ArrayList<>();
  final List<Transition<T>> unforced = new ArrayList<>();

  GraphState(StateDraft<T> draft, int index) {
    this.name = draft.name;
    this.index = index;
    this.body = draft.body;
    this.onEnter = draft.onEnter;
    this.onExit = draft.onExit;
    this.isFinal = draft.isFinal || body.isFinal();
    this.uninterruptible = draft.uninterruptible;
    this.interrupting = draft.interrupting;
    this.reactions = new ArrayList<>(draft.reactions);
  }

  int depth() {
    return depth;
  }

  /** Returns whether the other state is this one, or lies inside it. */
  boolean holds(GraphState<T> other) {
    return depth() <= other.depth() && other.path.get(depth()).index == index;
  }

  /** Returns whether this state, or one that holds it, has the name. */
  boolean isInNamed(String other) {
    return path.stream().anyMatch(state -> state.name.equals(other));
  }

  /** Returns whether its path has an interrupting state at this depth or further in. */
  boolean interruptsFrom(int depth) {
    for (int i = depth; i < path.size(); i++) {
      if (path.get(i).interrupting) {
        return true;
      }
    }
    return false;
  }

  /** A guard whose target is active would change nothing, and must not use up the tick. */
  boolean isIdle(Transition<T> transition, GraphState<T> target) {
    return transition.cause == Cause.GUARD && target.holds(this);
  }

  /** Returns why this state asks for another: as one of its body's endings, or as any change. */
  Cause causeOfLeadingTo(String target) {
    List<String> destinations = body.destinations();
    if (!destinations.contains(target)) {
      return Cause.CHANGE;
    }
    if (destinations instanceof Endings endings
        && target.equals(endings.onSuccess) != target.equals(endings.onFailure)) {
      return target.equals(endings.onSuccess) ? Cause.SUCCESS : Cause.FAILURE;
    }
    return Cause.END;
  }

  /** Returns the innermost state that entering this one leads to. */
  GraphState<T> firstLeaf() {
    GraphState<T> state = this;
    while (!state.children.isEmpty()) {
      state = state.children.get(0);
    }
    return state;
  }

  @Override
  public void enter(T owner, StateContext<T> context) {
    Throwable failure = null;
    try {
      body.enter(owner, context);
    } catch (Throwable first) {
      failure = first;
    }
    Failures.rethrow(run(onEnter, owner, failure));
  }

  @Override
  public void update(T owner, StateContext<T> context) {
    body.update(owner, context);
  }

  @Override
  public void exit(T owner, StateContext<T> context) {
    Throwable failure = run(onExit, owner, null);
    try {
      body.exit(owner, context);
    } catch (Throwable later) {
      failure = Failures.add(failure, later);
    }
    Failures.rethrow(failure);
  }

  @Override
  public boolean onSignal(T owner, Message message, StateContext<T> context) {
    boolean taken = false;
    for (int i = 0; i < reactions.size(); i++) {
      if (message.is(reactions.get(i).signal)) {
        reactions.get(i).action.accept(owner, message);
        taken = true;
      }
    }
    return body.onSignal(owner, message, context) || taken;
  }

  @Override
  public void onSuspend(T owner, StateContext<T> context) {
    body.onSuspend(owner, context);
  }

  @Override
  public void onResume(T owner, StateContext<T> context) {
    body.onResume(owner, context);
  }

  @Override
  public boolean isFinal() {
    return isFinal;
  }

  @Override
  public String toString() {
    return name;
  }

  /** Runs an action if there is one, and returns the first failure so far. */
  private @Nullable Throwable run(
      @Nullable Consumer<? super T> action, T owner, @Nullable Throwable failure) {
    try {
      if (action != null) {
        action.accept(owner);
      }
      return failure;
    } catch (Throwable later) {
      return Failures.add(failure, later);
    }
  }
}
