package prowl.utility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static prowl.utility.Fighter.general;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import prowl.Ids;
import prowl.math.RandomStream;
import prowl.utility.Fighter.Seen;

class ScorerTest {
  private enum Need {
    EAT,
    SLEEP;

    @Override
    public String toString() {
      return "not the name";
    }
  }

  private final Fighter deer = new Fighter();

  @Test
  void byDefaultTheBestIsPickedAndOfEqualsTheFirst() {
    Picker<Fighter, String> picker =
        Picker.of(
            general().option("eat").consider("hp", f -> f.hp).option("rest").base(0.5).build());
    deer.hp = 0.5;
    assertThat(picker.pick(deer)).isEqualTo("eat");
    deer.hp = 0.4;
    assertThat(picker.pick(deer)).isEqualTo("rest");
  }

  @Test
  void theShortPickRefusesAScorerThatNeedsTimeOrLuck() {
    for (ScorerBuilder<Fighter, String> builder :
        List.of(general().noise(1), general().cooldown(1), general().drawFromTop(1))) {
      assertThatIllegalStateException()
          .isThrownBy(() -> Picker.of(builder.option("eat").build()).pick(deer))
          .withMessageContaining("pick(owner, now, random)");
    }
  }

  @Test
  void optionsAreFoundByName() {
    Scorer<Fighter, Need> scorer =
        Scorer.<Fighter, Need>builder("needs").option(Need.EAT).option("nap", Need.SLEEP).build();
    assertThat(scorer.optionNames()).containsExactly("EAT", "nap");
    assertThat(scorer.find("nap")).isEqualTo(scorer.option(1)).isEqualTo(Need.SLEEP);
    assertThat(scorer.find("fly")).isNull();
  }

  @Test
  void addedConsiderationsGoThroughTheirCurveAndWeight() {
    ScorerBuilder<Fighter, String> builder =
        general().option("eat").base(1).consider("near", f -> 5).curve(Curve.linear(20, 0));
    assertThat(deer.score(builder.weight(4), "eat")).isEqualTo(4);
  }

  @Test
  void aRuleAppliesToTheOptionsInScope() {
    ScorerBuilder<Fighter, String> builder = general().base(1);
    builder.option("a").consider("own", f -> 10).options(List.of("b", "c"));
    builder.consider("all", (f, c) -> c.option().equals("c") ? 200 : 100);
    builder.forOption("b").consider("own", f -> 20);
    assertThat(deer.score(builder, "a")).isEqualTo(111);
    assertThat(deer.score(builder, "b")).isEqualTo(121);
    assertThat(deer.score(builder, "c")).isEqualTo(201);
  }

  @Test
  void factorsAreCompensatedForTheirNumber() {
    ScorerBuilder<Fighter, String> builder = general().option("a").multiplyBy("x", f -> 0.5);
    assertThat(deer.score(builder, "a")).isEqualTo(0.5);
    builder.multiplyBy("y", f -> 0.5);
    assertThat(deer.score(builder, "a")).isEqualTo(0.625 * 0.625);
    assertThat(deer.score(builder.compensation(false).base(8), "a")).isEqualTo(2);
  }

  @Test
  void aFactorIsClampedWeightedAndNeverRaisesAScore() {
    assertThat(deer.score(general().option("a").multiplyBy("x", f -> 9), "a")).isEqualTo(1);
    assertThat(deer.score(general().option("a").multiplyBy("x", f -> 0).weight(0.25), "a"))
        .isEqualTo(0.75);
    assertThat(deer.score(general().option("a").base(-2).multiplyBy("x", f -> 0.5), "a"))
        .isEqualTo(-3);
  }

  @Test
  void aFactorOfZeroRulesOutWhateverTheNoise() {
    Picker<Fighter, String> picker =
        Picker.of(general().noise(9).option("a").multiplyBy("ammo", f -> 0).build());
    assertThat(deer.shares(picker, 0)).containsOnlyKeys("null");
  }

  @Test
  void aVetoRulesOutAndShieldsTheConsiderations() {
    ScorerBuilder<Fighter, String> builder = general().option("a").consider("x", f -> Double.NaN);
    builder.veto("healthy", f -> f.hp == 1).option("b").base(-5);
    Picker<Fighter, String> picker = Picker.of(builder.build());
    assertThat(picker.pick(deer)).isEqualTo("b");
    deer.hp = 0;
    assertThatIllegalArgumentException()
        .isThrownBy(() -> picker.pick(deer))
        .withMessage(
            "Scorer \"needs\", option \"a\", consideration \"x\": the input must be a finite number,"
                + " found NaN.");
    assertThat(picker.choice()).isEqualTo("b");
  }

  @Test
  void belowTheMinimumNothingIsPicked() {
    Picker<Fighter, String> picker =
        Picker.of(general().minimumScore(0.5).option("a").consider("hp", f -> f.hp).build());
    deer.hp = 0.5;
    assertThat(picker.pick(deer)).isEqualTo("a");
    deer.hp = 0.49;
    assertThat(picker.pick(deer)).isNull();
    assertThat(picker.choice()).isNull();
  }

  @Property(seed = "5", tries = 100)
  void theCutByRankKeepsWhatSortingWould(@ForAll long seed) {
    RandomStream dice = RandomStream.of(seed);
    int percent = dice.roll(0, 20) * 5;
    ScorerBuilder<Fighter, String> builder = general().drawFromTop(percent / 100.0);
    List<Integer> scores = new ArrayList<>(List.of(21));
    for (int i = dice.roll(0, 40); i > 0; i--) {
      scores.add(dice.roll(-3, 20));
    }
    for (int i = 0; i < scores.size(); i++) {
      builder.option("o" + i).base(scores.get(i));
    }
    int kept = Math.max(1, (percent * scores.size() + 99) / 100);
    int least = Math.max(1, scores.stream().sorted().toList().get(scores.size() - kept));
    double total = scores.stream().filter(s -> s >= least).mapToInt(s -> s).sum();
    Map<String, Seen> scored = deer.scored(Picker.of(builder.build()), 0);
    for (int i = 0; i < scores.size(); i++) {
      assertThat(scored.get("o" + i).number("chance"))
          .isEqualTo(scores.get(i) >= least ? scores.get(i) / total : 0);
    }
  }

  @Test
  void aRunningChoiceYieldsOnlyPastTheMargin() {
    ScorerBuilder<Fighter, String> builder = general().switchMargin(0.15);
    builder.option("steady").base(0.8).option("falling").consider("hp", f -> f.hp);
    Picker<Fighter, String> picker = Picker.of(builder.build());
    for (int percent = 81; percent >= 60; percent--) {
      deer.hp = percent / 100.0;
      assertThat(picker.pick(deer)).isEqualTo(percent >= 65 ? "falling" : "steady");
    }
    deer.hp = 0.9;
    assertThat(picker.pick(deer)).isEqualTo("steady");
    picker.clearChoice();
    assertThat(picker.pick(deer)).isEqualTo("falling");
  }

  @Test
  void theMarginHoldsAgainstTheRouletteButNotAgainstAVeto() {
    ScorerBuilder<Fighter, String> builder = general().switchMargin(0.1).drawAbove(0);
    builder.option("a").veto("dead", f -> f.hp == 0).option("b").veto("alive", f -> f.hp == 1);
    Picker<Fighter, String> picker = Picker.of(builder.build());
    picker.pick(deer, 0, deer.random);
    deer.hp = 0.5;
    assertThat(deer.shares(picker, 0)).containsOnlyKeys("a");
    deer.hp = 0;
    assertThat(deer.shares(picker, 0)).containsOnlyKeys("b");
  }

  @Test
  void eachPairOfSkillAndTargetIsScored() {
    Skill stab = Skill.of("stab").withIdealRange(2).withBaseWeight(2);
    Skill shoot = Skill.of("shoot").withIdealRange(30);
    ScorerBuilder<Fighter, Skill> builder =
        Scorer.forSkillsAndTargets(
            List.of(stab, shoot), (f, c) -> (double) c.target(), f -> f.hp, f -> f.stamina);
    builder.pickBest().noise(0).veto("friend", (f, c) -> c.target() == 30);
    Picker<Fighter, Skill> picker = Picker.of(builder.build());
    long[] targets = {30, 25, 3, 2};
    assertThat(picker.pick(deer, targets, 3, 0, deer.random)).isEqualTo(stab);
    assertThat(picker.target()).isEqualTo(3);
    picker.used(stab, 0);
    assertThat(picker.target()).isEqualTo(Ids.NOBODY);
    assertThat(picker.pick(deer, targets, 3, 0, deer.random)).isEqualTo(shoot);
    assertThat(picker.target()).isEqualTo(25);
    assertThat(picker.pick(deer, targets, 0, 0, deer.random)).isNull();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> picker.pick(deer, targets, 5, 0, deer.random));
  }

  @Test
  void anUntargetedOptionIsScoredOnceAndTheMarginHoldsThePair() {
    ScorerBuilder<Fighter, String> builder = general().switchMargin(2);
    builder.option("hit").consider("id", (f, c) -> (double) c.target()).option("heal").untargeted();
    Picker<Fighter, String> picker = Picker.of(builder.build());
    assertThat(picker.pick(deer, new long[0], 0, 0, deer.random)).isEqualTo("heal");
    picker.pick(deer, new long[] {5}, 1, 0, deer.random);
    List<Seen> seen = Fighter.watch(picker);
    picker.pick(deer, new long[] {6, 5}, 2, 0, deer.random);
    assertThat(picker.target()).isEqualTo(5);
    assertThat(seen).filteredOn(s -> s.name().equals("heal")).hasSize(1);
    assertThat(seen.get(seen.size() - 1).fields())
        .containsEntry("reason", "held")
        .containsEntry("target", "5");
  }

  @Test
  void anyOptionCanHaveACooldownAndSeeTheTime() {
    ScorerBuilder<Fighter, String> builder = general().option("howl").cooldown(3).base(9);
    Picker<Fighter, String> picker =
        Picker.of(builder.option("rest").consider("late", (f, c) -> c.now()).build());
    picker.used("howl", 1);
    assertThat(picker.pick(deer, 3.9, deer.random)).isEqualTo("rest");
    assertThat(picker.pick(deer, 4, deer.random)).isEqualTo("howl");
    assertThat(picker.pick(deer, 10, deer.random)).isEqualTo("rest");
  }

  @Test
  void theBuilderReportsAllMistakesAtOnce() {
    ScorerBuilder<Fighter, String> builder = general().noise(-1).drawAbove(2).weight(1);
    builder.option("eat").base(1).base(2).cooldown(Double.NaN).multiplyBy("x", f -> 1).weight(3);
    builder.option("eat").forOption("eta");
    assertThatIllegalArgumentException()
        .isThrownBy(builder::build)
        .withMessageContainingAll("8 mistakes", "noise", "given twice", "Did you mean \"eat\"?");
    assertThatIllegalArgumentException()
        .isThrownBy(general()::build)
        .withMessageContaining("no op");
    assertThatIllegalArgumentException()
        .isThrownBy(Scorer.builder("x").option(new Object())::build)
        .withMessageContaining("option(name, option)");
  }

  @Test
  void aBuiltScorerIsUntouchedByItsBuilder() {
    ScorerBuilder<Fighter, String> builder = general().option("a").consider("x", f -> 2);
    Picker<Fighter, String> picker = Picker.of(builder.build());
    builder.weight(5).noise(3).option("b").build();
    assertThat(deer.scored(picker, 0)).containsOnlyKeys("a");
    assertThat(deer.scored(picker, 0).get("a").number("score")).isEqualTo(2);
  }
}
