package prowl.perception;

import java.util.Arrays;

/** The listeners that one thread found this tick's signals to reach, and what each got. */
final class Receptions {
  private static final int FIGURES = 4;

  private int[] listeners = new int[64];
  private double[] figures = new double[FIGURES * 64];
  int size;

  void add(int listener, double x, double y, double z, double strength) {
    if (size == listeners.length) {
      listeners = Arrays.copyOf(listeners, 2 * size);
      figures = Arrays.copyOf(figures, 2 * FIGURES * size);
    }
    int at = FIGURES * size;
    listeners[size++] = listener;
    figures[at] = x;
    figures[at + 1] = y;
    figures[at + 2] = z;
    figures[at + 3] = strength;
  }

  int listener(int index) {
    return listeners[index];
  }

  double x(int index) {
    return figures[FIGURES * index];
  }

  double y(int index) {
    return figures[FIGURES * index + 1];
  }

  double z(int index) {
    return figures[FIGURES * index + 2];
  }

  double strength(int index) {
    return figures[FIGURES * index + 3];
  }
}
