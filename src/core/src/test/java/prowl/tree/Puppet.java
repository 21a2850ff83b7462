package prowl.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import prowl.math.RandomStream;

/** An agent whose tasks log their callbacks, and run until a test gives them a result. */
final class Puppet {
  static final double DT = 1f / 60;

  final List<String> calls = new ArrayList<>();
  final Map<String, Status> results = new HashMap<>();
  final Map<String, Runnable> hooks = new HashMap<>();
  final TreeRunner<Puppet> runner;
  boolean alarmed;
  double hunger;

  Puppet(Behavior<Puppet> root) {
    this(BehaviorTree.of(root));
  }

  Puppet(BehaviorTree<Puppet> tree) {
    runner = TreeRunner.of(this, tree, RandomStream.of(1));
  }

  static Behavior<Puppet> job(String name) {
    return Behavior.task(
        name,
        new TreeTask<Puppet>() {
          @Override
          public void start(Puppet puppet, TaskContext context) {
            puppet.called("start " + name);
          }

          @Override
          public Status update(Puppet puppet, TaskContext context) {
            puppet.called(name);
            return puppet.results.getOrDefault(name, Status.RUNNING);
          }

          @Override
          public void finish(Puppet puppet, TaskContext context, Status result) {
            puppet.called(result.name().toLowerCase(Locale.ROOT) + " " + name);
          }

          @Override
          public void abort(Puppet puppet, TaskContext context) {
            puppet.called("abort " + name);
          }
        });
  }

  /** Runs a tick, and returns the callbacks since the last one. */
  List<String> tick() {
    runner.update(DT);
    return drain();
  }

  List<String> drain() {
    List<String> made = List.copyOf(calls);
    calls.clear();
    return made;
  }

  /** Returns how many ticks the root takes to end. */
  int ticksToEnd() {
    int ticks = 0;
    do {
      runner.update(DT);
      ticks++;
    } while (!runner.hasSucceeded() && !runner.hasFailed() && ticks < 1000);
    return ticks;
  }

  private void called(String call) {
    calls.add(call);
    hooks.getOrDefault(call, () -> {}).run();
  }
}
