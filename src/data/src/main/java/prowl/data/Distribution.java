package prowl.data;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import prowl.math.PortableMath;
import prowl.math.RandomStream;

/** A number that is drawn anew each time, written as in "uniform,1,3". */
record Distribution(Shape shape, boolean whole, double first, double second, double mode)
    implements ToDoubleFunction<RandomStream> {
  static final Pattern NUMBER =
      Pattern.compile("[+-]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?+\\d++)?+[fFdD]?+");

  private static final Pattern SPAN =
      Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?) ?(?:-|\\.\\.|to) ?(\\d{1,9}(?:\\.\\d{1,9})?)");
  private static final double LARGEST = 1e9;

  enum Shape {
    CONSTANT("constant,2", 1, 1),
    UNIFORM("uniform,1,3", 1, 2),
    TRIANGULAR("triangular,1,4,2", 1, 3),
    GAUSSIAN("gaussian,2,0.5", 2, 2);

    final String word = name().toLowerCase(Locale.ROOT);
    final String example;
    final int fewest;
    final int most;

    Shape(String example, int fewest, int most) {
      this.example = example;
      this.fewest = fewest;
      this.most = most;
    }
  }

  static Distribution constant(double value) {
    return new Distribution(Shape.CONSTANT, false, value, value, value);
  }

  /**
   * Reads one.
   *
   * @throws IllegalArgumentException with the problem and its remedy
   */
  static Distribution parse(String text, boolean whole, Report report) {
    String[] parts = text.strip().split("[, \t\f]+", 6);
    List<String> words = Arrays.stream(Shape.values()).map(shape -> shape.word).toList();
    if (!words.contains(parts[0])) {
      throw new IllegalArgumentException(
          Report.quote(parts[0])
              + " is no distribution."
              + (NUMBER.matcher(parts[0]).matches()
                  ? " Write a plain number without quotes."
                  : SPAN.matcher(text).matches()
                      ? SPAN.matcher(text).replaceFirst(" Write \"uniform,$1,$2\".")
                      : report.suggest(parts[0], words, "")));
    }
    Shape shape = Shape.values()[words.indexOf(parts[0])];
    String example = " Write it as in \"" + shape.example + "\".";
    double[] numbers =
        Arrays.stream(parts)
            .skip(1)
            .filter(part -> !part.isEmpty())
            .mapToDouble(
                part -> NUMBER.matcher(part).matches() ? Double.parseDouble(part) : Double.NaN)
            .toArray();
    if (numbers.length < shape.fewest || numbers.length > shape.most) {
      throw new IllegalArgumentException("has too few or too many numbers." + example);
    }
    if (!Arrays.stream(numbers).allMatch(number -> Math.abs(number) <= LARGEST)) {
      throw new IllegalArgumentException("takes numbers up to a billion." + example);
    }
    return of(shape, whole, numbers);
  }

  private static Distribution of(Shape shape, boolean whole, double[] numbers) {
    double second = numbers[Math.min(1, numbers.length - 1)];
    double alone = shape == Shape.UNIFORM ? 0 : shape == Shape.CONSTANT ? second : -second;
    double first = numbers.length > 1 ? numbers[0] : alone;
    double mode = numbers.length > 2 ? numbers[2] : (first + second) / 2;
    if (whole && (shape == Shape.GAUSSIAN || first % 1 != 0 || second % 1 != 0)) {
      throw new IllegalArgumentException(
          "must give whole numbers. Write it as in \"uniform,1,3\".");
    }
    if ((whole || shape == Shape.TRIANGULAR) && !(first <= mode && mode <= second)) {
      throw new IllegalArgumentException(
          "is out of order. Give the lowest, the highest and then, if triangular, the likeliest.");
    }
    return new Distribution(shape, whole, first, second, mode);
  }

  boolean isConstant() {
    return shape == Shape.CONSTANT;
  }

  @Override
  public double applyAsDouble(RandomStream random) {
    return switch (shape) {
      case CONSTANT -> first;
      case UNIFORM ->
          whole
              ? random.roll((int) first, (int) second)
              : first + (second - first) * random.nextDouble();
      case TRIANGULAR -> whole ? Math.floor(triangular(random) + 0.5) : triangular(random);
      case GAUSSIAN ->
          first
              + second
                  * Math.sqrt(-2 * StrictMath.log(1 - random.nextDouble()))
                  * PortableMath.cos(2 * Math.PI * random.nextDouble());
    };
  }

  private double triangular(RandomStream random) {
    double width = second - first;
    double share = random.nextDouble();
    return share * width <= mode - first
        ? first + Math.sqrt(share * width * (mode - first))
        : second - Math.sqrt((1 - share) * width * (second - mode));
  }
}
