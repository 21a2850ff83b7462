package prowl.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import prowl.collision.GridWorld;
import prowl.snapshot.SaveGame;
import prowl.tactics.Formation;
import prowl.testkit.Logs;

/** An old save in a game whose doors, own agents or brains have changed. */
class NewReleaseTest {
  private static final SaveGame SAVES = SaveGame.of("den");

  private final Zone old = Zone.of(level());
  private final GridWorld grid = level();
  private final Zone zone = Zone.of(grid);

  @Test
  void aDoorThatIsDeclaredGoneLeavesNoWallAndNoHole() {
    addDoor(old, "gate", 2).setShut("gate", true);
    addDoor(old, "secret", 7).setShut("secret", false);

    assertThat(load()).contains("no door \"gate\"", "no door \"secret\"");
    assertThat(middleRow()).as("for a game that adds it afterwards").isEqualTo("..#.....");

    SaveGame declared = SAVES.withRemoved("gate").withRemoved("secret");
    assertThat(Logs.during(() -> declared.load(zone, SAVES.save(old)))).isEmpty();
    assertThat(middleRow()).isEqualTo(".......#");
  }

  @Test
  void aDoorThatHasMovedTakesItsStateAlong() {
    addDoor(old, "gate", 2).setShut("gate", true);
    addDoor(old, "hatch", 4).setShut("hatch", true);
    addDoor(zone, "gate", 4);
    addDoor(zone, "hatch", 5);

    assertThat(load()).isEmpty();
    assertThat(middleRow()).isEqualTo("....##.#");
  }

  /**
   * The file is a save of release 0.2, with "gate" at 2 and "hatch" at 4, both shut. Never
   * regenerate it.
   */
  @Test
  void aKeptSaveStillTellsWhereItsDoorsWere() throws IOException {
    addDoor(zone, "gate", 4);
    addDoor(zone, "hatch", 5);
    try (InputStream in = NewReleaseTest.class.getResourceAsStream("doors-format-1.save")) {
      SAVES.load(zone, in.readAllBytes());
    }
    assertThat(middleRow()).isEqualTo("....##.#");
  }

  @Test
  void aDoorThatIsOnlyRenamedStaysShut() {
    addDoor(old, "gate", 2).setShut("gate", true);
    addDoor(zone, "portal", 2);

    assertThat(load()).isEmpty();
    assertThat(zone.isShut("portal")).isTrue();
  }

  @Test
  void aNewAgentWhoseIdTheSaveGivesToAnotherIsReported() {
    old.addPopulation("guards", Den::body).spawn();
    Agent merchant = Den.body(zone, zone.simulation().nextId());
    zone.addPopulation("guards", Den::body);

    assertThat(load()).contains("agent 1, which the game made itself", "constant ids");
    assertThat(merchant.isPresent()).isFalse();
  }

  @Test
  void aNewAgentWithAConstantIdComesBackByRespawning() {
    old.addPopulation("guards", Den::body).spawn();
    Agent merchant = Den.doing(zone, 0.5, 0.5, Moves.lookAround());
    merchant.despawn();
    merchant.respawn(-10);
    zone.addPopulation("guards", Den::body);

    assertThat(load()).isEmpty();
    assertThat(merchant.isPresent()).isFalse();
    merchant.respawn(-10);
    merchant.setPosition(4, 1.5, 0);
    Vector3d facing = merchant.facing(new Vector3d());
    zone.run(0.5);
    assertThat(merchant.facing(new Vector3d()).angle(facing)).isGreaterThan(0.5);
  }

  @Test
  void aRenamedPopulationIsNamedInTheWarning() {
    old.addPopulation("guards", Den::body).spawn();
    zone.addPopulation("watch", Den::body);

    assertThat(load()).contains("of \"guards\"", "withRename");
  }

  @Test
  void aLeaderThatNoLongerMarchesHandsOver() {
    Move<Agent> march = Moves.keepFormation(Formation.column(1), 1, Moves.wander(2));
    Den.doing(old, 0.5, 0.5, march);
    Den.doing(old, 0.5, 1.5, march);
    old.run(1);
    Den.doing(zone, 0.5, 0.5, Moves.lookAround());
    Agent follower = Den.doing(zone, 0.5, 1.5, march);

    load();
    zone.run(3);
    assertThat(zone.formations().leader(1)).isEqualTo(follower.id());
  }

  private static GridWorld level() {
    return GridWorld.of("..#..#..", ".......#", "..#..#..");
  }

  private static Zone addDoor(Zone to, String name, int column) {
    to.addDoor(name, new Vector3d(column, 1, 0), new Vector3d(column + 1, 2, 0));
    return to;
  }

  private String load() {
    return Logs.during(() -> SAVES.load(zone, SAVES.save(old)));
  }

  private String middleRow() {
    StringBuilder row = new StringBuilder();
    for (int column = 0; column < 8; column++) {
      row.append(grid.isWall(column, 1) ? '#' : '.');
    }
    return row.toString();
  }
}
