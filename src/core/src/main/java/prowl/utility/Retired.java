package prowl.utility;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prowl.internal.Words;
import prowl.snapshot.Variants;

/** The options that a picker's change of scorer took away, whose use may still be reported. */
final class Retired {
  private Retired() {}

  /** Returns the retired options, once one scorer has given way to the next. */
  static <T, O> List<Option<T, O>> after(
      List<Option<T, O>> retired, Scorer<T, O> scorer, Scorer<T, O> next) {
    List<Option<T, O>> gone = new ArrayList<>(retired);
    gone.removeIf(option -> scorer.names.contains(option.name));
    gone.addAll(scorer.options);
    gone.removeIf(option -> next.indexOf(option.value, next.names.indexOf(option.name)) >= 0);
    return gone;
  }

  /**
   * Returns the name of an option that the present scorer lacks.
   *
   * @throws IllegalArgumentException if the picker never had it
   */
  static <T, O> String nameOf(
      O option,
      List<Option<T, O>> retired,
      @Nullable Variants<Scorer<T, O>> variants,
      Scorer<T, O> scorer) {
    for (int i = 0; i < retired.size(); i++) {
      Option<T, O> gone = retired.get(i);
      if (option.equals(gone.value)
          || (option instanceof Skill skill && skill.name().equals(gone.name))) {
        return gone.name;
      }
    }
    // A loaded picker never went through the earlier phases, whose uses may still be under way.
    for (int i = 0; variants != null && i < variants.names().size(); i++) {
      Scorer<T, O> other = variants.get(variants.names().get(i));
      if (other.indexOf(option) >= 0) {
        return other.names.get(other.indexOf(option));
      }
    }
    throw new IllegalArgumentException(
        scorer.subject()
            + " has no option \""
            + option
            + "\"."
            + Words.didYouMean(option.toString(), scorer.names)
            + " Pass one of "
            + scorer.names
            + ".");
  }
}
