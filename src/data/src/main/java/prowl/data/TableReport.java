package prowl.data;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Collects what is wrong with one table, so that all of it can be reported at once. */
final class TableReport {
  private static final int MAX_LISTED = 100;
  private static final int MAX_QUOTED = 40;

  private final String file;
  private final List<String> errors = new ArrayList<>();
  private final Set<String> warnings = new LinkedHashSet<>();

  TableReport(String file) {
    this.file = file;
  }

  /** Returns text from the file in quotes, cut short if it is long. */
  static String quote(String text) {
    String line = text.replaceAll("\\p{Cc}", " ");
    if (line.codePointCount(0, line.length()) > MAX_QUOTED) {
      line = line.substring(0, line.offsetByCodePoints(0, MAX_QUOTED)) + "...";
    }
    return '"' + line + '"';
  }

  /** Notes an error at a place such as "row 4, IdealRange", or "" for the whole file. */
  void error(String where, String problem) {
    errors.add(sentence(where, problem));
  }

  void warn(String where, String problem) {
    warnings.add(sentence(where, problem));
  }

  /** Notes an error after which reading cannot go on, and returns all so far, to be thrown. */
  DataException fatal(String where, String problem) {
    error(where, problem);
    return new DataException(listed(errors, "errors"));
  }

  boolean hasErrors() {
    return !errors.isEmpty();
  }

  /** Throws the errors, or with none hands over the warnings. */
  void finish(Consumer<String> listener) {
    if (hasErrors()) {
      throw new DataException(listed(errors, "errors"));
    }
    listed(new ArrayList<>(warnings), "warnings").forEach(listener);
  }

  private List<String> listed(List<String> all, String what) {
    if (all.size() <= MAX_LISTED) {
      return all;
    }
    List<String> first = new ArrayList<>(all.subList(0, MAX_LISTED));
    first.add(sentence("", "has " + (all.size() - MAX_LISTED) + " more " + what + "."));
    return first;
  }

  private String sentence(String where, String problem) {
    return file + (where.isEmpty() ? "" : ", " + where) + ": " + problem;
  }
}
