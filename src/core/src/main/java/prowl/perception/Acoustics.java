package prowl.perception;

import prowl.collision.CollisionWorld;
import prowl.collision.SegmentQuery;

/** The rule of hearing: one sound is played, and then tried on any number of listeners. */
final class Acoustics {
  private final CollisionWorld world;
  private final SegmentQuery query = SegmentQuery.create();
  private double radius;
  private double resistance;
  private double sourceX;
  private double sourceY;
  private double sourceZ;

  // What the last listener got, and where it seemed to come from.
  int obstacles;
  double distance;
  double reach;
  double loudness;
  double fromX;
  double fromY;
  double fromZ;

  Acoustics(CollisionWorld world) {
    this.world = world;
  }

  void play(double radius, double resistance, double x, double y, double z) {
    this.radius = radius;
    this.resistance = resistance;
    sourceX = x;
    sourceY = y;
    sourceZ = z;
  }

  /** Returns whether the sound is heard at a point. A mask of 0 casts no ray. */
  boolean listen(double x, double y, double z, long mask) {
    obstacles =
        mask == 0 ? 0 : query.findObstacles(world, sourceX, sourceY, sourceZ, x, y, z, mask);
    reach = obstacles == 0 ? radius : radius * query.transmission(resistance);
    distance = Math.sqrt(Space.square(x - sourceX, y - sourceY, z - sourceZ));
    loudness = distance < reach ? 1 - distance / reach : 0;
    fromX = sourceX;
    fromY = sourceY;
    fromZ = sourceZ;
    return distance < reach;
  }
}
