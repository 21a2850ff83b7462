package prowl.agent;

import java.util.Objects;
import java.util.function.ToLongFunction;
import prowl.Ids;
import prowl.collision.SegmentQuery;
import prowl.internal.ground.Foot;
import prowl.internal.ground.Footing;
import prowl.internal.ground.GroundAccess;
import prowl.math.GroundPlane;
import prowl.movement.Walker;
import prowl.perception.Memory;
import prowl.perception.PerceptionAgent;
import prowl.perception.Senses;
import prowl.tactics.Formation;
import prowl.tactics.Formations;
import prowl.tactics.SpotQuery;
import prowl.tactics.Spots;
import prowl.tactics.Turns;
import prowl.tree.Status;

/** The ready-made {@link Moves} that use a zone's spots, formations and turns. */
final class PackSteps {
  /**
   * A slot lapses unless it is asked for again, since a load into a changed brain ends no move.
   * This is long enough for a blow or a flinch.
   */
  private static final double SLOT_KEPT_SECONDS = 2;

  private PackSteps() {}

  /** Those who are sensed on the same layers, and are of one team, are allies. */
  static boolean areAllies(Zone zone, long one, long other) {
    PerceptionAgent first = zone.perception().find(one);
    PerceptionAgent second = zone.perception().find(other);
    return (first == null || second == null)
        ? Objects.equals(first, second)
        : first.team() == second.team() && (first.layers() & second.layers()) != 0;
  }

  /**
   * What an agent sees over, such as water, is no cover for it and spoils no shot. One that is
   * blind, or sees through everything, is no guide.
   */
  static long sightObstacles(Zone zone, long id) {
    PerceptionAgent agent = zone.perception().find(id);
    return agent == null || agent.senses().coneCount() == 0 || agent.senses().sightObstacles() == 0
        ? SegmentQuery.ALL_LAYERS
        : agent.senses().sightObstacles();
  }

  /** Walks to its claim, and gives that up if it cannot get there. Returns whether it is on it. */
  private static boolean reachesSpot(Agent agent, Move.Run run) {
    Spots spots = agent.zone().spots();
    Walker legs = agent.legs();
    if (!spots.spot(agent.id(), run.point)) {
      legs.stop();
      return false;
    }
    Walker.Status status = legs.moveTo(run.point).status();
    if (status == Walker.Status.ARRIVED && legs.distanceTo(run.point) <= legs.gait().radius()) {
      return true;
    }
    if (status != Walker.Status.MOVING) {
      spots.giveUp(agent.id());
      legs.stop();
    }
    return false;
  }

  static final class ToSpot implements Move.Step<Agent> {
    private final SpotQuery query;

    ToSpot(SpotQuery query) {
      this.query = query;
    }

    @Override
    public Status update(Agent agent, Move.Run run) {
      Memory prey = agent.prey();
      if (!prey.isKnown()) {
        agent.legs().stop();
        end(agent);
        return Status.FAILURE;
      }
      Spots.Status found =
          agent.zone().spots().find(agent.id(), query, prey.x(), prey.y(), prey.z());
      if (reachesSpot(agent, run)) {
        agent.legs().face(prey.x(), prey.y(), prey.z());
        return Status.SUCCESS;
      }
      return found == Spots.Status.NONE ? Status.FAILURE : Status.RUNNING;
    }

    @Override
    public void end(Agent agent) {
      agent.zone().spots().release(agent.id());
    }
  }

  static final class Search implements Move.Step<Agent> {
    /** How long what has been seen stays searched. */
    private static final double SEEN_SECONDS = 30;

    // The first three numbers are where the prey was lost. This one is 0 until there is such a
    // place, 1 on the way to a spot, and counts on from there while it looks around.
    private static final int LOOKED = 3;

    private final SpotQuery query;
    private final double lookSeconds;

    Search(SpotQuery query, double lookSeconds) {
      this.query = query;
      this.lookSeconds = lookSeconds;
    }

    @Override
    public Status update(Agent agent, Move.Run run) {
      Memory prey = agent.prey();
      if (prey.isKnown()) {
        run.setNumber(0, prey.x());
        run.setNumber(1, prey.y());
        run.setNumber(2, prey.z());
        run.setNumber(LOOKED, Math.max(1, run.number(LOOKED)));
      } else if (run.number(LOOKED) == 0) {
        agent.legs().stop();
        return Status.FAILURE;
      }
      Spots spots = agent.zone().spots();
      Senses senses = agent.senses().senses();
      if (senses.coneCount() > 0) {
        spots.look(
            agent.id(), senses.cone(0).range(), senses.cone(0).fullAngleDegrees(), SEEN_SECONDS);
      }
      if (run.number(LOOKED) == 1) {
        Spots.Status found =
            spots.find(agent.id(), query, run.number(0), run.number(1), run.number(2));
        if (!reachesSpot(agent, run)) {
          return found == Spots.Status.NONE ? Steps.giveUp(agent) : Status.RUNNING;
        }
      }
      Steps.lookAround(agent.legs().stop(), agent, run);
      run.setNumber(LOOKED, run.number(LOOKED) + run.dt());
      if (run.number(LOOKED) - 1 >= lookSeconds - run.dt() / 2) {
        spots.look(agent.id(), 4 * agent.legs().gait().radius(), 360, SEEN_SECONDS);
        spots.release(agent.id());
        run.setNumber(LOOKED, 1);
      }
      return Status.RUNNING;
    }

    @Override
    public void end(Agent agent) {
      agent.zone().spots().release(agent.id());
    }
  }

  static final class Surround implements Move.Step<Agent> {
    private final double radius;
    private final double reach;

    Surround(double radius, double reach) {
      this.radius = radius;
      this.reach = reach;
    }

    @Override
    public Status update(Agent agent, Move.Run run) {
      Memory prey = agent.prey();
      Walker legs = agent.legs();
      Formations formations = agent.zone().formations();
      if (!prey.isVisible()) {
        return Chase.step(agent, reach, run);
      }
      formations.surround(agent.id(), radius, prey.target(), prey.x(), prey.y(), prey.z());
      formations.leaveAfter(agent.id(), SLOT_KEPT_SECONDS);
      if (agent.hasTurn()) {
        return Chase.step(agent, reach, run);
      }
      if (!formations.slot(agent.id(), run.point)) {
        legs.moveTo(prey.x(), prey.y(), prey.z(), 2 * radius);
      } else if (isInTheOpen(agent, run)) {
        legs.moveTo(run.point);
      } else {
        legs.moveTo(prey.x(), prey.y(), prey.z(), reach);
      }
      if (agent.preyDistance() <= 2 * radius + reach) {
        legs.face(prey.x(), prey.y(), prey.z());
      }
      return Status.RUNNING;
    }

    /**
     * Returns whether the way to the slot in {@code run.point} is straight, and its middle open to
     * the prey. Any other leads behind cover, where it would lose the prey and turn back.
     */
    private static boolean isInTheOpen(Agent agent, Move.Run run) {
      Walker legs = agent.legs();
      if (legs.distanceTo(run.point) <= 2 * legs.gait().radius()) {
        return true;
      }
      Memory prey = agent.prey();
      GroundPlane plane = agent.zone().ground().plane();
      Footing footing = GroundAccess.footing(legs);
      Foot from = run.from.set(GroundAccess.feet(legs));
      Foot to = run.to.set(plane, run.point.x, run.point.y, run.point.z);
      if (!footing.settle(from) || footing.lineCost(from, to) == Double.POSITIVE_INFINITY) {
        return false;
      }
      footing.slide(from, (to.x - from.x) / 2, (to.depth - from.depth) / 2);
      return footing.settle(to.set(plane, prey.x(), prey.y(), prey.z()))
          && footing.lineCost(from, to) < Double.POSITIVE_INFINITY;
    }
  }

  static final class March<T extends Agent> implements Move.Step<T> {
    private final Formation formation;
    private final ToLongFunction<? super T> squadOf;
    private final Move<?> lead;

    March(Formation formation, ToLongFunction<? super T> squadOf, Move<?> lead) {
      this.formation = formation;
      this.squadOf = squadOf;
      this.lead = lead;
    }

    @Override
    public Status update(T agent, Move.Run run) {
      Formations formations = agent.zone().formations();
      long squad = squadOf.applyAsLong(agent);
      formations.march(agent.id(), formation, squad);
      formations.leaveAfter(agent.id(), SLOT_KEPT_SECONDS + 2 * run.dt());
      long leaderId = formations.leader(squad);
      if (leaderId == agent.id()) {
        Status status = lead.step.update(agent, run);
        run.pace = lead.pace * formations.pace(squad);
        return status;
      }
      agent.zone().spots().release(agent.id()); // It may have led until now.
      Walker legs = agent.legs();
      Walker leader = agent.zone().movement().find(leaderId);
      if (leader == null) {
        legs.stop();
      } else if (formations.slot(agent.id(), run.point)) {
        legs.moveTo(run.point);
      } else {
        legs.moveTo(leader.position(run.point), 2 * formation.spacing());
      }
      return Status.RUNNING;
    }

    @Override
    public void end(T agent) {
      agent.zone().formations().leave(agent.id());
      lead.step.end(agent);
    }
  }

  static final class TakeTurns implements Move.Step<Agent> {
    /** The number that is 1 while it has a turn. */
    private static final int HELD = 0;

    private final int atOnce;
    private final double within;
    private final double seconds;

    TakeTurns(int atOnce, double within, double seconds) {
      this.atOnce = atOnce;
      this.within = within;
      this.seconds = seconds;
    }

    @Override
    public Status update(Agent agent, Move.Run run) {
      Turns turns = agent.zone().turns();
      long prey = agent.knowsPrey() ? agent.prey().target() : Ids.NOBODY;
      if (turns.target(agent.id()) != prey) {
        turns.release(agent.id());
      }
      boolean holds = turns.holds(agent.id());
      if (run.number(HELD) == 1 && !holds) {
        // The step that a resumed state takes has no say, so the next must fail too.
        run.setNumber(HELD, run.dt() == 0 ? 1 : 0);
        return Status.FAILURE;
      }
      run.setNumber(HELD, holds ? 1 : 0);
      if (prey != Ids.NOBODY && agent.seesPreyWithin(within)) {
        turns.ask(agent.id(), prey, atOnce, seconds);
      } else {
        turns.standAside(agent.id());
      }
      return Status.RUNNING;
    }

    @Override
    public void end(Agent agent) {
      agent.zone().turns().release(agent.id());
    }
  }
}
