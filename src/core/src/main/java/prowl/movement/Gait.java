package prowl.movement;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import prowl.collision.SegmentQuery;
import prowl.internal.Checks;
import prowl.internal.ground.Body;
import prowl.snapshot.Variants;

/**
 * The size of a walker, how it moves, and where it may. Immutable: keep one in a constant for each
 * kind of monster.
 */
public final class Gait implements Variants.Reloadable<Gait> {
  /** The least and the greatest that a size or a rate can be, so that their squares are safe. */
  static final double LEAST = 1e-6;

  static final double MOST = 1e9;

  private static final double ACCELERATION_PER_SPEED = 8;

  final GaitValues values;
  final double radius;
  final double speed;
  final double topSpeed;
  final double acceleration;
  final double turnRadiansPerSecond;
  final List<String> avoided;

  private final @Nullable Supplier<Gait> source;

  Gait(GaitValues values) {
    this(values, null);
  }

  private Gait(GaitValues values, @Nullable Supplier<Gait> source) {
    this.source = source;
    this.values = values;
    radius = values.radius;
    speed = values.speed;
    topSpeed = Math.max(speed, values.topSpeed);
    acceleration = values.acceleration > 0 ? values.acceleration : ACCELERATION_PER_SPEED * speed;
    turnRadiansPerSecond = values.turnRate * (Math.PI / 180);
    avoided =
        values.avoided.isEmpty()
            ? Collections.emptyList()
            : Collections.unmodifiableList(Arrays.asList(values.avoided.split("\n", -1)));
  }

  /**
   * Returns the gait of a round body that walks at {@code speed} units a second.
   *
   * @throws IllegalArgumentException unless both are above 0
   */
  public static Gait of(double radius, double speed) {
    GaitValues values = new GaitValues();
    values.radius = figure("Gait radius", radius);
    values.speed = figure("Gait speed", speed);
    values.mask = SegmentQuery.ALL_LAYERS;
    return new Gait(values);
  }

  /** Returns a copy with another speed. */
  public Gait withSpeed(double unitsPerSecond) {
    return with(copy -> copy.speed = figure("Gait speed", unitsPerSecond));
  }

  /**
   * Returns a copy of this height. It must fit the navigation mesh, and says who is on its storey.
   * Without one, a walker fits any mesh, and counts as twice as tall as it is wide, or as tall as
   * the body that its mesh was baked for if that is less.
   */
  public Gait withHeight(double height) {
    return with(copy -> copy.height = figure("Gait height", height));
  }

  /** Returns a copy that may go this fast to dodge others. By default it never hurries. */
  public Gait withTopSpeed(double unitsPerSecond) {
    return with(copy -> copy.topSpeed = Checks.within("Top speed", unitsPerSecond, speed, MOST));
  }

  /** Returns a copy that speeds up and brakes at this rate. By default it takes 1/8 s to start. */
  public Gait withAcceleration(double unitsPerSecondSquared) {
    return with(copy -> copy.acceleration = figure("Acceleration", unitsPerSecondSquared));
  }

  /** Returns a copy that turns at this rate, instead of 540° a second. */
  public Gait withTurnRate(double degreesPerSecond) {
    return with(copy -> copy.turnRate = figure("Turn rate", degreesPerSecond));
  }

  /**
   * Returns a copy of this priority, instead of 1. Of two that meet, each gives way in proportion
   * to the other's: a boss of priority 9 does a tenth of the dodging. The highest in a squad leads
   * it.
   */
  public Gait withPriority(double priority) {
    return with(copy -> copy.priority = figure("Priority", priority));
  }

  /** Returns a copy that only a grid's walls on these layers stop, as water does not stop a bat. */
  public Gait withMask(long mask) {
    return with(copy -> copy.mask = mask);
  }

  /** Returns a copy that also keeps off a navigation mesh's areas, and kinds of link, so named. */
  public Gait avoiding(String... names) {
    TreeSet<String> all = new TreeSet<>(avoided);
    for (String name : Checks.notNull("Names to avoid", names)) {
      if (Checks.name("Name to avoid", name).contains("\n")) {
        throw new IllegalArgumentException("Name to avoid: must be one line, found " + name + ".");
      }
      all.add(name);
    }
    return with(copy -> copy.avoided = all.stream().collect(Collectors.joining("\n")));
  }

  /** Returns a copy that squeezes past others, overlapping them, where it would be blocked. */
  public Gait withSqueezing() {
    return with(copy -> copy.squeezes = true);
  }

  /**
   * Returns a copy that never steers round others or steps aside, as a body under a player's
   * control should not. Others still avoid it, and bodies still push each other apart.
   */
  public Gait withoutDodging() {
    return with(copy -> copy.dodges = false);
  }

  /**
   * Returns a copy that walks from cell to cell of a grid, never diagonally. It waits for others
   * instead of going round them, and stops on the middle of its goal's cell.
   */
  public Gait withFourWayMoves() {
    return with(copy -> copy.fourWay = true);
  }

  /** Returns a copy that waits at each link until the game calls {@link Walker#finishLink}. */
  public Gait withAnimatedLinks() {
    return with(copy -> copy.animatesLinks = true);
  }

  /**
   * Returns a copy that is marked as one reading of a file, so that no rollback or load undoes a
   * reload. Pass the same supplier of the newest reading each time. Call this last: a copy with any
   * other change is a gait of its own.
   */
  public Gait withSource(Supplier<Gait> newest) {
    return new Gait(values, Checks.notNull("Gait source", newest));
  }

  @Override
  public @Nullable Supplier<Gait> source() {
    return source;
  }

  /** Returns the radius of the body. */
  public double radius() {
    return radius;
  }

  /** Returns the usual speed, in units a second. */
  public double speed() {
    return speed;
  }

  /** Returns the height that was given, or else twice the body's width. */
  public double height() {
    return values.height > 0 ? values.height : 4 * radius;
  }

  /** Returns the priority, which is 1 unless given. */
  public double priority() {
    return values.priority;
  }

  /** Returns the layers of the walls that stop it. */
  public long mask() {
    return values.mask;
  }

  Body body(long groundMask) {
    return new Body(radius, values.height, values.mask & groundMask, avoided, values.fourWay);
  }

  static double figure(String what, double value) {
    return Checks.within(what, Checks.positive(what, value), LEAST, MOST);
  }

  private Gait with(Consumer<GaitValues> change) {
    GaitValues copy = new GaitValues().set(values);
    change.accept(copy);
    return new Gait(copy);
  }
}
