package prowl.data;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import prowl.agent.Agent;
import prowl.collision.SegmentQuery;
import prowl.fsm.StateGraph;
import prowl.internal.Checks;
import prowl.movement.Gait;
import prowl.perception.Senses;
import prowl.tree.Behavior;
import prowl.tree.BehaviorTree;
import prowl.utility.Scorer;
import prowl.utility.Skill;

/**
 * Reads monsters from YAML files in UTF-8: their senses, gait and states, and the tree file and
 * skill table that they name. The resource {@code /prowl/data/monster.schema.json} describes the
 * format to editors. Immutable and thread-safe.
 *
 * <p>A monster with all that it names may have 1 MiB and 100 files. Its YAML may have includes 16
 * deep, 20,000 keys and values, 40 levels and 200 aliases.
 *
 * @param <T> the type of the agents
 */
public final class MonsterReader<T extends Agent> {
  /** The usual names for hit points. Any other stat may well be 0. */
  private static final Pattern LIFE = Pattern.compile("(max)?(hp|health|hitpoints|life)");

  private final Vocabulary<T> vocabulary;
  private final FileSource files;
  private final Map<String, Long> layers;
  private final Map<String, Double> stats;
  private final SkillTableReader tables;
  private final Consumer<String> warnings;

  private MonsterReader(
      Vocabulary<T> vocabulary,
      FileSource files,
      Map<String, Long> layers,
      Map<String, Double> stats,
      SkillTableReader tables,
      Consumer<String> warnings) {
    this.vocabulary = vocabulary;
    this.files = files;
    this.layers = layers;
    this.stats = stats;
    this.tables = tables;
    this.warnings = warnings;
  }

  /**
   * Returns a reader of a source's files, which logs its warnings. It knows the layers "players"
   * (1), "monsters" (2), "walls" (1) and "all", and skill tables may have the columns Damage and
   * WindUp.
   */
  public static <T extends Agent> MonsterReader<T> of(Vocabulary<T> vocabulary, FileSource files) {
    return new MonsterReader<>(
            Checks.notNull("Vocabulary", vocabulary),
            Checks.notNull("File source", files),
            Map.of(),
            Map.of(),
            SkillTableReader.create().forMonsters(),
            warning -> LoggerFactory.getLogger(MonsterReader.class).warn("{}", warning))
        .withLayer(BodySettings.PLAYERS, 1)
        .withLayer("monsters", 2)
        .withLayer("walls", 1)
        .withLayer("all", SegmentQuery.ALL_LAYERS);
  }

  /** Returns a copy in which a name, new or not, stands for these layers of agents or obstacles. */
  public MonsterReader<T> withLayer(String name, long bits) {
    Map<String, Long> more = plus(layers, Checks.name("Layer name", name), bits);
    return new MonsterReader<>(vocabulary, files, more, stats, tables, warnings);
  }

  /** Returns a copy whose files may set a number of the game's own, such as "hp", under "stats". */
  public MonsterReader<T> withStat(String name, double usual) {
    Map<String, Double> more =
        plus(stats, Checks.name("Stat name", name), Checks.finite("Stat", usual));
    return new MonsterReader<>(vocabulary, files, layers, more, tables, warnings);
  }

  /**
   * Returns a copy that reads skill tables so, as with more columns. It still reads Damage and
   * WindUp, unless that reader ignores them. Warnings stay this one's.
   */
  public MonsterReader<T> withSkillReader(SkillTableReader reader) {
    Checks.notNull("Skill table reader", reader);
    return new MonsterReader<>(vocabulary, files, layers, stats, reader.forMonsters(), warnings);
  }

  /** Returns a copy that hands each warning, as one line, to the listener instead of the log. */
  public MonsterReader<T> withWarnings(Consumer<String> listener) {
    Checks.notNull("Warning listener", listener);
    return new MonsterReader<>(vocabulary, files, layers, stats, tables, listener);
  }

  /**
   * Returns a file's monster.
   *
   * @param file its path from the source's root
   * @throws DataException with every problem in it and in the files that it names
   */
  public MonsterKind<T> read(String file) {
    GaitFitting fitting = new GaitFitting(Checks.name("Monster file", file), warnings, false);
    return load(file, new Inputs(), UnaryOperator.identity(), fitting).get();
  }

  /**
   * Reads a file now, and again whenever it or one that it names is saved while the result is being
   * updated. The monsters that were equipped from it change at the start of their next update.
   *
   * @throws DataException if it cannot be read now
   */
  public LiveFile<MonsterKind<T>> watch(String file) {
    GaitFitting fitting = new GaitFitting(Checks.name("Monster file", file), warnings, true);
    return LiveFile.of(
        file,
        warnings,
        newest -> {
          UnaryOperator<MonsterKind.Definitions<T>> marker = MonsterKind.marker(newest);
          return inputs -> load(file, inputs, marker, fitting);
        });
  }

  private Supplier<MonsterKind<T>> load(
      String file,
      Inputs inputs,
      UnaryOperator<MonsterKind.Definitions<T>> marker,
      GaitFitting fitting) {
    Reading reading = new Reading(files, file, inputs);
    YamlFiles yaml = new YamlFiles(reading);
    YamlNode root = yaml.read(file, null);
    if (root == null || yaml.isPartial) {
      // What seems to be missing or unknown may well be in the file that could not be read.
      throw reading.report.failure();
    }
    Section given = new Section("a monster", root);
    given.find("include");
    String name =
        given.with(
            Reading.stem(file, "monster"),
            "name",
            (usual, node) -> Objects.requireNonNullElse(node.name("name"), usual));
    Map<String, Double> values = given.section(stats, "stats", MonsterReader::stats);
    BodySettings body = new BodySettings(layers);
    Senses senses = given.section(body.none(), "senses", (none, inner) -> body.senses(inner));
    given.require("gait", "{radius: 0.3, speed: 2}");
    Gait gait = given.section(Gait.of(1, 1), "gait", (none, inner) -> body.gait(inner));
    Phrases<T> phrases = new Phrases<>(vocabulary);
    StateGraph<T> graph = graph(name, given, phrases, fitting.reloads);
    YamlNode skills = given.find("skills");
    given.finish();
    BehaviorTree<T> tree = tree(given.find(GraphAssembler.TREE), reading);
    Scorer<T, Skill> scorer =
        skills == null
            ? SkillSettings.none()
            : new SkillSettings<>(vocabulary, phrases).read(skills, tables, reading);
    reading.report.mentions().checkSignals(vocabulary.signals);
    reading.report.mentions().checkSkills(CombatWords.performs(vocabulary.combat));
    if (!body.remembers) {
      reading.report.mentions().checkWithoutMemory();
    }
    MonsterKind.Definitions<T> parts =
        new MonsterKind.Definitions<>(senses, gait, graph, tree, scorer);
    return reading.draft(new MonsterKind<>(marker.apply(parts), values, fitting), warnings);
  }

  private StateGraph<T> graph(String name, Section given, Phrases<T> phrases, boolean isWatched) {
    YamlNode tree = given.find(GraphAssembler.TREE);
    YamlNode states = tree == null ? given.require("states", "{idle: {}}") : given.find("states");
    if (states == null) {
      return GraphAssembler.treeAlone(name);
    }
    GraphAssembler<T> assembler = new GraphAssembler<>(name, phrases, isWatched);
    StateGraph<T> graph = assembler.read(states);
    if (tree == null && assembler.treeUse != null) {
      assembler.treeUse.error("there is no tree to run. Add \"tree: FILE.tree\" at the top level.");
    } else if (tree != null && assembler.treeUse == null) {
      tree.place().warn("no state runs the tree. Give one \"do: tree\".");
    }
    return graph;
  }

  private BehaviorTree<T> tree(@Nullable YamlNode node, Reading reading) {
    String file = node == null ? null : node.name(GraphAssembler.TREE);
    return node == null || file == null
        ? BehaviorTree.of(Behavior.<T>condition("no tree", owner -> false))
        : new TreeAssembler<>(vocabulary, reading).read(file, node.place());
  }

  private static Map<String, Double> stats(Map<String, Double> usual, Section given) {
    Map<String, Double> values = new LinkedHashMap<>(usual);
    values.replaceAll((name, value) -> given.number(value, name, (old, number) -> number));
    values.forEach(
        (name, value) -> {
          YamlNode node = given.find(name);
          if (node != null && value <= 0 && LIFE.matcher(TableColumn.key(name)).matches()) {
            node.place().warn(name + ": the monster begins with no life. Give it more than 0.");
          }
        });
    return values;
  }

  private static <V> Map<String, V> plus(Map<String, V> map, String name, V value) {
    Map<String, V> more = new LinkedHashMap<>(map);
    more.put(Word.spelling(name), value);
    return more;
  }
}
