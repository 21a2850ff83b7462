package prowl.perception;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The storage of one agent's memories. Every tick goes through all of them, so they share one
 * array, where objects would each cost a miss in the cache.
 *
 * <p>A memory has a head, with what every tick reads, and a tail. The heads come first, in order of
 * interest, and a memory is named by the offset of its head. A tail never moves, and belongs to the
 * {@link Memory} through which the game reads it. Forgotten memories stay past the end for reuse.
 */
@SuppressWarnings("EnumOrdinal") // The ordinals never leave this array.
class MemoryBlock {
  // A head.
  static final int TARGET = 0;
  static final int FLAGS = 1;
  static final int AWARENESS = 2;
  static final int SENSED_AT = 3;
  static final int HELD_AT = 4;
  static final int HEAD = 5;

  // A tail.
  static final int POSITION = 0;
  static final int VELOCITY = 3;
  static final int CLARITY = 6;
  static final int THREAT = 7;
  private static final int TAIL = 8;

  // The flags, from the lowest bit. The first three order like interest.
  static final long IN_VIEW = 1;
  static final long STAGE = 3 << 1;
  static final long STANDING = STAGE | IN_VIEW;
  static final long CHOSEN = 1 << 3;

  /** The current update has sensed the target. Clear between updates. */
  static final long REFRESHED = 1 << 4;

  /** A call with nothing new has raised the awareness in the current update. */
  static final long REMINDED = 1 << 5;

  static final long SENSE = 7 << 6;

  /** The team plus 1, so that an unknown one is 0. */
  static final long TEAM = 0x7F << 9;

  static final long RANK = 0xFFFFFFL << 16;
  private static final long SLOT = 0xFFFFFFL << 40;

  static final int NONE = -1;
  static final AwarenessStage[] STAGES = AwarenessStage.values();
  private static final Sense[] SENSES = Sense.values();
  private static final int FIRST_CAPACITY = 4;

  /** Senses may allow any number of targets, but room for more than this is taken as needed. */
  private static final int MOST_AT_ONCE = 32;

  private static final int WORDS_PER_LINE = 8;

  final PerceptionAgent owner;
  long[] words = {};

  /** The offset after the last head. */
  int end;

  /** A cache, with a bit for each tail that the next look will probably use. */
  long lookedTails;

  /** Its own array, while {@link #words} is a borrowed one. That never outlasts an update. */
  private long @Nullable [] home;

  /** The offset of the first tail. */
  private int tails;

  /** For each tail. They are made when the game first asks for one. */
  private Memory[] views = {};

  MemoryBlock(PerceptionAgent owner) {
    this.owner = owner;
    reserve(FIRST_CAPACITY);
  }

  final int size() {
    return end / HEAD;
  }

  final int find(long target) {
    for (int at = 0; at < end; at += HEAD) {
      if (words[at + TARGET] == target) {
        return at;
      }
    }
    return NONE;
  }

  final double number(int at) {
    return Double.longBitsToDouble(words[at]);
  }

  final void setNumber(int at, double value) {
    words[at] = Double.doubleToRawLongBits(value);
  }

  final boolean has(int at, long flag) {
    return (words[at + FLAGS] & flag) != 0;
  }

  /** Returns the number that these bits of the flags hold. */
  final int field(int at, long bits) {
    return (int) ((words[at + FLAGS] & bits) >>> Long.numberOfTrailingZeros(bits));
  }

  final void setField(int at, long bits, long value) {
    words[at + FLAGS] =
        (words[at + FLAGS] & ~bits) | ((value << Long.numberOfTrailingZeros(bits)) & bits);
  }

  final int tail(int at) {
    return tails + TAIL * field(at, SLOT);
  }

  final Sense sense(int at) {
    return SENSES[field(at, SENSE)];
  }

  final AwarenessStage stage(int at) {
    return STAGES[field(at, STAGE)];
  }

  /** Returns a blank memory of this target, after the others. */
  final int append(long target) {
    reserve(size() + 1);
    int at = end;
    end += HEAD;
    words[at + TARGET] = target;
    words[at + FLAGS] &= SLOT;
    Arrays.fill(words, at + AWARENESS, at + HEAD, 0);
    Arrays.fill(words, tail(at), tail(at) + TAIL, 0);
    return at;
  }

  /** Says where and when a target was sensed, with no velocity. */
  final void place(int at, Sense sense, double x, double y, double z, long time) {
    setField(at, SENSE, sense.ordinal());
    setVector(tail(at) + POSITION, x, y, z);
    setVector(tail(at) + VELOCITY, 0, 0, 0);
    words[at + SENSED_AT] = time;
    words[at + HELD_AT] = Math.max(words[at + HELD_AT], time);
  }

  final void setVector(int at, double x, double y, double z) {
    setNumber(at, x);
    setNumber(at + 1, y);
    setNumber(at + 2, z);
  }

  final void remove(int at) {
    end -= HEAD;
    move(at, end);
  }

  /** Moves a head to another offset, and those in between by one place. */
  final void move(int from, int to) {
    int step = from < to ? HEAD : -HEAD;
    for (int word = 0; word < HEAD; word++) {
      long moved = words[from + word];
      for (int at = from + word; at != to + word; at += step) {
        words[at] = words[at + step];
      }
      words[to + word] = moved;
    }
  }

  /** Returns whether one memory comes before another in the order of interest. */
  final boolean outranks(int one, int other, boolean byThreat) {
    if (byThreat && words[tail(one) + THREAT] != words[tail(other) + THREAT]) {
      return number(tail(one) + THREAT) > number(tail(other) + THREAT);
    }
    return lead(one, other) > 0;
  }

  /** Compares two memories without regard to threat, and with no branch that is hard to predict. */
  final long lead(int one, int other) {
    long flags = words[one + FLAGS];
    long otherFlags = words[other + FLAGS];
    // The bits of an awareness order like the awareness.
    int word = SENSED_AT - (int) (flags & IN_VIEW);
    long standing = (flags & STANDING) - (otherFlags & STANDING);
    long lead =
        standing | ((words[one + word] - words[other + word]) & (~(standing | -standing) >> 63));
    long byRank = ((otherFlags & RANK) - (flags & RANK)) & -(flags & IN_VIEW);
    lead |= byRank & ~(lead | -lead) >> 63;
    return lead != 0 || (flags & IN_VIEW) != 0
        ? lead
        : Long.compare(words[other + TARGET], words[one + TARGET]);
  }

  /** Returns the object through which the game reads a memory. */
  final Memory view(int at) {
    int made = views.length;
    if (made < tails / HEAD) {
      views = Arrays.copyOf(views, tails / HEAD);
      for (int slot = made; slot < views.length; slot++) {
        views[slot] = new Memory(owner, this, slot);
      }
    }
    return views[field(at, SLOT)];
  }

  final @Nullable Memory viewOf(long target) {
    int at = find(target);
    return at == NONE ? null : view(at);
  }

  /** Returns the head that goes with a tail. */
  final int headOf(int slot) {
    int at = 0;
    while (field(at, SLOT) != slot) {
      at += HEAD;
    }
    return at;
  }

  /** Copies a memory into an object, and returns that. */
  final Memory read(int at, Memory dest) {
    int tail = tail(at);
    dest.known = true;
    dest.target = words[at + TARGET];
    dest.team = field(at, TEAM) - 1;
    dest.inView = has(at, IN_VIEW);
    dest.chosen = has(at, CHOSEN);
    dest.sense = sense(at);
    dest.stage = stage(at);
    dest.rank = field(at, RANK);
    dest.awareness = number(at + AWARENESS);
    dest.sensedAt = words[at + SENSED_AT];
    dest.heldAt = words[at + HELD_AT];
    dest.x = number(tail + POSITION);
    dest.y = number(tail + POSITION + 1);
    dest.z = number(tail + POSITION + 2);
    dest.velocityX = number(tail + VELOCITY);
    dest.velocityY = number(tail + VELOCITY + 1);
    dest.velocityZ = number(tail + VELOCITY + 2);
    dest.clarity = number(tail + CLARITY);
    dest.threat = number(tail + THREAT);
    return dest;
  }

  final void write(int at, Memory source) {
    int tail = tail(at);
    words[at + TARGET] = source.target;
    setField(at, TEAM, source.team + 1);
    setField(at, IN_VIEW, source.inView ? 1 : 0);
    setField(at, CHOSEN, source.chosen ? 1 : 0);
    setField(at, SENSE, source.sense.ordinal());
    setField(at, STAGE, source.stage.ordinal());
    setField(at, RANK, source.rank);
    setNumber(at + AWARENESS, source.awareness);
    words[at + SENSED_AT] = source.sensedAt;
    words[at + HELD_AT] = source.heldAt;
    setVector(tail + POSITION, source.x, source.y, source.z);
    setVector(tail + VELOCITY, source.velocityX, source.velocityY, source.velocityZ);
    setNumber(tail + CLARITY, source.clarity);
    setNumber(tail + THREAT, source.threat);
  }

  /** Reads the heads, and the tails that the last look used, and returns a sum of no use. */
  final long prefetch() {
    long[] own = words;
    long sum = 0;
    for (int at = end; at > 0; at -= WORDS_PER_LINE) {
      sum += own[at];
    }
    for (long left = lookedTails; left != 0; left &= left - 1) {
      int tail = tails + TAIL * Long.numberOfTrailingZeros(left);
      sum += own[tail] + own[tail + CLARITY];
    }
    return sum;
  }

  /** Notes that a look used a memory's tail. */
  final void expectAgain(int at) {
    lookedTails |= 1L << field(at, SLOT);
  }

  /**
   * Makes room for what the senses can hold of so many targets. A block that grew by degrees would
   * make a crowd allocate a little in every tick, for minutes.
   */
  final void expect(int targets) {
    reserve((int) Math.min(Math.min(mostKept(), targets), MOST_AT_ONCE));
  }

  /**
   * Moves into a thread's spare array if the block is full, though it fits all that an update
   * keeps. A look can find as many as it loses before any is forgotten, and room for that in every
   * block would cost a crowd two thirds more.
   */
  final void borrowIfFull(int more, Spare spare) {
    int capacity = tails / HEAD;
    if (size() == capacity && capacity >= mostKept() && home == null) {
      home = words;
      moveInto(spare.words((HEAD + TAIL) * (capacity + more)), capacity + more);
    }
  }

  /** Moves back out of a spare array, once the surplus is forgotten. */
  final void giveBack() {
    if (home == null) {
      return;
    }
    int capacity = home.length / (HEAD + TAIL);
    for (int at = 0, free = HEAD * capacity; at < HEAD * capacity; at += HEAD) {
      if (field(at, SLOT) >= capacity) {
        while (field(free, SLOT) >= capacity) {
          free += HEAD;
        }
        System.arraycopy(words, tail(at), words, tail(free), TAIL);
        setField(at, SLOT, field(free, SLOT));
        free += HEAD;
      }
    }
    System.arraycopy(words, 0, home, 0, HEAD * capacity);
    System.arraycopy(words, tails, home, HEAD * capacity, TAIL * capacity);
    words = home;
    home = null;
    tails = HEAD * capacity;
    lookedTails = 0;
  }

  private long mostKept() {
    return (long) owner.senses.maxVisible + owner.senses.maxRemembered;
  }

  private void reserve(int needed) {
    int old = tails / HEAD;
    if (needed > old) {
      int capacity = Math.max(needed, 2 * old);
      moveInto(new long[(HEAD + TAIL) * capacity], capacity);
    }
  }

  private void moveInto(long[] larger, int capacity) {
    int old = tails / HEAD;
    System.arraycopy(words, 0, larger, 0, tails);
    System.arraycopy(words, tails, larger, HEAD * capacity, TAIL * old);
    words = larger;
    tails = HEAD * capacity;
    for (int slot = old; slot < capacity; slot++) {
      setField(HEAD * slot, SLOT, slot);
    }
  }

  /** One thread's array for blocks to borrow. */
  static final class Spare {
    private long[] words = {};

    private long[] words(int length) {
      if (words.length < length) {
        words = new long[2 * length];
      }
      return words;
    }
  }
}
