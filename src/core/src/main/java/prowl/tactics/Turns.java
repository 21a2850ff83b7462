package prowl.tactics;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prowl.Ids;
import prowl.Updatable;
import prowl.internal.Checks;
import prowl.internal.Flicks;
import prowl.internal.TraceHold;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;
import prowl.trace.TraceKind;
import prowl.trace.Traceable;
import prowl.trace.Tracer;

/**
 * Attack turns, which cap how many strike one target at once. Attackers {@link #ask}, and each
 * {@link #update} gives the free turns to those who have waited longest, so nobody is left out.
 *
 * <p>It knows only ids, belongs to one thread, and allocates nothing once warm.
 */
@SuppressWarnings("try") // A hold on the tracer is only there to be closed.
public final class Turns implements Updatable, Syncable, Traceable {
  private static final Comparator<Place> BY_QUEUE =
      Comparator.<Place>comparingLong(place -> place.target)
          .thenComparingInt(place -> place.stage == Stage.HOLDING ? 0 : 1)
          .thenComparingLong(place -> place.ticket);

  private final Ledger<Place> places = new Ledger<>(Place::new);
  private final Clock clock = new Clock();
  private @Nullable Tracer tracer;

  private Turns() {}

  /** Returns one in which nobody waits. */
  public static Turns create() {
    return new Turns();
  }

  /**
   * Puts an attacker in a target's queue, unless it is there already, and returns whether it holds
   * a turn. Asking for another target gives up the first.
   *
   * @param atOnce how many may hold a turn on the target while this one does, itself included
   * @param seconds how long a turn lasts if it is not released
   * @throws IllegalArgumentException unless both are above 0, and neither id is {@link Ids#NOBODY}
   */
  public boolean ask(long attacker, long target, int atOnce, double seconds) {
    Checks.within("Attackers at once", atOnce, 1, Integer.MAX_VALUE);
    long length = Flicks.of("Length of a turn", Checks.positive("Length of a turn", seconds));
    if (attacker == Ids.NOBODY || target == Ids.NOBODY) {
      throw new IllegalArgumentException(
          "Turns: the attacker or the target is NOBODY. Ask only while there is a target.");
    }
    try (TraceHold hold = TraceHold.of(tracer)) {
      if (target(attacker) != target) {
        release(attacker);
      }
      Place place = places.open(attacker, 0);
      if (place.stage == Stage.HOLDING) {
        return true;
      }
      place.target = target;
      place.atOnce = atOnce;
      place.length = length;
      place.ticket = place.ticket == 0 ? clock.nextTicket() : place.ticket;
      place.enter(Stage.WAITING);
      return false;
    }
  }

  /** Lets others pass one that waits, until it asks again. It keeps its place in the queue. */
  public void standAside(long attacker) {
    Place place = places.find(attacker);
    if (place != null && place.stage == Stage.WAITING) {
      place.enter(Stage.ASIDE);
    }
  }

  /** Gives back an attacker's turn or its place in a queue, if it has either. */
  public void release(long attacker) {
    Place place = places.find(attacker);
    if (place != null) {
      end(place, "released");
    }
  }

  /** Returns whether an attacker holds a turn. */
  public boolean holds(long attacker) {
    Place place = places.find(attacker);
    return place != null && place.stage == Stage.HOLDING;
  }

  /** Returns the target that an attacker holds or awaits a turn on, or {@link Ids#NOBODY}. */
  public long target(long attacker) {
    Place place = places.find(attacker);
    return place == null ? Ids.NOBODY : place.target;
  }

  /** Takes back the turns that have run out, and gives out those that are free. */
  @Override
  public void update(double dt) {
    clock.advance(dt);
    try (TraceHold hold = TraceHold.of(tracer)) {
      for (int i = places.size() - 1; i >= 0; i--) {
        Place place = places.at(i);
        if (place.stage == Stage.HOLDING && clock.isPast(place.deadline)) {
          end(place, "timeout");
        }
      }
      grant(places.sorted(BY_QUEUE));
    }
  }

  @Override
  public void sync(Archive archive) {
    archive.sync("clock", clock);
    places.sync("places", archive);
  }

  @Override
  public void trace(@Nullable Tracer next) {
    tracer = next;
    places.trace(next);
  }

  private void grant(List<Place> queues) {
    int holders = 0;
    int most = Integer.MAX_VALUE;
    for (int i = 0; i < queues.size(); i++) {
      Place place = queues.get(i);
      if (i > 0 && place.target != queues.get(i - 1).target) {
        holders = 0;
        most = Integer.MAX_VALUE;
      }
      // One that must wait holds up those behind it, or a crowd could starve a duellist.
      most = place.stage == Stage.ASIDE ? most : Math.min(most, place.atOnce);
      if (place.stage == Stage.WAITING && holders < most) {
        place.deadline = clock.now + place.length;
        place.enter(Stage.HOLDING);
      }
      holders += place.stage == Stage.HOLDING ? 1 : 0;
    }
  }

  private void end(Place place, String how) {
    places.remove(place);
    place.report(how);
  }

  private enum Stage {
    ASIDE("aside"),
    WAITING("waiting"),
    HOLDING("holding");

    final String word;

    Stage(String word) {
      this.word = word;
    }
  }

  private static final class Place extends Entry {
    Stage stage = Stage.ASIDE;
    long target;
    long ticket;
    int atOnce;
    long length;
    long deadline;

    void enter(Stage next) {
      if (stage != next) {
        stage = next;
        report();
      }
    }

    @Override
    void reset() {
      stage = Stage.ASIDE;
      ticket = 0;
      deadline = 0;
    }

    @Override
    void report() {
      report(stage.word);
    }

    void report(String what) {
      if (tracer != null) {
        tracer.event(TraceKind.TURN, what).withId("target", target).emit();
      }
    }

    @Override
    public void sync(Archive archive) {
      stage = archive.sync("stage", stage);
      target = archive.sync("target", target);
      ticket = archive.sync("ticket", ticket);
      atOnce = archive.sync("atOnce", atOnce);
      length = archive.sync("length", length);
      deadline = archive.sync("deadline", deadline);
      archive.require(atOnce > 0 && Flicks.isValid(length), "a turn has impossible terms");
    }
  }
}
