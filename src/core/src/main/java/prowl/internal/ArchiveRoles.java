package prowl.internal;

import java.util.List;

/** What Prowl's own parts can ask of some kinds of archive, beyond what a game can. */
public final class ArchiveRoles {
  private ArchiveRoles() {}

  /** An archive that writes, restores or compares a snapshot, which can hold objects. */
  public interface Taped {
    /**
     * Returns, in a rollback, the immutable object that was passed at the capture, and otherwise
     * this one. It is neither hashed nor compared, so sync what it stands for as well.
     */
    <R> R carry(R object);
  }

  /** An archive that replaces values: a rollback or a load. */
  public interface Restore {
    /** Keeps a callback's exception until everything has been restored. */
    void defer(Throwable failure);
  }

  /** A load, whose values may come from another version of the game. */
  public interface Load extends Restore {
    /** Notes what had to be adapted in the open group. It is logged if the load succeeds. */
    void warn(String problem);

    /** Returns whether the game has declared this name removed. */
    boolean isRemoved(String name);
  }

  /** The walk before a load, after which the factories make the members that are missing. */
  public interface Rebuild {
    /** Returns the ids that the save lists in the open group, in order. */
    long[] listedHere();

    /** Returns the choice that the save holds in the open group, or −1 if none of these. */
    int savedChoice(String name, List<String> names);

    /** Returns whether the save lists this id in any roster. */
    boolean isListed(long id);

    /** Returns whether all the factories have run. */
    boolean isOver();
  }
}
