package prowl;

/** Agents are known by {@code long} ids, which the game chooses. One value is set aside. */
public final class Ids {
  /** Stands where there is no agent: for an unowned sound, no target, or a system's own event. */
  public static final long NOBODY = Long.MIN_VALUE;

  private Ids() {}
}
