package prowl.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static prowl.inspector.Den.HERO;
import static prowl.inspector.Den.WOLF;

import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import prowl.math.RandomStream;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;

/** What the window holds as it slides, and as time jumps. */
class WindowTest {
  private static Recorder attach(Den den, double windowSeconds) {
    return Recorder.builder(den.simulation)
        .perception(den.perception)
        .window(windowSeconds)
        .attach();
  }

  /** Runs ticks in which the hero jumps about and coughs, and a second wolf comes and goes. */
  private static void play(Den den, long seed, int ticks) {
    RandomStream random = RandomStream.of(seed, 0);
    for (int i = 0; i < ticks; i++) {
      switch (random.roll(0, 150)) {
        case 0 -> den.heroInSight();
        case 1 -> den.heroBehindTheWall();
        case 2, 3 -> den.heroOutOfRange();
        case 4 -> den.hero().emit(Den.COUGH);
        case 5 -> {
          if (den.wolves.find(2) == null) {
            den.wolves.spawn(2);
          } else {
            den.wolves.despawn(2);
          }
        }
        default -> {}
      }
      den.run(1);
    }
  }

  @Property(seed = "11", tries = 20)
  void aShortWindowHoldsWhatAnEndlessOneDoesForTheSameTicks(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 200) int windowTicks,
      @ForAll @IntRange(min = 200, max = 600) int ticks) {
    Den den = Den.create();
    Recorder endless = attach(den, 1e6);
    Recorder sliding = attach(den, windowTicks / 60.0);
    play(den, seed, ticks);

    Recorded whole = Recorded.by(endless);
    Recorded part = Recorded.by(sliding);
    assertThat(part.start).isEqualTo(ticks - windowTicks);
    // Which looks are thinned out depends on the look before, so those may differ.
    for (long tick = part.start; tick <= ticks; tick++) {
      assertThat(withoutLooks(part, tick)).isEqualTo(withoutLooks(whole, tick));
    }
  }

  @Property(seed = "12", tries = 20)
  void aRollbackLeavesWhatAStraightRunWould(
      @ForAll long seed,
      @ForAll @IntRange(min = 0, max = 200) int before,
      @ForAll @IntRange(min = 1, max = 200) int abandoned) {
    Den straight = Den.create();
    Den rolled = Den.create();
    Recorder straightRecorder = attach(straight, 300);
    Recorder rolledRecorder = attach(rolled, 300);
    play(straight, seed, before);
    play(rolled, seed, before);
    Snapshot fork = Snapshot.of(rolled);
    play(rolled, seed + 1, abandoned);
    fork.restore();
    play(straight, seed + 2, 150);
    play(rolled, seed + 2, 150);

    Recorded expected = Recorded.by(straightRecorder);
    Recorded actual = Recorded.by(rolledRecorder);
    assertThat(actual.end).isEqualTo(expected.end);
    // The first tick after a rollback is an extra sample, so the two agree at the usual ones.
    for (long tick = 0; tick <= expected.end; tick += 6) {
      assertThat(actual.everything(tick))
          .as("tick %d", tick)
          .containsExactlyInAnyOrderEntriesOf(expected.everything(tick));
    }
    assertThat(actual.ticks(WOLF, "pick")).isEqualTo(expected.ticks(WOLF, "pick"));
    assertThat(actual.ticks(WOLF, "event")).isEqualTo(expected.ticks(WOLF, "event"));
  }

  private static Map<?, ?> withoutLooks(Recorded page, long tick) {
    var all = page.everything(tick);
    all.keySet().removeIf(key -> key.topic().equals("look"));
    return all;
  }

  @Test
  void theWindowsStartStillHasTheReasonTheTreeAndTheLastPick() {
    Den den = Den.create();
    Recorder recorder = attach(den, 0.1);
    den.run(9).heroInSight().run(71);

    Recorded page = Recorded.by(recorder);
    assertThat(page.start).isEqualTo(74);
    assertThat(page.rows(WOLF, "state", 74).get(1)).containsEntry("trigger", "noticed prey");
    assertThat(page.values(WOLF, "run", "status", 74))
        .containsExactly("running", "success", "running");
    assertThat(page.ticks(WOLF, "pick")).containsExactly(1L);
    assertThat(page.ticks(WOLF, "event")).isEmpty();
  }

  @Test
  void aPickSurvivesRollingBackOneTickAndMakingItAgain() {
    Den den = Den.create();
    Recorder recorder = attach(den, 300);
    for (int tick = 0; tick < 100; tick++) {
      Snapshot before = Snapshot.of(den);
      den.run(1);
      before.restore();
      den.run(1);
    }

    assertThat(Recorded.by(recorder).ticks(WOLF, "pick")).hasSize(2).startsWith(1L);
  }

  @Test
  void writingStraightAfterARollbackLeavesOutTheAbandonedFuture() {
    Den den = Den.create();
    Recorder recorder = attach(den, 300);
    Snapshot fork = Snapshot.of(den.run(30));
    den.heroInSight().run(30);
    fork.restore();

    Recorded page = Recorded.by(recorder);
    assertThat(page.end).isEqualTo(30);
    assertThat(page.values(WOLF, "state", "name", 60)).containsExactly("alive", "idle");
  }

  @Test
  void aLoadFromOutsideTheWindowStartsItAgainFromTheLoadedState() {
    SaveGame saves = SaveGame.of("den");
    byte[] save = saves.save(Den.create().heroInSight().run(200));
    for (int ticksBeforeLoading : new int[] {10, 600}) {
      Den den = Den.create();
      Recorder recorder = attach(den, 5);
      den.wolves.spawn(2);
      den.run(ticksBeforeLoading);
      saves.load(den, save);
      den.run(10);

      Recorded page = Recorded.by(recorder);
      assertThat(page.start).isEqualTo(201);
      assertThat(page.values(WOLF, "state", "name", 201)).containsExactly("alive", "trace");
      assertThat(page.rows(WOLF, "node", 201)).hasSize(3);
      assertThat(page.rows(Long.MIN_VALUE, "cells", 201)).hasSize(2);
      assertThat(page.everything(201).keySet()).noneMatch(key -> key.agent() == 2);
    }
  }

  @Test
  void aTickThatThrowsLosesNoHistory() {
    Den den = Den.create();
    den.simulation.add(
        "bug",
        dt -> {
          if (den.simulation.ticks() == 20) {
            throw new IllegalStateException("bug");
          }
        });
    Recorder recorder = attach(den, 300);
    assertThatThrownBy(() -> den.run(19).heroInSight().run(1)).hasMessage("bug");
    assertThat(Recorded.by(recorder).end).isEqualTo(19);
    den.run(10);

    Recorded page = Recorded.by(recorder);
    assertThat(page.start).isZero();
    assertThat(page.rows(WOLF, "state", 21).get(1)).containsEntry("trigger", "noticed prey");
  }

  @Test
  void theMemoryLimitShortensTheWindow() {
    Den den = Den.create();
    Recorder recorder =
        Recorder.builder(den.simulation).perception(den.perception).memoryLimit(1).attach();
    den.wolves.spawn(2);
    den.wolves.spawn(3);
    for (int tick = 1; tick <= 18_000; tick++) {
      den.heroAt(8, 1 + tick / 20_000.0).run(1);
    }

    Recorded page = Recorded.by(recorder);
    assertThat(page.facts).containsEntry("shortened", 1.0);
    assertThat(page.end - page.start).isBetween(2_000L, 17_000L);
    assertThat(page.rows(HERO, "pose", page.start)).hasSize(1);
  }
}
