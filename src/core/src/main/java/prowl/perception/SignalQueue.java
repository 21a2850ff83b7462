package prowl.perception;

import java.util.ArrayList;
import java.util.List;
import prowl.Ids;
import prowl.collision.CollisionWorld;
import prowl.internal.Checks;
import prowl.snapshot.Archive;

/**
 * The signals that wait for the next update, and those of the last one, which its events and the
 * debug drawing still read. The objects are reused.
 */
final class SignalQueue {
  private final CollisionWorld world;
  private List<Signal> waiting = new ArrayList<>();
  private List<Signal> played = new ArrayList<>();
  private int size;
  private int playedCount;

  SignalQueue(CollisionWorld world) {
    this.world = world;
  }

  int size() {
    return size;
  }

  Signal at(int index) {
    return waiting.get(index);
  }

  int playedCount() {
    return playedCount;
  }

  Signal played(int index) {
    return played.get(index);
  }

  Signal add(Sense sense, String tag, double x, double y, double z) {
    reserve(size + 1);
    Signal signal = waiting.get(size++);
    signal.reset(sense, tag, x, y, z);
    return signal;
  }

  Signal add(Noise noise, double x, double y, double z) {
    Acoustics.check(noise, world);
    Space.checkPoint("Noise position", x, y, z);
    Signal signal = add(Sense.HEARING, noise.tag(), x, y, z);
    signal.radius = noise.radius();
    signal.resistance = noise.resistance();
    signal.roundWalls = noise.hasPathsRoundWalls();
    signal.listeners = noise.listeners();
    return signal;
  }

  Signal add(Stimulus stimulus, double x, double y, double z) {
    Checks.notNull("Stimulus", stimulus);
    Space.checkPoint("Stimulus position", x, y, z);
    Signal signal = add(Sense.STIMULUS, stimulus.tag(), x, y, z);
    signal.radius = stimulus.radius();
    signal.amount = stimulus.gain();
    signal.listeners = stimulus.listeners();
    return signal;
  }

  /** Turns the waiting signals into the played ones, at the same indexes. */
  void finishTick() {
    List<Signal> spare = played;
    played = waiting;
    playedCount = size;
    waiting = spare;
    size = 0;
  }

  void sync(Archive archive) {
    int length = archive.syncLength("signals", size);
    reserve(length);
    size = length;
    archive.begin("signals");
    for (int i = 0; i < size; i++) {
      if (archive.isLoading()) {
        at(i).reset(Sense.HEARING, "", 0, 0, 0);
        at(i).news.reset(Ids.NOBODY);
      }
      archive.begin(i);
      at(i).sync(archive);
      archive.end();
    }
    archive.end();
    if (archive.isLoading()) {
      playedCount = 0;
    }
  }

  /** Grows both lists, so that a burst warms the queue whichever list meets the next one. */
  private void reserve(int capacity) {
    while (waiting.size() < capacity) {
      waiting.add(new Signal());
      played.add(new Signal());
    }
  }
}
