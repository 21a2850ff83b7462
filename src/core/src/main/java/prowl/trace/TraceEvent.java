package prowl.trace;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import prowl.Ids;
import prowl.internal.Checks;
import prowl.internal.TraceHold;
import prowl.internal.Words;

/**
 * One step of a decision: a kind, an agent, a name and some named fields, which {@link TraceKind}
 * lists. A field holds a number, an id or text.
 *
 * <p>The object is reused for the next event.
 */
public final class TraceEvent {
  final TraceHold hold = new TraceHold();
  private final TraceListener listener;
  private TraceKind kind = TraceKind.TICK;
  private long agent;
  private String name = "";
  private double seconds;

  private int count;
  private String[] fields = new String[8];
  private @Nullable String[] texts = new String[8];
  private boolean[] isId = new boolean[8];
  private long[] bits = new long[8];

  TraceEvent(TraceListener listener) {
    this.listener = listener;
  }

  /** Returns what happened. */
  public TraceKind kind() {
    return kind;
  }

  /** Returns the id of the agent that it happened to, or {@link Ids#NOBODY}. */
  public long agent() {
    return agent;
  }

  /** Returns the name of the state, node, skill or other thing that the event is about. */
  public String name() {
    return name;
  }

  /** Returns the game time, or 0 when nobody tells the tracer the time. */
  public double seconds() {
    return seconds;
  }

  /** Returns how many fields the event has. */
  public int fieldCount() {
    return count;
  }

  /** Returns the name of a field. */
  public String field(int index) {
    return fields[Checks.index("TraceEvent.field", index, count)];
  }

  /** Returns whether the event has this field. */
  public boolean has(String field) {
    return indexOf(field) >= 0;
  }

  /** Returns whether the field holds a number, rather than an id or text. */
  public boolean isNumber(String field) {
    int index = require(field);
    return texts[index] == null && !isId[index];
  }

  /**
   * Returns a field that holds a number.
   *
   * @throws IllegalArgumentException if there is no such field, or it holds something else
   */
  public double number(String field) {
    if (!isNumber(field)) {
      throw wrongType(field, "a number");
    }
    return Double.longBitsToDouble(bits[require(field)]);
  }

  /**
   * Returns a field that holds an id, such as {@code target}.
   *
   * @throws IllegalArgumentException if there is no such field, or it holds something else
   */
  public long id(String field) {
    int index = require(field);
    if (!isId[index]) {
      throw wrongType(field, "an id");
    }
    return bits[index];
  }

  /**
   * Returns any field as text.
   *
   * @throws IllegalArgumentException if there is no such field
   */
  public String text(String field) {
    int index = require(field);
    String text = texts[index];
    if (text != null) {
      return text;
    }
    return isId[index] ? Long.toString(bits[index]) : Words.number(number(field));
  }

  /** Adds a number to an event that {@link Tracer#event} began. */
  public TraceEvent with(String field, double number) {
    return add(field, null, false, Double.doubleToRawLongBits(number));
  }

  /** Adds text to an event that {@link Tracer#event} began. */
  public TraceEvent with(String field, String text) {
    return add(field, Checks.notNull("Trace text", text), false, 0);
  }

  /** Adds an id to an event that {@link Tracer#event} began. */
  public TraceEvent withId(String field, long id) {
    return add(field, null, true, id);
  }

  /** Hands an event that {@link Tracer#event} began to the listener. */
  public void emit() {
    try {
      listener.onEvent(this);
    } catch (Throwable failure) {
      hold.fail(failure);
    }
  }

  /** Returns one readable line, with numbers rounded to three decimals. */
  @Override
  public String toString() {
    StringBuilder line = new StringBuilder().append(rounded(seconds)).append("s ");
    if (agent != Ids.NOBODY) {
      line.append('#').append(agent).append(' ');
    }
    line.append(kind).append(name.isEmpty() ? "" : " \"" + name + '"');
    for (int i = 0; i < count; i++) {
      String field = fields[i];
      line.append(' ').append(field).append('=');
      line.append(isNumber(field) ? rounded(number(field)) : text(field));
    }
    return line.toString();
  }

  TraceListener listener() {
    return listener;
  }

  void setSeconds(double seconds) {
    this.seconds = seconds;
  }

  TraceEvent begin(TraceKind kind, long agent, String name) {
    this.kind = kind;
    this.agent = agent;
    this.name = name;
    count = 0;
    return this;
  }

  private TraceEvent add(String field, @Nullable String text, boolean id, long value) {
    if (count == fields.length) {
      fields = Arrays.copyOf(fields, 2 * count);
      texts = Arrays.copyOf(texts, 2 * count);
      isId = Arrays.copyOf(isId, 2 * count);
      bits = Arrays.copyOf(bits, 2 * count);
    }
    fields[count] = Checks.notNull("Trace field", field);
    texts[count] = text;
    isId[count] = id;
    bits[count++] = value;
    return this;
  }

  private int indexOf(String field) {
    for (int i = 0; i < count; i++) {
      if (fields[i].equals(field)) {
        return i;
      }
    }
    return -1;
  }

  private int require(String field) {
    int index = indexOf(field);
    if (index < 0) {
      throw new IllegalArgumentException(
          kind
              + " has no field \""
              + field
              + "\". It has "
              + Arrays.asList(fields).subList(0, count)
              + ".");
    }
    return index;
  }

  private IllegalArgumentException wrongType(String field, String wanted) {
    return new IllegalArgumentException(
        kind + ", field \"" + field + "\": is not " + wanted + ". Read it with text().");
  }

  private static String rounded(double value) {
    return Words.number(Math.rint(value * 1000) / 1000);
  }
}
