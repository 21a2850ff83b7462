package prowl.data;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import prowl.agent.Agent;
import prowl.agent.Move;
import prowl.agent.Moves;
import prowl.internal.Checks;
import prowl.math.RandomStream;
import prowl.utility.Skill;

/** The built-in words for health, attacks and skills, which go by the game's rules of fighting. */
final class CombatWords {
  private static final String DAMAGE = TableColumn.DAMAGE.title();
  private static final String WIND_UP = TableColumn.WIND_UP.title();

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
              given.refuseBelowZero("damage");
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

  /** Returns whether a game gives skills an effect of its own, so that they need no damage. */
  static boolean performs(Vocabulary.@Nullable Combat<?> combat) {
    // A shrinker may rename the method, so it is found by its parameters.
    return combat != null
        && Arrays.stream(combat.getClass().getMethods())
            .filter(method -> method.getDeclaringClass() == Vocabulary.Combat.class)
            .noneMatch(method -> List.of(method.getParameterTypes()).contains(Skill.class));
  }

  /** Returns a skill's figure for damage, of which only the whole part is dealt. */
  static double damage(Skill skill) {
    return skill.hasFigure(DAMAGE) ? skill.figure(DAMAGE) : 0;
  }

  private static <T extends Agent> Move<T> useSkill(
      Vocabulary.Arguments given, Vocabulary.Combat<? super T> combat) {
    given.mention(Mentions.Use.SKILLS_USED);
    double windUp = Checks.notNegative("windUp", given.number("windUp", 0.5));
    double approach = given.number("approach", 4);
    double overreach = Checks.notNegative("overreach", given.number("overreach", 0.5));
    return Moves.<T>useSkill(
        Mind::pickerOf,
        approach,
        (agent, skill) -> skill.hasFigure(WIND_UP) ? skill.figure(WIND_UP) : windUp,
        (agent, skill) -> {
          combat.perform(agent, skill);
          int damage = (int) damage(skill);
          Agent prey = agent.preyWithin(skill.idealRange() + overreach, Agent.class);
          if (prey != null && damage > 0) {
            combat.strike(agent, prey, damage);
          }
        });
  }
}
