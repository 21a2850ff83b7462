package prowl.agent;

import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import prowl.fsm.State;
import prowl.internal.Checks;
import prowl.internal.Flicks;
import prowl.navigation.Route;
import prowl.tactics.Formation;
import prowl.tactics.SpotQuery;
import prowl.tree.Status;
import prowl.tree.TreeRunner;
import prowl.utility.Picker;
import prowl.utility.Skill;

/**
 * Ready-made {@link Move moves}, for {@code .state("idle", Moves.wander(5))} or {@code
 * task("chase", Moves.chase(2))}. Those about prey go by what the agent knows, never by where the
 * prey really is. A negative distance or time is refused.
 */
public final class Moves {
  private Moves() {}

  /** Strolls about within a range of its home. It never ends. */
  public static <T extends Agent> Move<T> wander(double range) {
    Checks.notNegative("Range", range);
    return Move.of(
        (agent, run) -> {
          agent.home(run.point);
          agent.legs().wander(run.point.x, run.point.y, run.point.z, range);
          return Status.RUNNING;
        });
  }

  /**
   * Walks its own {@link Agent#patrolRoute}, pausing at each waypoint, or stands at home if that is
   * empty. It never ends.
   */
  public static <T extends Agent> Move<T> patrol(double pauseSeconds) {
    Checks.notNegative("Pause", pauseSeconds);
    return Move.of((agent, run) -> Steps.patrol(agent, agent.patrolRoute(), pauseSeconds, run));
  }

  /** As {@link #patrol(double)}, on waypoints that all share. */
  public static <T extends Agent> Move<T> patrol(Route waypoints, double pauseSeconds) {
    Checks.notNull("Waypoints", waypoints);
    Checks.notNegative("Pause", pauseSeconds);
    return Move.of((agent, run) -> Steps.patrol(agent, waypoints, pauseSeconds, run));
  }

  /** As {@link #chase(double)}, until the two all but touch. */
  public static <T extends Agent> Move<T> chase() {
    return Move.of((agent, run) -> Chase.step(agent, Chase.touchingDistance(agent), run));
  }

  /**
   * Goes after its prey, and faces it once near. With the prey out of sight it goes to where it
   * last sensed it, and looks around. It succeeds when it sees the prey ahead, within this distance
   * from centre to centre or as near as their bodies allow, and fails when it has none.
   */
  public static <T extends Agent> Move<T> chase(double within) {
    Checks.notNegative("Distance", within);
    return Move.of((agent, run) -> Chase.step(agent, within, run));
  }

  /** As {@link #chase(double)}, to a distance that varies, such as the range of a chosen skill. */
  public static <T extends Agent> Move<T> chase(ToDoubleFunction<? super T> within) {
    Checks.notNull("Distance", within);
    return Move.of((agent, run) -> Chase.step(agent, within.applyAsDouble(agent), run));
  }

  /**
   * Goes to where it last sensed its prey, and looks around there. News of the prey sends it on. It
   * succeeds once it has looked for this long, when it forgets prey that it has not found. It fails
   * if it had no prey to begin with.
   */
  public static <T extends Agent> Move<T> investigate(double lookSeconds) {
    Checks.notNegative("Seconds to look", lookSeconds);
    return Move.of((agent, run) -> Steps.investigate(agent, lookSeconds, run));
  }

  /**
   * Stays between two distances from its prey and in sight of it, facing it, as an archer does. It
   * fails when it has no prey.
   */
  public static <T extends Agent> Move<T> keepDistance(double least, double most) {
    Checks.positive("Greatest distance", most);
    Checks.within("Least distance, up to the greatest", least, 0, most);
    return Move.of((agent, run) -> Steps.keepDistance(agent, least, most, run));
  }

  /**
   * Runs from its prey. It succeeds this far away on foot or with no prey, and fails if cornered.
   */
  public static <T extends Agent> Move<T> flee(double distance) {
    Checks.notNegative("Distance", distance);
    return Move.of((agent, run) -> Steps.flee(agent, distance));
  }

  /**
   * Walks home, and turns the way that it first faced. It then succeeds, or fails if there is no
   * way.
   */
  public static <T extends Agent> Move<T> returnHome() {
    return Move.of(Steps::returnHome);
  }

  /** Stands, and turns to its prey. It succeeds within 10° of it, and fails when it has none. */
  public static <T extends Agent> Move<T> facePrey() {
    return Move.of((agent, run) -> Steps.facePrey(agent));
  }

  /** Stands, and turns slowly round and round. It never ends. */
  public static <T extends Agent> Move<T> lookAround() {
    return Move.of((agent, run) -> Steps.lookAround(agent.legs().stop(), agent, run));
  }

  /**
   * Picks a skill, closes in to its ideal range, winds up facing its prey, performs it, starts its
   * cooldown and rests for its {@linkplain Skill#delay delay}. It then succeeds. It fails with no
   * prey, with no skill ready, or if during the wind-up its prey becomes another that is out of
   * range. An interruption pauses it; leaving it before the blow counts as a {@linkplain
   * Picker#failed failed} attempt.
   *
   * @param skills gives the agent's picker, which should be one of its {@linkplain Agent#part
   *     parts}
   * @param approachSeconds how long it tries to get within range before it fails
   * @param windUp runs once within range, as to start an animation, and returns the seconds until
   *     the blow
   * @param perform deals the blow. The prey may have gone by then: see {@link Agent#preyWithin}
   */
  public static <T extends Agent> Move<T> useSkill(
      Function<? super T, ? extends Picker<? super T, Skill>> skills,
      double approachSeconds,
      ToDoubleBiFunction<? super T, Skill> windUp,
      BiConsumer<? super T, Skill> perform) {
    return Move.of(new SkillUse<T>(skills, approachSeconds, windUp, perform));
  }

  /**
   * Goes to the best spot with respect to its prey, faces the prey, and moves on when another spot
   * is better. It succeeds on the spot, and fails with no prey or no spot left.
   */
  public static <T extends Agent> Move<T> takeSpot(SpotQuery query) {
    return Move.of(new PackSteps.ToSpot(Checks.notNull("Query", query)));
  }

  /** As {@link #takeSpot}, for a place within a range that its prey cannot see. */
  public static <T extends Agent> Move<T> takeCover(double range) {
    return takeSpot(SpotQuery.cover(range));
  }

  /**
   * Visits the places within a walk of where it lost its prey that neither it nor an ally has seen,
   * and looks around at each. Searchers split up. It succeeds when no such place is left, when it
   * forgets prey that it has not found. It fails if it had no prey to begin with.
   */
  public static <T extends Agent> Move<T> search(double range, double lookSeconds) {
    return search(SpotQuery.search(range), lookSeconds);
  }

  /** As {@link #search(double, double)}, among the places of a query that is {@code unseen()}. */
  public static <T extends Agent> Move<T> search(SpotQuery query, double lookSeconds) {
    Checks.notNegative("Seconds to look", lookSeconds);
    return Move.of(new PackSteps.Search(Checks.notNull("Query", query), lookSeconds));
  }

  /**
   * Takes a slot in a ring round its prey, and faces it. While it {@linkplain #takeTurns has a
   * turn} it steps in, and succeeds within reach. It chases prey that it cannot see, and fails when
   * it has none. Where the way to its slot leads behind cover, it closes in until that is open.
   * Once left, it keeps its slot for 2 seconds.
   */
  public static <T extends Agent> Move<T> surround(double radius, double reach) {
    return Move.of(
        new PackSteps.Surround(
            Checks.positive("Ring radius", radius), Checks.notNegative("Reach", reach)));
  }

  /**
   * Queues for an attack turn on its prey while it sees that within a distance, and gives the turn
   * back when it is left or interrupted. Make it the parent of the states that approach and strike,
   * or race it against such tasks. It fails when it loses its turn, to time or to other prey.
   *
   * @param atOnce how many may have a turn on one prey
   * @param within more than the radius of a {@link #surround} inside it, or nobody ever queues
   * @param seconds the longest that a turn lasts
   */
  public static <T extends Agent> Move<T> takeTurns(int atOnce, double within, double seconds) {
    Checks.within("Attackers at once", atOnce, 1, Integer.MAX_VALUE);
    Checks.notNegative("Distance", within);
    Flicks.of("Length of a turn", Checks.positive("Length of a turn", seconds));
    return Move.of(new PackSteps.TakeTurns(atOnce, within, seconds));
  }

  /**
   * Marches with all who name the same squad. The one of the highest {@linkplain
   * prowl.movement.Gait#withPriority priority} leads, or else the first to join. It makes the given
   * move, slowly enough for the others, and ends as that does. The others keep to their slots.
   */
  public static <T extends Agent> Move<T> keepFormation(
      Formation formation, long squad, Move<T> lead) {
    return keepFormation(formation, agent -> squad, lead);
  }

  /** As {@link #keepFormation(Formation, long, Move)}, where each agent knows its own squad. */
  public static <T extends Agent> Move<T> keepFormation(
      Formation formation, ToLongFunction<? super T> squad, Move<T> lead) {
    Checks.notNull("Formation", formation);
    Checks.notNull("Squad", squad);
    Checks.notNull("Leader's move", lead);
    return Move.of(new PackSteps.March<T>(formation, squad, lead));
  }

  /**
   * Returns a state that runs a tree, which should be an {@link Agent#innerPart}. The tree gets the
   * state's signals, pauses while the state is interrupted, and is aborted when it is left. An
   * interruption also stops the walker and gives back the attack turn of an owner that is an agent.
   */
  public static <T> State<T> running(Function<? super T, ? extends TreeRunner<?>> tree) {
    return new TreeState<>(Checks.notNull("Tree look-up", tree));
  }
}
