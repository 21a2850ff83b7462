package prowl.data;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import prowl.internal.Checks;
import prowl.utility.Skill;

/**
 * A column of numbers that a skill table may have.
 *
 * @param keys the headers that stand for it, as {@link #key} gives them
 * @param setter returns the skill with this column's figure set
 */
record TableColumn(String title, List<String> keys, BiFunction<Skill, Double, Skill> setter) {
  /** Only units that need no converting: "Cooldown (ms)" must not pass for seconds. */
  private static final String SECONDS = "s sec secs seconds";

  static final List<TableColumn> STANDARD =
      List.of(
          measured(List.of("Cooldown"), SECONDS, Skill::withCooldown),
          measured(List.of("IdealRange"), "m cm px units tiles cells", Skill::withIdealRange),
          of("BaseWeight", Skill::withBaseWeight),
          of("DistanceWeight", Skill::withDistanceWeight),
          of("HpWeight", Skill::withHpWeight),
          of("StaminaWeight", Skill::withStaminaWeight),
          measured(List.of("SkillDelay", "Delay"), SECONDS, Skill::withDelay));

  /** How hard a monster's skill hits. */
  static final TableColumn DAMAGE = of("Damage", notNegative("Damage"));

  /** How long a monster takes to wind a skill up. */
  static final TableColumn WIND_UP = measured(List.of("WindUp"), SECONDS, notNegative("WindUp"));

  static TableColumn of(String title, BiFunction<Skill, Double, Skill> setter) {
    return new TableColumn(title, List.of(key(title)), setter);
  }

  /** Returns a header without its case, spacing and punctuation. */
  static String key(String header) {
    StringBuilder key = new StringBuilder();
    Normalizer.normalize(header, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .codePoints()
        .filter(Character::isLetterOrDigit)
        .forEach(key::appendCodePoint);
    return key.toString();
  }

  private static BiFunction<Skill, Double, Skill> notNegative(String figure) {
    return (skill, number) -> skill.withFigure(figure, Checks.notNegative(figure, number));
  }

  /** Returns a column whose header may end in one of these units, as "Cooldown (s)" does. */
  private static TableColumn measured(
      List<String> titles, String units, BiFunction<Skill, Double, Skill> setter) {
    List<String> keys = new ArrayList<>();
    for (String title : titles) {
      keys.add(key(title));
      for (String unit : units.split(" ", -1)) {
        keys.add(key(title) + unit);
      }
    }
    return new TableColumn(titles.get(0), List.copyOf(keys), setter);
  }
}
