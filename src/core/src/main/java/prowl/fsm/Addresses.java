package prowl.fsm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import prowl.Ids;
import prowl.internal.Absentees;
import prowl.snapshot.Archive;
import prowl.snapshot.Roster;

/** Whom a messenger can reach, by id and by group. */
final class Addresses {
  private final Roster<Address> agents = Absentees.leftOutOf(Roster.create(), "receiver", id -> {});

  // Each group's members: a cache of what the addresses say, with a list to empty it by.
  private final Map<String, Roster<Address>> groups = new HashMap<>();
  private final List<Roster<Address>> allGroups = new ArrayList<>();

  void add(long id, Signal.Receiver receiver, long firstMessage) {
    if (id == Ids.NOBODY || !agents.isFree(id)) {
      throw new IllegalArgumentException(
          "Messenger: the id " + id + " is taken or set aside. Give each agent its own.");
    }
    if (find(id) != null) {
      // A factory that runs during a load takes the id over.
      remove(id);
    }
    agents.add(id, new Address(receiver, firstMessage));
  }

  void remove(long id) {
    List<String> joined = require(id).groups;
    for (int i = 0; i < joined.size(); i++) {
      unlist(id, joined.get(i));
    }
    agents.removeAt(agents.indexOf(id));
  }

  @Nullable Address find(long id) {
    return agents.find(id);
  }

  /** Returns who should get the message of this number, or null. */
  Signal.@Nullable Receiver findFor(long id, long message) {
    Address address = find(id);
    return address == null || message < address.firstMessage ? null : address.receiver;
  }

  void join(long id, String group) {
    Address address = require(id);
    if (!address.groups.contains(group)) {
      address.groups.add(group);
      enlist(id, address, group);
    }
  }

  void leave(long id, String group) {
    if (require(id).groups.remove(group)) {
      unlist(id, group);
    }
  }

  int sizeOf(String group) {
    Roster<Address> members = groups.get(group);
    return members == null ? 0 : members.size();
  }

  void list(String group, long[] dest) {
    Roster<Address> members = groups.get(group);
    for (int i = 0; members != null && i < members.size(); i++) {
      dest[i] = members.id(i);
    }
  }

  void sync(Archive archive) {
    agents.syncMembers(archive);
    for (int i = 0; i < agents.size(); i++) {
      archive.begin(agents.id(i));
      agents.at(i).sync(archive);
      archive.end();
    }
    if (archive.isLoading()) {
      relist();
    }
  }

  private void relist() {
    for (int i = 0; i < allGroups.size(); i++) {
      Roster<Address> members = allGroups.get(i);
      while (members.size() > 0) {
        members.removeAt(members.size() - 1);
      }
    }
    for (int i = 0; i < agents.size(); i++) {
      Address address = agents.at(i);
      for (int g = 0; g < address.groups.size(); g++) {
        enlist(agents.id(i), address, address.groups.get(g));
      }
    }
  }

  private void enlist(long id, Address address, String group) {
    Roster<Address> members = groups.get(group);
    if (members == null) {
      members = Roster.create();
      groups.put(group, members);
      allGroups.add(members);
    }
    if (members.indexOf(id) < 0) {
      members.add(id, address);
    }
  }

  private void unlist(long id, String group) {
    Roster<Address> members = groups.get(group);
    if (members != null && members.indexOf(id) >= 0) {
      members.removeAt(members.indexOf(id));
    }
  }

  private Address require(long id) {
    Address address = find(id);
    if (address == null) {
      throw new IllegalArgumentException("Messenger: it has no id " + id + ". Add it first.");
    }
    return address;
  }

  /** What is known of one agent. */
  static final class Address {
    private final Signal.Receiver receiver;
    private final List<String> groups = new ArrayList<>();

    /** Earlier messages were meant for whoever had the id before. */
    private long firstMessage;

    private Address(Signal.Receiver receiver, long firstMessage) {
      this.receiver = receiver;
      this.firstMessage = firstMessage;
    }

    private void sync(Archive archive) {
      // One that is newer than the save is as old as the save's messages.
      firstMessage = archive.sync("firstMessage", archive.isLoading() ? 0 : firstMessage);
      int count = archive.syncLength("groups", groups.size());
      while (groups.size() > count) {
        groups.remove(groups.size() - 1);
      }
      while (groups.size() < count) {
        groups.add("");
      }
      if (archive.has("groups")) {
        archive.begin("groups");
        for (int i = 0; i < count; i++) {
          archive.begin(i);
          groups.set(i, archive.sync("name", groups.get(i)));
          archive.end();
        }
        archive.end();
      }
    }
  }
}
