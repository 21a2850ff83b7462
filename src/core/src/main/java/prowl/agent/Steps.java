package prowl.agent;

import org.joml.Vector3d;
import prowl.math.GroundPlane;
import prowl.movement.Walker;
import prowl.navigation.Route;
import prowl.perception.Memory;
import prowl.perception.Sense;
import prowl.tree.Status;

/** One tick of each of the ready-made {@link Moves}. */
final class Steps {
  private static final double LOOKING_DEGREES_PER_SECOND = 120;
  private static final double AIM_DEGREES = 10;

  // The numbers of an investigation. The first three are the place.
  private static final int LOOKED = 3;

  // The number of keeping a distance: 0 while it holds its ground.
  private static final int COURSE = 0;
  private static final int BACKING_OFF = -1;
  private static final int CLOSING_IN = 1;

  private Steps() {}

  static Status patrol(Agent agent, Route waypoints, double pause, Move.Run run) {
    if (waypoints.waypointCount() == 0) {
      returnHome(agent, run);
    } else {
      agent.legs().patrol(waypoints, pause);
    }
    return Status.RUNNING;
  }

  static Status investigate(Agent agent, double lookSeconds, Move.Run run) {
    Memory prey = agent.prey();
    if (prey.isKnown()) {
      double moved =
          Bearings.length(
              prey.x() - run.number(0), prey.y() - run.number(1), prey.z() - run.number(2));
      if (run.number(LOOKED) == 0 || moved > agent.legs().gait().radius()) {
        run.setNumber(0, prey.x());
        run.setNumber(1, prey.y());
        run.setNumber(2, prey.z());
        // It counts from 1, so that 0 says that there is no place yet.
        run.setNumber(LOOKED, 1);
      }
    } else if (run.number(LOOKED) == 0) {
      agent.legs().stop();
      return Status.FAILURE;
    }
    if (!goAndLook(agent, run.number(0), run.number(1), run.number(2), run)) {
      return Status.RUNNING;
    }
    run.setNumber(LOOKED, run.number(LOOKED) + run.dt());
    if (run.number(LOOKED) - 1 < lookSeconds - run.dt() / 2) {
      return Status.RUNNING;
    }
    return giveUp(agent);
  }

  /** Ends a search, and forgets prey whose same old news would send it straight back. */
  static Status giveUp(Agent agent) {
    Memory prey = agent.prey();
    if (prey.isKnown() && !prey.isVisible()) {
      agent.senses().forget(prey.target());
    }
    return Status.SUCCESS;
  }

  static Status keepDistance(Agent agent, double least, double most, Move.Run run) {
    Memory prey = agent.prey();
    Walker legs = agent.legs();
    if (!prey.isKnown()) {
      legs.stop();
      return Status.FAILURE;
    }
    // Once under way it goes a third of the way into the band, so that it does not dither at an
    // edge.
    double margin = (most - least) / 3;
    double distance = agent.preyDistance();
    double course = run.number(COURSE);
    if (distance < least + (course == BACKING_OFF ? margin : 0)
        && (prey.isVisible() || course == BACKING_OFF)) {
      run.setNumber(COURSE, BACKING_OFF);
      legs.fleeFrom(prey.x(), prey.y(), prey.z(), least + 2 * margin)
          .face(prey.x(), prey.y(), prey.z());
      if (legs.status() == Walker.Status.ARRIVED) {
        run.setNumber(COURSE, 0);
      }
    } else if (!prey.isVisible() || distance > most - (course == CLOSING_IN ? margin : 0)) {
      run.setNumber(COURSE, CLOSING_IN);
      Chase.step(agent, least, run);
    } else {
      run.setNumber(COURSE, 0);
      legs.stop().face(prey.x(), prey.y(), prey.z());
    }
    return Status.RUNNING;
  }

  static Status flee(Agent agent, double distance) {
    Memory prey = agent.prey();
    if (!prey.isKnown()) {
      agent.legs().stop();
      return Status.SUCCESS;
    }
    return outcome(agent.legs().fleeFrom(prey.x(), prey.y(), prey.z(), distance));
  }

  static Status returnHome(Agent agent, Move.Run run) {
    Walker legs = agent.legs();
    Status status = outcome(legs.moveTo(agent.home(run.point)));
    Vector3d facing = agent.post.facing;
    if (status != Status.SUCCESS || !agent.post.manned) {
      return status;
    }
    Vector3d at = legs.position(run.point);
    double x = at.x + facing.x;
    double y = at.y + facing.y;
    double z = at.z + facing.z;
    legs.face(x, y, z);
    return Bearings.faces(agent, x, y, z, 1) ? Status.SUCCESS : Status.RUNNING;
  }

  static Status facePrey(Agent agent) {
    Memory prey = agent.prey();
    agent.legs().stop();
    if (!prey.isKnown()) {
      return Status.FAILURE;
    }
    agent.legs().face(prey.x(), prey.y(), prey.z());
    return agent.facesPrey(AIM_DEGREES) ? Status.SUCCESS : Status.RUNNING;
  }

  static Status lookAround(Walker legs, Agent agent, Move.Run run) {
    GroundPlane plane = agent.zone().ground().plane();
    Vector3d at = legs.position(run.point);
    Vector3d facing = legs.facing(run.other);
    double left = -plane.depth(facing.y, facing.z);
    legs.face(
        at.x + left,
        at.y + plane.y(facing.x, 0),
        at.z + plane.z(facing.x, 0),
        LOOKING_DEGREES_PER_SECOND);
    return Status.RUNNING;
  }

  /** Returns whether it has got as near as it can, and is looking around. */
  static boolean goAndLook(Agent agent, double x, double y, double z, Move.Run run) {
    // A sound may only seem to come from a corner. From right on it, the next leads farther.
    Memory prey = agent.prey();
    boolean justHeard = prey.isKnown() && prey.sense() == Sense.HEARING && prey.ageSeconds() < 1;
    Walker legs = agent.legs().moveTo(x, y, z, justHeard ? 0 : 2 * agent.legs().gait().radius());
    boolean there = legs.status() != Walker.Status.MOVING;
    if (there) {
      lookAround(legs, agent, run);
    }
    return there;
  }

  private static Status outcome(Walker legs) {
    return switch (legs.status()) {
      case ARRIVED -> Status.SUCCESS;
      case UNREACHABLE -> Status.FAILURE;
      default -> Status.RUNNING;
    };
  }
}
