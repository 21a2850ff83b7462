package prowl.perception;

import org.jspecify.annotations.Nullable;
import prowl.Ids;
import prowl.internal.Bits;
import prowl.perception.PerceptionEvent.Kind;
import prowl.snapshot.Archive;

/** What one agent sees and remembers, and how a tick's findings change that into events. */
final class Sensor {
  /** Room for more visible targets than this is taken only by the agents that need it. */
  private static final int FIRST_CAPACITY = 32;

  private final PerceptionAgent owner;

  /** Null for senses without memory, once an update has let go of what earlier ones remembered. */
  @Nullable MemoryBank memories;

  private @Nullable MemoryBank bank;
  private @Nullable Farewells farewells;
  long[] visible;
  double[] squaredDistances;
  int visibleCount;

  Sensor(PerceptionAgent owner, Senses senses) {
    this.owner = owner;
    memories = senses.remembers() ? bank() : null;
    int capacity = senses.envelope == null ? 0 : Math.min(senses.maxVisible, FIRST_CAPACITY);
    visible = new long[capacity];
    squaredDistances = new double[capacity];
  }

  boolean sees(long target) {
    return contains(visible, 0, visibleCount, target);
  }

  @SuppressWarnings("ReferenceEquality") // Definitions are told apart by identity.
  void swap(Senses senses) {
    Senses old = owner.senses;
    if (senses == old) {
      return;
    }
    owner.senses = senses;
    owner.lookDue = true;
    if (!senses.noticesEveryTeam()) {
      owner.scene.turnover.noteSidesChanged();
    }
    if (senses.remembers()) {
      memories = bank();
    }
    if (memories != null) {
      memories.holdFirst();
    }
  }

  void forget(long target) {
    int kept = 0;
    for (int i = 0; i < visibleCount; i++) {
      if (visible[i] != target) {
        squaredDistances[kept] = squaredDistances[i];
        visible[kept++] = visible[i];
      }
    }
    int at = memories == null ? MemoryBlock.NONE : memories.find(target);
    Memory memory = null;
    if (memories != null && at != MemoryBlock.NONE) {
      memory = memories.read(at, owner.scene.scratch);
      memories.remove(at);
    }
    int queued = owner.scene.signals.size();
    if (kept < visibleCount || memory != null || (memories != null && queued > 0)) {
      farewells().add(target, kept < visibleCount, memory, queued);
    }
    visibleCount = kept;
  }

  void forgetAll() {
    while (visibleCount > 0) {
      forget(visible[0]);
    }
    while (memories != null && memories.size() > 0) {
      forget(memories.words[MemoryBlock.TARGET]);
    }
    farewells().addAll(owner.scene.signals.size());
  }

  /** Ends the agent's part in an update. */
  void age(EventBuffer events) {
    if (farewells != null) {
      farewells.clear();
    }
    if (memories != null && !owner.senses.remembers()) {
      memories.forgetAll(events);
      memories = null;
    } else if (memories != null && memories.end > 0) {
      memories.age(events);
    }
  }

  /** Replaces the visible targets with those of a look. */
  void takeLook(Sightings seen, int from, int count, TargetFacts facts, EventBuffer events) {
    if (memories != null && owner.senses.remembers()) {
      memories.takeLook(seen, from, count, facts, events.spare);
    }
    // Most looks see the same targets as the last, in the same order.
    long difference = count ^ visibleCount;
    for (int i = 0, shared = Math.min(count, visibleCount); i < shared; i++) {
      difference |= visible[i] ^ seen.id(from + i);
      squaredDistances[i] = seen.squaredDistance(from + i);
    }
    if (difference != 0) {
      if (owner.wantsEvents()) {
        reportChanges(seen, from, from + count, events);
      }
      reserve(count);
      for (int i = 0; i != count; i++) {
        visible[i] = seen.id(from + i);
        squaredDistances[i] = seen.squaredDistance(from + i);
      }
      visibleCount = count;
      renewHint();
    }
  }

  /**
   * Lets go of the targets that were removed, hidden or replaced, or that changed sides, without
   * waiting for the next look.
   *
   * @param looked whether a look follows, which loses those that are simply out of sight
   */
  void review(boolean looked, EventBuffer events) {
    if (farewells != null) {
      farewells.report(owner, events);
    }
    FocusRule rule = owner.senses.focus;
    if (memories != null && rule != null && rule.usesThreat()) {
      memories.fade(rule);
    }
    Turnover turnover = owner.scene.turnover;
    boolean sides = turnover.sidesChanged() && !owner.senses.noticesEveryTeam();
    boolean strangers = sides || turnover.anyNewcomer();
    boolean vanished = !looked && turnover.anyVanished();
    if (strangers || vanished) {
      dropVisible(vanished, sides, events);
    }
    if (strangers && memories != null) {
      memories.review(sides, events);
    }
  }

  private void dropVisible(boolean vanished, boolean sides, EventBuffer events) {
    int kept = 0;
    for (int i = 0; i < visibleCount; i++) {
      long target = visible[i];
      String cause = causeOfLoss(target, vanished, sides);
      if (cause != null) {
        report(Kind.LOST, target, events);
        events.blame(owner, cause);
        if (memories != null && memories.find(target) != MemoryBlock.NONE) {
          memories.loseSight(memories.find(target));
        }
      } else {
        squaredDistances[kept] = squaredDistances[i];
        visible[kept++] = target;
      }
    }
    visibleCount = kept;
  }

  /** Returns the trace's word for why a visible target is lost without a look, or null. */
  private @Nullable String causeOfLoss(long target, boolean vanished, boolean sides) {
    Scene scene = owner.scene;
    if (scene.turnover.isNewcomer(target)) {
      return "replaced";
    }
    if (vanished && scene.turnover.hasVanished(target)) {
      return scene.agents.find(target) == null ? "removed" : "hidden";
    }
    PerceptionAgent agent = sides ? scene.agents.find(target) : null;
    return agent != null && !scene.teams.notices(owner, agent.team) ? "team" : null;
  }

  /** Takes in a sound, damage, a call or a stimulus that reached the agent. */
  void receive(int signalIndex, Receptions heard, int at, EventBuffer events) {
    Signal signal = owner.scene.signals.at(signalIndex);
    if (signal.threat == 0) {
      events.add(owner, signalIndex, signal, heard, at);
    }
    if (memories == null
        || !owner.senses.remembers()
        || (farewells != null && farewells.outdates(signalIndex, signal.subject()))
        || signal.subjectTeam == Signal.REPLACED
        || !owner.scene.teams.mayRemember(owner, signal.subjectTeam, signal.sense)) {
      return;
    }
    if (signal.sense == Sense.CALL) {
      memories.learn(signal, events);
    } else if (signal.sense == Sense.DAMAGE) {
      memories.suffer(signal, events);
    } else if (signal.source == Ids.NOBODY
        || (signal.sourceLayers & owner.senses.targetLayers) != 0) {
      Awareness awareness = owner.senses.awareness;
      double gain =
          signal.sense == Sense.HEARING && awareness != null
              ? awareness.hearingGain
              : signal.amount;
      memories.notice(
          signal, heard.x(at), heard.y(at), heard.z(at), gain * heard.strength(at), events);
    }
  }

  /** Fills in {@code view} with the target that matters most, and returns it. */
  Memory focus(Memory view) {
    if (memories != null && owner.memoryCount() > 0) {
      return memories.read(0, view);
    }
    for (int i = 0; i < owner.visibleCount(); i++) {
      PerceptionAgent target = owner.scene.agents.find(visible[i]);
      if (target != null && !target.isNewcomer()) {
        view.reset(target.id);
        view.team = target.team;
        view.place(Sense.SIGHT, target.x, target.y, target.z, owner.scene.now);
        view.inView = true;
        view.awareness = 1;
        view.stage = AwarenessStage.ALERTED;
        return view;
      }
    }
    view.reset(Ids.NOBODY);
    view.known = false;
    return view;
  }

  void sync(Archive archive) {
    int length = archive.syncLength("visible", visibleCount);
    reserve(length);
    visibleCount = length;
    archive.sync("visible", visible, length);
    archive.sync("squaredDistances", squaredDistances, length);
    for (int i = 0; i < length; i++) {
      double squared = squaredDistances[i];
      archive.require(squared >= 0 && squared <= Double.MAX_VALUE, "a distance is impossible");
    }
    renewHint();
    syncMemories(archive);
    boolean pending = farewells != null && !farewells.isEmpty();
    if (archive.syncOptional("forgetting", pending ? 1 : 0, 0) == 1) {
      farewells().sync(archive);
    } else if (farewells != null) {
      farewells.clear();
    }
  }

  /** The senses cannot say whether there are any: they may have been swapped or reloaded since. */
  private void syncMemories(Archive archive) {
    boolean remembers = owner.senses.remembers();
    if (archive.syncOptional("remembers", memories == null ? 0 : 1, remembers ? 1 : 0) == 1) {
      memories = bank();
      memories.sync(archive);
    } else if (archive.isLoading()) {
      if (memories != null) {
        memories.end = 0;
      }
      memories = remembers ? bank() : null;
    }
  }

  private MemoryBank bank() {
    if (bank == null) {
      bank = new MemoryBank(owner);
    }
    return bank;
  }

  private Farewells farewells() {
    if (farewells == null) {
      farewells = new Farewells();
    }
    return farewells;
  }

  private void reportChanges(Sightings seen, int from, int to, EventBuffer events) {
    // From one look to the next, the lists mostly agree at both ends.
    int start = 0;
    int oldEnd = visibleCount;
    int newEnd = to;
    while (start < oldEnd && from + start < to && visible[start] == seen.id(from + start)) {
      start++;
    }
    while (oldEnd > start && newEnd > from + start && visible[oldEnd - 1] == seen.id(newEnd - 1)) {
      oldEnd--;
      newEnd--;
    }
    for (int i = start; i < oldEnd; i++) {
      if (seen.find(visible[i], from + start, newEnd) < 0) {
        report(Kind.LOST, visible[i], events);
      }
    }
    for (int i = from + start; i < newEnd; i++) {
      if (!contains(visible, start, oldEnd, seen.id(i))) {
        report(Kind.FOUND, seen.id(i), events);
      }
    }
  }

  private void report(Kind kind, long target, EventBuffer events) {
    int at = memories == null ? MemoryBlock.NONE : memories.find(target);
    if (memories == null || at == MemoryBlock.NONE) {
      events.add(owner, kind, target);
    } else {
      memories.report(kind, at, memories.stage(at), events);
    }
  }

  /** Returns the bits of {@link PerceptionAgent#visibleHint} that stand for an id. */
  static long hint(long id) {
    long hash = id * Bits.GOLDEN;
    return 1L << (hash >>> 58) | 1L << (hash >>> 52) | 1L << (hash >>> 46);
  }

  private void renewHint() {
    long bits = 0;
    for (int i = 0; i != visibleCount; i++) {
      bits |= hint(visible[i]);
    }
    owner.visibleHint = bits;
  }

  /** Makes room, without keeping the contents. */
  private void reserve(int capacity) {
    if (capacity > visible.length) {
      visible = new long[2 * capacity];
      squaredDistances = new double[2 * capacity];
    }
  }

  private static boolean contains(long[] ids, int from, int to, long id) {
    for (int i = from; i < to; i++) {
      if (ids[i] == id) {
        return true;
      }
    }
    return false;
  }
}
