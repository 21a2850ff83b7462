package prowl.data;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * Reads a YAML file and its includes into one mapping. It works from the parser's events, so that a
 * limit ends the reading before anything large is built, and no tag is ever acted on.
 */
final class YamlFiles {
  private static final int MAX_VALUES = 20_000;
  private static final int MAX_DEPTH = 40;
  private static final int MAX_ALIASES = 200;
  private static final int MAX_LETTERS = 500;
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\.[0-9]+|[0-9]+(\\.[0-9]*)?)([eE][-+]?[0-9]+)?");
  private static final Pattern FLAG = Pattern.compile("true|True|TRUE|false|False|FALSE");
  private static final Pattern NOTHING = Pattern.compile("|~|null|Null|NULL");

  /** The keys of words, and of lists, whose one item looks like a mapping without its brackets. */
  private static final Set<String> NEVER_MIXED =
      Set.of("do", "onEnter", "onExit", "onSignal", "transitions", "script", "rules", "extraCones");

  private record Anchored(YamlNode node, int values, int height) {}

  private final Reading reading;
  private int values;
  private int aliases;
  private int includes;

  /**
   * Whether a file could not be read as it was meant, so that what seems to be missing may not be.
   */
  boolean isPartial;

  YamlFiles(Reading reading) {
    this.reading = reading;
  }

  /** Returns a file's mapping laid over those that it includes, or null after an error. */
  @Nullable YamlNode read(String file, @Nullable Place from) {
    YamlNode node =
        reading.read(file, from, (name, text, report) -> withIncludes(parse(text, report)));
    isPartial |= node == null;
    return node;
  }

  /** Returns whether text is a finite decimal number. */
  static boolean isNumber(String text) {
    return NUMBER.matcher(text).matches() && Double.isFinite(Double.parseDouble(text));
  }

  private @Nullable YamlNode withIncludes(@Nullable YamlNode root) {
    if (root == null) {
      return null;
    }
    if (!root.isMapping()) {
      root.refuse("the file", "keys such as \"gait:\" and \"states:\"");
      return null;
    }
    Map<String, YamlNode.Entry> own = new LinkedHashMap<>(root.entries("the file"));
    YamlNode.Entry include = own.remove("include");
    YamlNode below = YamlNode.of(root.place(), Map.of());
    for (YamlNode item : include == null ? List.<YamlNode>of() : include.node().items()) {
      if (++includes > Reading.MAX_FILES) {
        throw item.place().fatal("has more than 100 includes, the limit. Merge some of the files.");
      }
      String name = item.name("include");
      YamlNode included = name == null ? null : read(name, item.place());
      below = included == null ? below : layOver(below, included, "");
    }
    return layOver(below, YamlNode.of(root.place(), own), "");
  }

  /** Lays one mapping over another. Both are the values of a key, or of "" if they are files. */
  private static YamlNode layOver(YamlNode below, YamlNode above, String key) {
    Map<String, YamlNode.Entry> all = new LinkedHashMap<>(below.entriesAndRemovals(""));
    for (YamlNode.Entry entry : above.entriesAndRemovals("").values()) {
      boolean mixes = key.equals("states") || !NEVER_MIXED.contains(entry.key());
      all.merge(entry.key(), entry, (old, next) -> override(old, next, mixes));
    }
    return YamlNode.of(above.place(), all);
  }

  private static YamlNode.Entry override(YamlNode.Entry old, YamlNode.Entry next, boolean mixes) {
    if (mixes && old.node().isMapping() && next.node().isMapping()) {
      YamlNode both = layOver(old.node(), next.node(), next.key());
      return new YamlNode.Entry(next.key(), next.place(), both);
    }
    List<YamlNode> replaced = new ArrayList<>(old.replaced());
    replaced.add(old.node());
    replaced.addAll(next.replaced());
    return new YamlNode.Entry(next.key(), next.place(), next.node(), replaced);
  }

  private @Nullable YamlNode parse(String text, Report report) {
    // With a smaller buffer, the parser takes quadratic time over a long line.
    LoadSettings settings = LoadSettings.builder().setBufferSize(text.length() + 2).build();
    try {
      return new Document(new Parse(settings).parseString(text).iterator(), report).root();
    } catch (MarkedYamlEngineException e) {
      Place place = at(report, e.getProblemMark());
      int begun = at(report, e.getContextMark()).line();
      place.error(YamlSyntax.explain(text, String.valueOf(e.getProblem()), place, begun));
    } catch (ReaderException e) {
      String before = text.substring(0, Math.max(0, text.indexOf(e.getCodePoint()))) + ".";
      report
          .at((int) before.lines().count(), before.length() - before.lastIndexOf('\n') - 1)
          .error(String.format("has the control character U+%04X. Remove it.", e.getCodePoint()));
    } catch (YamlEngineException | IllegalArgumentException e) {
      report.error("", "is not YAML 1.2: " + Report.quote("" + e.getMessage()) + ". Correct that.");
    }
    return null;
  }

  private static Place at(Report report, Optional<Mark> mark) {
    return mark.map(at -> report.at(at.getLine() + 1, at.getColumn() + 1)).orElse(report.at(0, 0));
  }

  /** The events of one file. */
  private final class Document {
    private final Iterator<Event> events;
    private final Report report;
    private final Map<String, Anchored> anchors = new LinkedHashMap<>();

    /** The deepest level reached inside the value that is being read. */
    private int deepest;

    Document(Iterator<Event> events, Report report) {
      this.events = events;
      this.report = report;
    }

    @Nullable YamlNode root() {
      YamlNode root = null;
      while (events.hasNext()) {
        if (events.next() instanceof NodeEvent event) {
          YamlNode node = node(event, 1);
          if (root == null && node.value() != null) {
            root = node;
          } else if (node.value() != null) {
            throw node.place().fatal("begins a second document. Give each monster its own file.");
          }
        }
      }
      if (root == null) {
        report.error("", "is empty. Give the monster a gait and states.");
      }
      return root;
    }

    private YamlNode node(NodeEvent event, int depth) {
      Place place = at(report, event.getStartMark());
      String anchor = event.getAnchor().map(Object::toString).orElse("");
      if (event instanceof AliasEvent) {
        return alias(anchor, place, depth);
      }
      int valuesBefore = values;
      int deepestBefore = deepest;
      deepest = 0;
      count(1, depth, place);
      Optional<String> tag =
          event instanceof ScalarEvent scalar
              ? scalar.getTag()
              : ((CollectionStartEvent) event).getTag();
      if (tag.isPresent()) {
        place.error("has a tag, which begins with \"!\". Remove it. To negate, write \"not:\".");
        isPartial = true; // The parser has taken the word for the tag's name.
      }
      YamlNode node =
          event instanceof ScalarEvent scalar
              ? scalar(scalar, place)
              : event.getEventId() == Event.ID.MappingStart
                  ? mapping(place, depth, ((CollectionStartEvent) event).isFlow())
                  : list(place, depth, ((CollectionStartEvent) event).isFlow());
      if (!anchor.isEmpty()) {
        anchors.put(anchor, new Anchored(node, values - valuesBefore, deepest - depth));
      }
      deepest = Math.max(deepest, deepestBefore);
      return node;
    }

    private YamlNode alias(String name, Place place, int depth) {
      if (++aliases > MAX_ALIASES) {
        throw place.fatal("has more than 200 aliases, the limit. Write some of them out.");
      }
      Anchored anchored = anchors.get(name);
      if (anchored == null) {
        throw place.fatal(
            "no anchor "
                + Report.quote(name)
                + " ends above this alias."
                + report.suggest(name, anchors.keySet(), "Mark a value with & and that name."));
      }
      count(anchored.values, depth + anchored.height, place);
      return anchored.node;
    }

    private void count(int more, int depth, Place place) {
      values += more;
      deepest = Math.max(deepest, depth);
      if (values > MAX_VALUES) {
        throw place.fatal(
            "has more than 20,000 keys and values, the limit, counting each use of an alias."
                + " Split the monster.");
      }
      if (depth > MAX_DEPTH) {
        throw place.fatal("nests more than 40 deep, the limit. Put things side by side.");
      }
    }

    private YamlNode scalar(ScalarEvent event, Place place) {
      if (event.getValue().length() > MAX_LETTERS) {
        throw place.fatal("has a value of more than 500 letters, the limit. Shorten it.");
      }
      String text = Word.spelling(event.getValue());
      Object value = text;
      if (event.isPlain()) {
        if (NOTHING.matcher(text).matches()) {
          value = null;
        } else if (FLAG.matcher(text).matches()) {
          value = Boolean.valueOf(text);
        } else if (isNumber(text)) {
          value = Double.valueOf(text);
        }
      }
      return new YamlNode(place, value, text);
    }

    private YamlNode list(Place place, int depth, boolean isFlow) {
      List<YamlNode> items = new ArrayList<>();
      while (events.next() instanceof NodeEvent item) {
        items.add(node(item, depth + 1));
      }
      isPartial |= isFlow && FlowSlips.inList(items);
      return new YamlNode(place, new YamlNode.Items(items), "");
    }

    private YamlNode mapping(Place place, int depth, boolean isFlow) {
      List<YamlNode> parts = new ArrayList<>();
      while (events.next() instanceof NodeEvent event) {
        parts.add(node(event, depth + 1));
      }
      Map<String, YamlNode.Entry> entries = new LinkedHashMap<>();
      if (isFlow && FlowSlips.inMapping(parts)) {
        isPartial = true;
        return YamlNode.of(place, entries);
      }
      for (int at = 0; at < parts.size(); at += 2) {
        YamlNode key = parts.get(at);
        YamlNode value = parts.get(at + 1);
        String name = key.name("a key");
        if (name != null
            && entries.putIfAbsent(name, new YamlNode.Entry(name, key.place(), value)) != null) {
          key.place().error(Report.quote(name) + " is given twice. Keep one.");
        }
      }
      YamlNode.Entry merged = entries.remove("<<");
      for (YamlNode other : merged == null ? List.<YamlNode>of() : merged.node().items()) {
        other.entries("<<").forEach(entries::putIfAbsent);
      }
      return YamlNode.of(place, entries);
    }
  }
}
