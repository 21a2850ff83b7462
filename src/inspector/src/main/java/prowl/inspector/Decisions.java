package prowl.inspector;

import prowl.trace.TraceEvent;
import prowl.trace.TraceKind;
import prowl.trace.Tracer;

/** Files trace events into a history's drafts, and thins out those that only repeat themselves. */
final class Decisions {
  private static final String RUNNING = "running";

  /**
   * A pick that keeps giving one answer, as some do every tick, is kept once in so many samples.
   */
  private static final int SAMPLES_PER_REPEATED_PICK = 10;

  private final History history;
  private final Cast cast;
  private final int period;

  /** The considerations and scores of the pick under way. */
  private final Rows ballot;

  Decisions(History history, Cast cast, int ticksPerSample) {
    this.history = history;
    this.cast = cast;
    period = ticksPerSample;
    ballot = history.newRows();
  }

  void file(TraceEvent event, long tick) {
    long agent = event.agent();
    switch (event.kind()) {
      case SPAWNED ->
          history
              .replace(history.track(agent, Topic.LIFE))
              .row(event)
              .text("label", cast.nameOf(agent));
      case DESPAWNED -> history.endAgent(agent);
      case VALUE -> value(event, Topic.VALUE, tick);
      case BLACKBOARD -> value(event, Topic.BOARD, tick);
      case STATE_ENTERED, STATE_ACTIVE, STATE_EXITED -> state(event, tick);
      case NODE_DECLARED, NODE_STARTED, NODE_ENDED -> node(event);
      case CONSIDERED, SCORED -> ballot.row(event);
      case PICKED -> pick(event, tick);
      case USED -> use(event, tick);
      case LOOKED -> look(event, tick);
      case SOUNDED -> passing(history.track(Tracer.NO_AGENT, Topic.SOUND), event, tick);
      case PERCEIVED -> {
        cast.meet(event.id("target"));
        happening(event, tick);
      }
      default -> happening(event, tick);
    }
  }

  private void value(TraceEvent event, Topic topic, long tick) {
    Track track = history.track(event.agent(), topic, event.name(), 0);
    history.replace(track).row(event);
    if (event.isNumber("value") || event.has("x")) {
      // A timer or a position changes every tick. The last value of each sample period will do.
      track.supersedeFrom(Math.max(history.start() + 1, tick - Math.floorMod(tick - 1, period)));
    }
  }

  private void state(TraceEvent event, long tick) {
    Track track =
        history.track(
            event.agent(), Topic.STATE, event.text("machine"), (long) event.number("depth"));
    if (event.kind() == TraceKind.STATE_EXITED) {
      history.replace(track);
    } else if (event.kind() == TraceKind.STATE_ENTERED) {
      history.replace(track).row(event);
      track.markAsNews();
      happening(event, tick);
    } else if (!track.says(event.name())) {
      // A state that is already on record keeps the reason that it was entered for.
      history.replace(track).row(event);
    }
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
    String scorer = event.text("scorer");
    long agent = event.agent();
    Track track = history.track(agent, Topic.PICK, scorer, 0);
    long target = event.has("target") ? event.id("target") : Tracer.NO_AGENT;
    if (!repeats(track, event.name(), target, tick)) {
      Rows rows = history.replace(track);
      rows.row().text("name", event.name()).id("target", target).row(event).addAll(ballot);
      track.markAsNews();
    }
    ballot.truncate(0);
  }

  /** Returns whether a recent pick had the same winner, and nothing came of it since. */
  private boolean repeats(Track picks, String option, long target, long tick) {
    if (!picks.says(option)
        || picks.rows.idAt(picks.latestStart() + 2) != target
        || picks.isDrafting()
        || !picks.hasFrameSince(tick - (long) SAMPLES_PER_REPEATED_PICK * period + 1)) {
      return false;
    }
    Track uses = history.find(picks.agent, Topic.USE, option, 0);
    return uses == null
        || !(uses.isDrafting() || uses.hasFrameSince(picks.tick(picks.frameCount() - 1)));
  }

  private void use(TraceEvent event, long tick) {
    Track track = history.track(event.agent(), Topic.USE, event.name(), 0);
    history.replace(track).row(event);
    track.markAsNews();
    happening(event, tick);
  }

  private void look(TraceEvent event, long tick) {
    long target = event.id("target");
    Track track = history.track(event.agent(), Topic.LOOK, "", target);
    if (!track.says(event.name()) || !track.hasFrameSince(tick - period + 1)) {
      history
          .replace(track)
          .row()
          .text("name", event.name())
          .number("distance", event.number("distance"))
          .number("range", event.number("range"))
          .number("angle", Math.rint(event.number("angle") * 10) / 10)
          .number("halfAngle", event.number("halfAngle"));
      track.markAsNews();
      cast.meet(target);
    }
  }

  private void happening(TraceEvent event, long tick) {
    Track track = history.track(event.agent(), Topic.EVENT);
    passing(track, event, tick).text("kind", event.kind().name());
  }

  /** A tick that only repeats the one before, as a signal sent every tick does, is thinned out. */
  private Rows passing(Track track, TraceEvent event, long tick) {
    if (!track.hasFrameSince(tick - period + 1)) {
      track.markAsNews();
    }
    return history.append(track).row(event);
  }
}
