package prowl.trace;

import org.jspecify.annotations.Nullable;
import prowl.Ids;
import prowl.internal.Checks;
import prowl.internal.Traced;

/**
 * The line from one agent's parts to a {@link TraceListener}. A simulation makes these for you.
 * Without one, write {@code machine.trace(Tracer.of(System.out::println))}.
 *
 * <p>Tracers derived from one another share an event object, so they belong to one thread.
 */
public final class Tracer extends Traced {
  private final TraceEvent event;
  private final long agent;

  private Tracer(TraceEvent event, long agent) {
    super(event.hold);
    this.event = event;
    this.agent = agent;
  }

  /** Returns a tracer that reports to the listener, for no agent in particular. */
  public static Tracer of(TraceListener listener) {
    return new Tracer(new TraceEvent(Checks.notNull("Trace listener", listener)), Ids.NOBODY);
  }

  /** Returns a tracer whose events carry this id, or null if the listener does not follow it. */
  public @Nullable Tracer forAgent(long id) {
    try {
      return event.listener().follows(id) ? new Tracer(event, id) : null;
    } catch (Throwable failure) {
      event.hold.fail(failure);
      return null;
    }
  }

  /** Sets the game time that events carry from now on, for all related tracers. */
  public void setTime(double seconds) {
    event.setSeconds(Checks.finite("Trace time", seconds));
  }

  /** Reports one of the game's own values, such as an agent's health. */
  public void value(String name, double value) {
    event(TraceKind.VALUE, name).with("value", value).emit();
  }

  /** Begins an event. Add its fields and call {@link TraceEvent#emit} before beginning another. */
  public TraceEvent event(TraceKind kind, String name) {
    return event.begin(
        Checks.notNull("Trace kind", kind), agent, Checks.notNull("Trace name", name));
  }
}
