package prowl.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.backends.headless.HeadlessApplicationConfiguration;
import com.badlogic.gdx.backends.headless.mock.graphics.MockGraphics;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmjMapLoader;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;
import java.nio.file.Path;

/** The real libGDX and Box2D, with a stand-in for the GPU and an 800 × 600 screen. */
public final class Headless {
  private Headless() {}

  public static synchronized void start() {
    if (Gdx.app != null) {
      return;
    }
    HeadlessApplicationConfiguration once = new HeadlessApplicationConfiguration();
    once.updatesPerSecond = -1;
    Gdx.app = new HeadlessApplication(new ApplicationAdapter() {}, once);
    Gdx.graphics =
        new MockGraphics() {
          @Override
          public int getWidth() {
            return 800;
          }

          @Override
          public int getHeight() {
            return 600;
          }
        };
    Gdx.gl20 =
        (GL20)
            Proxy.newProxyInstance(
                GL20.class.getClassLoader(),
                new Class<?>[] {GL20.class},
                (proxy, method, arguments) -> answer(method, arguments));
    Gdx.gl = Gdx.gl20;
  }

  private static Object answer(Method method, Object[] arguments) {
    if (method.getName().matches("glGet(Shader|Program)iv")) {
      boolean status =
          arguments[1].equals(GL20.GL_COMPILE_STATUS) || arguments[1].equals(GL20.GL_LINK_STATUS);
      ((IntBuffer) arguments[2]).put(0, status ? 1 : 0);
    }
    if (method.getReturnType() == int.class) {
      return 1;
    }
    return method.getReturnType() == boolean.class ? (Object) false : "";
  }

  public static World physics() {
    GdxNativesLoader.load();
    Box2D.init();
    return new World(new Vector2(), true);
  }

  public static Fixture box(
      World world, BodyDef.BodyType type, double x, double y, double width, double height) {
    PolygonShape shape = new PolygonShape();
    shape.setAsBox((float) width / 2, (float) height / 2);
    return attach(world, type, x, y, shape);
  }

  static Fixture attach(World world, BodyDef.BodyType type, double x, double y, Shape shape) {
    BodyDef definition = new BodyDef();
    definition.type = type;
    definition.position.set((float) x, (float) y);
    Body body = world.createBody(definition);
    Fixture fixture = body.createFixture(shape, 1);
    shape.dispose();
    return fixture;
  }

  public static void blankImage(Path file, int width, int height) {
    start();
    Pixmap image = new Pixmap(width, height, Pixmap.Format.RGBA8888);
    PixmapIO.writePNG(Gdx.files.absolute(file.normalize().toString()), image);
    image.dispose();
  }

  public static TiledMap load(Path file) {
    start();
    return file.toString().endsWith(".tmx")
        ? new TmxMapLoader(Gdx.files::absolute).load(file.toString())
        : new TmjMapLoader(Gdx.files::absolute).load(file.toString());
  }
}
