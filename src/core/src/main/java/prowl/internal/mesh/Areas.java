package prowl.internal.mesh;

import java.util.Arrays;
import java.util.List;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;

/** A mesh's run state: the cost of each area, and whether it is shut. Area 0 is plain ground. */
public final class Areas implements Syncable {
  public static final double MOST_COST = 1e6;

  final boolean[] shut;
  final double[] cost;
  private final List<String> names;
  private long revision;
  private long fingerprint;
  private int costly;

  Areas(List<String> names) {
    this.names = names;
    shut = new boolean[names.size() + 1];
    cost = new double[shut.length];
    Arrays.fill(cost, 1);
  }

  public boolean isShut(int area) {
    return shut[area];
  }

  public double cost(int area) {
    return cost[area];
  }

  public void set(int area, boolean nowShut, double nowCost) {
    if (nowShut != shut[area] || nowCost != cost[area]) {
      fingerprint -= print(area);
      costly += (nowCost == 1 ? 0 : 1) - (cost[area] == 1 ? 0 : 1);
      shut[area] = nowShut;
      cost[area] = nowCost;
      fingerprint += print(area);
      revision++;
    }
  }

  long revision() {
    return revision;
  }

  /** Returns a hash of the state. Unlike the revision it rolls back, so it may decide a result. */
  long fingerprint() {
    return fingerprint;
  }

  boolean hasCosts() {
    return costly > 0;
  }

  private long print(int area) {
    return scramble(
        scramble(area) + Double.doubleToLongBits(shut[area] ? -cost[area] : cost[area]));
  }

  static long scramble(long value) {
    long bits = (value + 1) * 0x9E3779B97F4A7C15L;
    bits = (bits ^ bits >>> 32) * 0xD6E8FEB86659FD93L;
    return bits ^ bits >>> 32;
  }

  /**
   * Areas are saved by name, so a save of them alone outlives a new bake. One that it lacks is
   * plain.
   */
  @Override
  public void sync(Archive archive) {
    archive.begin("areas");
    for (int area = 1; area < shut.length; area++) {
      String name = names.get(area - 1);
      if (archive.has(name)) {
        archive.begin(name);
        boolean nowShut = archive.sync("shut", shut[area]);
        double nowCost = archive.sync("cost", cost[area]);
        archive.require(nowCost >= 1 && nowCost <= MOST_COST, "the cost is out of range");
        archive.end();
        set(area, nowShut, nowCost);
      } else {
        set(area, false, 1);
      }
    }
    archive.end();
  }
}
