package prowl.internal.mesh;

import org.joml.Vector3d;
import prowl.internal.ground.Foot;
import prowl.internal.ground.SearchNodes;
import prowl.internal.ground.SoundWays;

/**
 * Sound that follows a mesh round walls and up stairs. What is shut stops it, costs do not slow it,
 * and it takes no links. A mesh has no layers.
 */
final class MeshSounds implements SoundWays {
  private final MeshFloor floor;
  private final Locator locator;
  private final FloodWave wave;
  private final Foot source = new Foot();
  private final Foot listener = new Foot();
  private final Foot bend = new Foot();
  private final Foot later = new Foot();
  private final Spot spot = new Spot();
  private double radius;

  /** The floor's revision when the wave began, or −1: many sounds have no listener to ask. */
  private long begunAt = -1;

  private boolean sourceIsNearFloor;

  MeshSounds(Passage passage) {
    floor = passage.floor;
    locator = new Locator(passage, new Visits(floor.polygons.count));
    wave = new FloodWave(passage, FloodWave.Kind.SOUND);
  }

  @Override
  public void setSource(double x, double y, double z, double radius, long mask) {
    source.set(floor.plane(), x, y, z);
    this.radius = radius;
    begunAt = -1;
  }

  @Override
  public double distance(double x, double y, double z, Vector3d lastCorner) {
    if (begunAt != floor.revision()) {
      begunAt = floor.revision();
      sourceIsNearFloor = locate(source);
      if (sourceIsNearFloor) {
        wave.begin(spot);
      }
    }
    if (!sourceIsNearFloor || !locate(listener.set(floor.plane(), x, y, z))) {
      return Wave.NEVER;
    }
    wave.spread(spot, radius * floor.cellsPerUnit + 4 * floor.margin, Integer.MAX_VALUE);
    if (wave.cost(spot) > radius * floor.cellsPerUnit + 4 * floor.margin) {
      return Wave.NEVER;
    }
    // The bends are as far above their floor as the listener is above its own.
    double lift = listener.height - floor.heights.at(spot);
    double length = 0;
    boolean found = false;
    later.set(listener);
    for (int node = wave.lastRoot; node != SearchNodes.NONE; node = wave.nodes.parent(node)) {
      floor.toFoot(wave.places.locate(wave.nodes.place(node), spot), bend);
      bend.height = lift + bend.height;
      Foot earlier = wave.nodes.parent(node) == SearchNodes.NONE ? source : bend;
      if (!found) {
        earlier.get(floor.plane(), lastCorner);
        // The mesh rounds a wall's corner off in several bends. A listener that is nearly at
        // them counts as past the corner, or a chaser would stop there for good.
        found = earlier.distance(listener) * floor.cellsPerUnit > 2 * floor.margin;
      }
      length += Spot.length(later.distance(earlier), later.height - earlier.height);
      later.set(earlier);
    }
    return length <= radius ? length : Wave.NEVER;
  }

  /** A point deep in a wall, or outside the level, has no way. */
  private boolean locate(Foot foot) {
    if (!locator.standing(foot, spot)) {
      return false;
    }
    return floor.polygons.tuckIn(spot).distance(floor.x(foot), floor.z(foot)) <= 2 * floor.margin;
  }
}
