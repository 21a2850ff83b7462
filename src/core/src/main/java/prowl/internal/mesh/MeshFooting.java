package prowl.internal.mesh;

import org.jspecify.annotations.Nullable;
import prowl.internal.ground.Contacts;
import prowl.internal.ground.Course;
import prowl.internal.ground.Flood;
import prowl.internal.ground.Foot;
import prowl.internal.ground.Footing;
import prowl.internal.ground.Search;

/** One kind of body's questions about a mesh. It shares no scratch with any other. */
final class MeshFooting implements Footing {
  final Passage passage;
  final Locator locator;
  final LineWalk line;
  final Reach reach;
  final CourseWriter writer;

  final MeshFloor floor;
  private final Walls walls;
  private final Spot here = new Spot();
  private final Spot there = new Spot();
  private final Foot waypoint = new Foot();

  MeshFooting(Passage passage) {
    this.passage = passage;
    floor = passage.floor;
    Visits scratch = new Visits(floor.polygons.count);
    locator = new Locator(passage, scratch);
    line = new LineWalk(passage, scratch);
    walls = new Walls(passage, line, scratch);
    reach = new Reach(passage);
    writer = new CourseWriter(passage, locator, line);
  }

  @Override
  public boolean settle(Foot foot) {
    boolean found = locator.standing(foot, here);
    if (found) {
      locator.place(foot, here);
    }
    return found;
  }

  @Override
  public boolean standsFor(Foot place, Foot goal) {
    locator.nearest(goal, there);
    boolean open = passage.isOpen(there.polygon);
    return spotOf(place, here) && isAt(here, goal, open ? floor.margin : floor.polygons.touch);
  }

  /** Returns whether a goal is on a spot's storey, and within so many cells of it. */
  boolean isAt(Spot spot, Foot goal, double slack) {
    double above = goal.height - floor.heights.at(spot);
    return spot.distance(floor.x(goal), floor.z(goal)) <= slack
        && above >= -floor.step
        && above < floor.data.height;
  }

  @Override
  public void slide(Foot foot, double alongX, double alongDepth) {
    if (spotOf(foot, here)) {
      walls.slide(here, alongX * floor.cellsPerUnit, alongDepth * floor.cellsPerUnit);
      foot.x += alongX;
      foot.depth += alongDepth;
      locator.place(foot, here);
    }
  }

  @Override
  public void walls(Foot foot, double range, Contacts dest) {
    dest.count = 0;
    if (spotOf(foot, here)) {
      walls.contacts(here, range * floor.cellsPerUnit, dest);
    }
  }

  @Override
  public double lineCost(Foot from, Foot to) {
    return spotOf(from, here) && reaches(here, to)
        ? from.distance(to) + line.surcharge * floor.data.cellSize
        : Double.POSITIVE_INFINITY;
  }

  private boolean reaches(Spot from, Foot to) {
    if (!line.walk(from, floor.x(to), floor.z(to))) {
      return false;
    }
    double height = floor.heights.at(line.end);
    if (Math.abs(to.height - height) <= floor.step) {
      return true;
    }
    locator.nearest(to, there);
    return Math.abs(floor.heights.at(there) - height) <= floor.step;
  }

  @Override
  public boolean connects(Foot from, Foot to) {
    return spotOf(from, here) && spotOf(to, there) && reach.from(here.polygon).has(there.polygon);
  }

  @Override
  public boolean isStale(Course course) {
    if (course.count == 0) {
      return false;
    }
    int leg = Math.min(course.firstLegLeft(), course.count - 1);
    if (!standsAt(course, leg, here)) {
      return true;
    }
    for (; leg < course.legCount(); leg++) {
      int link = course.link(leg);
      int next = (leg + 1) % course.count;
      if (link != Course.NO_LINK) {
        if (link < 0
            || link >= floor.links.count
            || passage.avoidsLink(link)
            || !standsAt(course, next, here)) {
          return true;
        }
      } else if (reaches(here, course.get(next, floor.plane(), waypoint))) {
        here.set(line.end);
      } else if (!standsAt(course, next, here)
          || !reaches(here, course.get(leg, floor.plane(), waypoint))) {
        // It is tried backwards too: where two floors touch at a point, a waypoint is on both.
        return true;
      }
    }
    return course.outcome == Course.Outcome.PARTIAL
        && course.missedPatch != Foot.NO_PATCH
        && course.missedPatch != missedPatch(course);
  }

  /**
   * Returns what a partial course keeps in place of its goal: a hash of all that can be reached
   * from its end. While that is the same, no search would get nearer.
   */
  int missedPatch(Course course) {
    standsAt(course, course.count - 1, here);
    return here.polygon == Spot.NOWHERE ? 0 : reach.from(here.polygon).fingerprint();
  }

  private boolean standsAt(Course course, int index, Spot dest) {
    course.get(index, floor.plane(), waypoint);
    return locator.standing(waypoint, dest)
        && dest.distance(floor.x(waypoint), floor.z(waypoint)) <= floor.polygons.touch;
  }

  @Override
  public @Nullable String shutDoor(Foot from, Foot to) {
    locator.nearest(to, there);
    return spotOf(from, here) ? reach.shutDoor(here.polygon, there.polygon) : null;
  }

  @Override
  public String linkKind(int link) {
    return link >= 0 && link < floor.links.count ? floor.data.linkKinds.get(link) : "";
  }

  @Override
  public Search newSearch() {
    return new MeshSearch(this);
  }

  @Override
  public Flood newFlood() {
    return new MeshFlood(this);
  }

  /** Takes a foot that should stand at its word, unless its polygon is unknown or shut. */
  boolean spotOf(Foot foot, Spot dest) {
    if (foot.patch >= 0 && foot.patch < floor.polygons.count && passage.isOpen(foot.patch)) {
      dest.set(floor.x(foot), floor.z(foot), foot.patch);
      return true;
    }
    return locator.standing(foot, dest);
  }
}
