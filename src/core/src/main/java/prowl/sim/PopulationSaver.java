package prowl.sim;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prowl.internal.ArchiveRoles.Rebuild;
import prowl.internal.ArchiveRoles.Restore;
import prowl.internal.Failures;
import prowl.internal.Flicks;
import prowl.snapshot.Archive;
import prowl.snapshot.Roster;
import prowl.snapshot.Syncable;

/** Saves and restores a population, and tells the game whom a restore has dropped or revived. */
final class PopulationSaver<T> {
  final Actions<T> onDrop = new Actions<>();
  final Actions<T> onRevive = new Actions<>();

  private final String name;
  private final Simulation simulation;
  private final Kinds<T> kinds;
  private final Roster<Member<T>> roster;

  /** Those who were members when a restore began. Empty at other times. */
  private final List<Member<T>> before = new ArrayList<>();

  PopulationSaver(String name, Simulation simulation, Kinds<T> kinds, Roster<Member<T>> roster) {
    this.name = name;
    this.simulation = simulation;
    this.kinds = kinds;
    this.roster = roster;
  }

  void sync(Archive archive, Population<?> population) {
    if (archive.isLoading()) {
      restoreMembers(archive);
    } else {
      roster.syncMembers(archive);
      LoadIds ids = simulation.loadIds();
      if (ids != null && archive instanceof Rebuild rebuild) {
        dropOtherKinds(archive, rebuild);
        ids.read(population);
      }
    }
    for (int i = 0; i < roster.size(); i++) {
      Member<T> member = roster.at(i);
      if (!(member.agent instanceof Syncable agent)) {
        throw new IllegalStateException(
            "Population \"" + name + "\" cannot be saved. Make its agents implement Syncable.");
      }
      archive.begin(roster.id(i));
      archive.require(roster.id(i) <= simulation.lastId(), "the id was never given out");
      // In brackets, to keep clear of the agent's own field names.
      kinds.sync(archive, member.kind);
      member.updatedAt = archive.sync("(updatedAt)", member.updatedAt);
      member.interval = archive.sync("(interval)", member.interval);
      archive.require(
          member.updatedAt >= 0
              && member.updatedAt <= simulation.time()
              && Flicks.isValid(member.interval),
          "the update times are impossible");
      agent.sync(archive);
      archive.end();
    }
  }

  void dropAll(Archive archive) {
    for (int i = 0; i < roster.size(); i++) {
      if (roster.at(i).inPlay) {
        defer(archive, drop(roster.at(i)));
      }
    }
    while (roster.size() > 0) {
      roster.removeAt(roster.size() - 1);
    }
  }

  /** Drops those whose ids a save gives to another kind, so that the load makes them anew. */
  private void dropOtherKinds(Archive archive, Rebuild rebuild) {
    kinds.read(archive, rebuild);
    for (int i = roster.size() - 1; i >= 0; i--) {
      Member<T> member = roster.at(i);
      if (kinds.saved(member.id, member.kind) != member.kind) {
        Failures.rethrow(drop(roster.removeAt(i)));
      }
    }
  }

  @Nullable Throwable drop(Member<T> member) {
    member.inPlay = false;
    return onDrop.run(member.agent);
  }

  /** An exception must wait for the end of a restore, which would otherwise be left half done. */
  private static void defer(Archive archive, @Nullable Throwable failure) {
    if (failure != null) {
      ((Restore) archive).defer(failure);
    }
  }

  /** Restores who is a member. Drops come first, since a pooled agent may get both calls. */
  private void restoreMembers(Archive archive) {
    before.clear();
    for (int i = 0; i < roster.size(); i++) {
      before.add(roster.at(i));
    }
    roster.syncMembers(archive);
    for (int i = 0, kept = 0; i < before.size(); i++) {
      Member<T> member = before.get(i);
      while (kept < roster.size() && roster.id(kept) < member.id) {
        kept++;
      }
      if (member.inPlay && (kept == roster.size() || roster.at(kept) != member)) {
        defer(archive, drop(member));
      }
    }
    before.clear();
    for (int i = 0; i < roster.size(); i++) {
      if (!roster.at(i).inPlay) {
        roster.at(i).inPlay = true;
        defer(archive, onRevive.run(roster.at(i).agent));
      }
    }
  }
}
