package prowl.data;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import prowl.fsm.Message;
import prowl.fsm.State;

/**
 * Reads the uses of words in a monster file: {@code word}, {@code word: value} or {@code word:
 * {argument: value}}. After a mistake it returns a stand-in, which is never run.
 */
final class Phrases<T> {
  private static final int MAX_NAME = 80;

  /** A word and what follows it. */
  record Phrase(String word, Place place, YamlNode argument) {
    String written() {
      return word + values(argument);
    }
  }

  /** A test, and what a trace calls it. */
  record Condition<T>(String name, Predicate<? super T> test) {}

  private final Vocabulary<T> vocabulary;
  private final Map<String, Function<Vocabulary.Arguments, ? extends Predicate<? super T>>>
      conditions = new LinkedHashMap<>();
  private final Map<String, Function<Vocabulary.Arguments, ? extends Consumer<? super T>>> actions =
      new LinkedHashMap<>();

  Phrases(Vocabulary<T> vocabulary) {
    this.vocabulary = vocabulary;
    vocabulary.words.forEach(
        (name, word) -> {
          if (word.condition() != null) {
            conditions.put(name, word.condition());
          } else if (word.action() != null) {
            actions.put(name, word.action());
          }
        });
  }

  /** Returns a value as a phrase, or null after reporting that it is none. */
  static @Nullable Phrase phrase(YamlNode node) {
    if (node.value() instanceof String word) {
      return new Phrase(word, node.place(), new YamlNode(node.place(), null, ""));
    }
    if (node.isMapping() && node.entries("").size() == 1) {
      YamlNode.Entry entry = node.entries("").values().iterator().next();
      return new Phrase(entry.key(), entry.place(), entry.node());
    }
    if (node.isMapping() && !node.entries("").isEmpty()) {
      List<YamlNode.Entry> keys = List.copyOf(node.entries("").values());
      keys.get(1)
          .place()
          .error(
              Report.quote(keys.get(1).key())
                  + " stands beside "
                  + Report.quote(keys.get(0).key())
                  + ", where one word belongs. Put arguments inside their word, each with its"
                  + " name, as in {wander: {range: 5, pace: 0.5}}. In a list, give each word its"
                  + " own item.");
    } else if (node.value() instanceof YamlNode.Items) {
      node.place().error("a list stands where one word belongs. For steps in order, use a script.");
    } else {
      node.refuse("a word", "as in \"stop\", \"wander: 5\" or \"wander: {range: 5}\"");
    }
    return null;
  }

  Condition<T> condition(YamlNode node) {
    if (node.value() instanceof YamlNode.Items) {
      return joined(node, true);
    }
    Phrase phrase = phrase(node);
    if (phrase == null) {
      return mistaken(node.place());
    }
    if (phrase.word.equals("not")) {
      Condition<T> inner = condition(phrase.argument);
      Predicate<? super T> test = inner.test;
      return named("not " + inner.name, owner -> !test.test(owner));
    }
    if (phrase.word.equals("all") || phrase.word.equals("any")) {
      return joined(phrase.argument, phrase.word.equals("all"));
    }
    Predicate<? super T> test =
        make(phrase, "a condition", conditions, List.of("not", "all", "any"));
    return test == null ? mistaken(phrase.place) : named(phrase.written(), test);
  }

  /** Returns one action, or a list of them, as one. */
  Consumer<T> actions(YamlNode node) {
    List<Consumer<? super T>> all = new ArrayList<>();
    for (Phrase phrase : phrases(node)) {
      all.add(action(phrase, List.of()));
    }
    return owner -> {
      for (int i = 0; i < all.size(); i++) {
        all.get(i).accept(owner);
      }
    };
  }

  static List<Phrase> phrases(YamlNode list) {
    return list.items().stream().map(Phrases::phrase).filter(Objects::nonNull).toList();
  }

  /** Returns an action. The others are what else could have stood there, for a suggestion. */
  Consumer<? super T> action(Phrase phrase, Collection<String> others) {
    Consumer<? super T> action = make(phrase, "an action", actions, others);
    return action == null ? owner -> {} : action;
  }

  BiConsumer<? super T, Message> reaction(Phrase phrase) {
    BiConsumer<? super T, Message> reaction = vocabulary.reactions.get(phrase.word);
    if (reaction != null) {
      apply(phrase, arguments -> reaction);
      return reaction;
    }
    Consumer<? super T> action = action(phrase, vocabulary.reactions.keySet());
    return (owner, message) -> action.accept(owner);
  }

  /** Returns a move, a plain state or a state that repeats an action, or null after a mistake. */
  @Nullable State<T> state(Phrase phrase) {
    if (actions.containsKey(phrase.word) && !vocabulary.states.containsKey(phrase.word)) {
      Consumer<? super T> action = action(phrase, List.of());
      return (owner, context) -> action.accept(owner);
    }
    return make(phrase, "a move", vocabulary.states, List.of(GraphAssembler.TREE));
  }

  ToDoubleFunction<? super T> measure(YamlNode node) {
    ToDoubleFunction<? super T> measure = node.among("measure", vocabulary.measures);
    return measure == null ? owner -> 0 : measure;
  }

  /** As {@link #measure(YamlNode)}, for a key that could also have had the other kinds of value. */
  ToDoubleFunction<? super T> measure(YamlNode node, String key, String others) {
    if (vocabulary.measures.containsKey(node.written())) {
      return measure(node);
    }
    Place place = node.place();
    Set<String> known = vocabulary.measures.keySet();
    String listed = known.isEmpty() ? "" : " The measures are " + String.join(", ", known) + ".";
    String advice = place.report().suggestOr(node.written(), known, "Give a number." + listed);
    place.error(
        key + ": must be " + others + " or a measure, found " + node.found() + "." + advice);
    return owner -> 0;
  }

  private Condition<T> joined(YamlNode list, boolean needsAll) {
    List<Condition<T>> all = list.items().stream().map(this::condition).toList();
    if (all.isEmpty()) {
      list.place().error("lists no condition. Add one.");
    }
    return named(
        all.stream()
            .map(Condition::name)
            .collect(Collectors.joining(needsAll ? " and " : " or ", "(", ")")),
        owner -> {
          for (int i = 0; i < all.size(); i++) {
            if (all.get(i).test.test(owner) != needsAll) {
              return !needsAll;
            }
          }
          return needsAll;
        });
  }

  private Condition<T> named(String name, Predicate<? super T> test) {
    if (name.codePointCount(0, name.length()) <= MAX_NAME) {
      return new Condition<>(name, test);
    }
    // The hash keeps apart two long conditions that begin alike.
    String start = name.substring(0, name.offsetByCodePoints(0, MAX_NAME));
    return new Condition<>(start + "... " + Integer.toHexString(name.hashCode()), test);
  }

  private Condition<T> mistaken(Place place) {
    return new Condition<>("mistake " + place.line() + " " + place.column(), owner -> false);
  }

  private static String values(YamlNode argument) {
    return argument.isMapping()
        ? argument.entries("").values().stream()
            .map(entry -> " " + entry.key() + ":" + entry.node().written())
            .collect(Collectors.joining())
        : argument.value() == null ? "" : " " + argument.written();
  }

  private <R> @Nullable R make(
      Phrase phrase,
      String kind,
      Map<String, Function<Vocabulary.Arguments, ? extends R>> makers,
      Collection<String> others) {
    Function<Vocabulary.Arguments, ? extends R> maker = makers.get(phrase.word);
    if (maker != null) {
      return apply(phrase, maker);
    }
    List<String> known = new ArrayList<>(makers.keySet());
    known.addAll(others);
    phrase.place.error(Report.quote(phrase.word) + " " + misuse(phrase, kind, known));
    return null;
  }

  /** Says why a word cannot stand where it does, and what to write. */
  private String misuse(Phrase phrase, String kind, List<String> known) {
    String word = phrase.word;
    if (conditions.containsKey(word)) {
      return "is a condition, not " + kind + ". Put it after \"when:\" or \"waitUntil:\".";
    }
    if (actions.containsKey(word)) {
      return "is an action, not " + kind + ". Put it in a script.";
    }
    if (vocabulary.states.containsKey(word)) {
      return "is a move, not " + kind + ". Put it after a state's \"do:\".";
    }
    if (vocabulary.words.containsKey(word)) {
      return "is a task, not " + kind + ". Put it in the tree, and write \"do: tree\".";
    }
    if (vocabulary.measures.containsKey(word)) {
      return "is a measure, not " + kind + ". Put it after \"waitFor:\", or in a rule for skills.";
    }
    if (vocabulary.reactions.containsKey(word)) {
      return "is a reaction, not " + kind + ". Put it under \"onSignal:\".";
    }
    String advice =
        Respelling.inYaml(
            word.replaceAll("\\p{Cc}|\\R", " "),
            name -> vocabulary.words.containsKey(name) || vocabulary.states.containsKey(name));
    return "is not "
        + kind
        + " of the vocabulary."
        + (advice == null
            ? phrase.place.report().suggest(word, known, "Have the game add it.")
            : " " + advice);
  }

  static <R> @Nullable R apply(Phrase phrase, Function<? super GivenArguments, ? extends R> maker) {
    YamlNode argument = phrase.argument;
    List<Attribute> attributes = new ArrayList<>();
    if (argument.isMapping()) {
      for (YamlNode.Entry entry : argument.entries("").values()) {
        attributes.add(attribute(phrase, entry.key(), entry.place(), entry.node()));
      }
    } else if (argument.value() != null) {
      attributes.add(attribute(phrase, GivenArguments.BARE, argument.place(), argument));
    }
    return GivenArguments.apply(phrase.word, phrase.place, attributes, maker);
  }

  private static Attribute attribute(Phrase phrase, String name, Place place, YamlNode node) {
    Object value = node.value();
    if (value == null || value instanceof YamlNode.Items || node.isMapping()) {
      node.refuse(
          name.isEmpty() ? phrase.word : phrase.word + ", " + name,
          "one value (inside { }, text with commas needs quotes)");
      value = null;
    }
    return new Attribute(name, place, value, node.place());
  }
}
