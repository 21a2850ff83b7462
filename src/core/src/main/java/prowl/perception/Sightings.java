package prowl.perception;

import java.util.Arrays;

/** The targets that one thread's looks saw in this tick: a run for each look, nearest first. */
final class Sightings {
  long[] ids = new long[64];
  int[] indexes = new int[64];
  double[] squaredDistances = new double[64];
  double[] clarities = new double[64];
  int size;

  /** Adds a target to the last run, as its farthest. */
  void append(long id, int index, double squared, double clarity) {
    reserve(1);
    set(size++, id, index, squared, clarity);
  }

  void set(int at, long id, int index, double squared, double clarity) {
    ids[at] = id;
    indexes[at] = index;
    squaredDistances[at] = squared;
    clarities[at] = clarity;
  }

  void reserve(int more) {
    if (size + more > ids.length) {
      int capacity = 2 * (size + more);
      ids = Arrays.copyOf(ids, capacity);
      indexes = Arrays.copyOf(indexes, capacity);
      squaredDistances = Arrays.copyOf(squaredDistances, capacity);
      clarities = Arrays.copyOf(clarities, capacity);
    }
  }
}
