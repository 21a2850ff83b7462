package prowl.sim;

import java.util.List;
import prowl.Ids;
import prowl.trace.TraceEvent;
import prowl.trace.TraceListener;

/** Several trace listeners as one. Each gets only the agents that it follows. */
final class Listeners implements TraceListener {
  private final TraceListener[] listeners;

  Listeners(List<TraceListener> listeners) {
    this.listeners = listeners.toArray(new TraceListener[0]);
  }

  @Override
  public void onEvent(TraceEvent event) {
    for (TraceListener listener : listeners) {
      if (event.agent() == Ids.NOBODY || listener.follows(event.agent())) {
        listener.onEvent(event);
      }
    }
  }

  @Override
  public boolean follows(long agent) {
    for (TraceListener listener : listeners) {
      if (listener.follows(agent)) {
        return true;
      }
    }
    return false;
  }
}
