package prowl.fsm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prowl.Ids;
import prowl.Updatable;
import prowl.internal.Checks;
import prowl.internal.Failures;
import prowl.internal.Flicks;
import prowl.internal.TraceHold;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;
import prowl.trace.TraceEvent;
import prowl.trace.TraceKind;
import prowl.trace.Traceable;
import prowl.trace.Tracer;

/**
 * Carries messages between agents, by id or to a group, now or after a delay. Update it once a
 * tick, before the agents, and what is sent in one tick is acted on in the next.
 *
 * <p>Messages arrive by the time that they are due, then in the order sent, and within a group by
 * id. Those on their way are saved, as are the groups. Once warm, sending and delivering allocate
 * nothing. Not thread-safe.
 */
@SuppressWarnings("try") // A hold on the tracer is only there to be closed.
public final class Messenger implements Updatable, Syncable, Traceable {
  private final Addresses addresses = new Addresses();
  private final Letters letters = new Letters();
  private final List<Letters.Letter> due = new ArrayList<>();
  private final Message draft = Message.blank();
  private final Message copy = Message.blank();
  private long[] recipients = {};
  private @Nullable Tracer tracer;
  private boolean delivering;
  private long now;

  /** How many messages were ever sent, which numbers them. */
  private long sent;

  private Messenger() {}

  /** Returns a messenger that knows nobody yet. */
  public static Messenger create() {
    return new Messenger();
  }

  /**
   * Makes an agent reachable, as in {@code messenger.add(id, machine)}. Call it from the agent's
   * factory. It gets only what is sent from now on, so a reused id inherits no messages.
   *
   * @throws IllegalArgumentException if the id is taken
   */
  public void add(long id, Signal.Receiver receiver) {
    addresses.add(id, Checks.notNull("Receiver", receiver), sent);
  }

  /**
   * Takes an agent out, also of its groups. Messages on their way to it will be dropped.
   *
   * @throws IllegalArgumentException if it was not added
   */
  public void remove(long id) {
    addresses.remove(id);
  }

  /** Returns whether an agent is reachable. */
  public boolean has(long id) {
    return addresses.find(id) != null;
  }

  /**
   * Puts an agent in a group, unless it is there. It may be in several.
   *
   * @throws IllegalArgumentException if it was not added, or the name is blank
   */
  public void join(long id, String group) {
    addresses.join(id, Checks.name("Group name", group));
  }

  /**
   * Takes an agent out of a group, if it is there.
   *
   * @throws IllegalArgumentException if it was not added
   */
  public void leave(long id, String group) {
    addresses.leave(id, Checks.notNull("Group name", group));
  }

  /** Returns a bare message to fill in and send. It is one object, which the next call reuses. */
  public Message message(Signal signal) {
    return draft.set(signal);
  }

  /** Sends a copy of a message, for the next update to deliver. */
  public void send(long recipient, Message message) {
    send(recipient, message, 0);
  }

  /**
   * Sends a copy of a message after a delay, to the nearest tick. If by then nobody has the id, it
   * is dropped and traced.
   *
   * @throws IllegalArgumentException if the delay is negative or not finite
   */
  public void send(long recipient, Message message, double delaySeconds) {
    post(recipient, "", message, delaySeconds);
  }

  /** Sends a copy of a message to a group, for the next update to deliver. */
  public void sendToGroup(String group, Message message) {
    sendToGroup(group, message, 0);
  }

  /**
   * Sends a copy of a message to those who are in a group when it arrives, except its {@linkplain
   * Message#from sender} and any that were added after it was sent.
   *
   * @throws IllegalArgumentException if the name is blank, or the delay is negative or not finite
   */
  public void sendToGroup(String group, Message message, double delaySeconds) {
    post(Ids.NOBODY, Checks.name("Group name", group), message, delaySeconds);
  }

  /**
   * Delivers what is due. What a receiver sends waits for the next update. If one throws, the rest
   * are still served, and the first exception then reaches the caller.
   *
   * @throws IllegalArgumentException if {@code dt} is negative or not finite
   * @throws IllegalStateException if called by a receiver
   */
  @Override
  public void update(double dt) {
    long tick = Flicks.of("Messenger.update, dt", dt);
    refuseDuringDelivery("update");
    now += tick;
    letters.takeDue(now, tick, due);
    delivering = true;
    try (TraceHold hold = TraceHold.of(tracer)) {
      Throwable failure = null;
      for (int i = 0; i < due.size(); i++) {
        failure = deliver(due.get(i), failure);
      }
      Failures.rethrow(failure);
    } finally {
      letters.recycle(due);
      delivering = false;
    }
  }

  @Override
  public void sync(Archive archive) {
    refuseDuringDelivery("save or restore");
    now = archive.sync("now", now);
    sent = archive.sync("sent", sent);
    archive.require(Flicks.isValid(now) && sent >= 0, "the time or the count is out of range");
    addresses.sync(archive);
    letters.sync(archive);
  }

  @Override
  public void trace(@Nullable Tracer tracer) {
    this.tracer = tracer;
  }

  private void post(long recipient, String group, Message message, double delaySeconds) {
    Checks.notNull("Message", message);
    long arrival = now + Flicks.of("Messenger, delaySeconds", delaySeconds);
    letters.add(recipient, group, message, arrival, sent++);
  }

  private @Nullable Throwable deliver(Letters.Letter letter, @Nullable Throwable earlier) {
    Throwable failure = earlier;
    boolean direct = letter.group.isEmpty();
    for (int i = 0, count = listRecipients(letter); i < count; i++) {
      Signal.Receiver receiver = addresses.findFor(recipients[i], letter.number);
      try {
        if (receiver != null && (direct || recipients[i] != letter.message.sender())) {
          receiver.receive(copy.set(letter.message));
        } else if (direct && tracer != null) {
          traceLoss(tracer, letter);
        }
      } catch (Throwable later) {
        failure = Failures.add(failure, later);
      }
    }
    return failure;
  }

  /** Copies the ids, since a receiver may change the group. */
  private int listRecipients(Letters.Letter letter) {
    boolean direct = letter.group.isEmpty();
    int count = direct ? 1 : addresses.sizeOf(letter.group);
    if (recipients.length < count) {
      recipients = Arrays.copyOf(recipients, 2 * count);
    }
    if (direct) {
      recipients[0] = letter.recipient;
    } else {
      addresses.list(letter.group, recipients);
    }
    return count;
  }

  private static void traceLoss(Tracer to, Letters.Letter letter) {
    long sender = letter.message.sender();
    TraceEvent event =
        to.event(TraceKind.MESSAGE_LOST, letter.message.signal().name())
            .withId("recipient", letter.recipient);
    (sender == Ids.NOBODY ? event : event.withId("sender", sender)).emit();
  }

  private void refuseDuringDelivery(String action) {
    if (delivering) {
      throw new IllegalStateException(
          "Messenger: cannot " + action + " from a receiver. Do it between updates.");
    }
  }
}
