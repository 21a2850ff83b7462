package prowl.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FixedStepTest {
  @Test
  void theRemainderCarriesOverAndGivesAlpha() {
    FixedStep step = FixedStep.perSecond(10, 5);
    assertThat(step.advance(0.25)).isEqualTo(2);
    assertThat(step.alpha()).isEqualTo(0.5);
    assertThat(step.advance(0.05)).isOne();
    assertThat(step.alpha()).isZero();
    assertThat(step.dt()).isEqualTo(0.1);
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 11, 25, 30, 50, 60, 64, 120, 144, 165})
  void framesOneStepLongGiveOneTickEachForTwoHours(int rate) {
    FixedStep step = FixedStep.perSecond(rate, 5);
    int wrong = 0;
    for (int frame = 0; frame < rate * 7200; frame++) {
      wrong += step.advance(frame < rate * 3600 ? 1f / rate : 1.0 / rate) == 1 ? 0 : 1;
    }
    assertThat(wrong).isZero();
    assertThat(step.alpha()).isZero();
  }

  @Test
  void aStallIsCappedAndTheExcessCounted() {
    FixedStep step = FixedStep.perSecond(10, 5);
    assertThat(DoubleStream.of(10, 0.1, 0.1, 0.1).mapToObj(step::advance))
        .containsExactly(5, 1, 1, 1);
    assertThat(step.droppedTicks()).isEqualTo(95);
  }

  @ParameterizedTest
  @ValueSource(doubles = {-1, Double.NaN, Double.POSITIVE_INFINITY})
  void aBadFrameChangesNothing(double frame) {
    FixedStep step = FixedStep.perSecond(10, 5);
    step.advance(0.05);
    assertThatThrownBy(() -> step.advance(frame)).hasMessageStartingWith("Frame length");
    assertThat(step.alpha()).isEqualTo(0.5);
  }

  @Test
  void aRateOrCapOfZeroIsRefused() {
    assertThatThrownBy(() -> FixedStep.perSecond(0, 5)).hasMessageContaining("Ticks per second");
    assertThatThrownBy(() -> FixedStep.perSecond(60, 0)).hasMessageContaining("1 or more");
  }
}
