package prowl.perception;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import prowl.perception.PerceptionEvent.Kind;

/** The events that one thread found, in arrays, until the caller's thread delivers them. */
@SuppressWarnings("EnumOrdinal") // The ordinals never leave this class or outlive a tick.
final class EventBuffer {
  private static final Kind[] KINDS = Kind.values();
  private static final AwarenessStage[] STAGES = AwarenessStage.values();

  // An event's code is its kind, then a bit for each source of details, then the stage.
  private static final int KIND_MASK = 0xFF;
  private static final int FROM_MEMORY = 1 << 8;
  private static final int FROM_SIGNAL = 1 << 9;
  private static final int STAGE_SHIFT = 10;

  private @Nullable PerceptionAgent[] agents = new PerceptionAgent[64];
  private @Nullable String[] causes = new String[64];
  private int[] codes = new int[64];
  private long[] targets = new long[64];

  /** When a memory sensed its target, or the index of a signal. */
  private long[] details = new long[64];

  /** For each event x, y, z and strength. */
  private double[] figures = new double[4 * 64];

  private int size;

  /** For this thread to describe a target with. */
  final Memory scratch = new Memory(null);

  final MemoryBlock.Spare spare = new MemoryBlock.Spare();

  /** Keeps the compiler from dropping reads that only warm the cache. */
  long prefetched;

  int size() {
    return size;
  }

  void clear() {
    Arrays.fill(agents, 0, size, null);
    size = 0;
  }

  void add(PerceptionAgent agent, Kind kind, long target) {
    if (agent.wantsEvents()) {
      append(agent, kind.ordinal(), target);
    }
  }

  void add(PerceptionAgent agent, Kind kind, Memory memory, AwarenessStage previous) {
    if (agent.wantsEvents()) {
      append(
          agent, kind.ordinal() | FROM_MEMORY | previous.ordinal() << STAGE_SHIFT, memory.target);
      double awareness = agent.senses.awareness == null ? 1 : memory.awareness;
      detail(memory.sensedAt, memory.x, memory.y, memory.z, awareness);
    }
  }

  void add(PerceptionAgent agent, int signalIndex, Signal signal, Receptions heard, int at) {
    if (agent.wantsEvents()) {
      append(agent, Kind.receiving(signal.sense).ordinal() | FROM_SIGNAL, signal.subject());
      detail(signalIndex, heard.x(at), heard.y(at), heard.z(at), heard.strength(at));
    }
  }

  /** Tells the trace why the event just added for this agent happened. */
  void blame(PerceptionAgent agent, String cause) {
    if (agent.wantsEvents()) {
      causes[size - 1] = cause;
    }
  }

  /** Fills in the event at an index, and returns the agent that it is for. */
  PerceptionAgent read(int index, PerceptionEvent event) {
    PerceptionAgent agent = Objects.requireNonNull(agents[index]);
    int code = codes[index];
    event.begin(agent, KINDS[code & KIND_MASK], targets[index]);
    event.cause = causes[index];
    if ((code & (FROM_MEMORY | FROM_SIGNAL)) != 0) {
      int at = 4 * index;
      event.place(figures[at], figures[at + 1], figures[at + 2], figures[at + 3]);
      if ((code & FROM_SIGNAL) != 0) {
        event.describe(agent.scene.signals.played((int) details[index]));
      } else {
        event.describe(STAGES[code >> STAGE_SHIFT], details[index]);
      }
    }
    return agent;
  }

  private void append(PerceptionAgent agent, int code, long target) {
    if (size == codes.length) {
      agents = Arrays.copyOf(agents, 2 * size);
      causes = Arrays.copyOf(causes, 2 * size);
      codes = Arrays.copyOf(codes, 2 * size);
      targets = Arrays.copyOf(targets, 2 * size);
      details = Arrays.copyOf(details, 2 * size);
      figures = Arrays.copyOf(figures, 8 * size);
    }
    agents[size] = agent;
    causes[size] = null;
    codes[size] = code;
    targets[size++] = target;
  }

  private void detail(long detail, double x, double y, double z, double strength) {
    int at = 4 * (size - 1);
    details[size - 1] = detail;
    figures[at] = x;
    figures[at + 1] = y;
    figures[at + 2] = z;
    figures[at + 3] = strength;
  }
}
