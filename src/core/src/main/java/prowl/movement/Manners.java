package prowl.movement;

import prowl.Ids;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;

/** What a walker keeps in mind about those round it, so that it does not dither. */
final class Manners implements Syncable {
  /** How far it had to look for its nearest neighbours, or 0 for as far as they can matter. */
  double lookRange;

  /** The side on which it is going round some who stand: 1 for left, −1 for right, or 0. */
  int side;

  /** How far it has gone round a pack on this trip, in search of room. */
  double circled;

  /** For how many more followers its keeping right counts. */
  int lean;

  /** Seconds for which it goes on pressing through, and squeezing past. */
  double insisting;

  double squeezing;

  /** Whether only those at its shoulders hold it up, as in an arch. */
  boolean wedged;

  /** Whether it was beside a body that the game moves, when it last looked. */
  boolean byABody;

  /** Whom it is backing out of a narrow place for, for how many more seconds, and which way. */
  long yieldsTo = Ids.NOBODY;

  double yielding;
  final Flat retreat = new Flat();

  /** The way that the other is going, and whether it is out of that now. */
  final Flat passage = new Flat();

  boolean outOfTheWay;

  /** At rest: how far from its place it should stand, to let somebody through. */
  final Flat aside = new Flat();

  /** Who is most in its way. */
  long blocker = Ids.NOBODY;

  final Coasting coasting = new Coasting();

  /** Runs down what it keeps up only for a while. */
  void age(double dt) {
    insisting = insisting > dt ? insisting - dt : 0;
    squeezing = squeezing > dt ? squeezing - dt : 0;
  }

  void forget() {
    byABody = false;
    coasting.end();
    side = 0;
    circled = 0;
    lean = 0;
    insisting = 0;
    squeezing = 0;
    wedged = false;
    stopYielding();
    blocker = Ids.NOBODY;
  }

  void stopYielding() {
    yieldsTo = Ids.NOBODY;
    yielding = 0;
  }

  @Override
  public void sync(Archive archive) {
    byABody = Saved.flag(archive, "byABody", byABody);
    lookRange = Saved.number(archive, "lookRange", lookRange);
    side = archive.syncOptional("side", side, 0);
    archive.require(side >= -1 && side <= 1, "its side is impossible");
    circled = Saved.number(archive, "circled", circled);
    lean = archive.syncOptional("lean", lean, 0);
    insisting = Saved.number(archive, "insisting", insisting);
    squeezing = Saved.number(archive, "squeezing", squeezing);
    wedged = Saved.flag(archive, "wedged", wedged);
    yieldsTo = archive.sync("yieldsTo", yieldsTo);
    yielding = Saved.number(archive, "yielding", yielding);
    if (yieldsTo != Ids.NOBODY) {
      archive.sync("retreat", retreat);
      archive.sync("passage", passage);
      outOfTheWay = archive.sync("outOfTheWay", outOfTheWay);
    }
    archive.sync("aside", aside);
    blocker = archive.sync("blocker", blocker);
    coasting.sync(archive);
  }
}
