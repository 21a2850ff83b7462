package prowl.internal.ground;

import org.jspecify.annotations.Nullable;
import prowl.snapshot.Syncable;

/** Opens a {@link GroundOwner} or a {@link Footed}. */
public final class GroundAccess {
  private GroundAccess() {}

  public static Floor floor(GroundOwner ground) {
    return ground.ownedFloor;
  }

  /** Returns the grid or the navigation mesh that the ground was made from, if any. */
  public static @Nullable Syncable level(GroundOwner ground) {
    return ground.ownedLevel;
  }

  /** Returns the ground's queries for a walker's body, on the calling thread. */
  public static Footing footing(Footed walker) {
    return walker.ownedStance.footing();
  }

  /** Returns how tall a walker is on its ground. */
  public static double height(Footed walker) {
    return walker.ownedStance.height();
  }

  /** Returns where a walker's feet are, which need not stand. Only read it. */
  public static Foot feet(Footed walker) {
    return walker.ownedFeet;
  }

  /** Returns the body that the ground's own queries are for. */
  public static Body body(GroundOwner ground) {
    return ground.ownedBody;
  }
}
