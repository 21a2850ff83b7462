package prowl.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prowl.agent.Agent;
import prowl.snapshot.Snapshot;
import prowl.tree.BehaviorTree;
import prowl.utility.Picker;

class MonsterReloadTest {
  private static final String BODY =
      "gait: {radius: 0.3, speed: 2}\nsenses: {sight: {range: 9, angle: 360}}\n";
  private static final String MONSTER =
      """
      include: body.yaml
      tree: a.tree
      states:
        fight:
          onEnter: {note: +fight}
          onExit: {note: -fight}
          states:
            attack:
              do: tree
              onEnter: {note: +attack}
              onExit: {note: -attack}
              script: [{waitFor: 0.8}, {then: attack}]
      """;

  @TempDir Path folder;
  private final Den den = new Den();
  private long date = 1_000_000;

  private void save(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
    assertThat(folder.resolve(name).toFile().setLastModified(date += 10_000)).isTrue();
  }

  private LiveFile<MonsterKind<Agent>> watch(Den in) throws IOException {
    save("body.yaml", BODY);
    save("a.yaml", MONSTER);
    save("a.tree", "include subtree:\"b.tree\"");
    save("b.tree", "swing");
    LiveFile<MonsterKind<Agent>> live = in.reader(FileSource.folder(folder)).watch("a.yaml");
    live.setSettleSeconds(0);
    return in.zone.simulation().add("files", live);
  }

  @Test
  void aWatchedStateThatLeadsToItselfRestartsAsAnUnwatchedOneDoes() throws IOException {
    save("a.tree", "failure");
    for (String body : List.of("do: chase", "do: tree")) {
      String states = "states: {a: {" + body + ", onFailure: a, onEnter: {note: +a}}}\n";
      save("a.yaml", BODY + states + (body.contains("tree") ? "tree: a.tree" : ""));
      for (boolean watched : List.of(false, true)) {
        Den game = new Den();
        MonsterReader<Agent> reader = game.reader(FileSource.folder(folder));
        game.hero.despawn();
        game.spawn(watched ? reader.watch("a.yaml").get() : reader.read("a.yaml"));
        game.zone.run(3 / 60.0);
        assertThat(game.log).as("%s, watched: %s", body, watched).hasSize(4).containsOnly("+a");
      }
    }
  }

  @Test
  void aReloadAtAnyTickOfAnAttackPairsEveryEnterWithAnExitAndEveryStartWithAnEnd()
      throws IOException {
    List<List<String>> edits =
        List.of(
            List.of("a.yaml", MONSTER.replace("0.8", "0.3")),
            List.of("a.yaml", MONSTER.replace("attack", "lunge")),
            List.of("a.yaml", MONSTER.replace("fight", "brawl")),
            List.of("a.yaml", MONSTER.replace("do: tree", "do: chase")),
            List.of("a.yaml", MONSTER.replace("do: tree", "do: stop").replace("tree: a.tree", "")),
            List.of("b.tree", "sequence\n  wait seconds:0.1\n  kick"),
            List.of("a.tree", "chase"));
    for (List<String> edit : edits) {
      for (int tick = 1; tick < 60; tick += 19) {
        Den game = new Den();
        LiveFile<MonsterKind<Agent>> live = watch(game);
        MonsterKind<Agent> first = live.get();
        Agent agent = game.spawn(first);
        game.zone.run(tick / 60.0);
        save(edit.get(0), edit.get(1));
        game.zone.run(1);
        if (!edit.get(1).contains("do: tree")) {
          assertThat(Collections.frequency(game.log, "-swing"))
              .as("%s", edit)
              .isEqualTo(Collections.frequency(game.log, "+swing"));
        }
        agent.despawn();
        assertThat(live.get()).isNotSameAs(first);
        Set<String> open = new HashSet<>();
        for (String event : game.log) {
          String name = event.substring(1);
          assertThat(event.startsWith("+") ? open.add(name) : open.remove(name))
              .as("%s: %s", edit, game.log)
              .isTrue();
        }
        assertThat(game.log).contains("+swing");
        assertThat(open).as("%s: %s", edit, game.log).isEmpty();
      }
    }
  }

  @Test
  void aBrokenSaveIsReportedOnceAndTheOldMonsterRunsOn() throws IOException {
    LiveFile<MonsterKind<Agent>> live = watch(den);
    Agent agent = den.spawn(live.get());
    save("body.yaml", BODY.replace("speed: 2", "speed: 4") + "skills: new.csv");
    den.zone.run(1);
    assertThat(live.problems())
        .singleElement()
        .asString()
        .contains("body.yaml, line 3", "no such file");
    assertThat(den.warnings).hasSize(2);
    assertThat(agent.legs().gait().speed()).isEqualTo(2);
    assertThat(den.log).contains("-attack");

    save("new.csv", "SkillName\nbite");
    den.zone.run(0.1);
    assertThat(live.problems()).isEmpty();
    assertThat(agent.legs().gait().speed()).isEqualTo(4);
    assertThat(Objects.requireNonNull(agent.findPart("skills", Picker.class)).scorer())
        .isSameAs(live.get().scorer());
  }

  @Test
  void aReloadIsNoPartOfARollback() throws IOException {
    LiveFile<MonsterKind<Agent>> live = watch(den);
    Agent agent = den.spawn(live.get());
    den.zone.run(0.2);
    Snapshot before = Snapshot.of(den.zone);
    save("body.yaml", BODY.replace("speed: 2", "speed: 4").replace("range: 9", "range: 7"));
    den.zone.run(0.2);
    before.restore();
    assertThat(agent.legs().gait().speed()).isEqualTo(4);
    assertThat(agent.senses().senses().cone(0).range()).isEqualTo(7);
    assertThat(Snapshot.of(den.zone).hash()).isEqualTo(before.hash());
  }

  @Test
  void whatTheGameSwappedInStaysAndAPooledMonsterComesBackAsTheNewest() throws IOException {
    LiveFile<MonsterKind<Agent>> live = watch(den);
    Agent agent = den.spawn(live.get());
    agent.legs().setGait(live.get().gait().withSpeed(1));
    save("body.yaml", BODY.replace("speed: 2", "speed: 4"));
    den.zone.run(0.1);
    assertThat(agent.legs().gait().speed()).isEqualTo(1);
    agent.despawn();
    agent.respawn(99);
    den.zone.run(0.1);
    assertThat(agent.legs().gait().speed()).isEqualTo(4);
  }

  @Test
  void aTreeAloneIsWatchedWithItsIncludesAndASaveOfTheSameTextChangesNothing() throws IOException {
    save("a.tree", "include subtree:\"b.tree\"");
    save("b.tree", "chase");
    LiveFile<BehaviorTree<Agent>> live =
        TreeReader.of(den.words, FileSource.folder(folder)).watch("a.tree");
    live.setSettleSeconds(0);
    BehaviorTree<Agent> first = live.get();
    save("b.tree", "chase");
    live.update(0);
    assertThat(live.get()).isSameAs(first);
    save("b.tree", "patrol");
    live.update(0);
    assertThat(live.get()).isNotSameAs(first);
    assertThat(Objects.requireNonNull(first.source()).get()).isSameAs(live.get());
  }
}
