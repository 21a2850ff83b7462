package prowl.tree;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import prowl.internal.Checks;

/**
 * A named, typed entry of a {@link Blackboard}. A key holds no value, so keep it in a constant and
 * use it on any number of boards. Each factory refuses a blank name.
 */
public abstract class BlackboardKey {
  private final String name;

  private BlackboardKey(String name) {
    this.name = Checks.name("Blackboard key name", name);
  }

  /** Returns a key for a number. */
  public static OfDouble ofDouble(String name) {
    return new OfDouble(name);
  }

  /** Returns a key for a whole number, such as an id. */
  public static OfLong ofLong(String name) {
    return new OfLong(name);
  }

  /** Returns a key for a flag. */
  public static OfBoolean ofBoolean(String name) {
    return new OfBoolean(name);
  }

  /** Returns a key for a position or direction. */
  public static OfVector ofVector(String name) {
    return new OfVector(name);
  }

  /**
   * Returns a key for one out of a list of named objects, such as a skill. Saves store the name.
   *
   * @throws IllegalArgumentException if a name is blank, or two are the same
   */
  public static <V> OfObject<V> ofObject(
      String name, List<? extends V> values, Function<? super V, String> nameOf) {
    String what = "Blackboard key \"" + name + '"';
    List<V> copy = new ArrayList<>(Checks.notNull(what + ", values", values));
    OfObject<V> key = ofObject(name, () -> copy, nameOf);
    for (int i = 0; i < copy.size(); i++) {
      Checks.notNull(what + ", value", copy.get(i));
      String valueName = Checks.name(what + ", name of a value", key.names.get(i));
      if (key.names.indexOf(valueName) != i) {
        throw new IllegalArgumentException(
            what + ": two values are named \"" + valueName + "\". Give each its own name.");
      }
    }
    return key;
  }

  /**
   * Returns a key for one out of a list that can change, such as the skills of a table that is
   * reloaded. An entry whose name has left the list is saved as empty.
   */
  public static <V> OfObject<V> ofObject(
      String name,
      Supplier<? extends List<? extends V>> values,
      Function<? super V, String> nameOf) {
    return new OfObject<>(
        name, Checks.notNull("Key values", values), Checks.notNull("Key nameOf", nameOf));
  }

  /** Returns the name that saves and traces use. */
  public final String name() {
    return name;
  }

  @Override
  public final String toString() {
    return "Blackboard key \"" + name + '"';
  }

  /** A key for a number. */
  public static final class OfDouble extends BlackboardKey {
    private OfDouble(String name) {
      super(name);
    }
  }

  /** A key for a whole number. */
  public static final class OfLong extends BlackboardKey {
    private OfLong(String name) {
      super(name);
    }
  }

  /** A key for a flag. */
  public static final class OfBoolean extends BlackboardKey {
    private OfBoolean(String name) {
      super(name);
    }
  }

  /** A key for a vector. */
  public static final class OfVector extends BlackboardKey {
    private OfVector(String name) {
      super(name);
    }
  }

  /**
   * A key for a named object.
   *
   * @param <V> the type of the objects
   */
  public static final class OfObject<V> extends BlackboardKey {
    final List<String> names = new Names();
    private final Supplier<? extends List<? extends V>> values;
    private final Function<? super V, String> nameOf;

    private OfObject(
        String name,
        Supplier<? extends List<? extends V>> values,
        Function<? super V, String> nameOf) {
      super(name);
      this.values = values;
      this.nameOf = nameOf;
    }

    @SuppressWarnings("unchecked") // A board only hands back what was set under this key.
    String nameOf(Object value) {
      return nameOf.apply((V) value);
    }

    V value(int index) {
      return values.get().get(index);
    }

    /** The values' names as they are now, read without allocating. */
    private final class Names extends AbstractList<String> {
      @Override
      public String get(int index) {
        return nameOf.apply(value(index));
      }

      @Override
      public int size() {
        return values.get().size();
      }

      @Override
      public int indexOf(@Nullable Object wanted) {
        for (int i = 0; i < size(); i++) {
          if (get(i).equals(wanted)) {
            return i;
          }
        }
        return -1;
      }
    }
  }
}
