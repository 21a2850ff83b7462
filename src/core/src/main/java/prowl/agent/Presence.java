package prowl.agent;

import java.util.Deque;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import prowl.fsm.Signal;
import prowl.internal.ArchiveRoles.Taped;
import prowl.internal.ground.GroundAccess;
import prowl.movement.Gait;
import prowl.movement.Walker;
import prowl.perception.Perception;
import prowl.perception.PerceptionAgent;
import prowl.perception.PerceptionListener;
import prowl.perception.Senses;
import prowl.snapshot.Archive;
import prowl.snapshot.Variants;

/**
 * An agent's entries in its zone's systems, and what it takes to make them again for a new life.
 */
final class Presence {
  final Zone zone;
  long id;
  @Nullable PerceptionAgent senses;
  @Nullable Walker legs;

  /** Where it waits between lives, if its population reuses agents. */
  @Nullable Deque<Agent> pool;

  /** The height that it last gave its senses, so that a crouch set there is not overwritten. */
  private double height;

  private boolean senseable;
  private long layers;
  private @Nullable Senses firstSenses;
  private @Nullable Variants<Senses> variants;
  private @Nullable PerceptionListener listener;
  private @Nullable Gait firstGait;
  private boolean player;

  /** The team that its factory put it on. */
  int firstTeam;

  Presence(Zone zone) {
    this.zone = zone;
  }

  /** Takes an id. The messenger holds every agent, so it knows which are free, also in a load. */
  void enter(long newId, Signal.Receiver receiver) {
    try {
      zone.messenger().add(newId, receiver);
    } catch (IllegalArgumentException taken) {
      throw new IllegalArgumentException(
          "The zone already has an agent "
              + newId
              + ". Give each its own id, as from simulation().nextId().",
          taken);
    }
    id = newId;
    height = 0;
    senses = null;
    legs = null;
  }

  PerceptionAgent sense(
      long onLayers,
      @Nullable Senses first,
      @Nullable Variants<Senses> registered,
      @Nullable PerceptionListener events) {
    if (senses != null) {
      throw new IllegalStateException(
          "Agent " + id + " has senses already. Swap them with setSenses.");
    }
    Perception perception = zone.perception();
    if (registered != null) {
      senses = perception.addWithVariants(id, onLayers, registered, events);
    } else if (first == null) {
      senses = perception.add(id, onLayers);
    } else {
      senses =
          events == null
              ? perception.add(id, onLayers, first)
              : perception.add(id, onLayers, first, events);
    }
    senseable = true;
    layers = onLayers;
    firstSenses = first;
    variants = registered;
    listener = events;
    pushHeight();
    return senses;
  }

  Walker walk(Gait gait, boolean asPlayer) {
    if (legs != null) {
      throw new IllegalStateException(
          "Agent " + id + " has legs already. Change them with setGait.");
    }
    legs =
        asPlayer
            ? zone.movement().addPlayer(id, gait.radius()).setGait(gait)
            : zone.movement().add(id, gait);
    firstGait = gait;
    player = asPlayer;
    pushHeight();
    return legs;
  }

  /** Adds the senses and the legs that it was first given, after {@link #enter}. */
  void renew() {
    if (senseable) {
      sense(layers, firstSenses, variants, listener).setTeam(firstTeam);
    }
    if (firstGait != null) {
      walk(firstGait, player);
    }
  }

  void leave() {
    zone.spots().release(id);
    zone.formations().leave(id);
    zone.turns().release(id);
    if (senses != null && senses.isPresent()) {
      zone.perception().remove(id);
    }
    if (legs != null && legs.isPresent()) {
      zone.movement().remove(id);
    }
    if (zone.messenger().has(id)) {
      zone.messenger().remove(id);
    }
  }

  void pushPose() {
    if (senses == null || legs == null || !senses.isPresent()) {
      return;
    }
    Vector3d point = legs.position(0, zone.run.point);
    Vector3d known = senses.position(zone.run.other);
    if (point.x != known.x || point.y != known.y || point.z != known.z) {
      // It did not start this tick where it ended the last one.
      senses.markTeleported();
    }
    legs.position(point);
    senses.setPosition(point.x, point.y, point.z);
    legs.facing(point);
    senses.setFacing(point.x, point.y, point.z);
    pushHeight();
  }

  /** Syncs after the systems. A pooled agent may have had other handles since, so look again. */
  void sync(Archive archive) {
    long synced = archive.sync("id", id);
    archive.require(synced == id, "its id is another's");
    id = synced;
    height = archive.syncOptional("(height)", height, 0);
    if (archive.isLoading()) {
      PerceptionAgent found = zone.perception().find(id);
      senses = found == null ? senses : found;
      Walker walker = zone.movement().find(id);
      legs = walker == null ? legs : walker;
    }
    if (!(archive instanceof Taped)) {
      syncLoss(archive, senses != null && !senses.isPresent(), "(no senses)", "senses", "senses");
      syncLoss(archive, legs != null && !legs.isPresent(), "(no legs)", "legs", "walkers");
    }
  }

  /**
   * A save marks an agent that the game has taken out of a system. One that a load takes out with
   * no such mark would throw at its next order, so that save is refused.
   */
  private static void syncLoss(
      Archive archive, boolean lost, String mark, String what, String system) {
    if (lost && (!archive.isLoading() || archive.has(mark))) {
      archive.sync(mark, true);
    } else if (lost) {
      archive.require(
          false,
          "the save has no "
              + what
              + " for this agent. If it had none then, load with withJoined(population, \""
              + system
              + "\")");
    }
  }

  private void pushHeight() {
    if (zone.level.isTall
        && senses != null
        && legs != null
        && height != GroundAccess.height(legs)) {
      height = GroundAccess.height(legs);
      senses.setHeight(height);
    }
  }
}
