package prowl.snapshot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import prowl.internal.Absentees;
import prowl.snapshot.SavedGroup.Field;

/**
 * Decides who stays in a roster whose members are added by others, as a perception's are by the
 * populations' factories. Such a member belongs to whoever else the save lists under its id.
 */
final class Memberships {
  private final SavedGroup root;
  private final Renames renames;
  private final List<Joining> joinings;
  private final Set<Roster<?>> loaded = Collections.newSetFromMap(new IdentityHashMap<>());

  /** By the group of a roster: the members that stay though the save has nothing on them. */
  private final IdentityHashMap<SavedGroup, Set<Long>> newcomers = new IdentityHashMap<>();

  /** The offsets of the listings that are known to belong to such rosters. */
  private final Set<Integer> dependents = new HashSet<>();

  private @Nullable List<Listing> listings;

  Memberships(SavedGroup root, Renames renames, List<Joining> joinings) {
    this.root = root;
    this.renames = renames;
    this.joinings = joinings;
  }

  /** Notes, before any field is loaded, that a group lists a roster that owns no members. */
  void noteDependent(SavedGroup group) {
    Field ids = group.peek(Roster.IDS);
    if (ids != null) {
      dependents.add(ids.offset());
    }
  }

  /** Returns the ids to keep, given those that the save lists in the reader's open group. */
  long[] reconcile(SaveReader reader, Roster<?> roster, long[] saved) {
    loaded.add(roster);
    if (Arrays.equals(saved, roster.ids())) {
      return saved;
    }
    SortedSet<Long> kept = new TreeSet<>();
    List<Long> absent = new ArrayList<>();
    for (long id : saved) {
      (roster.indexOf(id) >= 0 ? kept : absent).add(id);
    }
    leaveOut(reader, Absentees.of(roster), absent);
    if (!roster.ownsMembers()) {
      for (Listing owner : listings()) {
        if (!dependents.contains(owner.offset)) {
          admit(reader, roster, saved, owner, kept);
        }
      }
    }
    return kept.stream().mapToLong(Long::longValue).toArray();
  }

  boolean isNewcomer(SavedGroup group, long id) {
    Set<Long> ids = newcomers.get(group);
    return ids != null && ids.contains(id);
  }

  /** Returns whether the save has listed this roster's members. */
  boolean wasLoaded(Roster<?> roster) {
    return loaded.contains(roster);
  }

  /** Returns the name of the group that the save lists this id's owner in, or null. */
  @Nullable String findOwner(long id) {
    for (Listing listing : listings()) {
      if (!dependents.contains(listing.offset) && Arrays.binarySearch(listing.ids, id) >= 0) {
        return listing.name;
      }
    }
    return null;
  }

  private void leaveOut(SaveReader reader, @Nullable Absentees absentees, List<Long> absent) {
    if (absentees != null) {
      absent.forEach(absentees.onLeftOut::accept);
    }
    absent.removeIf(this::isOfRemovedOwner);
    if (absent.isEmpty()) {
      return;
    }
    if (absentees == null) {
      throw refusal(reader, absent.get(0));
    }
    String owner = findOwner(absent.get(0));
    reader.warn(
        "it lists "
            + absent.size()
            + " "
            + absentees.noun
            + "(s) that nobody added again, first #"
            + absent.get(0)
            + (owner == null ? "" : " of \"" + owner + "\"")
            + ". They are left out. Add each in its owner's factory or before the load, and remove"
            + " it in onDespawn. If their population is gone, load with withRemoved, or if it has"
            + " a new name, withRename");
  }

  private boolean isOfRemovedOwner(long id) {
    for (Listing listing : listings()) {
      if (Arrays.binarySearch(listing.ids, id) >= 0
          && !dependents.contains(listing.offset)
          && renames.isRemoved(listing.name)) {
        return true;
      }
    }
    return false;
  }

  private SaveException refusal(SaveReader reader, long id) {
    String saved = findOwner(id);
    String owner = saved == null ? null : renames.last(saved);
    String remedy =
        owner == null
            ? "Add it in its owner's factory or before loading; if its owner had despawned, remove it in onDespawn"
            : "It belongs to \""
                + owner
                + "\", whose factory should add it. If that population was renamed,"
                + " load with withRename. If it is gone,"
                + " or no longer needs it, load with withRemoved(\""
                + owner
                + "\")";
    return reader.refuse(
        Long.toString(id), "the save has this member and the game does not. " + remedy);
  }

  /** Looks at those of one owner whom the game has added to the roster, and the save has not. */
  private void admit(
      SaveReader reader, Roster<?> roster, long[] saved, Listing owner, Set<Long> kept) {
    List<Long> extra = new ArrayList<>();
    boolean anySaved = false;
    for (long id : owner.ids) {
      if (Arrays.binarySearch(saved, id) >= 0) {
        anySaved = true;
      } else if (roster.indexOf(id) >= 0) {
        extra.add(id);
      }
    }
    if (extra.isEmpty()) {
      return;
    }
    List<String> path = Arrays.asList(reader.pathTo(null).split("/", -1));
    for (Joining joining : joinings) {
      if (renames
              .current(owner.name, Collections.singletonList(joining.population))
              .equals(joining.population)
          && path.contains(joining.system)) {
        if (root.peek(joining.mark()) == null) {
          kept.addAll(extra);
          newcomers.computeIfAbsent(reader.group(), group -> new HashSet<>()).addAll(extra);
        }
        return;
      }
    }
    // One from before the load may belong to whoever had the id in the run that is being replaced.
    if (!anySaved
        && extra.stream()
            .anyMatch(id -> !reader.load.strays.isVeteran(roster.at(roster.indexOf(id))))) {
      reader.warn(
          "the save has none of \""
              + owner.name
              + "\" here, so those that the game added are taken out."
              + " If their factory did not add them when it was saved, load with withJoined");
    }
  }

  private List<Listing> listings() {
    if (listings == null) {
      listings = new ArrayList<>();
      collect(root, 0, listings);
    }
    return listings;
  }

  private static void collect(SavedGroup parent, int depth, List<Listing> found) {
    for (String name : parent.names()) {
      Field field = parent.peek(name);
      if (field != null && field.type == FieldType.GROUP && depth < FieldPath.MAX_DEPTH) {
        SavedGroup group = parent.open(field);
        Field ids = group.peek(Roster.IDS);
        if (ids != null && ids.type == FieldType.WHOLES) {
          found.add(new Listing(name, ids));
        }
        collect(group, depth + 1, found);
      }
    }
  }

  /** A roster as the save has it. */
  private static final class Listing {
    final String name;
    final int offset;
    final long[] ids;

    Listing(String name, Field field) {
      this.name = name;
      offset = field.offset();
      ids = field.wholes();
    }
  }
}
