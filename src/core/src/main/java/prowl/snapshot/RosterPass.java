package prowl.snapshot;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import prowl.internal.ArchiveRoles.Rebuild;

/**
 * The first pass of a load. It changes no field, and only makes the members that the save has and
 * the world lacks, so that whatever their constructors do is overwritten by the second pass.
 */
final class RosterPass extends SaveCursor implements Rebuild {
  private final List<Roster<?>> rosters = new ArrayList<>();
  private final List<BooleanSupplier> creations = new ArrayList<>();
  private final List<long[]> unindexed = new ArrayList<>();
  private final Set<Long> listed = new HashSet<>();
  private boolean over;

  RosterPass(Loading load) {
    super(load);
  }

  /** Runs the pass, given the rosters that the game had before it. */
  void run(Syncable root, List<Roster<?>> census) {
    try {
      census.forEach(this::await);
      // A new member may hold a roster of its own, so go round until nothing is made.
      boolean created = true;
      for (int round = 0; created && round < FieldPath.MAX_DEPTH; round++) {
        creations.clear();
        visit(root);
        created = false;
        for (BooleanSupplier creation : creations) {
          created |= creation.getAsBoolean();
        }
      }
    } finally {
      over = true;
      rosters.forEach(roster -> roster.setAwaitingLoad(false));
    }
  }

  @Override
  public long[] listedHere() {
    long[] ids = savedIds();
    return ids == null ? new long[0] : ids;
  }

  @Override
  public int savedChoice(String name, List<String> names) {
    SavedGroup.Field field = find(name, FieldType.TEXT);
    return field == null
        ? -1
        : names.indexOf(load.renames.current(group().readText(field.value()), names));
  }

  @Override
  public boolean isListed(long id) {
    for (long[] ids : unindexed) {
      for (long each : ids) {
        listed.add(each);
      }
    }
    unindexed.clear();
    return listed.contains(id);
  }

  @Override
  public boolean isOver() {
    return over;
  }

  @Override
  void members(Roster<?> roster) {
    long[] ids = savedIds();
    if (ids != null) {
      if (!roster.ownsMembers()) {
        load.memberships.noteDependent(group());
      }
      await(roster);
      unindexed.add(ids);
      creations.add(() -> roster.createMissing(ids));
    }
  }

  @Override
  long word(String name, FieldType type, long bits) {
    find(name); // Claims it, so that no rename takes a field that the game still has.
    return bits;
  }

  @Override
  String text(String name, String value) {
    find(name);
    return value;
  }

  @Override
  int choice(String name, int index, List<String> names) {
    find(name);
    return index;
  }

  @Override
  int length(String name, int length) {
    return length;
  }

  @Override
  boolean beginArray(String name, FieldType type, int length) {
    find(name);
    return false;
  }

  @Override
  long element(String name, int index, FieldType type, long bits) {
    return bits;
  }

  private void await(Roster<?> roster) {
    roster.setAwaitingLoad(true);
    rosters.add(roster);
  }
}
