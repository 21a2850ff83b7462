package prowl.perception;

import java.util.Objects;
import prowl.internal.space.CrowdTree;
import prowl.internal.space.PointGrid;
import prowl.math.GroundPlane;
import prowl.perception.TargetIndex.Group;

/**
 * The broad phase of a look: finds the targets that have a point in one of an agent's cones. For a
 * trace it finds all that are near enough to be explained.
 */
final class CandidateSearch {
  /** In a crowded group, a look that would scan more points than this uses the tree. */
  private static final int MANY = 256;

  /** A signed squared cosine that every direction passes. */
  private static final double ALL_ROUND = -2;

  final Candidates found = new Candidates();

  /** Whether {@link #found} holds the root of a tree. */
  boolean listsNodes;

  boolean traced;

  private final Scene scene;
  private final TargetIndex targets;
  private final GroundPlane plane;
  private final Gaze gaze;
  private final PointGrid.Runs runs = new PointGrid.Runs();
  private int[] sifted = new int[MANY];
  private double[] siftedSquares = new double[MANY];

  CandidateSearch(Scene scene, TargetIndex targets, Gaze gaze) {
    this.scene = scene;
    this.targets = targets;
    this.gaze = gaze;
    plane = scene.plane;
  }

  /** Lists the candidates of the look that the gaze is set for. */
  void start(boolean traced) {
    this.traced = traced;
    found.size = 0;
    listsNodes = false;
    for (int number = 0; number < targets.size(); number++) {
      Group group = targets.group(number);
      if ((group.layers & gaze.senses.targetLayers) == 0 || (group.teams & gaze.teams) == 0) {
        continue;
      }
      findRuns(group);
      if (group.crowded && runs.points > MANY) {
        listsNodes = true;
        found.append(0, Candidates.nodeTag(0, number, CrowdTree.ROOT));
      } else {
        list(group, number, sift(group));
      }
    }
  }

  /** Puts a node's children or points on the heap. */
  void open(long tag) {
    int number = Candidates.group(tag);
    int node = Candidates.number(tag);
    Group group = targets.group(number);
    CrowdTree tree = group.tree;
    VisionCone envelope = Objects.requireNonNull(gaze.senses.envelope);
    double reach = widened(envelope.range(), group.margin);
    if (!traced && isBeside(tree, node, gaze, envelope, group.margin)) {
      return;
    }
    if (!tree.isLeaf(node)) {
      for (int child = 2 * node; child <= 2 * node + 1; child++) {
        double squared = tree.squaredDistance(child, gaze.x, gaze.y, gaze.z);
        if (squared <= reach * reach) {
          found.push(squared, Candidates.nodeTag(tree.leastItem(child), number, child));
        }
      }
      return;
    }
    double[] points = group.grid.points;
    for (int i = tree.from(node); i < tree.to(node); i++) {
      int point = tree.point(i);
      int index = group.grid.items[point];
      double x = points[3 * point] - gaze.x;
      double y = points[3 * point + 1] - gaze.y;
      double z = points[3 * point + 2] - gaze.z;
      double squared = Space.square(x, y, z);
      int admitted =
          squared > reach * reach ? -1 : admit(group, point, squared, gaze.ahead(x, y, z));
      if (admitted >= 0) {
        found.push(squared, Candidates.pointTag(index, number, admitted));
      }
    }
  }

  /** Covers the longest cone's own bounds, and a circle round the other cones. */
  private void findRuns(Group group) {
    VisionCone cone = Objects.requireNonNull(gaze.senses.longest);
    double range = cone.range();
    double least = traced ? range : gaze.senses.otherReach;
    double margin = traced ? group.margin : group.spread;
    double east = gaze.facingX;
    double north = plane.depth(gaze.facingY, gaze.facingZ);
    double besideEast = cone.sine * Math.sqrt(Math.abs(1 - east * east));
    double besideNorth = cone.sine * Math.sqrt(Math.abs(1 - north * north));
    double depth = plane.depth(gaze.y, gaze.z);
    double pad = margin + Gaze.SLACK * range;
    group.grid.find(
        gaze.x - (extent(cone, -east, besideEast, least) + pad),
        extent(cone, east, besideEast, least) + pad + gaze.x,
        depth - (extent(cone, -north, besideNorth, least) + pad),
        extent(cone, north, besideNorth, least) + pad + depth,
        runs);
  }

  /** Returns how far a cone extends along an axis, given the facing's part along that axis. */
  private static double extent(VisionCone cone, double along, double beside, double least) {
    // Along an axis that the cone points down, that is its whole range.
    double whole = (double) (Gaze.signOf(cone.cosine - along) >>> 63);
    return Math.max(least, cone.range() * Space.share(whole * 2 + along * cone.cosine + beside));
  }

  /**
   * Keeps the points of the runs that are in the longest cone, or near enough for another. A
   * target's points may be inside the angle while its position is not, so a group that has any is
   * sifted as seen from above, and with some slack.
   */
  private int sift(Group group) {
    VisionCone cone = Objects.requireNonNull(gaze.senses.longest);
    if (traced || group.margin == 0) {
      double reach = widened(cone.range(), group.margin);
      double cosine = traced ? ALL_ROUND : cone.signedCosineSquared;
      return sift(group.grid.points, reach, gaze.senses.otherReach, cosine, 1, 0);
    }
    double pitch = Math.abs(plane.height(gaze.facingY, gaze.facingZ));
    return sift(
        group.grid.points,
        (cone.range() + group.spread) * (1 + Gaze.SLACK),
        (gaze.senses.otherReach + group.spread) * (1 + Gaze.SLACK),
        cone.cosine < 0 ? ALL_ROUND : cone.signedCosineSquared,
        0,
        2 * group.spread + (pitch + Gaze.SLACK) * cone.range());
  }

  /** Writes every point and keeps only those inside, since a branch here would be a coin toss. */
  private int sift(
      double[] points, double reach, double near, double cosine, double heights, double slack) {
    if (sifted.length < runs.points) {
      sifted = new int[2 * runs.points];
      siftedSquares = new double[sifted.length];
    }
    double scaleY = plane.y(1, heights);
    double scaleZ = plane.z(1, heights);
    double reachSquared = reach * reach;
    double nearSquared = near * near;
    int count = 0;
    for (int run = 0; run != runs.size; run++) {
      // Runs are short. With != the JIT skips the unrolling, whose set-up costs more than it saves.
      for (int point = runs.from(run), end = runs.to(run); point != end; point++) {
        int at = 3 * point;
        double x = points[at] - gaze.x;
        double y = (points[at + 1] - gaze.y) * scaleY;
        double z = (points[at + 2] - gaze.z) * scaleZ;
        double squared = Space.square(x, y, z);
        double ahead = gaze.ahead(x, y, z) + slack;
        long outside =
            Gaze.signOf(reachSquared - squared)
                | Gaze.signOf(ahead * Math.abs(ahead) - cosine * squared + 0.0);
        sifted[count] = point;
        siftedSquares[count] = squared;
        count += (int) (~(outside & Gaze.signOf(nearSquared - squared)) >>> 63);
      }
    }
    return count;
  }

  /** Lists those whose distance leaves no doubt, and only then takes a closer look at the rest. */
  private void list(Group group, int number, int count) {
    found.reserve(count);
    int[] items = group.grid.items;
    double least = gaze.senses.otherReach * gaze.senses.otherReach;
    double most = group.uniform ? gaze.senses.longestRange * gaze.senses.longestRange : -1;
    int entry = found.size;
    int doubts = 0;
    for (int i = 0; i != count; i++) {
      int point = sifted[i];
      double squared = siftedSquares[i];
      found.squaredDistances[entry] = squared;
      found.tags[entry] = Candidates.pointTag(items[point], number, point);
      long self = (items[point] ^ gaze.self) - 1L;
      int sure =
          (int) ((Gaze.signOf(least - squared) & ~(Gaze.signOf(most - squared) | self)) >>> 63);
      sifted[doubts] = point;
      siftedSquares[doubts] = squared;
      entry += sure;
      doubts += 1 - sure;
    }
    found.size = entry;
    if (doubts > 0) {
      listDoubtful(group, number, group.uniform && !traced ? dropStrangers(items, doubts) : doubts);
    }
  }

  /** Drops those beyond every range that are surely not seen already, and returns what is left. */
  private int dropStrangers(int[] items, int count) {
    double range = Math.max(gaze.senses.longestRange, gaze.senses.otherReach);
    int left = 0;
    for (int i = 0; i != count; i++) {
      int point = sifted[i];
      long lacking = Sensor.hint(scene.agents.id(items[point])) & ~gaze.visibleHint;
      long beyond = Gaze.signOf(range * range - siftedSquares[i]);
      sifted[left] = point;
      left += (int) (~(beyond & (lacking | -lacking)) >>> 63);
    }
    return left;
  }

  private void listDoubtful(Group group, int number, int count) {
    double[] points = group.grid.points;
    int entry = found.size;
    for (int i = 0; i != count; i++) {
      int point = sifted[i];
      int index = group.grid.items[point];
      double x = points[3 * point] - gaze.x;
      double y = points[3 * point + 1] - gaze.y;
      double z = points[3 * point + 2] - gaze.z;
      double squared = Space.square(x, y, z);
      found.squaredDistances[entry] = squared;
      int admitted = admit(group, point, squared, gaze.ahead(x, y, z));
      found.tags[entry] = Candidates.pointTag(index, number, admitted);
      entry += ~admitted >>> 31;
    }
    found.size = entry;
  }

  /**
   * Returns the number for the tag of a point at this offset from the eye, or −1 if its target is
   * not to be listed. Unless the group is uniform, it is that of the target's first spot in a cone.
   */
  private int admit(Group group, int point, double squared, double ahead) {
    int index = group.grid.items[point];
    if (traced) {
      return point;
    }
    if (index == gaze.self || (group.mixed && !gaze.wants(scene.agents.at(index)))) {
      return -1;
    }
    return group.uniform
        ? point | (gaze.holds(squared, ahead, 1, index) - 1)
        : gaze.nextSpot(targets.spots, index, targets.spots.first(index));
  }

  private static double widened(double range, double margin) {
    return margin == 0 ? range : (range + margin) * (1 + Gaze.SLACK);
  }

  /** Returns true only if the ball round the node, grown by a margin, is outside the angle. */
  private static boolean isBeside(
      CrowdTree tree, int node, Gaze gaze, VisionCone cone, double margin) {
    double x = (tree.min(node, 0) - gaze.x - (gaze.x - tree.max(node, 0))) / 2;
    double y = (tree.min(node, 1) - gaze.y - (gaze.y - tree.max(node, 1))) / 2;
    double z = (tree.min(node, 2) - gaze.z - (gaze.z - tree.max(node, 2))) / 2;
    double squared = Space.square(x, y, z);
    double ahead = gaze.ahead(x, y, z);
    if (ahead * Math.abs(ahead) >= cone.signedCosineSquared * squared) {
      return false;
    }
    double aside = Math.sqrt(Math.max(0, squared - ahead * ahead));
    double distance = Math.sqrt(squared);
    boolean nearestAtEye = ahead * cone.cosine + aside * cone.sine < 0;
    double toCone = nearestAtEye ? distance : aside * cone.cosine - ahead * cone.sine;
    double radius =
        Math.sqrt(Space.square(tree.width(node, 0), tree.width(node, 1), tree.width(node, 2))) / 2;
    return toCone > radius + margin + Gaze.SLACK * (distance + radius);
  }
}
