package prowl.snapshot;

import java.util.Objects;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import prowl.internal.Absentees;
import prowl.internal.Checks;

/**
 * Objects by id, in id order, whose comings and goings can be saved and rolled back. A population
 * is built on one; use it directly for things that you update yourself, such as projectiles.
 *
 * <p>A rollback brings back the very objects that were members. Loading a save keeps the members
 * whose ids it lists, drops the rest and makes the missing ones with the factory. All factories run
 * before any field is loaded, so their side effects are overwritten.
 *
 * @param <T> the type of the members
 */
public final class Roster<T> extends Absentees.Roll {
  static final String IDS = "ids";

  private final @Nullable LongFunction<? extends T> factory;
  private final IdRing members = new IdRing();
  private boolean awaitingLoad;

  private Roster(@Nullable LongFunction<? extends T> factory) {
    this.factory = factory;
  }

  /** Returns a roster that makes a member from its id when a save lists one that is missing. */
  public static <T> Roster<T> of(LongFunction<? extends T> factory) {
    return new Roster<>(Checks.notNull("Roster factory", factory));
  }

  /**
   * Returns a roster whose members are added by others, such as another roster's factory. A save
   * that lists a member that nobody added is refused.
   */
  public static <T> Roster<T> create() {
    return new Roster<>(null);
  }

  /** Returns the number of members. */
  public int size() {
    return members.size();
  }

  /** Returns the id at an index. Ids rise with the index. */
  public long id(int index) {
    return members.id(Checks.index("Roster.id", index, size()));
  }

  /** Returns the member at an index. */
  @SuppressWarnings("unchecked") // Only add and the factory put members in.
  public T at(int index) {
    return (T) Objects.requireNonNull(members.object(Checks.index("Roster.at", index, size())));
  }

  /** Returns the index of an id, or −1. */
  public int indexOf(long id) {
    return Math.max(-1, members.search(id));
  }

  /** Returns the member with this id, or null. */
  public @Nullable T find(long id) {
    int index = indexOf(id);
    return index < 0 ? null : at(index);
  }

  /**
   * Returns whether {@link #add} would take this id: if it is unused, or if a load is running its
   * factories, when a new member replaces the one from the world being left.
   */
  public boolean isFree(long id) {
    return awaitingLoad || indexOf(id) < 0;
  }

  /**
   * Adds a member and returns its index. Ids may come in any order.
   *
   * @throws IllegalArgumentException unless the id {@link #isFree}
   */
  public int add(long id, T member) {
    Checks.notNull("Roster member", member);
    int index = members.search(id);
    if (index < 0) {
      index = -index - 1;
      members.insert(index, id, member);
    } else if (awaitingLoad) {
      members.set(index, id, member);
    } else {
      throw new IllegalArgumentException("The id " + id + " is taken. Give each member its own.");
    }
    return index;
  }

  /** Removes and returns the member at an index. */
  public T removeAt(int index) {
    T member = at(index);
    members.remove(index);
    return member;
  }

  /**
   * Syncs who is a member, as the field "ids". Follow it with each member's own fields, in a group
   * opened by {@link Archive#begin(long)}.
   */
  public void syncMembers(Archive archive) {
    archive.members(this);
  }

  long[] ids() {
    long[] ids = new long[size()];
    for (int i = 0; i < ids.length; i++) {
      ids[i] = members.id(i);
    }
    return ids;
  }

  /** Empties the roster, to be filled again in id order with {@link #append}. */
  void clear() {
    members.clear();
  }

  void append(long id, Object member) {
    members.insert(size(), id, member);
  }

  /** Returns whether it makes its own members, rather than holding a part of others'. */
  boolean ownsMembers() {
    return factory != null;
  }

  void setAwaitingLoad(boolean awaitingLoad) {
    this.awaitingLoad = awaitingLoad;
  }

  /** Makes the members that are missing, and returns whether there were any. */
  boolean createMissing(long[] wanted) {
    boolean created = false;
    for (long id : wanted) {
      if (factory != null && indexOf(id) < 0) {
        add(id, factory.apply(id));
        created = true;
      }
    }
    return created;
  }

  /** Keeps just these members, all of which are present. */
  void keepOnly(long[] wanted) {
    Object[] kept = new Object[wanted.length];
    for (int i = 0; i < wanted.length; i++) {
      kept[i] = at(indexOf(wanted[i]));
    }
    clear();
    for (int i = 0; i < wanted.length; i++) {
      append(wanted[i], kept[i]);
    }
  }
}
