package prowl.inspector;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import prowl.trace.TraceEvent;

/** Rows of named values, as a flat list of words: each row's {@link Form}, then its values. */
final class Rows {
  /** Numbers are kept to this many steps a unit, which is what lets the file store small deltas. */
  static final double STEPS = 1000;

  private final Form empty;
  private long[] bits = new long[8];
  private @Nullable Object[] references = new Object[8];
  private int size;
  private int head;

  Rows(Form empty) {
    this.empty = empty;
  }

  /** Starts a row. */
  Rows row() {
    head = size;
    add(0, empty);
    return this;
  }

  /** Starts a row that holds an event's name and fields. */
  Rows row(TraceEvent event) {
    row().text("name", event.name());
    for (int i = 0; i < event.fieldCount(); i++) {
      String field = event.field(i);
      if (!event.isNumber(field)) {
        idOrText(field, event);
      } else if (field.equals("value") && Math.abs(event.number(field)) < 0.01) {
        // The game chose this number's scale, so rounding might leave nothing of it.
        exact(field, event.number(field));
      } else {
        number(field, event.number(field));
      }
    }
    return this;
  }

  /** Adds a number, rounded to three decimals. */
  Rows number(String field, double value) {
    // Adding 0 turns -0 into 0, so that the two compare as unchanged.
    return exact(field, Math.abs(value) < 1e12 ? Math.rint(value * STEPS) / STEPS + 0.0 : value);
  }

  Rows exact(String field, double value) {
    return field(field, Form.Type.NUMBER, Double.doubleToLongBits(value), null);
  }

  Rows text(String field, String text) {
    return field(field, Form.Type.TEXT, 0, text);
  }

  Rows id(String field, long id) {
    return field(field, Form.Type.ID, id, null);
  }

  void addAll(Rows other) {
    for (int i = 0; i < other.size; i++) {
      add(other.bits[i], other.references[i]);
    }
  }

  int size() {
    return size;
  }

  Form formAt(int word) {
    return (Form) Objects.requireNonNull(references[word]);
  }

  String textAt(int word) {
    return (String) Objects.requireNonNull(references[word]);
  }

  double numberAt(int word) {
    return Double.longBitsToDouble(bits[word]);
  }

  long idAt(int word) {
    return bits[word];
  }

  /** Returns whether the words from {@code middle} on repeat those from {@code start} to there. */
  boolean repeats(int start, int middle) {
    return Arrays.equals(bits, start, middle, bits, middle, size)
        && Arrays.equals(references, start, middle, references, middle, size);
  }

  void truncate(int words) {
    remove(words, size);
  }

  void remove(int from, int to) {
    int rest = size - to;
    System.arraycopy(bits, to, bits, from, rest);
    System.arraycopy(references, to, references, from, rest);
    Arrays.fill(references, from + rest, size, null);
    size = from + rest;
  }

  /** Reading an id as text would allocate, and an event does not say which fields hold one. */
  private Rows idOrText(String field, TraceEvent event) {
    if (!field.equals("target") && !field.equals("source")) {
      return text(field, event.text(field));
    }
    try {
      return id(field, event.id(field));
    } catch (IllegalArgumentException gamesOwnText) {
      return text(field, event.text(field));
    }
  }

  private Rows field(String field, Form.Type type, long value, @Nullable String text) {
    references[head] = formAt(head).with(field, type);
    add(value, text);
    return this;
  }

  private void add(long value, @Nullable Object reference) {
    if (size == bits.length) {
      bits = Arrays.copyOf(bits, size + size / 2);
      references = Arrays.copyOf(references, bits.length);
    }
    bits[size] = value;
    references[size++] = reference;
  }
}
