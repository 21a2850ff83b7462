package prowl.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import prowl.internal.Flicks;
import prowl.snapshot.Archive;

/**
 * Syncs the runs of one tree. A save holds only what cannot be derived: the running leaves, the
 * decorators' timers and counts, and the pickers. So branches can be added, moved and wrapped.
 */
final class TreeSaver<T> {
  private static final String RUNNING = "running";

  private final List<LeafNode<T>> leaves = new ArrayList<>();
  private final List<String> leafNames = new ArrayList<>();
  private final List<KeeperNode<T>> keepers = new ArrayList<>();

  /** For each node, the field that holds it: its name, or its path if the name is not its alone. */
  private final String[] fields;

  TreeSaver(Node<T>[] nodes) {
    fields = new String[nodes.length];
    List<String> names = new ArrayList<>();
    for (Node<T> node : nodes) {
      names.add(node.savedName);
    }
    for (Node<T> node : nodes) {
      boolean unique = names.indexOf(node.savedName) == names.lastIndexOf(node.savedName);
      fields[node.index] = unique ? node.savedName : '/' + node.path;
      if (node instanceof LeafNode<T> leaf) {
        leaves.add(leaf);
        leafNames.add(leaf.name);
      } else if (node instanceof KeeperNode<T> keeper) {
        keepers.add(keeper);
      }
    }
  }

  void sync(Archive archive, TreeRun<T> run) {
    run.now = archive.sync("now", run.now);
    run.tick = archive.sync("dt", run.tick);
    archive.require(
        Flicks.isValid(run.now) && Flicks.isValid(run.tick), "the time is out of range");
    if (archive.isLoading()) {
      Arrays.fill(run.slots, 0);
      loadLeaves(archive, run);
    } else {
      saveLeaves(archive, run);
    }
    archive.begin("decorators");
    for (int i = 0; i < keepers.size(); i++) {
      KeeperNode<T> keeper = keepers.get(i);
      boolean loading = archive.isLoading();
      long value =
          archive.sync(fields[keeper.index], loading ? KeeperNode.NOTHING : keeper.kept(run));
      archive.require(!loading || keeper.restore(run, value), "a timer or count is impossible");
    }
    archive.end();
    archive.begin("pickers");
    for (int i = 0; i < run.pickers.size(); i++) {
      archive.sync(fields[run.tree.utilities.get(i).index], run.pickers.get(i));
    }
    archive.end();
  }

  private void saveLeaves(Archive archive, TreeRun<T> run) {
    int count = 0;
    for (int i = 0; i < leaves.size(); i++) {
      count += run.isRunning(leaves.get(i).index) ? 1 : 0;
    }
    archive.syncLength(RUNNING, count);
    archive.begin(RUNNING);
    for (int i = 0, item = 0; i < leaves.size(); i++) {
      LeafNode<T> leaf = leaves.get(i);
      if (run.isRunning(leaf.index)) {
        archive.begin(item++);
        archive.syncChoice("node", i, leafNames);
        archive.sync("path", leaf.pathHash);
        archive.sync("time", run.slots[leaf.slot]);
        archive.end();
      }
    }
    archive.end();
  }

  private void loadLeaves(Archive archive, TreeRun<T> run) {
    int count = archive.syncLength(RUNNING, 0);
    archive.begin(RUNNING);
    for (int item = 0; item < count; item++) {
      archive.begin(item);
      int named = archive.syncChoice("node", -1, leafNames);
      archive.require(named >= 0, "the running node has no name");
      LeafNode<T> leaf = find(archive, leafNames.get(named), archive.sync("path", 0L));
      long time = archive.sync("time", run.now);
      archive.require(leaf.isValid(time, run.now), "the node's time is out of range");
      archive.require(run.markBranch(leaf), "two nodes are running that cannot run together");
      run.slots[leaf.slot] = time;
      archive.end();
    }
    archive.end();
  }

  /** Returns the leaf of this name at this path or, if it has moved, the only one of the name. */
  private LeafNode<T> find(Archive archive, String name, long pathHash) {
    int found = 0;
    int namesakes = 0;
    for (int i = 0; i < leaves.size(); i++) {
      if (leafNames.get(i).equals(name)) {
        if (leaves.get(i).pathHash == pathHash) {
          return leaves.get(i);
        }
        found = i;
        namesakes++;
      }
    }
    if (namesakes > 1) {
      archive.require(
          false,
          "\""
              + name
              + "\" has moved, and several nodes have that name. Leave it to the one that the save"
              + " means");
    }
    return leaves.get(found);
  }
}
