package prowl.utility;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prowl.Ids;
import prowl.internal.Checks;
import prowl.internal.Flicks;
import prowl.internal.TraceHold;
import prowl.math.RandomStream;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;
import prowl.snapshot.Variants;
import prowl.trace.Traceable;
import prowl.trace.Tracer;

/**
 * One agent's use of a {@link Scorer}: its cooldowns, the option that it used last, and its running
 * choice. All options start ready.
 *
 * <p>Times are seconds of game time from 0, such as {@code Simulation.now()}. A pick that throws
 * changes nothing, not even the random stream; only a trace listener's exception comes after the
 * pick has been made, and leaves it as the {@link #choice}. Once warm, picking allocates nothing. A
 * picker is not thread-safe, and a consideration may read the picker that asks it but must not
 * change it.
 *
 * @param <T> the type of the agent that considerations look at
 * @param <O> the type of the options
 */
public final class Picker<T, O> implements Syncable, Traceable {
  private static final long[] ALONE = {Ids.NOBODY};

  /** Stands in where the scorer is known to draw nothing, so it is never advanced. */
  private static final RandomStream UNUSED = RandomStream.of(0);

  private final Ballot ballot = new Ballot();
  private final Candidate<O> candidate;
  private final @Nullable Variants<Scorer<T, O>> variants;
  private Scorer<T, O> scorer;
  private @Nullable Explanation why;

  /** The options that {@link #setScorer} took away or replaced, whose use may still be reported. */
  private List<Option<T, O>> retired = Collections.emptyList();

  private Cooldowns cooldowns;
  private int last = -1;
  private int choice = -1;
  private long target = Ids.NOBODY;

  private Picker(Scorer<T, O> scorer, @Nullable Variants<Scorer<T, O>> variants) {
    this.variants = variants;
    this.scorer = scorer;
    candidate = new Candidate<>(scorer.option(0));
    cooldowns = new Cooldowns(scorer.optionCount());
    ballot.clear(scorer.optionCount());
  }

  /** Returns a picker for one agent. */
  public static <T, O> Picker<T, O> of(Scorer<T, O> scorer) {
    return new Picker<>(Checks.notNull("Scorer", scorer), null);
  }

  /**
   * Returns a picker that begins with the first of these scorers. Its saves hold which of them
   * {@link #setScorer} has moved it to.
   */
  public static <T, O> Picker<T, O> ofVariants(Variants<Scorer<T, O>> scorers) {
    return new Picker<>(Checks.notNull("Scorers", scorers).first(), scorers);
  }

  /**
   * Picks with a scorer that needs neither time nor luck.
   *
   * @throws IllegalStateException if the scorer has cooldowns, noise or a roulette
   */
  public @Nullable O pick(T owner) {
    if (scorer.needsTimeOrLuck) {
      throw new IllegalStateException(
          scorer.subject() + " has cooldowns, noise or a roulette. Use pick(owner, now, random).");
    }
    return pick(owner, 0, UNUSED);
  }

  /**
   * Picks an option and makes it the running choice. Returns null if all are cooling, vetoed or
   * below the minimum score. Picking starts no cooldown: report the outcome with {@link #used} or
   * {@link #failed}.
   *
   * @throws IllegalArgumentException naming the option and the consideration, if an input is NaN,
   *     infinite or out of its range
   */
  public @Nullable O pick(T owner, double now, RandomStream random) {
    long time = begin(owner, now, random, 1);
    SkillFormula<T, O> formula = scorer.formula;
    if (formula != null && scorer.isFormulaAlone && why == null) {
      return pickSkill(formula, owner, now, time, random);
    }
    enterAll(owner, ALONE, 1, now, time);
    return decide(random);
  }

  /**
   * Scores each option against each of the first {@code count} targets, and picks one pair. Returns
   * its option, or null; {@link #target} gives its target. Cooldowns and the repeat penalty belong
   * to the option, whatever the target. Of equal pairs, the earlier option and target come first.
   *
   * @param targets the ids of the targets, each once
   */
  public @Nullable O pick(T owner, long[] targets, int count, double now, RandomStream random) {
    Checks.within("Target count", count, 0, Checks.notNull("Targets", targets).length);
    enterAll(owner, targets, count, now, begin(owner, now, random, Math.max(1, count)));
    return decide(random);
  }

  /** Returns the running choice: the latest pick, until it is used, fails or is cleared. */
  public @Nullable O choice() {
    return choice < 0 ? null : scorer.option(choice);
  }

  /** Returns the target of the running choice, or {@link Ids#NOBODY}. */
  public long target() {
    return target;
  }

  /** Returns the option that was used, or failed, last. It bears the repeat penalty. */
  public @Nullable O lastUsed() {
    return last < 0 ? null : scorer.option(last);
  }

  /**
   * Reports a use: the option's cooldown starts, it becomes the last used, and the running choice
   * ends. It need not have been picked.
   *
   * @throws IllegalArgumentException if the option is not, and never was, one of this picker's
   */
  public void used(O option, double now) {
    long time = Flicks.of("Time", now);
    int index = indexOf(option);
    double cooldown = index < 0 ? 0 : scorer.options.get(index).cooldown;
    if (index >= 0) {
      cooldowns.start(index, now, time, cooldown);
    }
    finish(index, option, "used", cooldown);
  }

  /** Reports a failed attempt, which is like {@link #used} but starts no cooldown. */
  public void failed(O option) {
    finish(indexOf(option), option, "failed", 0);
  }

  /** Returns how many seconds of the option's cooldown are left: 0 when it is ready. */
  public double cooldownLeft(O option, double now) {
    long time = Flicks.of("Time", now);
    int index = indexOf(option);
    return index < 0 ? 0 : cooldowns.secondsLeft(index, time);
  }

  /** Makes one option ready, whatever is left of its cooldown. */
  public void resetCooldown(O option) {
    int index = indexOf(option);
    if (index >= 0) {
      cooldowns.clear(index);
    }
  }

  /** Ends the running choice with no cooldown and no penalty. */
  public void clearChoice() {
    choice = -1;
    target = Ids.NOBODY;
  }

  /**
   * Makes the picker as new, for an agent that is reused from a pool. One that has {@link Variants}
   * goes back to the first.
   */
  public void reset() {
    if (variants != null) {
      setScorer(variants.first());
    }
    cooldowns.clear();
    last = -1;
    clearChoice();
  }

  /** Returns the scorer in use. */
  public Scorer<T, O> scorer() {
    return scorer;
  }

  /**
   * Moves to another scorer, such as one for a reloaded table or the next phase of a fight.
   * Cooldowns, the last used option and the running choice carry over by name. An option that went
   * away is forgotten, though a use of it that was under way can still be reported. Passing the
   * scorer in use costs nothing, so this can be called every tick.
   */
  @SuppressWarnings("ReferenceEquality") // The same scorer is the one case with nothing to do.
  public void setScorer(Scorer<T, O> next) {
    if (Checks.notNull("Scorer", next) == scorer) {
      return;
    }
    retired = Retired.after(retired, scorer, next);
    cooldowns = cooldowns.movedTo(scorer.names, next.names);
    last = last < 0 ? -1 : next.names.indexOf(scorer.names.get(last));
    choice = choice < 0 ? -1 : next.names.indexOf(scorer.names.get(choice));
    target = choice < 0 ? Ids.NOBODY : target;
    scorer = next;
  }

  /**
   * Syncs the cooldowns, the last used option and the running choice, by name. A rollback brings
   * back the scorer that was in use, and so does a load if it is one of the picker's {@link
   * Variants}.
   */
  @Override
  public void sync(Archive archive) {
    setScorer(archive.syncDefinition("scorer", scorer, variants));
    cooldowns.sync(archive, scorer.names);
    last = archive.syncChoice("lastUsed", last, scorer.names);
    choice = archive.syncChoice("choice", choice, scorer.names);
    long synced = archive.sync("target", target);
    target = choice < 0 ? Ids.NOBODY : synced;
  }

  @Override
  public void trace(@Nullable Tracer tracer) {
    why = tracer == null ? null : new Explanation(tracer);
  }

  /** Checks a pick's arguments, empties the ballot and returns the time in flicks. */
  private long begin(T owner, double now, RandomStream random, int targetCount) {
    Checks.notNull("Owner", owner);
    Checks.notNull("Random stream", random);
    ballot.clear(Math.multiplyExact(scorer.optionCount(), targetCount));
    if (why != null) {
      why.clear();
    }
    return Flicks.of("Time", now);
  }

  /**
   * Gives what {@link #enterAll} and {@link #decide} would where the formula is the whole score, in
   * two thirds of the time. Once the game has answered nothing can throw, so one loop can score and
   * draw the noise as well.
   */
  private @Nullable O pickSkill(
      SkillFormula<T, O> formula, T owner, double now, long time, RandomStream random) {
    int ready = ballot.enterReady(cooldowns, scorer.optionCount(), time);
    int place = 0;
    while (place < ready && isVetoed(place, owner, now)) {
      place++;
    }
    if (place == ready) {
      return choose(-1, Ids.NOBODY);
    }
    int first = ballot.option(place);
    double hp = formula.hp(first, owner);
    double stamina = formula.stamina(first, owner);
    double distance = formula.distance(first, owner, candidate);
    int count = ready;
    if (scorer.hasVetoes) {
      count = ballot.keep(place, 0);
      while (++place < ready) {
        count = isVetoed(place, owner, now) ? count : ballot.keep(place, count);
      }
    }
    for (int i = 0; i < count && !formula.isTame(distance); i++) {
      formula.score(ballot.option(i), distance, hp, stamina, null); // Throws if it overflows.
    }
    Selection rules = scorer.selection;
    for (int i = 0; i < count; i++) {
      int option = ballot.option(i);
      double score = formula.quickScore(option, distance, hp, stamina);
      score += rules.noise > 0 ? rules.noise * random.nextDouble() : 0;
      ballot.setScore(i, score - rules.penalty(option, last));
    }
    return choose(ballot.option(ballot.drawAbove(count, rules.share, random)), Ids.NOBODY);
  }

  private boolean isVetoed(int place, T owner, double now) {
    if (!scorer.hasVetoes) {
      return false;
    }
    Option<T, O> option = scorer.options.get(ballot.option(place));
    return option.hasVetoes()
        && option.isVetoed(owner, candidate.set(option.value, Ids.NOBODY, now), null);
  }

  private void enterAll(T owner, long[] targets, int count, double now, long time) {
    SkillFormula<T, O> formula = scorer.formula;
    boolean asked = false;
    double hp = 0;
    double stamina = 0;
    double distance = 0;
    for (int i = 0; i < scorer.optionCount(); i++) {
      Option<T, O> option = scorer.options.get(i);
      if (!cooldowns.isReady(i, time)) {
        if (why != null) {
          why.cooling(option.name, cooldowns.secondsLeft(i, time));
        }
        continue;
      }
      for (int t = 0; t < (option.targeted ? count : 1); t++) {
        candidate.set(option.value, option.targeted ? targets[t] : Ids.NOBODY, now);
        if (why != null) {
          why.begin(option.name, candidate.target());
        }
        if (option.isVetoed(owner, candidate, why)) {
          continue;
        }
        double start = 0;
        if (formula != null) {
          hp = asked ? hp : formula.hp(i, owner);
          stamina = asked ? stamina : formula.stamina(i, owner);
          if (!asked || formula.distanceVaries()) {
            distance = formula.distance(i, owner, candidate);
          }
          asked = true;
          start = formula.score(i, distance, hp, stamina, why);
        }
        enter(i, option.score(start, owner, candidate, why));
      }
    }
  }

  private void enter(int option, double score) {
    if (score != Option.OUT) {
      ballot.add(option, candidate.target(), score);
      if (why != null) {
        why.entered();
      }
    }
  }

  private @Nullable O decide(RandomStream random) {
    Selection rules = scorer.selection;
    int running = rules.switchMargin > 0 ? ballot.find(choice, target) : -1;
    int winner = ballot.decide(rules, last, running, random, why);
    O picked =
        winner < 0 ? choose(-1, Ids.NOBODY) : choose(ballot.option(winner), ballot.target(winner));
    if (why != null) {
      report(why, winner);
    }
    return picked;
  }

  @SuppressWarnings("try") // The hold is only there to be closed.
  private void report(Explanation explanation, int winner) {
    try (TraceHold hold = TraceHold.of(explanation.tracer)) {
      explanation.report(scorer.name(), winner);
    }
  }

  private @Nullable O choose(int option, long target) {
    choice = option;
    this.target = target;
    return choice();
  }

  private void finish(int index, O option, String result, double cooldown) {
    last = index;
    clearChoice();
    if (why != null) {
      String name = index < 0 ? retiredName(option) : scorer.names.get(index);
      why.reportUse(scorer.name(), name, result, cooldown);
    }
  }

  /** Returns an option's place, or −1 for one that went away. */
  private int indexOf(O option) {
    int index = scorer.indexOf(Checks.notNull("Option", option), choice);
    return index >= 0 ? index : scorer.names.indexOf(retiredName(option));
  }

  private String retiredName(O option) {
    return Retired.nameOf(option, retired, variants, scorer);
  }
}
