package prowl.tree;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import prowl.internal.Checks;
import prowl.internal.TraceHold;
import prowl.internal.Words;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;
import prowl.trace.TraceEvent;
import prowl.trace.TraceKind;
import prowl.trace.Traceable;
import prowl.trace.Tracer;

/**
 * What an agent or a squad knows, under typed keys, in a form that can be saved and traced. Nothing
 * is boxed. An entry is empty, and reads as 0, false or null, until it is set.
 *
 * <p>Every method throws {@link IllegalArgumentException} for a key that the board was not made
 * with, or a number that is not finite. Not thread-safe. Sync a shared board once, with its squad.
 */
public final class Blackboard implements Syncable, Traceable {
  private final Entry[] entries;
  private @Nullable Tracer tracer;

  private Blackboard(Entry[] entries) {
    this.entries = entries;
  }

  /**
   * Returns an empty board with these keys.
   *
   * @throws IllegalArgumentException if two have the same name
   */
  public static Blackboard of(BlackboardKey... keys) {
    Entry[] entries = new Entry[Checks.notNull("Blackboard keys", keys).length];
    List<String> names = new ArrayList<>();
    for (int i = 0; i < keys.length; i++) {
      if (names.contains(Checks.notNull("Blackboard key", keys[i]).name())) {
        throw new IllegalArgumentException(keys[i] + " is given twice. Give each its own name.");
      }
      names.add(keys[i].name());
      entries[i] = new Entry(keys[i]);
    }
    return new Blackboard(entries);
  }

  /** Returns whether the entry has been set, and not cleared since. */
  public boolean has(BlackboardKey key) {
    return entry(key).present;
  }

  /** Empties an entry. */
  public void clear(BlackboardKey key) {
    Entry entry = entry(key);
    if (entry.present) {
      entry.clear();
      report(entry);
    }
  }

  /** Empties every entry. */
  @SuppressWarnings("try") // The hold is only there to be closed.
  public void clear() {
    try (TraceHold hold = TraceHold.of(tracer)) {
      for (Entry entry : entries) {
        clear(entry.key);
      }
    }
  }

  /** Returns a number, or 0 if it is empty. */
  public double get(BlackboardKey.OfDouble key) {
    return entry(key).x;
  }

  /** Returns a whole number, or 0 if it is empty. */
  public long get(BlackboardKey.OfLong key) {
    return entry(key).whole;
  }

  /** Returns a flag, or false if it is empty. */
  public boolean get(BlackboardKey.OfBoolean key) {
    return entry(key).whole != 0;
  }

  /** Copies a vector, or zeros if it is empty, into {@code dest} and returns that. */
  public Vector3d get(BlackboardKey.OfVector key, Vector3d dest) {
    Entry entry = entry(key);
    return dest.set(entry.x, entry.y, entry.z);
  }

  /** Copies a vector, or zeros if it is empty, into {@code dest} and returns that. */
  public Vector3f get(BlackboardKey.OfVector key, Vector3f dest) {
    Entry entry = entry(key);
    return dest.set((float) entry.x, (float) entry.y, (float) entry.z);
  }

  /** Returns an object, or null if it is empty. */
  @SuppressWarnings("unchecked") // Only set and the key's own list put objects in.
  public <V> @Nullable V find(BlackboardKey.OfObject<V> key) {
    return (V) entry(key).object;
  }

  /** Sets a number. */
  public void set(BlackboardKey.OfDouble key, double value) {
    put(entry(key), 0, Checks.finite(key.name(), value), 0, 0, null);
  }

  /** Sets a whole number. */
  public void set(BlackboardKey.OfLong key, long value) {
    put(entry(key), value, 0, 0, 0, null);
  }

  /** Sets a flag. */
  public void set(BlackboardKey.OfBoolean key, boolean value) {
    put(entry(key), value ? 1 : 0, 0, 0, 0, null);
  }

  /** Sets a vector to a copy of this one. */
  public void set(BlackboardKey.OfVector key, Vector3fc value) {
    set(key, Checks.notNull("Blackboard vector", value).x(), value.y(), value.z());
  }

  /** Sets a vector. */
  public void set(BlackboardKey.OfVector key, double x, double y, double z) {
    Entry entry = entry(key);
    Checks.finite(key.name(), x, y, z);
    put(entry, 0, x, y, z, null);
  }

  /**
   * Sets an object.
   *
   * @throws IllegalArgumentException unless the key lists a value of the same name
   */
  public <V> void set(BlackboardKey.OfObject<V> key, V value) {
    Entry entry = entry(key);
    String name = key.nameOf(Checks.notNull(key.name(), value));
    if (key.names.indexOf(name) < 0) {
      throw new IllegalArgumentException(
          key + ": \"" + name + "\" could not be loaded again. Pass one of " + key.names + ".");
    }
    put(entry, 0, 0, 0, 0, value);
  }

  @Override
  public void sync(Archive archive) {
    for (Entry entry : entries) {
      archive.sync(entry.key.name(), entry);
    }
  }

  @Override
  public void trace(@Nullable Tracer tracer) {
    this.tracer = tracer;
    for (Entry entry : entries) {
      report(entry);
    }
  }

  @SuppressWarnings("ReferenceEquality") // Another object is a change, even if it is equal.
  private void put(Entry entry, long whole, double x, double y, double z, @Nullable Object object) {
    boolean same = entry.whole == whole && entry.x == x && entry.y == y && entry.z == z;
    if (!(same && entry.present && entry.object == object)) {
      entry.present = true;
      entry.whole = whole;
      entry.x = x;
      entry.y = y;
      entry.z = z;
      entry.object = object;
      report(entry);
    }
  }

  private void report(Entry entry) {
    if (tracer != null) {
      entry.describe(tracer.event(TraceKind.BLACKBOARD, entry.key.name())).emit();
    }
  }

  /** A board has a handful of keys, and a scan finds one sooner than a hash would. */
  @SuppressWarnings("ReferenceEquality") // A key of the same name may have another type.
  private Entry entry(BlackboardKey key) {
    for (Entry entry : entries) {
      if (entry.key == key) {
        return entry;
      }
    }
    throw new IllegalArgumentException(
        Checks.notNull("Blackboard key", key)
            + " is not on this board. Pass that very key to Blackboard.of.");
  }

  private static final class Entry implements Syncable {
    final BlackboardKey key;
    boolean present;
    long whole;
    double x;
    double y;
    double z;
    @Nullable Object object;

    Entry(BlackboardKey key) {
      this.key = key;
    }

    void clear() {
      present = false;
      whole = 0;
      x = 0;
      y = 0;
      z = 0;
      object = null;
    }

    @Override
    public void sync(Archive archive) {
      if (key instanceof BlackboardKey.OfObject<?> choices) {
        syncObject(archive, choices);
        return;
      }
      present = archive.sync("set", present);
      if (!present) {
        clear();
      } else if (key instanceof BlackboardKey.OfLong) {
        whole = archive.sync("value", whole);
      } else if (key instanceof BlackboardKey.OfBoolean) {
        whole = archive.sync("value", whole != 0) ? 1 : 0;
      } else if (key instanceof BlackboardKey.OfDouble) {
        x = archive.sync("value", x);
      } else {
        x = archive.sync("x", x);
        y = archive.sync("y", y);
        z = archive.sync("z", z);
      }
      archive.require(
          Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z), "it is not finite");
    }

    private void syncObject(Archive archive, BlackboardKey.OfObject<?> choices) {
      int index = object == null ? -1 : choices.names.indexOf(choices.nameOf(object));
      index = archive.syncChoice("value", index, choices.names);
      if (archive.isLoading()) {
        present = index >= 0;
        object = present ? choices.value(index) : null;
      }
    }

    TraceEvent describe(TraceEvent event) {
      if (!present) {
        return event.with("value", "");
      } else if (object != null && key instanceof BlackboardKey.OfObject<?> choices) {
        return event.with("value", choices.nameOf(object));
      } else if (key instanceof BlackboardKey.OfLong) {
        return event.withId("value", whole);
      } else if (key instanceof BlackboardKey.OfBoolean) {
        return event.with("value", whole != 0 ? "true" : "false");
      } else if (key instanceof BlackboardKey.OfDouble) {
        return event.with("value", x);
      }
      String text = '(' + Words.number(x) + ", " + Words.number(y) + ", " + Words.number(z) + ')';
      return event.with("value", text).with("x", x).with("y", y).with("z", z);
    }
  }
}
