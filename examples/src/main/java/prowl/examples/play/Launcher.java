package prowl.examples.play;

import com.badlogic.gdx.Game;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;

/** Opens the window, and runs the game until it closes. */
final class Launcher extends Game {
  private final Settings settings;
  private boolean opened;

  private Launcher(Settings settings) {
    this.settings = settings;
  }

  static void play(Settings settings) throws IOException {
    if (System.getProperty("os.name").equals("Linux")
        && isUnset("DISPLAY")
        && isUnset("WAYLAND_DISPLAY")) {
      throw new IOException("play needs a display, and DISPLAY is not set. Try hunt instead.");
    }
    // macOS keeps windows to a process's first thread. This spares the user -XstartOnFirstThread.
    Lwjgl3ApplicationConfiguration.useGlfwAsync();
    // GLFW prints a stack trace for each failure, ahead of the exception that reports it.
    Lwjgl3ApplicationConfiguration.errorStream = new PrintStream(OutputStream.nullOutputStream());

    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setTitle("Prowl");
    window.setWindowedMode(1280, 720);
    window.setWindowSizeLimits(960, 540, -1, -1);
    window.setBackBufferConfig(8, 8, 8, 0, 0, 0, 4);
    window.setForegroundFPS(240);
    window.disableAudio(true);

    Launcher game = new Launcher(settings);
    try {
      new Lwjgl3Application(game, window);
    } catch (GdxRuntimeException | LinkageError e) {
      if (game.opened) {
        throw e;
      }
      throw new IOException("play needs a display with OpenGL 2: " + e.getMessage() + ".", e);
    }
  }

  private static boolean isUnset(String variable) {
    return System.getenv().getOrDefault(variable, "").isEmpty();
  }

  @Override
  public void create() {
    opened = true;
    setScreen(new PlayScreen(new Session(Level.load(), settings)));
  }

  @Override
  public void dispose() {
    screen.dispose();
  }
}
