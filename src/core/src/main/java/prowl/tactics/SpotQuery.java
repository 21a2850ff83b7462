package prowl.tactics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import prowl.internal.Checks;
import prowl.internal.Flicks;
import prowl.internal.Words;
import prowl.tactics.Criterion.Cost;
import prowl.utility.Curve;

/**
 * The question "where should I stand?", for {@link Spots} to answer: where to try, what rules a
 * place out, and what makes one better. A place's score is the sum of its preferences. Immutable:
 * keep one in a constant, under a name of its own.
 *
 * <p>Tests run from the cheapest to the dearest, in whatever order they were added.
 */
public final class SpotQuery {
  /** Something that can be measured about a place. */
  public enum Measure {
    /** The straight distance from the asker. */
    DISTANCE,
    /** The cost of walking there, which on plain ground is the distance. */
    WALK,
    /** The straight distance from the target. */
    TARGET_DISTANCE,
    /** The cost of walking there from the target. */
    TARGET_WALK,
    /** Degrees round the target: 0 in front of it, 90 on either flank and 180 behind. */
    ANGLE,
    /** The distance to the nearest ally or place that one has claimed, up to twice the radius. */
    ROOM,
    /** The height above the target. */
    RISE
  }

  private static final double USUAL_INTERVAL = 0.5;
  private static final double USUAL_MARGIN = 0.2;

  /** Stands for the height of the asker's own gait. */
  private static final double OWN_HEIGHT = -1;

  final String name;
  final Pattern pattern;
  final double radius;
  final Rules rules;

  private SpotQuery(String name, Pattern pattern, double radius, Rules rules) {
    this.name = Checks.name("Query name", name);
    this.pattern = pattern;
    this.radius = radius;
    this.rules = rules;
  }

  /** Returns a query of up to 4,096 places that fill a disc round the asker. */
  public static SpotQuery disc(String name, double radius, int count) {
    return new SpotQuery(name, Pattern.of(radius, count, true), radius, new Rules());
  }

  /** Returns a query of up to 4,096 places on a circle round the asker. */
  public static SpotQuery ring(String name, double radius, int count) {
    return new SpotQuery(name, Pattern.of(radius, count, false), radius, new Rules());
  }

  /** Returns a query of up to 4,096 places of your own, such as a designer's. They are copied. */
  public static SpotQuery among(String name, List<? extends Vector3dc> places) {
    return new SpotQuery(name, Pattern.of(places), 1e9, new Rules());
  }

  /** Returns a query for a near place within a range that the target cannot see. */
  public static SpotQuery cover(double range) {
    return disc("cover", range, 96)
        .hidden()
        .require(Measure.WALK, 0, 1.5 * range)
        .prefer(Measure.WALK, Curve.linear(1.5 * range, 0), 2)
        .prefer(Measure.TARGET_DISTANCE, Curve.linear(0, range), 1);
  }

  /** Returns a query for a place between two distances from the target, and in sight of it. */
  public static SpotQuery firing(double least, double most) {
    return disc("firing spot", most, 96)
        .roundTarget()
        .inSight()
        .require(Measure.TARGET_DISTANCE, least, most)
        .prefer(Measure.WALK, Curve.linear(3 * most, 0), 4)
        .prefer(Measure.TARGET_DISTANCE, Curve.linear(0, most), 1)
        .prefer(Measure.ROOM, Curve.linear(0, most / 3), 0.5);
  }

  /** Returns a query for a place at this distance from the target, beside it or behind it. */
  public static SpotQuery flank(double distance) {
    return ring("flank", distance, 24)
        .roundTarget()
        .inSight()
        .require(Measure.ANGLE, 60, 180)
        .prefer(Measure.WALK, Curve.linear(6 * distance, 0), 1)
        .prefer(Measure.ROOM, Curve.linear(0, 2 * distance), 1);
  }

  /** Returns a query for an unseen place, away from allies, within a walk of a lost target. */
  public static SpotQuery search(double range) {
    return disc("search", range, 64)
        .roundTarget()
        .unseen()
        .require(Measure.TARGET_WALK, 0, range)
        .prefer(Measure.TARGET_WALK, Curve.linear(range, 0), 0.5)
        .prefer(Measure.WALK, Curve.linear(2 * range, 0), 1)
        .prefer(Measure.ROOM, Curve.linear(0, range), 2)
        .withMargin(1);
  }

  /** Returns a copy whose disc or ring lies round the target, on its storey and on the asker's. */
  public SpotQuery roundTarget() {
    return with(copy -> copy.roundTarget = true);
  }

  /** Returns a copy that rules out places where the measure is outside these bounds. */
  public SpotQuery require(Measure measure, double least, double most) {
    if (!(least <= most)) {
      throw new IllegalArgumentException(
          "Query \""
              + name
              + "\": the least must not be above the most, found "
              + Words.number(least)
              + " and "
              + Words.number(most)
              + ".");
    }
    double bound = Math.min(most, Double.MAX_VALUE);
    return add(Criterion.veto(word(measure), cost(measure), read(measure), least, bound))
        .with(
            copy -> {
              copy.longestWalk = Math.min(copy.longestWalk, limit(measure, Measure.WALK, bound));
              copy.longestTargetWalk =
                  Math.min(copy.longestTargetWalk, limit(measure, Measure.TARGET_WALK, bound));
            });
  }

  /** Returns a copy that adds the curve's value for a measure, times a weight, to the score. */
  public SpotQuery prefer(Measure measure, Curve curve, double weight) {
    return score(word(measure), cost(measure), read(measure), curve, weight);
  }

  /** As {@link #prefer(Measure, Curve, double)}, for a finite number of the game's own. */
  public SpotQuery prefer(String what, ToDoubleFunction<Spot> input, Curve curve, double weight) {
    Checks.notNull("Input", input);
    String label = "Query \"" + name + "\", the input of \"" + what + "\"";
    return score(
        what, Cost.GAME, spot -> Checks.finite(label, input.applyAsDouble(spot)), curve, weight);
  }

  /** Returns a copy that rules out the places for which a test of the game's own holds. */
  public SpotQuery veto(String reason, Predicate<Spot> test) {
    Checks.notNull("Veto", test);
    return rule(Checks.name("Veto name", reason), Cost.GAME, test);
  }

  /** As {@link #hidden(double, double)}, with both heights that of the asker's gait. */
  public SpotQuery hidden() {
    return rays("in sight", OWN_HEIGHT, OWN_HEIGHT, true);
  }

  /**
   * Returns a copy that rules out places where the asker's middle or either of its sides, at one
   * height above the ground, could be seen from another above the target.
   */
  public SpotQuery hidden(double ownHeight, double targetHeight) {
    return rays("in sight", height(ownHeight), height(targetHeight), true);
  }

  /** As {@link #inSight(double, double)}, with both heights that of the asker's gait. */
  public SpotQuery inSight() {
    return rays("out of sight", OWN_HEIGHT, OWN_HEIGHT, false);
  }

  /** The opposite of {@link #hidden(double, double)}: middle and sides must all be seen. */
  public SpotQuery inSight(double ownHeight, double targetHeight) {
    return rays("out of sight", height(ownHeight), height(targetHeight), false);
  }

  /** Returns a copy that rules out what the asker or an ally has {@linkplain Spots#look seen}. */
  public SpotQuery unseen() {
    return rule("just seen", Cost.RAYS, spot -> spot.survey.wasSeen());
  }

  /**
   * Returns a copy whose rays only obstacles on these layers stop. In a zone they are otherwise
   * those that block the asker's own sight.
   */
  public SpotQuery withMask(long mask) {
    return with(copy -> copy.mask = mask);
  }

  /** Returns a copy whose answer stands for this long before it is checked, instead of 0.5 s. */
  public SpotQuery withInterval(double seconds) {
    return with(copy -> copy.interval = Flicks.of("Query interval", seconds));
  }

  /** Returns a copy in which a place must beat the one held by more than this, instead of 0.2. */
  public SpotQuery withMargin(double score) {
    return with(copy -> copy.margin = Checks.notNegative("Query margin", score));
  }

  /** Returns a copy under another name. */
  public SpotQuery named(String newName) {
    return new SpotQuery(newName, pattern, radius, rules);
  }

  /** Returns the name by which traces, saves and {@link Spots} know it. */
  public String name() {
    return name;
  }

  private SpotQuery rays(String reason, double own, double target, boolean blocked) {
    return rule(reason, Cost.RAYS, spot -> !spot.survey.allRays(own, target, blocked));
  }

  private SpotQuery rule(String reason, Cost cost, Predicate<Spot> test) {
    return add(Criterion.veto(reason, cost, spot -> test.test(spot) ? 1 : 0, 0, 0));
  }

  private SpotQuery score(
      String what, Cost cost, ToDoubleFunction<Spot> input, Curve curve, double weight) {
    Checks.name("Preference name", what);
    Checks.within("Weight", weight, -1e9, 1e9);
    return add(Criterion.score(what, cost, input, Checks.notNull("Curve", curve), weight));
  }

  private SpotQuery add(Criterion criterion) {
    return with(
        copy -> {
          copy.criteria.add(criterion);
          copy.criteria.sort(
              Comparator.<Criterion, Cost>comparing(each -> each.cost)
                  .thenComparing(each -> each.curve != null));
        });
  }

  private SpotQuery with(Consumer<Rules> change) {
    Rules copy = rules.copy();
    change.accept(copy);
    return new SpotQuery(name, pattern, radius, copy);
  }

  private static double limit(Measure measure, Measure walk, double bound) {
    return measure == walk ? bound : Double.MAX_VALUE;
  }

  private static double height(double value) {
    return Checks.within("Height", value, 0, 1e9);
  }

  private static ToDoubleFunction<Spot> read(Measure measure) {
    return spot -> spot.measure(measure);
  }

  private static Cost cost(Measure measure) {
    return measure == Measure.WALK || measure == Measure.TARGET_WALK ? Cost.FLOOD : Cost.ARITHMETIC;
  }

  private static String word(Measure measure) {
    return Checks.notNull("Measure", measure).name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** The place that a test of the game's own is asked about. It is reused, so do not keep it. */
  public static final class Spot {
    final Survey survey;

    Spot(Survey survey) {
      this.survey = survey;
    }

    /** Returns the id of the walker that asks. */
    public long asker() {
      return survey.asker();
    }

    /** Copies the place into {@code dest}, and returns that. */
    public Vector3d position(Vector3d dest) {
      return survey.position(dest);
    }

    /** Measures the place. A walk that is too long to be found is infinite. */
    public double measure(Measure measure) {
      return survey.measure(Checks.notNull("Measure", measure));
    }
  }

  /** Changed only on its way into a new query. */
  static final class Rules {
    final List<Criterion> criteria = new ArrayList<>();
    boolean roundTarget;
    @Nullable Long mask;
    long interval = Flicks.of("Query interval", USUAL_INTERVAL);
    double margin = USUAL_MARGIN;
    double longestWalk = Double.MAX_VALUE;
    double longestTargetWalk = Double.MAX_VALUE;

    Rules copy() {
      Rules copy = new Rules();
      copy.criteria.addAll(criteria);
      copy.roundTarget = roundTarget;
      copy.mask = mask;
      copy.interval = interval;
      copy.margin = margin;
      copy.longestWalk = longestWalk;
      copy.longestTargetWalk = longestTargetWalk;
      return copy;
    }
  }
}
