package prowl.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveGameTest {
  private static final SaveGame SAVES = SaveGame.of("hoard");

  private final byte[] save = SAVES.save(Hoard.full());
  private final Hoard hoard = new Hoard();

  @Test
  void everyKindOfFieldComesBackBitForBit() {
    SAVES.load(hoard, save);
    assertIsFull(hoard);
  }

  @Test
  void aFormat1SaveStillLoads() throws IOException {
    try (InputStream stored = SaveGameTest.class.getResourceAsStream("format-1.save")) {
      SAVES.load(hoard, stored.readAllBytes());
    }
    assertIsFull(hoard);
  }

  @Test
  void fieldsMayBeAddedRemovedReorderedAndWidened() {
    double[] loaded = new double[4];
    SAVES.load(
        archive -> {
          loaded[0] = archive.syncChoice("weapon", 0, List.of("tail", "claw", "bite", "fire"));
          loaded[1] = archive.sync("mana", 12);
          loaded[2] = archive.has("rage") ? archive.sync("rage", 1) : 99;
          loaded[3] = archive.sync("gold", 0.5);
        },
        save);
    assertThat(loaded).containsExactly(3, 12, 99, -70_000);
  }

  @Test
  void aNameThatIsGoneIsReportedAndCanBeMapped() {
    int[] loaded = new int[2];
    Syncable newer =
        archive -> {
          loaded[0] = archive.syncChoice("weapon", loaded[0], List.of("claw", "flame"));
          loaded[1] = archive.sync("coins", loaded[1]);
        };
    assertThatThrownBy(() -> SAVES.load(newer, save))
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("weapon: \"fire\" no longer exists", "withRename");
    SAVES.withRename("fire", "flame").withRename("gold", "coins").load(newer, save);
    assertThat(loaded).containsExactly(1, -70_000);
  }

  @Test
  void renamesChainAndMayGoInACircle() {
    int[] loaded = new int[2];
    SAVES
        .withRename("fire", "flame")
        .withRename("flame", "blaze")
        .withRename("gold", "coins")
        .withRename("coins", "purse")
        .withRename("purse", "gold")
        .load(
            archive -> {
              loaded[0] = archive.syncChoice("weapon", 0, List.of("claw", "blaze"));
              loaded[1] = archive.sync("purse", 0);
            },
            save);
    assertThat(loaded).containsExactly(1, -70_000);
  }

  @Test
  void aRemovedChoiceLoadsAsNone() {
    int[] weapon = {0};
    SAVES
        .withRename("fire", "flame")
        .withRemoved("flame")
        .load(
            archive -> weapon[0] = archive.syncChoice("weapon", weapon[0], List.of("claw")), save);
    assertThat(weapon).containsExactly(-1);
  }

  @Test
  void aSaveOfAnotherRootIsRefused() {
    Syncable wrapper = archive -> archive.sync("hoard", inner -> hoard.sync(inner));
    assertThatThrownBy(() -> SAVES.load(wrapper, save)).hasMessageContaining("syncs none of them");
    assertRefused(SAVES.save(wrapper), "it holds [hoard]");
  }

  @Test
  void aRenameAppliesOnlyWhereTheOldNameIsGone() {
    SAVES.withRename("fire", "claw").load(hoard, save);
    assertThat(hoard.weapon).isOne();
  }

  @Test
  void wrongBytesAreRefusedByCause() {
    byte[] flipped = save.clone();
    flipped[40] ^= 1;
    byte[] newer = save.clone();
    newer[7] = 2;
    assertRefused(new byte[0], "truncated");
    assertRefused(Arrays.copyOf(save, 50), "truncated: it has 50 bytes");
    assertRefused(Arrays.copyOf(save, 5000), "corrupt: it has 5000 bytes");
    assertRefused(flipped, "checksum");
    assertRefused(newer, "format 2");
    assertRefused("type octile".getBytes(UTF_8), "not a Prowl save");
    assertRefused(SaveGame.of("chess").save(Hoard.full()), "belongs to \"chess\"");
  }

  @Test
  void aSaveThatDoesNotFitIsRefusedByField() {
    assertRefused(SAVES.save(a -> a.sync("gold", "lots")), "gold: the save holds text");
    assertRefused(SAVES.save(a -> a.sync("gold", 1L << 40)), "does not fit an int");
    assertRefused(SAVES.save(a -> a.sync("dice", new int[3], 3)), "holds 3 values, the game 2");
    assertRefused(SAVES.save(a -> a.sync("mood", "")), "mood: it is empty");
  }

  @Test
  void aRefusalHalfwayLeavesTheSameMembers() {
    Hoard.Egg mine = new Hoard.Egg();
    hoard.eggs.add(3, mine);
    Hoard broken = Hoard.full();
    broken.eggs.at(1).cracks = -1;
    assertRefused(SAVES.save(broken), "eggs/14: cracks is negative");
    assertThat(hoard.eggs.find(3)).isSameAs(mine);
    assertThatThrownBy(() -> hoard.eggs.add(3, mine)).hasMessageContaining("is taken");
  }

  @Test
  void aMemberThatNobodyAddsIsRefused() {
    Roster<String> names = Roster.create();
    names.add(4, "Ada");
    byte[] withAda = SAVES.save(names::syncMembers);
    names.removeAt(0);
    assertThatThrownBy(() -> SAVES.load(names::syncMembers, withAda))
        .hasMessageContaining("4: the save has this member and the game does not");
  }

  @Test
  void aFieldSyncedTwiceIsRefusedWhenSaving() {
    assertThatThrownBy(() -> SAVES.save(a -> a.sync("hp", a.sync("hp", 1))))
        .hasMessageContaining("hp: is synced twice");
  }

  @Test
  void aFileIsReplacedWholeOrNotAtAll(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("saves/slot.save");
    SAVES.save(new Hoard(), file);
    SAVES.save(Hoard.full(), file);
    assertThatThrownBy(() -> SAVES.save(Archive::end, file))
        .isInstanceOf(IllegalStateException.class);
    SAVES.load(hoard, file);
    assertIsFull(hoard);
    assertThat(file.getParent().toFile().list()).containsExactly("slot.save");

    Files.writeString(file, "a shopping list, not a save");
    assertThatThrownBy(() -> SAVES.load(hoard, file)).hasMessageContaining("not a Prowl save");
  }

  private void assertRefused(byte[] bytes, String cause) {
    Snapshot before = Snapshot.of(hoard);
    assertThatThrownBy(() -> SAVES.load(hoard, bytes))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining(cause);
    assertThat(before.firstDifference()).isEmpty();
  }

  private static void assertIsFull(Hoard loaded) {
    assertThat(loaded).usingRecursiveComparison().ignoringFields("eggs").isEqualTo(Hoard.full());
    assertThat(Snapshot.of(loaded).hash()).isEqualTo(Snapshot.of(Hoard.full()).hash());
  }
}
