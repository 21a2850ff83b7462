package prowl.inspector;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prowl.collision.GridWorld;
import prowl.math.GroundPlane;
import prowl.movement.Movement;
import prowl.perception.Perception;
import prowl.sim.Simulation;
import prowl.tactics.Formations;
import prowl.tactics.Spots;
import prowl.trace.DebugDrawable;
import prowl.trace.TraceEvent;
import prowl.trace.TraceKind;
import prowl.trace.TraceListener;

/** Follows a simulation from tick to tick, also when it jumps, and fills a history. */
final class Session implements TraceListener {
  private static final double SAMPLE_SECONDS = 0.1;

  private final Simulation simulation;
  private final History history;
  private final Cast cast;
  private final GroundPlane plane;
  private final int period;
  private final Decisions decisions;
  private final @Nullable Sensing sensing;
  private final GameSketch sketch;
  private final @Nullable Perception perception;
  private final Level level;
  private final Parts systems = new Parts();
  private final List<Movement> movements = new ArrayList<>();
  private final List<Walking> walkings = new ArrayList<>();
  private boolean attached;

  /** The simulation's tick count at the last event. */
  private long seenTicks;

  /** The game time at the history's end. */
  private double endSeconds;

  Session(
      Simulation simulation,
      @Nullable Perception perception,
      List<DebugDrawable> walls,
      GroundPlane plane,
      History history,
      Cast cast) {
    this.simulation = simulation;
    this.history = history;
    this.cast = cast;
    this.plane = plane;
    double dt = simulation.step().dt();
    period = (int) Math.max(1, Math.round(SAMPLE_SECONDS / dt));
    decisions = new Decisions(history, cast, period);
    sensing = perception == null ? null : new Sensing(history, cast, perception, dt, period);
    this.perception = perception;
    level = new Level(history, plane);
    walls.forEach(level::add);
    sketch = new GameSketch(history, plane, cast, this::isFollowed);
  }

  void attach() {
    seenTicks = simulation.ticks();
    attached = true;
    boolean started = false;
    try {
      simulation.addTraceListener(this);
      finishTick(seenTicks, true);
      started = true;
    } finally {
      // If the game's own drawing or naming threw, nobody gets a recorder to detach.
      if (!started) {
        detach();
      }
    }
  }

  void detach() {
    attached = false;
    simulation.removeTraceListener(this);
  }

  /** Notices a rollback that no tick has followed yet. */
  void catchUp() {
    if (attached && simulation.ticks() < history.end()) {
      seenTicks = simulation.ticks();
      dropDrafts();
      rejoin(seenTicks);
    }
  }

  /** Returns what the page needs to know of the whole recording. */
  Rows facts(String title) {
    return history
        .newRows()
        .row()
        .text("title", title)
        .text("plane", plane.name())
        .exact("yUp", isYUp() ? 1 : 0)
        .exact("dt", simulation.step().dt())
        .exact("period", period)
        .exact("start", (double) history.start())
        .exact("end", (double) history.end())
        .exact("endSeconds", endSeconds)
        .exact("shortened", history.isShortened() ? 1 : 0);
  }

  /** Where senses meet a physics world, a grid is only its floor, and y points up as in physics. */
  private boolean isYUp() {
    boolean physical =
        perception != null
            && perception.world() instanceof DebugDrawable world
            && Walls.partsOf(world).noneMatch(GridWorld.class::isInstance);
    return plane == GroundPlane.XY && (physical || !level.hasRowsDown());
  }

  @Override
  public boolean follows(long agent) {
    return cast.isChosen(agent);
  }

  @Override
  public void onEvent(TraceEvent event) {
    if (!attached) {
      return;
    }
    long tick = simulation.ticks();
    if (tick != seenTicks && tick != seenTicks + 1) {
      // These were drafted in a future that a restore has since abandoned.
      dropDrafts();
    }
    seenTicks = tick;
    if (event.kind() != TraceKind.TICK) {
      decisions.file(event, tick);
      if (sensing != null) {
        sensing.file(event, tick);
      }
    } else if (tick == history.end() + 1) {
      finishTick(tick, false);
    } else {
      rejoin(tick);
    }
  }

  private void dropDrafts() {
    history.dropDrafts();
    if (sensing != null) {
      sensing.forgetDrafts();
    }
  }

  /** Carries on at a tick that does not follow the last. */
  private void rejoin(long tick) {
    // A short gap is a tick that threw. After a long one, this may not even be the same run.
    boolean farAhead = (tick - history.end()) * simulation.step().dt() > 1 + simulation.step().dt();
    if (tick <= history.start() || farAhead) {
      history.restartAt(tick);
    } else {
      history.forgetFrom(tick);
    }
    // A restore is silent, but a new listener is told everything that is under way.
    history.beginRound();
    simulation.removeTraceListener(this);
    simulation.addTraceListener(this);
    history.endRound(Topic.Source.ANNOUNCED);
    finishTick(tick, true);
  }

  private void finishTick(long tick, boolean afresh) {
    boolean due = afresh || tick % period == 0;
    if (due) {
      sample(tick, afresh);
    } else {
      glance(tick);
    }
    history.commit(tick);
    endSeconds = simulation.now();
    if (due) {
      history.tidy();
    }
  }

  private void glance(long tick) {
    followAgents(tick, false);
    level.glance();
  }

  private void sample(long tick, boolean afresh) {
    findMovements();
    history.beginRound();
    followAgents(tick, true);
    sketch.sample(simulation);
    history.endRound(Topic.Source.SAMPLED);
    level.sample(afresh);
  }

  private void followAgents(long tick, boolean everybody) {
    if (sensing != null) {
      sensing.finishTick(tick, everybody);
    }
    for (int i = 0; i < walkings.size(); i++) {
      walkings.get(i).finishTick(tick, everybody);
    }
  }

  /** Looks at every sample, as a game may add its movement later than the recorder. */
  private void findMovements() {
    List<DebugDrawable> found = systems.of(simulation).found;
    for (int i = 0; i < found.size(); i++) {
      // One on another plane cannot share the map, and is left to draw itself.
      if (found.get(i) instanceof Movement movement
          && movement.ground().plane() == plane
          && !movements.contains(movement)) {
        movements.add(movement);
        walkings.add(new Walking(history, cast, level, movement, perception));
        level.add(movement.ground());
      }
    }
  }

  private boolean isFollowed(DebugDrawable source) {
    return source.equals(perception)
        || level.has(source)
        || source instanceof Spots
        || source instanceof Formations
        || (source instanceof Movement movement && movements.contains(movement));
  }
}
