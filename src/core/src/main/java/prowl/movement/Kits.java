package prowl.movement;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import prowl.internal.Warnings;
import prowl.internal.Words;
import prowl.internal.ground.Body;
import prowl.internal.ground.Floor;
import prowl.internal.ground.GroundAccess;
import prowl.navigation.Ground;

/** Finds each gait its ground, and the kit that it shares with other gaits of the same body. */
final class Kits {
  /** The tightest first. */
  private final List<Ground> grounds;

  /** Weak, as a kit holds the memory of its searches, and a monster that grows leaves many. */
  private final Map<Body, WeakReference<Kit>> byBody = new WeakHashMap<>();

  /** Spares a swap of gaits any allocation. Weak, as a game may make a gait for each monster. */
  private final Map<Gait, Kit> byGait = new WeakHashMap<>();

  private int lanes = 1;

  Kits(List<Ground> grounds) {
    this.grounds = new ArrayList<>(grounds);
    this.grounds.sort(
        Comparator.comparingDouble((Ground ground) -> GroundAccess.floor(ground).bodyRadius())
            .thenComparingDouble(ground -> GroundAccess.floor(ground).bodyHeight()));
  }

  /** Returns a hash of the meshes, in whatever order they were given, or 0 if there are none. */
  int shapeHash() {
    int hash = 0;
    for (int i = 0; i < grounds.size(); i++) {
      hash += GroundAccess.floor(grounds.get(i)).shapeHash();
    }
    return hash;
  }

  /** Refuses a gait that no ground takes. */
  Kit of(Gait gait) {
    Kit kit = find(gait);
    if (kit == null) {
      throw new IllegalArgumentException("Gait: " + refusal(gait) + ".");
    }
    return kit;
  }

  @Nullable Kit find(Gait gait) {
    Kit kit = byGait.get(gait);
    for (int i = 0; kit == null && i < grounds.size(); i++) {
      Floor floor = GroundAccess.floor(grounds.get(i));
      Body body = gait.body(GroundAccess.body(grounds.get(i)).mask);
      if (floor.refusal(body).isEmpty()) {
        kit = shared(floor, body);
        byGait.put(gait, kit);
      }
    }
    if (kit != null) {
      serve(kit);
    }
    return kit;
  }

  String refusal(Gait gait) {
    Ground last = grounds.get(grounds.size() - 1);
    return GroundAccess.floor(last).refusal(gait.body(GroundAccess.body(last).mask));
  }

  /** Sets the number of threads. Every kit in use must then be {@linkplain #serve served}. */
  void setLanes(int count) {
    lanes = count;
  }

  /** Makes a kit ready for every thread. */
  void serve(Kit kit) {
    kit.serve(lanes);
  }

  /** A gait serves many levels, so only a name that is nearly one of this level's is a slip. */
  private static void warnOfSlips(Floor floor, Body body) {
    for (String name : body.avoided) {
      List<String> known = floor.avoidable();
      String close = known.contains(name) ? "" : Words.didYouMean(name, known);
      if (!close.isEmpty()) {
        Warnings.log("Gait: the mesh has no area or link \"" + name + "\" to avoid." + close);
      }
    }
  }

  private Kit shared(Floor floor, Body body) {
    WeakReference<Kit> known = byBody.get(body);
    Kit kit = known == null ? null : known.get();
    if (kit == null) {
      warnOfSlips(floor, body);
      kit = new Kit(floor, body);
      // The key must be the kit's own body, so that the entry lasts as long as the kit.
      byBody.remove(body);
      byBody.put(body, new WeakReference<>(kit));
    }
    return kit;
  }
}
