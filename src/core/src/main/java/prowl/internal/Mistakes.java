package prowl.internal;

import java.util.ArrayList;
import java.util.List;

/** Collects a builder's mistakes, so that it can report all of them at once. */
public final class Mistakes {
  private final List<String> found = new ArrayList<>();

  /** Notes one mistake, as a full sentence. */
  public void add(String mistake) {
    found.add(mistake);
  }

  /** Runs a check from {@link Checks}, and notes its message if it fails. */
  public void check(Runnable check) {
    try {
      check.run();
    } catch (IllegalArgumentException | NullPointerException e) {
      found.add(String.valueOf(e.getMessage()));
    }
  }

  /** Throws if anything was noted. The subject reads like {@code State graph "wolf"}. */
  public void throwIfAny(String subject) {
    if (found.size() == 1) {
      throw new IllegalArgumentException(subject + ": " + found.get(0));
    }
    if (!found.isEmpty()) {
      throw new IllegalArgumentException(
          subject + " has " + found.size() + " mistakes:\n- " + String.join("\n- ", found));
    }
  }
}
