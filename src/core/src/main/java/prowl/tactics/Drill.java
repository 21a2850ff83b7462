package prowl.tactics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import prowl.Ids;
import prowl.internal.Flicks;
import prowl.internal.ground.Foot;
import prowl.internal.ground.Footing;
import prowl.internal.ground.GroundAccess;
import prowl.math.PortableMath;
import prowl.movement.Movement;
import prowl.movement.Walker;

/** Brings one band up to date: its leader, its slots, and who has which. */
final class Drill {
  private static final long REVIEW_EVERY = Flicks.PER_SECOND / 2;

  /** The distance between slots, in radii of the widest member. */
  private static final double GAP = 2.5;

  // The shares of its speed at which a leader walks with all in place, and with one far behind.
  private static final double MARCHING_PACE = 0.75;
  private static final double WAITING_PACE = 0.3;

  /** So far out of place, in spacings, a member has slowed its leader all that it can. */
  private static final double STRAGGLING = 4;

  private static final int MOST_PASSES = 16;

  private static final Comparator<Member> BY_ANGLE =
      Comparator.<Member>comparingDouble(member -> member.angle).thenComparingLong(each -> each.id);

  /** The band's members in the order of joining, for the caller to fill. */
  final List<Member> members = new ArrayList<>();

  private final Movement movement;
  private final Clock clock;
  private final Layout layout = new Layout();
  private final boolean[] taken = new boolean[Layout.MOST];
  private final Foot centre = new Foot();
  private final Foot facing = new Foot();
  private final Vector3d vector = new Vector3d();

  Drill(Movement movement, Clock clock) {
    this.movement = movement;
    this.clock = clock;
  }

  void run(Band band) {
    band.changed |= band.size != members.size();
    band.size = members.size();
    Walker widest = walker(members.get(0));
    for (int i = 0; i < members.size(); i++) {
      Walker walker = walker(members.get(i));
      members.get(i).at.set(Reach.feet(walker));
      widest = walker.gait().radius() > widest.gait().radius() ? walker : widest;
    }
    layout.gap = GAP * widest.gait().radius();
    if (band.tier == 0) {
      march(band, GroundAccess.footing(widest));
    } else {
      ring(band, GroundAccess.footing(widest));
    }
    band.changed = false;
  }

  private void ring(Band band, Footing footing) {
    Member witness = members.get(0);
    for (int i = 1; i < members.size(); i++) {
      witness = members.get(i).leavesAt > witness.leavesAt ? members.get(i) : witness;
    }
    if (!band.changed
        && !clock.isPast(band.review)
        && Reach.between(band.anchor, witness.anchor) < layout.gap / 4) {
      return;
    }
    band.anchor.set(witness.anchor);
    dismissSurplus(band.id);
    if (band.changed) {
      spreadRound(band);
    }
    layout.clear(members.size());
    if (footing.settle(centre.set(band.anchor))) {
      layout.ring(footing, centre, witness.size, band.phase);
    }
    assign(band, band.id);
  }

  /** Keeps the order in which they stand round the target, and turns the ring to suit them. */
  private void spreadRound(Band band) {
    for (int i = 0; i < members.size(); i++) {
      Foot at = members.get(i).at;
      members.get(i).angle = PortableMath.atan2(at.depth - band.anchor.depth, at.x - band.anchor.x);
    }
    Ledger.sort(members, BY_ANGLE);
    double x = 0;
    double depth = 0;
    for (int i = 0; i < members.size(); i++) {
      double off = members.get(i).angle - 2 * Math.PI * i / members.size();
      x += PortableMath.cos(off);
      depth += PortableMath.sin(off);
      members.get(i).index = i;
    }
    band.phase = PortableMath.atan2(depth, x);
  }

  private void march(Band band, Footing footing) {
    Member leader = members.remove(leaderOf(band));
    Walker legs = walker(leader);
    double spacing = Math.max(leader.size, layout.gap);
    if (leader.id != band.leader) {
      band.trail.cutAt(leader.at);
    } else if (Reach.between(band.anchor, leader.at) > STRAGGLING * spacing) {
      band.trail.clear();
    }
    band.leader = leader.id;
    band.anchor.set(leader.at);
    leader.index = -1;
    leader.hasSlot = false;
    leader.anchorId = leader.id;
    leader.reportChange(0);
    dismissSurplus(leader.id);
    if (band.trail.isEmpty() || band.trail.distanceToNewest(leader.at) >= spacing / 2) {
      band.trail.add(leader.at, 4 * members.size() + 8);
    }
    legs.facing(vector);
    facing.set(movement.ground().plane(), vector.x, vector.y, vector.z);
    layout.clear(members.size());
    if (footing.settle(centre.set(leader.at))) {
      layout.march(footing, band.trail, centre, facing, leader.shape, leader.size);
    }
    assign(band, leader.id);
    double lag = 0;
    for (int i = 0; i < members.size(); i++) {
      Member member = members.get(i);
      lag = member.hasSlot ? Math.max(lag, Reach.between(member.at, member.slot)) : lag;
    }
    double behind = Math.max(0, Math.min(1, (lag / spacing - 1) / (STRAGGLING - 1)));
    band.pace = members.isEmpty() ? 1 : MARCHING_PACE + (WAITING_PACE - MARCHING_PACE) * behind;
  }

  /**
   * The highest priority leads. Among equals that is the first to join, and after it whoever is
   * nearest to where the last leader was.
   */
  private int leaderOf(Band band) {
    int best = 0;
    for (int i = 1; i < members.size(); i++) {
      best = outranks(members.get(i), members.get(best), band) ? i : best;
    }
    return best;
  }

  private boolean outranks(Member one, Member other, Band band) {
    double lead = walker(one).gait().priority() - walker(other).gait().priority();
    if (lead != 0 || band.leader == Ids.NOBODY || other.id == band.leader) {
      return lead > 0;
    }
    return one.id == band.leader
        || Reach.between(one.at, band.anchor) < Reach.between(other.at, band.anchor);
  }

  private void dismissSurplus(long anchor) {
    while (members.size() > Layout.MOST) {
      Member last = members.remove(members.size() - 1);
      last.index = -1;
      last.hasSlot = false;
      last.anchorId = anchor;
      last.reportChange(0);
    }
  }

  private void assign(Band band, long anchor) {
    fillGaps();
    if (band.changed || clock.isPast(band.review)) {
      // Unless the band has changed, a trade must be well worth it, so that slots do not flicker.
      trade(band.changed ? 1e-9 * layout.gap * layout.gap : layout.gap * layout.gap);
      band.review = clock.now + REVIEW_EVERY;
    }
    for (int i = 0; i < members.size(); i++) {
      Member member = members.get(i);
      Footing own = GroundAccess.footing(walker(member));
      member.anchorId = anchor;
      member.hasSlot =
          layout.laid[member.index]
              && own.settle(member.slot.set(layout.slots[member.index]))
              && own.settle(member.at)
              && own.connects(member.at, member.slot);
      member.reportChange(layout.gap / 4);
    }
  }

  /** Leaves each its slot if that still exists, and gives the others those that are free. */
  private void fillGaps() {
    Arrays.fill(taken, false);
    for (int i = 0; i < members.size(); i++) {
      Member member = members.get(i);
      if (member.index < 0 || member.index >= members.size() || taken[member.index]) {
        member.index = -1;
      } else {
        taken[member.index] = true;
      }
    }
    for (int i = 0, free = 0; i < members.size(); i++) {
      for (; members.get(i).index < 0; free++) {
        members.get(i).index = taken[free] ? -1 : free;
      }
    }
  }

  /**
   * Lets pairs trade while that lessens the sum of their squared walks. By squares, a row closes up
   * with a short step from each, and no two pass each other.
   */
  private void trade(double leastGain) {
    boolean traded = true;
    for (int pass = 0; traded && pass < MOST_PASSES; pass++) {
      traded = false;
      for (int i = 1; i < members.size(); i++) {
        for (int j = 0; j < i; j++) {
          Member one = members.get(i);
          Member other = members.get(j);
          double now = cost(one, one.index) + cost(other, other.index);
          if (now - cost(one, other.index) - cost(other, one.index) > leastGain) {
            int index = one.index;
            one.index = other.index;
            other.index = index;
            traded = true;
          }
        }
      }
    }
  }

  private double cost(Member member, int index) {
    double walk = layout.laid[index] ? Reach.between(member.at, layout.slots[index]) : 0;
    return walk * walk;
  }

  private Walker walker(Member member) {
    return Reach.walker(movement, member.id);
  }
}
