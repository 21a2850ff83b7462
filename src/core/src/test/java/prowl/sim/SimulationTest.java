package prowl.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import prowl.Updatable;
import prowl.snapshot.Snapshot;

class SimulationTest {
  private final Simulation simulation = Simulation.perSecond(10);
  private final List<String> calls = new ArrayList<>();

  @Test
  void systemsRunInTheOrderAdded() {
    simulation.add("poses", dt -> calls.add("poses " + dt));
    simulation.add("brains", dt -> calls.add("brains at " + simulation.now()));
    assertThat(simulation.advance(0.2)).isEqualTo(2);
    assertThat(calls).containsExactly("poses 0.1", "brains at 0.1", "poses 0.1", "brains at 0.2");
  }

  @Test
  void pausingIgnoresFramesButNotSingleTicks() {
    simulation.setPaused(true);
    assertThat(simulation.advance(0.3)).isZero();
    simulation.tick();
    simulation.setPaused(false);
    simulation.advance(0.1);
    assertThat(simulation.ticks()).isEqualTo(2);
  }

  @Test
  void pausingInsideATickEndsTheFrame() {
    simulation.add("breakpoint", dt -> simulation.setPaused(true));
    assertThat(simulation.advance(0.3)).isOne();
  }

  @Test
  void slowMotionRunsFewerTicksOfTheSameLength() {
    simulation.add("log", dt -> calls.add("" + dt));
    simulation.setTimeScale(0.25);
    simulation.advance(0.8);
    assertThat(calls).containsExactly("0.1", "0.1");
  }

  @Test
  void theFrameRateDoesNotShowInTheState() {
    Simulation other = Simulation.perSecond(10);
    simulation.advance(0.39);
    for (int i = 0; i < 31; i++) {
      other.advance(0.01);
    }
    assertThat(Snapshot.of(other).hash()).isEqualTo(Snapshot.of(simulation).hash());
  }

  @Test
  void thirtyDaysOfTicksDoNotDrift() {
    Simulation fast = Simulation.perSecond(30);
    for (int i = 0; i < 30 * 86_400 * 30; i++) {
      fast.tick();
    }
    assertThat(fast.now()).isEqualTo(30 * 86_400);
  }

  @Test
  void anExceptionEndsOnlyItsOwnTick() {
    simulation.add(
        "fragile",
        dt -> {
          if (simulation.ticks() == 1) {
            throw new ArithmeticException();
          }
        });
    simulation.add("after", dt -> calls.add("tick " + simulation.ticks()));
    assertThatThrownBy(simulation::tick).isInstanceOf(ArithmeticException.class);
    simulation.tick();
    assertThat(calls).containsExactly("tick 2");
  }

  @Test
  void aNameOrSystemCannotBeAddedTwice() {
    Updatable system = simulation.add("a", dt -> {});
    assertThatThrownBy(() -> simulation.add("a", dt -> {})).hasMessageContaining("own name");
    assertThatThrownBy(() -> simulation.add("b", system)).hasMessageContaining("added as \"a\"");
  }

  @Test
  void aTickCannotTickOrSave() {
    simulation.add(
        "meddler",
        dt -> {
          assertThatThrownBy(simulation::tick).hasMessageContaining("during a tick");
          assertThatThrownBy(() -> Snapshot.of(simulation)).hasMessageContaining("during a tick");
          calls.add("ran");
        });
    simulation.tick();
    assertThat(calls).containsExactly("ran");
  }
}
