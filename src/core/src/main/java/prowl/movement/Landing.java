package prowl.movement;

import java.util.ArrayList;
import java.util.List;
import prowl.internal.ground.Foot;
import prowl.internal.ground.Footing;
import prowl.internal.space.PointGrid;
import prowl.math.GroundPlane;
import prowl.math.PortableMath;

/** Bends the last stretch of a crossing, so that a walker comes down beside others. */
final class Landing {
  /** From how many radii before the end it looks. It may have to get two of them aside. */
  private static final double LAST_STRETCH = 4;

  private static final int DIRECTIONS = 8;

  /** In a heap, only about this many are looked at, so that it costs no more than a crowd. */
  private static final int MOST_CANDIDATES = 128;

  private final PointGrid.Runs runs = new PointGrid.Runs();
  private final Foot place = new Foot();
  private final Flat best = new Flat();

  /** Those on their last stretch, in id order. The later make room for the earlier. */
  private final List<Walker> landers = new ArrayList<>();

  /** Their indexes, by where their links ended before this tick. */
  private final PointGrid ends = new PointGrid(GroundPlane.XY);

  /** The farthest that a lander's rim can be from its place in {@link #ends}. */
  private double spread;

  /** The index of the lander that is choosing. */
  private int chooser;

  /** Call it for each walker on a link. */
  void note(Walker walker, double dt) {
    Motion motion = walker.motion;
    double left = Navigator.gap(motion.foot, motion.linkEnd) - motion.linkWalked;
    if (motion.solid
        && Links.crossesByItself(walker)
        && left <= LAST_STRETCH * walker.legs.gait.radius + Links.speed(walker) * dt) {
      landers.add(walker);
    }
  }

  /** Lets those that were noted choose in turn, and forgets them. */
  void makeRoom(Throng throng, double dt) {
    ends.clear();
    spread = 0;
    for (int i = 0; i < landers.size(); i++) {
      Walker walker = landers.get(i);
      ends.add(i, walker.motion.linkEnd.x, walker.motion.linkEnd.depth, 0);
      spread = Math.max(spread, walker.legs.gait.radius + Links.speed(walker) * dt);
    }
    ends.build(2 * spread);
    for (chooser = 0; chooser < landers.size(); chooser++) {
      Walker walker = landers.get(chooser);
      shiftEnd(walker, throng, Links.speed(walker) * dt);
    }
    landers.clear();
  }

  /** Moves the end of its link towards the freest place beside it, if somebody is there. */
  private void shiftEnd(Walker walker, Throng throng, double stride) {
    Gait gait = walker.legs.gait;
    Foot end = walker.motion.linkEnd;
    Footing footing = walker.legs.kit.footing;
    double least = overlap(end, walker.legs, throng);
    if (least == 0 || !footing.settle(end)) {
      return;
    }
    best.set(0, 0);
    for (int i = 0; i < DIRECTIONS; i++) {
      double angle = i * (2 * Math.PI / DIRECTIONS);
      double width = 2 * gait.radius;
      footing.slide(
          place.set(end), width * PortableMath.cos(angle), width * PortableMath.sin(angle));
      double overlap = overlap(place, walker.legs, throng);
      if (overlap < least) {
        least = overlap;
        best.set(place.x - end.x, place.depth - end.depth);
      }
    }
    best.limit(stride);
    footing.slide(end, best.x, best.y);
  }

  /** Returns how deep a body at this place would be in the deepest of the others. */
  private double overlap(Foot at, Legs legs, Throng throng) {
    Gait gait = legs.gait;
    double deepest = overlapWithLanders(at, gait);
    for (int tier = 0; tier < 2; tier++) {
      PointGrid grid = throng.grids[tier];
      int skip = find(grid, at, gait.radius + throng.widest[tier]);
      for (int run = 0; run < runs.size; run++) {
        for (int i = runs.from(run); i < runs.to(run); i += skip) {
          int item = grid.items[i];
          if (throng.feet[item] < at.height + legs.height() && throng.heads[item] > at.height) {
            Bearing other = throng.members[item];
            deepest = Math.max(deepest, gait.radius + other.radius - at.distance(other.now));
          }
        }
      }
    }
    return deepest;
  }

  private double overlapWithLanders(Foot at, Gait gait) {
    double deepest = 0;
    int skip = find(ends, at, gait.radius + spread);
    for (int run = 0; run < runs.size; run++) {
      for (int i = runs.from(run); i < runs.to(run); i += skip) {
        if (ends.items[i] < chooser) {
          Walker other = landers.get(ends.items[i]);
          double apart = Navigator.gap(at, other.motion.linkEnd);
          deepest = Math.max(deepest, gait.radius + other.legs.gait.radius - apart);
        }
      }
    }
    return deepest;
  }

  /** Finds the runs round a place, and returns the step at which to go through them. */
  private int find(PointGrid grid, Foot at, double reach) {
    grid.find(at.x - reach, at.x + reach, at.depth - reach, at.depth + reach, runs);
    return 1 + runs.points / MOST_CANDIDATES;
  }
}
