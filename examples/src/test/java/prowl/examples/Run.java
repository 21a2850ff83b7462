package prowl.examples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** What one run of an example's command line gave. */
public record Run(int status, String out, String err) {
  public static Run of(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
    int status = Main.run(new PrintWriter(out), new PrintWriter(err), words);
    return new Run(status, out.toString(), err.toString());
  }

  /** Checks that the run succeeded and printed one JSON value and nothing else, and returns it. */
  public JsonNode json() {
    assertThat(status).as(err).isZero();
    try {
      return new ObjectMapper()
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .readTree(out);
    } catch (JsonProcessingException e) {
      throw new AssertionError(out, e);
    }
  }

  /** Checks that the run failed with one line and no output, and returns the line. */
  public String complaint() {
    assertThat(status).as(out).isEqualTo(2);
    assertThat(out).isEmpty();
    assertThat(err).hasLineCount(1);
    return err.strip();
  }
}
