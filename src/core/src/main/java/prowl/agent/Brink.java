package prowl.agent;

import org.joml.Vector3d;
import prowl.internal.ground.Foot;
import prowl.internal.ground.Footing;
import prowl.internal.ground.GroundAccess;
import prowl.math.GroundPlane;
import prowl.perception.Memory;
import prowl.perception.PerceptionAgent;

/**
 * Finds where a chaser with a long reach can stop short of what it sees across, such as a river or
 * a ledge, and so need not take the long way round.
 */
final class Brink {
  /** The share of a length that rounding, or a mesh's own grain, may account for. */
  private static final double SLACK = 1e-3;

  private Brink() {}

  /**
   * Looks straight towards prey that it sees and cannot walk straight to, for a place in sight of
   * that. Returns whether there is one, and leaves it in {@code run.point}.
   *
   * @param distance how near the prey the place is to be
   */
  static boolean find(Agent agent, double distance, Move.Run run) {
    Memory prey = agent.prey();
    Footing footing = GroundAccess.footing(agent.legs());
    Foot foot = run.from.set(GroundAccess.feet(agent.legs()));
    Foot goal = run.to.set(agent.zone().ground().plane(), prey.x(), prey.y(), prey.z());
    if (!footing.settle(foot) || footing.lineCost(foot, goal) < Double.POSITIVE_INFINITY) {
      return false;
    }
    double rise = goal.height - foot.height;
    double share = 1 - Math.sqrt(distance * distance - rise * rise) / foot.distance(goal);
    if (!(share > 0)) {
      return false;
    }
    double alongX = share * (goal.x - foot.x);
    double alongDepth = share * (goal.depth - foot.depth);
    Foot place = run.place.set(foot);
    footing.slide(place, alongX, alongDepth);
    place.get(agent.zone().ground().plane(), run.point);
    // Off the line of sight it could lose its prey on the way, and turn to and fro for ever.
    return Bearings.length(place.x - foot.x - alongX, place.depth - foot.depth - alongDepth, 0)
            < SLACK * distance
        && Math.abs(place.height - goal.height) <= Math.abs(rise) + SLACK * distance
        && footing.lineCost(foot, place) < Double.POSITIVE_INFINITY
        && seesFrom(agent, place, goal, run);
  }

  /** Otherwise it would lose its prey under the ledge, back off, and come again for ever. */
  private static boolean seesFrom(Agent agent, Foot place, Foot goal, Move.Run run) {
    GroundPlane plane = agent.zone().ground().plane();
    PerceptionAgent target = agent.zone().perception().find(agent.prey().target());
    Vector3d eye = agent.senses().eye(run.other);
    double eyes = plane.height(eye.y, eye.z) - GroundAccess.feet(agent.legs()).height;
    double from = eyes + place.height;
    double to = goal.height + (target == null ? 0 : target.height() / 2);
    return !run.ray.isBlocked(
        agent.zone().perception().world(),
        place.x,
        plane.y(place.depth, from),
        plane.z(place.depth, from),
        goal.x,
        plane.y(goal.depth, to),
        plane.z(goal.depth, to),
        agent.senses().senses().sightObstacles());
  }
}
