package prowl.utility;

import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The four considerations of the skill preset. They give what four ordinary ones would, but ask the
 * game for each input once a pick rather than once a skill, and keep the figures in one array.
 */
final class SkillFormula<T, O> {
  static final String BASE = "base";
  static final String DISTANCE = "distance";
  static final String HP = "hp";
  static final String STAMINA = "stamina";

  private static final int STRIDE = 5;

  /** The product of three numbers below this is far from overflowing. */
  private static final double TAME = 1e90;

  /** Where the game's numbers come from. */
  static final class Inputs<T, O> {
    final ToDoubleBiFunction<? super T, Candidate<O>> distance;
    final boolean distanceVaries;
    final ToDoubleFunction<? super T> hp;
    final ToDoubleFunction<? super T> stamina;

    Inputs(
        ToDoubleBiFunction<? super T, Candidate<O>> distance,
        boolean distanceVaries,
        ToDoubleFunction<? super T> hp,
        ToDoubleFunction<? super T> stamina) {
      this.distance = distance;
      this.distanceVaries = distanceVaries;
      this.hp = hp;
      this.stamina = stamina;
    }
  }

  private final Inputs<T, O> inputs;
  private final List<Option<T, O>> options;
  private final double[] figures;
  private final double tameBelow;

  SkillFormula(Inputs<T, O> inputs, List<Option<T, O>> options) {
    this.inputs = inputs;
    this.options = options;
    figures = new double[STRIDE * options.size()];
    boolean tame = true;
    for (int i = 0; i < options.size(); i++) {
      Skill skill = (Skill) options.get(i).value;
      figures[STRIDE * i] = skill.baseWeight();
      figures[STRIDE * i + 1] = skill.idealRange();
      figures[STRIDE * i + 2] = skill.distanceWeight();
      figures[STRIDE * i + 3] = skill.hpWeight();
      figures[STRIDE * i + 4] = skill.staminaWeight();
      tame &= skill.idealRange() > 1 / TAME;
    }
    for (double figure : figures) {
      tame &= Math.abs(figure) < TAME;
    }
    tameBelow = tame ? TAME : 0;
  }

  /** Returns whether the distance has to be asked for each candidate. */
  boolean distanceVaries() {
    return inputs.distanceVaries;
  }

  double distance(int skill, T owner, Candidate<O> candidate) {
    double distance = inputs.distance.applyAsDouble(owner, candidate);
    if (!(distance >= 0 && distance <= Double.MAX_VALUE)) {
      throw options.get(skill).refuse(DISTANCE, "0 or more and finite", distance);
    }
    return distance;
  }

  double hp(int skill, T owner) {
    return fraction(skill, HP, inputs.hp.applyAsDouble(owner));
  }

  double stamina(int skill, T owner) {
    return fraction(skill, STAMINA, inputs.stamina.applyAsDouble(owner));
  }

  double score(int skill, double distance, double hp, double stamina, @Nullable Explanation why) {
    int at = STRIDE * skill;
    double ideal = figures[at + 1];
    double forDistance = figures[at + 2] * (1 - Math.abs(distance - ideal) / ideal);
    double forHp = figures[at + 3] * (1 - hp);
    double forStamina = figures[at + 4] * (1 - stamina);
    double score = figures[at] + forDistance + forHp + forStamina;
    if (!Double.isFinite(score)) {
      throw options.get(skill).refuse(DISTANCE, "small enough to give a finite score", distance);
    }
    if (why != null) {
      why.added(BASE, 1, figures[at], figures[at]);
      why.added(DISTANCE, distance, figures[at + 2], forDistance);
      why.added(HP, hp, figures[at + 3], forHp);
      why.added(STAMINA, stamina, figures[at + 4], forStamina);
    }
    return score;
  }

  /** Returns whether no score can overflow at this distance, so that none needs checking. */
  boolean isTame(double distance) {
    return distance < tameBelow;
  }

  /** Returns what {@link #score} would, for a tame distance and with nobody listening. */
  double quickScore(int skill, double distance, double hp, double stamina) {
    int at = STRIDE * skill;
    double ideal = figures[at + 1];
    return figures[at]
        + figures[at + 2] * (1 - Math.abs(distance - ideal) / ideal)
        + figures[at + 3] * (1 - hp)
        + figures[at + 4] * (1 - stamina);
  }

  private double fraction(int skill, String consideration, double value) {
    if (!(value >= 0 && value <= 1)) {
      throw options.get(skill).refuse(consideration, "a fraction from 0 to 1", value);
    }
    return value;
  }
}
