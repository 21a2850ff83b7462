package prowl.examples.play;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.graphics.GL20;
import java.lang.reflect.Proxy;

/** Starts libGDX with a GPU that does nothing, which is enough for its map loader. */
final class NoWindow {
  private NoWindow() {}

  static synchronized void start() {
    if (Gdx.gl == null) {
      new HeadlessApplication(new ApplicationAdapter() {}).exit();
      Object gpu =
          Proxy.newProxyInstance(
              NoWindow.class.getClassLoader(),
              new Class<?>[] {GL20.class},
              (self, call, values) -> call.getReturnType() == int.class ? 1 : null);
      Gdx.gl = (GL20) gpu;
    }
  }
}
