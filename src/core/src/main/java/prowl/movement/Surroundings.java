package prowl.movement;

import org.jspecify.annotations.Nullable;

/** What one walker on its way makes of those within its own width of it. It is reused. */
final class Surroundings {
  /** The cosines from its heading within which another is in front of it, and dead ahead. */
  private static final double IN_FRONT = 0.2;

  private static final double DEAD_AHEAD = 0.7;

  /** The nearest in front of it, and the nearest of those that it has to pass. */
  @Nullable Bearing blocker;

  @Nullable Bearing oncoming;

  boolean clearAhead;

  /** Whether one of them is a body that the game moves, and that will not make way. */
  boolean byABody;

  /** Whether it is in the middle of squeezing past somebody. */
  boolean entangled;

  /** Whether it is pressing past somebody who stands. */
  boolean pressing;

  void survey(Walker walker, Neighbours near) {
    blocker = null;
    oncoming = null;
    clearAhead = true;
    byABody = false;
    entangled = false;
    pressing = false;
    for (int i = 0; i < near.count && near.gap(i) < 2 * walker.bearing.radius; i++) {
      note(walker.bearing, near.at(i), near.gap(i));
      Packs.note(walker, near.at(i), near.gap(i));
    }
  }

  private void note(Bearing self, Bearing other, double gap) {
    double ahead = self.heading.dot(other.x - self.x, other.y - self.y);
    double cosine = ahead / (gap + self.radius + other.radius);
    clearAhead &= !(cosine > DEAD_AHEAD && gap < self.radius);
    byABody |= other.walker.legs.player;
    entangled |= gap < 0 && self.spacing(other) < self.radius + other.radius;
    boolean touching = gap < self.radius / 4;
    if (cosine > (touching ? 0 : IN_FRONT)) {
      blocker = blocker == null ? other : blocker;
      oncoming = oncoming == null && meets(self, other) ? other : oncoming;
      pressing |= other.resting && self.pressesPast(other);
    }
  }

  private static boolean meets(Bearing self, Bearing other) {
    return other.yields ? self.opposes(other) : !other.resting && self.changesPlacesWith(other);
  }
}
