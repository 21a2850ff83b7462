package prowl.examples;

import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** An example's command: its output streams, and a check for its options. */
public abstract class Example implements Callable<Integer> {
  @Spec private @Nullable CommandSpec spec;

  /** Runs the example. A user's mistake is an IllegalArgumentException or an IOException. */
  protected abstract void run(PrintWriter out) throws IOException;

  @Override
  public final Integer call() throws IOException {
    run(Objects.requireNonNull(spec).commandLine().getOut());
    return 0;
  }

  /** Returns the stream for progress and notes, which must stay out of {@code --json}. */
  protected final PrintWriter err() {
    return Objects.requireNonNull(spec).commandLine().getErr();
  }

  /** Refuses an option's value outside a range. */
  protected static void check(String option, double value, double min, double max) {
    if (!(value >= min && value <= max)) {
      throw new IllegalArgumentException(
          option
              + ": must be from "
              + plain(min)
              + " to "
              + plain(max)
              + ", found "
              + plain(value)
              + ".");
    }
  }

  private static String plain(double number) {
    return Double.isFinite(number) && Math.abs(number) < 1e15
        ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
        : Double.toString(number);
  }
}
