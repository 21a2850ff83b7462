package prowl.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import prowl.agent.Agent;
import prowl.agent.Move;
import prowl.fsm.Message;
import prowl.fsm.Signal;
import prowl.fsm.State;
import prowl.internal.Checks;
import prowl.internal.Mistakes;
import prowl.math.RandomStream;
import prowl.tree.Behavior;
import prowl.tree.Semaphores;
import prowl.tree.Status;
import prowl.tree.TreeTask;
import prowl.utility.Skill;

/**
 * The conditions, actions and tasks that files may name. A file reaches the game through these
 * words alone, and can never name a class to load. Immutable, so one serves every file and thread.
 *
 * @param <T> the type of the agents
 */
public final class Vocabulary<T> {
  final Map<String, Word<T>> words;
  final @Nullable Function<? super T, Semaphores> semaphores;
  final List<String> semaphoreNames;
  final Map<String, Function<Arguments, ? extends State<T>>> states;
  final Map<String, ToDoubleFunction<? super T>> measures;
  final Map<String, BiConsumer<? super T, Message>> reactions;
  final Set<String> signals;
  final @Nullable Combat<? super T> combat;
  private final Set<String> builtIn;

  private Vocabulary(Builder<T> builder) {
    words = new LinkedHashMap<>(builder.words);
    semaphores = builder.semaphores;
    semaphoreNames = builder.semaphoreNames;
    states = new LinkedHashMap<>(builder.states);
    measures = new LinkedHashMap<>(builder.measures);
    reactions = new LinkedHashMap<>(builder.reactions);
    signals = new LinkedHashSet<>(builder.signals);
    combat = builder.combat;
    builtIn = Set.copyOf(builder.builtIn);
  }

  /**
   * Returns a builder that begins with the ready-made moves and the usual conditions and actions,
   * for graphs and trees alike. A word that the game adds replaces a built-in one of that name.
   */
  public static <T extends Agent> Builder<T> forAgents() {
    return AgentWords.<T>addTo(builder()).markBuiltIn(null);
  }

  /** As {@link #forAgents()}, with the words for health, attacks and skills too. */
  public static <T extends Agent> Builder<T> forAgents(Combat<? super T> combat) {
    Builder<T> builder = forAgents();
    return CombatWords.addTo(builder, Checks.notNull("Combat", combat)).markBuiltIn(combat);
  }

  /** Returns a builder with no words yet. */
  public static <T> Builder<T> builder() {
    return new Builder<>();
  }

  /** Returns a builder that begins with these words, as for one kind of monster. */
  public Builder<T> toBuilder() {
    Builder<T> builder = new Builder<>();
    builder.words.putAll(words);
    builder.states.putAll(states);
    builder.measures.putAll(measures);
    builder.reactions.putAll(reactions);
    builder.signals.addAll(signals);
    builder.builtIn.addAll(builtIn);
    builder.combat = combat;
    builder.semaphores = semaphores;
    builder.semaphoreNames = semaphoreNames;
    return builder;
  }

  /**
   * The game's rules of fighting, which the built-in words for health, attacks and skills go by.
   *
   * @param <T> the type of the agents
   */
  public interface Combat<T> {
    /** Returns the share of its hp that an agent has left. Skills hold it within 0 to 1. */
    double health(T agent);

    /** Lands a blow on a target that is in sight and in reach. */
    void strike(T attacker, Agent target, int damage);

    /** Returns the share of its stamina that an agent has left, which by default is 1. */
    default double stamina(T agent) {
      return 1;
    }

    /** Runs for each use of a skill, before its Damage, if it has any, is dealt. */
    default void perform(T agent, Skill skill) {}
  }

  /**
   * What a file gives one use of a word. Asking declares an argument and its type: one that is
   * missing, mistyped or never asked for is reported as the file's mistake, and so is an {@code
   * IllegalArgumentException} from the word's maker. Ask while the file is read, not in a tick.
   */
  public abstract static class Arguments {
    Arguments() {}

    /** Returns whether the file gives this argument. */
    public abstract boolean has(String name);

    /** Returns a finite number. */
    public abstract double number(String name);

    /** Returns the argument, or the usual value if the file leaves it out. */
    public final double number(String name, double usual) {
      return has(name) ? number(name) : usual;
    }

    /** Returns a whole number. A fraction is dropped, with a warning. */
    public abstract int whole(String name);

    /** Returns the argument, or the usual value if the file leaves it out. */
    public final int whole(String name, int usual) {
      return has(name) ? whole(name) : usual;
    }

    /** Returns true or false. */
    public abstract boolean flag(String name);

    /** Returns the argument, or the usual value if the file leaves it out. */
    public final boolean flag(String name, boolean usual) {
      return has(name) ? flag(name) : usual;
    }

    /** Returns text. */
    public abstract String text(String name);

    /** Returns the argument, or the usual value if the file leaves it out. */
    public final String text(String name, String usual) {
      return has(name) ? text(name) : usual;
    }

    /** Returns text that names a signal or a skill, which is checked once all is read. */
    abstract String mention(String name, Mentions.Use use);

    /** Notes the word itself, to be checked once all is read. */
    abstract void mention(Mentions.Use use);

    /** Reports an argument that is a number below 0. */
    abstract void refuseBelowZero(String name);

    /** Returns what draws a number, given as one or as in "uniform,1,3". */
    public abstract ToDoubleFunction<RandomStream> distribution(String name);

    /** Returns the argument, or the usual value if the file leaves it out. */
    public final ToDoubleFunction<RandomStream> distribution(String name, double usual) {
      return has(name) ? distribution(name) : random -> usual;
    }

    /** Returns what draws a whole number. Both bounds can come up. */
    public abstract ToIntFunction<RandomStream> wholeDistribution(String name);

    /** Returns the argument, or the usual value if the file leaves it out. */
    public final ToIntFunction<RandomStream> wholeDistribution(String name, int usual) {
      return has(name) ? wholeDistribution(name) : random -> usual;
    }

    /** Returns the constant that the file names, in any case. */
    public abstract <E extends Enum<E>> E choice(String name, Class<E> type);

    /** Returns the argument, or the usual value if the file leaves it out. */
    public final <E extends Enum<E>> E choice(String name, E usual) {
      return has(name) ? choice(name, usual.getDeclaringClass()) : usual;
    }
  }

  /**
   * Collects words. A name is letters of any script, digits and {@code _ . $ ?}. The methods that
   * end in "With" take a maker, which is called for each use of the word while a file is read.
   *
   * @param <T> the type of the agents
   */
  public static final class Builder<T> {
    private final Map<String, Word<T>> words = new LinkedHashMap<>();
    private final Map<String, Function<Arguments, ? extends State<T>>> states =
        new LinkedHashMap<>();
    private final Map<String, ToDoubleFunction<? super T>> measures = new LinkedHashMap<>();
    private final Map<String, BiConsumer<? super T, Message>> reactions = new LinkedHashMap<>();
    private final Set<String> signals = new LinkedHashSet<>();
    private final Set<String> builtIn = new HashSet<>();
    private @Nullable Combat<? super T> combat;
    private final List<String> problems = new ArrayList<>();
    private @Nullable Function<? super T, Semaphores> semaphores;
    private List<String> semaphoreNames = List.of();

    private Builder() {}

    /** Adds a test. */
    public Builder<T> condition(String name, Predicate<? super T> test) {
      given(name, test);
      return conditionWith(name, arguments -> test::test);
    }

    /** Adds a test that has arguments. */
    public Builder<T> conditionWith(String name, Function<Arguments, Predicate<T>> maker) {
      return add(
          new Word<>(
              given(name, maker),
              0,
              0,
              (arguments, none) -> Behavior.condition(name, maker.apply(arguments)),
              maker,
              null));
    }

    /** Adds something that is done at once. */
    public Builder<T> action(String name, Consumer<? super T> action) {
      given(name, action);
      return actionWith(name, arguments -> action::accept);
    }

    /** Adds an action that has arguments. */
    public Builder<T> actionWith(String name, Function<Arguments, Consumer<T>> maker) {
      return add(
          new Word<>(
              given(name, maker),
              0,
              0,
              (arguments, none) -> Behavior.action(name, maker.apply(arguments)),
              null,
              maker));
    }

    /** Adds work that may take many ticks. */
    public Builder<T> task(String name, TreeTask<? super T> task) {
      return add(Word.of(given(name, task), 0, 0, (arguments, none) -> Behavior.task(name, task)));
    }

    /** Adds a task that is only an update. */
    public Builder<T> task(String name, Function<? super T, Status> update) {
      given(name, update);
      return task(name, (owner, context) -> update.apply(owner));
    }

    /** Adds a task that has arguments. */
    public Builder<T> taskWith(String name, Function<Arguments, TreeTask<T>> maker) {
      return add(
          Word.of(
              given(name, maker),
              0,
              0,
              (arguments, none) -> Behavior.task(name, maker.apply(arguments))));
    }

    /** Adds a move, which serves as a task and as a state. It also gets the argument "pace". */
    public Builder<T> moveWith(String name, Function<Arguments, Move<T>> maker) {
      Function<Arguments, Move<T>> paced =
          arguments -> {
            Move<T> move = maker.apply(arguments);
            return arguments.has("pace") ? move.atPace(arguments.number("pace")) : move;
          };
      taskWith(given(name, maker), paced::apply);
      states.put(Word.spelling(name), paced);
      return this;
    }

    /** Adds a plain state, for a state of a monster file to do. */
    public Builder<T> stateWith(String name, Function<Arguments, State<T>> maker) {
      states.put(claim(given(name, maker)), maker);
      return this;
    }

    /** Adds a number of an agent's, for a monster file's waits and for its skills to consider. */
    public Builder<T> measure(String name, ToDoubleFunction<? super T> measure) {
      measures.put(claim(given(name, measure)), measure);
      return this;
    }

    /** Adds an action that is given the message, for a monster file's {@code onSignal}. */
    public Builder<T> reaction(String name, BiConsumer<? super T, Message> reaction) {
      reactions.put(claim(given(name, reaction)), reaction);
      return this;
    }

    /** Adds a branch that is built in code, such as a utility node. */
    public Builder<T> behaviorWith(String name, Function<Arguments, Behavior<T>> maker) {
      return add(
          Word.of(
              given(name, maker),
              0,
              0,
              (arguments, none) -> Behavior.subtree(name, maker.apply(arguments))));
    }

    /** Adds a word that has one child in the file, and builds something around it. */
    public Builder<T> decoratorWith(
        String name, BiFunction<Arguments, Behavior<T>, Behavior<T>> maker) {
      return add(
          Word.of(
              given(name, maker),
              1,
              1,
              (arguments, one) -> Behavior.subtree(name, maker.apply(arguments, one.get(0)))));
    }

    /**
     * Declares signals that the game sends or takes, or that pass between different files. A file
     * that names another, and does not itself both send and take it, gets a warning.
     */
    public Builder<T> signals(Signal... declared) {
      for (Signal signal : Checks.notNull("Signals", declared)) {
        signals.add(Word.spelling(Checks.notNull("Signal", signal).name()));
      }
      return this;
    }

    /** Says where an agent's semaphores are, and which of them {@code semaphoreGuard} may name. */
    public Builder<T> semaphores(Function<? super T, Semaphores> ofAgent, String... names) {
      Checks.notNull("Semaphores", ofAgent);
      if (Checks.notNull("Semaphore names", names).length == 0) {
        problems.add("semaphores names none. List those that files may use.");
      }
      semaphoreNames = Arrays.stream(names).map(n -> Checks.name("Semaphore name", n)).toList();
      semaphores = ofAgent;
      return this;
    }

    /**
     * Returns the vocabulary.
     *
     * @throws IllegalArgumentException listing every name that is given twice, belongs to the
     *     format of tree files, or could not be written in a file
     */
    public Vocabulary<T> build() {
      Mistakes mistakes = new Mistakes();
      problems.forEach(mistakes::add);
      mistakes.throwIfAny("Vocabulary");
      return new Vocabulary<>(this);
    }

    private static String given(String name, Object callback) {
      Checks.notNull("Word \"" + Checks.name("Word", name) + "\", callback", callback);
      return name;
    }

    private Builder<T> markBuiltIn(@Nullable Combat<? super T> rules) {
      combat = rules;
      kinds().forEach(kind -> builtIn.addAll(kind.keySet()));
      return this;
    }

    private List<Map<String, ?>> kinds() {
      return List.of(words, states, measures, reactions);
    }

    private Builder<T> add(Word<T> word) {
      words.put(claim(word.name()), word);
      return this;
    }

    /** Returns the spelling of a new word, and notes what is wrong with it. */
    private String claim(String written) {
      String name = Word.spelling(written);
      if (builtIn.remove(name)) {
        kinds().forEach(kind -> kind.remove(name));
      }
      if (!name.codePoints().allMatch(Word::isLetter) || name.startsWith("$")) {
        problems.add('"' + name + "\" cannot be written in a file. Use letters, digits and _.");
      } else if (TreeWords.isReserved(name)) {
        problems.add('"' + name + "\" is built into tree files. Choose another name.");
      } else if (kinds().stream().anyMatch(kind -> kind.containsKey(name))) {
        problems.add('"' + name + "\" is given twice. Give each word its own name.");
      }
      return name;
    }
  }
}
