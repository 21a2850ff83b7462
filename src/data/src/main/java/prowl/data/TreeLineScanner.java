package prowl.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one line of a tree file. After a mistake in its form, the line has no task. */
final class TreeLineScanner {
  private static final int MAX_NAME = 200;
  private static final int END = -1;
  private static final Pattern HEX = Pattern.compile("\\p{XDigit}{4}");
  private static final String NEGATE =
      "Write invert, with the condition below it. For a guard, put both in a subtree.";

  private final int[] letters;
  private final Report report;
  private final int number;
  private final Runnable countItem;
  private int at;
  private boolean broken;

  /** The last argument is told of each name, so that it can refuse too many. */
  TreeLineScanner(String text, int number, Report report, Runnable countItem) {
    letters = text.codePoints().toArray();
    this.number = number;
    this.report = report;
    this.countItem = countItem;
  }

  /** Returns null for a line that is blank or a comment. */
  @Nullable TreeLine scan() {
    skipSpace();
    int plain = at;
    // Odd spaces still count as an indent, so that the lines around them nest as they seem to.
    while (peek() == '\t' || Character.isSpaceChar(peek())) {
      at++;
    }
    int indent = at;
    if (isAtEnd()) {
      return null;
    }
    if (plain < indent) {
      at = plain;
      expected("plain spaces or tabs");
    }
    List<TreeLine.Call> guards = new ArrayList<>();
    while (!broken && take('(')) {
      if (peek() != ')') {
        guards.add(call());
      }
      if (!take(')')) {
        expected("\")\" to close the guard");
      }
    }
    TreeLine.Call task = call();
    if (!isAtEnd()) {
      expected("the end of the line, or # and a comment");
    }
    return new TreeLine(
        indent, broken ? List.of() : guards, broken ? null : task, new ArrayList<>());
  }

  private TreeLine.Call call() {
    Place place = here();
    String name = name("a task's name");
    List<Attribute> attributes = new ArrayList<>();
    while (!broken && !isAtEnd() && Word.isLetter(peek())) {
      Place start = here();
      String key = name("an argument's name");
      if (take(':')) {
        Place value = here();
        attributes.add(new Attribute(key, start, peek() == '"' ? quoted() : bare(), value));
        skipSpace();
      } else if (name.equals("not")) {
        fail(place, "a tree has no \"not\". " + NEGATE);
      } else if (key.equals("and") || key.equals("or")) {
        fail(start, "a tree has no " + Report.quote(key) + ". " + Respelling.inTree(key));
      } else if (Character.isDigit(key.charAt(0))) {
        fail(start, Report.quote(key) + " has no name. Write name:value, as in wait seconds:1.");
      } else {
        fail(start, Report.quote(key) + " has no value. Write name:value, and one task a line.");
      }
    }
    return new TreeLine.Call(name, place, attributes);
  }

  private String name(String what) {
    countItem.run();
    int start = at;
    while (peek() != END && Word.isLetter(peek())) {
      at++;
    }
    if (at == start) {
      expected(what);
    } else if (at - start > MAX_NAME) {
      fail(
          report.at(number, start + 1),
          "a name is longer than 200 letters, the limit. Shorten it.");
    }
    String name = broken ? "" : Word.spelling(new String(letters, start, at - start));
    skipSpace();
    return name;
  }

  private @Nullable Object bare() {
    Place place = here();
    int start = at;
    while (!isAtEnd() && " \t()".indexOf(peek()) < 0) {
      at++;
    }
    String text = new String(letters, start, at - start);
    if (text.equals("true") || text.equals("false")) {
      return Boolean.valueOf(text);
    }
    if (Distribution.NUMBER.matcher(text).matches() && Double.isFinite(Double.parseDouble(text))) {
      return Double.valueOf(text);
    }
    place.error(
        (text.isEmpty() ? "the value is missing" : Report.quote(text) + " is no value")
            + ". Write a number such as 1.5, true, false, or text in straight double quotes.");
    return null;
  }

  private String quoted() {
    Place start = here();
    StringBuilder text = new StringBuilder();
    for (at++; !broken && peek() != '"'; at++) {
      if (peek() == END) {
        fail(start, "the text has no closing quote. Add one on this line.");
      } else {
        text.appendCodePoint(peek() == '\\' ? escaped() : peek());
      }
    }
    at++;
    return text.toString();
  }

  private int escaped() {
    Place start = here();
    at++;
    int simple = "\"\\/bfnrt".indexOf(peek());
    if (simple >= 0) {
      return "\"\\/\b\f\n\r\t".charAt(simple);
    }
    String digits = at + 4 < letters.length ? new String(letters, at + 1, 4) : "";
    if (peek() == 'u' && HEX.matcher(digits).matches()) {
      at += 4;
      return Integer.parseInt(digits, 16);
    }
    fail(start, "this backslash starts no escape. Double it, or in a path write / instead.");
    return '\\';
  }

  private void expected(String what) {
    int found = peek();
    String shown =
        isAtEnd()
            ? "the end of the line"
            : found > ' ' && found < 127
                ? Report.quote(Character.toString(found))
                : String.format(Locale.ROOT, "U+%04X (%s)", found, Character.getName(found));
    fail(here(), "expected " + what + ", found " + shown + "." + advice(found));
  }

  /** Returns a sentence, with a leading space, on a sign from YAML or from code, or else "". */
  private static String advice(int sign) {
    return switch (sign) {
      case '!' -> " " + NEGATE;
      case '<', '>' -> " Files have no comparisons. Use a condition, as in healthBelow share:0.3.";
      case ':', '{', '=' -> " In a tree, arguments follow the word, as in wait seconds:1.";
      default -> "";
    };
  }

  private void fail(Place place, String problem) {
    if (!broken) {
      place.error(problem);
    }
    broken = true;
  }

  private boolean take(char sign) {
    boolean found = peek() == sign;
    if (found) {
      at++;
      skipSpace();
    }
    return found;
  }

  private void skipSpace() {
    while (peek() == ' ' || peek() == '\t') {
      at++;
    }
  }

  private boolean isAtEnd() {
    return peek() == END || peek() == '#';
  }

  private int peek() {
    return at < letters.length ? letters[at] : END;
  }

  private Place here() {
    return report.at(number, at + 1);
  }
}
