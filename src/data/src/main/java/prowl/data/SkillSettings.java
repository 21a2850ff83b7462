package prowl.data;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prowl.agent.Agent;
import prowl.internal.Checks;
import prowl.utility.Curve;
import prowl.utility.Scorer;
import prowl.utility.ScorerBuilder;
import prowl.utility.Skill;

/**
 * Turns the skills of a monster file, a table and the rules for choosing from it, into a scorer.
 */
final class SkillSettings<T extends Agent> {
  private static final int MAX_RULES = 50;

  private final Vocabulary.@Nullable Combat<? super T> combat;
  private final Phrases<T> phrases;
  private final Map<String, Skill> skills = new LinkedHashMap<>();
  private int rules;

  SkillSettings(Vocabulary<T> vocabulary, Phrases<T> phrases) {
    combat = vocabulary.combat;
    this.phrases = phrases;
  }

  /** Returns the scorer of a monster that has no skills. It never picks. */
  static <T> Scorer<T, Skill> none() {
    return Scorer.<T, Skill>builder("skills")
        .option("none", Skill.of("none"))
        .veto("no skill table", owner -> true)
        .build();
  }

  /** Returns the scorer, which is only of use if the reading has no errors. */
  Scorer<T, Skill> read(YamlNode node, SkillTableReader tables, Reading reading) {
    Section given =
        new Section(
            "skills",
            node.isMapping()
                ? node
                : YamlNode.of(
                    node.place(),
                    Map.of("table", new YamlNode.Entry("table", node.place(), node))));
    SkillTableReader reader = given.number(tables, "rangeScale", SkillTableReader::withRangeScale);
    YamlNode table = given.require("table", "skills.csv");
    String file = table == null ? null : table.name("skills");
    if (table != null && file != null) {
      List<Skill> rows = reading.readRaw(file, table.place(), reader::parse);
      Objects.requireNonNullElse(rows, List.<Skill>of()).forEach(row -> add(row, table.place()));
    }
    ScorerBuilder<T, Skill> builder = preset(List.copyOf(skills.values()));
    setting(given, "noise", builder, ScorerBuilder::noise);
    setting(given, "repeatPenalty", builder, ScorerBuilder::repeatPenalty);
    setting(given, "minimumScore", builder, ScorerBuilder::minimumScore);
    setting(given, "switchMargin", builder, ScorerBuilder::switchMargin);
    setting(given, "drawAbove", builder, ScorerBuilder::drawAbove);
    setting(given, "drawFromTop", builder, ScorerBuilder::drawFromTop);
    builder.compensation(given.flag("compensation", true));
    boolean best = given.flag("pickBest", false);
    if (best) {
      builder.pickBest();
    }
    if (Stream.of("drawAbove", "drawFromTop").filter(key -> given.find(key) != null).count()
        > (best ? 0 : 1)) {
      node.place()
          .error("skills: pickBest, drawAbove and drawFromTop rule each other out. Keep one.");
    }
    if (given.items("rules").size() > MAX_RULES) {
      throw node.place()
          .fatal("skills: has more than 50 rules, the limit. Put figures in the table.");
    }
    for (YamlNode item : given.items("rules")) {
      Section.read("a rule", item, rule -> rule(rule, builder));
    }
    given.finish();
    return reading.report.hasErrors() ? none() : node.attempt(none(), builder::build);
  }

  private void add(Skill skill, Place table) {
    skills.put(table.mention(Mentions.Use.SKILL_LISTED, skill.name()), skill);
    double damage = CombatWords.damage(skill);
    if (damage >= 1) {
      table.mention(Mentions.Use.SKILL_HURTS, skill.name());
    }
    if (damage % 1 != 0) {
      String name = Report.quote(skill.name());
      table.warn("the Damage of " + name + " is not whole, and counts as " + (int) damage + ".");
    }
  }

  private ScorerBuilder<T, Skill> preset(List<Skill> rows) {
    Vocabulary.Combat<? super T> game = combat;
    return Scorer.<T>forSkills(
        rows.isEmpty() ? List.of(Skill.of("none")) : rows,
        Agent::preyDistance,
        owner -> game == null ? 1 : share(game.health(owner)),
        owner -> game == null ? 1 : share(game.stamina(owner)));
  }

  /** Games overheal and overkill, and neither should stop a pick. */
  private static double share(double value) {
    return Math.max(0, Math.min(1, value));
  }

  /** A builder keeps its mistakes for the end, so a spare one is built to give each its line. */
  private void setting(
      Section given,
      String key,
      ScorerBuilder<T, Skill> builder,
      BiFunction<ScorerBuilder<T, Skill>, Double, ScorerBuilder<T, Skill>> setter) {
    given.number(
        builder,
        key,
        (same, number) -> {
          setter.apply(preset(List.of()), number).build();
          return setter.apply(same, number);
        });
  }

  private ScorerBuilder<T, Skill> rule(Section given, ScorerBuilder<T, Skill> builder) {
    YamlNode only = given.find("skill");
    Skill skill = only == null || skills.isEmpty() ? null : only.among("skill", skills);
    if (skill == null) {
      builder.forEveryOption();
    } else {
      builder.forOption(skill.name());
    }
    if (Stream.of("veto", "consider", "multiplyBy", "base")
            .filter(key -> given.find(key) != null)
            .count()
        != 1) {
      given
          .node
          .place()
          .error(
              "a rule needs just one of veto, consider, multiplyBy and base. Begin each with a dash.");
    }
    // The preset has terms named "base" and "stamina" already, and names must differ.
    String label = " (rule " + ++rules + ")";
    given.number(builder, "base", (same, score) -> same.consider("base" + label, owner -> score));
    YamlNode veto = given.find("veto");
    if (veto != null) {
      Phrases.Condition<T> condition = phrases.condition(veto);
      builder.veto(condition.name() + label, condition.test());
    }
    YamlNode added = given.find("consider");
    YamlNode factor = given.find("multiplyBy");
    if (added != null) {
      builder.consider(added.written() + label, phrases.measure(added));
    } else if (factor != null) {
      builder.multiplyBy(factor.written() + label, phrases.measure(factor));
    } else {
      return builder;
    }
    boolean inverted = given.flag("inverted", false);
    Curve curve = given.with(Curve.linear(0, 1), "curve", SkillSettings::curve);
    if (inverted || given.find("curve") != null) {
      builder.curve(inverted ? curve.inverted() : curve);
    }
    given.number(
        builder,
        "weight",
        (same, weight) ->
            same.weight(added != null ? weight : Checks.within("weight", weight, 0, 1)));
    return given.with(builder, "weightBy", (same, column) -> weightBy(same, column));
  }

  private ScorerBuilder<T, Skill> weightBy(ScorerBuilder<T, Skill> builder, YamlNode node) {
    String column = node.name("weightBy");
    if (column != null && !skills.values().stream().allMatch(skill -> skill.hasFigure(column))) {
      node.place()
          .error(
              column.equals(TableColumn.WIND_UP.title())
                  ? "weightBy: not every skill has a WindUp. Fill in that column."
                  : "weightBy: the game reads no column "
                      + Report.quote(column)
                      + ". Have it add one.");
    }
    return column == null ? builder : builder.weightBy(skill -> skill.figure(column));
  }

  private static Curve curve(Curve standIn, YamlNode node) {
    Phrases.Phrase shape = Phrases.phrase(node);
    if (shape == null) {
      return standIn;
    }
    double[] at =
        shape.argument().items().stream()
            .mapToDouble(item -> Objects.requireNonNullElse(item.number(shape.word()), Double.NaN))
            .toArray();
    if (Arrays.stream(at).anyMatch(Double::isNaN)) {
      return standIn;
    }
    return switch (shape.word().equals("through") ? "through" : shape.word() + " " + at.length) {
      case "linear 2" -> Curve.linear(at[0], at[1]);
      case "power 3" -> Curve.power(at[0], at[1], at[2]);
      case "logistic 2" -> Curve.logistic(at[0], at[1]);
      case "through" -> Curve.through(at);
      default ->
          throw new IllegalArgumentException(
              "curve: must be linear: [zeroAt, oneAt], power: [zeroAt, oneAt, exponent],"
                  + " logistic: [midpoint, steepness] or through: [x, y, x, y].");
    };
  }
}
