package prowl.fsm;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import prowl.internal.Checks;
import prowl.internal.Flicks;
import prowl.internal.Mistakes;
import prowl.internal.Words;
import prowl.snapshot.Variants;

/**
 * Named states, which may nest, and the transitions between them. A graph is immutable, and one
 * serves any number of agents and threads through {@link StateMachine#of(Object, StateGraph)}.
 *
 * <p>Each update takes at most one transition: the first that applies, trying forced ones before
 * the rest, outer states before inner ones, and otherwise in declared order. Then each state that
 * has stayed active, from the outermost in, gets its update and runs its script.
 *
 * @param <T> the type of the agent
 */
public final class StateGraph<T> implements Variants.Reloadable<StateGraph<T>> {
  private final String name;
  private final List<GraphState<T>> states;
  private final List<String> stateNames;
  private final List<String> signalNames;
  private final int depthCount;
  private final @Nullable Supplier<StateGraph<T>> source;

  private StateGraph(String name, GraphLinker<T> linked) {
    this.name = name;
    this.states = linked.states;
    this.stateNames = linked.stateNames;
    this.signalNames = linked.signalNames;
    int deepest = 0;
    for (GraphState<T> state : states) {
      deepest = Math.max(deepest, state.depth());
    }
    this.depthCount = deepest + 1;
    this.source = null;
  }

  private StateGraph(StateGraph<T> other, Supplier<StateGraph<T>> source) {
    this.name = other.name;
    this.states = other.states;
    this.stateNames = other.stateNames;
    this.signalNames = other.signalNames;
    this.depthCount = other.depthCount;
    this.source = source;
  }

  /** Begins a graph. Its name appears in errors and traces. */
  public static <T> Builder<T> builder(String name) {
    return new Builder<>(Checks.name("State graph name", name));
  }

  /** Returns the graph's name. */
  public String name() {
    return name;
  }

  /**
   * Returns this graph as one reading of a file that may be read again. Give every reading the same
   * supplier, and no rollback or load will undo a reload.
   */
  public StateGraph<T> withSource(Supplier<StateGraph<T>> newest) {
    return new StateGraph<>(this, Checks.notNull("State graph source", newest));
  }

  @Override
  public @Nullable Supplier<StateGraph<T>> source() {
    return source;
  }

  /** Returns the source of a Mermaid state diagram, with every name escaped as plain text. */
  public String toMermaid() {
    return new Mermaid<>(this).write();
  }

  @Override
  public String toString() {
    return subject(name);
  }

  GraphState<T> initial() {
    return states.get(0).firstLeaf();
  }

  GraphState<T> state(int index) {
    return states.get(index);
  }

  @Nullable GraphState<T> find(String stateName) {
    int index = stateNames.indexOf(stateName);
    return index < 0 ? null : states.get(index);
  }

  /** Returns the namesake of another graph's state, or else of its nearest parent, or null. */
  @Nullable GraphState<T> findNearest(GraphState<T> other) {
    GraphState<T> found = null;
    for (int depth = other.depth(); depth >= 0 && found == null; depth--) {
      found = find(other.path.get(depth).name);
    }
    return found;
  }

  GraphState<T> stateNamed(String stateName) {
    int index = stateNames.indexOf(stateName);
    if (index < 0) {
      throw new IllegalArgumentException(
          this
              + ": \""
              + stateName
              + "\" is not one of its states, "
              + stateNames
              + "."
              + Words.didYouMean(stateName, stateNames));
    }
    return states.get(index);
  }

  @SuppressWarnings("ReferenceEquality") // States are told apart by identity.
  GraphState<T> stateWith(State<T> body) {
    int found = 0;
    int count = 0;
    for (int i = 0; i < states.size(); i++) {
      if (states.get(i).body == body) {
        found = i;
        count++;
      }
    }
    if (count != 1) {
      String problem =
          count == 0
              ? "is not one of its states. List it with state(name, state)."
              : "serves several of its states. Change to one by name.";
      throw new IllegalArgumentException(
          this + ": \"" + StateMachine.nameOf(body) + "\" " + problem);
    }
    return states.get(found);
  }

  List<String> stateNames() {
    return stateNames;
  }

  List<String> signalNames() {
    return signalNames;
  }

  int depthCount() {
    return depthCount;
  }

  private static String subject(String name) {
    return "State graph \"" + name + '"';
  }

  /**
   * Declares a graph, state by state: {@link #state} begins one, and the calls after it describe
   * it. The first state is the initial one. States may be named before they are declared. Mistakes
   * are kept until {@link #build}, which reports them all.
   *
   * @param <T> the type of the agent
   */
  public static final class Builder<T> {
    private final String name;
    private final List<StateDraft<T>> drafts = new ArrayList<>();
    private final BuilderChecks checks = new BuilderChecks();
    private final State<T> nothing = (owner, context) -> {};
    private StateDraft<T> draft = new StateDraft<>("", nothing);

    private Builder(String name) {
      this.name = name;
    }

    /** Begins a state that has no update of its own. */
    public Builder<T> state(String name) {
      return state(name, nothing);
    }

    /**
     * Begins a state that runs a plain {@link State}, or a lambda as its update. Whether that is
     * final is asked once, when the graph is built.
     */
    public Builder<T> state(String name, State<T> state) {
      draft = new StateDraft<>(String.valueOf(name), state == null ? nothing : state);
      drafts.add(draft);
      checks.begin(draft.name);
      checks.name("state", name);
      checks.given("state", state);
      return this;
    }

    /** Puts this state inside another. Entering a parent goes on into its first child. */
    public Builder<T> in(String parent) {
      checks.once("in", draft.parent != null);
      draft.parent = parent;
      checks.name("in", parent);
      return this;
    }

    /** Runs an action on entry, after the plain state's own {@code enter}. */
    public Builder<T> onEnter(Consumer<? super T> action) {
      checks.once("onEnter", draft.onEnter != null);
      draft.onEnter = action;
      checks.given("onEnter", action);
      return this;
    }

    /** Runs an action on exit, before the plain state's own {@code exit}. */
    public Builder<T> onExit(Consumer<? super T> action) {
      checks.once("onExit", draft.onExit != null);
      draft.onExit = action;
      checks.given("onExit", action);
      return this;
    }

    /**
     * Goes to the target when the named guard holds. It is not asked while the target is active.
     */
    public Builder<T> when(String name, Predicate<? super T> guard, String target) {
      checks.name("when", name);
      checks.given("when", guard);
      return add("when", new Transition<>(Cause.GUARD, String.valueOf(name), guard, 0, target));
    }

    /** Goes to the target in the tick that the signal arrives. An active target is restarted. */
    public Builder<T> on(Signal signal, String target) {
      checks.given("on", signal);
      return add("on", new Transition<>(Cause.SIGNAL, "" + signal, owner -> true, 0, target));
    }

    /**
     * Runs an action for each message of this signal that arrives while the state is active, before
     * that tick's transitions are tried. The message is only valid during the call.
     */
    public Builder<T> onSignal(Signal signal, BiConsumer<? super T, Message> action) {
      if (signal != null) {
        draft.reactions.add(new Reaction<>(signal, action));
      }
      checks.given("onSignal", signal);
      checks.given("onSignal", action);
      return this;
    }

    /**
     * Goes to the target once this state has lasted so long, after that tick's updates. An active
     * target is restarted. A state has at most one timeout, which fires once for each entry.
     */
    public Builder<T> after(double seconds, String target) {
      checks.once("after", draft.transitions.stream().anyMatch(t -> t.cause == Cause.TIMEOUT));
      checks.seconds("after", seconds);
      boolean valid = seconds >= 0 && seconds <= Flicks.MAX_SECONDS;
      long timeout = valid ? Flicks.of("after", seconds) : 0;
      String words = "after " + Words.number(seconds) + " s";
      return add("after", new Transition<>(Cause.TIMEOUT, words, owner -> true, timeout, target));
    }

    /**
     * Makes the transition declared last outrank all that are not forced, and lets it leave
     * uninterruptible states. Use it for death.
     */
    public Builder<T> forced() {
      int last = draft.transitions.size() - 1;
      if (last < 0) {
        checks.fail("forced", "must follow when(), on() or after().");
        return this;
      }
      draft.transitions.set(last, draft.transitions.get(last).asForced());
      return this;
    }

    /**
     * Keeps outer states and the game from ending this state before its script, if it has one, is
     * done. Forced transitions still end it, as do its own and those of the states inside it.
     */
    public Builder<T> uninterruptible() {
      checks.inState("uninterruptible");
      draft.uninterruptible = true;
      return this;
    }

    /**
     * Makes a change to this state suspend the states that it would have left, with their clocks
     * stopped. {@link #thenResume} goes on with them, and any other way out exits them.
     */
    public Builder<T> interrupting() {
      checks.inState("interrupting");
      draft.interrupting = true;
      return this;
    }

    /** Makes this state refuse every change until {@link StateMachine#reset}. */
    public Builder<T> asFinal() {
      checks.inState("asFinal");
      draft.isFinal = true;
      return this;
    }

    /**
     * Adds an action to this state's script. A script starts on entry, runs until it has to wait,
     * goes on after the state's updates, and is cancelled when the state is left.
     */
    public Builder<T> run(Consumer<? super T> action) {
      checks.given("run", action);
      return add("run", new ScriptStep.Run<>(action));
    }

    /** Adds a wait to the script. It ends on the nearest tick, or at once if it is 0. */
    public Builder<T> waitFor(double seconds) {
      checks.seconds("waitFor", seconds);
      return waitFor(owner -> seconds);
    }

    /** Adds a wait to the script, whose length is asked of the agent when it begins. */
    public Builder<T> waitFor(ToDoubleFunction<? super T> seconds) {
      String what = subject(name) + ", \"" + draft.name + "\", waitFor";
      checks.given("waitFor", seconds);
      return add("waitFor", new ScriptStep.Wait<>(what, seconds));
    }

    /** Adds a wait to the script that lasts until the named condition holds. */
    public Builder<T> waitUntil(String name, Predicate<? super T> condition) {
      checks.name("waitUntil", name);
      checks.given("waitUntil", condition);
      return add("waitUntil", new ScriptStep.Until<>(name, condition));
    }

    /** Ends the script by going to the target. An active target is restarted, which loops. */
    public Builder<T> then(String target) {
      checks.name("then", target);
      return target == null ? this : add("then", new ScriptStep.Then<>(target));
    }

    /**
     * Ends the script by resuming what was interrupted. If that is nothing, it goes to the first
     * state beside the interrupting one.
     */
    public Builder<T> thenResume() {
      return add("thenResume", new ScriptStep.Resume<>());
    }

    /**
     * Returns the graph. Later calls on this builder do not change it.
     *
     * @throws IllegalArgumentException listing every mistake
     */
    public StateGraph<T> build() {
      Mistakes mistakes = checks.run();
      GraphLinker<T> linker = new GraphLinker<>(drafts, mistakes);
      linker.link();
      mistakes.throwIfAny(subject(name));
      return new StateGraph<>(name, linker);
    }

    private Builder<T> add(String call, Transition<T> transition) {
      if (transition.cause != Cause.TIMEOUT && !draft.triggers.add(call + transition.trigger)) {
        checks.fail(call, "\"" + transition.trigger + "\" is used twice. Keep or rename one.");
      }
      if (transition.targetName != null) {
        draft.transitions.add(transition);
      }
      checks.name(call, transition.targetName);
      return this;
    }

    private Builder<T> add(String call, ScriptStep<T> step) {
      if (draft.scriptEnded) {
        checks.fail(call, "comes after then(), which ends the script. Move it up.");
      }
      draft.scriptEnded |=
          step instanceof ScriptStep.Then<?> || step instanceof ScriptStep.Resume<?>;
      draft.script.add(step);
      return this;
    }
  }
}
