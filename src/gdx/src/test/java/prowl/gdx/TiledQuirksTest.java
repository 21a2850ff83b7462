package prowl.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static prowl.collision.SegmentQuery.ALL_LAYERS;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Version;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import prowl.collision.CollisionWorld;
import prowl.collision.GridWorld;
import prowl.collision.SegmentQuery;
import prowl.collision.ShapeWorld;
import prowl.internal.grid.GridCells;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;

/** Maps of 4 × 4 tiles of 10 pixels. These tests also hold on libGDX back to 1.12.1. */
class TiledQuirksTest {
  /** A tile with a post at each side. */
  private static final String GATE =
      """
      <tileset firstgid="1" name="gate" tilewidth="10" tileheight="10">
       <image source="gate.png" width="10" height="10"/>
       <tile id="0"><objectgroup>
        <object id="1" width="2" height="10"/><object id="2" x="8" width="2" height="4"/>
       </objectgroup></tile>
      </tileset>
      """;

  private final SegmentQuery query = SegmentQuery.create();
  private final List<String> warnings = new ArrayList<>();

  @TempDir Path folder;

  @SuppressWarnings("NonCanonicalType") // The one name that every version has.
  private TiledMap map(String head, String objects, boolean flipY) throws IOException {
    Headless.blankImage(folder.resolve("gate.png"), 10, 10);
    String text =
        "<map orientation='orthogonal' width='4' height='4' tilewidth='10' tileheight='10'>"
            + (head + "<objectgroup name='walls'>" + objects + "</objectgroup></map>");
    TmxMapLoader.Parameters parameters = new TmxMapLoader.Parameters();
    parameters.flipY = flipY;
    Path file = Files.writeString(folder.resolve("map.tmx"), text);
    return new TmxMapLoader(Gdx.files::absolute).load(file.toString(), parameters);
  }

  private TiledWalls walls(TiledMap map) {
    return TiledWalls.of(map, 1).warnings(warnings::add).objectLayer("walls");
  }

  private TiledWalls walls(String head, String objects) throws IOException {
    return walls(map(head, objects, true));
  }

  private boolean solid(CollisionWorld world, double x, double y) {
    return query.isBlocked(world, x, y, 0, x + 0.01, y, 0, ALL_LAYERS);
  }

  private static String version() {
    return "libGDX " + Version.MAJOR + "." + Version.MINOR + "." + Version.REVISION;
  }

  @Test
  void aPointIsNeverAWall() throws IOException {
    TiledWalls walls = walls("", "<object id='1' name='start' x='15' y='15'><point/></object>");
    assertThat(walls.toShapes().obstacleCount()).isZero();
    assertThat(TiledWallsTest.wallCells(walls.toGrid())).isEmpty();
  }

  @Test
  void aTextIsNoWallOrTheVersionIsNamed() throws IOException {
    ShapeWorld world =
        walls("", "<object id='1' width='9' height='9'><text>Exit</text></object>").toShapes();
    if (Version.isHigherEqual(1, 13, 5)) {
      assertThat(world.obstacleCount()).isZero();
      assertThat(warnings).isEmpty();
    } else {
      assertThat(warnings).singleElement().asString().contains(version(), "text");
    }
  }

  @Test
  void aTemplatedWallStandsOrTheVersionIsNamed() throws IOException {
    Files.writeString(
        folder.resolve("wall.tx"), "<template><object width='10' height='10'/></template>");
    TiledWalls walls = walls("", "<object id='3' template='wall.tx' x='10' y='10'/>");
    if (Version.isHigherEqual(1, 14, 0)) {
      assertThat(TiledWallsTest.wallCells(walls.toGrid())).containsExactly("1,2");
    } else {
      assertThatThrownBy(walls::toGrid).hasMessageContainingAll("object 3", "template", version());
    }
  }

  @Test
  void aDoorOfSeveralShapesOpensMovesAndGoesAsOne() throws IOException {
    ShapeWorld world =
        walls(GATE, "<object id='7' gid='1' x='10' y='40' width='10' height='10'/>").toShapes();
    assertThat(List.of(solid(world, 11, 8), solid(world, 15, 8), solid(world, 19, 8)))
        .containsExactly(true, false, true);
    Snapshot shut = Snapshot.of(world);
    world.setPosition(7, 21, 5, 0);
    assertThat(List.of(solid(world, 19, 8), solid(world, 29, 8))).containsExactly(false, true);
    world.setLayers(7, 0);
    assertThat(solid(world, 29, 8)).isFalse();
    world.remove(7);
    assertThat(world.obstacleCount()).isZero();
    shut.restore();
    assertThat(solid(world, 19, 8)).isTrue();
  }

  @Test
  void aCustomPropertyThatReplacesOneOfTiledsIsNamed() throws IOException {
    ShapeWorld world =
        walls(
                "",
                """
                <object id="7" width="30" height="2"><properties>
                 <property name="id" value="gate"/><property name="rotation" type="int" value="90"/>
                </properties></object>
                """)
            .toShapes();
    assertThat(solid(world, 25, 39)).isTrue();
    assertThat(String.join("\n", warnings)).contains("property \"id\"", "property \"rotation\"");
    String facing = "<properties><property name='orientation' value='north'/></properties>";
    assertThatThrownBy(() -> walls(facing, "")).hasMessageContainingAll("north", "custom property");
  }

  @Test
  void aTileObjectStandsWhereLibgdxPutsItWhateverItsAlignment() throws IOException {
    String aligned = GATE.replace("name=", "objectalignment='topleft' name=");
    GridWorld grid = walls(aligned, "<object id='1' gid='1' x='10' y='10'/>").toGrid();
    assertThat(TiledWallsTest.wallCells(grid)).containsExactly("1,3");
  }

  @Test
  void theGridOfAnInfiniteMapHoldsWallsOnEverySide() throws IOException {
    String far =
        """
        <object id="1" x="90" y="-60" width="10" height="10"/>
        <object id="2" x="-50" y="100" width="10" height="10"/>
        <object id="3" x="-70" y="12" height="6"/>
        """;
    GridWorld grid = walls("", far).toGrid();
    assertThat(TiledWallsTest.wallCells(grid)).hasSize(3);
    assertThat(solid(grid, 95, 95) && solid(grid, -45, -65)).isTrue();

    String floor = "<layer name='floor' width='4' height='4'><data encoding='csv'>0</data></layer>";
    assertThat(walls(floor, far).toGrid().width()).isEqualTo(4);
    assertThat(warnings).anyMatch(warning -> warning.contains("cuts them off"));
  }

  /**
   * Release 0.1.0 wrote these saves, on grids with other walls or another size. It opened the door
   * at (5, 5), and made (35, 5) a wall of layer 4, resistance 0.5 and cost 3.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "infinite | true | <object id='2' x='-50' y='100' width='10' height='10'/>",
        "built-on | true | <object id='2' x='-50' y='100' width='10' height='10'/>",
        "y-down | false | <object id='2' x='20' y='20' width='15' height='4' rotation='50'/>",
        "custom-rotation | true | <object id='2' x='10' y='0' width='25' height='4'><properties>"
            + "<property name='rotation' type='int' value='90'/></properties></object>"
      })
  void aSaveOfTheFirstReleaseOpensOnTheCorrectedGrid(String name, boolean flipY, String object)
      throws IOException {
    String door = "<object id='1' x='0' y='" + (flipY ? 30 : 0) + "' width='10' height='10'/>";
    TiledWalls walls = walls(map(GATE, door + object, flipY));
    GridWorld loaded = walls.toGrid();
    GridWorld played = walls.toGrid();
    if (name.equals("built-on")) {
      for (GridWorld grid : List.of(loaded, played)) {
        grid.setCost(grid.column(25), grid.row(5), 2);
        grid.markBaseline();
      }
    }
    played.setWall(played.column(5), played.row(5), false);
    played.setWall(played.column(35), played.row(5), true);
    played.setLayers(played.column(35), played.row(5), 4);
    played.setResistance(played.column(35), played.row(5), 0.5);
    played.setCost(played.column(35), played.row(5), 3);
    loaded.setCost(0, 0, 9);

    byte[] save;
    try (InputStream in = getClass().getResourceAsStream(name + "-format-1.save")) {
      save = in.readAllBytes();
    }
    SaveGame saves = SaveGame.of("tiled");
    saves.load(loaded, save);
    assertThat(saves.save(loaded)).isEqualTo(saves.save(played));
    GridWorld edited = walls(map(GATE, object, flipY)).toGrid();
    assertThatThrownBy(() -> saves.load(edited, save)).hasMessageContaining("another level");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<object id='1' x='20' y='10' width='15' height='4' rotation='50'/>",
        "<object id='1' x='20' y='10' width='15' height='6' rotation='50'><ellipse/></object>",
        "<object id='1' x='20' y='10' rotation='50'><polygon points='0,0 15,0 0,7'/></object>",
        "<object id='1' gid='1' x='12' y='20' width='15' height='18' rotation='50'/>",
        "<object id='1' gid='3221225473' x='12' y='20' width='15' height='18' rotation='50'/>"
      })
  void withoutFlipYTheWallsAreTheMirrorImage(String object) throws IOException {
    ShapeWorld up = walls(GATE, object).toShapes();
    TiledWalls bare = walls(map(object.contains("gid") ? GATE : "", object, false));
    ShapeWorld told = (object.contains("polygon") ? bare : bare.flipY(false)).toShapes();
    ShapeWorld found = walls(map(GATE, object, false)).toShapes();
    int inside = 0;
    for (int i = 0; i < 1600; i++) {
      double x = i % 40 + 0.37;
      double y = Math.floorDiv(i, 40) + 0.41;
      boolean expected = solid(up, x, 40 - y);
      inside += expected ? 1 : 0;
      assertThat(List.of(solid(told, x, y), solid(found, x, y))).containsOnly(expected);
    }
    assertThat(inside).isGreaterThan(20);
  }

  @Test
  void aGridKnowsWhichWayUpItIsDrawn() throws IOException {
    String box = "<object id='1' x='20' y='10' width='15' height='6'/>";
    assertThat(GridCells.of(walls(GATE, box).toGrid()).isYUp()).isTrue();
    assertThat(GridCells.of(walls(map(GATE, box, false)).toGrid()).isYUp()).isFalse();
  }
}
