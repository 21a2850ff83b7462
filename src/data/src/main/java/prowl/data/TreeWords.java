package prowl.data;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import prowl.fsm.Signal;
import prowl.internal.Flicks;
import prowl.internal.Words;
import prowl.tree.Behavior;

/** The words that every tree file has: gdx-ai's, and those of Prowl's other nodes. */
final class TreeWords<T> {
  static final String INCLUDE = "include";
  static final String WEIGHTED = "weighted";
  static final String ONE_OF = "oneOf";

  private static final int ANY = Integer.MAX_VALUE;
  private static final Pattern GDX_CLASS =
      Pattern.compile("com\\.badlogic\\.gdx\\.ai\\.btree\\.(branch|decorator|leaf)\\.\\w+");
  private static final Set<String> GDX_WORDS =
      Set.of(
          "alwaysFail",
          "alwaysSucceed",
          "dynamicGuardSelector",
          "failure",
          INCLUDE,
          "invert",
          "parallel",
          "random",
          "randomSelector",
          "randomSequence",
          "repeat",
          "selector",
          "semaphoreGuard",
          "sequence",
          "success",
          "untilFail",
          "untilSuccess",
          "wait");

  private final Vocabulary<T> vocabulary;
  private final Map<String, Word<T>> builtIn = new LinkedHashMap<>();

  TreeWords(Vocabulary<T> vocabulary) {
    this.vocabulary = vocabulary;
    addGdxWords();
    addProwlWords();
  }

  static boolean isReserved(String name) {
    return GDX_WORDS.contains(name) || TreeOutline.STATEMENTS.contains(name);
  }

  /** Returns the word that a task's name means in a file with these imports, or null. */
  @Nullable Word<T> find(String name, Map<String, String> imports) {
    String imported = imports.get(name);
    if (imported == null && !name.contains(".")) {
      Word<T> own = vocabulary.words.get(name);
      return own != null ? own : builtIn.get(name);
    }
    Word<T> word = ofClass(imported == null ? name : imported);
    return word != null ? word : vocabulary.words.get(name);
  }

  boolean isBuiltIn(Word<T> word, String name) {
    return word.equals(builtIn.get(name));
  }

  /** Returns what to write for a name that is no task but means something elsewhere, or null. */
  @Nullable String findAdvice(String name) {
    return vocabulary.states.containsKey(name)
            || vocabulary.measures.containsKey(name)
            || vocabulary.reactions.containsKey(name)
        ? "It is no task, and only a monster's YAML file can use it."
        : Respelling.inTree(name);
  }

  List<String> names() {
    List<String> names = new ArrayList<>(vocabulary.words.keySet());
    names.addAll(builtIn.keySet());
    return names;
  }

  private @Nullable Word<T> ofClass(String name) {
    String simple = name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
    String small =
        simple.isEmpty() ? "" : Character.toLowerCase(simple.charAt(0)) + simple.substring(1);
    if (GDX_CLASS.matcher(name).matches() && GDX_WORDS.contains(small)) {
      return builtIn.get(small);
    }
    String bare = small.replaceFirst("(Task|Condition)$", "");
    for (String candidate : List.of(name, simple, small, small + "?", bare, bare + "?")) {
      Word<T> word = vocabulary.words.get(candidate);
      if (word != null) {
        return word;
      }
    }
    return null;
  }

  private void addGdxWords() {
    branch("sequence", Behavior::sequence);
    branch("selector", Behavior::fallback);
    branch("randomSequence", Behavior::randomSequence);
    branch("randomSelector", Behavior::randomSelector);
    branch("dynamicGuardSelector", Behavior::dynamicGuardSelector);
    add("parallel", 1, ANY, (given, children) -> parallel(given, array(children)));
    decorator("alwaysFail", (given, child) -> Behavior.alwaysFail(child));
    decorator("alwaysSucceed", (given, child) -> Behavior.alwaysSucceed(child));
    decorator("invert", (given, child) -> Behavior.invert(child));
    decorator("untilFail", (given, child) -> Behavior.untilFail(child));
    decorator("untilSuccess", (given, child) -> Behavior.untilSuccess(child));
    decorator("repeat", this::repeat);
    decorator("semaphoreGuard", this::semaphoreGuard);
    add("random", 0, 1, this::random);
    leaf("success", given -> Behavior.condition("success", owner -> true));
    leaf("failure", given -> Behavior.condition("failure", owner -> false));
    leaf("wait", this::waitFor);
    // It stands for another file's root, which TreeAssembler fetches.
    leaf(INCLUDE, given -> Behavior.condition(INCLUDE, owner -> false));
  }

  private void addProwlWords() {
    branch("priority", Behavior::priority);
    branch("race", Behavior::race);
    branch(ONE_OF, Behavior::random);
    decorator(WEIGHTED, (given, child) -> child);
    decorator("guard", (given, child) -> Behavior.dynamicGuardSelector("guard", child));
    decorator("timeout", (given, child) -> Behavior.timeout(seconds(given), child));
    decorator("cooldown", (given, child) -> Behavior.cooldown(seconds(given), child));
    decorator(
        "retry",
        (given, child) ->
            given.has("attempts")
                ? Behavior.retry(given.whole("attempts"), child)
                : Behavior.retry(child));
    decorator(
        "repeatEachTick",
        (given, child) ->
            given.has("times")
                ? Behavior.repeat(given.whole("times"), child)
                : Behavior.repeat(child));
    leaf("received", given -> Behavior.received(awaited(given)));
    leaf("waitForSignal", given -> Behavior.waitForSignal(awaited(given)));
  }

  private static Signal awaited(GivenArguments given) {
    return Signal.of(given.mention("signal", Mentions.Use.AWAITED));
  }

  private Behavior<T> parallel(GivenArguments given, Behavior<T>[] children) {
    boolean any = isSecond(given, "policy", "sequence", "selector");
    if (isSecond(given, "orchestrator", "resume", "join")) {
      return any
          ? Behavior.parallelAny("parallel", children)
          : Behavior.parallel("parallel", children);
    }
    return any
        ? Behavior.parallelSelector("parallel", children)
        : Behavior.parallelSequence("parallel", children);
  }

  private Behavior<T> repeat(GivenArguments given, Behavior<T> child) {
    Distribution times =
        given.has("times") ? given.drawn("times", true) : Distribution.constant(-1);
    return times.isConstant()
        ? Behavior.loop((int) times.first(), child)
        : Behavior.loop(random -> (int) times.applyAsDouble(random), child);
  }

  private Behavior<T> semaphoreGuard(GivenArguments given, Behavior<T> child) {
    if (vocabulary.semaphores == null) {
      throw new IllegalArgumentException(
          "the game has no semaphores. Add them to the vocabulary, with semaphores(...).");
    }
    List<String> names = vocabulary.semaphoreNames;
    return Behavior.semaphoreGuard(
        names.get(given.placeAmong("name", names)), vocabulary.semaphores, child);
  }

  private Behavior<T> random(GivenArguments given, List<Behavior<T>> child) {
    Distribution chance =
        given.has("success") ? given.distribution("success") : Distribution.constant(0.5);
    if (chance.isConstant() && (chance.first() < 0 || chance.first() > 1)) {
      given.warn("success", "leaves nothing to chance. Give it from 0 to 1.");
    }
    return child.isEmpty()
        ? Behavior.chance("random", chance)
        : Behavior.chance(chance, child.get(0));
  }

  private Behavior<T> waitFor(GivenArguments given) {
    Distribution seconds = given.distribution("seconds");
    if (seconds.isConstant() && seconds.first() < 0) {
      given.warn("seconds", "is below 0, so the wait is over at once.");
    }
    return seconds.isConstant()
        ? Behavior.waitFor("wait", possible(seconds.first()))
        : Behavior.randomWait("wait", random -> possible(seconds.applyAsDouble(random)));
  }

  private static double possible(double seconds) {
    return Math.max(0, Math.min(seconds, Flicks.MAX_SECONDS));
  }

  private static double seconds(GivenArguments given) {
    double seconds = given.number("seconds");
    if (seconds != possible(seconds)) {
      given.refuse("seconds", "must be from 0 to 2 billion, found " + Words.number(seconds) + ".");
    }
    return possible(seconds);
  }

  private static boolean isSecond(GivenArguments given, String name, String usual, String other) {
    return given.has(name) && given.placeAmong(name, List.of(usual, other)) == 1;
  }

  private void branch(String name, BiFunction<String, Behavior<T>[], Behavior<T>> maker) {
    add(name, 1, ANY, (given, children) -> maker.apply(name, array(children)));
  }

  private void decorator(String name, BiFunction<GivenArguments, Behavior<T>, Behavior<T>> maker) {
    add(name, 1, 1, (given, children) -> maker.apply(given, children.get(0)));
  }

  private void leaf(String name, Function<GivenArguments, Behavior<T>> maker) {
    add(name, 0, 0, (given, none) -> maker.apply(given));
  }

  private void add(
      String name,
      int fewest,
      int most,
      BiFunction<GivenArguments, List<Behavior<T>>, Behavior<T>> maker) {
    builtIn.put(name, Word.of(name, fewest, most, maker));
  }

  @SuppressWarnings("unchecked") // It holds only the list's items, which the factories copy.
  private Behavior<T>[] array(List<Behavior<T>> children) {
    return (Behavior<T>[]) children.toArray(new Behavior<?>[0]);
  }
}
