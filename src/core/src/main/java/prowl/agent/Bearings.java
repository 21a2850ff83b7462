package prowl.agent;

import org.joml.Vector3d;
import prowl.internal.Checks;
import prowl.math.GroundPlane;
import prowl.math.PortableMath;

/** The geometry of an agent, written out because JOML's own arithmetic changes with JVM flags. */
final class Bearings {
  private Bearings() {}

  static double distance(Agent agent, double x, double y, double z) {
    Vector3d at = agent.position(agent.zone().run.point);
    return length(x - at.x, y - at.y, z - at.z);
  }

  static double distanceInPlan(Agent agent, double x, double y, double z) {
    Vector3d at = agent.position(agent.zone().run.point);
    return length(x - at.x, agent.zone().ground().plane().depth(y - at.y, z - at.z), 0);
  }

  static double length(double x, double y, double z) {
    return Math.sqrt(x * x + y * y + z * z);
  }

  /** Returns whether, in plan, a point lies within so many degrees to either side of ahead. */
  static boolean faces(Agent agent, double x, double y, double z, double degrees) {
    Checks.within("Degrees to either side", degrees, 0, 180);
    GroundPlane plane = agent.zone().ground().plane();
    Vector3d at = agent.position(agent.zone().run.point);
    double toX = x - at.x;
    double toDepth = plane.depth(y - at.y, z - at.z);
    Vector3d facing = agent.facing(at);
    double depth = plane.depth(facing.y, facing.z);
    double ahead = facing.x * toX + depth * toDepth;
    double aside = Math.abs(facing.x * toDepth - depth * toX);
    return PortableMath.atan2(aside, ahead) <= degrees * (Math.PI / 180);
  }
}
