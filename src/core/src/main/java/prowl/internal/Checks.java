package prowl.internal;

import org.jspecify.annotations.Nullable;

/** Argument checks. Each returns its value, and allocates only when it throws. */
public final class Checks {
  private Checks() {}

  /** Refuses null. */
  public static <T> T notNull(String what, @Nullable T value) {
    if (value == null) {
      throw new NullPointerException(what + ": must not be null.");
    }
    return value;
  }

  /** Refuses a null or blank name. */
  public static String name(String what, @Nullable String value) {
    String name = notNull(what, value);
    for (int i = 0; i < name.length(); i++) {
      if (!Character.isWhitespace(name.charAt(i))) {
        return name;
      }
    }
    throw new IllegalArgumentException(what + ": must not be blank, found \"" + name + "\".");
  }

  /** Refuses NaN and infinity. */
  public static double finite(String what, double value) {
    if (!Double.isFinite(value)) {
      throw refuse(what, "a finite number", value);
    }
    return value;
  }

  /** Refuses a vector with a NaN or infinite component. */
  public static void finite(String what, double x, double y, double z) {
    // The product is 0 for finite numbers and NaN otherwise: one branch instead of three.
    if (x * 0 + y * 0 + z * 0 != 0) {
      throw new IllegalArgumentException(
          what + ": must be finite, found (" + x + ", " + y + ", " + z + ").");
    }
  }

  /** Refuses anything but a finite number above 0. */
  public static double positive(String what, double value) {
    if (!(value > 0 && value <= Double.MAX_VALUE)) {
      throw refuse(what, "above 0 and finite", value);
    }
    return value;
  }

  /** Refuses anything but a finite number of 0 or more. */
  public static double notNegative(String what, double value) {
    if (!(value >= 0 && value <= Double.MAX_VALUE)) {
      throw refuse(what, "0 or more and finite", value);
    }
    return value;
  }

  /** Refuses a number outside {@code min} to {@code max}, both included. */
  public static double within(String what, double value, double min, double max) {
    if (!(value >= min && value <= max)) {
      throw refuse(what, "from " + Words.number(min) + " to " + Words.number(max), value);
    }
    return value;
  }

  /** Refuses a whole number outside {@code min} to {@code max}, both included. */
  public static int within(String what, int value, int min, int max) {
    if (value < min || value > max) {
      throw refuse(
          what, max == Integer.MAX_VALUE ? min + " or more" : "from " + min + " to " + max, value);
    }
    return value;
  }

  /** Refuses an index outside a list of {@code size} items. */
  public static int index(String what, int index, int size) {
    if (index < 0 || index >= size) {
      throw new IndexOutOfBoundsException(
          size == 0
              ? what + ": there are none, so the index " + index + " is invalid. Check the count."
              : what
                  + ": the index must be 0 or more and below "
                  + size
                  + ", found "
                  + index
                  + ".");
    }
    return index;
  }

  /** Refuses a collision world that does not suit this ground plane. */
  public static void ground(boolean suits, Enum<?> plane) {
    if (!suits) {
      throw new IllegalArgumentException(
          "Ground plane: found "
              + plane
              + ", but the collision world lies on another. Give both the same; a grid takes its"
              + " plane from a GridLayout.");
    }
  }

  private static IllegalArgumentException refuse(String what, String rule, double value) {
    return new IllegalArgumentException(
        what + ": must be " + rule + ", found " + Words.number(value) + ".");
  }
}
