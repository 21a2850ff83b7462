package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prowl.agent.Agent;
import prowl.agent.Zone;
import prowl.collision.CollisionWorld;
import prowl.collision.GridLayout;
import prowl.collision.GridWorld;
import prowl.collision.SegmentQuery;
import prowl.collision.ShapeWorld;
import prowl.gdx.Box2dWorld;
import prowl.gdx.GdxDebugDraw;
import prowl.gdx.GdxVectors;
import prowl.gdx.Headless;
import prowl.gdx.TiledWalls;
import prowl.math.GroundPlane;
import prowl.movement.Gait;
import prowl.movement.Walker;
import prowl.navigation.Ground;
import prowl.snapshot.Archive;
import prowl.snapshot.Snapshot;

class LibgdxDocTest {
  private static final long WALLS = 1;
  private static final long CURTAINS = 2;

  @Test
  void box2dBodiesBlock() {
    World physics = Headless.physics();
    Headless.box(physics, BodyDef.BodyType.DynamicBody, 5, 0, 1, 1).getBody().setUserData("agent");

    CollisionWorld walls = Box2dWorld.of(physics);
    SegmentQuery query = SegmentQuery.create();
    boolean hidden = query.isBlocked(walls, 0, 0, 0, 10, 0, 0, SegmentQuery.ALL_LAYERS);
    assertThat(hidden).isTrue();

    walls =
        Box2dWorld.of(physics)
            .withAgents(body -> "agent".equals(body.getUserData()))
            .withResistance(CURTAINS, 0.25);
    assertThat(query.isBlocked(walls, 0, 0, 0, 10, 0, 0, SegmentQuery.ALL_LAYERS)).isFalse();
    physics.dispose();
  }

  @Test
  void anAgentsBodyGoesRoundAWall() {
    World physics = Headless.physics();
    Headless.box(physics, BodyDef.BodyType.StaticBody, 10, 4, 1, 8);

    CollisionWorld walls = Box2dWorld.of(physics);
    GridLayout layout = GridLayout.of(GroundPlane.XY).withCellSize(0.5);
    GridWorld floor = GridWorld.sample(walls, WALLS, layout, 40, 24); // in cells: 20 by 12 metres
    Zone zone = Zone.of(walls, Ground.of(floor));

    Walker wolf = new Agent(zone, zone.simulation().nextId()).walk(Gait.of(0.4, 3));
    Body own = Headless.box(physics, BodyDef.BodyType.DynamicBody, 2, 2, 0.5, 0.5).getBody();
    own.setUserData(wolf.setBody(2, 2, 0, 0, 0, 0).moveTo(14, 2, 0));
    driveBodies(zone, physics, List.of(own));
    zone.run(8);
    assertThat(own.getPosition().dst(14, 2)).isLessThan(0.1f);
    physics.dispose();
  }

  private static void driveBodies(Zone zone, World physics, List<Body> bodies) {
    GdxVectors vectors = GdxVectors.of(GroundPlane.XY);
    Vector2 force = new Vector2();
    // spotless:off
    zone.simulation().add("physics", dt -> {
      for (Body body : bodies) {
        Walker legs = (Walker) body.getUserData();
        body.applyForceToCenter(vectors.force(legs, body.getMass(), force), true);
      }
      physics.step((float) dt, 6, 2);
      for (Body body : bodies) {
        vectors.setBody((Walker) body.getUserData(), body.getPosition(), body.getLinearVelocity());
      }
    });
    // spotless:on
  }

  @Test
  void aBodyIsRolledBack() {
    World physics = Headless.physics();
    Body body = Headless.box(physics, BodyDef.BodyType.DynamicBody, 5, 0, 1, 1).getBody();
    body.setLinearVelocity(2, 0);
    Snapshot snapshot = Snapshot.of(archive -> archive.sync("body", part -> syncBody(part, body)));
    physics.step(1, 6, 2);
    assertThat(body.getPosition().x).isEqualTo(7);
    snapshot.restore();
    assertThat(body.getPosition().x).isEqualTo(5);
    physics.dispose();
  }

  static void syncBody(Archive archive, Body body) {
    float x = archive.sync("x", body.getPosition().x);
    float y = archive.sync("y", body.getPosition().y);
    float speedX = archive.sync("speedX", body.getLinearVelocity().x);
    float speedY = archive.sync("speedY", body.getLinearVelocity().y);
    if (archive.isLoading()) {
      body.setTransform(x, y, body.getAngle());
      body.setLinearVelocity(speedX, speedY);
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
