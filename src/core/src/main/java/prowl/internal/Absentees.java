package prowl.internal;

import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Lets a load leave out the members that a save lists and nobody has added again, where a game's
 * roster would refuse the save. Nobody holds a handle on them, so they could never be removed.
 */
public final class Absentees {
  /** What a warning calls the members. */
  public final String noun;

  /** Is told the id of each one that is left out. */
  public final LongConsumer onLeftOut;

  private Absentees(String noun, LongConsumer onLeftOut) {
    this.noun = noun;
    this.onLeftOut = onLeftOut;
  }

  /** Returns the roster, out of which loads leave its absentees from now on. */
  public static <R extends Roll> R leftOutOf(R roster, String noun, LongConsumer onLeftOut) {
    ((Roll) roster).absentees = new Absentees(noun, onLeftOut);
    return roster;
  }

  /** Returns null for a roster that refuses a save with absentees. */
  public static @Nullable Absentees of(Roll roster) {
    return roster.absentees;
  }

  /** The superclass of a roster. */
  public abstract static class Roll {
    private @Nullable Absentees absentees;

    protected Roll() {}
  }
}
