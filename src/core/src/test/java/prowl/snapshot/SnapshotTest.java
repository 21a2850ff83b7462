package prowl.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import prowl.testkit.Allocations;

class SnapshotTest {
  private final Hoard hoard = Hoard.full();

  static Stream<Arguments> changes() {
    return Stream.of(
        change(h -> h.awake = false, "awake: true, then false"),
        change(h -> h.gold = 1, "gold: -70000, then 1"),
        change(h -> h.heat = 0, "heat: -0.0, then 0.0"),
        change(h -> h.title = "x", "then \"x\""),
        change(h -> h.mood = Hoard.Mood.CALM, "mood: \"ANGRY\", then \"CALM\""),
        change(h -> h.weapon = -1, "weapon: \"fire\", then \"\""),
        change(h -> h.position.y = 5, "position/y: 2.0, then 5.0"),
        change(h -> h.dice[1] = 1, "dice/1: 6, then 1"),
        change(h -> h.visitors = new long[1], "visitors: 3 items, then 1 items"),
        change(h -> h.shelf.clear(), "shelf: 1 items, then 0 items"),
        change(h -> h.eggs.at(0).cracks = 9, "eggs/7/cracks: 1, then 9"),
        change(h -> h.eggs.add(8, h.eggs.removeAt(0)), "eggs/ids/0: 7, then 8"));
  }

  private static Arguments change(Consumer<Hoard> change, String difference) {
    return Arguments.of(change, difference);
  }

  @ParameterizedTest
  @MethodSource("changes")
  void aChangeIsNamedHashedAndUndone(Consumer<Hoard> change, String difference) {
    Snapshot snapshot = Snapshot.of(hoard);
    change.accept(hoard);
    assertThat(snapshot.firstDifference().orElseThrow()).endsWith(difference);
    assertThat(Snapshot.of(hoard).hash()).isNotEqualTo(snapshot.hash());

    snapshot.restore();

    assertThat(snapshot.firstDifference()).isEmpty();
    assertThat(Snapshot.of(hoard).hash()).isEqualTo(Snapshot.of(Hoard.full()).hash());
  }

  @Test
  void checkingAStepNamesTheFieldThatDependsOnAForgottenOne() {
    int[] forgotten = {0};
    Snapshot.checkStep(hoard, () -> hoard.gold += 5);
    assertThat(hoard.gold).isEqualTo(-69_995);
    assertThatThrownBy(
            () -> Snapshot.checkStep(hoard, () -> hoard.eggs.at(0).cracks += ++forgotten[0]))
        .hasMessageContaining("eggs/7/cracks: 2, then 3");
  }

  @Test
  void aChoiceFollowsItsNameWhenTheListChanges() {
    int[] index = {0};
    List<List<String>> lists = List.of(List.of("a", "b"), List.of("b", "a"), List.of("b"));
    int[] version = {0};
    Snapshot snapshot =
        Snapshot.of(archive -> index[0] = archive.syncChoice("c", index[0], lists.get(version[0])));
    version[0] = 1;
    snapshot.restore();
    assertThat(index[0]).isOne();
    version[0] = 2;
    index[0] = 0;
    snapshot.restore();
    assertThat(index[0]).isEqualTo(-1);
  }

  @Test
  void mistakesInASyncMethodAreExplained() {
    assertThatThrownBy(() -> Snapshot.of(archive -> archive.begin("bag")))
        .hasMessageContaining("bag: begin() has no end()");
    assertThatThrownBy(() -> Snapshot.of(Archive::end)).hasMessageContaining("has no begin()");
    Syncable[] loop = new Syncable[1];
    loop[0] = archive -> archive.sync("mate", loop[0]);
    assertThatThrownBy(() -> Snapshot.of(loop[0])).hasMessageContaining("sync each other");
    Snapshot lopsided =
        Snapshot.of(archive -> hoard.gold = archive.isLoading() ? 0 : archive.sync("gold", 1));
    assertThatThrownBy(lopsided::restore).hasMessageContaining("read other fields");
  }

  @Test
  void capturingHashingAndRestoringAllocateNothing() {
    Snapshot snapshot = Snapshot.of(hoard);
    Runnable frame =
        () -> {
          snapshot.capture();
          hoard.owner = snapshot.hash();
          snapshot.restore();
        };
    assertThat(Allocations.steadyBytes(500, frame)).isZero();
  }
}
