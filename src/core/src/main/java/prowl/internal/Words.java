package prowl.internal;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Pieces of error messages, and names that modules share. */
public final class Words {
  /** The only state of a monster whose file has a tree and no states. No user wrote it. */
  public static final String TREE_ALONE = "(tree)";

  private Words() {}

  /** Returns the number as a person would write it: 4 rather than 4.0. */
  public static String number(double value) {
    boolean whole = value == Math.rint(value) && Math.abs(value) < 1e15;
    return whole ? Long.toString((long) value) : Double.toString(value);
  }

  /** Returns a sentence, with a leading space, that suggests a close name, or "" with none. */
  public static String didYouMean(String name, Iterable<String> known) {
    String closest = closest(name, known);
    return closest == null ? "" : " Did you mean \"" + closest + "\"?";
  }

  /** Returns the known name that is at most a slip or two away, ignoring case, or null. */
  public static @Nullable String closest(String name, Iterable<String> known) {
    String best = null;
    int limit = name.length() < 6 ? 1 : 2;
    for (String candidate : known) {
      if (Math.abs(candidate.length() - name.length()) <= limit) {
        int slips = slips(name.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
        if (slips <= limit) {
          best = candidate;
          limit = slips - 1;
        }
      }
    }
    return best;
  }

  /** Counts the insertions, deletions, replacements and swaps that turn one word into the other. */
  private static int slips(String a, String b) {
    int[] older = new int[b.length() + 1];
    int[] old = new int[b.length() + 1];
    int[] row = new int[b.length() + 1];
    for (int j = 0; j <= b.length(); j++) {
      row[j] = j;
    }
    for (int i = 1; i <= a.length(); i++) {
      int[] spare = older;
      older = old;
      old = row;
      row = spare;
      row[0] = i;
      for (int j = 1; j <= b.length(); j++) {
        int replace = old[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        row[j] = Math.min(replace, Math.min(old[j], row[j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          row[j] = Math.min(row[j], older[j - 2] + 1);
        }
      }
    }
    return row[b.length()];
  }
}
