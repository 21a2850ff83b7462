package prowl.utility;

import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import prowl.internal.Checks;
import prowl.internal.NameList;
import prowl.snapshot.Variants;

/**
 * A set of named options and the rules that score them. It is immutable, so one serves any number
 * of agents on any threads; each agent picks through its own {@link Picker}.
 *
 * <p>A pick leaves out the options that are cooling or vetoed. Each of the others scores the sum of
 * its added considerations, times its factors, plus noise, minus the repeat penalty if it was used
 * last. Those below the minimum score are left out. A running choice that is within the switch
 * margin of the best is then kept. Otherwise the best is picked, or one is drawn from the best few
 * with chances in proportion to score. If no score is above 0, the best is always the one picked.
 *
 * @param <T> the type of the agent that considerations look at
 * @param <O> the type of the options
 */
public final class Scorer<T, O> implements Variants.Reloadable<Scorer<T, O>> {
  final List<Option<T, O>> options;
  final List<String> names;
  final Selection selection;
  final @Nullable SkillFormula<T, O> formula;

  /**
   * Whether the preset's formula gives the whole score, for a plain draw among those not vetoed.
   */
  final boolean isFormulaAlone;

  final boolean hasVetoes;
  final boolean needsTimeOrLuck;
  private final String name;
  private final @Nullable Supplier<Scorer<T, O>> source;

  /** By option: what {@link #indexOf(Object)} gives for its value. */
  private final int[] places;

  Scorer(
      String name,
      List<Option<T, O>> options,
      Selection selection,
      SkillFormula.@Nullable Inputs<T, O> inputs) {
    this.name = name;
    source = null;
    this.options = options;
    this.selection = selection;
    formula = inputs == null ? null : new SkillFormula<>(inputs, options);
    List<String> optionNames = new NameList();
    boolean considers = false;
    boolean vetoes = false;
    boolean cooldowns = false;
    for (Option<T, O> option : options) {
      optionNames.add(option.name);
      considers |= option.hasConsiderations();
      vetoes |= option.hasVetoes();
      cooldowns |= option.cooldown > 0;
    }
    names = Collections.unmodifiableList(optionNames);
    isFormulaAlone =
        inputs != null && !inputs.distanceVaries && !considers && selection.isPlainDraw();
    hasVetoes = vetoes;
    needsTimeOrLuck = cooldowns || selection.isRandom();
    places = new int[options.size()];
    for (int i = 0; i < places.length; i++) {
      // No two options are equal, so only a skill can lead to another place, by its name.
      places[i] =
          options.get(i).value instanceof Skill skill && names.contains(skill.name())
              ? names.indexOf(skill.name())
              : i;
    }
  }

  private Scorer(Scorer<T, O> other, Supplier<Scorer<T, O>> source) {
    this.source = source;
    name = other.name;
    options = other.options;
    names = other.names;
    selection = other.selection;
    formula = other.formula;
    isFormulaAlone = other.isFormulaAlone;
    hasVetoes = other.hasVetoes;
    needsTimeOrLuck = other.needsTimeOrLuck;
    places = other.places;
  }

  /** Starts a scorer with no options, no noise and no penalty, which picks the best score. */
  public static <T, O> ScorerBuilder<T, O> builder(String name) {
    return new ScorerBuilder<>(Checks.name("Scorer name", name), null);
  }

  /**
   * Starts a scorer named "skills" from the preset for bosses. A skill scores
   *
   * <pre>
   * baseWeight + distanceWeight × (1 − |distance − idealRange| ÷ idealRange)
   *   + hpWeight × (1 − hp) + staminaWeight × (1 − stamina)</pre>
   *
   * with noise up to 0.7 and a repeat penalty of 4, and the roulette is among those that score at
   * least 0.75 of the best. The builder can change these settings and add considerations.
   *
   * @param distance gives the distance to the target, 0 or more
   * @param hp gives the fraction of the agent's hp that is left, from 0 to 1
   * @param stamina gives the fraction of its stamina that is left, from 0 to 1
   */
  public static <T> ScorerBuilder<T, Skill> forSkills(
      List<Skill> skills,
      ToDoubleFunction<T> distance,
      ToDoubleFunction<T> hp,
      ToDoubleFunction<T> stamina) {
    Checks.notNull("Distance function", distance);
    return preset(skills, (owner, candidate) -> distance.applyAsDouble(owner), false, hp, stamina);
  }

  /**
   * Starts the same preset as {@link #forSkills}, for picks among several targets.
   *
   * @param distance gives the distance to the candidate's {@link Candidate#target}
   */
  public static <T> ScorerBuilder<T, Skill> forSkillsAndTargets(
      List<Skill> skills,
      ToDoubleBiFunction<T, Candidate<Skill>> distance,
      ToDoubleFunction<T> hp,
      ToDoubleFunction<T> stamina) {
    return preset(skills, Checks.notNull("Distance function", distance), true, hp, stamina);
  }

  /** Returns the name that errors and traces use. */
  public String name() {
    return name;
  }

  /**
   * Returns a copy that is marked as one reading of a file, so that no rollback or load undoes a
   * reload. Pass the same supplier of the newest reading each time. A live skill table does this.
   */
  public Scorer<T, O> withSource(Supplier<Scorer<T, O>> newest) {
    return new Scorer<>(this, Checks.notNull("Scorer source", newest));
  }

  @Override
  public @Nullable Supplier<Scorer<T, O>> source() {
    return source;
  }

  /** Returns how many options there are: at least one. */
  public int optionCount() {
    return options.size();
  }

  /** Returns an option, in the order that they were added. */
  public O option(int index) {
    return options.get(Checks.index("Scorer.option", index, options.size())).value;
  }

  /** Returns the options' names in that order, as a list that suits {@code Archive.syncChoice}. */
  public List<String> optionNames() {
    return names;
  }

  /** Returns the option of this name, or null. */
  public @Nullable O find(String optionName) {
    int index = names.indexOf(Checks.notNull("Option name", optionName));
    return index < 0 ? null : options.get(index).value;
  }

  String subject() {
    return "Scorer \"" + name() + '"';
  }

  /** As {@link #indexOf(Object)}, without a search if it is the option at the likely place. */
  @SuppressWarnings("ReferenceEquality") // Only a short cut: an equal option is searched for.
  int indexOf(O option, int likely) {
    return likely >= 0 && options.get(likely).value == option ? places[likely] : indexOf(option);
  }

  /** Returns an option's place, or −1. A skill from before a reload is matched by its name. */
  int indexOf(O option) {
    if (option instanceof Skill skill && names.contains(skill.name())) {
      return names.indexOf(skill.name());
    }
    for (int i = 0; i < options.size(); i++) {
      if (option.equals(options.get(i).value)) {
        return i;
      }
    }
    return -1;
  }

  private static <T> ScorerBuilder<T, Skill> preset(
      List<Skill> skills,
      ToDoubleBiFunction<T, Candidate<Skill>> distance,
      boolean distanceVaries,
      ToDoubleFunction<T> hp,
      ToDoubleFunction<T> stamina) {
    SkillFormula.Inputs<T, Skill> inputs =
        new SkillFormula.Inputs<>(
            distance,
            distanceVaries,
            Checks.notNull("Hp function", hp),
            Checks.notNull("Stamina function", stamina));
    return new ScorerBuilder<>("skills", inputs)
        .options(skills)
        .noise(0.7)
        .repeatPenalty(4)
        .drawAbove(0.75);
  }
}
