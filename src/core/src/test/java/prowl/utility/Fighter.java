package prowl.utility;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import prowl.math.RandomStream;
import prowl.trace.TraceEvent;
import prowl.trace.Tracer;

/** An owner for the tests, and ways to watch its picks. */
final class Fighter {
  double distance = 100;
  double hp = 1;
  double stamina = 1;
  final RandomStream random = RandomStream.of(7);

  /** A copy of a trace event. */
  record Seen(String kind, String name, Map<String, String> fields) {
    static Seen of(TraceEvent event) {
      Map<String, String> fields = new HashMap<>();
      for (int i = 0; i < event.fieldCount(); i++) {
        fields.put(event.field(i), event.text(event.field(i)));
      }
      return new Seen(event.kind().name(), event.name(), fields);
    }

    double number(String field) {
      return Double.parseDouble(fields.get(field));
    }
  }

  static ScorerBuilder<Fighter, Skill> preset(Skill... skills) {
    return Scorer.<Fighter>forSkills(List.of(skills), f -> f.distance, f -> f.hp, f -> f.stamina);
  }

  static ScorerBuilder<Fighter, String> general() {
    return Scorer.builder("needs");
  }

  /** Returns a skill that always scores this much before noise and penalty. */
  static Skill worth(String name, double score) {
    return Skill.of(name)
        .withBaseWeight(score)
        .withDistanceWeight(0)
        .withHpWeight(0)
        .withStaminaWeight(0);
  }

  static List<Seen> watch(Picker<?, ?> picker) {
    List<Seen> seen = new ArrayList<>();
    picker.trace(Tracer.of(event -> seen.add(Seen.of(event))));
    return seen;
  }

  /** Picks once, and returns each option's SCORED event. */
  Map<String, Seen> scored(Picker<Fighter, ?> picker, double now) {
    List<Seen> seen = watch(picker);
    picker.pick(this, now, random);
    picker.trace(null);
    Map<String, Seen> byName = new HashMap<>();
    seen.stream().filter(s -> s.kind().equals("SCORED")).forEach(s -> byName.put(s.name(), s));
    return byName;
  }

  double score(ScorerBuilder<Fighter, ?> builder, String option) {
    return scored(Picker.of(builder.build()), 0).get(option).number("score");
  }

  /** Returns the share of 20,000 picks that each name got. */
  Map<String, Double> shares(Picker<Fighter, ?> picker, double now) {
    Map<String, Double> shares = new HashMap<>();
    for (int i = 0; i < 20_000; i++) {
      shares.merge(String.valueOf(picker.pick(this, now, random)), 1 / 20_000.0, Double::sum);
    }
    return shares;
  }
}
