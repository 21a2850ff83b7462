package prowl.data;

import java.io.File;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import prowl.internal.Checks;

/**
 * Tells when files have been saved and have stopped changing. It has no thread: it looks at their
 * sizes and dates when asked, at most twice in a settle time, and allocates nothing to do so.
 */
final class FileWatch {
  private static final long USUAL_SETTLE_MILLIS = 250;

  /** The coarsest step in which a file system dates its files. */
  private static final long DATE_STEP_MILLIS = 2000;

  /** A file as last seen. Unlike Files, a File allocates nothing to give its size and date. */
  private static final class Seen {
    final File file;
    long size = -1;
    long date;

    Seen(File file) {
      this.file = file;
    }

    boolean hasChanged() {
      return file.length() != size || file.lastModified() != date;
    }

    void look() {
      size = file.length();
      date = file.lastModified();
    }
  }

  private final LongSupplier clock;
  private Seen[] files = {};
  private long settleMillis = USUAL_SETTLE_MILLIS;
  private long lookedAt;
  private long changedAt;
  private boolean unread;

  /** Whether they were read so soon after a save that another might not change a date. */
  private boolean doubtful = true;

  FileWatch(LongSupplier clock) {
    this.clock = clock;
    lookedAt = clock.getAsLong();
    changedAt = lookedAt;
  }

  static boolean isOnDisk(Path path) {
    return path.getFileSystem().equals(FileSystems.getDefault());
  }

  /**
   * Watches just these files from now on. A new one may have been saved since it was read, and so
   * is due once.
   */
  void follow(Collection<Path> paths) {
    Map<File, Seen> known = new HashMap<>();
    Arrays.stream(files).forEach(seen -> known.put(seen.file, seen));
    files =
        paths.stream()
            .map(path -> known.computeIfAbsent(path.toFile(), Seen::new))
            .toArray(Seen[]::new);
  }

  void setSettleSeconds(double seconds) {
    settleMillis = Math.round(1000 * Checks.within("Settle time", seconds, 0, 60));
  }

  /** Says whether to try again: a locked file changes neither size nor date when it is let go. */
  void setUnread(boolean stillUnread) {
    unread = stillUnread;
  }

  /** Returns whether the files should be read now. */
  boolean isDue() {
    long now = clock.getAsLong();
    // Differences are taken without their sign in case the system's clock is set back.
    long away = Math.abs(now - lookedAt);
    if (away < settleMillis / 2) {
      return false;
    }
    long latest = Long.MIN_VALUE;
    for (Seen seen : files) {
      if (seen.hasChanged()) {
        seen.look();
        // After a pause, the date tells for how long the file has been still without being watched.
        boolean datedInPause = away > settleMillis && seen.date > lookedAt && seen.date < now;
        latest = Math.max(latest, datedInPause ? seen.date : now);
        changedAt = latest;
        unread = true;
      }
    }
    lookedAt = now;
    long still = Math.abs(now - changedAt);
    boolean due = still >= settleMillis && (unread || (doubtful && still >= DATE_STEP_MILLIS));
    if (due) {
      doubtful = still < DATE_STEP_MILLIS;
    }
    return due;
  }

  /** Returns whether any has been written since the last look, which the next one will see. */
  boolean hasChanged() {
    return Arrays.stream(files).anyMatch(Seen::hasChanged);
  }
}
