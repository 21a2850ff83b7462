package prowl.movement;

import java.util.ArrayList;
import java.util.List;
import prowl.internal.ground.Foot;
import prowl.internal.work.Workers;
import prowl.math.GroundPlane;
import prowl.snapshot.Roster;

/**
 * The phases of one update. In those that threads share, a walker writes only to itself, and reads
 * of others only what an earlier phase showed. So the number of threads changes nothing.
 */
final class Tick {
  private static final int WALKERS_PER_CHUNK = 128;

  final Errands errands;
  final Planner planner;

  /** The ticks so far, by which walkers take turns. It may wrap round. */
  int count;

  private final GroundPlane plane;
  private final Roster<Walker> walkers;
  private final Navigator navigator;
  private final Throng throng = new Throng();
  private final Landing landing = new Landing();
  private final List<Tools> tools = new ArrayList<>();
  private final Workers.Job beginning = this::begin;
  private final Workers.Job steering = this::steerTheTended;
  private final Workers.Job striding = this::stride;
  private final Workers.Job finishing = this::finish;

  /** By index: whether it needs the calling thread, which alone may use the ground's caches. */
  private boolean[] needy = {};

  /** The indexes of those that the calling thread has tended. */
  private int[] tended = {};

  private double dt;

  Tick(GroundPlane plane, Roster<Walker> walkers) {
    this.plane = plane;
    this.walkers = walkers;
    errands = new Errands(plane);
    planner = new Planner(plane);
    navigator = new Navigator(plane);
  }

  void run(double seconds, Workers workers) {
    dt = seconds;
    while (tools.size() < workers.lanes()) {
      tools.add(new Tools(tools.size()));
    }
    int size = walkers.size();
    if (size > needy.length) {
      needy = new boolean[2 * size];
      tended = new int[2 * size];
    }
    count++;
    throng.reset(size);
    workers.run(beginning, size, WALKERS_PER_CHUNK);
    int tendedCount = 0;
    for (int i = 0; i < size; i++) {
      if (needy[i]) {
        tend(walkers.at(i));
        tended[tendedCount++] = i;
      }
    }
    planner.update(dt);
    workers.run(steering, tendedCount, WALKERS_PER_CHUNK);
    throng.build();
    workers.run(striding, size, WALKERS_PER_CHUNK);
    Separation.run(throng, dt);
    workers.run(finishing, size, WALKERS_PER_CHUNK);
    crossLinks(tendedCount);
  }

  /** Moves those on links, who are all among the tended. */
  private void crossLinks(int tendedCount) {
    for (int i = 0; i < tendedCount; i++) {
      Walker walker = walkers.at(tended[i]);
      if (walker.step.crossing) {
        landing.note(walker, dt);
      }
    }
    landing.makeRoom(throng, dt);
    for (int i = 0; i < tendedCount; i++) {
      Walker walker = walkers.at(tended[i]);
      if (walker.step.crossing) {
        Links.cross(walker, dt);
        Turning.turn(walker, dt, tools.get(0).flat);
        measureVelocity(walker.motion);
      }
    }
  }

  /** Starts each walker's tick, and at once steers those that need no tending, as most do not. */
  private void begin(int lane, int from, int to) {
    for (int i = from; i < to; i++) {
      Walker walker = walkers.at(i);
      if (Dozing.goesOn(walker, count, dt)) {
        needy[i] = false;
        enter(i, walker);
        continue;
      }
      Motion motion = walker.motion;
      walker.order.faceIsNew = false;
      walker.step.clear();
      walker.step.crossing = motion.isOnLink();
      motion.facingBefore.set(motion.facing);
      if (!motion.gameOwned) {
        motion.before.set(motion.at);
      }
      needy[i] = motion.placed && needsTending(walker);
      if (!needy[i]) {
        steer(i, tools.get(lane));
      }
    }
  }

  private static boolean needsTending(Walker walker) {
    long revision = walker.legs.kit.floor.revision();
    return walker.step.crossing
        || !isStanding(walker.motion, revision)
        || walker.way.waiting
        || !Errands.isContent(walker)
        || (walker.way.hasGoal && !Navigator.isContent(walker, revision));
  }

  private static boolean isStanding(Motion motion, long revision) {
    return !motion.gameOwned && motion.stoodAt == revision;
  }

  private void tend(Walker walker) {
    if (walker.step.crossing) {
      return;
    }
    long revision = walker.legs.kit.floor.revision();
    if (!isStanding(walker.motion, revision)) {
      stand(walker);
      walker.motion.stoodAt = revision;
    }
    errands.update(walker, dt);
    if (walker.way.hasGoal) {
      navigator.update(walker);
    }
    planner.note(walker);
  }

  /** Finds the ground under a body that the game has moved, or that a door has shut on. */
  private static void stand(Walker walker) {
    Motion motion = walker.motion;
    Foot foot = motion.foot;
    double x = foot.x;
    double depth = foot.depth;
    if (motion.gameOwned) {
      foot.set(motion.at);
    }
    walker.legs.kit.footing.settle(foot);
    double moved = Flat.length(foot.x - x, foot.depth - depth);
    if (motion.gameOwned) {
      walker.way.astray |= moved > walker.legs.gait.radius;
    } else if (moved > 0) {
      motion.at.set(foot);
      walker.way.anchor.set(foot);
      walker.way.astray = true;
      walker.step.knocked = true;
    }
  }

  private void steerTheTended(int lane, int from, int to) {
    for (int i = from; i < to; i++) {
      steer(tended[i], tools.get(lane));
    }
  }

  private void steer(int index, Tools own) {
    Walker walker = walkers.at(index);
    if (isAfoot(walker)) {
      Follower.steer(walker, plane, dt, own);
    }
    enter(index, walker);
  }

  private void enter(int index, Walker walker) {
    if (isAfoot(walker) && walker.motion.solid) {
      walker.step.place = index;
      throng.put(index, walker.bearing);
    } else {
      throng.leaveOut(index);
    }
  }

  private void stride(int lane, int from, int to) {
    Tools own = tools.get(lane);
    for (int i = from; i < to; i++) {
      Walker walker = walkers.at(i);
      if (walker.dozesAt == Dozing.AWAKE && isAfoot(walker)) {
        if (!walker.manners.coasting.carryOn(walker, count, dt)) {
          Avoider.avoid(walker, throng, dt, own);
        }
        Stride.take(walker, plane, dt, own);
      }
    }
  }

  private void finish(int lane, int from, int to) {
    for (int i = from; i < to; i++) {
      Walker walker = walkers.at(i);
      Motion motion = walker.motion;
      if (walker.dozesAt == Dozing.AWAKE && isAfoot(walker)) {
        if (!motion.gameOwned) {
          motion.at.set(motion.foot);
        }
        measureVelocity(motion);
        if (!walker.legs.player) {
          Arrival.judge(walker, plane, dt, tools.get(lane));
          Links.beginIfThere(walker, plane, dt);
          Dozing.beginIfStill(walker);
        }
      }
    }
  }

  private static boolean isAfoot(Walker walker) {
    return walker.motion.placed && !walker.step.crossing;
  }

  private void measureVelocity(Motion motion) {
    if (!motion.gameOwned) {
      motion.velocity.set(motion.at.x - motion.before.x, motion.at.depth - motion.before.depth);
      motion.velocity.scale(1 / dt);
      motion.climb = (motion.at.height - motion.before.height) / dt;
    }
  }
}
