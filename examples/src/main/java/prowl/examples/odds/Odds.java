package prowl.examples.odds;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import prowl.math.RandomStream;
import prowl.utility.Picker;
import prowl.utility.Scorer;
import prowl.utility.Skill;

/**
 * A boss with every skill ready, whose chances are found by letting it pick many times.
 *
 * @param last the skill that bears the repeat penalty, if any
 */
record Odds(List<Skill> skills, double hp, double stamina, @Nullable Skill last, long seed) {
  /** Returns each skill's share of this many picks, in the table's order. */
  double[] at(double distance, int picks) {
    Picker<Odds, Skill> picker =
        Picker.of(Scorer.forSkills(skills, boss -> distance, Odds::hp, Odds::stamina).build());
    if (last != null) {
      picker.failed(last); // A failed attempt brings the penalty without the cooldown.
    }
    List<String> names = picker.scorer().optionNames();
    RandomStream random = RandomStream.of(seed);
    double[] shares = new double[skills.size()];
    for (int i = 0; i < picks; i++) {
      shares[names.indexOf(Objects.requireNonNull(picker.pick(this, 0, random)).name())]++;
    }
    for (int i = 0; i < shares.length; i++) {
      shares[i] /= picks;
    }
    return shares;
  }
}
