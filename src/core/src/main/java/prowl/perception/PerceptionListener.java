package prowl.perception;

/** Receives an agent's events, after all sensing of the tick, on the thread that runs it. */
@FunctionalInterface
public interface PerceptionListener {
  /**
   * Receives one event. The object is reused, so copy what you keep. You may add, remove and move
   * agents and make noise; the next update senses the result.
   */
  void onEvent(PerceptionEvent event);
}
