package prowl.inspector;

import prowl.Ids;
import prowl.internal.Words;
import prowl.trace.TraceEvent;
import prowl.trace.TraceKind;

/** Files trace events into a history's drafts, and thins out those that only repeat themselves. */
final class Decisions {
  private static final String RUNNING = "running";

  /**
   * A pick that keeps giving one answer, as some do every tick, is kept once in so many samples.
   */
  private static final int SAMPLES_PER_REPEATED_PICK = 10;

  // Counts of words: a row's form and its name, and for a pick its target too.
  private static final int UP_TO_NAME = 2;
  private static final int UP_TO_TARGET = 3;

  private final History history;
  private final Cast cast;
  private final int period;
  private final Tactics tactics;

  /** The considerations and scores of the pick under way. */
  private final Rows ballot;

  Decisions(History history, Cast cast, int ticksPerSample) {
    this.history = history;
    this.cast = cast;
    period = ticksPerSample;
    ballot = history.newRows();
    tactics = new Tactics(history, cast, period);
  }

  void file(TraceEvent event, long tick) {
    long agent = event.agent();
    switch (event.kind()) {
      case SPAWNED ->
          history
              .replace(history.track(agent, Topic.LIFE))
              .row(event)
              .text("label", cast.nameOf(agent))
              .text("role", cast.roleOf(agent, event.name()));
      case DESPAWNED -> history.endAgent(agent);
      case VALUE -> value(event, Topic.VALUE);
      case BLACKBOARD -> value(event, Topic.BOARD);
      case STATE_ENTERED, STATE_ACTIVE, STATE_EXITED -> state(event);
      case STATE_SUSPENDED -> suspend(event);
      case STATE_RESUMED -> resume(event);
      case GRAPH_SWAPPED -> swap(event, event.text("machine"), Topic.STATE, Topic.SUSPENDED);
      case TREE_SWAPPED -> swap(event, event.text("tree"), Topic.NODE, Topic.RUN);
      case MESSAGE_LOST -> lost(event);
      case WALKED -> walk(event);
      case NODE_DECLARED, NODE_STARTED, NODE_ENDED -> node(event);
      case CONSIDERED, SCORED -> ballot.row(event);
      case PICKED -> pick(event, tick);
      case USED -> use(event);
      case SPOT_SCORED, SPOT_PICKED, SLOTTED, TURN -> tactics.file(event);
      case LOOKED -> cast.meet(event.id("target"));
      case SCANNED -> {}
      case SOUNDED -> passing(history.track(Ids.NOBODY, Topic.SOUND), event);
      case PERCEIVED -> {
        cast.meet(event.id("target"));
        happening(event);
      }
      default -> happening(event);
    }
  }

  private void value(TraceEvent event, Topic topic) {
    Track track = history.track(event.agent(), topic, event.name(), 0);
    history.replace(track).row(event);
    if (event.isNumber("value") || event.has("x")) {
      // A timer or a position changes every tick. The last value of each sample period will do.
      track.supersedeWithin(period);
    }
  }

  private void state(TraceEvent event) {
    if (event.name().equals(Words.TREE_ALONE)) {
      return; // It says nothing, and would hide the running task.
    }
    Track track = active(event);
    if (event.kind() == TraceKind.STATE_EXITED) {
      // One that ends while set aside leaves its depth to the state that interrupted it.
      if (track.says(event.name())) {
        history.replace(track);
      } else {
        endSuspension(event);
      }
    } else if (event.kind() == TraceKind.STATE_ENTERED) {
      history.replace(track).row(event);
      track.markAsNews();
      happening(event);
    } else if (!track.isDrafting() || !track.says(event.name())) {
      // A state that is already on record keeps the reason that it was entered for.
      history.replace(track).row(event);
      track.dropIfRepeated(UP_TO_NAME, Track.FOR_EVER);
    }
  }

  private void suspend(TraceEvent event) {
    long hash = event.name().hashCode();
    history
        .replace(history.track(event.agent(), Topic.SUSPENDED, event.text("machine"), hash))
        .row(event);
    if (active(event).says(event.name())) {
      history.replace(active(event));
      happening(event);
    }
  }

  private void resume(TraceEvent event) {
    endSuspension(event);
    history.replace(active(event)).row(event).text("cause", "resume");
    active(event).markAsNews();
    happening(event);
  }

  private void endSuspension(TraceEvent event) {
    Track aside =
        history.find(
            event.agent(), Topic.SUSPENDED, event.text("machine"), event.name().hashCode());
    if (aside != null) {
      history.replace(aside);
    }
  }

  private Track active(TraceEvent event) {
    return history.track(
        event.agent(), Topic.STATE, event.text("machine"), (long) event.number("depth"));
  }

  /** Ends all that stood of an old graph or tree. What carries over is announced next. */
  private void swap(TraceEvent event, String old, Topic one, Topic other) {
    history.endAll(event.agent(), one, old);
    history.endAll(event.agent(), other, old);
    happening(event);
  }

  /** A messenger is nobody, so this is filed under the agent that may wonder about it. */
  private void lost(TraceEvent event) {
    long agent = event.id(event.has("sender") ? "sender" : "recipient");
    if (cast.isChosen(agent)) {
      passing(history.track(agent, Topic.EVENT), event).text("kind", event.kind().name());
    }
  }

  private void walk(TraceEvent event) {
    if (event.has("by")) {
      cast.meet(event.id("by"));
    }
    history.replace(history.track(event.agent(), Topic.WALK)).row(event);
  }

  private void node(TraceEvent event) {
    String tree = event.text("tree");
    long node = (long) event.number("node");
    Track run = history.track(event.agent(), Topic.RUN, tree, node);
    if (event.kind() == TraceKind.NODE_STARTED) {
      history.replace(run).row().text("status", RUNNING);
      run.markAsNews();
    } else if (event.kind() == TraceKind.NODE_ENDED) {
      history.replace(run).row().text("status", event.text("result"));
    } else {
      history
          .replace(history.track(event.agent(), Topic.NODE, tree, node))
          .row()
          .text("name", event.name())
          .text("type", event.text("type"))
          .number("parent", event.number("parent"));
      boolean running = event.number(RUNNING) != 0;
      if (running != run.says(RUNNING)) {
        Rows status = history.replace(run);
        if (running) {
          status.row().text("status", RUNNING);
        }
      }
    }
  }

  private void pick(TraceEvent event, long tick) {
    Track track = history.track(event.agent(), Topic.PICK, event.text("scorer"), 0);
    long target = event.has("target") ? event.id("target") : Ids.NOBODY;
    Track uses = history.find(event.agent(), Topic.USE, event.name(), 0);
    Rows rows = history.replace(track);
    rows.row().text("name", event.name()).id("target", target).row(event);
    // Frames have no order within a tick, and a use that came first is not this pick's.
    rows.number("afterUse", uses != null && uses.isDrafting() ? 1 : 0).addAll(ballot);
    ballot.truncate(0);
    int kept = track.frameBefore(tick);
    if (kept >= 0) {
      history
          .replace(history.track(event.agent(), Topic.REPICK, track.name, 0))
          .row()
          .exact("after", (double) track.tick(kept));
    }
    long ticks = (long) SAMPLES_PER_REPEATED_PICK * period;
    boolean actedOn = uses != null && (uses.isDrafting() || uses.hasFrameSince(tick - ticks));
    track.dropIfRepeated(UP_TO_TARGET, actedOn ? 0 : ticks);
  }

  private void use(TraceEvent event) {
    Track track = history.track(event.agent(), Topic.USE, event.name(), 0);
    history.replace(track).row(event);
    track.markAsNews();
    happening(event);
  }

  private void happening(TraceEvent event) {
    passing(history.track(event.agent(), Topic.EVENT), event).text("kind", event.kind().name());
  }

  /** A tick that only repeats the one before, as a signal sent every tick does, is thinned out. */
  private Rows passing(Track track, TraceEvent event) {
    track.dropIfRepeated(Track.ALL_WORDS, period);
    return history.append(track).row(event);
  }
}
