package prowl.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static prowl.tactics.SpotQuery.Measure.ANGLE;
import static prowl.tactics.SpotQuery.Measure.DISTANCE;
import static prowl.tactics.SpotQuery.Measure.ROOM;
import static prowl.tactics.SpotQuery.Measure.TARGET_DISTANCE;
import static prowl.tactics.SpotQuery.Measure.WALK;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import prowl.collision.CollisionWorld;
import prowl.collision.GridLayout;
import prowl.collision.GridWorld;
import prowl.collision.Obstacle;
import prowl.collision.SegmentQuery;
import prowl.collision.ShapeWorld;
import prowl.math.GroundPlane;
import prowl.math.RandomStream;
import prowl.movement.Gait;
import prowl.movement.Walker;
import prowl.navigation.Ground;
import prowl.navigation.Route;
import prowl.tactics.SpotQuery;
import prowl.tactics.Spots;
import prowl.trace.TraceKind;
import prowl.trace.Tracer;
import prowl.utility.Curve;

/** What spot queries must do on every ground, with no zone. */
@SuppressWarnings("this-escape") // Subclasses build their levels without fields of their own.
public abstract class SpotsContract {
  private static final Gait GAIT = Gait.of(0.3, 3).withHeight(1.8);
  private static final String[] HALL = {
    "####################",
    "#............#.....#",
    "#..##........#.....#",
    "#..##...#....D.....#",
    "#.......#....#.....#",
    "#.......#....#######",
    "#............#.....#",
    "#....###.....#.....#",
    "#............#.....#",
    "####################"
  };

  private final CollisionWorld walls = walls();
  private final Vector3d spot = new Vector3d();
  private final Yard yard = yard(HALL);
  private final Spots spots = Spots.of(walls, yard.movement);

  /** Returns a level with its corner at the origin. */
  protected abstract Yard yard(String... rows);

  @Test
  void agreesWithABruteForceTwin() {
    RandomStream random = RandomStream.of(15);
    Walker asker = yard.add(GAIT, 2, 1.5);
    Walker ally = yard.add(GAIT, 2, 8.5);
    int answered = 0;
    for (int round = 0; round < 150; round++) {
      asker.setPosition(anywhere(random));
      ally.setPosition(anywhere(random));
      Vector3d target = anywhere(random);
      List<Vector3d> places = new ArrayList<>();
      for (int i = 0; i < 20; i++) {
        places.add(anywhere(random));
      }
      boolean hidden = random.chance(0.5);
      // A grid's flood goes in eight directions, so its walks are a little long.
      boolean walks = round % 2 == 0;
      SpotQuery query =
          SpotQuery.among("twin " + round, places)
              .prefer(walks ? WALK : DISTANCE, Curve.linear(40, 0), 4)
              .prefer(ROOM, Curve.linear(0, 5), 0.5)
              .prefer(ANGLE, Curve.linear(0, 180), 1)
              .require(TARGET_DISTANCE, 2, 12);
      query = hidden ? query.hidden() : query.inSight();
      spots.update(1000);
      Spots.Status status = spots.find(1, query, target.x, target.y, target.z);
      double best = Double.NEGATIVE_INFINITY;
      for (Vector3d place : places) {
        best = Math.max(best, score(place, asker, ally, target, hidden, walks));
      }
      assertThat(status == Spots.Status.NONE).isEqualTo(best == Double.NEGATIVE_INFINITY);
      if (spots.spot(1, spot)) {
        answered++;
        assertThat(score(spot, asker, ally, target, hidden, walks))
            .isCloseTo(best, within(walks ? 0.2 : 1e-6));
      }
    }
    assertThat(answered).isBetween(75, 149);
  }

  @Test
  void coverIsHiddenAndAFiringSpotAndAFlankAreInSight() {
    Vector3d target = new Vector3d(11, 0, 4.5);
    yard.add(GAIT, 10.5, 8);
    assertThat(find(1, SpotQuery.cover(6), target)).isEqualTo(Spots.Status.FOUND);
    assertThat(isBlocked(target, spot, 0)).isTrue();
    find(1, SpotQuery.firing(3, 5), target);
    assertThat(isBlocked(target, spot, 0)).isFalse();
    assertThat(spot.distance(target)).isBetween(3.0, 5.0);
    spots.update(1);
    spots.find(1, SpotQuery.flank(1.5), target, new Vector3d(0, 0, 1));
    assertThat(spots.spot(1, spot)).isTrue();
    assertThat(Math.toDegrees(spot.sub(target).angle(new Vector3d(0, 0, 1)))).isGreaterThan(59.9);
  }

  @Test
  void aLowWallHidesOnlyThoseWhoCrouch() {
    ShapeWorld parapet = ShapeWorld.create(GroundPlane.XZ);
    parapet.add(1, Obstacle.rectangle(10.5, 4, 4, 0.2).withHeights(0, 1.2));
    Spots low = Spots.of(parapet, yard.movement);
    yard.add(GAIT, 11, 1.5);
    SpotQuery behind = SpotQuery.among("behind", List.of(new Vector3d(10.5, 0, 3.3)));
    assertThat(low.find(1, behind.hidden(), 10.5, 0, 8)).isEqualTo(Spots.Status.NONE);
    assertThat(low.find(1, behind.hidden(0.9, 1.7).named("crouch"), 10.5, 0, 8))
        .isEqualTo(Spots.Status.FOUND);
  }

  @Test
  void noSpotIsUnreachableClaimedStoodOnOrJustFailedAndWithNoneLeftItSaysSo() {
    List<String> vetoes = new ArrayList<>();
    yard.add(GAIT, 2, 1.5);
    yard.add(GAIT, 2, 6);
    Walker sentry = yard.add(GAIT, 11, 7);
    yard.setDoorsShut(true);
    SpotQuery query =
        SpotQuery.among(
                "post",
                List.of(at(6, 1.5), at(6, 5.5), at(11, 7), at(16, 3), at(16, 7), at(40, 40)))
            .prefer(WALK, Curve.linear(40, 0), 1);
    find(2, query, spot);
    assertThat(spot.distance(at(6, 5.5))).isLessThan(0.2);
    find(1, query, spot);
    spots.giveUp(1);
    spots.trace(
        Tracer.of(
            event -> {
              if (event.kind() == TraceKind.SPOT_SCORED) {
                vetoes.add(event.has("veto") ? event.text("veto") : "");
              }
            }));
    assertThat(find(1, query, spot)).isEqualTo(Spots.Status.NONE);
    assertThat(vetoes)
        .containsExactly(
            "just failed", "claimed", "occupied", "unreachable", "unreachable", "off the ground");
    yard.movement.remove(2);
    yard.movement.remove(sentry.id());
    find(1, query, spot);
    assertThat(spot.distance(at(6, 5.5))).as("a claim ends with its owner").isLessThan(0.2);
    spots.release(1);
    spots.update(10);
    find(1, query, spot);
    assertThat(spot.distance(at(6, 1.5))).as("a failure is forgiven").isLessThan(0.2);
  }

  @Test
  void aWalkerKeepsItsSpotUntilTheTargetMovesRoundIt() {
    Walker walker = yard.add(GAIT, 10.5, 8);
    SpotQuery cover = SpotQuery.cover(6).withInterval(0.1).withMargin(0);
    Vector3d target = new Vector3d(11, 0, 4.5);
    Runnable tick =
        () -> {
          spots.update(yard.dt);
          spots.find(1, cover, target.x, target.y, target.z);
          walker.moveTo(spots.spot(1, spot) ? spot : target);
        };
    yard.run(6, tick);
    Vector3d first = new Vector3d(spot);
    yard.run(3, tick);
    assertThat(spot).isEqualTo(first);
    assertThat(walker.distanceTo(first)).isLessThan(0.05);
    target.set(first.x - 1.5, 0, first.z);
    yard.run(0.5, tick);
    assertThat(spot).isNotEqualTo(first);
    assertThat(isBlocked(target, spot, 0)).isTrue();
  }

  @Test
  void cheapTestsRunBeforeRaysInWhateverOrderTheyWereAdded() {
    int[] rays = {0};
    Spots counted = Spots.of(query -> rays[0]++, yard.movement);
    yard.add(GAIT, 11, 4);
    SpotQuery query = SpotQuery.disc("far", 2, 50).inSight().require(DISTANCE, 5, 9);
    assertThat(counted.find(1, query, 2, 0, 2)).isEqualTo(Spots.Status.NONE);
    assertThat(rays[0]).isZero();
  }

  @Test
  void oneFloodServesAllWalks() {
    yard.add(GAIT, 2, 1.5);
    SpotQuery one = SpotQuery.among("one", List.of(at(17, 3))).require(WALK, 0, 99);
    List<Vector3d> many = Collections.nCopies(100, at(17, 3));
    assertThat(workOf(SpotQuery.among("many", many).require(WALK, 0, 99)) - workOf(one))
        .isEqualTo(99 * 5);
  }

  /** With a budget of 1, the next answer is as many ticks away as the last one took work. */
  private int workOf(SpotQuery query) {
    Spots slow = Spots.of(rays -> {}, yard.movement);
    slow.setBudget(1);
    slow.find(1, query, 11, 0, 2);
    int ticks = 0;
    for (; slow.find(1, query.named("next"), 11, 0, 2) == Spots.Status.WAITING; ticks++) {
      slow.update(yard.dt);
    }
    return ticks;
  }

  @Test
  void aBudgetSpreadsQueriesOverTicksAndServesEverybody() {
    for (int i = 0; i < 12; i++) {
      yard.add(GAIT, 1.5 + 0.9 * i, 8.4);
    }
    SpotQuery eager = SpotQuery.cover(6).withInterval(0);
    spots.setBudget(500);
    Set<Long> served = new HashSet<>();
    int ticks = 0;
    for (; served.size() < 12 && ticks < 100; ticks++) {
      spots.update(yard.dt);
      for (long id = 1; id <= 12; id++) {
        if (spots.find(id, eager, 11, 0, 2) != Spots.Status.WAITING) {
          served.add(id);
        }
      }
    }
    assertThat(served).hasSize(12);
    assertThat(ticks).isGreaterThan(12);
  }

  @Test
  void whatAnAllyHasJustSeenIsRuledOutUntilThatIsForgotten() {
    yard.add(GAIT, 2, 1.5);
    yard.add(GAIT, 11, 8).setFacing(0, 0, -1);
    SpotQuery query = SpotQuery.among("nook", List.of(at(11, 2))).unseen();
    spots.look(2, 10, 90, 5);
    assertThat(find(1, query, spot)).isEqualTo(Spots.Status.NONE);
    spots.setSides((one, other) -> false);
    assertThat(find(1, query, spot)).isEqualTo(Spots.Status.FOUND);
    spots.setSides((one, other) -> true);
    assertThat(find(1, query, spot)).isEqualTo(Spots.Status.NONE);
    spots.update(2);
    assertThat(find(1, query, spot)).isEqualTo(Spots.Status.FOUND);
  }

  @Test
  void refusesWhatMakesNoSenseAndKeepsTheClaim() {
    yard.add(GAIT, 10.5, 8);
    SpotQuery cover = SpotQuery.cover(6);
    find(1, cover, at(11, 4.5));
    assertThatThrownBy(() -> spots.find(9, cover, 0, 0, 0)).hasMessageContaining("no walker 9");
    assertThatThrownBy(() -> spots.find(1, cover.named("other"), Double.NaN, 0, 0))
        .hasMessageContaining("Target");
    assertThatThrownBy(() -> SpotQuery.disc("big", 5, 5000)).hasMessageContaining("4096");
    assertThatThrownBy(() -> cover.require(WALK, 3, 2)).hasMessageContaining("\"cover\"");
    assertThatThrownBy(
            () -> find(1, cover.prefer("luck", s -> Double.NaN, Curve.linear(0, 1), 1), spot))
        .hasMessageContaining("\"luck\"");
    assertThat(spots.spot(1, spot)).isTrue();
  }

  private Spots.Status find(long id, SpotQuery query, Vector3d target) {
    spots.update(1);
    Spots.Status status = spots.find(id, query, target.x, target.y, target.z);
    spots.spot(id, spot);
    return status;
  }

  private double score(
      Vector3d place, Walker asker, Walker ally, Vector3d target, boolean hidden, boolean walks) {
    Vector3d from = asker.position(new Vector3d());
    Route route = Route.create();
    boolean allowed =
        ground().find(from, place, route) == Route.Status.COMPLETE
            && ally.distanceTo(place) >= 0.6
            && place.distance(target) >= 2
            && place.distance(target) <= 12;
    for (int side = -1; side <= 1; side++) {
      allowed &= isBlocked(target, place, 0.225 * side) == hidden;
    }
    Vector3d front = from.sub(target, new Vector3d()).mul(1, 0, 1);
    Vector3d out = place.sub(target, new Vector3d()).mul(1, 0, 1);
    return !allowed
        ? Double.NEGATIVE_INFINITY
        : 4 * (1 - (walks ? route.length() : from.distance(place)) / 40)
            + 0.5 * Math.min(1, ally.distanceTo(place) / 5)
            + out.angle(front) / Math.PI;
  }

  private boolean isBlocked(Vector3d target, Vector3d place, double aside) {
    Vector3d end =
        new Vector3d(target.z - place.z, 0, place.x - target.x).normalize(aside).add(place);
    return SegmentQuery.create().isBlocked(walls, target.x, 1, target.z, end.x, 1, end.z, -1);
  }

  private Vector3d anywhere(RandomStream random) {
    Vector3d place = new Vector3d();
    ground().nearest(random.nextDouble(1, 19), 0, random.nextDouble(1, 9), place);
    return place;
  }

  private Ground ground() {
    return yard.ground.withRadius(0.3);
  }

  private static Vector3d at(double x, double z) {
    return new Vector3d(x, 0, z);
  }

  private static CollisionWorld walls() {
    return GridWorld.of(
        GridLayout.of(GroundPlane.XZ), String.join("\n", HALL).replace('D', '.').split("\n", -1));
  }
}
