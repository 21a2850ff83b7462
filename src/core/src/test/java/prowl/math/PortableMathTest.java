package prowl.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import prowl.testkit.Allocations;

class PortableMathTest {
  @Property(seed = "1", tries = 2000)
  void agreesWithStrictMath(@ForAll long seed) {
    RandomStream random = RandomStream.of(seed);
    double angle = random.nextDouble(-1, 1) * StrictMath.pow(10, random.roll(-3, 5));
    double x = random.nextDouble(-50, 50);
    double y = random.nextDouble(-50, 50);
    assertThat(PortableMath.sin(angle)).isCloseTo(StrictMath.sin(angle), within(1e-15));
    assertThat(PortableMath.cos(angle)).isCloseTo(StrictMath.cos(angle), within(1e-15));
    assertThat(PortableMath.atan2(y, x)).isCloseTo(StrictMath.atan2(y, x), within(1e-15));
    assertThat(PortableMath.exp(14 * x) / StrictMath.exp(14 * x)).isCloseTo(1, within(1e-15));
    double base = Math.abs(x);
    assertThat(PortableMath.pow(base, y) / StrictMath.pow(base, y)).isCloseTo(1, within(1e-12));
  }

  @Test
  void edgesGiveWhatAGameExpects() {
    assertThat(PortableMath.sin(0)).isZero();
    assertThat(PortableMath.cos(0)).isOne();
    assertThat(PortableMath.sin(1e300)).isBetween(-1.0, 1.0);
    assertThat(PortableMath.sin(Double.POSITIVE_INFINITY)).isNaN();
    assertThat(PortableMath.atan2(0, 0)).isZero();
    assertThat(PortableMath.atan2(0, -1)).isEqualTo(Math.PI);
    assertThat(PortableMath.atan2(Double.NaN, 1)).isNaN();
    assertThat(PortableMath.exp(0)).isOne();
    assertThat(PortableMath.exp(710)).isInfinite();
    assertThat(PortableMath.exp(-800)).isZero();
    assertThat(PortableMath.exp(Double.NaN)).isNaN();
    assertThat(PortableMath.pow(0, 0)).isOne();
    assertThat(PortableMath.pow(0, 0.5)).isZero();
    assertThat(PortableMath.pow(1, 0.5)).isOne();
    assertThat(PortableMath.pow(-2, 3)).isEqualTo(-8);
    assertThat(PortableMath.pow(-1, 101)).isEqualTo(-1);
    assertThat(PortableMath.pow(-2, 0.5)).isNaN();
    assertThat(PortableMath.pow(0x1p-1060, 0.5) / 0x1p-530).isCloseTo(1, within(1e-12));
  }

  @Test
  void allocatesNothing() {
    double[] x = {0.3};
    Runnable all =
        () -> {
          double angle = PortableMath.atan2(PortableMath.sin(x[0]), PortableMath.cos(x[0]));
          x[0] = PortableMath.pow(PortableMath.exp(angle), 0.7);
        };
    assertThat(Allocations.steadyBytes(1000, all)).isZero();
  }
}
