package prowl.internal;

import org.jspecify.annotations.Nullable;
import prowl.internal.grid.GridCells;
import prowl.internal.grid.ShortRays;

/** Opens a {@link GridOwner}. A static method there would show on the grid world too. */
public final class GridAccess {
  private GridAccess() {}

  public static GridCells cells(GridOwner grid) {
    return grid.owned;
  }

  public static ShortRays rays(GridOwner grid) {
    return grid.ownedRays;
  }

  /**
   * Lets a grid open the saves of the one that an older release built from the same map. That one
   * has the same cells, or some of them.
   */
  public static void setFormer(GridOwner grid, GridOwner former) {
    grid.ownedFormer = former;
  }

  public static @Nullable GridOwner former(GridOwner grid) {
    return grid.ownedFormer;
  }
}
