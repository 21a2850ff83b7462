package prowl.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import prowl.math.RandomStream;

/** The bits and shared slots must behave as an object for each node, with its own fields, does. */
class PlainTwinTest {
  private static final class Twin {
    final List<Twin> children = new ArrayList<>();
    final NodeType type;
    final String name;
    final int ticks;
    boolean running;
    int cursor;
    int count;

    Twin(RandomStream random, String name, int depth) {
      List<NodeType> types =
          depth == 0
              ? List.of(NodeType.TASK, NodeType.TASK, NodeType.WAIT)
              : List.of(
                  NodeType.SEQUENCE,
                  NodeType.FALLBACK,
                  NodeType.PARALLEL,
                  NodeType.TIMEOUT,
                  NodeType.REPEAT);
      type = types.get(random.nextInt(types.size()));
      this.name = name;
      ticks = random.roll(1, 5);
      for (int i = 0; i < (depth == 0 ? 0 : type.isNamed() ? 3 : 1); i++) {
        children.add(new Twin(random, name + i, depth - 1));
      }
    }

    Behavior<List<String>> behavior() {
      List<Behavior<List<String>>> below = children.stream().map(Twin::behavior).toList();
      return switch (type) {
        case TASK -> Behavior.task(name, (log, c) -> work(log, (int) c.elapsed()));
        case WAIT -> Behavior.waitFor(name, ticks);
        case SEQUENCE -> Behavior.sequence(name, below.get(0), below.get(1), below.get(2));
        case FALLBACK -> Behavior.fallback(name, below.get(0), below.get(1), below.get(2));
        case PARALLEL -> Behavior.parallel(name, below.get(0), below.get(1), below.get(2));
        case TIMEOUT -> Behavior.timeout(2 * ticks, below.get(0));
        default -> Behavior.repeat(ticks, below.get(0));
      };
    }

    Status work(List<String> log, int age) {
      log.add(name + "@" + age);
      return age < ticks - 1 ? Status.RUNNING : Status.of(log.size() % 5 != 0);
    }

    Status tick(List<String> log) {
      boolean first = !running;
      count = first ? 0 : count + 1;
      cursor = first ? 0 : cursor;
      Status status =
          switch (type) {
            case TASK -> work(log, count);
            case WAIT -> count < ticks ? Status.RUNNING : Status.SUCCESS;
            case SEQUENCE, FALLBACK -> series(log, Status.of(type == NodeType.SEQUENCE));
            case PARALLEL -> together(log, first);
            case TIMEOUT -> count < 2 * ticks ? children.get(0).tick(log) : Status.FAILURE;
            default -> again(children.get(0).tick(log));
          };
      running = true;
      if (status != Status.RUNNING) {
        stop();
      }
      return status;
    }

    Status again(Status status) {
      return status == Status.SUCCESS && ++cursor < ticks ? Status.RUNNING : status;
    }

    Status series(List<String> log, Status goOn) {
      for (; cursor < children.size(); cursor++) {
        Status status = children.get(cursor).tick(log);
        if (status != goOn) {
          return status;
        }
      }
      return goOn;
    }

    Status together(List<String> log, boolean first) {
      for (Twin child : children) {
        if ((first || child.running) && child.tick(log) == Status.FAILURE) {
          return Status.FAILURE;
        }
      }
      return children.stream().anyMatch(child -> child.running) ? Status.RUNNING : Status.SUCCESS;
    }

    void stop() {
      running = false;
      children.forEach(Twin::stop);
    }
  }

  @Property(seed = "1", tries = 100)
  void aRunnerCallsWhatThePlainTwinCalls(@ForAll long seed) {
    Twin twin = new Twin(RandomStream.of(seed), "n", 5);
    List<String> expected = new ArrayList<>();
    List<String> actual = new ArrayList<>();
    TreeRunner<List<String>> runner = TreeRunner.of(actual, BehaviorTree.of(twin.behavior()));
    for (int i = 0; i < 100; i++) {
      runner.update(1);
      assertThat(twin.tick(expected) == Status.SUCCESS).isEqualTo(runner.hasSucceeded());
    }
    assertThat(actual).isEqualTo(expected);
  }
}
