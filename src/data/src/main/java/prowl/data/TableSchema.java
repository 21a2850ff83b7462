package prowl.data;

import static prowl.data.TableReport.quote;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import prowl.internal.Words;
import prowl.utility.Skill;

/**
 * The columns that a reader knows, and the matching of a file's headers to them.
 *
 * @param defaults the game's own figures, with the values that they have unless a table says more
 * @param ignored the keys of the columns to pass over in silence
 */
record TableSchema(List<TableColumn> columns, List<Figure> defaults, List<String> ignored) {
  static final TableSchema STANDARD = new TableSchema(TableColumn.STANDARD, List.of(), List.of());
  static final int MAX_COLUMNS = 256;
  static final String NAME = "SkillName";

  /** A title this short begins too many other words for a longer header to count as a slip. */
  private static final int SHORT_TITLE = 5;

  /** Unreal heads its row names with dashes alone. */
  static final String ROW_NAME = "---";

  /** The headers that can give a skill its name. The first that a table has does. */
  private static final List<String> NAME_KEYS =
      List.of("skillname", "skill", "name", "rowname", ROW_NAME);

  record Figure(String name, double value) {}

  TableSchema withFigure(String name, double value) {
    requireNew(name);
    TableColumn column = TableColumn.of(name, (skill, number) -> skill.withFigure(name, number));
    return new TableSchema(plus(columns, column), plus(defaults, new Figure(name, value)), ignored);
  }

  TableSchema withIgnored(String title) {
    requireNew(title);
    return new TableSchema(columns, defaults, plus(ignored, key(title)));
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
    List<String> all = plus(columns.stream().map(TableColumn::title).toList(), NAME);
    return nearMiss(key, all) == null ? 0 : 1;
  }

  private boolean knows(String key) {
    return NAME_KEYS.contains(key) || column(key) != null;
  }

  /** Works out what each header means, and reports those that are wrong or unknown. */
  TableHeader bind(List<String> titles, String where, TableReport report) {
    if (titles.size() > MAX_COLUMNS) {
      throw report.fatal(where, "has more than " + MAX_COLUMNS + " columns. Remove unused ones.");
    }
    List<String> keys = titles.stream().map(TableSchema::key).toList();
    int nameAt =
        NAME_KEYS.stream().mapToInt(keys::indexOf).filter(i -> i >= 0).findFirst().orElse(-1);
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
    if (nameAt < 0 || !keys.get(nameAt).startsWith("skill")) {
      missing.add(NAME);
    }
    columns.stream().filter(c -> !figures.contains(c)).forEach(c -> missing.add(c.title()));
    boolean nameExplained = nameAt >= 0;
    for (int i = 0; i < keys.size(); i++) {
      String key = keys.get(i);
      if (figures.get(i) != null || NAME_KEYS.contains(key) || ignored.contains(key)) {
        continue;
      }
      String meant = nearMiss(key, missing);
      nameExplained |= NAME.equals(meant);
      if (meant != null) {
        report.error(
            where + ", column " + (i + 1),
            quote(titles.get(i)) + " is not a known column. Did you mean \"" + meant + "\"?");
      } else if (!titles.get(i).isEmpty()) {
        report.warn("", "column " + quote(titles.get(i)) + " is not known, and was ignored.");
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
