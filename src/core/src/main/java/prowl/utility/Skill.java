package prowl.utility;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import prowl.internal.Checks;
import prowl.internal.Flicks;
import prowl.internal.Words;

/**
 * A named attack or ability, with the figures that {@link Scorer#forSkills} scores it by. It is
 * immutable: each {@code with} method returns a copy, and throws {@link IllegalArgumentException}
 * for a number that is not finite or is out of its range.
 */
public final class Skill {
  private static final int COOLDOWN = 0;
  private static final int IDEAL_RANGE = 1;
  private static final int BASE_WEIGHT = 2;
  private static final int DISTANCE_WEIGHT = 3;
  private static final int HP_WEIGHT = 4;
  private static final int STAMINA_WEIGHT = 5;
  private static final int DELAY = 6;
  private static final int FIRST_EXTRA = 7;

  private final String name;

  /** The standard figures, followed by one for each of {@link #extras}. */
  private final double[] figures;

  /** Sorted, so that the order in which figures were given does not affect equality. */
  private final List<String> extras;

  private Skill(String name, double[] figures, List<String> extras) {
    this.name = name;
    this.figures = figures;
    this.extras = extras;
  }

  /** Returns a skill with a cooldown and a delay of 5 s, an ideal range of 100 and weights of 1. */
  public static Skill of(String name) {
    double[] defaults = {5, 100, 1, 1, 1, 1, 5};
    return new Skill(Checks.name("Skill name", name), defaults, Collections.emptyList());
  }

  /** Returns the name, by which cooldowns are saved and carried over to a reloaded table. */
  public String name() {
    return name;
  }

  /** Returns how many seconds the skill is left out for after a use. */
  public double cooldown() {
    return figures[COOLDOWN];
  }

  /** Returns the distance at which the skill scores best. */
  public double idealRange() {
    return figures[IDEAL_RANGE];
  }

  /** Returns the part of the score that depends on nothing. */
  public double baseWeight() {
    return figures[BASE_WEIGHT];
  }

  /** Returns what being at the ideal range adds to the score. */
  public double distanceWeight() {
    return figures[DISTANCE_WEIGHT];
  }

  /** Returns what having no hp left adds to the score. */
  public double hpWeight() {
    return figures[HP_WEIGHT];
  }

  /** Returns what having no stamina left adds to the score. */
  public double staminaWeight() {
    return figures[STAMINA_WEIGHT];
  }

  /** Returns how many seconds the user should rest after a use. The game does the waiting. */
  public double delay() {
    return figures[DELAY];
  }

  /** Returns whether the skill has this extra figure. */
  public boolean hasFigure(String figure) {
    return extras.contains(Checks.notNull("Figure name", figure));
  }

  /**
   * Returns one of the game's own figures, such as a mana cost.
   *
   * @throws IllegalArgumentException if the skill has no such figure
   */
  public double figure(String figure) {
    int index = extras.indexOf(Checks.notNull("Figure name", figure));
    if (index < 0) {
      throw new IllegalArgumentException(
          what("figure \"" + figure + '"')
              + ": does not exist."
              + Words.didYouMean(figure, extras)
              + " Give it with withFigure, or bind its column when reading the table.");
    }
    return figures[FIRST_EXTRA + index];
  }

  /** Returns a copy with this cooldown, which may be 0. */
  public Skill withCooldown(double seconds) {
    Flicks.of(what("cooldown"), seconds);
    return with(COOLDOWN, seconds);
  }

  /** Returns a copy with this ideal range, which must be above 0. */
  public Skill withIdealRange(double range) {
    return with(IDEAL_RANGE, Checks.positive(what("ideal range"), range));
  }

  /** Returns a copy with this base weight. */
  public Skill withBaseWeight(double weight) {
    return with(BASE_WEIGHT, Checks.finite(what("base weight"), weight));
  }

  /** Returns a copy with this distance weight. */
  public Skill withDistanceWeight(double weight) {
    return with(DISTANCE_WEIGHT, Checks.finite(what("distance weight"), weight));
  }

  /** Returns a copy with this hp weight. A negative one makes a wounded user avoid the skill. */
  public Skill withHpWeight(double weight) {
    return with(HP_WEIGHT, Checks.finite(what("hp weight"), weight));
  }

  /** Returns a copy with this stamina weight. A negative one makes a tired user avoid the skill. */
  public Skill withStaminaWeight(double weight) {
    return with(STAMINA_WEIGHT, Checks.finite(what("stamina weight"), weight));
  }

  /** Returns a copy with this delay after use, which may be 0. */
  public Skill withDelay(double seconds) {
    Flicks.of(what("delay"), seconds);
    return with(DELAY, seconds);
  }

  /** Returns a copy with one of the game's own figures added or replaced. */
  public Skill withFigure(String figure, double value) {
    Checks.finite(what(Checks.name(what("figure name"), figure)), value);
    int found = Collections.binarySearch(extras, figure);
    if (found >= 0) {
      return with(FIRST_EXTRA + found, value);
    }
    List<String> names = new ArrayList<>(extras);
    names.add(-found - 1, figure);
    int at = FIRST_EXTRA - found - 1;
    double[] more = Arrays.copyOf(figures, figures.length + 1);
    System.arraycopy(figures, at, more, at + 1, figures.length - at);
    return new Skill(name, more, names).with(at, value);
  }

  /** Returns whether the other is a skill with the same name and figures. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Skill skill
        && name.equals(skill.name)
        && Arrays.equals(figures, skill.figures)
        && extras.equals(skill.extras);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, Arrays.hashCode(figures), extras);
  }

  /** Returns the name. */
  @Override
  public String toString() {
    return name;
  }

  private Skill with(int index, double value) {
    double[] changed = figures.clone();
    changed[index] = value + 0.0; // Turns −0 into 0, which Arrays.equals would tell apart.
    return new Skill(name, changed, extras);
  }

  private String what(String figure) {
    return "Skill \"" + name + "\", " + figure;
  }
}
