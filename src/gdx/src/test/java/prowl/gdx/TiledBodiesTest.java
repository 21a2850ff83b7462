package prowl.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prowl.collision.CollisionWorld;
import prowl.collision.SegmentQuery;

class TiledBodiesTest {
  private static final String MAP =
      """
      <map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
       <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16">
        <image source="tiles.png" width="16" height="16"/>
       </tileset>
       <layer name="Tiles" width="4" height="4">
        <data encoding="csv">1,1,0,0,1,1,0,0,0,0,0,0,0,0,0,1</data>
       </layer>
       <objectgroup name="Shapes">
        <object id="1" x="40" y="2" width="10" height="6" rotation="30"/>
        <object id="2" x="4" y="40" width="8" height="8"><ellipse/></object>
        <object id="3" x="20" y="50" width="14" height="6"><ellipse/></object>
        <object id="4" x="40" y="24"><polygon points="0,0 0,0 12,0 12,12 6,4 0,12 0,0"/></object>
        <object id="5" x="16" y="36"><polyline points="0,0 8,4 8,4.01 16,0"/></object>
        <object id="6" x="60" y="4" height="20"/>
        <object id="7" x="2" y="60" width="12" height="0.3" rotation="-10"/>
       </objectgroup>
      </map>
      """;

  private final World physics = Headless.physics();
  private TiledMap map;

  @BeforeEach
  void load(@TempDir Path folder) throws IOException {
    Headless.blankImage(folder.resolve("tiles.png"), 16, 16);
    map = Headless.load(Files.writeString(folder.resolve("level.tmx"), MAP));
  }

  @AfterEach
  void dispose() {
    physics.dispose();
  }

  private TiledWalls walls(double scale) {
    return TiledWalls.of(map, scale).tileLayer("Tiles").objectLayer("Shapes").layers(2);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1 / 16.0, 1})
  void bodiesBlockWhatShapesDo(double scale) {
    walls(scale).toBodies(physics);
    CollisionWorld bodies = Box2dWorld.of(physics);
    CollisionWorld shapes = walls(scale).toShapes();
    SegmentQuery query = SegmentQuery.create();
    Random random = new Random(3);
    for (int i = 0; i < 2000; i++) {
      // From outside the map, since a chain has no inside.
      double y = random.nextDouble(64 * scale);
      double toX = random.nextDouble(64 * scale);
      double toY = random.nextDouble(64 * scale);
      long mask = 1L + i % 3;
      assertThat(query.isBlocked(bodies, -scale, y, 0, toX, toY, 0, mask))
          .isEqualTo(query.isBlocked(shapes, -scale, y, 0, toX, toY, 0, mask));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {1 / 16.0, 0.01, 0.001, 1e-9, 1e4})
  void tilesAreJoinedAndObjectsKeepTheirIdsAtAnyScale(double scale) {
    assertThat(walls(scale).toBodies(physics))
        .map(Body::getUserData)
        .containsExactly(null, null, 1, 2, 3, 4, 5, 6, 7);
  }

  @Test
  void whatBox2dCannotHoldIsRefusedBeforeAnyBodyIsMade() {
    assertThatThrownBy(() -> walls(1e6).layers(1 << 16).toBodies(physics))
        .hasMessageContainingAll("bits 0 to 15", "a million units");
    assertThat(physics.getBodyCount()).isZero();
  }
}
