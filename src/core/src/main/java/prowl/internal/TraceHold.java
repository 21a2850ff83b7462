package prowl.internal;

import org.jspecify.annotations.Nullable;

/**
 * Keeps a trace listener's exceptions back, so that they cannot come between steps that belong
 * together. Holds nest, and closing the outermost throws the first exception.
 */
public final class TraceHold implements AutoCloseable {
  private int depth;
  private @Nullable Throwable waiting;

  /**
   * Begins a hold, as the resource of a {@code try}. It allocates nothing.
   *
   * @return null for a null tracer, which a {@code try} accepts
   */
  public static @Nullable TraceHold of(@Nullable Traced tracer) {
    if (tracer == null) {
      return null;
    }
    tracer.hold.depth++;
    return tracer.hold;
  }

  /** Throws a listener's exception, at once or when the hold ends. */
  public void fail(Throwable failure) {
    if (depth == 0) {
      Failures.rethrow(failure);
    }
    waiting = Failures.add(waiting, failure);
  }

  @Override
  public void close() {
    if (depth > 0 && --depth == 0) {
      Throwable failure = waiting;
      waiting = null;
      Failures.rethrow(failure);
    }
  }
}
