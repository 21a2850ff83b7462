package prowl.internal;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A move's destinations, from which a machine can also tell the trace how the move ended. */
public final class Endings extends AbstractList<String> {
  public final @Nullable String onSuccess;
  public final @Nullable String onFailure;

  private final List<String> names = new ArrayList<>();

  public Endings(@Nullable String onSuccess, @Nullable String onFailure) {
    this.onSuccess = onSuccess;
    this.onFailure = onFailure;
    if (onSuccess != null) {
      names.add(onSuccess);
    }
    if (onFailure != null && !onFailure.equals(onSuccess)) {
      names.add(onFailure);
    }
  }

  @Override
  public String get(int index) {
    return names.get(index);
  }

  @Override
  public int size() {
    return names.size();
  }

  @Override
  public boolean contains(@Nullable Object name) {
    return names.contains(name);
  }
}
