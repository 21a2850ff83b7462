package prowl.snapshot;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The groups that are open, kept so that a message can say {@code wolves/7/hp}. */
final class FieldPath {
  static final int MAX_DEPTH = 64;

  private final @Nullable String[] names = new String[MAX_DEPTH];
  private final long[] ids = new long[MAX_DEPTH];
  private int depth;

  void push(@Nullable String name, long id) {
    if (depth == MAX_DEPTH) {
      throw new IllegalStateException(
          to(name)
              + ": groups nest more than "
              + MAX_DEPTH
              + " deep. If two objects sync each other, sync one's id instead.");
    }
    names[depth] = name;
    ids[depth++] = id;
  }

  void pop() {
    if (depth == 0) {
      throw new IllegalStateException("Archive.end() has no begin(). Remove it.");
    }
    depth--;
  }

  void clear() {
    Arrays.fill(names, 0, depth, null);
    depth = 0;
  }

  boolean isEmpty() {
    return depth == 0;
  }

  String to(@Nullable String field) {
    StringBuilder path = new StringBuilder();
    for (int i = 0; i < depth; i++) {
      path.append(i == 0 ? "" : "/").append(names[i] == null ? Long.toString(ids[i]) : names[i]);
    }
    if (field != null) {
      path.append(depth == 0 ? "" : "/").append(field);
    }
    return path.toString();
  }
}
