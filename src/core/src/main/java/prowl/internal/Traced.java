package prowl.internal;

/** The superclass of a tracer, through which {@link TraceHold#of} reaches its hold. */
public abstract class Traced {
  final TraceHold hold;

  protected Traced(TraceHold hold) {
    this.hold = hold;
  }
}
