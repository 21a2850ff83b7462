package prowl.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static prowl.math.GroundPlane.XY;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import prowl.collision.CollisionWorld;
import prowl.collision.GridWorld;
import prowl.collision.ShapeWorld;
import prowl.math.RandomStream;
import prowl.snapshot.SaveGame;

/** Agents with nowhere to go come to rest, and those whose route fits get through. */
@SuppressWarnings("deprecation") // Crowd must go on working for the games that use it.
class SettlingTest {
  private static final double DT = 1.0 / 30;

  private static final class Body {
    final Steering steering = Steering.of(XY, 2.5, 400);
    final Route route = Route.create();
    final Vector3d at = new Vector3d();
  }

  private static final class Pack {
    final GridWorld grid = GridWorld.create(12, 12);
    final List<Body> bodies = new ArrayList<>();
    double radius = 0.3;
    double spacing = 1;
    boolean avoiding;

    Body add(double x, double y) {
      Body body = new Body();
      body.at.set(x, y, 0);
      bodies.add(body);
      return body;
    }

    void route(double x, double y) {
      GridPathFinder finder = GridPathFinder.of(grid).withRadius(radius);
      bodies.forEach(body -> finder.find(body.at.x, body.at.y, 0, x, y, 0, body.route));
    }

    /** Returns how many degrees each turned, on average. */
    double run(double seconds, Consumer<Body> wish) {
      GridMover mover = GridMover.of(grid, 1, radius);
      Crowd crowd = Crowd.of(XY, spacing);
      double turned = 0;
      for (long tick = Math.round(seconds / DT); tick > 0; tick--) {
        crowd.clear();
        bodies.forEach(body -> crowd.add(bodies.indexOf(body), body.at.x, body.at.y, 0));
        for (Body body : bodies) {
          Vector3d before = body.steering.facing(new Vector3d());
          body.steering.from(body.at.x, body.at.y, 0).keepApart(crowd, bodies.indexOf(body));
          wish.accept(body);
          if (avoiding) {
            body.steering.avoidWalls(grid, 1, radius, 1);
          }
          mover.move(body.at, body.steering.velocity(DT, new Vector3d()), DT);
          turned += Math.toDegrees(before.angle(body.steering.facing(new Vector3d())));
        }
      }
      return turned / bodies.size();
    }

    double lateTurning(Consumer<Body> wish) {
      run(20, wish);
      return run(5, wish);
    }
  }

  private static Pack rubble(RandomStream random, int bodies) {
    Pack pack = new Pack();
    pack.radius = random.nextDouble(0.15, 0.47);
    pack.avoiding = true;
    for (int i = random.nextInt(40); i > 0; i--) {
      pack.grid.setWall(random.nextInt(12), random.nextInt(12), true);
    }
    for (int i = 0; i < bodies; i++) {
      int column = random.nextInt(12);
      int row = random.nextInt(12);
      pack.grid.setWall(column, row, false);
      pack.add(column + 0.5, row + 0.5);
    }
    return pack;
  }

  private static Pack heap() {
    Pack pack = new Pack();
    for (int i = 0; i < 7; i++) {
      pack.add(1 + i * 0.4, 1 + i % 3);
    }
    return pack;
  }

  private static Consumer<Body> flowing(FlowField field) {
    return body -> {
      Vector3d way = field.direction(body.at.x, body.at.y, 0, new Vector3d());
      body.steering.go(way.x, way.y, way.z);
    };
  }

  @Property(seed = "21", tries = 40)
  void routesThatFitAreWalkedWithEveryWishOn(@ForAll long seed) {
    RandomStream random = RandomStream.of(seed);
    Pack pack = rubble(random, random.roll(1, 5));
    pack.route(6.5, 6.5);
    pack.run(20, body -> body.steering.follow(body.route, 0.2));
    assertThat(pack.bodies).allMatch(body -> body.route.isFinished());
  }

  @Property(seed = "22", tries = 30)
  void twoAbreastGetThroughADoor(@ForAll long seed) {
    RandomStream random = RandomStream.of(seed);
    Pack pack = new Pack();
    pack.spacing = random.nextDouble(0.7, 3);
    pack.avoiding = random.nextInt(2) == 0;
    for (int row = 0; row < 12; row++) {
      pack.grid.setWall(7, row, row != 5);
    }
    double aside = random.nextDouble(0.1, 1.2);
    pack.add(0.5, 5.5 - aside);
    pack.add(0.5, 5.5 + aside);
    pack.route(11.5, 5.5);
    pack.run(10, body -> body.steering.follow(body.route, 0.2));
    assertThat(pack.bodies).allMatch(body -> body.at.x > 8);
  }

  @Property(seed = "23", tries = 30)
  void oneThatCannotGetOnStopsTurning(@ForAll long seed) {
    assertThat(rubble(RandomStream.of(seed), 1).lateTurning(b -> b.steering.flee(6, 6, 0)))
        .isLessThan(90);
    assertThat(rubble(RandomStream.of(seed), 1).lateTurning(b -> b.steering.seek(6, 6, 0)))
        .isLessThan(90);
  }

  @Test
  void aFlowFieldEndsInRest() {
    Pack pack = new Pack();
    Body body = pack.add(1.5, 1.5);
    FlowField field = FlowField.of(GridPathFinder.of(pack.grid));
    field.setGoal(8.2, 5.9, 0);
    assertThat(pack.lateTurning(flowing(field))).isLessThan(0.01);
    assertThat(body.at.distance(8.2, 5.9, 0)).isLessThan(0.125);
  }

  @Test
  void aHeapOnAFlowFieldsGoalSettlesAndSetsOffAgainPromptly() {
    Pack pack = heap();
    FlowField field = FlowField.of(GridPathFinder.of(pack.grid));
    field.setGoal(8.5, 5.5, 0);
    assertThat(pack.lateTurning(flowing(field))).isLessThan(90);
    field.setGoal(0.5, 5.5, 0);
    pack.run(2.5, flowing(field));
    assertThat(pack.bodies).allMatch(body -> body.at.x < 6.5);
  }

  @Test
  void aPackOnOneGoalMakesRoomAndRests() {
    Pack pack = new Pack();
    Body first = pack.add(5, 5);
    Body second = pack.add(5, 5);
    assertThat(pack.lateTurning(body -> body.steering.seek(5, 5, 0))).isLessThan(1);
    assertThat(first.at.distance(second.at)).isCloseTo(0.5, within(0.05));
  }

  @Test
  void aPushMovesAnIdleAgentWithoutTurningIt() {
    Pack pack = heap();
    pack.spacing = 2;
    assertThat(pack.run(5, body -> {})).isZero();
    assertThat(pack.bodies.get(0).at.distance(1, 1, 0)).isPositive();
  }

  @Test
  void anArrivedAgentStillFlees() {
    Pack pack = new Pack();
    Body body = pack.add(5, 5);
    assertThat(pack.lateTurning(b -> b.steering.arrive(5, 5, 0, 2).flee(4, 5, 0))).isLessThan(1);
    assertThat(body.at.x).isBetween(6.5, 7.0);
  }

  @Test
  void roundingDoesNotTurnOneThatHasArrived() {
    Steering steering = Steering.of(XY, 2, 360);
    steering.from(new Vector3f(100.1f, 7.3f, 0)).seek(100.1, 7.3, 0).velocity(DT, new Vector3f());
    assertThat(steering.facing(new Vector3f())).isEqualTo(new Vector3f(1, 0, 0));
  }

  @Test
  void savingInEveryTickChangesNoTrack() {
    Pack straight = rubble(RandomStream.of(4), 6);
    Pack saved = rubble(RandomStream.of(4), 6);
    SaveGame saves = SaveGame.of("pack");
    Consumer<Body> wish =
        body -> {
          body.steering.follow(body.route, 0.2);
          if (body.route.isFinished()) {
            body.steering.flee(6, 6, 0);
          }
        };
    straight.route(6.5, 6.5);
    saved.route(6.5, 6.5);
    for (int tick = 0; tick < 450; tick++) {
      straight.run(DT, wish);
      saved.run(DT, wish);
      for (Body body : saved.bodies) {
        byte[] save = saves.save(body.steering);
        saves.load(body.steering, saves.save(Steering.of(XY, 1, 1)));
        saves.load(body.steering, save);
      }
    }
    assertThat(saved.bodies.stream().map(body -> body.at).toList())
        .isEqualTo(straight.bodies.stream().map(body -> body.at).toList());
  }

  @Test
  void aCombinedWorldKeepsItsGridsEdge() {
    CollisionWorld level = CollisionWorld.combine(ShapeWorld.create(XY), GridWorld.create(4, 4));
    Steering steering = Steering.of(XY, 2, 720);
    Vector3d at = new Vector3d(2, 1.5, 0);
    for (int tick = 0; tick < 200; tick++) {
      steering.from(at.x, at.y, 0).go(1, 0.2, 0).avoidWalls(level, 1, 0.3, 1);
      at.fma(DT, steering.velocity(DT, new Vector3d()));
    }
    assertThat(List.of(at.x, at.y)).allMatch(value -> value > 3 && value < 4);
  }

  @Test
  void aCrowdAnswersAlikeWhileItFillsAndAHeapPushesEightAtMost() {
    Crowd filling = Crowd.of(XY, 1);
    RandomStream random = RandomStream.of(8);
    List<Vector3f> members = new ArrayList<>();
    for (int id = 0; id < 150; id++) {
      members.add(new Vector3f().set(random.nextDouble(-2, 2), random.nextDouble(-2, 2), 0));
      filling.add(id, members.get(id));
      Crowd whole = Crowd.of(XY, 1);
      for (int i = 0; i <= id; i++) {
        whole.add(i, members.get(i));
      }
      assertThat(pushAtOrigin(filling)).isEqualTo(pushAtOrigin(whole));
    }
    filling.clear();
    for (int id = 0; id < 1000; id++) {
      filling.add(id, 0.99, 0, 0);
    }
    assertThat(pushAtOrigin(filling).x).isCloseTo(-0.08, within(1e-9));
  }

  private static Vector3d pushAtOrigin(Crowd crowd) {
    return Steering.of(XY, 1, 360).from(0, 0, 0).keepApart(crowd, -1).velocity(DT, new Vector3d());
  }
}
