package prowl.snapshot;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import prowl.internal.Words;
import prowl.snapshot.SavedGroup.Field;

/** The second pass of a load: overwrites every field that the save holds. */
final class SaveReader extends SaveCursor {
  private @Nullable ByteSource array;

  SaveReader(SavedGroup root, Renames renames) {
    super(root, renames);
  }

  @Override
  public boolean isLoading() {
    return true;
  }

  @Override
  boolean readsSave() {
    return true;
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
    String current = renames.current(text(name, Renames.NONE), names);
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
              + " with SaveGame.withRename, or drop a skill with withRemoved");
    }
    return found;
  }

  @Override
  int length(String name, int length) {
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
    if (ids == null) {
      return;
    }
    for (long id : ids) {
      if (roster.indexOf(id) < 0) {
        throw refuse(
            Long.toString(id),
            "the save has this member and the game does not. Add it in its owner's factory or"
                + " before loading; if its owner had despawned, remove it in onDespawn");
      }
    }
    roster.keepOnly(ids);
  }

  private static long read(ByteSource source, FieldType type) {
    return type == FieldType.REAL ? source.readLong() : source.readSigned();
  }
}
