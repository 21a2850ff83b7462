package prowl.agent;

import prowl.movement.Walker;
import prowl.perception.Memory;
import prowl.tree.Status;

/** Closing in on prey, which every move that attacks begins with. */
final class Chase {
  /**
   * A chaser goes on to this share of its distance, so that a step back does not lose its reach.
   */
  private static final double WELL_WITHIN = 0.85;

  /** Walkers keep a little room, so this many times both radii is as near as a chaser gets. */
  private static final double CLOSEST = 1.07;

  /** One that stops farther off than this many times both radii need not reach its prey on foot. */
  private static final double LONG_REACH = 4;

  /** Prey whose distance in plan is less than this share of the whole is up or down a slope. */
  private static final double STEEP = 0.9;

  /** The steepest slope makes a distance this many times what it is in plan. */
  private static final double STEEPEST = 1.5;

  /** How far to either side its prey may be when a chase succeeds. */
  private static final double AHEAD_DEGREES = 60;

  private Chase() {}

  /** Returns how near the two are when they all but touch, with room to follow prey that walks. */
  static double touchingDistance(Agent agent) {
    Walker prey = agent.zone().movement().find(agent.prey().target());
    double radius = agent.legs().gait().radius();
    double other = prey == null ? radius : prey.gait().radius();
    return (radius + other + Math.min(radius, other) / 2) / WELL_WITHIN;
  }

  static Status step(Agent agent, double within, Move.Run run) {
    Memory prey = agent.prey();
    Walker legs = agent.legs();
    if (!prey.isKnown()) {
      legs.stop();
      return Status.FAILURE;
    }
    if (!prey.isVisible()) {
      Steps.goAndLook(agent, prey.x(), prey.y(), prey.z(), run);
      return Status.RUNNING;
    }
    return closeIn(agent, within, run) ? Status.SUCCESS : Status.RUNNING;
  }

  /** Goes after prey in sight, and returns whether that is within reach and ahead. */
  private static boolean closeIn(Agent agent, double within, Move.Run run) {
    Memory prey = agent.prey();
    Walker legs = agent.legs();
    double distance = agent.preyDistance();
    double inPlan = Bearings.distanceInPlan(agent, prey.x(), prey.y(), prey.z());
    Walker body = agent.zone().movement().find(prey.target());
    double contact = body == null ? 0 : legs.gait().radius() + body.gait().radius();
    double stopAt = Math.max(WELL_WITHIN * within, CLOSEST * contact);
    if (distance <= stopAt) {
      legs.stop();
    } else if (body != null && !body.link().isEmpty()) {
      // It makes for where the prey will land, or two could jump past each other for ever.
      legs.moveTo(body.nextPoint(run.point), stopAt);
    } else if (stopAt > LONG_REACH * Math.max(contact, legs.gait().radius())
        && Brink.find(agent, stopAt, run)) {
      legs.moveTo(run.point);
    } else {
      // Legs measure in plan, so on a steep slope they would stop short.
      boolean steep = inPlan < STEEP * distance;
      legs.moveTo(prey.x(), prey.y(), prey.z(), steep ? CLOSEST * contact : stopAt);
    }
    boolean near = distance <= Math.max(within, stopAt) || touches(legs, contact, inPlan, distance);
    boolean ahead = near && legs.link().isEmpty() && agent.facesPrey(AHEAD_DEGREES);
    if (legs.status() != Walker.Status.MOVING || (near && !ahead)) {
      legs.face(prey.x(), prey.y(), prey.z());
    }
    return ahead;
  }

  /** Returns whether its legs have stopped short because they have met the prey's body. */
  private static boolean touches(Walker legs, double contact, double inPlan, double distance) {
    double touching = contact + legs.gait().radius() / 2;
    return legs.status() == Walker.Status.ARRIVED
        && inPlan <= touching
        && distance <= STEEPEST * touching;
  }
}
