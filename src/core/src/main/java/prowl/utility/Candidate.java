package prowl.utility;

import prowl.Ids;

/**
 * What a consideration or veto is being asked about: an option and perhaps a target. The object is
 * reused for the next candidate, so do not keep it.
 *
 * @param <O> the type of the options
 */
public final class Candidate<O> {
  private O option;
  private long target;
  private double now;

  Candidate(O option) {
    this.option = option;
  }

  /** Returns the option being scored. */
  public O option() {
    return option;
  }

  /** Returns the id of the target that it is paired with, or {@link Ids#NOBODY}. */
  public long target() {
    return target;
  }

  /** Returns the time of the pick, in seconds. */
  public double now() {
    return now;
  }

  Candidate<O> set(O option, long target, double now) {
    this.option = option;
    this.target = target;
    this.now = now;
    return this;
  }
}
