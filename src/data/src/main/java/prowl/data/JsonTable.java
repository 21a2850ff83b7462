package prowl.data;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import prowl.data.TableRow.Cell;

/** The rows of a table in JSON: a list of objects, or an object with one for each name. */
final class JsonTable {
  static final int MAX_DEPTH = 16;

  private static final Pattern START = Pattern.compile("\\s*+(\\{\\s*+[\"}/]|\\[\\s*+[\\[{\\]/])");
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .build();

  /** A value, with the key that it stands under in an object. Keys may repeat. */
  private record Value(String key, int line, JsonToken token, Cell cell, List<Value> children) {
    boolean isObject() {
      return token == JsonToken.START_OBJECT;
    }

    boolean isList() {
      return token == JsonToken.START_ARRAY;
    }

    boolean holdsObjects() {
      return !children.isEmpty() && children.stream().allMatch(Value::isObject);
    }
  }

  private final TableSchema schema;
  private final TableReport report;
  private final Map<List<String>, TableHeader> headers = new HashMap<>();
  private final List<TableRow> rows = new ArrayList<>();

  private JsonTable(TableSchema schema, TableReport report) {
    this.schema = schema;
    this.report = report;
  }

  static boolean isJson(String file, String text) {
    return file.toLowerCase(Locale.ROOT).endsWith(".json") || START.matcher(text).lookingAt();
  }

  static List<TableRow> parse(String text, TableSchema schema, TableReport report) {
    JsonTable table = new JsonTable(schema, report);
    Value skills = table.findSkills(table.read(text));
    for (int i = 0; i < skills.children().size(); i++) {
      table.add(skills.children().get(i), i + 1, skills.isObject());
    }
    return table.rows;
  }

  private Value read(String text) {
    try (JsonParser parser = JSON.createParser(text)) {
      parser.nextToken();
      Value root = read(parser, "", 1);
      if (parser.nextToken() != null) {
        throw report.fatal(
            place(parser.currentTokenLocation()),
            "there is more after the table's end. Put all skills in one list.");
      }
      return root;
    } catch (JsonEOFException e) {
      throw report.fatal(place(e.getLocation()), "the JSON ends early. Close each [, { and \".");
    } catch (JsonProcessingException e) {
      // What follows the cause is advice for programmers who use the parser.
      String cause = e.getOriginalMessage().split(" \\(for |: enable |, from `", 2)[0];
      String where = e.getLocation() == null ? "" : place(e.getLocation());
      throw report.fatal(where, "is not valid JSON. " + cause + ".");
    } catch (IOException e) {
      throw report.fatal("", "is not valid JSON. " + e.getMessage() + ".");
    }
  }

  private Value read(JsonParser parser, String key, int depth) throws IOException {
    JsonToken token = parser.currentToken();
    JsonLocation start = parser.currentTokenLocation();
    if (token == null) {
      throw report.fatal("", "has no skills. Write a list with an object for each.");
    }
    if (token.isScalarValue()) {
      return new Value(key, start.getLineNr(), token, cell(token, parser.getText()), List.of());
    }
    if (depth > MAX_DEPTH) {
      throw report.fatal(place(start), "is nested more than " + MAX_DEPTH + " deep. Flatten it.");
    }
    List<Value> children = new ArrayList<>();
    while (!parser.nextToken().isStructEnd()) {
      String childKey = "";
      if (token == JsonToken.START_OBJECT) {
        childKey = Cell.of(parser.currentName()).text();
        parser.nextToken();
      }
      children.add(read(parser, childKey, depth + 1));
    }
    String shown = token == JsonToken.START_OBJECT ? "{...}" : "[...]";
    return new Value(key, start.getLineNr(), token, new Cell(shown, Cell.Kind.OTHER), children);
  }

  private static Cell cell(JsonToken token, String text) {
    return switch (token) {
      case VALUE_NULL -> Cell.BLANK;
      case VALUE_STRING -> Cell.of(text);
      default -> new Cell(text, token.isNumeric() ? Cell.Kind.NUMBER : Cell.Kind.OTHER);
    };
  }

  /** Returns the value whose children are the skills, unwrapping {"skills": ...} and its like. */
  private Value findSkills(Value root) {
    if (root.isList()) {
      return root;
    }
    List<Value> members = root.children();
    List<Value> named =
        members.stream()
            .filter(m -> m.token().isStructStart() && TableColumn.key(m.key()).equals("skills"))
            .toList();
    List<Value> lists =
        named.isEmpty()
            ? members.stream().filter(m -> m.isList() && m.holdsObjects()).toList()
            : named;
    if (lists.size() == 1) {
      return lists.get(0);
    }
    if (lists.isEmpty() && root.holdsObjects()) {
      return root;
    }
    throw report.fatal(
        "",
        "does not hold one list of skills. Write [{\"skillName\": ...}, ...], alone or under the"
            + " key \"skills\".");
  }

  private void add(Value skill, int number, boolean keyed) {
    String where = "row " + number + " (line " + skill.line() + ")";
    if (!skill.isObject()) {
      report.error(
          where, "must be an object, found " + TableReport.quote(skill.cell().text()) + ".");
      return;
    }
    TableRow.requireRoom(rows, report);
    List<String> titles = new ArrayList<>();
    List<Cell> cells = new ArrayList<>();
    for (Value member : skill.children()) {
      titles.add(member.key());
      cells.add(member.cell());
    }
    if (keyed) {
      titles.add(TableSchema.ROW_NAME);
      cells.add(Cell.of(skill.key()));
    }
    // Objects with the same keys share a header, so that a misspelt key is reported once.
    TableHeader header = headers.computeIfAbsent(titles, all -> schema.bind(all, where, report));
    rows.add(new TableRow(where, header, cells));
  }

  private static String place(JsonLocation location) {
    return "line " + location.getLineNr() + ", column " + location.getColumnNr();
  }
}
