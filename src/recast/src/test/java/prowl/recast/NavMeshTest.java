package prowl.recast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static prowl.navigation.Route.Status.COMPLETE;
import static prowl.navigation.Route.Status.PARTIAL;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import prowl.internal.ground.Body;
import prowl.internal.ground.Contacts;
import prowl.internal.ground.Course;
import prowl.internal.ground.Flood;
import prowl.internal.ground.Foot;
import prowl.internal.ground.Footing;
import prowl.internal.ground.GroundAccess;
import prowl.internal.ground.Search;
import prowl.internal.ground.SoundWays;
import prowl.navigation.Ground;
import prowl.navigation.NavMesh;
import prowl.navigation.PathQueue;
import prowl.navigation.Route;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;
import prowl.testkit.Allocations;
import prowl.trace.DebugDraw;

class NavMeshTest {
  private static final byte[] HOUSE = Levels.furnished().bake(Levels.house()).toBytes();

  private final NavMesh mesh = NavMesh.fromBytes(HOUSE);
  private final Ground ground = Ground.of(mesh);
  private final Footing footing = Levels.footing(mesh);
  private final Route route = Route.create();

  private Vector3d nearest(double x, double y, double z) {
    Vector3d point = new Vector3d();
    assertThat(ground.nearest(x, y, z, point)).isTrue();
    return point;
  }

  private Foot foot(double x, double y, double z) {
    Foot foot = new Foot().set(x, z, y);
    footing.settle(foot);
    return foot;
  }

  private void shutBothDoors() {
    mesh.setShut("north door", true);
    mesh.setShut("south door", true);
  }

  @Test
  void aPointSnapsToItsOwnStorey() {
    assertThat(nearest(18, 0, 5)).isEqualTo(new Vector3d(18, 0, 5));
    assertThat(nearest(18, 1.7, 5)).isEqualTo(new Vector3d(18, 0, 5));
    assertThat(nearest(18, 2.9, 5)).isEqualTo(new Vector3d(18, 3, 5));
    assertThat(nearest(18, 50, 5)).isEqualTo(new Vector3d(18, 3, 5));
    assertThat(nearest(5, -9, 5)).isEqualTo(new Vector3d(5, 0, 5));
    assertThat(nearest(17.01, 3, 5).y).as("at the gallery's edge").isEqualTo(3);
  }

  @Test
  void aPathChangesStoreyOnlyByTheStairs() {
    assertThat(ground.isClear(18, 0, 5, 18, 3, 6)).isFalse();
    assertThat(ground.isClear(18, 0, 5, 18, 1.7, 6)).isTrue();
    assertThat(ground.find(18, 0, 5, 18, 3, 5, route)).isEqualTo(COMPLETE);
    assertThat(Routes.waypoints(route)).anyMatch(point -> point.x < 13 && point.z < 2.5);
    assertThat(Routes.end(route)).isEqualTo(new Vector3d(18, 3, 5));
  }

  @Test
  void feetFollowTheStairs() {
    Foot foot = foot(11, 0, 1.25);
    while (foot.x < 19) {
      footing.slide(foot, 0.07, 0);
      double floor = Math.max(0, Math.min(3, 0.25 * Math.ceil((foot.x - 12.2) / 0.4)));
      assertThat(foot.height).isCloseTo(floor, within(foot.x < 11.9 || foot.x > 17 ? 0.05 : 0.3));
    }
  }

  @Test
  void aSlideKeepsItsSpeedAlongAWall() {
    Foot foot = foot(1, 0, 1);
    footing.slide(foot, 0, -5);
    double wall = foot.depth;
    footing.slide(foot, 7, -3);
    assertThat(foot.x).isCloseTo(8, within(1e-3));
    assertThat(foot.depth).isCloseTo(wall, within(1e-3));
  }

  @Test
  void aRouteIsCompleteOnlyIfItEndsAtTheGoal() {
    assertThat(ground.find(1, 0, 5, 1, 0, 0.05, route)).as("beside a wall").isEqualTo(COMPLETE);
    assertThat(ground.find(1, 0, 5, 1, 0, -3, route)).isEqualTo(PARTIAL);
    assertThat(ground.find(1, 0, 5, 2, 9, 5, route)).isEqualTo(PARTIAL);
    assertThat(ground.isStale(route)).isFalse();
  }

  @Test
  void doorsTurnPathsAsideAndReopeningRestoresThem() {
    ground.find(8, 0, 3, 11, 0, 4, route);
    List<Vector3d> open = Routes.waypoints(route);
    mesh.setShut("south door", true);
    assertThat(ground.isStale(route)).isFalse();
    shutBothDoors();
    assertThat(ground.isStale(route)).isTrue();

    assertThat(ground.find(8, 0, 3, 11, 0, 4, route)).isEqualTo(PARTIAL);
    assertThat(Routes.end(route).distance(9.5, 0, 4)).isLessThan(0.2);
    assertThat(ground.isStale(route)).isFalse();
    assertThat(footing.shutDoor(foot(8, 0, 3), foot(11, 0, 4))).endsWith("door");
    assertThat(footing.shutDoor(foot(8, 0, 3), foot(1, 0, 1))).isNull();

    mesh.setShut("south door", false);
    assertThat(ground.isStale(route)).isTrue();
    assertThat(ground.find(8, 0, 3, 11, 0, 4, route)).isEqualTo(COMPLETE);
    assertThat(route.length()).isGreaterThan(8);
    mesh.setShut("north door", false);
    ground.find(8, 0, 3, 11, 0, 4, route);
    assertThat(Routes.waypoints(route)).isEqualTo(open);
  }

  @Test
  void oneThatADoorShutsOnComesOutByTheNearestSide() {
    shutBothDoors();
    assertThat(nearest(9.95, 0, 2).x).isCloseTo(9.6, within(0.11));
    assertThat(nearest(10.05, 0, 2).x).isCloseTo(10.4, within(0.11));
  }

  @Test
  void anUnreachableGoalTakesNoSearchOfTheWholeMesh() {
    shutBothDoors();
    Search search = footing.newSearch();
    search.begin(foot(2, 0, 5), foot(15, 0, 5));
    assertThat(search.run(1000)).isZero();
    assertThat(search.isOver()).isTrue();
  }

  @Test
  void mudIsCrossedWhenCheapAndSkirtedWhenDear() {
    mesh.setCost("mud", 1.2);
    ground.find(2, 0, 5, 8, 0, 5, route);
    assertThat(route.waypointCount()).isEqualTo(2);
    assertThat(route.cost()).isCloseTo(6 + 0.2 * 2.6, within(0.03));
    mesh.setCost("mud", 5);
    ground.find(2, 0, 5, 8, 0, 5, route);
    assertThat(route.cost()).isCloseTo(2.6 + 2 * Math.hypot(1.7, 2.3), within(0.2));
    assertThat(route.cost()).isEqualTo(route.length());
  }

  @Test
  void linksGoOneWayOrBothAndCanBeAvoided() {
    Course course = new Course();
    footing.newSearch().find(foot(18, 3, 9), foot(23, 0, 8), course);
    List<String> kinds = new ArrayList<>();
    for (int leg = 0; leg < course.legCount(); leg++) {
      kinds.add(footing.linkKind(course.link(leg)));
    }
    assertThat(kinds).containsExactly("", "drop", "", "jump", "");
    assertThat(ground.find(23, 0, 8, 18, 3, 9, route)).isEqualTo(COMPLETE);
    assertThat(route.length()).as("by the stairs").isGreaterThan(22);

    Footing heavy = Levels.footing(mesh, "jump", "mud");
    assertThat(heavy.isStale(course)).isTrue();
    assertThat(heavy.connects(foot(18, 0, 9), foot(23, 0, 8))).isFalse();
    assertThat(heavy.lineCost(foot(2, 0, 5), foot(8, 0, 5))).isInfinite();
  }

  @Test
  void soundGoesRoundWallsAndUpStairsButNotThroughShutDoors() {
    SoundWays ways = GroundAccess.floor(ground).soundWays();
    Vector3d corner = new Vector3d();
    mesh.setCost("mud", 50);
    ways.setSource(9, 1, 5, 30, -1);
    assertThat(ways.distance(1, 1, 5, corner)).isCloseTo(8, within(1e-9));
    assertThat(corner).isEqualTo(new Vector3d(9, 1, 5));
    assertThat(ways.distance(11, 1, 4, corner)).isBetween(4.5, 6.0);
    assertThat(corner.distance(10.4, 1, 2.3)).isLessThan(0.4);
    assertThat(ways.distance(18, 4, 5, corner)).isBetween(13.0, 17.0);
    assertThat(ways.distance(23, 1, 8, corner)).isInfinite();
    ways.setSource(9, 1, 5, 4, -1);
    assertThat(ways.distance(11, 1, 4, corner)).isInfinite();
    shutBothDoors();
    ways.setSource(9, 1, 5, 30, -1);
    assertThat(ways.distance(11, 1, 4, corner)).isInfinite();
  }

  @Test
  void areasAreSavedByNameAndRolledBack() {
    Snapshot before = Snapshot.of(mesh);
    shutBothDoors();
    mesh.setCost("mud", 4);
    assertThat(ground.connects(1, 0, 1, 15, 0, 5)).isFalse();
    byte[] save = SaveGame.of("test").save(mesh);
    before.restore();
    assertThat(ground.connects(1, 0, 1, 15, 0, 5)).isTrue();

    NavMesh patched =
        NavMeshBaker.of(0.3, 1.8)
            .withArea("fire", new Vector3d(1, 0, 1), new Vector3d(2, 0, 2))
            .withArea("mud", new Vector3d(4, 0, 3), new Vector3d(6, 0, 7))
            .bake(Levels.house());
    patched.setShut("fire", true);
    SaveGame.of("test").load(patched, save);
    assertThat(patched.cost("mud")).isEqualTo(4);
    assertThat(patched.isShut("fire")).isFalse();
  }

  @Test
  void aQueueRollsBackInMidSearch() {
    PathQueue queue = PathQueue.of(ground, 6, id -> route);
    queue.request(1, 1, 0, 9, 18, 3, 5);
    int ticks = 0;
    for (; route.status() != COMPLETE; ticks++) {
      Snapshot.checkStep(
          archive -> {
            archive.sync("mesh", mesh);
            archive.sync("queue", queue);
            archive.sync("route", route);
          },
          () -> queue.update(0.1));
    }
    List<Vector3d> queued = Routes.waypoints(route);
    ground.find(1, 0, 9, 18, 3, 5, route);
    assertThat(ticks).isGreaterThan(3);
    assertThat(queued).isEqualTo(Routes.waypoints(route));
  }

  @Test
  void mistakesAreNamed() {
    assertThatThrownBy(() -> mesh.setShut("nort door", true))
        .hasMessageContaining("Did you mean \"north door\"?");
    assertThatThrownBy(() -> mesh.setCost("mud", 0.5)).hasMessageContaining("from 1 to 1000000");
    assertThatThrownBy(() -> ground.withRadius(0.5)).hasMessageContaining("was baked for 0.3");
    assertThat(GroundAccess.floor(ground).refusal(new Body(0.3f, 2, -1, List.of(), false)))
        .startsWith("its height is 2");
  }

  @Test
  void drawsItsAreasAndLinks() {
    List<String> labels = new ArrayList<>();
    List<Vector3d> ends = new ArrayList<>();
    mesh.draw(
        new DebugDraw() {
          @Override
          public void line(
              double x, double y, double z, double x2, double y2, double z2, int rgba) {
            ends.add(new Vector3d(x, y, z));
          }

          @Override
          public void circle(double x, double y, double z, double radius, int rgba) {}

          @Override
          public void label(double x, double y, double z, String text, int rgba) {
            labels.add(text);
          }
        });
    assertThat(labels).containsExactlyInAnyOrder("mud", "north door", "south door", "jump", "drop");
    assertThat(ends).anyMatch(end -> end.y == 3).allMatch(end -> end.x > 0 && end.x < 25);
    assertThat(mesh.polygon(0).length).isGreaterThanOrEqualTo(9);
    assertThat(IntStream.range(0, mesh.polygonCount()).mapToObj(mesh::areaOf))
        .containsAll(Arrays.asList("mud", null));
  }

  @Test
  void queriesAllocateNothing() {
    Vector3d point = new Vector3d();
    Foot foot = foot(2, 0, 5);
    Foot far = foot(18, 3, 5);
    Contacts contacts = new Contacts();
    Course course = new Course();
    Flood flood = footing.newFlood();
    SoundWays ways = GroundAccess.floor(ground).soundWays();
    mesh.setCost("mud", 3);
    Runnable queries =
        () -> {
          mesh.setShut("north door", !mesh.isShut("north door"));
          ground.nearest(10, 0, 2, point);
          ground.isStale(route);
          ground.find(1, 0, 5, 23, 0, 8, route);
          ground.find(1, 0, 5, 10, 6, 5, route);
          footing.slide(foot, 3, -7);
          footing.walls(foot, 2, contacts);
          footing.lineCost(foot, far);
          flood.begin(far, true);
          flood.spread(foot, 100, 100_000);
          flood.write(foot, course);
          ways.setSource(9, 1, 5, 30, -1);
          ways.distance(18, 4, 5, point);
        };
    assertThat(Allocations.steadyBytes(50, queries)).isZero();
  }
}
