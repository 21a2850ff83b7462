package prowl.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import prowl.snapshot.Snapshot;

class RandomStreamTest {
  @Test
  void seedZeroGivesThePublishedSplitMixSequence() {
    RandomStream random = RandomStream.of(0);
    assertThat(random.nextLong()).isEqualTo(0xE220A8397B1DCDAFL);
    assertThat(random.nextLong()).isEqualTo(0x6E789E6AA1B965F4L);
  }

  @Test
  void streamsOfNeighbouringSeedsAndIdsShareNothing() {
    LongStream draws =
        LongStream.range(0, 400)
            .mapToObj(i -> RandomStream.of(i / 20, i % 20))
            .flatMapToLong(random -> LongStream.generate(random::nextLong).limit(50));
    assertThat(draws.distinct().count()).isEqualTo(20_000);
  }

  @Test
  void rollsIncludeBothEndsEvenly() {
    RandomStream random = RandomStream.of(3);
    int[] counts = new int[3];
    for (int i = 0; i < 30_000; i++) {
      counts[random.roll(5, 7) - 5]++;
    }
    assertThat(Arrays.stream(counts)).allMatch(count -> Math.abs(count - 10_000) < 300);
  }

  @Test
  void certainChancesAreCertain() {
    RandomStream random = RandomStream.of(4);
    for (int i = 0; i < 1000; i++) {
      assertThat(random.chance(1)).isTrue();
      assertThat(random.chance(0)).isFalse();
      assertThat(random.nextDouble(1, 4)).isBetween(1.0, 4.0);
    }
  }

  @Test
  void badArgumentsDrawNothing() {
    RandomStream random = RandomStream.of(5);
    Snapshot before = Snapshot.of(random);
    assertThatThrownBy(() -> random.nextInt(0)).hasMessageContaining("1 or more, found 0");
    assertThatThrownBy(() -> random.roll(2, 1)).hasMessageContaining("2 or more, found 1");
    assertThatThrownBy(() -> random.nextDouble(2, 1)).hasMessageContaining("max minus min");
    assertThatThrownBy(() -> random.chance(Double.NaN)).hasMessageContaining("found NaN");
    assertThat(before.firstDifference()).isEmpty();
  }
}
