package prowl.movement;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import prowl.Ids;
import prowl.internal.ground.Course;
import prowl.internal.ground.Foot;
import prowl.internal.ground.Footing;
import prowl.math.GroundPlane;
import prowl.movement.Walker.Status;
import prowl.trace.TraceEvent;
import prowl.trace.TraceKind;
import prowl.trace.Tracer;

/** Tells one walker's tracer whenever its order, its status or the reason for that changes. */
final class WalkerTrace {
  /** Seconds without headway after which a walker is said to be held up. */
  private static final double HELD_SECONDS = 1;

  private final Tracer tracer;
  private final Foot goal = new Foot();
  private @Nullable Status status;
  private Order.Kind order = Order.Kind.NONE;
  private String reason = "";
  private long by = Ids.NOBODY;
  private String link = "";
  private @Nullable String door;

  /** The floor's revision when the door was looked for. */
  private long doorRevision;

  WalkerTrace(Tracer tracer) {
    this.tracer = tracer;
  }

  void report(Walker walker, GroundPlane plane) {
    Way way = walker.way;
    String why = reason(walker);
    long who = Ids.NOBODY;
    if (why.equals("giving way")) {
      who = walker.manners.yieldsTo;
    } else if (why.equals("in the way") || why.equals("crowded")) {
      who = walker.manners.blocker;
    }
    Foot aim = way.hasGoal ? way.goal : walker.order.point;
    boolean aimed =
        way.hasGoal
            || (walker.order.kind != Order.Kind.NONE
                && walker.order.kind != Order.Kind.GO
                && walker.order.kind != Order.Kind.PATROL);
    // A goal that drifts is reported again once it has moved by a good share of the way.
    boolean drifted =
        aimed
            && Navigator.gap(aim, goal)
                > walker.legs.gait.radius + walker.motion.at.distance(aim) / 4;
    boolean same =
        status == way.status
            && order == walker.order.kind
            && reason.equals(why)
            && by == who
            && link.equals(walker.link())
            && !drifted;
    long revision = walker.legs.kit.floor.revision();
    if (same && revision == doorRevision) {
      return;
    }
    doorRevision = revision;
    String shut = why.equals("no path") && way.hasGoal ? shutDoor(walker) : null;
    if (same && Objects.equals(door, shut)) {
      return;
    }
    door = shut;
    link = walker.link();
    status = way.status;
    order = walker.order.kind;
    reason = why;
    by = who;
    goal.set(aim);
    TraceEvent event = tracer.event(TraceKind.WALKED, way.status.name().toLowerCase(Locale.ROOT));
    event.with("order", order.word).with("reason", reason);
    if (aimed) {
      event.with("x", aim.x).with("y", plane.y(aim.depth, aim.height));
      event.with("z", plane.z(aim.depth, aim.height));
      event.with("point", way.hasGoal ? "goal" : pointOf(order));
    }
    if (by != Ids.NOBODY) {
      event.withId("by", by);
    }
    if (door != null) {
      event.with("door", door);
    }
    if (walker.motion.isOnLink()) {
      event.with("link", link);
    }
    event.emit();
  }

  /** Names the door before its target or, failing that, the one that its goal lies in. */
  private static @Nullable String shutDoor(Walker walker) {
    Footing footing = walker.legs.kit.footing;
    String door = footing.shutDoor(walker.motion.foot, walker.way.target);
    return door != null ? door : footing.shutDoor(walker.motion.foot, walker.way.goal);
  }

  private static String pointOf(Order.Kind order) {
    if (order == Order.Kind.FLEE) {
      return "threat";
    }
    return order == Order.Kind.WANDER ? "home" : "goal";
  }

  private static String reason(Walker walker) {
    Way way = walker.way;
    if (walker.motion.isOnLink()) {
      return "link";
    }
    if (!walker.motion.knock.isZero()) {
      return "pushed";
    }
    if (way.status == Status.UNREACHABLE && walker.order.kind == Order.Kind.FLEE) {
      return "cornered";
    }
    if (way.status == Status.UNREACHABLE
        || (way.status == Status.MOVING && way.course.outcome == Course.Outcome.PARTIAL)) {
      return "no path";
    }
    if (way.isResting()) {
      return way.crowdedOut ? "crowded" : "";
    }
    if (walker.legs.speedFactor == 0 || walker.order.pace == 0) {
      return "no speed";
    }
    if (way.waiting && !way.hasCourse()) {
      return "searching";
    }
    if (walker.manners.yieldsTo != Ids.NOBODY) {
      return "giving way";
    }
    if (way.stuck < HELD_SECONDS && way.status != Status.BLOCKED) {
      return "";
    }
    if (walker.manners.blocker != Ids.NOBODY) {
      return "in the way";
    }
    return walker.order.kind == Order.Kind.GO && !walker.motion.gameOwned ? "wall" : "no headway";
  }
}
