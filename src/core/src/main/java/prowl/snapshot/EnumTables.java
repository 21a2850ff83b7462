package prowl.snapshot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Each enum's constants and names, kept because asking the class copies them every time. */
final class EnumTables {
  private final Map<Class<?>, Table> tables = new HashMap<>();

  Table of(Class<? extends Enum<?>> type) {
    Table table = tables.get(type);
    if (table == null) {
      table = new Table(Objects.requireNonNull(type.getEnumConstants()));
      tables.put(type, table);
    }
    return table;
  }

  static final class Table {
    final Enum<?>[] constants;
    final List<String> names = new ArrayList<>();

    Table(Enum<?>[] constants) {
      this.constants = constants;
      for (Enum<?> constant : constants) {
        names.add(constant.name());
      }
    }
  }
}
