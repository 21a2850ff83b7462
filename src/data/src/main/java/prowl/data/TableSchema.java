package prowl.data;

import static prowl.data.Report.quote;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import prowl.internal.Words;
import prowl.utility.Skill;

/**
 * The columns that a reader knows, and the matching of a file's headers to them.
 *
 * @param defaults the game's own figures, with the values that they have unless a table says more
 * @param ignored the keys of the columns to pass over in silence
 * @param nameKeys the headers that can give a skill its name. The first that a table has does
 */
record TableSchema(
    List<TableColumn> columns, List<Figure> defaults, List<String> ignored, List<String> nameKeys) {
  static final int MAX_COLUMNS = 256;
  static final String NAME = "SkillName";

  /** A title this short begins too many other words for a longer header to count as a slip. */
  private static final int SHORT_TITLE = 5;

  /** Unreal heads its row names with dashes alone. */
  static final String ROW_NAME = "---";

  static final TableSchema STANDARD =
      new TableSchema(
          TableColumn.STANDARD,
          List.of(),
          List.of(),
          List.of("skillname", "skill", "name", "rowname", ROW_NAME));

  /** Designers' own words for columns that may be standard ones, but need not be. */
  private static final List<Map.Entry<Pattern, String>> SYNONYMS =
      List.of(
          Map.entry(Pattern.compile(".*range|distance"), "IdealRange"),
          Map.entry(Pattern.compile("weight|priority|chance|probability"), "BaseWeight"),
          Map.entry(Pattern.compile(".*cooldown|.*cooltime|cd"), "Cooldown"));

  record Figure(String name, double value) {}

  TableSchema withFigure(String name, double value) {
    requireNew(name);
    TableColumn column = TableColumn.of(name, (skill, number) -> skill.withFigure(name, number));
    return new TableSchema(
        plus(columns, column), plus(defaults, new Figure(name, value)), ignored, nameKeys);
  }

  /**
   * Returns a copy that also reads a column which is built into monster files. If the game has
   * declared it, in any spelling, its aliases and its default hold. If the game ignores the header
   * or has given it another meaning, that holds.
   *
   * @param usual the figure of a skill that is given none, or null to leave it without
   */
  TableSchema withBuiltIn(TableColumn builtIn, @Nullable Double usual) {
    String title = builtIn.title();
    Figure own =
        defaults.stream().filter(it -> key(it.name()).equals(key(title))).findFirst().orElse(null);
    List<TableColumn> all = new ArrayList<>(columns);
    List<String> keys = new ArrayList<>(builtIn.keys().stream().filter(this::isStrange).toList());
    TableColumn declared = own == null ? null : column(key(title));
    if (declared != null) {
      keys.addAll(0, declared.keys());
      all.set(
          all.indexOf(declared),
          new TableColumn(
              title,
              keys,
              (skill, number) ->
                  builtIn.setter().apply(declared.setter().apply(skill, number), number)));
    } else if (isStrange(title)) {
      all.add(new TableColumn(title, keys, builtIn.setter()));
    }
    Double value = own == null ? usual : Double.valueOf(own.value());
    List<Figure> figures = value == null ? defaults : plus(defaults, new Figure(title, value));
    return new TableSchema(List.copyOf(all), figures, ignored, nameKeys);
  }

  TableSchema withIgnored(String title) {
    requireNew(title);
    return new TableSchema(columns, defaults, plus(ignored, key(title)), nameKeys);
  }

  TableSchema withAlias(String header, String title) {
    requireNew(header);
    if (key(title).equals(key(NAME))) {
      List<String> keys = new ArrayList<>(nameKeys);
      keys.add(0, key(header));
      return new TableSchema(columns, defaults, ignored, List.copyOf(keys));
    }
    TableColumn meant = column(key(title));
    if (meant == null) {
      List<String> all = titles();
      throw new IllegalArgumentException(
          ("Alias \"" + header + "\": there is no column \"" + title + "\".")
              + (Words.didYouMean(title, all) + " The columns are " + all + "."));
    }
    TableColumn wider =
        new TableColumn(meant.title(), plus(meant.keys(), key(header)), meant.setter());
    List<TableColumn> all = columns.stream().map(it -> it.equals(meant) ? wider : it).toList();
    return new TableSchema(all, defaults, ignored, nameKeys);
  }

  /** Returns whether a header is neither known nor to be ignored. */
  boolean isStrange(String title) {
    return !knows(key(title)) && !ignored.contains(key(title));
  }

  /** Returns whether it is one of the columns that every reader has. */
  boolean isStandard(TableColumn column) {
    return columns.indexOf(column) < TableColumn.STANDARD.size();
  }

  private List<String> titles() {
    return plus(columns.stream().map(TableColumn::title).toList(), NAME);
  }

  /** Returns a skill with every figure at its default. */
  Skill blank(String name) {
    Skill skill = Skill.of(name);
    for (Figure figure : defaults) {
      skill = skill.withFigure(figure.name(), figure.value());
    }
    return skill;
  }

  /** Returns 2 for a cell that is a known header, 1 for a near miss and 0 for anything else. */
  int likeness(String title) {
    String key = key(title);
    if (knows(key)) {
      return 2;
    }
    return nearMiss(key, titles()) == null ? 0 : 1;
  }

  private boolean knows(String key) {
    return nameKeys.contains(key) || column(key) != null;
  }

  /** Works out what each header means, and reports those that are wrong or unknown. */
  TableHeader bind(List<String> titles, String where, Report report) {
    if (titles.size() > MAX_COLUMNS) {
      throw report.fatal(where, "has more than " + MAX_COLUMNS + " columns. Remove unused ones.");
    }
    List<String> keys = titles.stream().map(TableSchema::key).toList();
    int nameAt =
        nameKeys.stream().mapToInt(keys::indexOf).filter(i -> i >= 0).findFirst().orElse(-1);
    List<@Nullable TableColumn> figures = new ArrayList<>();
    for (int i = 0; i < keys.size(); i++) {
      TableColumn column = column(keys.get(i));
      boolean secondName = nameAt >= 0 && i != nameAt && keys.get(i).equals(keys.get(nameAt));
      if (secondName || (column != null && figures.contains(column))) {
        report.error(where + ", " + titles.get(i), "this column is given twice. Keep one.");
      }
      figures.add(column);
    }
    List<String> missing = new ArrayList<>();
    if (nameAt < 0 || nameKeys.indexOf(keys.get(nameAt)) > nameKeys.indexOf("skill")) {
      missing.add(NAME);
    }
    columns.stream().filter(c -> !figures.contains(c)).forEach(c -> missing.add(c.title()));
    boolean nameExplained = nameAt >= 0;
    for (int i = 0; i < keys.size(); i++) {
      String key = keys.get(i);
      if (figures.get(i) != null || nameKeys.contains(key) || ignored.contains(key)) {
        continue;
      }
      String meant = nearMiss(key, missing);
      String synonym = synonym(key, missing);
      if ("HpWeight".equals(meant) && key.length() < "HWeight".length()) {
        // Weight and Height are two letters from it, but are words of their own.
        meant = synonym;
      }
      nameExplained |= NAME.equals(meant);
      String title = quote(titles.get(i));
      String remedy =
          synonym == null
              ? ""
              : " rename it, or read it with withAlias(" + title + ", \"" + synonym + "\").";
      if (meant != null) {
        report.error(
            where + ", column " + (i + 1),
            (title + " is not a known column. Did you mean \"" + meant + "\"?")
                + (meant.equals(synonym) ? " If so," + remedy : ""));
      } else if (!titles.get(i).isEmpty()) {
        report.warn(
            "",
            ("column " + title + " is not known, and was ignored.")
                + (synonym == null ? "" : " If it means \"" + synonym + "\"," + remedy));
      }
    }
    if (!nameExplained) {
      report.error(where, "has no " + NAME + " column. Add one, with each skill's name.");
    }
    return new TableHeader(titles, nameAt, figures);
  }

  /**
   * Returns the missing column that a header was probably meant to be. One that the table also has
   * is not suggested: MpWeight beside HpWeight is no slip.
   */
  private @Nullable String nearMiss(String key, List<String> missing) {
    Map<String, String> titles = new LinkedHashMap<>();
    for (String title : missing) {
      boolean extended = title.length() > SHORT_TITLE && key.startsWith(key(title));
      if (extended || (key.equals("range") && title.equals("IdealRange"))) {
        return title;
      }
      TableColumn column = column(key(title));
      (column == null ? List.of(key(NAME)) : column.keys()).forEach(k -> titles.put(k, title));
    }
    return key.length() < 3 ? null : titles.get(Words.closest(key, titles.keySet()));
  }

  /** Returns the missing column for which a header is another word. */
  private static @Nullable String synonym(String key, List<String> missing) {
    return SYNONYMS.stream()
        .filter(it -> missing.contains(it.getValue()) && it.getKey().matcher(key).matches())
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(null);
  }

  private @Nullable TableColumn column(String key) {
    return columns.stream().filter(column -> column.keys().contains(key)).findFirst().orElse(null);
  }

  private void requireNew(String title) {
    if (key(title).isEmpty()) {
      throw new IllegalArgumentException(
          "Column \"" + title + "\": must have a letter or a digit in its name.");
    }
    if (knows(key(title)) || ignored.contains(key(title))) {
      throw new IllegalArgumentException(
          "Column \"" + title + "\": the reader already has one of that name. Choose another.");
    }
  }

  private static String key(String title) {
    return title.equals(ROW_NAME) ? title : TableColumn.key(title);
  }

  private static <E> List<E> plus(List<E> list, E item) {
    List<E> more = new ArrayList<>(list);
    more.add(item);
    return List.copyOf(more);
  }
}
