package prowl.data;

import java.util.List;

/** A file is missing or malformed. The message is one line, fit to show to whoever wrote it. */
public final class DataException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String[] problems;

  DataException(List<String> problems) {
    super(String.join(" ", problems).replaceAll("\\R", " "));
    this.problems = problems.toArray(new String[0]);
  }

  /** Returns each problem as a sentence that names the file, and the row and column if known. */
  public List<String> problems() {
    return List.of(problems);
  }

  /** Gives each problem a line of its own, as a stack trace then does. */
  @Override
  @SuppressWarnings("OverrideThrowableToString") // The message is promised to be one line.
  public String toString() {
    return getClass().getName() + ": " + String.join(System.lineSeparator(), problems);
  }
}
