package prowl.navigation;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import prowl.internal.Checks;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;
import prowl.trace.DebugDraw;
import prowl.trace.DebugDrawable;

/**
 * Waypoints in world coordinates, and a cursor on the one to head for. A path finder fills it, or
 * you do, with {@link #add}. Keep one for each agent: it reuses its memory.
 */
public final class Route implements Syncable, DebugDrawable {
  /** What a route leads to. */
  public enum Status {
    /** Nowhere: the route is new or cleared, or there is no open cell to start from. */
    NONE,
    /** A search is under way. Any waypoints are those of the route before. */
    SEARCHING,
    /** It ends at the goal. */
    COMPLETE,
    /** There is no way to the goal, and it ends as near as one can get. */
    PARTIAL
  }

  private static final int AHEAD_COLOR = 0x4FC3F7FF;
  private static final int PARTIAL_COLOR = 0xFFB74DFF;

  private double[] points = new double[0];
  private int count;
  private int cursor;
  private boolean looping;
  private Status status = Status.NONE;

  /** What terrain adds to the length. */
  private double surcharge;

  /** The grid cell that a partial route fell short of, or −1. */
  private int missedCell = -1;

  // Only a cache: who last found the rest of the route good, and at which revision of its grid.
  private @Nullable Object checkedBy;
  private long checkedRevision;

  private Route() {}

  /** Returns an empty route. */
  public static Route create() {
    return new Route();
  }

  /** Returns what the route leads to. */
  public Status status() {
    return status;
  }

  /** Empties the route, and stops it looping. */
  public void clear() {
    count = 0;
    cursor = 0;
    looping = false;
    setOutcome(Status.NONE, 0, -1);
  }

  /** Appends a waypoint, which makes the route {@link Status#COMPLETE}. Returns this route. */
  public Route add(Vector3fc point) {
    return add(point.x(), point.y(), point.z());
  }

  /** Appends a waypoint, which makes the route {@link Status#COMPLETE}. Returns this route. */
  public Route add(double x, double y, double z) {
    Checks.finite("Waypoint", x, y, z);
    reserve(3 * count + 3);
    points[3 * count] = x;
    points[3 * count + 1] = y;
    points[3 * count + 2] = z;
    count++;
    setOutcome(Status.COMPLETE, surcharge, -1);
    return this;
  }

  /** Returns the number of waypoints. */
  public int waypointCount() {
    return count;
  }

  /** Returns a waypoint's x. */
  public double x(int index) {
    return points[offset(index)];
  }

  /** Returns a waypoint's y. */
  public double y(int index) {
    return points[offset(index) + 1];
  }

  /** Returns a waypoint's z. */
  public double z(int index) {
    return points[offset(index) + 2];
  }

  /** Copies a waypoint into {@code dest}, and returns that. */
  public Vector3f waypoint(int index, Vector3f dest) {
    return dest.set((float) x(index), (float) y(index), (float) z(index));
  }

  /** Copies a waypoint into {@code dest}, and returns that. */
  public Vector3d waypoint(int index, Vector3d dest) {
    return dest.set(x(index), y(index), z(index));
  }

  /** Returns the distance from the first waypoint to the last, by way of the others. */
  public double length() {
    double length = 0;
    for (int i = 3; i < 3 * count; i += 3) {
      double dx = points[i] - points[i - 3];
      double dy = points[i + 1] - points[i - 2];
      double dz = points[i + 2] - points[i - 1];
      length += Math.sqrt(dx * dx + dy * dy + dz * dz);
    }
    return length;
  }

  /** Returns the length, with each stretch multiplied by its terrain's cost when it was found. */
  public double cost() {
    return length() + surcharge;
  }

  /** Returns the index of the waypoint to head for, or the waypoint count once past the last. */
  public int cursor() {
    return cursor;
  }

  /** Moves the cursor, to anywhere from 0 to the waypoint count. */
  public void setCursor(int index) {
    cursor = Checks.within("Route cursor", index, 0, count);
    checkedBy = null;
  }

  /** Moves the cursor to the next waypoint. Past the last it stays, unless the route loops. */
  public void advance() {
    cursor = looping && cursor + 1 >= count ? 0 : Math.min(cursor + 1, count);
  }

  /** Returns whether there is no waypoint left to head for, as on an empty route. */
  public boolean isFinished() {
    return cursor == count;
  }

  /** Returns whether the first waypoint follows the last. */
  public boolean isLooping() {
    return looping;
  }

  /** Sets whether the first waypoint follows the last, as on a patrol. Returns this route. */
  public Route setLooping(boolean looping) {
    this.looping = looping;
    checkedBy = null;
    return this;
  }

  @Override
  public void sync(Archive archive) {
    int length = archive.syncLength("points", 3 * count);
    reserve(length);
    archive.sync("points", points, length);
    count = length / 3;
    cursor = archive.sync("cursor", cursor);
    looping = archive.sync("looping", looping);
    status = archive.sync("status", status);
    surcharge = archive.sync("surcharge", surcharge);
    missedCell = archive.sync("missedCell", missedCell);
    if (archive.isLoading()) {
      checkedBy = null;
      archive.require(length % 3 == 0, "a waypoint is incomplete");
      archive.require(cursor >= 0 && cursor <= count, "the cursor is off the route");
      archive.require(Double.isFinite(surcharge), "the cost is not finite");
      for (int i = 0; i < length; i++) {
        archive.require(Double.isFinite(points[i]), "a waypoint is not finite");
      }
    }
  }

  /** Draws the legs that are still to be walked. */
  @Override
  public void draw(DebugDraw sink) {
    int color = status == Status.PARTIAL ? PARTIAL_COLOR : AHEAD_COLOR;
    for (int leg = firstLegLeft(); leg < legCount(); leg++) {
      int next = (leg + 1) % count;
      sink.line(x(leg), y(leg), z(leg), x(next), y(next), z(next), color);
    }
  }

  /** Leg i starts at waypoint i. */
  int legCount() {
    return looping && count > 1 ? count : count - 1;
  }

  int firstLegLeft() {
    return looping ? 0 : Math.max(0, cursor - 1);
  }

  void setOutcome(Status status, double surcharge, int missedCell) {
    this.status = status;
    this.surcharge = surcharge;
    this.missedCell = missedCell;
    checkedBy = null;
  }

  void setSearching() {
    setOutcome(Status.SEARCHING, surcharge, -1);
  }

  int missedCell() {
    return missedCell;
  }

  boolean wasChecked(Object by, long revision) {
    return checkedBy == by && checkedRevision == revision;
  }

  void noteChecked(Object by, long revision) {
    checkedBy = by;
    checkedRevision = revision;
  }

  private int offset(int index) {
    return 3 * Checks.index("Route waypoint", index, count);
  }

  private void reserve(int length) {
    if (length > points.length) {
      points = Arrays.copyOf(points, Math.max(length, Math.max(24, 2 * points.length)));
    }
  }
}
