package prowl.internal.ground;

import java.util.function.Supplier;

/** Lets Prowl's other packages reach a walker's ground, without a method that a game would see. */
public abstract class Footed {
  final Foot ownedFeet;
  final Supplier<Footing> ownedFooting;

  protected Footed(Foot feet, Supplier<Footing> footing) {
    ownedFeet = feet;
    ownedFooting = footing;
  }
}
