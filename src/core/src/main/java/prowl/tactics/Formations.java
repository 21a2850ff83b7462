package prowl.tactics;

import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import prowl.Ids;
import prowl.Updatable;
import prowl.internal.Checks;
import prowl.internal.Flicks;
import prowl.internal.TraceHold;
import prowl.internal.ground.Foot;
import prowl.math.GroundPlane;
import prowl.movement.Movement;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;
import prowl.trace.DebugDraw;
import prowl.trace.DebugDrawable;
import prowl.trace.Traceable;
import prowl.trace.Tracer;

/**
 * Gives a movement's walkers slots round a target or behind a leader. Slots are distinct and
 * reachable, fold in where there is no room, and are given out for little walking. It moves nobody:
 * send each walker to its {@link #slot}.
 *
 * <p>A walker is in one formation at a time, and joining the same one in every tick is harmless. A
 * formation has 64 slots at most; those who join later wait for one. Call {@link #update} once a
 * tick. It belongs to one thread, and allocates nothing once warm.
 */
@SuppressWarnings("try") // A hold on the tracer is only there to be closed.
public final class Formations implements Updatable, Syncable, Traceable, DebugDrawable {
  private static final int SLOT_COLOUR = 0x4fb3d9ff;

  private static final Comparator<Member> BY_BAND =
      Comparator.<Member>comparingLong(member -> member.group)
          .thenComparingLong(Member::bandTier)
          .thenComparingLong(member -> member.ticket);

  private final Movement movement;
  private final GroundPlane plane;
  private final Ledger<Member> members;
  private final Ledger<Band> bands = new Ledger<>(Band::new);
  private final Clock clock = new Clock();
  private final Drill drill;
  private final Vector3d point = new Vector3d();
  private @Nullable Tracer tracer;

  private Formations(Movement movement) {
    this.movement = movement;
    GroundPlane ground = movement.ground().plane();
    plane = ground;
    members = new Ledger<>(() -> new Member(ground));
    drill = new Drill(movement, clock);
  }

  /** Returns one for these walkers, with no formations yet. */
  public static Formations of(Movement movement) {
    return new Formations(Checks.notNull("Movement", movement));
  }

  /**
   * Puts a walker in the ring round a target, and says where that is. All who name the same target
   * and radius share one ring, which lies where the last of them to be due to leave says, or among
   * equals the first to have joined. Its slots are spread evenly, and those that do not fit stand
   * farther out.
   *
   * @throws IllegalArgumentException if there is no such walker, or the radius is not above 0
   */
  public void surround(long walker, double radius, long target, double x, double y, double z) {
    Foot.check("Target", x, y, z);
    Formation.checkedSize("Ring radius", radius);
    join(walker, Formation.Shape.RING, radius, target).anchor.set(plane, x, y, z);
  }

  /**
   * Puts a walker in a squad, which is any number that its members share. The one whose gait has
   * the highest priority leads, or else the first to join. The squad takes the shape that its
   * leader names.
   *
   * @throws IllegalArgumentException if there is no such walker
   */
  public void march(long walker, Formation formation, long squad) {
    join(walker, Checks.notNull("Formation", formation).shape, formation.spacing(), squad);
  }

  /** Takes a walker out of its formation, if any. Its removal from the movement does too. */
  public void leave(long walker) {
    Member member = members.find(walker);
    if (member != null) {
      Band band = bands.find(member.group, member.bandTier());
      if (band != null) {
        band.changed = true;
      }
      members.remove(member);
      member.hasSlot = false;
      member.anchorId = Ids.NOBODY;
      member.report();
    }
  }

  /** Has a walker leave unless it joins again in time, so that a blow does not cost it its slot. */
  public void leaveAfter(long walker, double seconds) {
    long delay = Flicks.of("Seconds before leaving", seconds);
    Member member = members.find(walker);
    if (member != null) {
      member.leavesAt = Math.min(member.leavesAt, clock.now + delay);
    }
  }

  /**
   * Copies a walker's slot, as of the last update, into {@code dest}.
   *
   * @return false, with {@code dest} unchanged, if it leads, has no way there, or found no room
   */
  public boolean slot(long walker, Vector3d dest) {
    Member member = members.find(walker);
    if (member == null || !member.hasSlot) {
      return false;
    }
    member.slot.get(plane, dest);
    return true;
  }

  /** Returns a squad's leader as of the last update, or {@link Ids#NOBODY} if it was empty. */
  public long leader(long squad) {
    Band band = bands.find(squad);
    return band == null ? Ids.NOBODY : band.leader;
  }

  /** Returns the share of its speed at which a squad's leader lets the others keep up. */
  public double pace(long squad) {
    Band band = bands.find(squad);
    return band == null ? 1 : band.pace;
  }

  /** Drops those who have gone, finds each squad a leader, and lays out and gives out the slots. */
  @Override
  public void update(double dt) {
    clock.advance(dt);
    try (TraceHold hold = TraceHold.of(tracer)) {
      for (int i = members.size() - 1; i >= 0; i--) {
        Member member = members.at(i);
        if (clock.isPast(member.leavesAt) || movement.find(member.id) == null) {
          leave(member.id);
        }
      }
      List<Member> all = members.sorted(BY_BAND);
      int next = 0;
      for (int i = 0; i < bands.size(); ) {
        Band band = bands.at(i);
        drill.members.clear();
        for (; next < all.size() && isIn(all.get(next), band); next++) {
          drill.members.add(all.get(next));
        }
        if (drill.members.isEmpty()) {
          bands.remove(band);
        } else {
          drill.run(band);
          i++;
        }
      }
    }
  }

  @Override
  public void sync(Archive archive) {
    archive.sync("clock", clock);
    bands.sync("bands", archive);
    members.sync("members", archive);
    for (int i = 0; archive.isLoading() && i < members.size(); i++) {
      Member member = members.at(i);
      archive.require(
          bands.find(member.group, member.bandTier()) != null, "a member has no formation");
    }
  }

  @Override
  public void trace(@Nullable Tracer next) {
    tracer = next;
    members.trace(next);
  }

  /** Draws each slot. */
  @Override
  public void draw(DebugDraw sink) {
    for (int i = 0; i < members.size(); i++) {
      Member member = members.at(i);
      if (member.hasSlot && sink.shows(this, member.id)) {
        member.slot.get(plane, point);
        sink.circle(point.x, point.y, point.z, member.size / 8, SLOT_COLOUR);
      }
    }
  }

  private Member join(long walker, Formation.Shape shape, double size, long group) {
    Reach.walker(movement, walker);
    long tier = Member.tierOf(shape, size);
    Member member = members.open(walker, 0);
    if (member.ticket == 0 || member.group != group || member.bandTier() != tier) {
      member.reset();
      member.ticket = clock.nextTicket();
      bands.open(group, tier).changed = true;
    }
    member.group = group;
    member.shape = shape;
    member.size = size;
    member.leavesAt = Member.STAYING;
    return member;
  }

  private static boolean isIn(Member member, Band band) {
    return member.group == band.id && member.bandTier() == band.tier;
  }
}
