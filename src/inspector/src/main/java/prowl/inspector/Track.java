package prowl.inspector;

import java.util.Arrays;

/**
 * How one thing changed over time: frames of rows, each standing from its tick until the next. A
 * frame with no rows says that the thing is gone. After the last frame comes the draft of the next.
 *
 * <p>Since a frame is complete in itself, the window slides by dropping all but the newest of the
 * frames behind it, and a rollback by dropping those ahead.
 */
final class Track {
  final long agent;
  final Topic topic;
  final String name;
  final long number;
  final Rows rows;

  private long[] ticks = new long[2];

  /** Where each frame starts in the rows, and one more for the draft. */
  private int[] starts = new int[3];

  private int count;
  private boolean drafting;
  private boolean news;
  private long supersedesFrom = Long.MAX_VALUE;

  /** The {@link History} round in which this was last written or confirmed. */
  long round;

  Track(long agent, Topic topic, String name, long number, Form empty) {
    this.agent = agent;
    this.topic = topic;
    this.name = name;
    this.number = number;
    rows = new Rows(empty);
  }

  int frameCount() {
    return count;
  }

  long tick(int frame) {
    return ticks[frame];
  }

  int start(int frame) {
    return starts[frame];
  }

  boolean isDrafting() {
    return drafting;
  }

  /** Returns whether the draft, or else the last frame, has any rows. */
  boolean isPresent() {
    return latestStart() < rows.size();
  }

  /** Returns whether the draft, or else the last frame, starts with this text. */
  boolean says(String text) {
    return isPresent() && rows.textAt(latestStart() + 1).equals(text);
  }

  /** Returns whether there is a frame at this tick or later. */
  boolean hasFrameSince(long tick) {
    return count > 0 && ticks[count - 1] >= tick;
  }

  /** Returns the first frame that matters to a window that starts at this tick. */
  int firstFrame(long windowStart) {
    int found = Arrays.binarySearch(ticks, 0, count, windowStart);
    if (found >= 0) {
      return found;
    }
    int after = -found - 1;
    boolean stands =
        after > 0 && starts[after - 1] < starts[after] && topic.source != Topic.Source.PASSING;
    return stands ? after - 1 : after;
  }

  void openDraft() {
    drafting = true;
  }

  void clearDraft() {
    rows.truncate(starts[count]);
    news = false;
    supersedesFrom = Long.MAX_VALUE;
  }

  void dropDraft() {
    clearDraft();
    drafting = false;
  }

  /** Keeps the draft even if it equals the last frame, as when a state restarts. */
  void markAsNews() {
    news = true;
  }

  /** Lets the draft take the last frame's place, if that is from this tick or later. */
  void supersedeFrom(long tick) {
    supersedesFrom = tick;
  }

  /** Makes the draft a frame, unless it changes nothing. */
  void commit(long tick) {
    boolean same = count == 0 ? rows.size() == 0 : rows.repeats(starts[count - 1], starts[count]);
    if (news || !same) {
      if (hasFrameSince(Math.min(tick, supersedesFrom))) {
        removeFrames(count - 1, count);
      }
      if (count == ticks.length) {
        ticks = Arrays.copyOf(ticks, count + count / 2);
        starts = Arrays.copyOf(starts, ticks.length + 1);
      }
      ticks[count++] = tick;
      starts[count] = rows.size();
    }
    dropDraft();
  }

  /** Drops the frames at this tick and later. */
  void forgetFrom(long tick) {
    int keep = count;
    while (keep > 0 && ticks[keep - 1] >= tick) {
      keep--;
    }
    removeFrames(keep, count);
  }

  /** Drops what the window has left behind, once that is enough to be worth moving the rest. */
  void forgetBefore(long windowStart) {
    if (count > 0 && ticks[count / 8] < windowStart) {
      removeFrames(0, firstFrame(windowStart));
    }
  }

  /** Returns where the draft, or else the last frame, starts. */
  int latestStart() {
    return drafting || count == 0 ? starts[count] : starts[count - 1];
  }

  private void removeFrames(int from, int to) {
    if (from == to) {
      return;
    }
    int words = starts[to] - starts[from];
    rows.remove(starts[from], starts[to]);
    System.arraycopy(ticks, to, ticks, from, count - to);
    for (int i = to; i <= count; i++) {
      starts[i - (to - from)] = starts[i] - words;
    }
    count -= to - from;
  }
}
