package prowl.docs;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessFiles;
import com.badlogic.gdx.backends.headless.mock.graphics.MockGraphics;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;

class Windowless extends TmxMapLoader {
  static void start() {
    GdxNativesLoader.load();
    Box2D.init();
    Gdx.files = new HeadlessFiles();
    Gdx.graphics = new MockGraphics();
    InvocationHandler idle = (gl, call, values) -> call.getReturnType() == int.class ? 1 : null;
    Class<?>[] types = {GL20.class};
    Gdx.gl = Gdx.gl20 = (GL20) Proxy.newProxyInstance(GL20.class.getClassLoader(), types, idle);
  }

  TiledMap loadWithoutImages(FileHandle file) {
    Texture blank = new Texture(1, 1, Pixmap.Format.Alpha);
    root = xml.parse(file);
    return loadTiledMap(file, new Parameters(), name -> new TextureRegion(blank, 2048, 2048));
  }
}
