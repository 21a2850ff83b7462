package prowl.internal;

import org.jspecify.annotations.Nullable;
import prowl.internal.grid.GridCells;
import prowl.internal.grid.ShortRays;

/** Lets Prowl's other packages reach a grid's storage, without a method that a game would see. */
public abstract class GridOwner extends AbleWorld {
  final GridCells owned;
  final ShortRays ownedRays;
  @Nullable GridOwner ownedFormer;

  protected GridOwner(GridCells owned, ShortRays ownedRays) {
    this.owned = owned;
    this.ownedRays = ownedRays;
  }
}
