package prowl.collision;

import java.util.Arrays;

/** Obstacles in id order, which makes a save independent of the order of adding. */
final class ObstacleTable {
  private long[] ids = new long[8];
  private PlacedObstacle[] items = new PlacedObstacle[8];
  private int size;

  int size() {
    return size;
  }

  PlacedObstacle get(int index) {
    return items[index];
  }

  /** Returns the index, or the complement of where the id would go. */
  int indexOf(long id) {
    return Arrays.binarySearch(ids, 0, size, id);
  }

  void insert(int index, PlacedObstacle item) {
    if (size == ids.length) {
      ids = Arrays.copyOf(ids, 2 * size);
      items = Arrays.copyOf(items, 2 * size);
    }
    System.arraycopy(ids, index, ids, index + 1, size - index);
    System.arraycopy(items, index, items, index + 1, size - index);
    ids[index] = item.id;
    items[index] = item;
    size++;
  }

  PlacedObstacle removeAt(int index) {
    PlacedObstacle item = items[index];
    size--;
    System.arraycopy(ids, index + 1, ids, index, size - index);
    System.arraycopy(items, index + 1, items, index, size - index);
    return item;
  }
}
