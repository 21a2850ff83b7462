package prowl.tactics;

import java.util.Comparator;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import prowl.Updatable;
import prowl.collision.CollisionWorld;
import prowl.internal.Checks;
import prowl.internal.Flicks;
import prowl.internal.TraceHold;
import prowl.internal.ground.Foot;
import prowl.internal.ground.GroundAccess;
import prowl.math.GroundPlane;
import prowl.math.PortableMath;
import prowl.movement.Movement;
import prowl.movement.Walker;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;
import prowl.trace.DebugDraw;
import prowl.trace.DebugDrawable;
import prowl.trace.Traceable;
import prowl.trace.Tracer;

/**
 * Answers the {@link SpotQuery queries} of a movement's walkers, and keeps each one's claim on its
 * spot. No answer is unreachable, claimed or stood on by another, or one that the walker has just
 * {@linkplain #giveUp given up}. It moves nobody: send the walker to its {@link #spot}.
 *
 * <p>Call {@link #update} once a tick. It belongs to one thread, and allocates nothing once warm.
 */
@SuppressWarnings("try") // A hold on the tracer is only there to be closed.
public final class Spots implements Updatable, Syncable, Traceable, DebugDrawable {
  /** How a walker's question stands. */
  public enum Status {
    /** The budget is spent. Ask again in the next tick: the longest waiting go first. */
    WAITING,
    /** It has a spot, and a claim on it. */
    FOUND,
    /** Every candidate was ruled out. */
    NONE
  }

  /** Says whose room and whose looks count for a walker. */
  @FunctionalInterface
  public interface Sides {
    /** Returns whether the walkers with these ids are on one side. */
    boolean areAllies(long one, long other);
  }

  private static final int USUAL_BUDGET = 4000;
  private static final long FAILURE_LASTS = 10 * Flicks.PER_SECOND;
  private static final int CLAIM_COLOUR = 0x59c36aff;

  /** A look is new once it has moved by this share of its range, or turned by this angle. */
  private static final double NEW_PLACE = 0.1;

  private static final double NEW_ANGLE = PortableMath.cos(Math.PI / 6);

  private static final Comparator<Seeker> BY_TICKET =
      Comparator.<Seeker>comparingLong(seeker -> seeker.ticket).thenComparingLong(each -> each.id);

  private final Movement movement;
  private final GroundPlane plane;
  private final Ledger<Seeker> seekers;
  private final Ledger<Glance> glances = new Ledger<>(Glance::new);
  private final Clock clock = new Clock();
  private final Company company;
  private final Survey survey;
  private final Foot target = new Foot();
  private final Foot front = new Foot();
  private final Vector3d point = new Vector3d();
  private @Nullable Tracer tracer;
  private boolean surveying;
  private int budget = USUAL_BUDGET;

  /** The work of this tick so far, with what earlier ones overspent. */
  private long spent;

  /** The work of the last query, as a guess at the next. */
  private int lastWork = 1;

  private Spots(CollisionWorld world, Movement movement) {
    this.movement = movement;
    GroundPlane ground = movement.ground().plane();
    plane = ground;
    Checks.ground(world.suits(plane), plane);
    seekers = new Ledger<>(() -> new Seeker(ground));
    company = new Company(movement, seekers);
    survey = new Survey(world, plane, company, glances);
  }

  /** Returns one for these walkers, in which this world blocks sight. */
  public static Spots of(CollisionWorld world, Movement movement) {
    return new Spots(
        Checks.notNull("Collision world", world), Checks.notNull("Movement", movement));
  }

  /**
   * Finds a walker the best spot with respect to a target, and claims it. Ask in every tick: the
   * answer is worked out only once in each of the query's intervals. A query of another name ends
   * the claim. The target's front is the side that the walker was on when it first asked.
   *
   * @throws IllegalArgumentException if there is no such walker, or the target is not finite
   */
  public Status find(long walker, SpotQuery query, double x, double y, double z) {
    return find(walker, query, x, y, z, null);
  }

  /** As {@link #find(long, SpotQuery, double, double, double)}, for a target that faces one way. */
  public Status find(long walker, SpotQuery query, Vector3dc position, Vector3dc facing) {
    Checks.notNull("Target", position);
    Checks.notNull("Facing", facing);
    return find(walker, query, position.x(), position.y(), position.z(), facing);
  }

  /**
   * Copies the spot that a walker has claimed into {@code dest}.
   *
   * @return false, with {@code dest} unchanged, if it has none
   */
  public boolean spot(long walker, Vector3d dest) {
    Seeker seeker = seekers.find(walker);
    if (seeker == null || !seeker.hasClaim()) {
      return false;
    }
    seeker.spot.get(plane, dest);
    return true;
  }

  /** Ends a walker's claim, if any, and keeps it from that place for the next 10 seconds. */
  public void giveUp(long walker) {
    requireIdle();
    Seeker seeker = seekers.find(walker);
    if (seeker != null && seeker.hasClaim()) {
      seeker.fail(clock.now + FAILURE_LASTS);
      seeker.drop("given up");
    }
  }

  /** Ends a walker's question and its claim, if any. Its removal from the movement does too. */
  public void release(long walker) {
    requireIdle();
    Seeker seeker = seekers.find(walker);
    if (seeker != null) {
      try (TraceHold hold = TraceHold.of(tracer)) {
        seeker.drop("released");
        seeker.query = "";
        seeker.ticket = 0;
        spent -= seeker.grant;
        seeker.grant = 0;
      }
    }
  }

  /**
   * Notes what a walker has in view, so that {@link SpotQuery#unseen} rules it out for it and its
   * allies for some seconds. Calling it in every tick is cheap.
   *
   * @param fullAngleDegrees the width of its view, up to 360
   */
  public void look(long walker, double range, double fullAngleDegrees, double seconds) {
    requireIdle();
    Walker legs = Reach.walker(movement, walker);
    Checks.within("Range of a look", range, 0, Foot.FARTHEST);
    double half = Checks.within("Angle of a look", fullAngleDegrees, 0, 360) * (Math.PI / 360);
    long lasts = Flicks.of("Seconds that a look lasts", seconds);
    Foot feet = Reach.feet(legs);
    Foot eye = target.set(feet.x, feet.depth, feet.height + GroundAccess.height(legs));
    legs.facing(point);
    front.set(plane, point.x, point.y, point.z);
    Glance glance = glances.last(walker);
    if (glance == null
        || glance.range != range
        || Reach.between(glance.eye, eye) > NEW_PLACE * range
        || glance.facing.x * front.x + glance.facing.depth * front.depth < NEW_ANGLE) {
      glance = glances.open(walker, clock.nextTicket());
      glance.eye.set(eye);
      glance.facing.set(front);
      glance.range = range;
    }
    glance.cosine = fullAngleDegrees == 360 ? -1 : PortableMath.cos(half);
    glance.forgotten = clock.now + lasts;
  }

  /** Says who is on whose side. Until then, all walkers are allies. */
  public void setSides(Sides sides) {
    company.sides = Checks.notNull("Sides", sides);
  }

  /** Says, by a walker's id, which layers stop the rays of its queries that have no mask. */
  public void setSightObstacles(LongUnaryOperator layers) {
    survey.sightObstacles = Checks.notNull("Sight obstacles", layers);
  }

  /**
   * Sets the work of an average tick, which is 4,000 until set. A unit is about one cell of a
   * flood, and a ray is 4. A query is never split: what it overspends, the next ticks save.
   */
  public void setBudget(int workPerTick) {
    budget = Checks.within("Spot budget", workPerTick, 1, Integer.MAX_VALUE);
  }

  /** Lets time pass, renews the budget, and ends the claims of walkers that have gone. */
  @Override
  public void update(double dt) {
    requireIdle();
    clock.advance(dt);
    spent = Math.max(0, spent - budget);
    for (int i = glances.size() - 1; i >= 0; i--) {
      if (clock.isPast(glances.at(i).forgotten)) {
        glances.remove(glances.at(i));
      }
    }
    boolean anyWaits = false;
    try (TraceHold hold = TraceHold.of(tracer)) {
      for (int i = seekers.size() - 1; i >= 0; i--) {
        Seeker seeker = seekers.at(i);
        seeker.forgive(clock);
        if (seeker.isIdle() || movement.find(seeker.id) == null) {
          release(seeker.id);
          seekers.remove(seeker);
        }
        anyWaits |= seeker.ticket != 0;
      }
    }
    if (anyWaits) {
      admit(seekers.sorted(BY_TICKET));
    }
  }

  @Override
  public void sync(Archive archive) {
    archive.sync("clock", clock);
    spent = archive.sync("spent", spent);
    lastWork = archive.sync("lastWork", lastWork);
    archive.require(lastWork > 0 && Math.abs(spent) < 1L << 60, "the work done is impossible");
    seekers.sync("seekers", archive);
    glances.sync("glances", archive);
  }

  @Override
  public void trace(@Nullable Tracer next) {
    tracer = next;
    seekers.trace(next);
  }

  /** Draws each claim, under its query's name. */
  @Override
  public void draw(DebugDraw sink) {
    for (int i = 0; i < seekers.size(); i++) {
      Seeker seeker = seekers.at(i);
      if (seeker.hasClaim() && sink.shows(this, seeker.id)) {
        seeker.spot.get(plane, point);
        sink.circle(point.x, point.y, point.z, seeker.radius, CLAIM_COLOUR);
        sink.label(point.x, point.y, point.z, seeker.query, CLAIM_COLOUR);
      }
    }
  }

  private Status find(
      long id, SpotQuery query, double x, double y, double z, @Nullable Vector3dc facing) {
    requireIdle();
    Walker walker = Reach.walker(movement, id);
    Checks.notNull("Query", query);
    target.setChecked("Target", plane, x, y, z);
    if (facing == null) {
      front.set(Reach.feet(walker).x - target.x, Reach.feet(walker).depth - target.depth, 0);
    } else {
      front.setChecked("Facing", plane, facing.x(), facing.y(), facing.z());
    }
    try (TraceHold hold = TraceHold.of(tracer)) {
      Seeker seeker = seekers.open(id, 0);
      boolean isNew = !seeker.query.equals(query.name);
      if (isNew) {
        seeker.drop("released");
        seeker.query = query.name;
      }
      if (isNew || facing != null) {
        seeker.front.set(front);
      }
      if (clock.isPast(seeker.due)) {
        if (seeker.grant > 0 || spent < budget) {
          answer(seeker, walker, query);
        } else if (seeker.ticket == 0) {
          seeker.ticket = clock.nextTicket();
        }
      }
      return seeker.status;
    }
  }

  private void answer(Seeker seeker, Walker walker, SpotQuery query) {
    surveying = true;
    try {
      lastWork = survey.run(seeker, walker, query, target);
    } finally {
      surveying = false;
    }
    spent += lastWork - seeker.grant;
    seeker.grant = 0;
    seeker.ticket = 0;
    seeker.radius = walker.gait().radius();
    seeker.due = clock.now + query.rules.interval;
  }

  /** Sets work aside for those who have waited longest, so that low ids cannot take it all. */
  private void admit(List<Seeker> queue) {
    for (int i = 0; i < queue.size() && spent < budget; i++) {
      Seeker seeker = queue.get(i);
      if (seeker.ticket != 0) {
        seeker.ticket = 0;
        seeker.grant = lastWork;
        spent += lastWork;
      }
    }
  }

  private void requireIdle() {
    if (surveying) {
      throw new IllegalStateException(
          "Spots: a query's own test must not ask for, or change, a spot. Do that afterwards.");
    }
  }
}
