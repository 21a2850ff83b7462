package prowl.perception;

/**
 * What a memory copies from a target that is seen, by roster index. Targets are met in no order,
 * and this table fits in a cache where the agents do not.
 */
final class TargetFacts {
  private static final int WORDS = 4;

  /** For each: the position, and 1 more than the time of its last teleport, with a flag on top. */
  private long[] words = {};

  private byte[] teams = {};

  /** How many targets there are. */
  int count;

  void clear(int agents) {
    count = 0;
    if (words.length < WORDS * agents) {
      words = new long[WORDS * (agents + agents / 2)];
      teams = new byte[words.length / WORDS];
    }
  }

  void set(int index, PerceptionAgent agent) {
    int at = WORDS * index;
    words[at] = Double.doubleToRawLongBits(agent.x);
    words[at + 1] = Double.doubleToRawLongBits(agent.y);
    words[at + 2] = Double.doubleToRawLongBits(agent.z);
    words[at + 3] = (agent.teleportedAt + 1) | (agent.conspicuousness == 1 ? 0 : Long.MIN_VALUE);
    teams[index] = (byte) agent.team;
    count++;
  }

  double x(int index) {
    return Double.longBitsToDouble(words[WORDS * index]);
  }

  double y(int index) {
    return Double.longBitsToDouble(words[WORDS * index + 1]);
  }

  double z(int index) {
    return Double.longBitsToDouble(words[WORDS * index + 2]);
  }

  /** Returns whether the target has the usual conspicuousness. */
  boolean isUsual(int index) {
    return words[WORDS * index + 3] >= 0;
  }

  long teleportedAt(int index) {
    return (words[WORDS * index + 3] & Long.MAX_VALUE) - 1;
  }

  /** Reads across a look's targets, and returns a sum of no use. */
  long prefetch(Sightings seen, int from, int count) {
    long sum = 0;
    for (int at = from; at != from + count; at++) {
      sum += words[WORDS * seen.index(at)] + words[WORDS * seen.index(at) + WORDS - 1];
    }
    return sum;
  }

  int team(int index) {
    return teams[index];
  }
}
