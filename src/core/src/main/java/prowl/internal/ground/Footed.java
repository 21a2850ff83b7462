package prowl.internal.ground;

/** Lets Prowl's other packages reach a walker's ground, without a method that a game would see. */
public abstract class Footed {
  final Foot ownedFeet;
  final Stance ownedStance;

  protected Footed(Foot feet, Stance stance) {
    ownedFeet = feet;
    ownedStance = stance;
  }
}
