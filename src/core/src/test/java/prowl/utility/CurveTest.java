package prowl.utility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class CurveTest {
  private static double[] at(Curve curve, double... inputs) {
    return Arrays.stream(inputs).map(curve::at).toArray();
  }

  @Test
  void aLinearCurveRampsEitherWayAndIsFlatBeyond() {
    assertThat(at(Curve.linear(2, 6), 0, 2, 3, 6, 9)).containsExactly(0, 0, 0.25, 1, 1);
    assertThat(at(Curve.linear(6, 2), 0, 3, 6, 9)).containsExactly(1, 0.75, 0, 0);
    assertThat(at(Curve.linear(2, 6).inverted(), 0, 3, 9)).containsExactly(1, 0.75, 0);
  }

  @Test
  void aPowerCurveBendsTheRamp() {
    assertThat(at(Curve.power(0, 4, 2), -1, 2, 5))
        .containsExactly(new double[] {0, 0.25, 1}, within(1e-12));
    assertThat(Curve.power(0, 4, 0.5).at(1)).isCloseTo(0.5, within(1e-12));
  }

  @Test
  void aLogisticCurveIsAHalfAtItsMidpointAndNeverOverflows() {
    assertThat(at(Curve.logistic(3, 2), -1e308, 3, 4, 1e308))
        .containsExactly(new double[] {0, 0.5, 1 / (1 + StrictMath.exp(-2)), 1}, within(1e-12));
    assertThat(Curve.logistic(3, -2).at(4)).isLessThan(0.5);
  }

  @Test
  void aCurveThroughPointsJoinsThem() {
    assertThat(at(Curve.through(0, 1, 2, 3, 6, -1), -5, 1, 2, 5, 6, 50))
        .containsExactly(1, 2, 3, 0, -1, -1);
  }

  @Test
  void impossibleCurvesAreRefused() {
    List<Runnable> mistakes =
        List.of(
            () -> Curve.linear(1, 1),
            () -> Curve.linear(Double.NaN, 1),
            () -> Curve.power(0, 1, 0),
            () -> Curve.logistic(0, 0),
            () -> Curve.through(0, 0, 1),
            () -> Curve.through(1, 0, 1, 1),
            () -> Curve.linear(0, 1).at(Double.NaN));
    for (Runnable mistake : mistakes) {
      assertThatIllegalArgumentException()
          .isThrownBy(mistake::run)
          .withMessageStartingWith("Curve");
    }
  }
}
