package prowl.data;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prowl.agent.Agent;
import prowl.agent.Move;
import prowl.agent.Moves;
import prowl.fsm.Signal;
import prowl.fsm.State;
import prowl.fsm.StateGraph;
import prowl.internal.Flicks;
import prowl.internal.Words;
import prowl.tactics.Formation;

/**
 * Turns the states of a monster file into a graph. It checks what the builder would, so that each
 * mistake has its line, and goes on after one.
 */
final class GraphAssembler<T extends Agent> {
  static final String TREE = "tree";
  private static final List<String> STEPS = List.of("waitFor", "waitUntil", "then", "resume");

  private static final Map<String, DoubleFunction<Formation>> SHAPES =
      new TreeMap<>(
          Map.of("line", Formation::line, "column", Formation::column, "wedge", Formation::wedge));

  /** Keys of a state that one indent too few would make into states. */
  private static final List<String> INNER_KEYS =
      List.of(
          "do",
          "keepFormation",
          "onSuccess",
          "onFailure",
          "onEnter",
          "onExit",
          "onSignal",
          "transitions",
          "script",
          "states");

  private final Phrases<T> phrases;
  private final StateGraph.Builder<T> builder;
  private final boolean isWatched;
  private final List<StateDraft> drafts = new ArrayList<>();
  private final Map<String, StateDraft> named = new LinkedHashMap<>();

  /** Where a state says that it runs the tree, if one does. */
  @Nullable Place treeUse;

  GraphAssembler(String name, Phrases<T> phrases, boolean isWatched) {
    this.isWatched = isWatched;
    this.phrases = phrases;
    builder = StateGraph.builder(name);
  }

  /** Returns the graph of a monster that has only a tree. */
  static <T extends Agent> StateGraph<T> treeAlone(String name) {
    State<T> body = new Doing<>(Words.TREE_ALONE, TREE, new TreeState<T>(null, null));
    return StateGraph.<T>builder(name).state(Words.TREE_ALONE, body).build();
  }

  /** Returns the graph, which is only of use if the reading has no errors. */
  StateGraph<T> read(YamlNode states) {
    collect(states, null);
    if (drafts.isEmpty() && (states.isMapping() || states.value() == null)) {
      states.place().error("states: has none. Indent a name and a colon below it.");
    }
    drafts.forEach(this::describe);
    StateGraph<T> standIn = treeAlone(TREE);
    if (states.place().report().hasErrors()) {
      return standIn;
    }
    StateDraft.warnOfUnreachable(drafts);
    return states.attempt(standIn, builder::build);
  }

  private void collect(YamlNode states, @Nullable StateDraft parent) {
    for (YamlNode.Entry entry : states.entries("states").values()) {
      if (INNER_KEYS.contains(entry.key())) {
        entry
            .place()
            .error(
                Report.quote(entry.key())
                    + " is a key of a state, but stands where a state's name does. Indent it further.");
        continue;
      }
      StateDraft draft = new StateDraft(entry, parent);
      drafts.add(draft);
      if (named.putIfAbsent(draft.name, draft) != null) {
        draft.place.error(draft + " is declared twice. Give each state its own name.");
      }
      YamlNode inner = draft.keys.find("states");
      if (draft.isFinal && (inner != null || draft.interrupts())) {
        draft.place.error(
            draft + " is final, so it can neither hold states nor interrupt. Drop one.");
      }
      if (inner != null) {
        collect(inner, draft);
      }
    }
  }

  private void describe(StateDraft draft) {
    Section keys = draft.keys;
    builder.state(draft.name, body(draft));
    if (draft.parent != null) {
      builder.in(draft.parent.name);
    }
    if (draft.interrupting) {
      builder.interrupting();
    }
    if (draft.isFinal) {
      builder.asFinal();
    }
    if (keys.flag("uninterruptible", false)) {
      builder.uninterruptible();
    }
    keys.with(builder, "onEnter", (same, node) -> same.onEnter(phrases.actions(node)));
    keys.with(builder, "onExit", (same, node) -> same.onExit(phrases.actions(node)));
    keys.with(builder, "onSignal", (same, node) -> reactions(node));
    for (YamlNode item : keys.items("transitions")) {
      Section.read("a transition", item, given -> transition(draft, given));
    }
    keys.with(builder, "script", (same, node) -> script(draft, node));
    keys.finish();
  }

  private State<T> body(StateDraft draft) {
    YamlNode node = draft.keys.find("do");
    Phrases.Phrase phrase = node == null ? null : Phrases.phrase(node);
    String onSuccess = findTarget(draft, "onSuccess");
    String onFailure = findTarget(draft, "onFailure");
    YamlNode formation = draft.keys.find("keepFormation");
    String written = phrase == null ? "" : phrase.written();
    State<T> body = null;
    if (phrase != null && phrase.word().equals(TREE)) {
      treeUse = phrase.place();
      body = Phrases.apply(phrase, arguments -> new TreeState<T>(onSuccess, onFailure));
    } else if (phrase != null) {
      body = phrases.state(phrase);
    }
    if (body instanceof Move<T> move) {
      if (formation != null) {
        Move<T> lead = move;
        move = Section.read("keepFormation", formation, given -> march(given, lead));
        written += new Phrases.Phrase(" in", formation.place(), formation).written();
      }
      move = onSuccess == null ? move : move.<T>onSuccess(onSuccess);
      body = onFailure == null ? move : move.<T>onFailure(onFailure);
    } else if (node == null || body != null) {
      refuse(draft, "keepFormation", "the leader needs a move. Give the state one, as \"do\".");
      for (String key :
          body instanceof TreeState ? List.<String>of() : List.of("onSuccess", "onFailure")) {
        refuse(draft, key, "only a move or the tree ends by itself. Do one, or use a transition.");
      }
    }
    State<T> own = body == null ? (owner, context) -> {} : body;
    own.destinations().stream()
        .map(named::get)
        .filter(Objects::nonNull)
        .forEach(draft.targets::add);
    return isWatched ? new Doing<>(draft.name, written, own) : own;
  }

  private Move<T> march(Section given, Move<T> lead) {
    YamlNode shape = given.require("shape", "wedge");
    DoubleFunction<Formation> ofSpacing = shape == null ? null : shape.among("shape", SHAPES);
    double spacing = given.positive("spacing", 1.5);
    YamlNode squad = given.find("squad");
    ToDoubleFunction<? super T> squadOf;
    if (squad != null && !(squad.value() instanceof Double)) {
      squadOf = phrases.measure(squad, "squad", "a whole number");
    } else {
      int number = given.whole(0, "squad", (usual, own) -> own);
      squadOf = owner -> number;
    }
    return ofSpacing == null
        ? lead
        : given.node.attempt(
            lead,
            () ->
                Moves.keepFormation(
                    ofSpacing.apply(spacing), owner -> (long) squadOf.applyAsDouble(owner), lead));
  }

  private static void refuse(StateDraft draft, String key, String problem) {
    YamlNode given = draft.keys.find(key);
    if (given != null) {
      given.place().error(key + ": " + problem);
    }
  }

  private StateGraph.Builder<T> reactions(YamlNode node) {
    for (YamlNode.Entry entry : node.entries("onSignal").values()) {
      Signal signal = Signal.of(entry.place().mention(Mentions.Use.AWAITED, entry.key()));
      for (Phrases.Phrase phrase : Phrases.phrases(entry.node())) {
        builder.onSignal(signal, phrases.reaction(phrase));
      }
    }
    return builder;
  }

  private StateGraph.Builder<T> transition(StateDraft draft, Section given) {
    YamlNode when = given.find("when");
    YamlNode on = given.find("on");
    YamlNode after = given.find("after");
    YamlNode to = given.require("to", "STATE");
    YamlNode label = given.find("name");
    String target = to == null ? "?" : target(draft, to);
    Place place = given.node.place();
    if (given.node.isMapping()
        && Stream.of(when, on, after).filter(Objects::nonNull).count() != 1) {
      place.error("a transition needs just one of when, on and after. Begin each with a dash.");
    }
    if (label != null && when == null && (on != null || after != null)) {
      label.place().error("name: only a transition with \"when\" takes one. Remove it.");
    }
    if (when != null) {
      Phrases.Condition<T> condition = phrases.condition(when);
      String name =
          Objects.requireNonNullElse(label == null ? null : label.name("name"), condition.name());
      once(draft, "when " + Report.quote(name), "when " + name, place);
      if (draft.isIn(target)) {
        place.error(
            "leads to "
                + Report.quote(target)
                + ", where it already is, and so never fires. To restart a state, use a signal.");
      }
      builder.when(name, condition.test(), target);
    } else if (on != null) {
      String signal = Objects.requireNonNullElse(on.name("on"), "?");
      once(draft, "on " + Report.quote(signal), "on " + signal, place);
      builder.on(Signal.of(on.place().mention(Mentions.Use.AWAITED, signal)), target);
    } else if (after != null) {
      once(draft, "after", "after", place);
      builder.after(seconds("after", after), target);
    }
    return given.flag("forced", false) ? builder.forced() : builder;
  }

  private static void once(StateDraft draft, String what, String trigger, Place place) {
    if (!draft.triggers.add(trigger)) {
      place.error(what + " is used twice in this state. Keep one.");
    }
  }

  private StateGraph.Builder<T> script(StateDraft draft, YamlNode list) {
    boolean ended = false;
    for (Phrases.Phrase step : Phrases.phrases(list)) {
      if (ended) {
        step.place().error("comes after the step that ends the script. Move it up.");
      }
      ended = step.word().equals("then") || step.word().equals("resume");
      switch (step.word()) {
        case "waitFor" -> waitFor(step);
        case "waitUntil" -> {
          Phrases.Condition<T> condition = phrases.condition(step.argument());
          builder.waitUntil(condition.name(), condition.test());
        }
        case "then" -> builder.then(target(draft, step.argument()));
        case "resume" -> {
          if (!draft.interrupts()) {
            step.place()
                .error("resume: nothing is suspended. Give the state \"interrupting: true\".");
          }
          Phrases.apply(step, arguments -> builder.thenResume());
        }
        default -> builder.run(phrases.action(step, STEPS));
      }
    }
    return builder;
  }

  private void waitFor(Phrases.Phrase step) {
    YamlNode length = step.argument();
    if (!(length.value() instanceof String text)
        || !Character.isLetter(text.isEmpty() ? ' ' : text.codePointAt(0))) {
      builder.waitFor(seconds("waitFor", length));
      return;
    }
    ToDoubleFunction<? super T> seconds;
    if (text.contains(",")) {
      Distribution drawn = Phrases.apply(step, arguments -> arguments.distribution("seconds"));
      seconds = (T owner) -> drawn == null ? 0 : drawn.applyAsDouble(owner.random());
    } else {
      seconds = phrases.measure(length, "waitFor", "seconds, a distribution");
    }
    builder.waitFor(
        owner -> Math.max(0, Math.min(Flicks.MAX_SECONDS, seconds.applyAsDouble(owner))));
  }

  private static double seconds(String what, YamlNode node) {
    Double seconds = node.number(what);
    return seconds == null
        ? 0
        : node.attempt(
            0.0,
            () -> {
              Flicks.of(what, seconds);
              return seconds;
            });
  }

  private @Nullable String findTarget(StateDraft from, String key) {
    YamlNode node = from.keys.find(key);
    return node == null ? null : target(from, node);
  }

  private String target(StateDraft from, YamlNode node) {
    if (from.isFinal) {
      node.place().error("a final state leads nowhere. Remove this, or \"final\".");
    }
    StateDraft target = node.among("state", named);
    if (target == null) {
      return "?";
    }
    from.targets.add(target);
    return target.name;
  }
}
