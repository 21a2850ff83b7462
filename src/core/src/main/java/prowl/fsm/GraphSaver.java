package prowl.fsm;

import org.jspecify.annotations.Nullable;
import prowl.internal.ArchiveRoles.Load;
import prowl.internal.ArchiveRoles.Taped;
import prowl.internal.Words;
import prowl.snapshot.Archive;
import prowl.snapshot.Variants;

/** Saves and restores a machine's place in its graph, which may have changed since. */
@SuppressWarnings("ReferenceEquality") // States and graphs are told apart by identity.
final class GraphSaver {
  private GraphSaver() {}

  static <T> void sync(
      GraphMover<T> machine, @Nullable Variants<StateGraph<T>> variants, Archive archive) {
    StateGraph<T> graph = archive.syncDefinition("graph", machine.graph, variants);
    if (graph != machine.graph) {
      machine.adopt(graph);
      machine.current = machine.initial;
      machine.previous = null;
    }
    if (archive instanceof Load && hasGainedOrLostStates(graph, archive)) {
      startAfresh(machine);
      return;
    }
    int index = archive.syncChoice("state", machine.innermost().index, graph.stateNames());
    archive.require(
        index >= 0, "the state has no name. Map a state with withRename, not withRemoved");
    // The saved state may have gained children since, and a snapshot's may be of an outdated graph.
    machine.current =
        archive instanceof Taped taped
            ? taped.carry(machine.current)
            : graph.state(index).firstLeaf();
    int before = machine.previous == null ? -1 : ((GraphState<T>) machine.previous).index;
    before = archive.syncChoice("previous", before, graph.stateNames());
    machine.previous = before < 0 ? null : graph.state(before);
    machine.entered = machine.started ? machine.innermost().path.size() : 0;
    machine.reserve(machine.entered);
    archive.begin("active");
    for (int depth = 0; depth < machine.entered; depth++) {
      machine.active[depth].state = machine.stateAt(depth);
      archive.begin(machine.stateAt(depth).name);
      machine.active[depth].syncFields(archive, graph, machine.now);
      archive.end();
    }
    archive.end();
    machine.extras().signals.sync(archive, graph.signalNames());
    machine.paused().sync(archive, graph.stateNames(), machine.now);
    machine.suspended().sync(archive, graph, machine.now);
    archive.require(
        machine.started || machine.suspended().size() == 0, "a new machine has suspended states");
    if (archive.isLoading() && machine.started) {
      fitToGraph(machine, archive, index >= 0 && graph.state(index) == machine.current);
    }
  }

  /** Returns whether just one of the save and the graph is of a monster that has only a tree. */
  private static boolean hasGainedOrLostStates(StateGraph<?> graph, Archive save) {
    String first = graph.initial().name;
    String saved = save.sync("state", first);
    return (saved.equals(Words.TREE_ALONE) || first.equals(Words.TREE_ALONE))
        && !graph.stateNames().contains(saved);
  }

  /** Leaves the machine to enter its first state in its next update. Its clock goes on. */
  private static void startAfresh(GraphMover<?> machine) {
    long now = machine.now;
    machine.clear();
    machine.now = now;
    machine.entered = 0;
    machine.paused().clear();
    machine.suspended().clear();
  }

  /** Mends what a restore has brought from another reading or version of the graph. */
  private static <T> void fitToGraph(GraphMover<T> machine, Archive archive, boolean inPlace) {
    StateGraph<T> graph = machine.graph;
    GraphState<T> nearest = inPlace ? machine.innermost() : graph.findNearest(machine.innermost());
    GraphState<T> leaf = nearest == null ? graph.initial() : nearest.firstLeaf();
    if (!machine.suspended().fits(graph, leaf)) {
      machine.suspended().forget(archive);
    }
    if (!inPlace) {
      machine.rearrange(leaf);
    }
  }
}
