package prowl.examples;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;

/** What the examples print with {@code --json}. */
public final class Json {
  private Json() {}

  /** Returns maps, lists, records, numbers and text as one line of JSON. */
  public static String of(Object value) {
    try {
      return new ObjectMapper().writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
