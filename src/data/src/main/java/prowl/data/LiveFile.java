package prowl.data;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import prowl.Updatable;
import prowl.internal.Checks;

/**
 * A monster or a tree that is read again whenever one of its files is saved, includes too. Update
 * it each tick or frame. After a broken save the last good version stays, and the reader's warnings
 * and {@link #problems} say why.
 *
 * <p>It has no thread: {@link #update} looks at the files' sizes and dates about eight times a
 * second of real time, and reloads once they have stopped changing. Only a {@linkplain
 * FileSource#folder folder} on disk is watched: for another source, call {@link #reload}. A reload
 * is an input from outside, which snapshots and saves do not hold. It belongs to one thread.
 *
 * @param <D> what the file defines
 */
public final class LiveFile<D> implements Updatable, Supplier<D> {
  /** Reads in two steps, so that a save which changed nothing gives no warning a second time. */
  @FunctionalInterface
  interface Loader<D> {
    /** Reads the files, and returns what finishes the job. Both may throw a DataException. */
    Supplier<D> load(Inputs inputs);
  }

  private final Loader<D> loader;
  private final Consumer<DataException> onBroken;
  private final FileWatch watch;
  private List<String> problems = List.of();
  private List<ByteBuffer> contents;
  private D newest;

  /** The loader is made once, from what will give the newest version. */
  LiveFile(
      Function<Supplier<D>, Loader<D>> loaderOf,
      Consumer<DataException> onBroken,
      LongSupplier clock) {
    this.onBroken = onBroken;
    loader = loaderOf.apply(this);
    watch = new FileWatch(clock);
    Inputs inputs = new Inputs();
    newest = loader.load(inputs).get();
    contents = inputs.contents;
    watch.follow(inputs.paths);
  }

  /**
   * Returns one that goes by the system's clock, and warns of each problem on a line of its own.
   */
  static <D> LiveFile<D> of(
      String file, Consumer<String> warnings, Function<Supplier<D>, Loader<D>> loaderOf) {
    return new LiveFile<>(
        loaderOf,
        broken -> {
          broken.problems().forEach(warnings);
          warnings.accept(file + ": the version read before stays in use.");
        },
        System::currentTimeMillis);
  }

  /** Returns the last good version: the same object until a save changes something. */
  @Override
  public D get() {
    return newest;
  }

  /** Returns why the files as last saved are not in use, for showing on screen, or nothing. */
  public List<String> problems() {
    return problems;
  }

  /**
   * Sets how long, in real time, the files must stay unchanged before they are read. The default is
   * 0.25 s, and the most is a minute. At 0, every update looks and a change is read at once.
   */
  public void setSettleSeconds(double seconds) {
    watch.setSettleSeconds(seconds);
  }

  /** Reloads if a file has changed and settled. It goes by real time, not by dt. */
  @Override
  public void update(double dt) {
    Checks.notNegative("dt", dt);
    if (watch.isDue()) {
      read(true);
    }
  }

  /** Reads the files now, from any source. */
  public void reload() {
    read(false);
  }

  private void read(boolean unlessBeingWritten) {
    Inputs inputs = new Inputs();
    watch.setUnread(false);
    Supplier<D> draft = draft(inputs);
    if (unlessBeingWritten && watch.hasChanged()) {
      return; // The next look will see that.
    }
    watch.setUnread(inputs.wasShutOut);
    watch.follow(inputs.paths);
    if (problems.isEmpty() && inputs.contents.equals(contents)) {
      return;
    }
    contents = inputs.contents;
    try {
      newest = draft.get();
      problems = List.of();
    } catch (DataException broken) {
      if (!broken.problems().equals(problems)) {
        problems = broken.problems();
        onBroken.accept(broken);
      }
    }
  }

  /** A failure is put off too, as it may only come of a file that is half written. */
  private Supplier<D> draft(Inputs inputs) {
    try {
      return loader.load(inputs);
    } catch (DataException broken) {
      return () -> {
        throw broken;
      };
    }
  }
}
