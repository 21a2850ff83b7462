package prowl.data;

import java.util.function.ToIntFunction;
import prowl.agent.Agent;
import prowl.agent.Move;
import prowl.agent.Moves;
import prowl.internal.Checks;
import prowl.math.RandomStream;
import prowl.utility.Skill;

/** The built-in words for health, attacks and skills, which go by the game's rules of fighting. */
final class CombatWords {
  /** The column of a skill table that says how hard a skill hits. */
  static final String DAMAGE = "Damage";

  private CombatWords() {}

  static <T extends Agent> Vocabulary.Builder<T> addTo(
      Vocabulary.Builder<T> words, Vocabulary.Combat<? super T> combat) {
    return words
        .measure("health", combat::health)
        .measure("stamina", combat::stamina)
        .condition("dead", agent -> combat.health(agent) <= 0)
        .conditionWith(
            "healthBelow",
            given -> {
              double share = AgentWords.share(given);
              return agent -> combat.health(agent) < share;
            })
        .actionWith(
            "attack",
            given -> {
              ToIntFunction<RandomStream> damage = given.wholeDistribution("damage");
              double reach = Checks.notNegative("reach", given.number("reach", 2));
              return agent -> {
                Agent prey = agent.preyWithin(reach, Agent.class);
                if (prey != null) {
                  combat.strike(agent, prey, Math.max(0, damage.applyAsInt(agent.random())));
                }
              };
            })
        .conditionWith(
            "skillIs",
            given -> {
              String name = given.mention("name", Mentions.Use.SKILL_TESTED);
              return agent -> {
                Skill skill = Mind.pickerOf(agent).choice();
                return skill != null && skill.name().equals(name);
              };
            })
        .moveWith("useSkill", given -> useSkill(given, combat));
  }

  private static <T extends Agent> Move<T> useSkill(
      Vocabulary.Arguments given, Vocabulary.Combat<? super T> combat) {
    double windUp = Checks.notNegative("windUp", given.number("windUp", 0.5));
    double approach = given.number("approach", 4);
    double overreach = Checks.notNegative("overreach", given.number("overreach", 0.5));
    return Moves.<T>useSkill(
        Mind::pickerOf,
        approach,
        (agent, skill) -> windUp,
        (agent, skill) -> {
          combat.perform(agent, skill);
          int damage = skill.hasFigure(DAMAGE) ? (int) skill.figure(DAMAGE) : 0;
          Agent prey = agent.preyWithin(skill.idealRange() + overreach, Agent.class);
          if (prey != null && damage > 0) {
            combat.strike(agent, prey, damage);
          }
        });
  }
}
