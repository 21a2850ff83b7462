package prowl.perception;

import org.jspecify.annotations.Nullable;
import prowl.snapshot.Variants;
import prowl.trace.Tracer;

/**
 * What the phases of an update know of an agent, beneath the checked calls of its {@link
 * PerceptionAgent}. It is a superclass so that an agent stays one object.
 */
abstract class AgentState {
  /** The {@link #joinedAt} of an agent that has been through an update. */
  static final int SETTLED = -1;

  /** The senses of an agent that is only a target. */
  static final Senses NO_SENSES = Senses.detecting(0);

  /** The {@link #teleportedAt} of an agent that never was. */
  static final long NEVER = -1;

  // As shares of an agent's height.
  static final double HEAD = 0.9;
  static final double HIPS = 0.45;

  private static final long REMOVED = -1;

  final Scene scene;
  final long id;
  final @Nullable PerceptionListener listener;
  Senses senses;
  @Nullable Variants<Senses> variants;
  double x;
  double y;
  double z;
  double facingX = 1;
  double facingY;
  double facingZ;
  long layers;
  int team;
  boolean hidden;
  double conspicuousness = 1;
  double visibility = 1;
  double height;
  long teleportedAt = NEVER;
  long interval;
  boolean lookDue;
  TargetPoints points = TargetPoints.POSITION_ALONE;

  /** A cache: the {@link Sensor#hint} bits of each visible target, and maybe others. */
  long visibleHint;

  /** How many signals were queued when it was added: those concern an earlier holder of its id. */
  int joinedAt = SETTLED;

  @Nullable Tracer tracer;
  private @Nullable Tracer tracerSource;
  private long generation;

  AgentState(
      Scene scene, long id, long layers, Senses senses, @Nullable PerceptionListener listener) {
    this.scene = scene;
    this.id = id;
    this.layers = layers;
    this.senses = senses;
    this.listener = listener;
  }

  final double eyeY() {
    return y + scene.upY * eyeHeight();
  }

  final double eyeZ() {
    return z + scene.upZ * eyeHeight();
  }

  private double eyeHeight() {
    return senses.eyeHeight == 0 ? HEAD * height : senses.eyeHeight;
  }

  @SuppressWarnings("ReferenceEquality") // NO_SENSES is a marker.
  final boolean hasSenses() {
    return senses != NO_SENSES;
  }

  final boolean isNewcomer() {
    return joinedAt > SETTLED;
  }

  final boolean wantsEvents() {
    return listener != null || tracer != null;
  }

  /** Marks the agent as present, and gives it the scene's tracer if it has another. */
  final void join() {
    generation = scene.generation;
    if (tracerSource != scene.tracer) {
      tracerSource = scene.tracer;
      tracer = tracerSource == null ? null : tracerSource.forAgent(id);
    }
  }

  final boolean isInScene() {
    return generation == scene.generation;
  }

  final void leave() {
    generation = REMOVED;
  }

  @SuppressWarnings("ReferenceEquality") // The shared one is a marker.
  final TargetPoints ownPoints() {
    if (points == TargetPoints.POSITION_ALONE) {
      points = new TargetPoints();
    }
    return points;
  }

  final void requirePresent() {
    if (!isInScene()) {
      throw new IllegalStateException(
          "Agent " + id + " is no longer in its perception. Check isPresent(), or add it again.");
    }
  }
}
