package prowl.examples.trial;

import java.util.LinkedHashMap;
import java.util.Map;

/** What the monsters of a trial have done between them. */
final class Score {
  /** Monster-ticks in each innermost state. */
  final Map<String, Long> ticks = new LinkedHashMap<>();

  /** Monster-ticks in each task of the tree. */
  final Map<String, Long> tasks = new LinkedHashMap<>();

  final Map<String, Long> skills = new LinkedHashMap<>();

  /** Whether any skill that was used has a Damage, be it dealt or dodged. */
  boolean usedHarmfulSkill;

  long blows;
  long damage;
  long slain;
}
