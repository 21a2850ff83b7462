package prowl.tactics;

import java.util.Arrays;
import prowl.internal.ground.Foot;
import prowl.internal.ground.Footing;
import prowl.math.PortableMath;
import prowl.tactics.Formation.Shape;

/**
 * Lays one band's slots on the ground. Each is reached by sliding out from the target or from the
 * leader's trail, so none is behind a wall, and one that meets a wall or another slot folds in.
 */
final class Layout {
  static final int MOST = 64;

  /** The directions and the outer rings that a ring's slot tries before it gives up. */
  private static final int SPOKES = 24;

  private static final int RINGS = 6;

  /** The share of its radius that a slot must keep from the target. */
  private static final double SQUEEZE = 0.75;

  final Foot[] slots = new Foot[MOST];
  final boolean[] laid = new boolean[MOST];

  /** How far apart slots must be. */
  double gap;

  private final Foot ahead = new Foot();
  private final Foot behind = new Foot();
  private int count;

  Layout() {
    Arrays.setAll(slots, i -> new Foot());
  }

  void clear(int slotCount) {
    count = slotCount;
    Arrays.fill(laid, false);
  }

  void ring(Footing footing, Foot centre, double radius, double phase) {
    // Those in the open go first, so that a wall moves only the slots that it touches.
    for (int i = 0; i < count; i++) {
      laid[i] = spoke(footing, centre, radius, phase + 2 * Math.PI * i / count, i, 0.99);
    }
    int full = 0;
    for (int i = 0; i < count; i++) {
      for (int tries = full * SPOKES; !laid[i] && tries < RINGS * SPOKES; tries++) {
        int turn = tries % SPOKES;
        double aside = (turn % 2 == 0 ? turn : -turn - 1) * Math.PI / SPOKES;
        full = tries / SPOKES;
        double angle = phase + 2 * Math.PI * i / count + aside;
        laid[i] = spoke(footing, centre, radius + full * gap, angle, i, SQUEEZE);
      }
    }
  }

  /** Lays slots behind a leader's standing foot. */
  void march(Footing footing, Trail trail, Foot head, Foot facing, Shape shape, double size) {
    double spacing = Math.max(size, gap);
    for (int i = 0; i < count; i++) {
      // A line is laid from its middle outwards, so that its ends are what folds back.
      int pair = shape == Shape.LINE ? (i + count % 2) / 2 : i / 2;
      double side = i % 2 == 0 ? 1 : -1;
      double back = spacing * (shape == Shape.COLUMN ? i + 1 : shape == Shape.LINE ? 1 : pair + 1);
      double across = 0;
      if (shape == Shape.LINE) {
        across = side * spacing * (pair + (count % 2 == 0 ? 0.5 : 0));
      } else if (shape == Shape.WEDGE && (i < count - 1 || count % 2 == 0)) {
        across = side * 0.75 * back;
      }
      for (int tries = 0; !laid[i] && tries <= 3 * count + 3; tries++) {
        laid[i] =
            hang(footing, trail, head, facing, back + tries * gap / 2, across, slots[i])
                && Reach.between(head, slots[i]) >= gap
                && isFree(i);
      }
    }
    // With its back to a wall, the leader's squad gathers round it.
    for (int i = 0; i < count; i++) {
      for (int tries = 0; !laid[i] && tries < RINGS * SPOKES; tries++) {
        int ring = tries / SPOKES;
        laid[i] =
            spoke(footing, head, spacing + ring * gap, 2 * Math.PI * tries / SPOKES, i, SQUEEZE)
                && Reach.between(head, slots[i]) >= gap;
      }
    }
  }

  private boolean hang(
      Footing footing, Trail trail, Foot head, Foot facing, double back, double across, Foot slot) {
    trail.back(head, Math.max(0, back - 2 * gap), ahead);
    trail.back(head, back + gap, behind);
    double beyond = trail.back(head, back, slot);
    double length = ahead.distance(behind);
    boolean isTrodden = length > gap / 2;
    double x = isTrodden ? (ahead.x - behind.x) / length : facing.x;
    double depth = isTrodden ? (ahead.depth - behind.depth) / length : facing.depth;
    if (!footing.settle(slot)) {
      return false;
    }
    footing.slide(slot, -x * beyond, -depth * beyond);
    footing.slide(slot, -depth * across, x * across);
    return true;
  }

  private boolean spoke(
      Footing footing, Foot centre, double radius, double angle, int index, double share) {
    Foot slot = slots[index].set(centre);
    footing.slide(slot, radius * PortableMath.cos(angle), radius * PortableMath.sin(angle));
    // A slide can carry on round a corner, out of the target's sight.
    return centre.distance(slot) >= share * radius
        && isFree(index)
        && footing.lineCost(centre, slot) < Double.POSITIVE_INFINITY;
  }

  private boolean isFree(int index) {
    for (int other = 0; other < count; other++) {
      if (laid[other] && Reach.between(slots[other], slots[index]) < gap * (1 - 1e-9)) {
        return false;
      }
    }
    return true;
  }
}
