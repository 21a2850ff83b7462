package prowl.data;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import prowl.internal.Words;

/**
 * The signals and skills that a monster's or a tree's files name. One that has no other end is
 * probably misspelt, which only shows once all the files are read. That is a warning, since the
 * game may know more than it has declared.
 */
final class Mentions {
  /** What a file does with a name. */
  enum Use {
    AWAITED,
    SENT_TO_SELF,
    SENT_TO_GROUP,
    SKILL_TESTED,
    SKILL_LISTED,
    SKILL_HURTS,
    SKILLS_USED,
    NEEDS_MEMORY
  }

  private record Mention(Use use, String name, Place place) {}

  private static final String DECLARE = "Check its spelling, or have the game declare it.";

  private static final int MAX_COMPARED = 100;

  private final List<Mention> all = new ArrayList<>();

  void add(Use use, String name, Place place) {
    all.add(new Mention(use, name, place));
  }

  /**
   * Warns of each signal that nothing sends or awaits. The game does both with those it declares.
   */
  void checkSignals(Set<String> declared) {
    Set<String> sent = names(use -> use == Use.SENT_TO_SELF || use == Use.SENT_TO_GROUP);
    Set<String> awaited = names(use -> use == Use.AWAITED);
    sent.addAll(declared);
    awaited.addAll(declared);
    check(Use.AWAITED, sent, "nothing is known to send the signal ", DECLARE);
    String untaken = "nothing is known to take the signal ";
    check(Use.SENT_TO_SELF, awaited, untaken, DECLARE);
    // What goes to a group may be meant for another kind of monster, so only a near miss counts.
    List<String> some = awaited.stream().limit(MAX_COMPARED).toList();
    all.stream()
        .filter(one -> one.use == Use.SENT_TO_GROUP && !awaited.contains(one.name))
        .limit(MAX_COMPARED)
        .forEach(
            one -> {
              String close = Words.didYouMean(one.name, some);
              if (!close.isEmpty()) {
                String remedy = close + " If not, have the game declare it.";
                one.place.warn(untaken + Report.quote(one.name) + "." + remedy);
              }
            });
  }

  /** Warns of a move that goes by what is remembered, for a monster that has no memory. */
  void checkWithoutMemory() {
    warnOfFirst(
        Use.NEEDS_MEMORY,
        "the monster has no memory of where it lost its prey. Add \"memory: 8\" to its senses.");
  }

  /**
   * Warns of skills that are not there, or are used to no effect.
   *
   * @param performs whether the game gives skills an effect beside their damage
   */
  void checkSkills(boolean performs) {
    Set<String> listed = names(use -> use == Use.SKILL_LISTED);
    check(Use.SKILL_TESTED, listed, "there is no skill ", "Add it to the skill table.");
    String problem;
    if (listed.isEmpty()) {
      problem = "there is no skill to use. Add \"skills: FILE.csv\" at the top level.";
    } else if (!performs && names(use -> use == Use.SKILL_HURTS).isEmpty()) {
      problem =
          "no skill does any harm. Fill in the table's column \"Damage\", or have the game"
              + " override Combat.perform.";
    } else {
      return;
    }
    warnOfFirst(Use.SKILLS_USED, problem);
  }

  private void warnOfFirst(Use use, String problem) {
    all.stream()
        .filter(one -> one.use == use)
        .findFirst()
        .ifPresent(one -> one.place.warn(one.name + ": " + problem));
  }

  private Set<String> names(Predicate<Use> wanted) {
    Set<String> names = new LinkedHashSet<>();
    all.stream().filter(one -> wanted.test(one.use)).forEach(one -> names.add(one.name));
    return names;
  }

  private void check(Use use, Set<String> known, String problem, String advice) {
    for (Mention one : all) {
      if (one.use == use && !known.contains(one.name)) {
        String remedy = one.place.report().suggestOr(one.name, known, advice);
        one.place.warn(problem + Report.quote(one.name) + "." + remedy);
      }
    }
  }
}
