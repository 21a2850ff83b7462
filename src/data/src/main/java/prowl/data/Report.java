package prowl.data;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import prowl.internal.Words;

/** Collects what is wrong with a file and those that it names, to report all of it at once. */
final class Report {
  private static final int MAX_LISTED = 100;
  private static final int MAX_QUOTED = 40;
  private static final int MAX_COMPARED = 1000;
  private static final int MAX_OFFERED = 12;
  private static final int MIN_STEM = 4;

  private record Problem(int file, int line, String sentence) {}

  /** What the reports on the files of one reading share. */
  private static final class Notes {
    final String firstFile;
    final List<Problem> errors = new ArrayList<>();
    final Set<String> warnings = new LinkedHashSet<>();
    final Mentions mentions = new Mentions();
    int files;
    int moreErrors;
    int moreWarnings;

    Notes(String firstFile) {
      this.firstFile = firstFile;
    }
  }

  private final String file;
  private final int order;
  private final Notes notes;

  Report(String file) {
    this(file, new Notes(file));
  }

  private Report(String file, Notes notes) {
    this.file = file;
    this.notes = notes;
    order = notes.files++;
  }

  /** Returns text from the file in quotes, cut short if it is long. */
  static String quote(String text) {
    String line = text.replaceAll("\\p{Cc}", " ");
    if (line.codePointCount(0, line.length()) > MAX_QUOTED) {
      line = line.substring(0, line.offsetByCodePoints(0, MAX_QUOTED)) + "...";
    }
    return '"' + line + '"';
  }

  String file() {
    return file;
  }

  /** Returns a report on another file, whose problems join this one's. */
  Report on(String otherFile) {
    return new Report(otherFile, notes);
  }

  /** Returns the names that can only be checked once every file has been read. */
  Mentions mentions() {
    return notes.mentions;
  }

  /** Returns a place in this report's file. Lines and columns count from 1. */
  Place at(int line, int column) {
    return new Place(this, line, column);
  }

  /**
   * Returns a sentence, with a leading space: a close name, the few known ones, one that begins so,
   * or the advice.
   */
  String suggest(String name, Collection<String> known, String advice) {
    String otherwise =
        known.stream()
            .limit(MAX_COMPARED)
            .filter(one -> name.length() >= MIN_STEM && one.startsWith(name))
            .min(Comparator.comparingInt(String::length))
            .map(one -> "Did you mean " + quote(one) + "?")
            .orElse(advice);
    return suggestOr(name, known, offer(known, otherwise));
  }

  /** Returns a sentence, with a leading space: a close name, or else the advice. */
  String suggestOr(String name, Collection<String> known, String advice) {
    boolean worthIt =
        notes.moreErrors == 0 && notes.moreWarnings == 0 && name.length() <= MAX_QUOTED;
    String close =
        worthIt ? Words.didYouMean(name, known.stream().limit(MAX_COMPARED).toList()) : "";
    return close.isEmpty() ? " " + advice : close;
  }

  /** Returns a sentence that offers the known names if they are few, or else the advice. */
  private static String offer(Collection<String> known, String advice) {
    return known.isEmpty() || known.size() > MAX_OFFERED
        ? advice
        : "Use one of " + String.join(", ", known.stream().map(Report::quote).toList()) + ".";
  }

  /** Notes an error at a place such as "row 4, IdealRange", or "" for the whole file. */
  void error(String where, String problem) {
    error(0, where, problem);
  }

  /** Notes an error that is listed in the order of the lines, whenever it was found. */
  void error(int line, String where, String problem) {
    if (notes.errors.size() < MAX_LISTED) {
      notes.errors.add(new Problem(order, line, sentence(where, problem)));
    } else {
      notes.moreErrors++;
    }
  }

  void warn(String where, String problem) {
    String warning = sentence(where, problem);
    if (notes.warnings.size() < MAX_LISTED) {
      notes.warnings.add(warning);
    } else if (!notes.warnings.contains(warning)) {
      notes.moreWarnings++;
    }
  }

  /** Notes a warning about the whole file that is listed first, however many others there are. */
  void warnFirst(String problem) {
    List<String> others = new ArrayList<>(notes.warnings);
    notes.warnings.clear();
    notes.warnings.add(sentence("", problem));
    notes.warnings.addAll(others);
  }

  /** Notes an error after which reading cannot go on, and returns all so far, to be thrown. */
  DataException fatal(String where, String problem) {
    notes.errors.add(new Problem(Integer.MAX_VALUE, 0, sentence(where, problem)));
    return failure();
  }

  boolean hasErrors() {
    return !notes.errors.isEmpty();
  }

  /** Throws the errors, or with none hands over the warnings. */
  void finish(Consumer<String> listener) {
    if (hasErrors()) {
      throw failure();
    }
    listed(new ArrayList<>(notes.warnings), notes.moreWarnings, "warnings").forEach(listener);
  }

  /** Returns the errors so far, to be thrown. */
  DataException failure() {
    List<String> sentences =
        notes.errors.stream()
            .sorted(Comparator.comparingInt(Problem::file).thenComparingInt(Problem::line))
            .map(Problem::sentence)
            .toList();
    return new DataException(listed(sentences, notes.moreErrors, "errors"));
  }

  private List<String> listed(List<String> first, int more, String what) {
    List<String> all = new ArrayList<>(first);
    if (more > 0) {
      all.add(notes.firstFile + ": has " + more + " more " + what + ".");
    }
    return all;
  }

  private String sentence(String where, String problem) {
    return file + (where.isEmpty() ? "" : ", " + where) + ": " + problem;
  }
}
