package prowl.data;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;
import prowl.Updatable;
import prowl.internal.Checks;
import prowl.utility.Scorer;
import prowl.utility.Skill;

/**
 * A skill table that is read again whenever its file is saved. Update it each tick before the
 * agents, and have each pass {@link #scorer} to its picker's {@code setScorer}.
 *
 * <p>It has no thread: {@link #update} looks at the file's size and date about eight times a second
 * of real time, and reloads once they have stopped changing. While a simulation is paused nothing
 * is reloaded, and its next tick takes up what was saved meanwhile. Broken files and skills that
 * went away are reported as the reader's warnings; after a broken file the old table stays. A file
 * that cannot be opened is tried again at each look.
 *
 * <p>A reload is an input from outside, which snapshots and saves do not hold. A live table belongs
 * to one thread.
 *
 * @param <T> the type of the agents
 */
public final class LiveSkillTable<T> implements Updatable {
  private final SkillTableReader reader;
  private final Path path;
  private final Function<List<Skill>, Scorer<T, Skill>> toScorer;
  private final LiveFile<Scorer<T, Skill>> live;

  LiveSkillTable(
      SkillTableReader reader,
      Path path,
      Function<List<Skill>, Scorer<T, Skill>> toScorer,
      LongSupplier clock) {
    if (!FileWatch.isOnDisk(path)) {
      throw new IllegalArgumentException(
          path + ": is not a file on disk, so it cannot be watched. Use read instead.");
    }
    this.reader = reader;
    this.path = path;
    this.toScorer = toScorer;
    live =
        new LiveFile<Scorer<T, Skill>>(
            newest -> inputs -> load(inputs, newest),
            broken -> reader.warn(broken.getMessage() + " The table read before stays in use."),
            clock);
  }

  /** Returns the scorer for the last good version of the file. */
  public Scorer<T, Skill> scorer() {
    return live.get();
  }

  /** Returns why the file as last saved is not in use, for showing on screen, or nothing. */
  public List<String> problems() {
    return live.problems();
  }

  /**
   * Sets how long, in real time, the file must stay unchanged before it is read. The default is
   * 0.25 s, and the most is a minute. At 0, every update looks and a change is read at once.
   */
  public void setSettleSeconds(double seconds) {
    live.setSettleSeconds(seconds);
  }

  /** Reloads the table if its file has changed and settled. It goes by real time, not by dt. */
  @Override
  public void update(double dt) {
    Scorer<T, Skill> before = live.get();
    live.update(dt);
    if (live.get().equals(before)) {
      return;
    }
    LoggerFactory.getLogger(LiveSkillTable.class).info("{}: reloaded.", path);
    List<String> gone = new ArrayList<>(before.optionNames());
    gone.removeAll(live.get().optionNames());
    for (String name : gone) {
      reader.warn(path + ": skill " + Report.quote(name) + " went away.");
    }
  }

  private Supplier<Scorer<T, Skill>> load(Inputs inputs, Supplier<Scorer<T, Skill>> newest) {
    inputs.paths.add(path);
    inputs.wasShutOut = true;
    byte[] bytes = SkillTableReader.bytes(path);
    inputs.wasShutOut = false;
    inputs.contents.add(ByteBuffer.wrap(bytes));
    return () -> build(bytes).withSource(newest);
  }

  private Scorer<T, Skill> build(byte[] bytes) {
    List<Skill> skills = reader.parse(path.toString(), bytes);
    try {
      return Checks.notNull("The scorer for a live table", toScorer.apply(skills));
    } catch (IllegalArgumentException e) {
      // Such as a rule for a skill that the designer has just renamed.
      DataException failure = new Report(path.toString()).fatal("", String.valueOf(e.getMessage()));
      failure.initCause(e);
      throw failure;
    }
  }
}
