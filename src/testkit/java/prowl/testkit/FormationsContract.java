package prowl.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import prowl.movement.Gait;
import prowl.movement.Walker;
import prowl.tactics.Formation;
import prowl.tactics.Formations;

/** What formations must do on every ground, with no zone. */
@SuppressWarnings("this-escape") // Subclasses build their levels without fields of their own.
public abstract class FormationsContract {
  private static final Gait GAIT = Gait.of(0.3, 3).withHeight(1.8);
  private static final double RING = 2;
  private static final long TARGET = 99;
  private static final long SQUAD = 7;

  private final Yard yard = yard(twoHalls());
  private final Formations formations = Formations.of(yard.movement);
  private final List<Walker> walkers = new ArrayList<>();
  private final Vector3d goal = new Vector3d();

  /** Returns a level with its corner at the origin. */
  protected abstract Yard yard(String... rows);

  @Test
  void aRingIsEvenTakesLittleWalkingAndDoesNotFlicker() {
    for (int i = 0; i < 5; i++) {
      double angle = 0.3 + 2 * Math.PI * (2 * i % 5) / 5;
      walkers.add(yard.add(GAIT, 10 + 3 * Math.cos(angle), 6.5 + 3 * Math.sin(angle)));
    }
    goal.set(10, 0, 6.5);
    yard.run(2 * yard.dt, this::surround);
    List<Vector3d> first = slots();
    for (int i = 0; i < 5; i++) {
      assertThat(walkers.get(i).distanceTo(first.get(i))).isCloseTo(1, within(0.05));
    }
    yard.run(
        5,
        () -> {
          goal.x = goal.x == 10 ? 10.25 : 10;
          surround();
          for (int i = 0; i < 5; i++) {
            assertThat(slots().get(i).distance(first.get(i))).isLessThan(0.3);
          }
        });
  }

  @Test
  void aRingFoldsIntoACornerAndOpensOutAgain() {
    line(8, 6);
    goal.set(18.4, 0, 1.6);
    yard.run(10, this::surround);
    assertThat(slots()).hasSize(8).allMatch(slot -> slot.x < 19 && slot.distance(goal) > 1.4);
    goal.set(10, 0, 6.5);
    yard.run(10, this::surround);
    for (Walker walker : walkers) {
      assertThat(walker.distanceTo(goal)).isCloseTo(2, within(0.15));
    }
  }

  @Test
  void nobodyGetsASlotBehindAShutDoor() {
    line(2, 6);
    yard.setDoorsShut(true);
    goal.set(22, 0, 6.5);
    yard.run(0.1, this::surround);
    assertThat(slots()).isEmpty();
  }

  @Test
  void everyShapeFoldsThroughADoorwayAndOpensOutAgain() {
    line(5, 6);
    for (Formation shape :
        List.of(Formation.wedge(1.2), Formation.line(1.2), Formation.column(1))) {
      goal.set(15, 0, 6.5);
      walkers.get(0).setPosition(9, 0, 6.5);
      for (int i = 1; i < 5; i++) {
        walkers.get(i).setPosition(9 - i, 0, 6.5);
      }
      yard.run(5, () -> march(shape));
      double width = width();
      goal.set(36, 0, 6.5);
      yard.run(20, () -> march(shape));
      assertThat(width()).isCloseTo(width, within(0.2));
      assertThat(width).isCloseTo(shape.spacing() == 1 ? 0 : 3.6, within(0.2));
      assertThat(walkers).allMatch(walker -> yard.at(walker).x > 31);
    }
  }

  @Test
  void afterAnyDeathThereIsALeaderAndNobodyCrossesTheLine() {
    Formation line = Formation.line(1.2);
    for (int victim = 0; victim < 6; victim++) {
      walkers.forEach(walker -> yard.movement.remove(walker.id()));
      walkers.clear();
      formations.update(yard.dt);
      line(6, 6.5);
      goal.set(13, 0, 6.5);
      yard.run(5, () -> march(line));
      yard.movement.remove(walkers.remove(victim).id());
      List<Walker> before = rank();
      yard.run(yard.dt, () -> march(line));
      Walker leader = yard.movement.find(formations.leader(SQUAD));
      assertThat(walkers).contains(leader);
      before.remove(leader);
      goal.set(18, 0, yard.at(leader).z);
      yard.run(4, () -> march(line));
      assertThat(rank()).isEqualTo(before);
    }
  }

  @Test
  void refusesTheWrongShapeOrAnUnknownWalker() {
    line(1, 6);
    assertThatThrownBy(() -> formations.surround(1, 0, 2, 0, 0, 0))
        .hasMessageContaining("Ring radius");
    assertThatThrownBy(() -> formations.surround(5, RING, 2, 0, 0, 0))
        .hasMessageContaining("no walker 5");
    assertThatThrownBy(() -> Formation.wedge(0)).hasMessageContaining("Spacing");
  }

  private void line(int count, double z) {
    for (int i = 0; i < count; i++) {
      walkers.add(yard.add(GAIT, 9 - i, z));
    }
  }

  private void surround() {
    formations.update(yard.dt);
    for (Walker walker : walkers) {
      formations.surround(walker.id(), RING, TARGET, goal.x, goal.y, goal.z);
    }
    follow();
  }

  private void march(Formation shape) {
    formations.update(yard.dt);
    for (Walker walker : walkers) {
      formations.march(walker.id(), shape, SQUAD);
      if (formations.leader(SQUAD) == walker.id()) {
        walker.moveTo(goal).setPace(formations.pace(SQUAD));
      }
    }
    follow();
  }

  /** Also checks that the slots are distinct, and on the ground. */
  private void follow() {
    List<Vector3d> slots = new ArrayList<>();
    for (Walker walker : walkers) {
      Vector3d slot = new Vector3d();
      if (formations.slot(walker.id(), slot)) {
        walker.moveTo(slot).setPace(1);
        Vector3d nearest = new Vector3d();
        yard.ground.withRadius(0.3).nearest(slot.x, slot.y, slot.z, nearest);
        if (nearest.distance(slot) > 1e-3 || slots.stream().anyMatch(s -> s.distance(slot) < 0.6)) {
          throw new AssertionError("The slot " + slot + " is in a wall or on one of " + slots);
        }
        slots.add(slot);
      }
    }
  }

  private List<Vector3d> slots() {
    List<Vector3d> slots = new ArrayList<>();
    for (Walker walker : walkers) {
      Vector3d slot = new Vector3d();
      if (formations.slot(walker.id(), slot)) {
        slots.add(slot);
      }
    }
    return slots;
  }

  /** Returns the followers from one side to the other. */
  private List<Walker> rank() {
    List<Walker> rank = new ArrayList<>(walkers);
    rank.removeIf(walker -> walker.id() == formations.leader(SQUAD));
    rank.sort(Comparator.comparingDouble(walker -> yard.at(walker).z));
    return rank;
  }

  private double width() {
    List<Walker> rank = rank();
    return yard.at(rank.get(rank.size() - 1)).z - yard.at(rank.get(0)).z;
  }

  private static String[] twoHalls() {
    String[] rows = new String[13];
    for (int z = 0; z < rows.length; z++) {
      String hall = (z == 0 || z == 12 ? "#" : ".").repeat(18);
      rows[z] = "#" + hall + (z == 6 ? "D" : "#") + hall + "#";
    }
    return rows;
  }
}
