package prowl.fsm;

import java.util.List;
import org.jspecify.annotations.Nullable;
import prowl.internal.Checks;
import prowl.internal.Flicks;
import prowl.snapshot.Archive;
import prowl.snapshot.Variants;
import prowl.trace.TraceKind;

/** A machine that follows a graph: its ticks and scripts. */
@SuppressWarnings("ReferenceEquality") // States and graphs are told apart by identity.
final class GraphMachine<T> extends GraphMover<T> {
  private final @Nullable Variants<StateGraph<T>> variants;

  /** A copy of the message behind the transition being taken, made when there first is one. */
  private @Nullable Message message;

  private boolean hasMessage;

  GraphMachine(T owner, StateGraph<T> graph, @Nullable Variants<StateGraph<T>> variants) {
    super(owner, graph);
    this.variants = variants;
  }

  @Override
  public boolean isIn(State<T> state) {
    Checks.notNull("isIn, state", state);
    List<GraphState<T>> path = innermost().path;
    for (int depth = 0; depth < path.size(); depth++) {
      if (path.get(depth).body == state) {
        return true;
      }
    }
    return false;
  }

  @Override
  public State<T> state() {
    return innermost().body;
  }

  @Override
  public @Nullable State<T> previousState() {
    return previous == null ? null : ((GraphState<T>) previous).body;
  }

  @Override
  public StateGraph<T> graph() {
    return graph;
  }

  @Override
  public void setGraph(StateGraph<T> next) {
    nextGraph = Checks.notNull("State graph", next) == graph ? null : next;
    if (nextGraph != null && started && isIdle()) {
      request(current, Cause.SWAP);
    } else if (isIdle()) {
      finishCall();
    }
  }

  @Override
  public boolean resume() {
    refuseDuringExit();
    GraphState<T> own = isIdle() ? null : suspended().interruptedBy(focus);
    GraphState<T> waiting = own == null ? suspended().interruptedBy(entered) : own;
    return waiting != null && change(waiting, Cause.RESUME);
  }

  @Override
  public double unpausedNow() {
    return started ? Flicks.toSeconds(now - pausedTime(inFocus().state)) : 0;
  }

  @Override
  public @Nullable Message message() {
    return hasMessage ? message : null;
  }

  @Override
  Numbers numbers() {
    return inFocus().numbers;
  }

  @Override
  void finishCall() {
    for (int swaps = 0; nextGraph != null; swaps++) {
      if (!started) {
        adopt(nextGraph);
        current = initial;
        nextGraph = null;
      } else if (swaps > MAX_REDIRECTS) {
        nextGraph = null;
        throw misuse("more than 16 swaps in a row. Let one of these graphs stay a tick.");
      } else {
        request(current, Cause.SWAP);
        applyRequest();
      }
    }
  }

  @Override
  void startOver() {
    paused().clear();
    active[0].numbers.clear();
    if (variants != null && variants.first() != graph) {
      adopt(variants.first());
    }
    clear();
  }

  @Override
  void runTick() {
    try {
      runStates();
      finishCall();
    } catch (Throwable failure) {
      hasMessage = false;
      nextGraph = null;
      throw failure;
    }
  }

  private void runStates() {
    survivors = entered;
    // Crowds are bound by the cache, so a machine that was never signalled has no queue to look at.
    Transition<T> chosen =
        extras == null || extras.signals.size() == 0 ? choose() : chooseAndSpend(extras.signals);
    if (chosen != null) {
      updateWith(chosen);
      return;
    }
    // Asking here, where it is rare, keeps the JIT from filling every tick with the code of a move.
    if (hasRequest()) {
      applyRequest();
    }
    updateSurvivors();
  }

  private void updateWith(Transition<T> chosen) {
    // The tick that ends a timeout still belongs to the state, as it does with a plain after().
    boolean atEnd = chosen.cause == Cause.TIMEOUT;
    if (!atEnd) {
      take(chosen);
    }
    applyRequest();
    hasMessage = false;
    updateSurvivors();
    if (atEnd && chosen.depth < survivors && isAllowed(chosen)) {
      active[chosen.depth].timedOut = true;
      take(chosen);
      applyRequest();
    }
  }

  private void updateSurvivors() {
    for (int depth = 0; depth < survivors; depth++) {
      focus = depth;
      GraphState<T> state = stateAt(depth);
      state.body.update(owner, this);
      applyRequest();
      if (state.hasScript && depth < survivors) {
        runScript(depth);
        applyRequest();
      }
    }
  }

  private @Nullable Transition<T> chooseAndSpend(SignalQueue signals) {
    signals.beginTick(now, tick);
    try {
      for (int i = 0; i < signals.arrivedCount(); i++) {
        offer(signals.arrived(i));
      }
      Transition<T> chosen = started ? choose() : null;
      SignalQueue.Entry spent =
          chosen == null || chosen.cause != Cause.SIGNAL
              ? null
              : signals.findArrived(chosen.trigger);
      if (spent != null) {
        spent.taken = true;
        message = (message == null ? Message.blank() : message).set(spent.message);
        hasMessage = true;
      }
      for (int i = 0; i < signals.arrivedCount(); i++) {
        if (!signals.arrived(i).taken) {
          traceDropped(signals.arrived(i).message.signal().name());
        }
      }
      signals.removeArrived();
      return chosen;
    } finally {
      signals.keepArrived();
    }
  }

  /** Shows a message to the active states, from the outermost in, until one changes the state. */
  private void offer(SignalQueue.Entry entry) {
    if (!entry.offered) {
      entry.offered = true;
      for (int depth = 0; depth < entered && !hasRequest(); depth++) {
        focus = depth;
        entry.taken |= stateAt(depth).onSignal(owner, entry.message, this);
      }
      applyRequest();
    }
  }

  private @Nullable Transition<T> choose() {
    GraphState<T> leaf = innermost();
    for (int i = 0; i < leaf.candidateCount && !hasRequest(); i++) {
      Transition<T> transition = leaf.candidates.get(i);
      if (leaf.sharesCandidates && leaf.isIdle(transition, graph.state(transition.target))) {
        continue;
      }
      focus = transition.depth;
      if (isTriggered(transition) && isAllowed(transition)) {
        return transition;
      }
    }
    return null;
  }

  private boolean isTriggered(Transition<T> transition) {
    return switch (transition.cause) {
      case GUARD -> transition.guard.test(owner);
      case SIGNAL -> extras != null && extras.signals.findArrived(transition.trigger) != null;
      default -> {
        ActiveState<T> source = active[transition.depth];
        yield !source.timedOut && Flicks.isOver(now - source.enteredAt, transition.timeout, tick);
      }
    };
  }

  private boolean isAllowed(Transition<T> transition) {
    GraphState<T> target = graph.state(transition.target);
    if (current.isFinal()) {
      return refuse(target, "final");
    }
    if (hasRequest()) {
      return refuse(target, "pending");
    }
    return transition.forced
        || !isHeld(target, transition.depth)
        || refuse(target, "uninterruptible");
  }

  private void take(Transition<T> transition) {
    trigger = transition.trigger;
    focus = transition.depth;
    request(graph.state(transition.target), transition.cause);
  }

  @Override
  void runScript(int depth) {
    List<ScriptStep<T>> script = stateAt(depth).script;
    ActiveState<T> place = active[depth];
    focus = depth;
    boolean goOn = true;
    while (goOn && place.step < script.size()) {
      goOn = runStep(script.get(place.step), place);
    }
  }

  /** Returns whether the step is over. */
  private boolean runStep(ScriptStep<T> step, ActiveState<T> place) {
    boolean over;
    if (step instanceof ScriptStep.Wait<T> wait) {
      if (place.deadline == ActiveState.NOT_WAITING) {
        place.deadline = now + Flicks.of(wait.what, wait.seconds.applyAsDouble(owner));
        over = place.deadline == now;
      } else {
        over = Flicks.isOver(now, place.deadline, tick);
      }
    } else if (hasRequest()) {
      over = false;
    } else if (step instanceof ScriptStep.Run<T> run) {
      // Step on first, so that an action that throws is not run again.
      place.nextStep();
      run.action.accept(owner);
      return true;
    } else if (step instanceof ScriptStep.Until<T> until) {
      over = until.condition.test(owner);
    } else if (step instanceof ScriptStep.Resume<T>) {
      GraphState<T> waiting = suspended().interruptedBy(focus);
      over =
          waiting == null
              ? change(fallback(place.state), Cause.SCRIPT)
              : change(waiting, Cause.RESUME);
    } else {
      over =
          !current.isFinal() && change(resolve(((ScriptStep.Then<T>) step).target), Cause.SCRIPT);
    }
    if (over) {
      place.nextStep();
    }
    return over;
  }

  @Override
  boolean isHeld(State<T> target) {
    return isHeld((GraphState<T>) target, isIdle() ? -1 : focus);
  }

  /** A state never holds against itself, or against the states inside it. */
  private boolean isHeld(GraphState<T> target, int askingDepth) {
    for (int depth = Math.max(askingDepth + 1, keptBy(target)); depth < entered; depth++) {
      GraphState<T> state = stateAt(depth);
      if (state.uninterruptible
          && (state.script.isEmpty() || active[depth].step < state.script.size())) {
        return true;
      }
    }
    return false;
  }

  @Override
  Cause causeOfChange(State<T> target) {
    GraphState<T> state = (GraphState<T>) target;
    if (isIdle() || focus >= entered || (isActive(state) && !state.holds(stateAt(focus)))) {
      return Cause.CHANGE;
    }
    return stateAt(focus).causeOfLeadingTo(state.name);
  }

  @Override
  boolean isActive(State<T> state) {
    return ((GraphState<T>) state).holds(innermost());
  }

  @Override
  State<T> resolve(State<T> state) {
    return graph.stateWith(state);
  }

  @Override
  State<T> resolve(String name) {
    return graph.stateNamed(name);
  }

  @Override
  long enteredAt() {
    return started ? inFocus().enteredAt : now;
  }

  @Override
  String name() {
    return graph.name();
  }

  @Override
  void traceActiveStates() {
    for (int depth = 0; depth < entered; depth++) {
      traceState(TraceKind.STATE_ACTIVE, stateAt(depth), depth);
    }
  }

  @Override
  void syncStates(Archive archive) {
    GraphSaver.sync(this, variants, archive);
  }
}
