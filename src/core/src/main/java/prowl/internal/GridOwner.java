package prowl.internal;

/** Lets Prowl's other packages reach a grid's storage, without a method that a game would see. */
public abstract class GridOwner {
  final GridCells owned;

  protected GridOwner(GridCells owned) {
    this.owned = owned;
  }
}
