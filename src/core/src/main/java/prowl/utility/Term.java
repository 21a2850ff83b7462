package prowl.utility;

import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/** One consideration or veto of one option. */
final class Term<T, O> {
  /** In the order in which an option applies them. */
  enum Kind {
    VETO,
    ADDED,
    FACTOR
  }

  final String name;
  final Kind kind;

  /** A veto gives 1 when it holds and 0 otherwise. */
  final ToDoubleBiFunction<? super T, Candidate<O>> input;

  final double weight;
  private final @Nullable Curve curve;

  Term(
      String name,
      Kind kind,
      ToDoubleBiFunction<? super T, Candidate<O>> input,
      @Nullable Curve curve,
      double weight) {
    this.name = name;
    this.kind = kind;
    this.input = input;
    this.curve = curve;
    this.weight = weight;
  }

  double respond(double input) {
    return curve == null ? input : curve.at(input);
  }
}
