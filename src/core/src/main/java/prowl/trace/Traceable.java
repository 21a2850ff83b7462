package prowl.trace;

import org.jspecify.annotations.Nullable;

/**
 * Something that can explain its decisions. A simulation hands a tracer to the systems and agents
 * that implement this; an agent passes it on to its machine, tree and skills.
 */
@FunctionalInterface
public interface Traceable {
  /**
   * Reports to this tracer from now on, starting with what is already under way. Null stops the
   * reports. Tracing never changes a decision.
   */
  void trace(@Nullable Tracer tracer);
}
