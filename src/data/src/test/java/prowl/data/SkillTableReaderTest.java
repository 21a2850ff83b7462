package prowl.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prowl.math.RandomStream;
import prowl.utility.Skill;

class SkillTableReaderTest {
  private static final String PLAIN = "SkillName,Cooldown,IdealRange\nbite,1.5,2\n불꽃 é,0,1200\n";
  private static final List<Skill> SKILLS =
      List.of(
          Skill.of("bite").withCooldown(1.5).withIdealRange(2),
          Skill.of("불꽃 é").withCooldown(0).withIdealRange(1200));

  private final List<String> warnings = new ArrayList<>();
  private SkillTableReader reader = SkillTableReader.create().withWarnings(warnings::add);

  private List<Skill> read(byte[] bytes) {
    return reader.read(new ByteArrayInputStream(bytes), "boss");
  }

  private List<Skill> read(String text) {
    return read(text.getBytes(UTF_8));
  }

  private List<String> problems(String text) {
    return catchThrowableOfType(DataException.class, () -> read(text)).problems();
  }

  private double range(String cell) {
    return read("name;idealRange\nbite;" + cell).get(0).idealRange();
  }

  @Test
  void readsEveryStandardColumn() {
    assertThat(
            read(
                "SkillName,Cooldown,IdealRange,BaseWeight,DistanceWeight,HpWeight,StaminaWeight,"
                    + "SkillDelay\nbite,1,2,3,4,-5,6,7"))
        .containsExactly(
            Skill.of("bite")
                .withCooldown(1)
                .withIdealRange(2)
                .withBaseWeight(3)
                .withDistanceWeight(4)
                .withHpWeight(-5)
                .withStaminaWeight(6)
                .withDelay(7));
  }

  @Test
  void everyWayToSaveATableGivesTheSameSkillsWithNoWarning() {
    List<String> forms =
        List.of(
            PLAIN.replace("\n", "\r\n"),
            PLAIN.replace("\n", "\r"),
            PLAIN.replace("\n", ",\n"),
            PLAIN.replace(',', '\t'),
            PLAIN.replace(',', '\t').replace('.', ','),
            "sep=;\n" + PLAIN.replace(',', ';').replace('.', ','),
            PLAIN.replace("1.5", " \"1,5\" "),
            PLAIN.replace("é", "e\u0301"),
            "Skill\nName; a \"title\", too\n,,\n" + PLAIN.replace("\n", "\n\n,,\n# note\n"),
            "ideal_range (m) , COOLDOWN [s],skill name\n2,1.5, bite\n1.2e3,0,불꽃 é",
            "---,SkillName,Cooldown,IdealRange\nr1,bite,1.5,2\nr2,불꽃 é,0,1200",
            PLAIN.replace("SkillName", "---"),
            """
            [{"Name": "r1", "skillName": "bite", "cooldown": 1.5, "idealRange": 2}, // a note
             {"idealRange": "1200", "skillName": "불꽃 é", "cooldown": 0},]""",
            """
            {"version": 1, "skills": [{"name": "bite", "cooldown": "1,5", "idealRange": 2},
              {"name": "불꽃 é", "cooldown": 0, "idealRange": 1200}]}""",
            """
            {"bite": {"cooldown": 1.5, "idealRange": 2},
             "불꽃 é": {"cooldown": 0, "idealRange": 1200}}""");
    for (String form : forms) {
      assertThat(read(form)).as(form).isEqualTo(SKILLS);
      assertThat(warnings).as(form).isEmpty();
    }
  }

  @Test
  void unicodeIsRecognisedWithOrWithoutAMark() {
    for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
      for (String mark : List.of("", "\uFEFF")) {
        assertThat(read((mark + PLAIN).getBytes(Charset.forName(charset)))).isEqualTo(SKILLS);
      }
    }
    assertThat(warnings).isEmpty();
  }

  @Test
  void otherTextIsWindows1252WithAWarningUnlessTheCharsetIsGiven() {
    assertThat(read("name\nCœur".getBytes(Charset.forName("windows-1252")))).hasToString("[Cœur]");
    assertThat(warnings).singleElement().asString().contains("Windows-1252");
    byte[] korean = "name\n불꽃".getBytes(Charset.forName("EUC-KR"));
    reader = reader.withCharset(Charset.forName("EUC-KR"));
    assertThat(read(korean)).hasToString("[불꽃]");
    reader = reader.withCharset(UTF_8);
    assertThatThrownBy(() -> read(korean))
        .hasMessageStartingWith("boss, line 2: is not valid UTF-8");
  }

  @Test
  void numbersMayBeGroupedOrInOtherDigits() {
    for (String cell :
        List.of("1,234.5", "1.234,5", "1\u00A0234,5", "1'234.5", "１２３４.５", "+1,2345E3")) {
      assertThat(range(cell)).as(cell).isEqualTo(1234.5);
    }
    assertThat(range("1,500,000")).isEqualTo(1_500_000);
    assertThat(range("0,125")).isEqualTo(0.125);
    assertThat(read("name,hpWeight\nbite,−2").get(0).hpWeight()).isEqualTo(-2);
    assertThat(warnings).isEmpty();
  }

  @Test
  void whatIsNotANumberIsRefused() {
    for (String cell : List.of("NaN", "Infinity", "5f", "0x10", "70%", "1,2,3", "10²", "#REF!")) {
      assertThat(problems("name;cooldown\nbite;" + cell))
          .containsExactly("boss, row 2, cooldown: must be a number, found \"" + cell + "\".");
    }
    assertThat(problems("name,hpWeight\nbite,1e999")).singleElement().asString().contains("finite");
  }

  @Test
  void anAmbiguousNumberIsNeverGuessedSilently() {
    assertThat(problems("name;idealRange\nbite;1,500"))
        .containsExactly(
            "boss, row 2, idealRange: \"1,500\" is ambiguous. Write 1500 or 1,5, or give the decimal"
                + " mark.");
    assertThat(problems("name,idealRange,hpWeight\nbite,\"1,500\",0.5")).hasSize(1);
    assertThat(problems("name;idealRange;hpWeight\nbite;1.500;0,5")).hasSize(1);
    assertThat(read("name,idealRange\nbite,1.500").get(0).idealRange()).isEqualTo(1.5);
    assertThat(warnings).isEmpty();
    assertThat(range("1,500\nclaw;0,5")).isEqualTo(1.5);
    assertThat(range("1.500")).isEqualTo(1.5);
    assertThat(warnings).hasSize(2).allMatch(warning -> warning.contains("If it means 1500"));
  }

  @Test
  void theDecimalMarkCanBeGiven() {
    reader = reader.withDecimalMark('.');
    assertThat(List.of(range("1,500"), range("1.500"))).containsExactly(1500.0, 1.5);
    reader = reader.withDecimalMark(',');
    assertThat(List.of(range("1,500"), range("1.500"))).containsExactly(1.5, 1500.0);
  }

  @Test
  void anUnquotedDecimalCommaDoesNotShiftTheRow() {
    assertThat(problems("name,cooldown,idealRange,notes\nbite,1,5,2,\nclaw,1,2,"))
        .singleElement()
        .asString()
        .startsWith("boss, row 2: has 5 cells, and the header 4.");
    assertThat(problems("name,cooldown\nbite,1,5"))
        .singleElement()
        .asString()
        .contains("no header");
  }

  @Test
  void missingColumnsAndBlankCellsTakeTheirDefaults() {
    assertThat(read("name\nbite")).containsExactly(Skill.of("bite"));
    assertThat(read("name,cooldown,delay\nbite,,1")).containsExactly(Skill.of("bite").withDelay(1));
    assertThat(warnings).containsExactly("boss, row 2, cooldown: is blank, and takes its default.");
  }

  @Test
  void aFooterDoesNotBecomeASkill() {
    assertThat(problems(PLAIN + "Saved on Monday")).singleElement().asString().contains("row 4");
    assertThat(read(PLAIN + "Total,1.5,1202")).isEqualTo(SKILLS);
    assertThat(warnings).singleElement().asString().contains("row 4", "totals");
  }

  @Test
  void extraColumnsCanBeBoundAndOthersAreIgnoredWithAWarning() {
    reader = reader.withFigure("ManaCost", 7).withIgnoredColumn("icon");
    assertThat(read("name,mana cost,notes,Icon\nbite,2,quick,b.png\nclaw,,,"))
        .extracting(skill -> skill.figure("ManaCost"))
        .containsExactly(2.0, 7.0);
    assertThat(warnings).containsExactly("boss: column \"notes\" is not known, and was ignored.");
    assertThatIllegalArgumentException().isThrownBy(() -> reader.withFigure("cool down", 1));
  }

  @Test
  void aNearMissIsAnErrorWithASuggestion() {
    reader = reader.withFigure("ManaCost", 0);
    assertThat(problems("SkilName,Cooldwn,Range,ManaCots,SkillDelay (ms)\nbite,1,1,1,1"))
        .startsWith(
            "boss, row 1, column 1: \"SkilName\" is not a known column. Did you mean \"SkillName\"?")
        .hasSize(5);
  }

  @Test
  void aLookalikeBesideTheRealColumnIsNoSlip() {
    assertThat(read("name,HpWeight,MpWeight\nbite,2,3").get(0).hpWeight()).isEqualTo(2);
    reader = reader.withIgnoredColumn("MpWeight");
    assertThat(read("name,MpWeight\nbite,3")).containsExactly(Skill.of("bite"));
  }

  @Test
  void allErrorsComeAtOnceWithFileRowAndColumn() {
    assertThat(problems("Title\nname,Cooldwn,IdealRange\nbite,1,0\n\n,1,far\nbite,1,2"))
        .containsExactly(
            "boss, row 2, column 2: \"Cooldwn\" is not a known column. Did you mean \"Cooldown\"?",
            "boss, row 3, IdealRange: must be above 0 and finite, found 0.",
            "boss, row 5, name: is blank. Give the skill a name.",
            "boss, row 5, IdealRange: must be a number, found \"far\".",
            "boss, row 6, name: \"bite\" is also in row 3. Rename one of them.");
    assertThat(
            problems(
                "[{\"name\": \"a\", \"delay\": true},\n7,\n{\"name\": \"b\", \"Name\": \"c\"}]"))
        .containsExactlyInAnyOrder(
            "boss, row 1 (line 1), delay: must be a number, found \"true\".",
            "boss, row 2 (line 2): must be an object, found \"7\".",
            "boss, row 3 (line 3), Name: this column is given twice. Keep one.");
  }

  @Test
  void whatIsNoTableSaysSo() {
    assertThat(problems(" \n").get(0)).contains("is empty");
    assertThat(problems("bite,1,2").get(0)).contains("no header");
    assertThat(problems("cooldown\n1").get(0)).contains("no SkillName column");
    assertThat(problems("name,cooldown").get(0)).contains("no skills");
    assertThat(problems("name\n\"bite\nclaw").get(0)).contains("row 2", "Close each quote");
    assertThat(problems("PK\3\4").get(0)).contains("Save the sheet as CSV");
    assertThat(problems("[{\"name\": \"a\"").get(0)).contains("ends early");
    assertThat(problems("[{\"name\" 1}]").get(0)).contains("line 1, column 10", "not valid JSON");
    assertThat(problems("{\"name\": \"a\"}").get(0)).contains("one list of skills");
  }

  @Test
  void aMissingFileOrResourceIsNamed(@TempDir Path folder) {
    assertThatThrownBy(() -> reader.read(folder.resolve("a.csv")))
        .hasMessageEndingWith("a.csv: no such file.");
    assertThatThrownBy(() -> reader.read(folder)).hasMessageContaining("is a folder");
    assertThatThrownBy(() -> reader.read(null, "/boss.csv"))
        .hasMessageContaining("/boss.csv: no such");
  }

  @Test
  void aTablePastALimitIsRefused() {
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return 'a';
          }

          @Override
          public int read(byte[] bytes, int offset, int length) {
            return length;
          }
        };
    assertThatThrownBy(() -> reader.read(endless, "boss")).hasMessageContaining("1 MiB");
    assertThat(problems("[".repeat(100_000)).get(0)).contains("nested more than 16");
    assertThat(problems("name" + ",x".repeat(256) + "\na").get(0)).contains("256 columns");
    String names = IntStream.range(0, 1000).mapToObj(i -> "\ns" + i).collect(Collectors.joining());
    assertThat(read("name" + names)).hasSize(1000);
    assertThat(problems("name\nmore" + names).get(0)).contains("more than 1000 skills");
    assertThat(problems("name" + "\nsame".repeat(200))).hasSize(101);
  }

  @Test
  void rangesCanBeScaled() {
    reader = reader.withRangeScale(0.01);
    assertThat(read(PLAIN)).extracting(Skill::idealRange).containsExactly(0.02, 12.0);
    assertThatIllegalArgumentException().isThrownBy(() -> reader.withRangeScale(0));
  }

  @Property(seed = "3", tries = 1500)
  void aDamagedTableIsReadOrRefusedInOneLine(@ForAll long seed) {
    RandomStream dice = RandomStream.of(seed);
    String json = "{\"skills\":[{\"name\":\"a\",\"cooldown\":1.5,\"x\":[{}]},{\"name\":\"b\"}]}";
    StringBuilder text = new StringBuilder(dice.chance(0.5) ? PLAIN : json);
    String junk = "\",;\t\n\r{}[]:/\\-.0e#\0 ";
    for (int i = dice.roll(1, 4); i > 0; i--) {
      text.setCharAt(dice.nextInt(text.length()), junk.charAt(dice.nextInt(junk.length())));
    }
    text.setLength(dice.chance(0.3) ? dice.nextInt(text.length()) : text.length());
    try {
      assertThat(read(text.toString())).isNotEmpty();
    } catch (DataException e) {
      assertThat(e.getMessage()).startsWith("boss").hasLineCount(1);
    }
  }
}
