package prowl.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;
import prowl.testkit.Allocations;
import prowl.trace.Tracer;

class BlackboardTest {
  private record Move(String name) {}

  private static final SaveGame SAVES = SaveGame.of("test");
  private static final Move JAB = new Move("jab");
  private static final Move KICK = new Move("kick");
  private static final BlackboardKey.OfDouble WAIT = BlackboardKey.ofDouble("wait");
  private static final BlackboardKey.OfLong TARGET = BlackboardKey.ofLong("target");
  private static final BlackboardKey.OfBoolean ALARM = BlackboardKey.ofBoolean("alarm");
  private static final BlackboardKey.OfVector HOME = BlackboardKey.ofVector("home");
  private static final BlackboardKey.OfObject<Move> MOVE =
      BlackboardKey.ofObject("move", List.of(JAB, KICK), Move::name);

  private final Blackboard board = Blackboard.of(WAIT, TARGET, ALARM, HOME, MOVE);

  private void fill() {
    board.set(WAIT, 1.5);
    board.set(TARGET, Long.MAX_VALUE);
    board.set(ALARM, true);
    board.set(HOME, 1, 2, 3);
    board.set(MOVE, KICK);
  }

  @Test
  void entriesAreEmptyUntilSetAndAfterClearing() {
    assertThat(board.has(TARGET)).isFalse();
    fill();
    assertThat(List.of(board.get(WAIT), board.get(TARGET), board.get(ALARM), board.find(MOVE)))
        .isEqualTo(List.of(1.5, Long.MAX_VALUE, true, KICK));
    assertThat(board.get(HOME, new Vector3f())).isEqualTo(new Vector3f(1, 2, 3));
    board.clear();
    assertThat(board.has(WAIT)).isFalse();
    assertThat(board.get(WAIT)).isZero();
    assertThat(board.find(MOVE)).isNull();
    board.set(TARGET, 0);
    assertThat(board.has(TARGET)).isTrue();
  }

  @Test
  void aSquadSharesABoardButNotItsRunState() {
    BehaviorTree<Blackboard> tree =
        BehaviorTree.of(Behavior.cooldown(9, Behavior.action("call", b -> b.set(ALARM, true))));
    TreeRunner<Blackboard> second = TreeRunner.of(board, tree);
    TreeRunner.of(board, tree).update(1);
    assertThat(board.get(ALARM)).isTrue();
    second.update(1);
    assertThat(second.hasSucceeded()).isTrue();
  }

  @Test
  void badKeysAndValuesAreRefusedAndChangeNothing() {
    Snapshot before = Snapshot.of(board);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> board.get(BlackboardKey.ofDouble("wait")))
        .withMessageContaining("\"wait\" is not on this board");
    assertThatIllegalArgumentException().isThrownBy(() -> board.set(WAIT, Double.NaN));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> board.set(HOME, new Vector3f(0, Float.NaN, 0)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> board.set(MOVE, new Move("bite")))
        .withMessageContaining("[jab, kick]");
    assertThatNullPointerException().isThrownBy(() -> board.set(MOVE, null));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Blackboard.of(WAIT, BlackboardKey.ofLong("wait")));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> BlackboardKey.ofObject("m", List.of(JAB, JAB), Move::name));
    assertThat(before.firstDifference()).isEmpty();
  }

  @Test
  void aSaveSurvivesAddedReorderedAndRenamedKeysAndValues() {
    fill();
    byte[] save = SAVES.save(board);
    Blackboard same = Blackboard.of(WAIT, TARGET, ALARM, HOME, MOVE);
    SAVES.load(same, save);
    assertThat(Snapshot.of(same).hash()).isEqualTo(Snapshot.of(board).hash());

    BlackboardKey.OfObject<String> move =
        BlackboardKey.ofObject("move", List.of("stomp", "jab"), name -> name);
    Blackboard later = Blackboard.of(move, BlackboardKey.ofLong("new"), HOME);
    assertThatThrownBy(() -> SAVES.load(later, save)).hasMessageContaining("\"kick\" no longer");
    SAVES.withRename("kick", "stomp").load(later, save);
    assertThat(later.find(move)).isEqualTo("stomp");
    assertThat(later.get(HOME, new Vector3d())).isEqualTo(new Vector3d(1, 2, 3));
  }

  @Test
  void anObjectKeyCanFollowAListThatIsReloaded() {
    List<Move> table = new ArrayList<>(List.of(JAB));
    BlackboardKey.OfObject<Move> move = BlackboardKey.ofObject("move", () -> table, Move::name);
    Blackboard live = Blackboard.of(move);
    live.set(move, JAB);
    Snapshot jabbing = Snapshot.of(live);
    table.add(0, KICK);
    live.set(move, KICK);
    jabbing.restore();
    assertThat(live.find(move)).isSameAs(JAB);
    table.remove(JAB);
    SAVES.load(live, SAVES.save(live));
    assertThat(live.has(move)).isFalse();
  }

  @Test
  void traceGivesEveryEntryAndThenOnlyChanges() {
    fill();
    List<String> lines = new ArrayList<>();
    board.trace(Tracer.of(event -> lines.add(event.name() + "=" + event.text("value"))));
    fill();
    board.clear(MOVE);
    assertThat(lines)
        .containsExactly(
            "wait=1.5",
            "target=9223372036854775807",
            "alarm=true",
            "home=(1, 2, 3)",
            "move=kick",
            "move=");
  }

  @Test
  void usingAndRollingBackAllocateNothing() {
    Snapshot snapshot = Snapshot.of(board);
    Vector3d home = new Vector3d();
    Runnable round =
        () -> {
          fill();
          snapshot.capture();
          board.clear();
          snapshot.restore();
          board.set(WAIT, board.get(WAIT) + board.get(HOME, home).x + (double) board.get(TARGET));
        };
    assertThat(Allocations.steadyBytes(300, round)).isZero();
  }
}
