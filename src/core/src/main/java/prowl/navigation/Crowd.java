package prowl.navigation;

import java.util.Arrays;
import org.joml.Vector3fc;
import prowl.internal.Bits;
import prowl.internal.Checks;
import prowl.math.GroundPlane;
import prowl.math.PortableMath;

/**
 * Where everybody stands, for {@link Steering#keepApart}. Each tick, {@link #clear} it and {@link
 * #add} the agents in a fixed order. It holds no state from tick to tick, so it needs no saving. It
 * belongs to one thread.
 *
 * @deprecated It parts agents only once they are too near, and also those on different storeys.
 *     Give each a {@code Walker} from one {@code prowl.movement.Movement}: walkers avoid each other
 *     before they touch. {@code Walker.go} takes a direction of your own.
 */
@Deprecated
public final class Crowd {
  /** The most neighbours looked at in one cell, so that a heap on one spot costs no more. */
  private static final int MOST_PER_CELL = 8;

  private static final int NONE = -1;

  private final GroundPlane plane;
  private final double spacing;
  private final GroundVector sum = new GroundVector();

  // A hash table from cell to its newest member, each of which links to the one before it.
  // Unlike a sorted grid it takes a member at any time, as between two pushes.
  private int[] newest = new int[32];
  private int[] before = new int[16];
  private long[] cells = new long[16];
  private long[] ids = new long[16];
  private double[] xs = new double[16];
  private double[] depths = new double[16];
  private int size;

  private Crowd(GroundPlane plane, double spacing) {
    this.plane = plane;
    this.spacing = spacing;
    clear();
  }

  /**
   * Returns an empty crowd whose members try to stay {@code spacing} apart, centre to centre.
   *
   * @throws IllegalArgumentException unless the spacing is above 0
   */
  public static Crowd of(GroundPlane plane, double spacing) {
    return new Crowd(Checks.notNull("Ground plane", plane), Checks.positive("Spacing", spacing));
  }

  /** Takes everybody out. */
  public void clear() {
    Arrays.fill(newest, NONE);
    size = 0;
  }

  /** Puts an agent in. */
  public void add(long id, Vector3fc position) {
    add(id, position.x(), position.y(), position.z());
  }

  /** Puts an agent in. */
  public void add(long id, double x, double y, double z) {
    Checks.finite("Position in a crowd", x, y, z);
    if (size == ids.length) {
      grow();
    }
    ids[size] = id;
    xs[size] = x;
    depths[size] = plane.depth(y, z);
    cells[size] = cell(line(x), line(depths[size]));
    link(size++);
  }

  double spacing() {
    return spacing;
  }

  /** Returns, until the next call, the sum of a push of up to 1 away from each neighbour. */
  GroundVector push(long id, double x, double depth, GroundPlane ground) {
    if (ground != plane) {
      throw new IllegalArgumentException(
          "The crowd is on " + plane + " and the steering on " + ground + ". Use one plane.");
    }
    sum.set(0, 0);
    int column = line(x);
    int row = line(depth);
    for (int across = -1; across <= 1; across++) {
      for (int down = -1; down <= 1; down++) {
        int member = newest[slot(cell(column + across, row + down))];
        for (int seen = 0; member != NONE && seen < MOST_PER_CELL; seen++) {
          if (ids[member] != id) {
            pushFrom(member, id, x - xs[member], depth - depths[member]);
          }
          member = before[member];
        }
      }
    }
    return sum;
  }

  private void pushFrom(int member, long id, double awayX, double awayDepth) {
    double distance = Math.sqrt(awayX * awayX + awayDepth * awayDepth);
    if (distance == 0) {
      // Two on one spot part in opposite directions, along a line that their ids choose.
      double angle = (Bits.mix(id + ids[member]) >>> 11) * 0x1p-53 * 2 * Math.PI;
      double side = id < ids[member] ? 1 : -1;
      sum.add(side * PortableMath.cos(angle), side * PortableMath.sin(angle));
    } else if (distance < spacing) {
      double scale = (1 - distance / spacing) / distance;
      sum.add(awayX * scale, awayDepth * scale);
    }
  }

  private int line(double coordinate) {
    return (int) Math.floor(coordinate / spacing);
  }

  private static long cell(int column, int row) {
    return (long) column << 32 | (row & 0xFFFFFFFFL);
  }

  private int slot(long cell) {
    int slot = (int) Bits.mix(cell) & (newest.length - 1);
    while (newest[slot] != NONE && cells[newest[slot]] != cell) {
      slot = (slot + 1) & (newest.length - 1);
    }
    return slot;
  }

  private void link(int member) {
    int slot = slot(cells[member]);
    before[member] = newest[slot];
    newest[slot] = member;
  }

  private void grow() {
    before = new int[2 * size];
    cells = Arrays.copyOf(cells, 2 * size);
    ids = Arrays.copyOf(ids, 2 * size);
    xs = Arrays.copyOf(xs, 2 * size);
    depths = Arrays.copyOf(depths, 2 * size);
    newest = new int[4 * size];
    Arrays.fill(newest, NONE);
    for (int member = 0; member < size; member++) {
      link(member);
    }
  }
}
