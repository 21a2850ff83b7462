package prowl.perception;

import prowl.Ids;
import prowl.internal.Flicks;
import prowl.perception.PerceptionEvent.Kind;
import prowl.snapshot.Archive;

/** How one agent's memories are made, renewed, ordered and forgotten. */
@SuppressWarnings("EnumOrdinal") // As the block stores them.
final class MemoryBank extends MemoryBlock {
  MemoryBank(PerceptionAgent owner) {
    super(owner);
  }

  /** Notes the targets of a look, and starts the time to forget for those that it lost. */
  void takeLook(Sightings seen, int from, int count, TargetFacts facts, Spare spare) {
    if (end == 0 && count > 0) {
      expect(facts.count);
    }
    int left = count;
    lookedTails = 0;
    for (int at = 0; at < end; at += HEAD) {
      if (has(at, IN_VIEW)) {
        // Mostly a target keeps its place among the visible ones.
        long target = words[at + TARGET];
        int rank = field(at, RANK);
        int found =
            rank < count && seen.id(from + rank) == target
                ? from + rank
                : seen.find(target, from, from + count);
        if (found < 0) {
          loseSight(at);
        } else {
          see(at, seen, found, found - from, facts);
          left--;
        }
      }
    }
    for (int found = from; left > 0 && found < from + count; found++) {
      if (seen.index(found) >= 0) {
        int at = find(seen.id(found));
        if (at == NONE) {
          borrowIfFull(left, spare);
        }
        see(at == NONE ? begin(seen.id(found)) : at, seen, found, found - from, facts);
        left--;
      }
    }
  }

  private void see(int at, Sightings seen, int found, int rank, TargetFacts facts) {
    int index = seen.index(found);
    if (index < 0) {
      // Only a damaged save lists a target twice.
      loseSight(at);
      return;
    }
    seen.tickOff(found);
    expectAgain(at);
    long now = owner.scene.now;
    long before = words[at + SENSED_AT];
    boolean followed = has(at, IN_VIEW) && now > before && before > facts.teleportedAt(index);
    double clarity = seen.clarity(found);
    if (!facts.isUsual(index)) {
      clarity *= owner.scene.agents.at(index).conspicuousness;
    }
    int tail = tail(at);
    double x = facts.x(index);
    double y = facts.y(index);
    double z = facts.z(index);
    if (followed) {
      double seconds = Flicks.toSeconds(now - before);
      setVector(
          tail + VELOCITY,
          (x - number(tail + POSITION)) / seconds,
          (y - number(tail + POSITION + 1)) / seconds,
          (z - number(tail + POSITION + 2)) / seconds);
    } else {
      setVector(tail + VELOCITY, 0, 0, 0);
    }
    setVector(tail + POSITION, x, y, z);
    setNumber(tail + CLARITY, clarity);
    words[at + SENSED_AT] = now;
    words[at + HELD_AT] = Math.max(words[at + HELD_AT], now);
    words[at + FLAGS] |= IN_VIEW | REFRESHED;
    setField(at, SENSE, Sense.SIGHT.ordinal());
    setField(at, TEAM, facts.team(index) + 1);
    setField(at, RANK, rank);
  }

  void loseSight(int at) {
    if (has(at, IN_VIEW)) {
      words[at + FLAGS] &= ~IN_VIEW;
      words[at + HELD_AT] = owner.scene.now;
    }
  }

  /** Notes a target that a sound, damage or a stimulus gave away. */
  void notice(Signal signal, double x, double y, double z, double gain, EventBuffer events) {
    int at = obtain(signal, events);
    if (!has(at, IN_VIEW)) {
      place(at, signal.sense, x, y, z, owner.scene.now);
    }
    setNumber(at + AWARENESS, Math.min(1, number(at + AWARENESS) + gain));
    words[at + FLAGS] |= REFRESHED;
  }

  /** Notes damage, or the game's own change to a target's threat. */
  void suffer(Signal blow, EventBuffer events) {
    if (blow.threat >= 0) {
      notice(blow, blow.x, blow.y, blow.z, 1, events);
    }
    FocusRule rule = owner.senses.focus;
    int at = find(blow.source);
    if (at != NONE && rule != null && rule.usesThreat()) {
      double threat = number(tail(at) + THREAT) + blow.threat + rule.damageGain * blow.amount;
      setNumber(tail(at) + THREAT, Math.max(0, Math.min(FocusRule.MAX_THREAT, threat)));
    }
  }

  /** Notes what an ally called, which keeps its age: calling back and forth cannot renew it. */
  void learn(Signal call, EventBuffer events) {
    Memory news = call.news;
    if (Flicks.isOver(owner.scene.now - news.sensedAt, owner.senses.memory, owner.scene.step)) {
      return;
    }
    boolean first = find(news.target) == NONE;
    int at = obtain(call, events);
    if (first || (!has(at, IN_VIEW) && news.sensedAt > words[at + SENSED_AT])) {
      place(at, Sense.CALL, news.x, news.y, news.z, news.sensedAt);
      setVector(tail(at) + VELOCITY, news.velocityX, news.velocityY, news.velocityZ);
      words[at + FLAGS] |= REFRESHED;
    }
    if (news.awareness > number(at + AWARENESS)) {
      words[at + FLAGS] |= REMINDED;
      setNumber(at + AWARENESS, news.awareness);
    }
  }

  /** Lets threat fade for one tick. It comes before that tick's blows, which count in full. */
  void fade(FocusRule rule) {
    double share = -1;
    for (int at = 0; at < end; at += HEAD) {
      double threat = number(tail(at) + THREAT);
      if (threat > 0) {
        share = share < 0 ? rule.fade(owner.scene.step) : share;
        setNumber(tail(at) + THREAT, threat * share);
      }
    }
  }

  /** Forgets those whose id has a new holder and, if asked, those who are no longer targets. */
  void review(boolean sides, EventBuffer events) {
    Scene scene = owner.scene;
    for (int at = 0; at < end; at += HEAD) {
      PerceptionAgent target = sides ? scene.agents.find(words[at + TARGET]) : null;
      if (target != null) {
        setField(at, TEAM, target.team + 1);
      }
      if (scene.turnover.isNewcomer(words[at + TARGET])
          || (sides && !scene.teams.mayRemember(owner, field(at, TEAM) - 1, sense(at)))) {
        forget(at, events);
        at -= HEAD;
      }
    }
  }

  /** Lets one tick pass: moves awareness, forgets, and restores the order. */
  void age(EventBuffer events) {
    Senses senses = owner.senses;
    Awareness awareness = senses.awareness;
    long now = owner.scene.now;
    long step = owner.scene.step;
    double seconds = Flicks.toSeconds(step);
    double fall = awareness == null ? 0 : seconds / awareness.fallSeconds;
    long outOfView = 0;
    for (int at = 0; at < end; at += HEAD) {
      long flags = words[at + FLAGS];
      words[at + FLAGS] = flags & ~(REFRESHED | REMINDED);
      if (awareness == null) {
        setNumber(at + AWARENESS, 1);
        setField(at, STAGE, AwarenessStage.ALERTED.ordinal());
      } else {
        double level = number(at + AWARENESS);
        if ((flags & IN_VIEW) != 0) {
          level += seconds * number(tail(at) + CLARITY) / awareness.riseSeconds;
        } else if ((flags & REFRESHED) == 0) {
          if ((flags & REMINDED) != 0) {
            // Old news does not hold off the fall, but the level that it brought counts first.
            restage(at, awareness, events);
          }
          level -= fall;
        }
        level = Space.share(level);
        setNumber(at + AWARENESS, level);
        if (!awareness.stays(field(at, STAGE), level)) {
          restage(at, awareness, events);
        }
      }
      if (Flicks.isOver(now - words[at + HELD_AT], senses.memory, step) && !has(at, IN_VIEW)) {
        forget(at, events);
        at -= HEAD;
      } else {
        outOfView += ~flags & IN_VIEW;
      }
    }
    if (outOfView > senses.maxRemembered) {
      trim(senses.maxRemembered, events);
    }
    sort(senses.usesThreat());
    if (senses.focus != null && end > 0) {
      choose(senses.focus);
    }
    giveBack();
  }

  void forgetAll(EventBuffer events) {
    while (end > 0) {
      forget(0, events);
    }
  }

  /** Makes the target in focus the one that a new rule holds on to, and no other. */
  void holdFirst() {
    for (int at = 0; at < end; at += HEAD) {
      setField(at, CHOSEN, at == 0 && owner.senses.focus != null ? 1 : 0);
    }
  }

  /** Adds an event with what is known of a target. */
  void report(Kind kind, int at, AwarenessStage previous, EventBuffer events) {
    if (owner.wantsEvents()) {
      events.add(owner, kind, read(at, events.scratch), previous);
    }
  }

  void sync(Archive archive) {
    int length = archive.has("memories") ? archive.syncLength("memories", size()) : 0;
    Memory scratch = owner.scene.scratch;
    end = archive.isLoading() ? 0 : end;
    archive.begin("memories");
    for (int i = 0; i < length; i++) {
      archive.begin(i);
      if (archive.isLoading()) {
        scratch.reset(Ids.NOBODY);
        scratch.sync(archive);
        write(append(scratch.target), scratch);
      } else {
        read(HEAD * i, scratch).sync(archive);
      }
      archive.end();
    }
    archive.end();
  }

  private void sort(boolean byThreat) {
    for (int at = HEAD; at < end; at += HEAD) {
      int to = at;
      while (to > 0 && outranks(at, to - HEAD, byThreat)) {
        to -= HEAD;
      }
      if (to != at) {
        move(at, to);
      }
    }
  }

  /** Puts the last update's choice back in front, if the rule keeps it. */
  private void choose(FocusRule rule) {
    for (int at = HEAD; at < end; at += HEAD) {
      if (has(at, CHOSEN)) {
        words[at + FLAGS] &= ~CHOSEN;
        if (keepsFocus(at, rule)) {
          move(at, 0);
        }
      }
    }
    words[FLAGS] |= CHOSEN;
  }

  private boolean keepsFocus(int holder, FocusRule rule) {
    double rivalThreat = number(tail(0) + THREAT);
    if (rule.usesThreat() && rivalThreat > 0) {
      return rivalThreat <= number(tail(holder) + THREAT) * (1 + rule.margin);
    }
    long unsensed = owner.scene.now - words[holder + HELD_AT];
    return field(holder, STAGE) == field(0, STAGE)
        && (has(holder, IN_VIEW) || !Flicks.isOver(unsensed, rule.hold, owner.scene.step));
  }

  private void restage(int at, Awareness awareness, EventBuffer events) {
    double level = number(at + AWARENESS);
    AwarenessStage stage = stage(at);
    for (AwarenessStage next; (next = awareness.step(stage, level)) != stage; stage = next) {
      setField(at, STAGE, next.ordinal());
      report(Kind.entering(next), at, stage, events);
    }
  }

  private int obtain(Signal signal, EventBuffer events) {
    int at = find(signal.subject());
    if (at == NONE) {
      trim(owner.senses.maxRemembered - 1, events);
      at = begin(signal.subject());
    }
    if (signal.subjectTeam != Teams.UNKNOWN) {
      setField(at, TEAM, signal.subjectTeam + 1);
    }
    return at;
  }

  private int begin(long target) {
    int at = append(target);
    if (owner.senses.awareness == null) {
      setField(at, STAGE, AwarenessStage.ALERTED.ordinal());
    }
    return at;
  }

  /** Forgets the least interesting targets out of view, until only so many are left. */
  private void trim(int limit, EventBuffer events) {
    int outOfView = 0;
    for (int at = 0; at < end; at += HEAD) {
      outOfView += 1 - field(at, IN_VIEW);
    }
    for (; outOfView > limit; outOfView--) {
      int least = NONE;
      for (int at = end - HEAD; at >= 0; at -= HEAD) {
        if (!has(at, IN_VIEW) && (least == NONE || isWorthMore(least, at))) {
          least = at;
        }
      }
      forget(least, events);
    }
  }

  private boolean isWorthMore(int one, int other) {
    return has(one, CHOSEN)
        || (!has(other, CHOSEN) && outranks(one, other, owner.senses.usesThreat()));
  }

  private void forget(int at, EventBuffer events) {
    if (owner.senses.awareness != null) {
      setNumber(at + AWARENESS, 0);
      restage(at, owner.senses.awareness, events);
    }
    report(Kind.FORGOTTEN, at, stage(at), events);
    remove(at);
  }
}
