package prowl.utility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static prowl.utility.Fighter.general;
import static prowl.utility.Fighter.preset;
import static prowl.utility.Fighter.worth;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import prowl.trace.Tracer;
import prowl.utility.Fighter.Seen;

class PickerTraceTest {
  private final Fighter boss = new Fighter();

  @Test
  void considerationsComeBeforeEachScoreAndStackUpToIt() {
    Skill bite = Skill.of("bite");
    int[] calls = {0};
    ScorerBuilder<Fighter, Skill> builder = preset(bite).multiplyBy("calm", f -> 0.5);
    Picker<Fighter, Skill> picker = Picker.of(builder.consider("rage", f -> ++calls[0]).build());
    picker.failed(bite);
    boss.hp = 0.25;
    List<Seen> seen = Fighter.watch(picker);
    picker.pick(boss, 0, boss.random);
    assertThat(seen.stream().map(Seen::name))
        .containsExactly("base", "distance", "hp", "stamina", "rage", "calm", "bite", "bite");
    assertThat(calls[0]).isOne();
    assertThat(seen.get(2).fields())
        .isEqualTo(
            Map.of(
                "scorer", "skills", "option", "bite", "input", "0.25", "weight", "1", "value",
                "0.75"));
    assertThat(seen.get(5).number("factor")).isEqualTo(0.5);
    double stack = seen.subList(0, 6).stream().mapToDouble(s -> s.number("value")).sum();
    Seen scored = seen.get(6);
    assertThat(stack + scored.number("noise") - scored.number("penalty"))
        .isCloseTo(scored.number("score"), within(1e-12));
    assertThat(scored.number("chance")).isOne();
    assertThat(seen.get(7).fields()).containsEntry("reason", "best");
  }

  @Test
  void everyRejectionSaysWhy() {
    Skill[] skills = {
      worth("a", 8),
      worth("b", 6),
      worth("cut", 5),
      worth("low", 1),
      worth("hot", 9),
      worth("no", 9)
    };
    ScorerBuilder<Fighter, Skill> builder = preset(skills).noise(0).minimumScore(2);
    Picker<Fighter, Skill> picker =
        Picker.of(builder.forOption("no").veto("mute", f -> true).build());
    picker.used(skills[4], 0);
    Map<String, Seen> scored = boss.scored(picker, 2);
    assertThat(List.of(scored.get("a"), scored.get("b")))
        .extracting(s -> s.fields().get("verdict"))
        .containsExactlyInAnyOrder("picked", "kept");
    assertThat(scored.get("b").number("chance")).isEqualTo(6 / 14.0);
    assertThat(scored.get("cut").fields()).containsEntry("verdict", "cut");
    assertThat(scored.get("low").fields()).containsEntry("verdict", "below minimum");
    assertThat(scored.get("hot").fields())
        .containsEntry("verdict", "cooling")
        .containsEntry("cooldown", "3");
    assertThat(scored.get("no").fields())
        .containsEntry("verdict", "vetoed")
        .containsEntry("veto", "mute");
    List<Seen> seen = Fighter.watch(picker);
    picker.pick(boss, 2, boss.random);
    assertThat(seen.get(seen.size() - 1).fields())
        .isEqualTo(Map.of("scorer", "skills", "best", "8", "threshold", "6", "reason", "drawn"));
  }

  @Test
  void aChoiceThatYieldsHasNoChanceInThatDraw() {
    ScorerBuilder<Fighter, String> builder = general().switchMargin(0.1).drawAbove(0);
    builder.option("a").option("b").multiplyBy("hurt", f -> 1 - f.hp).base(2);
    Picker<Fighter, String> picker = Picker.of(builder.build());
    assertThat(boss.scored(picker, 0).get("b").fields()).containsEntry("veto", "hurt");
    boss.hp = 0;
    assertThat(boss.scored(picker, 0).get("a").fields())
        .containsEntry("verdict", "yielded")
        .containsEntry("chance", "0");
  }

  @Test
  void usesFailuresAndEmptyPicksAreReported() {
    Skill bite = Skill.of("bite");
    Picker<Fighter, Skill> picker = Picker.of(preset(bite).build());
    List<String> lines = new ArrayList<>();
    picker.trace(Tracer.of(event -> lines.add(event.toString())));
    picker.failed(bite);
    picker.used(bite, 0);
    picker.pick(boss, 1, boss.random);
    assertThat(lines)
        .startsWith(
            "0s USED \"bite\" scorer=skills result=failed cooldown=0",
            "0s USED \"bite\" scorer=skills result=used cooldown=5")
        .endsWith("0s PICKED scorer=skills best=0 threshold=0 reason=none");
  }
}
