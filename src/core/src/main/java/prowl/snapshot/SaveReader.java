package prowl.snapshot;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import prowl.internal.ArchiveRoles.Load;
import prowl.internal.Words;
import prowl.snapshot.SavedGroup.Field;

/** The second pass of a load: overwrites every field that the save holds. */
final class SaveReader extends SaveCursor implements Load {
  private @Nullable ByteSource array;

  SaveReader(Loading load) {
    super(load);
  }

  @Override
  public boolean isLoading() {
    return true;
  }

  @Override
  public void defer(Throwable failure) {
    failLater(failure);
  }

  @Override
  public void warn(String problem) {
    load.warn(pathTo(null), problem);
  }

  @Override
  public boolean isRemoved(String name) {
    return load.renames.isRemoved(name);
  }

  @Override
  void invalid(String problem) {
    throw refuse(null, problem);
  }

  @Override
  void close() {
    finish();
    super.close();
  }

  @Override
  void finish() {
    for (String oldName : load.renames.oldNames()) {
      String loss = load.claims.findLoss(group(), oldName);
      if (loss != null) {
        warn(loss);
      }
    }
  }

  @Override
  long word(String name, FieldType type, long bits) {
    Field field = find(name);
    if (field != null && field.type == FieldType.WHOLE && type == FieldType.REAL) {
      return Double.doubleToLongBits((double) field.value().readSigned());
    }
    field = find(name, type);
    return field == null ? bits : read(field.value(), type);
  }

  @Override
  String text(String name, String value) {
    Field field = find(name, FieldType.TEXT);
    return field == null ? value : group().readText(field.value());
  }

  @Override
  int choice(String name, int index, List<String> names) {
    if (!has(name)) {
      return index;
    }
    String current = load.renames.current(text(name, Renames.NONE), names);
    int found = names.indexOf(current);
    if (found < 0 && !current.isEmpty()) {
      throw refuse(
          name,
          "\""
              + current
              + "\" no longer exists."
              + Words.didYouMean(current, names)
              + " Map it to one of "
              + names
              + " with SaveGame.withRename, or drop a skill, task, signal or kind with withRemoved");
    }
    return found;
  }

  @Override
  int length(String name, int length) {
    String savedName = load.claims.savedName(group(), name);
    Field stated = group().field(SavedGroup.LENGTH + (savedName == null ? name : savedName));
    if (stated != null) {
      long count = stated.value().readSigned();
      if (stated.type != FieldType.WHOLE || count < 0 || count > load.byteCount) {
        throw refuse(name, "the length is impossible");
      }
      return (int) count;
    }
    Field field = find(name);
    if (field == null) {
      return length;
    }
    return switch (field.type) {
      case GROUP -> group().open(field).itemCount();
      case WHOLES, REALS -> field.value().readLength();
      default -> throw refuse(name, "the save holds " + field.type.words + ", the game a list");
    };
  }

  @Override
  boolean beginArray(String name, FieldType type, int length) {
    Field field = find(name, type);
    if (field == null) {
      return false;
    }
    array = field.value();
    int saved = array.readLength();
    if (saved != length) {
      throw refuse(name, "the save holds " + saved + " values, the game " + length);
    }
    return true;
  }

  @Override
  long element(String name, int index, FieldType type, long bits) {
    return read(Objects.requireNonNull(array), type);
  }

  @Override
  void members(Roster<?> roster) {
    long[] ids = savedIds();
    if (ids != null) {
      roster.keepOnly(load.memberships.reconcile(this, roster, ids));
    }
  }

  private static long read(ByteSource source, FieldType type) {
    return type == FieldType.REAL ? source.readLong() : source.readSigned();
  }
}
