package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prowl.agent.Agent;
import prowl.agent.Zone;
import prowl.collision.CollisionWorld;
import prowl.collision.GridLayout;
import prowl.collision.GridWorld;
import prowl.collision.ShapeWorld;
import prowl.gdx.Box2dBodies;
import prowl.gdx.GdxDebugDraw;
import prowl.gdx.Headless;
import prowl.gdx.TiledWalls;
import prowl.math.GroundPlane;
import prowl.navigation.Ground;

class LibgdxDocTest {
  private static final long WALLS = 1;
  private static final long CURTAINS = 2;

  @Test
  void aGridIsSampledFromBodies() {
    World physics = Headless.physics();
    Box2dBodies bodies = Box2dBodies.of(physics);
    Headless.box(physics, BodyDef.BodyType.StaticBody, 10, 4, 1, 8);

    CollisionWorld walls = bodies.walls().withResistance(CURTAINS, 0.25);
    GridLayout layout = GridLayout.of(GroundPlane.XY).withCellSize(0.5);
    GridWorld floor = GridWorld.sample(walls, WALLS, layout, 40, 24); // in cells: 20 by 12 metres
    Zone zone = Zone.of(walls, Ground.of(floor));
    assertThat(zone.ground().isClear(2, 2, 0, 14, 2, 0)).isFalse();
    physics.dispose();
  }

  @Test
  void aKeepRunsWithoutAWindow(@TempDir Path folder) throws IOException {
    String text =
        """
        <map orientation="orthogonal" width="20" height="12" tilewidth="16" tileheight="16">
         <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16">
          <image source="missing.png" width="16" height="16"/>
         </tileset>
         <objectgroup name="Walls"><object id="1" x="160" y="64" width="16" height="128"/></objectgroup>
        </map>
        """;
    Path file = Files.writeString(folder.resolve("keep.tmx"), text);
    Keep keep = new Keep(loadWithoutImages(file));
    Zone zone = keep.zone;
    Box2dBodies bodies = keep.bodies;
    World physics = keep.physics;

    bodies.addDoor("gate", new Rectangle(10, 8, 1, 4)); // then zone.setShut("gate", true)

    Agent crate = new Agent(zone, zone.simulation().nextId());
    crate.stand(0.7, 1); // walkers go round it
    bodies.add(crate, () -> newCrateBody(physics));
    crate.setPosition(4, 9, 0);

    Agent guard = keep.guards.spawn().setPosition(2, 2, 0);
    guard.legs().moveTo(14, 2, 0);
    zone.run(9);
    assertThat(bodies.bodyOf(guard).getPosition().dst(14, 2)).isLessThan(0.1f);

    zone.setShut("gate", true);
    for (int tick = 0; tick < 300; tick++) {
      bodies.bodyOf(keep.hero).setLinearVelocity(3, 0);
      zone.simulation().tick();
    }
    assertThat(bodies.bodyOf(crate).getPosition().x).isBetween(9.4f, 9.6f);
    physics.dispose();
  }

  private static Body newCrateBody(World physics) {
    return Headless.box(physics, BodyDef.BodyType.DynamicBody, 0, 0, 1, 1).getBody();
  }

  /** Puts back the stand-ins that other tests draw with. */
  private static TiledMap loadWithoutImages(Path file) {
    Graphics graphics = Gdx.graphics;
    GL20 gl = Gdx.gl;
    try {
      Windowless.start();
      return new Windowless().loadWithoutImages(new FileHandle(file.toFile()));
    } finally {
      Gdx.graphics = graphics;
      Gdx.gl = Gdx.gl20 = gl;
    }
  }

  @Test
  void aMapBecomesWorlds(@TempDir Path folder) throws IOException {
    Headless.blankImage(folder.resolve("tiles.png"), 16, 16);
    String text =
        """
        <map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
         <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16">
          <image source="tiles.png" width="16" height="16"/>
         </tileset>
         <layer name="Collision" width="2" height="1"><data encoding="csv">0,1</data></layer>
         <objectgroup name="Walls"><object id="1" width="4" height="16"/></objectgroup>
         <objectgroup name="Curtains"><object id="2" x="8" height="16"/></objectgroup>
        </map>
        """;
    TiledMap map = Headless.load(Files.writeString(folder.resolve("level.tmx"), text));

    GridWorld grid = TiledWalls.of(map, 1 / 16.0).tileLayer("Collision").toGrid();
    Zone zone = Zone.of(grid);
    assertThat(zone.ground().isClear(0.5, 0.5, 0, 1.5, 0.5, 0)).isFalse();

    ShapeWorld shapes =
        TiledWalls.of(map, 1 / 16.0)
            .objectLayer("Walls")
            .objectLayer("Curtains")
            .layers(CURTAINS)
            .resistance(0.25)
            .toShapes();
    assertThat(shapes.obstacleCount()).isEqualTo(2);
  }

  @Test
  void aZoneIsDrawn() {
    Headless.start();
    Zone zone = Zone.of(GridWorld.of(".#"));
    ShapeRenderer shapeRenderer = new ShapeRenderer();
    SpriteBatch batch = new SpriteBatch();
    BitmapFont font = new BitmapFont();
    OrthographicCamera camera = new OrthographicCamera(8, 6);

    GdxDebugDraw debug = GdxDebugDraw.of(shapeRenderer).withLabels(batch, font);
    debug.render(zone, camera); // each frame, after your own drawing
    assertThat(shapeRenderer.getProjectionMatrix().val).isEqualTo(camera.combined.val);
  }
}
