package prowl.data;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prowl.fsm.Signal;
import prowl.math.RandomStream;
import prowl.testkit.Allocations;
import prowl.tree.Behavior;
import prowl.tree.BehaviorTree;
import prowl.tree.Status;
import prowl.tree.TreeRunner;

class TreeReaderTest {
  enum Pace {
    WALK,
    RUN
  }

  private static final Vocabulary<List<String>> WORDS =
      Vocabulary.<List<String>>builder()
          .condition("fresh?", List::isEmpty)
          .action("짖다", log -> log.add("bark"))
          .action("déjà", log -> log.add("again"))
          .task("rest", log -> Status.RUNNING)
          .actionWith(
              "go",
              arguments -> {
                String said = arguments.choice("pace", Pace.WALK) + " " + arguments.number("far");
                return log -> log.add(said);
              })
          .decoratorWith("twice", (arguments, child) -> Behavior.loop(2, child))
          .build();

  private final Map<String, String> files = new HashMap<>();
  private final List<String> warnings = new ArrayList<>();
  private final TreeReader<List<String>> reader =
      TreeReader.of(
              WORDS,
              FileSource.of(
                  name ->
                      files.containsKey(name)
                          ? new ByteArrayInputStream(files.get(name).getBytes(UTF_8))
                          : null))
          .withWarnings(warnings::add);

  private BehaviorTree<List<String>> read(String text) {
    files.put("a.tree", text);
    return reader.read("a.tree");
  }

  private static List<String> run(BehaviorTree<List<String>> tree, int seconds) {
    List<String> log = new ArrayList<>();
    TreeRunner<List<String>> runner = TreeRunner.of(log, tree, RandomStream.of(1));
    for (int i = 0; i < seconds; i++) {
      runner.update(1);
    }
    return log;
  }

  private List<String> problems(String text) {
    return catchThrowableOfType(DataException.class, () -> read(text)).problems();
  }

  @Test
  void filesAsPeopleSaveThemReadTheSame() {
    String text =
        "# A dog\nroot\n  sequence \n\n    (fresh?) 짖다\n    déjà#!\n    go far:2 pace:\"Run\"";
    for (String form :
        List.of(
            text,
            "\uFEFF" + text.replace("\n", "\r\n"),
            text.replace("\n", "\r"),
            text.replace("  ", "\t"),
            Normalizer.normalize(text, Normalizer.Form.NFD))) {
      assertThat(run(read(form), 1)).containsExactly("bark", "again", "RUN 2.0");
    }
    assertThat(warnings).isEmpty();
  }

  @Test
  void allMistakesComeAtOnceInOrderWithTheirPlaces() {
    files.put("b.tree", "invert");
    assertThat(
            problems(
                """
                root
                  sequnce
                    go far:"2" pace:"rnu"
                    go far:1 pase:"run"
                    (fresh? rest
                    include subtree:"b.tree"
                    wait seconds:"unifrom,1,2"
                """))
        .containsExactly(
            "a.tree, line 2, column 3: \"sequnce\" is not in the vocabulary. Did you mean \"sequence\"?",
            "a.tree, line 3, column 21: go, pace: cannot be \"rnu\". Did you mean \"run\"?",
            "a.tree, line 3, column 12: go, far: must be a number, without quotes, found \"2\".",
            "a.tree, line 4, column 14: go has no argument \"pase\". Did you mean \"pace\"?",
            "a.tree, line 5, column 13: \"rest\" has no value. Write name:value, and one task a line.",
            "a.tree, line 7, column 18: wait, seconds: \"unifrom\" is no distribution. Did you mean \"uniform\"?",
            "b.tree, line 1, column 1: \"invert\" needs a child. Indent a task below it.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                   | has no root
          root                                 | has no task
          rest;rest                            | one top task
          rest; rest                           | takes no children
          invert; rest; rest                   | takes one child, found 2
          sequence;  rest; rest                | indented like no line above
          sequence;\u00A0rest                  | NO-BREAK SPACE
          go                                   | far: is missing
          go far:1,5                           | is no value
          go far:1e999                         | is no value
          go far:1 far:2                       | given twice
          go far:1 pace:"run                   | no closing quote
          (wait seconds:1) rest                | at once
          wait seconds:"uniform,1,5,2,5"       | too many numbers
          repeat times:"uniform,3,1"; rest     | out of order
          timeout seconds:-1; rest             | must be from 0
          weighted weight:2; rest              | not directly under oneOf
          semaphoreGuard name:"x"; rest        | has no semaphores
          subtree name:"x"; $x;root; rest      | Define it first
          import wait:"game.Wait";rest         | already a word
          java.lang.Thread                     | not in the vocabulary
          import x:"java.lang.Thread";x        | not in the vocabulary
          include subtree:"b.tree"             | no such file
          include subtree:"x/../../b.tree"     | not a file inside the root
          include subtree:"/b.tree"            | not a file inside the root
          include subtree:"c:b.tree"           | not a file inside the root
          """)
  void eachMistakeIsReportedOnce(String lines, String problem) {
    assertThat(problems(lines.replace(';', '\n'))).singleElement().asString().contains(problem);
  }

  @Test
  void whatMayBeMisreadIsWarnedOf() {
    read("sequence\n    invert\n      rest\n    repeat times:2.5\n\t\t\t\t\trest");
    assertThat(String.join("\n", warnings)).contains("uneven", "counts as 2", "mixes tabs");
  }

  @Test
  void aCycleIsNamed() {
    files.put("a.tree", "sequence\n include subtree:\"x/b.tree\"\n include subtree:\"gone.tree\"");
    files.put("x/b.tree", "include subtree:\"./a.tree\" lazy:true");
    assertThatThrownBy(() -> reader.read("a.tree"))
        .hasMessageContaining("a.tree -> x/b.tree -> a.tree");
  }

  @Test
  void aClassPointsToTheWordOfItsName() {
    String text =
        """
        import move:"game.GoTask" noise:"game.Whatever" 짖다:"game.Other"
        com.badlogic.gdx.ai.btree.branch.Sequence
          game.Tasks$FreshCondition
          move far:1
          game.Other
        """;
    assertThat(run(read(text), 1)).containsExactly("WALK 1.0", "bark");
  }

  @Test
  void prowlsOwnNodesAreWords() {
    BehaviorTree<List<String>> tree =
        read(
            """
            priority
              (received signal:"hurt") go far:9
              cooldown seconds:3
                twice
                  짖다
              race
                timeout seconds:1
                  rest
                oneOf
                  weighted weight:1000000
                    repeatEachTick
                      déjà
                  go far:1
            """);
    assertThat(run(tree, 4)).containsExactly("bark", "bark", "again", "bark", "bark");
    List<String> log = new ArrayList<>();
    TreeRunner<List<String>> runner = TreeRunner.of(log, tree, RandomStream.of(1));
    runner.signal(Signal.of("hurt"));
    runner.update(1);
    assertThat(log).containsExactly("WALK 9.0");
  }

  @Test
  void noLoopHangsAFrame() {
    assertThat(run(read("repeat\n untilFail\n  짖다"), 2)).hasSize(2 * 1001);
  }

  @Test
  void aSteadyUpdateAllocatesNothing() {
    String text =
        """
        dynamicGuardSelector
          (random success:0.1) rest
          parallel policy:"selector"
            wait seconds:"gaussian,1,1"
            repeat times:"uniform,1,3"
              randomSequence
                (fresh?) success
                wait seconds:"triangular,0,1"
        """;
    TreeRunner<List<String>> runner = TreeRunner.of(List.of(), read(text), RandomStream.of(1));
    assertThat(Allocations.steadyBytes(1000, () -> runner.update(0.1))).isZero();
  }

  @Test
  void aFolderKeepsItsIncludesInside(@TempDir Path top) throws IOException {
    Path folder = Files.createDirectory(top.resolve("monsters"));
    Files.writeString(top.resolve("outside.tree"), "rest");
    Files.createSymbolicLink(folder.resolve("link.tree"), top.resolve("outside.tree"));
    Files.writeString(folder.resolve("bark.tree"), "짖다");
    Files.writeString(folder.resolve("wide.tree"), "rest", UTF_16);
    TreeReader<List<String>> inFolder = TreeReader.of(WORDS, FileSource.folder(folder));
    assertThat(run(inFolder.read("x\\..\\bark.tree"), 1)).containsExactly("bark");
    assertThatThrownBy(() -> inFolder.read("link.tree")).hasMessageContaining("out of the folder");
    assertThatThrownBy(() -> inFolder.read("wide.tree")).hasMessageContaining("is not UTF-8");
  }

  @Test
  void aVocabularyReportsAllItsMistakes() {
    Vocabulary.Builder<List<String>> more =
        WORDS.toBuilder()
            .action("go", List::clear)
            .action("wait", List::clear)
            .action("a b", List::clear);
    assertThatThrownBy(more::build)
        .hasMessageContainingAll("given twice", "built into", "cannot be written");
  }
}
