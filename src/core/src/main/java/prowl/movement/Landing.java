package prowl.movement;

import java.util.ArrayList;
import java.util.List;
import prowl.internal.ground.Foot;
import prowl.internal.ground.Footing;
import prowl.internal.space.PointGrid;
import prowl.math.PortableMath;

/** Bends the last stretch of a crossing, so that a walker comes down beside others. */
final class Landing {
  /** From how many radii before the end it looks. It may have to get two of them aside. */
  private static final double LAST_STRETCH = 4;

  private static final int DIRECTIONS = 8;

  private final PointGrid.Runs runs = new PointGrid.Runs();
  private final Foot place = new Foot();
  private final Flat best = new Flat();

  /** Those on their last stretch who have chosen in this tick. The later make room for them. */
  private final List<Walker> earlier = new ArrayList<>();

  void endTick() {
    earlier.clear();
  }

  void makeRoom(Walker walker, Throng throng, double dt) {
    Motion motion = walker.motion;
    double stride = Links.speed(walker) * dt;
    double left = Navigator.gap(motion.foot, motion.linkEnd) - motion.linkWalked;
    if (motion.solid
        && Links.crossesByItself(walker)
        && left <= LAST_STRETCH * walker.legs.gait.radius + stride) {
      shiftEnd(walker, throng, stride);
      earlier.add(walker);
    }
  }

  /** Moves the end of its link towards the freest place beside it, if somebody is there. */
  private void shiftEnd(Walker walker, Throng throng, double stride) {
    Gait gait = walker.legs.gait;
    Foot end = walker.motion.linkEnd;
    Footing footing = walker.legs.kit.footing;
    double least = overlap(end, gait, throng);
    if (least == 0 || !footing.settle(end)) {
      return;
    }
    best.set(0, 0);
    for (int i = 0; i < DIRECTIONS; i++) {
      double angle = i * (2 * Math.PI / DIRECTIONS);
      double width = 2 * gait.radius;
      footing.slide(
          place.set(end), width * PortableMath.cos(angle), width * PortableMath.sin(angle));
      double overlap = overlap(place, gait, throng);
      if (overlap < least) {
        least = overlap;
        best.set(place.x - end.x, place.depth - end.depth);
      }
    }
    best.limit(stride);
    footing.slide(end, best.x, best.y);
  }

  /** Returns how deep a body at this place would be in the deepest of the others. */
  private double overlap(Foot at, Gait gait, Throng throng) {
    double deepest = 0;
    for (int i = 0; i < earlier.size(); i++) {
      Walker other = earlier.get(i);
      double apart = Navigator.gap(at, other.motion.linkEnd);
      deepest = Math.max(deepest, gait.radius + other.legs.gait.radius - apart);
    }
    for (int tier = 0; tier < 2; tier++) {
      PointGrid grid = throng.grids[tier];
      double reach = gait.radius + throng.widest[tier];
      grid.find(at.x - reach, at.x + reach, at.depth - reach, at.depth + reach, runs);
      for (int run = 0; run < runs.size; run++) {
        for (int i = runs.from(run); i < runs.to(run); i++) {
          int item = grid.items[i];
          if (throng.feet[item] < at.height + gait.height() && throng.heads[item] > at.height) {
            Bearing other = throng.members[item];
            deepest = Math.max(deepest, gait.radius + other.radius - at.distance(other.now));
          }
        }
      }
    }
    return deepest;
  }
}
