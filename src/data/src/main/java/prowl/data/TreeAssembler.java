package prowl.data;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import prowl.internal.Checks;
import prowl.tree.Behavior;
import prowl.tree.BehaviorTree;

/** Turns the tree files of one reading into behaviours. It goes on after a mistake. */
final class TreeAssembler<T> {
  /**
   * A finished task. Its guards and weight stay apart until it is placed, as they must be
   * outermost.
   */
  private record Branch<T>(
      Behavior<T> body, List<Behavior<T>> guards, double weight, TreeLimits.Size size) {

    Branch(Behavior<T> body, TreeLimits.Size size) {
      this(body, List.of(), Double.NaN, size);
    }

    Branch<T> named(String name, Place place) {
      return new Branch<>(Behavior.subtree(name, body), guards, weight, size.under(name, place));
    }

    Behavior<T> guarded() {
      Behavior<T> whole = body;
      for (int i = guards.size() - 1; i >= 0; i--) {
        whole = Behavior.entryGuard(guards.get(i), whole);
      }
      return whole;
    }
  }

  private final Reading reading;
  private final TreeWords<T> words;
  private final TreeLimits limits = new TreeLimits();
  private final Map<String, Branch<T>> included = new HashMap<>();

  /** Takes the place of what had a mistake. A tree that holds it is never handed out. */
  private final Branch<T> standIn =
      new Branch<>(Behavior.condition("mistake", owner -> false), TreeLimits.Size.NONE);

  /** How many tasks are being assembled, one inside the other, across all the files. */
  private int depth;

  TreeAssembler(Vocabulary<T> vocabulary, Reading reading) {
    this.reading = reading;
    words = new TreeWords<>(vocabulary);
  }

  /**
   * Returns a file's tree, which is only of use if the reading has no errors.
   *
   * @param from where another file names it, or null
   */
  BehaviorTree<T> read(String file, @Nullable Place from) {
    Behavior<T> root = rootOf(file, from).guarded();
    try {
      return BehaviorTree.of(reading.report.hasErrors() ? standIn.body : root);
    } catch (IllegalArgumentException inTheGamesOwnBranch) {
      throw reading.report.fatal("", String.valueOf(inTheGamesOwnBranch.getMessage()));
    }
  }

  private Branch<T> rootOf(String file, @Nullable Place from) {
    Branch<T> root = included.get(FileSource.normalize(file));
    if (root == null) {
      root =
          reading.read(
              file,
              from,
              (name, text, report) -> {
                Branch<T> made =
                    new OneFile(new TreeOutline(text, report, limits)).root(name, report);
                included.put(name, made);
                return made;
              });
    }
    return root == null ? standIn : root;
  }

  /** What the names in one file mean. */
  private final class OneFile {
    private final TreeOutline outline;
    private final Map<String, Branch<T>> subtrees = new LinkedHashMap<>();

    OneFile(TreeOutline outline) {
      this.outline = outline;
    }

    Branch<T> root(String file, Report report) {
      for (TreeOutline.Section section : outline.sections) {
        Branch<T> top = standIn;
        for (TreeLine line : section.tops()) {
          top = line(line, false);
        }
        if (section.tops().isEmpty()) {
          section.place().error("has no task. Put one on the next line.");
        }
        if (section.name() != null) {
          subtrees.put(section.name(), top);
        }
      }
      Branch<T> root = subtrees.get(TreeOutline.ROOT);
      if (root == null) {
        report.error("", "has no root. Add the line \"root\", and a task below it.");
        return standIn;
      }
      return root.named(Reading.stem(file, "root"), report.at(0, 0));
    }

    private Branch<T> line(TreeLine line, boolean mayBeWeighted) {
      TreeLine.Call call = line.task();
      if (call == null) {
        line.children().forEach(child -> line(child, true));
        return standIn;
      }
      TreeLimits.checkDepth(++depth, call.place());
      List<Behavior<T>> guards = new ArrayList<>();
      TreeLimits.Size tests = TreeLimits.Size.NONE;
      for (TreeLine.Call guard : line.guards()) {
        Branch<T> test = task(guard, List.of(), false);
        Word<T> word = words.find(guard.name(), outline.imports);
        if (word != null
            && (words.isBuiltIn(word, "wait") || words.isBuiltIn(word, "waitForSignal"))) {
          guard.place().error("a guard must succeed or fail at once. Put the wait in a sequence.");
        }
        guards.add(test.guarded());
        tests = tests.beside(test.size);
      }
      Branch<T> task = task(call, line.children(), mayBeWeighted);
      TreeLimits.Size size = task.size.beside(tests);
      for (int i = 0; i < guards.size(); i++) {
        size = size.under(task.body.name(), call.place());
      }
      guards.addAll(task.guards);
      depth--;
      return new Branch<>(task.body, guards, task.weight, size);
    }

    private Branch<T> task(TreeLine.Call call, List<TreeLine> below, boolean mayBeWeighted) {
      Word<T> word = call.isReference() ? null : find(call);
      boolean draws = word == null || words.isBuiltIn(word, TreeWords.ONE_OF);
      List<Branch<T>> children = new ArrayList<>();
      below.forEach(child -> children.add(line(child, draws)));
      if (call.isReference()) {
        return reference(call, children.size());
      }
      if (word == null) {
        return standIn;
      }
      checkChildren(call, children.size(), word.fewestChildren(), word.mostChildren());
      if (children.size() < word.fewestChildren()) {
        children.add(standIn);
      }
      Branch<T> made =
          GivenArguments.apply(
              call.name(),
              call.place(),
              call.attributes(),
              given ->
                  words.isBuiltIn(word, TreeWords.INCLUDE)
                      ? include(given)
                      : words.isBuiltIn(word, TreeWords.WEIGHTED)
                          ? weighted(given, children.get(0), mayBeWeighted)
                          : node(word, given, children, call.place()));
      return made == null ? standIn : made;
    }

    private @Nullable Word<T> find(TreeLine.Call call) {
      Word<T> word = words.find(call.name(), outline.imports);
      String alias = outline.aliases.get(call.name());
      if (word == null && alias != null) {
        word = words.find(alias, outline.imports);
      }
      if (word == null) {
        List<String> known = words.names();
        outline.imports.keySet().stream().limit(1000).forEach(known::add);
        known.removeIf(name -> name.equals(call.name()));
        String advice = words.findAdvice(call.name());
        call.place()
            .error(
                Report.quote(call.name())
                    + " is not in the vocabulary."
                    + (advice == null
                        ? call.place().report().suggest(call.name(), known, "Have the game add it.")
                        : " " + advice));
      }
      return word;
    }

    private Branch<T> reference(TreeLine.Call call, int children) {
      checkChildren(call, children, 0, 0);
      GivenArguments.apply(call.name(), call.place(), call.attributes(), given -> call);
      String name = call.name().substring(1);
      Branch<T> subtree = name.isEmpty() ? null : subtrees.get(name);
      if (subtree == null) {
        List<String> known =
            subtrees.keySet().stream().filter(n -> !n.isEmpty()).limit(1000).toList();
        call.place()
            .error(
                "no subtree "
                    + Report.quote(name)
                    + " ends above this line."
                    + call.place().report().suggest(name, known, "Define it first."));
        return standIn;
      }
      return subtree.named(name, call.place());
    }
  }

  private Branch<T> include(GivenArguments given) {
    given.flag("lazy", false); // Reading it now shows its mistakes before the game runs.
    String file = given.text("subtree");
    return given.isFlawed() ? standIn : rootOf(file, given.placeOf("subtree"));
  }

  private Branch<T> weighted(GivenArguments given, Branch<T> child, boolean allowed) {
    double weight = Checks.within("weight", given.number("weight"), 1e-9, 1e9);
    if (!allowed) {
      throw new IllegalArgumentException("is not directly under oneOf. Move or remove it.");
    }
    return new Branch<>(child.body, child.guards, weight, child.size);
  }

  private Branch<T> node(
      Word<T> word, GivenArguments given, List<Branch<T>> children, Place place) {
    List<Behavior<T>> placed = new ArrayList<>();
    Map<String, Integer> uses = new HashMap<>();
    TreeLimits.Size size = TreeLimits.Size.NONE;
    for (Branch<T> child : children) {
      // Siblings need different names. A wrapper gives one, so that the task keeps its word.
      String name = child.body.name();
      String own = name;
      while (uses.putIfAbsent(own, 1) != null) {
        own = name + " " + uses.merge(name, 1, Integer::sum);
      }
      Branch<T> distinct = own.equals(name) ? child : child.named(own, place);
      Behavior<T> whole = distinct.guarded();
      placed.add(Double.isNaN(child.weight) ? whole : Behavior.weighted(child.weight, whole));
      size = size.beside(distinct.size);
    }
    Behavior<T> body = word.node().apply(given, placed);
    return new Branch<>(body, size.under(body.name(), place));
  }

  private static void checkChildren(TreeLine.Call call, int count, int fewest, int most) {
    String name = Report.quote(call.name());
    if (count < fewest) {
      call.place().error(name + " needs a child. Indent a task below it.");
    } else if (count > most) {
      call.place()
          .error(
              most == 0
                  ? name
                      + " takes no children. Indent the lines below it less, or put it beside them in a race."
                  : name + " takes one child, found " + count + ". Put them in a sequence.");
    }
  }
}
