package prowl.perception;

import java.util.Arrays;

/** The targets that one thread's looks saw in this tick: a run for each look, nearest first. */
final class Sightings {
  long[] ids = new long[64];
  int[] indexes = new int[64];
  double[] squaredDistances = new double[64];
  double[] clarities = new double[64];
  int size;

  /** Puts a target into the last run, which begins at {@code start}. */
  void insert(int start, long id, int index, double squared, double clarity) {
    if (size == ids.length) {
      grow();
    }
    int at = size++;
    while (at > start
        && (squaredDistances[at - 1] > squared
            || (squaredDistances[at - 1] == squared && indexes[at - 1] > index))) {
      ids[at] = ids[at - 1];
      indexes[at] = indexes[at - 1];
      squaredDistances[at] = squaredDistances[at - 1];
      clarities[at] = clarities[at - 1];
      at--;
    }
    ids[at] = id;
    indexes[at] = index;
    squaredDistances[at] = squared;
    clarities[at] = clarity;
  }

  private void grow() {
    ids = Arrays.copyOf(ids, 2 * size);
    indexes = Arrays.copyOf(indexes, 2 * size);
    squaredDistances = Arrays.copyOf(squaredDistances, 2 * size);
    clarities = Arrays.copyOf(clarities, 2 * size);
  }
}
