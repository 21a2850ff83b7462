package prowl.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import prowl.math.RandomStream;
import prowl.testkit.SharedData;
import prowl.utility.Picker;
import prowl.utility.Scorer;
import prowl.utility.Skill;

class SkillTableCasesTest {
  private static final int PICKS = 100_000;

  private final SkillTableReader reader = SkillTableReader.create().withWarnings(warning -> {});

  @Test
  void everyFormEqualsOneOfThePlainTables() {
    Path tables = SharedData.path("tables");
    List<List<Skill>> plain =
        SharedData.files("tables", ".csv").stream()
            .filter(file -> file.getParent().equals(tables))
            .map(reader::read)
            .toList();
    for (Path form : SharedData.files("tables/forms", "")) {
      if (Files.isRegularFile(form)) {
        assertThat(plain).as("the tables that %s may equal", form).contains(reader.read(form));
      }
    }
  }

  @Test
  void everySkillHasItsExpectedChance() {
    for (Path cases : SharedData.files("cases/odds", ".tsv")) {
      List<Skill> skills =
          reader.read(SharedData.path("tables/" + SharedData.name(cases, ".tsv") + ".csv"));
      for (SharedData.Row row : SharedData.rows(cases)) {
        int[] counts = countPicks(skills, row);
        for (int i = 0; i < skills.size(); i++) {
          assertThat(counts[i] / (double) PICKS)
              .as("%s in %s", skills.get(i), row)
              .isCloseTo(row.number(skills.get(i).name()), within(0.01));
        }
      }
    }
  }

  private static int[] countPicks(List<Skill> skills, SharedData.Row row) {
    double[] inputs = {row.number("distance"), row.number("hp"), row.number("stamina")};
    Scorer<double[], Skill> scorer =
        Scorer.<double[]>forSkills(skills, in -> in[0], in -> in[1], in -> in[2])
            .noise(row.number("noise"))
            .build();
    Picker<double[], Skill> picker = Picker.of(scorer);
    for (String use : row.text("uses").split(",", -1)) {
      int at = use.lastIndexOf('@');
      if (!use.equals("-")) {
        picker.used(scorer.find(use.substring(0, at)), Double.parseDouble(use.substring(at + 1)));
      }
    }
    RandomStream random = RandomStream.of(1);
    double now = row.number("now");
    int[] counts = new int[skills.size()];
    for (int i = 0; i < PICKS; i++) {
      Skill skill = picker.pick(inputs, now, random);
      if (skill != null) {
        counts[scorer.optionNames().indexOf(skill.name())]++;
      }
    }
    return counts;
  }
}
