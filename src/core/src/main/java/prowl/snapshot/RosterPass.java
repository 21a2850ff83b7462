package prowl.snapshot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * The first pass of a load. It changes no field, and only makes the members that the save has and
 * the world lacks, so that whatever their constructors do is overwritten by the second pass.
 */
final class RosterPass extends SaveCursor {
  private final List<Roster<?>> rosters = new ArrayList<>();
  private final List<BooleanSupplier> creations = new ArrayList<>();

  RosterPass(SavedGroup root, Renames renames) {
    super(root, renames);
  }

  void run(Syncable root) {
    try {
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
      rosters.forEach(roster -> roster.setAwaitingLoad(false));
    }
  }

  @Override
  void members(Roster<?> roster) {
    long[] ids = savedIds();
    if (ids != null) {
      roster.setAwaitingLoad(true);
      rosters.add(roster);
      creations.add(() -> roster.createMissing(ids));
    }
  }

  @Override
  long word(String name, FieldType type, long bits) {
    return bits;
  }

  @Override
  String text(String name, String value) {
    return value;
  }

  @Override
  int choice(String name, int index, List<String> names) {
    return index;
  }

  @Override
  int length(String name, int length) {
    return length;
  }

  @Override
  boolean beginArray(String name, FieldType type, int length) {
    return false;
  }

  @Override
  long element(String name, int index, FieldType type, long bits) {
    return bits;
  }
}
