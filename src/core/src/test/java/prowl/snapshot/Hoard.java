package prowl.snapshot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A little of everything that an archive can hold. */
final class Hoard implements Syncable {
  enum Mood {
    CALM,
    ANGRY
  }

  static final List<String> WEAPONS = List.of("claw", "fire");

  boolean awake;
  int gold;
  long owner;
  float scale;
  double heat;
  String title = "";
  Mood mood = Mood.CALM;
  int weapon = -1;
  final Vector3d position = new Vector3d();
  final Vector3f facing = new Vector3f();
  final int[] dice = new int[2];
  final double[] odds = new double[2];
  long[] visitors = {};
  final List<Egg> shelf = new ArrayList<>();
  final Roster<Egg> eggs = Roster.of(id -> new Egg());

  static final class Egg implements Syncable {
    int cracks;

    @Override
    public void sync(Archive archive) {
      cracks = archive.sync("cracks", cracks);
      archive.require(cracks >= 0, "cracks is negative");
    }
  }

  static Hoard full() {
    Hoard hoard = new Hoard();
    hoard.awake = true;
    hoard.gold = -70_000;
    hoard.owner = Long.MIN_VALUE;
    hoard.scale = 0.1f;
    hoard.heat = -0.0;
    hoard.title = "Drache 龍 \uD83D";
    hoard.mood = Mood.ANGRY;
    hoard.weapon = 1;
    hoard.position.set(1e-300, 2, 3);
    hoard.facing.set(0.6f, 0.8f, 0);
    hoard.dice[1] = 6;
    hoard.odds[0] = 0.25;
    hoard.visitors = new long[] {3, -1, Long.MAX_VALUE};
    for (int cracks = 1; cracks <= 2; cracks++) {
      Egg egg = new Egg();
      egg.cracks = cracks;
      hoard.eggs.add(7L * cracks, egg);
    }
    hoard.shelf.add(new Egg());
    return hoard;
  }

  @Override
  public void sync(Archive archive) {
    awake = archive.sync("awake", awake);
    gold = archive.sync("gold", gold);
    owner = archive.sync("owner", owner);
    scale = archive.sync("scale", scale);
    heat = archive.sync("heat", heat);
    title = archive.sync("title", title);
    mood = archive.sync("mood", mood);
    weapon = archive.syncChoice("weapon", weapon, WEAPONS);
    archive.sync("position", position);
    archive.sync("facing", facing);
    archive.sync("dice", dice, dice.length);
    archive.sync("odds", odds, odds.length);

    int visitorCount = archive.syncLength("visitors", visitors.length);
    if (visitorCount != visitors.length) {
      visitors = Arrays.copyOf(visitors, visitorCount);
    }
    archive.sync("visitors", visitors, visitorCount);

    archive.syncList("shelf", shelf, Egg::new);

    archive.begin("eggs");
    eggs.syncMembers(archive);
    for (int i = 0; i < eggs.size(); i++) {
      archive.begin(eggs.id(i));
      eggs.at(i).sync(archive);
      archive.end();
    }
    archive.end();
  }
}
