package prowl.agent;

import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import prowl.internal.Checks;
import prowl.tree.Status;
import prowl.utility.Picker;
import prowl.utility.Skill;

/** The step of {@link Moves#useSkill}. The skill itself is the picker's running choice. */
final class SkillUse<T extends Agent> implements Move.Step<T> {
  // Its numbers.
  private static final int STAGE = 0;
  private static final int SECONDS_LEFT = 1;

  // The id that it began to wind up at, in halves, since a number cannot hold every id.
  private static final int VICTIM_HIGH = 2;
  private static final int VICTIM_LOW = 3;

  // The stages.
  private static final int PICKING = 0;
  private static final int APPROACHING = 1;
  private static final int WINDING_UP = 2;
  private static final int RESTING = 3;

  private final Function<? super T, ? extends Picker<? super T, Skill>> skills;
  private final double approachSeconds;
  private final ToDoubleBiFunction<? super T, Skill> windUp;
  private final BiConsumer<? super T, Skill> perform;

  SkillUse(
      Function<? super T, ? extends Picker<? super T, Skill>> skills,
      double approachSeconds,
      ToDoubleBiFunction<? super T, Skill> windUp,
      BiConsumer<? super T, Skill> perform) {
    this.skills = Checks.notNull("Picker look-up", skills);
    this.approachSeconds = Checks.notNegative("Seconds to approach", approachSeconds);
    this.windUp = Checks.notNull("Wind-up", windUp);
    this.perform = Checks.notNull("Performance", perform);
  }

  @Override
  public Status update(T agent, Move.Run run) {
    run.setNumber(SECONDS_LEFT, run.number(SECONDS_LEFT) - run.dt());
    Status status = advance(agent, run);
    if (status == Status.FAILURE) {
      agent.legs().stop();
      abandon(agent);
    }
    if (status != Status.RUNNING) {
      begin(PICKING, 0, run);
    }
    return status;
  }

  /** Reports a skill that was picked and never performed as a failed attempt. */
  void abandon(T agent) {
    Picker<? super T, Skill> picker = skills.apply(agent);
    Skill skill = picker.choice();
    if (skill != null) {
      picker.failed(skill);
    }
  }

  private Status advance(T agent, Move.Run run) {
    Picker<? super T, Skill> picker = skills.apply(agent);
    if (run.number(STAGE) == PICKING && agent.knowsPrey()) {
      picker.pick(agent, agent.zone().now(), agent.random());
      begin(APPROACHING, approachSeconds, run);
    }
    if (run.number(STAGE) != RESTING) {
      Skill skill = picker.choice();
      if (skill == null || run.number(STAGE) == PICKING) {
        return Status.FAILURE;
      }
      Status status = prepare(agent, skill, run);
      if (status != Status.SUCCESS) {
        return status;
      }
      begin(RESTING, skill.delay(), run);
      picker.used(skill, agent.zone().now());
      perform.accept(agent, skill);
    }
    return isOver(run) ? Status.SUCCESS : Status.RUNNING;
  }

  /** Succeeds when it has come within range and wound up. */
  private Status prepare(T agent, Skill skill, Move.Run run) {
    double range = Math.max(skill.idealRange(), Chase.touchingDistance(agent));
    if (run.number(STAGE) == APPROACHING) {
      Status status = Chase.step(agent, range, run);
      if (status != Status.SUCCESS) {
        return isOver(run) ? Status.FAILURE : status;
      }
      double seconds = windUp.applyAsDouble(agent, skill);
      begin(WINDING_UP, Checks.notNegative("Seconds of a wind-up", seconds), run);
      run.setNumber(VICTIM_HIGH, (int) (agent.prey().target() >> 32));
      run.setNumber(VICTIM_LOW, (int) agent.prey().target());
    }
    if (hasNewPrey(agent, run) && !agent.seesPreyWithin(range)) {
      return Status.FAILURE;
    }
    Steps.facePrey(agent);
    return isOver(run) ? Status.SUCCESS : Status.RUNNING;
  }

  private static boolean hasNewPrey(Agent agent, Move.Run run) {
    long prey = agent.prey().target();
    return agent.knowsPrey()
        && (run.number(VICTIM_HIGH) != (int) (prey >> 32) || run.number(VICTIM_LOW) != (int) prey);
  }

  private static void begin(int stage, double seconds, Move.Run run) {
    run.setNumber(STAGE, stage);
    run.setNumber(SECONDS_LEFT, seconds);
  }

  /** Never in the step that a state takes on entry, whose result nobody hears. */
  private static boolean isOver(Move.Run run) {
    return run.dt() > 0 && run.number(SECONDS_LEFT) <= run.dt() / 2;
  }
}
