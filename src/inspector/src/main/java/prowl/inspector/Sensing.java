package prowl.inspector;

import java.util.Arrays;
import org.joml.Vector3d;
import prowl.math.GroundPlane;
import prowl.perception.Memory;
import prowl.perception.Perception;
import prowl.perception.PerceptionAgent;
import prowl.perception.Senses;
import prowl.perception.VisionCone;

/** Samples a perception. In what it writes, y runs along the ground and z is up, on any plane. */
final class Sensing {
  private final History history;
  private final Cast cast;
  private final Perception perception;
  private final GroundPlane plane;
  private final double dt;
  private final Vector3d vector = new Vector3d();
  private long[] stirred = new long[16];
  private int stirredCount;

  Sensing(History history, Cast cast, Perception perception, double dt) {
    this.history = history;
    this.cast = cast;
    this.perception = perception;
    this.dt = dt;
    plane = perception.plane();
  }

  /** Asks for an agent to be sampled at the end of this tick, because something happened to it. */
  void stir(long agent) {
    if (stirredCount == stirred.length) {
      stirred = Arrays.copyOf(stirred, 2 * stirredCount);
    }
    stirred[stirredCount++] = agent;
  }

  void sampleStirred(long tick) {
    for (int i = 0; i < stirredCount; i++) {
      PerceptionAgent agent = perception.find(stirred[i]);
      if (agent != null) {
        sample(agent, tick);
        // Even an unchanged pose is kept, or the page would show it on its way to the next.
        Track pose = history.find(agent.id(), Topic.POSE, "", 0);
        if (pose != null && pose.isDrafting()) {
          pose.markAsNews();
        }
      }
    }
    stirredCount = 0;
  }

  void sampleAll(long tick) {
    for (int i = 0; i < perception.agentCount(); i++) {
      sample(perception.agentAt(i), tick);
    }
    stirredCount = 0;
  }

  private void sample(PerceptionAgent agent, long tick) {
    boolean chosen = cast.isChosen(agent.id());
    if (chosen || cast.wasMet(agent.id())) {
      appearance(agent);
    }
    if (chosen) {
      senses(agent.senses(), fresh(agent, Topic.SENSES));
      Rows sight = fresh(agent, Topic.SIGHT);
      for (int i = 0; i < agent.visibleCount(); i++) {
        sight.row().id("target", agent.visible(i));
      }
      Rows memories = fresh(agent, Topic.MEMORY);
      for (int i = 0; i < agent.memoryCount(); i++) {
        memory(agent.memory(i), tick, memories);
      }
    }
  }

  private void appearance(PerceptionAgent agent) {
    Track name = history.track(agent.id(), Topic.NAME);
    if (!name.isPresent()) {
      history.replace(name).row().text("name", cast.nameOf(agent.id()));
    }
    fresh(agent, Topic.PRESENCE)
        .row()
        .id("layers", agent.layers())
        .number("hidden", agent.isHidden() ? 1 : 0);
    Rows pose = place(fresh(agent, Topic.POSE).row(), agent.position(vector));
    agent.facing(vector);
    double degrees = Math.toDegrees(Math.atan2(plane.depth(vector.y, vector.z), vector.x));
    pose.number("heading", Math.rint(degrees * 10) / 10);
  }

  private static void senses(Senses senses, Rows rows) {
    if (senses.coneCount() > 0 || senses.hasHearing()) {
      rows.row()
          .id("targets", senses.targetLayers())
          .id("obstacles", senses.sightObstacles())
          .number("eyeHeight", senses.eyeHeight());
    }
    for (int i = 0; i < senses.coneCount(); i++) {
      VisionCone cone = senses.cone(i);
      rows.row()
          .number("range", cone.range())
          .number("loseRange", cone.loseSightRange())
          .number("angle", cone.fullAngleDegrees());
    }
  }

  private void memory(Memory memory, long tick, Rows rows) {
    rows.row()
        .id("target", memory.target())
        .number("awareness", memory.awareness())
        .text("stage", memory.stage().name())
        .text("sense", memory.sense().name());
    if (!memory.isVisible()) {
      place(rows, memory.position(vector));
      rows.number("sensedAt", tick - Math.rint(memory.ageSeconds() / dt));
    }
  }

  private Rows place(Rows rows, Vector3d point) {
    return rows.number("x", point.x)
        .number("y", plane.depth(point.y, point.z))
        .number("z", plane.height(point.y, point.z));
  }

  private Rows fresh(PerceptionAgent agent, Topic topic) {
    return history.replace(history.track(agent.id(), topic));
  }
}
