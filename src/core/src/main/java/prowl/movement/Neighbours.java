package prowl.movement;

import java.util.Arrays;
import prowl.internal.space.PointGrid;

/** The few walkers nearest to one, on its storey, by the gap between their rims and then by id. */
final class Neighbours {
  static final int MOST = 10;

  /** In a heap, only about this many are looked at, so that it costs no more than a crowd. */
  private static final int MOST_CANDIDATES = 256;

  int count;

  private final PointGrid.Runs runs = new PointGrid.Runs();
  private final int[] places = new int[MOST];
  private final double[] gaps = new double[MOST];
  private Bearing[] members = {};

  /** The indexes in a grid of those within range. */
  private int[] candidates = new int[2 * MOST_CANDIDATES];

  /** The nearest so far, in order: each a rank by gap in the high half, and a place in the low. */
  private final long[] keys = new long[MOST];

  Bearing at(int index) {
    return members[places[index]];
  }

  double gap(int index) {
    return gaps[index];
  }

  /**
   * Finds those within a gap of {@code range}. It starts from the range that did in the last tick.
   */
  void find(Walker walker, Throng throng, double range) {
    members = throng.members;
    Manners manners = walker.manners;
    boolean nearer = manners.lookRange > 0 && manners.lookRange < range;
    gather(walker, throng, nearer ? manners.lookRange : range);
    if (nearer && count < MOST) {
      gather(walker, throng, range);
    }
    manners.lookRange =
        count < MOST ? 0 : Math.max(0, gaps[MOST - 1]) * 1.2 + walker.bearing.radius / 2;
  }

  /** Tells the throng which of them are within a gap. */
  void noteTouching(Walker walker, Throng throng, double gap) {
    int touching = 0;
    for (; touching < count && gaps[touching] < gap; touching++) {
      throng.touching[walker.step.place * MOST + touching] = places[touching];
    }
    throng.touchCounts[walker.step.place] = touching;
  }

  private void gather(Walker walker, Throng throng, double range) {
    Bearing self = walker.bearing;
    Arrays.fill(keys, Long.MAX_VALUE);
    double widest = throng.widest[0] + throng.widest[1];
    for (int tier = 0; tier < 2; tier++) {
      PointGrid grid = throng.grids[tier];
      int found = sift(walker, grid, range, range + self.radius + throng.widest[tier]);
      for (int i = 0; i < found; i++) {
        int at = candidates[i];
        int place = grid.items[at];
        if (place != walker.step.place
            && throng.feet[place] < self.height + self.tallness
            && throng.heads[place] > self.height) {
          double distance =
              Flat.length(grid.points[3 * at] - self.x, grid.points[3 * at + 1] - self.y);
          // The bits of a float that is not negative sort as it does.
          float rank = (float) (widest - grid.points[3 * at + 2] + distance);
          offer((long) Float.floatToRawIntBits(rank) << 32 | place);
        }
      }
    }
    for (count = 0; count < MOST && keys[count] != Long.MAX_VALUE; count++) {
      places[count] = (int) keys[count];
      Bearing other = at(count);
      gaps[count] = Flat.length(other.x - self.x, other.y - self.y) - (self.radius + other.radius);
    }
  }

  /**
   * Lists the candidates, and returns how many. Who is near is unpredictable, so it never branches.
   */
  private int sift(Walker walker, PointGrid grid, double range, double reach) {
    Bearing self = walker.bearing;
    grid.find(self.x - reach, self.x + reach, self.y - reach, self.y + reach, runs);
    if (candidates.length < MOST_CANDIDATES + runs.size) {
      candidates = new int[2 * (MOST_CANDIDATES + runs.size)];
    }
    int stride = 1 + runs.points / MOST_CANDIDATES;
    int offset = stride == 1 ? 0 : walker.step.place % stride;
    double[] points = grid.points;
    int found = 0;
    for (int run = 0; run < runs.size; run++) {
      for (int i = runs.from(run) + offset, end = runs.to(run); i < end; i += stride) {
        double dx = points[3 * i] - self.x;
        double dy = points[3 * i + 1] - self.y;
        double most = range + self.radius + points[3 * i + 2];
        candidates[found] = i;
        found += (int) (Double.doubleToRawLongBits(dx * dx + dy * dy - most * most) >>> 63);
      }
    }
    return found;
  }

  /** Passes a key down the sorted ones, leaving the lesser in each slot, without branching. */
  private void offer(long key) {
    long carried = key;
    for (int slot = 0; slot < MOST; slot++) {
      long difference = carried - keys[slot];
      long swap = difference & (difference >> 63);
      keys[slot] += swap;
      carried -= swap;
    }
  }
}
