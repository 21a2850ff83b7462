package prowl.tactics;

import prowl.internal.Checks;

/**
 * The shape in which a squad {@linkplain Formations#march marches}. Immutable: keep one in a
 * constant.
 */
public final class Formation {
  enum Shape {
    RING("ring"),
    LINE("line"),
    COLUMN("column"),
    WEDGE("wedge");

    final String word;

    Shape(String word) {
      this.word = word;
    }
  }

  static final double LARGEST = 1e9;

  final Shape shape;
  private final double spacing;

  private Formation(Shape shape, double spacing) {
    this.shape = shape;
    this.spacing = checkedSize("Spacing", spacing);
  }

  static double checkedSize(String what, double size) {
    return Checks.within(what, Checks.positive(what, size), 0, LARGEST);
  }

  /** Returns one rank, side by side behind a leader. */
  public static Formation line(double spacing) {
    return new Formation(Shape.LINE, spacing);
  }

  /** Returns a single file in a leader's tracks. */
  public static Formation column(double spacing) {
    return new Formation(Shape.COLUMN, spacing);
  }

  /** Returns a V with a leader at its tip. An odd one out walks between the last pair. */
  public static Formation wedge(double spacing) {
    return new Formation(Shape.WEDGE, spacing);
  }

  /** Returns the distance between neighbouring slots. */
  public double spacing() {
    return spacing;
  }
}
