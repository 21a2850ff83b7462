package prowl.collision;

import java.util.Arrays;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import prowl.internal.Checks;
import prowl.internal.WorldAbilities;
import prowl.internal.grid.ShortRays;

/**
 * A reusable question to a {@link CollisionWorld} about one segment.
 *
 * <p>A game asks with {@link #isBlocked}, {@link #findObstacles} or {@link #clearFraction}. A world
 * reads the segment and the mask, and answers with {@link #report}. The first two questions put the
 * ends in a fixed order, so that the answer from A to B is the answer from B to A. A segment of
 * zero length hits nothing and never reaches the world.
 *
 * <p>Keep one for each thread: once warm, it allocates nothing. Every question throws {@link
 * IllegalArgumentException} unless both ends are finite.
 */
public final class SegmentQuery {
  /** The mask that matches every layer. */
  public static final long ALL_LAYERS = -1L;

  private double fromX;
  private double fromY;
  private double fromZ;
  private double toX;
  private double toY;
  private double toZ;
  private long mask;
  private boolean swapped;
  private boolean wantsAll;
  private boolean blocked;

  // Kept sorted, so that results do not depend on the order of the reports.
  private int count;
  private double[] fractions = new double[8];

  /**
   * An obstacle's own resistance, or with the sign bit set, the least that a sound's counts for.
   */
  private double[] resistances = new double[8];

  private SegmentQuery() {}

  /** Returns a new query. */
  public static SegmentQuery create() {
    return new SegmentQuery();
  }

  /** Returns whether anything on the mask's layers is in the way. */
  public boolean isBlocked(CollisionWorld world, Vector3fc from, Vector3fc to, long mask) {
    return isBlocked(world, from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), mask);
  }

  /** Returns whether anything on the mask's layers is in the way. */
  public boolean isBlocked(CollisionWorld world, Vector3dc from, Vector3dc to, long mask) {
    return isBlocked(world, from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), mask);
  }

  /** Returns whether anything on the mask's layers is in the way. */
  public boolean isBlocked(
      CollisionWorld world,
      double x1,
      double y1,
      double z1,
      double x2,
      double y2,
      double z2,
      long mask) {
    // A grid answers most rays without needing them checked, ordered or stored.
    int answer = WorldAbilities.of(world).test(x1, y1, z1, x2, y2, z2, mask);
    if (answer != ShortRays.UNDECIDED) {
      count = 0;
      return answer != ShortRays.CLEAR;
    }
    if (aim(x1, y1, z1, x2, y2, z2, mask, false, backwards(x1, y1, z1, x2, y2, z2))) {
      world.cast(this);
    }
    return blocked;
  }

  /** Finds the obstacles in the way, and returns how many there are. */
  public int findObstacles(CollisionWorld world, Vector3fc from, Vector3fc to, long mask) {
    return findObstacles(world, from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), mask);
  }

  /** Finds the obstacles in the way, and returns how many there are. */
  public int findObstacles(CollisionWorld world, Vector3dc from, Vector3dc to, long mask) {
    return findObstacles(world, from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), mask);
  }

  /**
   * Finds the obstacles in the way, and returns how many there are. Until the next question, {@link
   * #fraction} and {@link #transmission} tell more about them.
   */
  public int findObstacles(
      CollisionWorld world,
      double x1,
      double y1,
      double z1,
      double x2,
      double y2,
      double z2,
      long mask) {
    if (aim(x1, y1, z1, x2, y2, z2, mask, true, backwards(x1, y1, z1, x2, y2, z2))) {
      world.cast(this);
    }
    return count;
  }

  /** Returns how much of the segment is clear before its first obstacle: 1 with none. */
  public double clearFraction(CollisionWorld world, Vector3fc from, Vector3fc to, long mask) {
    return clearFraction(world, from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), mask);
  }

  /** Returns how much of the segment is clear before its first obstacle: 1 with none. */
  public double clearFraction(CollisionWorld world, Vector3dc from, Vector3dc to, long mask) {
    return clearFraction(world, from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), mask);
  }

  /** Returns how much of the segment is clear before its first obstacle: 1 with none. */
  public double clearFraction(
      CollisionWorld world,
      double x1,
      double y1,
      double z1,
      double x2,
      double y2,
      double z2,
      long mask) {
    if (aim(x1, y1, z1, x2, y2, z2, mask, true, 0)) {
      world.cast(this);
    }
    return count == 0 ? 1 : fractions[0];
  }

  /**
   * Returns where the segment touches an obstacle that was found, from 0 at the start that you gave
   * to 1 at the end, in rising order. For a thick obstacle it may be the near or the far side.
   */
  public double fraction(int index) {
    Checks.index("SegmentQuery.fraction", index, count);
    return swapped ? 1 - fractions[count - 1 - index] : fractions[index];
  }

  /**
   * Returns the product of (1 − resistance) over the obstacles found.
   *
   * @param resistance from 0 to 1, for the obstacles that have none of their own
   */
  public double transmission(double resistance) {
    Checks.within("Resistance", resistance, 0, 1);
    double product = 1;
    for (int i = 0; i < count; i++) {
      double own = resistances[i];
      product *= 1 - (Double.compare(own, 0) < 0 ? Math.max(resistance, -own) : own);
    }
    return product;
  }

  /** For a world: the x of the segment's start. */
  public double fromX() {
    return fromX;
  }

  /** For a world: the y of the segment's start. */
  public double fromY() {
    return fromY;
  }

  /** For a world: the z of the segment's start. */
  public double fromZ() {
    return fromZ;
  }

  /** For a world: the x of the segment's end. */
  public double toX() {
    return toX;
  }

  /** For a world: the y of the segment's end. */
  public double toY() {
    return toY;
  }

  /** For a world: the z of the segment's end. */
  public double toZ() {
    return toZ;
  }

  /** For a world: the layers that count. */
  public long mask() {
    return mask;
  }

  /** For a world: whether every obstacle is wanted. If not, any one will do, at any fraction. */
  public boolean wantsAll() {
    return wantsAll;
  }

  /**
   * For a world: reports an obstacle.
   *
   * @param fraction where the segment first touches it, from 0 at the start to 1 at the end
   * @return whether to go on looking
   */
  public boolean report(double fraction) {
    return reportAtLeast(fraction, 0);
  }

  /**
   * For a world: reports an obstacle whose own resistance, from 0 to 1, replaces a sound's.
   *
   * @return whether to go on looking
   */
  public boolean report(double fraction, double resistance) {
    return add(fraction, Math.abs(Checks.within("An obstacle's resistance", resistance, 0, 1)));
  }

  /** Reports an obstacle that resists as the sound says, or by this much if that is more. */
  boolean reportAtLeast(double fraction, double resistance) {
    return add(fraction, -resistance);
  }

  /** Returns whether a report has already told the world to stop. */
  boolean isAnswered() {
    return blocked && !wantsAll;
  }

  private boolean add(double fraction, double resistance) {
    // Engines compute in float and can land just outside the segment.
    if (!(fraction >= -1e-3 && fraction <= 1.001)) {
      Checks.within("An obstacle's fraction along the segment", fraction, 0, 1);
    }
    blocked = true;
    if (wantsAll) {
      insert(Math.max(0, Math.min(1, fraction)), resistance);
    }
    return wantsAll;
  }

  private void insert(double fraction, double resistance) {
    if (count == fractions.length) {
      fractions = Arrays.copyOf(fractions, 2 * count);
      resistances = Arrays.copyOf(resistances, 2 * count);
    }
    int at = count++;
    while (at > 0
        && (fractions[at - 1] > fraction
            || (fractions[at - 1] == fraction
                && Double.compare(resistances[at - 1], resistance) > 0))) {
      fractions[at] = fractions[at - 1];
      resistances[at] = resistances[at - 1];
      at--;
    }
    fractions[at] = fraction;
    resistances[at] = resistance;
  }

  /** Returns −1 if the ends must change places, or 0: a branch on that would be a coin toss. */
  private static long backwards(double x1, double y1, double z1, double x2, double y2, double z2) {
    return Double.doubleToRawLongBits(x1 != x2 ? x2 - x1 : y1 != y2 ? y2 - y1 : z2 - z1) >> 63;
  }

  private static double choose(double usual, double other, long swap) {
    long bits = Double.doubleToRawLongBits(usual);
    return Double.longBitsToDouble(bits ^ ((bits ^ Double.doubleToRawLongBits(other)) & swap));
  }

  /** Sets up a question, and returns whether the segment has any length. */
  private boolean aim(
      double x1,
      double y1,
      double z1,
      double x2,
      double y2,
      double z2,
      long mask,
      boolean wantsAll,
      long swap) {
    Checks.finite("Segment start", x1, y1, z1);
    Checks.finite("Segment end", x2, y2, z2);
    fromX = choose(x1, x2, swap);
    fromY = choose(y1, y2, swap);
    fromZ = choose(z1, z2, swap);
    toX = choose(x2, x1, swap);
    toY = choose(y2, y1, swap);
    toZ = choose(z2, z1, swap);
    this.mask = mask;
    this.wantsAll = wantsAll;
    swapped = swap != 0;
    blocked = false;
    count = 0;
    return x1 != x2 || y1 != y2 || z1 != z2;
  }
}
