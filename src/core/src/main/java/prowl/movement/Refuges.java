package prowl.movement;

import prowl.internal.ground.Flood;
import prowl.internal.ground.Foot;
import prowl.internal.ground.Footing;
import prowl.math.PortableMath;
import prowl.movement.Walker.Status;

/**
 * Chooses where a walker flees to: of the places on three rings round it, the one that is farthest
 * from the threat on foot, and that it need not run past the threat to reach. Floods weigh the
 * ground's costs, so their figures are scaled by the cost under its feet to stand for lengths.
 */
final class Refuges {
  private static final int SPOKES = 16;
  private static final int RINGS = 3;
  private static final double TURN_COSINE = PortableMath.cos(2 * Math.PI / SPOKES);
  private static final double TURN_SINE = PortableMath.sin(2 * Math.PI / SPOKES);

  /** The most work for each of its two floods. Places beyond that are not considered. */
  private static final int MOST_WORK = 20_000;

  /** The work that finding the ground under one place is counted as. */
  private static final int PLACE_WORK = 4;

  /** The step, in radii, by which it feels the cost of the ground, and the least that it heeds. */
  private static final double PROBE = 0.1;

  private static final double LEAST_COSTLY = 1.01;

  private final Foot threat = new Foot();
  private final Foot source = new Foot();
  private final Flat spoke = new Flat();
  private final Foot[] places = new Foot[SPOKES * RINGS];
  private final double[] walks = new double[places.length];
  private int work;

  /** The threat before this one, if it has just turned from that to a threat on another side. */
  private final Foot earlier = new Foot();

  private boolean hasTwoThreats;
  private double costUnderfoot;

  Refuges() {
    for (int i = 0; i < places.length; i++) {
      places[i] = new Foot();
    }
  }

  /** Sends the walker on its way, or lets it rest. Returns the work done. */
  int choose(Walker walker, Flood flood) {
    Order order = walker.order;
    Way way = walker.way;
    Foot foot = walker.motion.foot;
    Footing footing = walker.legs.kit.footing;
    earlier.set(order.fledFrom);
    hasTwoThreats = way.hasGoal && earlier.distance(order.point) > foot.distance(order.point);
    costUnderfoot = costUnder(foot, footing, walker.legs.gait.radius);
    order.fledFrom.set(order.point);
    order.pause = Errands.RETRY_SECONDS;
    way.waiting = false;
    work = 0;
    double safe = order.amount;
    double gap = Double.POSITIVE_INFINITY;
    if (footing.settle(threat.set(order.point)) && footing.connects(threat, foot)) {
      begin(flood, threat);
      gap = foot.distance(threat) >= safe ? safe : distance(flood, foot, safe, MOST_WORK);
      gap = work >= MOST_WORK ? foot.distance(threat) : gap;
    }
    // A flood's ways are a little long, so the straight line has the last word in plain view.
    gap = Math.min(gap, work == 0 && gap >= safe ? gap : straight(foot, footing));
    int best = gap >= safe ? -1 : pick(walker, flood, gap);
    flood.clear();
    if (best >= 0) {
      way.aim(places[best], 0);
      way.course.clear();
      if (way.status != Status.MOVING) {
        way.wake();
      }
    } else {
      Status status = gap >= safe ? Status.ARRIVED : Status.UNREACHABLE;
      way.forget();
      if (way.status != status) {
        way.rest(status, foot);
      }
    }
    return work;
  }

  private int pick(Walker walker, Flood flood, double gap) {
    Foot foot = walker.motion.foot;
    Footing footing = walker.legs.kit.footing;
    double radius = walker.legs.gait.radius;
    double enough = 1.1 * walker.order.amount + radius;
    double longest = 1.5 * enough;
    spoke.set(foot.x - threat.x, foot.depth - threat.depth);
    if (spoke.normalize() == 0) {
      spoke.set(walker.motion.facing);
    }
    begin(flood, foot);
    int allowed = work + MOST_WORK;
    for (int i = 0; i < places.length; i++) {
      int ring = i / SPOKES + 1;
      double reach = enough * ring / RINGS;
      Foot place =
          places[i].set(foot.x + spoke.x * reach, foot.depth + spoke.y * reach, foot.height);
      spoke.rotate(TURN_COSINE, TURN_SINE);
      work += PLACE_WORK;
      boolean usable = footing.settle(place) && footing.connects(foot, place);
      walks[i] = usable ? distance(flood, place, longest, allowed) : Double.POSITIVE_INFINITY;
    }
    begin(flood, threat);
    allowed = work + MOST_WORK;
    int best = -1;
    double bestScore = 0;
    for (int i = 0; i < places.length; i++) {
      if (walks[i] <= longest) {
        double far = distance(flood, places[i], gap + longest, allowed);
        far = far == Double.POSITIVE_INFINITY ? places[i].distance(threat) : far;
        far = Math.min(far, straight(places[i], footing));
        // Straight past the threat, the walk is longer than the threat's by the whole gap.
        boolean passes = walks[i] - far > 0.6 * gap;
        double gain = Math.min(far, enough) - gap;
        double worth = gain + 0.1 * far - 0.2 * walks[i];
        // Otherwise it would turn from one to the other and back, on the spot.
        double score = worth + (hasTwoThreats ? Math.min(enough, places[i].distance(earlier)) : 0);
        if (!passes && gain > radius && worth > 0 && score > bestScore) {
          bestScore = score;
          best = i;
        }
      }
    }
    return best;
  }

  private double distance(Flood flood, Foot place, double limit, int allowed) {
    work += flood.spread(place, limit * costUnderfoot, Math.max(0, allowed - work));
    return Math.max(flood.cost(place) / costUnderfoot, place.distance(source));
  }

  private void begin(Flood flood, Foot from) {
    flood.begin(source.set(from), false);
  }

  /** Returns the length of the straight way to the threat, or infinity if there is none. */
  private double straight(Foot from, Footing footing) {
    double cost = footing.lineCost(from, threat);
    return cost < Double.POSITIVE_INFINITY ? from.distance(threat) : cost;
  }

  private double costUnder(Foot foot, Footing footing, double radius) {
    for (int side = 1; side >= -1; side -= 2) {
      footing.slide(source.set(foot), side * PROBE * radius, side * PROBE * radius);
      double cost = footing.lineCost(foot, source) / foot.distance(source);
      if (cost < Double.POSITIVE_INFINITY) {
        return cost < LEAST_COSTLY ? 1 : cost;
      }
    }
    return 1;
  }
}
