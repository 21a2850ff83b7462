package prowl.inspector;

import java.util.ArrayList;
import java.util.List;

/**
 * The names and types of a row's fields. Forms grow from an empty one a field at a time and are
 * shared, so a row stores only values, and any trace event can be kept without allocating.
 */
final class Form {
  /** What a field holds. The page knows these by name. */
  enum Type {
    NUMBER,
    TEXT,
    ID
  }

  private final List<String> fields = new ArrayList<>();
  private final List<Type> types = new ArrayList<>();
  private final List<Form> longer = new ArrayList<>();

  /** Returns the form that has one more field. */
  Form with(String field, Type type) {
    int last = size();
    for (int i = 0; i < longer.size(); i++) {
      Form known = longer.get(i);
      if (known.type(last) == type && known.field(last).equals(field)) {
        return known;
      }
    }
    Form form = new Form();
    form.fields.addAll(fields);
    form.fields.add(field);
    form.types.addAll(types);
    form.types.add(type);
    longer.add(form);
    return form;
  }

  int size() {
    return fields.size();
  }

  String field(int index) {
    return fields.get(index);
  }

  Type type(int index) {
    return types.get(index);
  }
}
