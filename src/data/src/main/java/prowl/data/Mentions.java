package prowl.data;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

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
    SKILLS_USED
  }

  private record Mention(Use use, String name, Place place) {}

  private static final String DECLARE = "Check its spelling, or have the game declare it.";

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
    // What goes to a group may be meant for another kind of monster.
    check(Use.SENT_TO_SELF, awaited, "nothing is known to take the signal ", DECLARE);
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
    all.stream()
        .filter(one -> one.use == Use.SKILLS_USED)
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
