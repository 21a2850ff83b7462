package prowl.movement;

import java.util.function.Supplier;
import prowl.internal.ground.Foot;
import prowl.internal.ground.Footing;
import prowl.internal.ground.Stance;
import prowl.snapshot.Archive;

/** Which gait a walker has, and what follows from that. */
final class Legs implements Stance {
  static final double MOST_SPEED_FACTOR = 1000;

  /** Whether it is a player, which takes no orders, is never moved, and need not fit the ground. */
  final boolean player;

  /** The gait that the game added it with. That one is code, so a save does not hold it. */
  private final Gait first;

  private Gait previous;

  Gait gait;
  Kit kit;
  double speedFactor = 1;

  Legs(Gait gait, Kit kit, boolean player) {
    first = gait;
    previous = gait;
    this.gait = gait;
    this.kit = kit;
    this.player = player;
  }

  @Override
  public Footing footing() {
    return kit.footing;
  }

  @Override
  public double height() {
    return gait.values.height > 0
        ? gait.values.height
        : Math.min(gait.height(), kit.floor.bodyHeight());
  }

  double speed() {
    return gait.speed * speedFactor;
  }

  /** A hurried walker starts and stops as briskly as ever, and a slowed one no more slowly. */
  double acceleration() {
    return gait.acceleration * Math.max(1, speedFactor);
  }

  /** Returns by how much a point is more than its own height above or below a place. */
  double outOfReach(Foot place, Foot point) {
    return kit.floor.hasStoreys()
        ? Math.max(0, Math.abs(point.height - place.height) - height())
        : 0;
  }

  void set(Gait next, Kit nextKit) {
    if (!next.values.isSameAs(gait.values)) {
      previous = gait;
    }
    gait = next;
    kit = nextKit;
  }

  void sync(Archive archive, Kits kits, GaitValues scratch) {
    speedFactor = archive.syncOptional("speedFactor", speedFactor, 1);
    archive.require(
        speedFactor >= 0 && speedFactor <= MOST_SPEED_FACTOR, "its speed is impossible");
    Gait usual = usual();
    scratch.set(gait.values);
    if (Saved.flag(archive, "changedGait", !scratch.isSameAs(usual.values))) {
      archive.sync("gait", scratch);
    } else {
      scratch.set(usual.values);
    }
    if (!scratch.isSameAs(gait.values)) {
      Gait next = scratch.isSameAs(usual.values) ? usual : previous;
      next = scratch.isSameAs(next.values) ? next : new Gait(new GaitValues().set(scratch));
      Kit nextKit = player ? kit : kits.find(next);
      if (nextKit == null) {
        archive.require(false, "its gait does not fit: " + kits.refusal(next));
      } else {
        set(next, nextKit);
      }
    }
  }

  /** Returns the gait that a save need not hold. All the readings of one file count as the same. */
  @SuppressWarnings("ReferenceEquality") // Sources are told apart by identity.
  private Gait usual() {
    Supplier<Gait> source = first.source();
    return source == null ? first : gait.source() == source ? gait : source.get();
  }
}
