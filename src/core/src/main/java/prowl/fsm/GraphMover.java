package prowl.fsm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prowl.internal.Failures;
import prowl.trace.TraceKind;

/**
 * The half of a graph's machine that knows which states are entered, and moves between them: by a
 * transition, an interruption or a swap of the graph. Its states are always {@link GraphState}s.
 */
@SuppressWarnings("ReferenceEquality") // States are told apart by identity.
abstract class GraphMover<T> extends StateMachine<T> {
  /**
   * The graph to swap to when the present call is done. Every tick reads it, so it comes first, in
   * the same line of the cache as the other fields that a tick needs.
   */
  @Nullable StateGraph<T> nextGraph;

  StateGraph<T> graph;

  /** By depth. Those past the entered ones are spare. */
  ActiveState<T>[] active = ActiveState.none();

  // Made on demand: most machines are never interrupted, and crowds are bound by the cache.
  private @Nullable Suspended<T> suspended;
  private @Nullable PausedTimes paused;

  /** How many states of the current one's path are entered: all, except during a move. */
  int entered;

  /** How many of them have stayed active through this tick, and so are due an update. */
  int survivors;

  /** The depth of the state whose callback is running. */
  int focus;

  /** The name of the guard or signal behind the request. */
  @Nullable String trigger;

  /** A state whose exit is running during a swap, when depth does not tell it. */
  private @Nullable ActiveState<T> leaving;

  // The move under way, kept in fields so that it can be completed after an exception.
  private GraphState<T> origin;
  private GraphState<T> destination;
  private Cause cause = Cause.START;

  GraphMover(T owner, StateGraph<T> graph) {
    super(owner, graph.initial());
    this.graph = graph;
    origin = graph.initial();
    destination = origin;
    reserve(graph.depthCount());
  }

  abstract void runScript(int depth);

  /** Forgets what a new machine does not have, once all states are left. */
  abstract void startOver();

  @Override
  final void move(State<T> target, Cause why) {
    origin = innermost();
    cause = why;
    if (why == Cause.SWAP) {
      swap();
    } else {
      destination = ((GraphState<T>) target).firstLeaf();
      if (origin.children.isEmpty() && origin != destination) {
        previous = origin;
      }
      Failures.rethrow(leaveFor((GraphState<T>) target));
    }
    // A redirect from an outer state's enter cuts the descent short.
    while (isDescending() && !hasRequest()) {
      enterNext();
      runScript(entered - 1);
    }
  }

  @Override
  final void completeMove(Throwable failure) {
    nextGraph = null;
    while (isDescending()) {
      try {
        dropRequest();
        enterNext();
      } catch (Throwable later) {
        Failures.add(failure, later);
      }
    }
  }

  /** Returns how many active states stay so on the way to the target, which is itself entered. */
  final int keptBy(GraphState<T> target) {
    int kept = 0;
    while (kept < entered && kept < target.depth() && stateAt(kept).holds(target)) {
      kept++;
    }
    return kept;
  }

  /** Returns where an interruption leads that has nothing to resume. */
  final GraphState<T> fallback(GraphState<T> from) {
    int depth = from.depth();
    while (!from.path.get(depth).interrupting) {
      depth--;
    }
    for (int i = 0; i < graph.stateNames().size(); i++) {
      GraphState<T> other = graph.state(i);
      if (other.depth() == depth
          && !other.interrupting
          && (depth == 0 || other.path.get(depth - 1).holds(from))) {
        return other;
      }
    }
    return graph.initial().path.get(0);
  }

  /** Exits, suspends and resumes all that a move must, and returns the first exception. */
  private @Nullable Throwable leaveFor(GraphState<T> target) {
    Throwable failure = null;
    // A state whose script or time has run out would have nothing to come back to.
    int finished = cause == Cause.SCRIPT || cause == Cause.TIMEOUT ? focus : -1;
    while (suspended != null && suspended.size() > 0 && endsInterruption(target, finished)) {
      failure = exitDownTo(suspended().base(), failure);
      bringBackRun();
      finished = -1;
    }
    if (cause == Cause.RESET) {
      failure = exitDownTo(0, failure);
      startOver();
    } else if (cause == Cause.RESUME) {
      failure = resumeKept(entered, failure);
    } else {
      int kept = keptBy(target);
      failure =
          interrupts(target, finished) ? suspendDownTo(kept, failure) : exitDownTo(kept, failure);
      failure = resumeKept(kept, failure);
    }
    return failure;
  }

  private boolean endsInterruption(GraphState<T> target, int finished) {
    if (cause == Cause.RESET || suspended().holds(destination)) {
      return true;
    }
    if (cause == Cause.RESUME) {
      return false;
    }
    int base = suspended().base();
    boolean goesOn = keptBy(target) >= base && destination.interruptsFrom(base);
    return !goesOn && !interrupts(target, finished);
  }

  private boolean interrupts(GraphState<T> target, int finished) {
    int kept = keptBy(target);
    return target.interruptsFrom(kept)
        && kept < entered
        && finished < kept
        && innermost().children.isEmpty()
        && !target.holds(innermost());
  }

  private @Nullable Throwable exitDownTo(int depth, @Nullable Throwable earlier) {
    Throwable failure = earlier;
    survivors = Math.min(survivors, depth);
    while (entered > depth) {
      focus = entered - 1;
      failure = exit(active[focus], failure);
      entered--;
      current = stateAt(Math.max(0, entered - 1));
    }
    return failure;
  }

  private @Nullable Throwable exit(ActiveState<T> place, @Nullable Throwable failure) {
    try {
      if (place.isSuspended()) {
        place.wake(now, paused());
      }
      runExit(place.state, place.state.depth());
      return failure;
    } catch (Throwable later) {
      return Failures.add(failure, later);
    }
  }

  private @Nullable Throwable suspendDownTo(int depth, @Nullable Throwable earlier) {
    Throwable failure = earlier;
    survivors = Math.min(survivors, depth);
    for (focus = entered - 1; focus >= depth; focus--) {
      if (!active[focus].isSuspended()) {
        active[focus].suspendedAt = now;
        failure = runPause(stateAt(focus), focus, TraceKind.STATE_SUSPENDED, failure);
      }
    }
    for (int i = depth; i < entered; i++) {
      active[i] = suspended().push(active[i]);
    }
    entered = depth;
    current = stateAt(Math.max(0, entered - 1));
    return failure;
  }

  /** Makes the latest suspended states the active ones again. They are not yet told. */
  private void bringBackRun() {
    GraphState<T> leaf = suspended().at(suspended().size() - 1).state;
    for (int depth = leaf.depth(); depth >= entered; depth--) {
      active[depth] = suspended().pop(active[depth]);
    }
    current = leaf;
    entered = leaf.path.size();
  }

  private @Nullable Throwable resumeKept(int kept, @Nullable Throwable earlier) {
    Throwable failure = earlier;
    for (int depth = 0; depth < kept; depth++) {
      if (active[depth].isSuspended()) {
        focus = depth;
        active[depth].wake(now, paused());
        failure = runPause(stateAt(depth), depth, TraceKind.STATE_RESUMED, failure);
      }
    }
    return failure;
  }

  private boolean isDescending() {
    return cause != Cause.RESET && entered <= destination.depth();
  }

  private void enterNext() {
    started = true;
    focus = entered++;
    current = destination.path.get(focus);
    active[focus].begin(innermost(), now);
    boolean named = cause == Cause.GUARD || cause == Cause.SIGNAL;
    runEnter(current, focus, origin, cause, named ? trigger : null);
  }

  /** Moves to the next graph, as far down as the innermost state that survives. */
  private void swap() {
    StateGraph<T> next = nextGraph == null ? graph : nextGraph;
    nextGraph = null;
    GraphState<T> anchor = next.findNearest(origin);
    destination = anchor == null ? next.initial() : anchor.firstLeaf();
    Throwable failure = exitAllBut(anchor, suspended().fits(next, destination));
    traceSwap(next.name(), entered);
    GraphState<T> before = (GraphState<T>) previous;
    adopt(next);
    previous = before == null ? null : next.find(before.name);
    List<ActiveState<T>> added = rearrange(anchor);
    for (int depth = 0; depth < entered; depth++) {
      focus = depth;
      try {
        if (added.contains(active[depth])) {
          runEnter(stateAt(depth), depth, origin, cause, null);
          runScript(depth);
        } else {
          traceState(TraceKind.STATE_ACTIVE, stateAt(depth), depth);
        }
      } catch (Throwable later) {
        failure = Failures.add(failure, later);
      }
    }
    Failures.rethrow(failure);
  }

  /** Exits, innermost first, the states that a swap does not keep. */
  private @Nullable Throwable exitAllBut(@Nullable GraphState<T> anchor, boolean keepsSuspended) {
    Throwable failure = null;
    for (int depth = graph.depthCount() - 1; depth >= 0; depth--) {
      if (depth < entered && (anchor == null || !anchor.isInNamed(stateAt(depth).name))) {
        leaving = active[depth];
        failure = exit(leaving, failure);
      }
      for (int i = keepsSuspended ? -1 : suspended().size() - 1; i >= 0; i--) {
        if (suspended().at(i).state.depth() == depth) {
          leaving = suspended().at(i);
          failure = exit(leaving, failure);
        }
      }
    }
    leaving = null;
    if (!keepsSuspended) {
      suspended().clear();
    }
    return failure;
  }

  /** Takes another graph. The caller then puts the current state right. */
  final void adopt(StateGraph<T> next) {
    paused().move(graph.stateNames(), next.stateNames());
    graph = next;
    initial = next.initial();
    reserve(next.depthCount());
  }

  /**
   * Makes this state of the present graph the current one, keeping the timers of those on its path
   * that were entered under another graph. Runs no callback, and returns the places that are new.
   */
  final List<ActiveState<T>> rearrange(@Nullable GraphState<T> state) {
    List<ActiveState<T>> old = Arrays.asList(Arrays.copyOf(active, entered));
    List<ActiveState<T>> added = new ArrayList<>();
    entered = state == null ? 0 : state.path.size();
    current = state == null ? initial : state;
    for (int depth = 0; depth < Math.max(entered, old.size()); depth++) {
      active[depth] = new ActiveState<>(graph.initial());
    }
    for (ActiveState<T> place : old) {
      if (state != null && state.isInNamed(place.state.name)) {
        place.moveTo(graph);
        active[place.state.depth()] = place;
      }
    }
    for (int depth = 0; depth < entered; depth++) {
      if (!old.contains(active[depth])) {
        active[depth].begin(stateAt(depth), now);
        added.add(active[depth]);
      }
    }
    suspended().moveTo(graph);
    return added;
  }

  final void reserve(int depthCount) {
    int old = active.length;
    if (old < depthCount) {
      active = Arrays.copyOf(active, depthCount);
      for (int depth = old; depth < depthCount; depth++) {
        active[depth] = new ActiveState<>(graph.initial());
      }
    }
  }

  final Suspended<T> suspended() {
    if (suspended == null) {
      suspended = new Suspended<>();
    }
    return suspended;
  }

  final PausedTimes paused() {
    if (paused == null) {
      paused = new PausedTimes();
    }
    return paused;
  }

  /** Returns for how long a state has been suspended, over all of the machine's life. */
  final long pausedTime(GraphState<T> state) {
    return paused == null ? 0 : paused.of(state.index);
  }

  /** Returns the place of the state whose callback is running, or else of the innermost. */
  final ActiveState<T> inFocus() {
    return leaving != null ? leaving : active[!started ? 0 : isIdle() ? entered - 1 : focus];
  }

  final GraphState<T> innermost() {
    return (GraphState<T>) current;
  }

  final GraphState<T> stateAt(int depth) {
    GraphState<T> state = innermost();
    return depth == state.depth ? state : state.path.get(depth);
  }
}
