package prowl.data;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import prowl.internal.Checks;
import prowl.utility.Scorer;
import prowl.utility.Skill;

/**
 * Reads skills from CSV, TSV or JSON, as spreadsheets and engines save them. The format, encoding,
 * separator and header row are found from the content.
 *
 * <p>The columns are SkillName, Cooldown, IdealRange, BaseWeight, DistanceWeight, HpWeight,
 * StaminaWeight and SkillDelay, in any order, case or spacing. All but the name may be left out. A
 * table may have up to 1 MiB, 1,000 skills, 256 columns and, in JSON, 16 levels.
 *
 * <p>A reader is immutable and may be shared between threads.
 */
public final class SkillTableReader {
  private static final int MAX_BYTES = 1 << 20;

  private final TableSchema schema;
  private final double rangeScale;
  private final @Nullable Charset charset;
  private final char decimalMark;
  private final Consumer<String> warnings;

  private SkillTableReader(
      TableSchema schema,
      double rangeScale,
      @Nullable Charset charset,
      char decimalMark,
      Consumer<String> warnings) {
    this.schema = schema;
    this.rangeScale = rangeScale;
    this.charset = charset;
    this.decimalMark = decimalMark;
    this.warnings = warnings;
  }

  /** Returns a reader of the standard columns that logs its warnings to SLF4J. */
  public static SkillTableReader create() {
    return new SkillTableReader(
        TableSchema.STANDARD,
        1,
        null,
        TableNumbers.UNKNOWN,
        warning -> LoggerFactory.getLogger(SkillTableReader.class).warn("{}", warning));
  }

  /** Returns a copy that multiplies every ideal range: 0.01 turns centimetres into metres. */
  public SkillTableReader withRangeScale(double scale) {
    Checks.positive("Range scale", scale);
    return new SkillTableReader(schema, scale, charset, decimalMark, warnings);
  }

  /**
   * Returns a copy that reads one more column of numbers, into {@link Skill#figure} under this
   * name.
   *
   * @param defaultValue the figure where the column is missing or the cell is blank
   * @throws IllegalArgumentException if the reader already has a column of this name
   */
  public SkillTableReader withFigure(String column, double defaultValue) {
    Checks.finite("Default of column \"" + Checks.name("Column name", column) + '"', defaultValue);
    TableSchema more = schema.withFigure(column, defaultValue);
    return new SkillTableReader(more, rangeScale, charset, decimalMark, warnings);
  }

  /**
   * Returns a copy that also accepts this header for a column, as in {@code withAlias("Range",
   * "IdealRange")}. A table may not have both, though an alias for SkillName goes before any other
   * name.
   *
   * @param column a standard column, or one from {@link #withFigure}
   * @throws IllegalArgumentException if there is no such column, or the header already has a
   *     meaning
   */
  public SkillTableReader withAlias(String header, String column) {
    TableSchema more =
        schema.withAlias(Checks.name("Alias", header), Checks.name("Column name", column));
    return new SkillTableReader(more, rangeScale, charset, decimalMark, warnings);
  }

  /** Returns a copy that passes over this column with no warning, even if it looks like a slip. */
  public SkillTableReader withIgnoredColumn(String column) {
    TableSchema more = schema.withIgnored(Checks.name("Column name", column));
    return new SkillTableReader(more, rangeScale, charset, decimalMark, warnings);
  }

  /** Returns a copy that reads files in this charset, unless they start with a byte order mark. */
  public SkillTableReader withCharset(Charset charset) {
    Checks.notNull("Charset", charset);
    return new SkillTableReader(schema, rangeScale, charset, decimalMark, warnings);
  }

  /**
   * Returns a copy that settles numbers such as 1,500 and 1.500: this mark is for decimals, and the
   * other for thousands.
   *
   * @param mark a point or a comma
   */
  public SkillTableReader withDecimalMark(char mark) {
    if (mark != '.' && mark != ',') {
      throw new IllegalArgumentException("Decimal mark: must be '.' or ',', found '" + mark + "'.");
    }
    return new SkillTableReader(schema, rangeScale, charset, mark, warnings);
  }

  /** Returns a copy that hands each warning, as one line, to the listener instead of the log. */
  public SkillTableReader withWarnings(Consumer<String> listener) {
    Checks.notNull("Warning listener", listener);
    return new SkillTableReader(schema, rangeScale, charset, decimalMark, listener);
  }

  /**
   * Returns a file's skills in its order, as an unmodifiable list of at least one.
   *
   * @throws DataException with every problem, if the file is missing, malformed or too large
   */
  public List<Skill> read(Path file) {
    return parse(Checks.notNull("Skill table", file).toString(), bytes(file));
  }

  /**
   * Returns the skills in a stream, such as a classpath resource, and leaves it open.
   *
   * @param stream null, as a missing resource gives, is reported as a missing table
   * @param name what messages call the table
   * @throws DataException with every problem, if the table is missing, malformed or too large
   */
  public List<Skill> read(@Nullable InputStream stream, String name) {
    Checks.name("Table name", name);
    if (stream == null) {
      throw new Report(name).fatal("", "no such resource. Check its path.");
    }
    try {
      return parse(name, stream.readNBytes(MAX_BYTES + 1));
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  /**
   * Reads a file now, and again whenever it is saved while the result is being updated.
   *
   * @param toScorer builds the scorer for each version of the table
   * @throws DataException if the file cannot be read now
   */
  public <T> LiveSkillTable<T> watch(Path file, Function<List<Skill>, Scorer<T, Skill>> toScorer) {
    return new LiveSkillTable<>(
        this,
        Checks.notNull("Skill table", file),
        Checks.notNull("Scorer function", toScorer),
        System::currentTimeMillis);
  }

  /** Returns a copy that also reads the columns that {@code useSkill} goes by. */
  SkillTableReader forMonsters() {
    TableSchema more =
        schema.withBuiltIn(TableColumn.DAMAGE, 0.0).withBuiltIn(TableColumn.WIND_UP, null);
    return new SkillTableReader(more, rangeScale, charset, decimalMark, warnings);
  }

  void warn(String warning) {
    warnings.accept(warning);
  }

  /** Returns a file's bytes, though of one that is too large only enough to tell. */
  static byte[] bytes(Path file) {
    if (Files.isDirectory(file)) {
      throw new Report(file.toString()).fatal("", "is a folder. Name the table's file.");
    }
    try (InputStream stream = Files.newInputStream(file)) {
      return stream.readNBytes(MAX_BYTES + 1);
    } catch (IOException e) {
      throw unreadable(file.toString(), e);
    }
  }

  List<Skill> parse(String name, byte[] bytes) {
    Report report = new Report(name);
    List<Skill> skills = parse(name, bytes, report);
    report.finish(warnings);
    return skills;
  }

  /** Returns skills that are only of use if the report has no errors. */
  List<Skill> parse(String name, byte[] bytes, Report report) {
    if (bytes.length > MAX_BYTES) {
      throw report.fatal("", "is larger than 1 MiB, the limit for a skill table. Split it.");
    }
    String text = TableText.decode(bytes, charset, report);
    if (text.isBlank()) {
      throw report.fatal("", "is empty. Add a header and a row for each skill.");
    }
    List<TableRow> rows;
    boolean pointIsUsual = true;
    if (JsonTable.isJson(name, text)) {
      rows = JsonTable.parse(text, schema, report);
    } else {
      CsvTable table = CsvTable.parse(text, schema, report);
      rows = table.rows();
      pointIsUsual = table.separator() == ',';
    }
    TableNumbers numbers = new TableNumbers(rows, decimalMark, pointIsUsual, report);
    List<Skill> skills = new SkillRows(schema, numbers, report).read(rows, rangeScale);
    if (skills.isEmpty() && !report.hasErrors()) {
      report.error("", "has no skills. Add a row for each.");
    }
    return skills;
  }

  private static DataException unreadable(String name, IOException cause) {
    String problem =
        cause instanceof NoSuchFileException
            ? "no such file."
            : cause instanceof AccessDeniedException
                ? "permission denied."
                : "cannot be read: " + cause.getMessage() + ".";
    DataException failure = new Report(name).fatal("", problem);
    failure.initCause(cause);
    return failure;
  }
}
