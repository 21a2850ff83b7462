package prowl.examples.play;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.ExtendViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import prowl.gdx.GdxDebugDraw;

/** A frame: advance the simulation, then draw it from the floor up. */
final class PlayScreen extends ScreenAdapter {
  private final Viewport viewport = new ExtendViewport(32, 18);
  private final Camera camera = viewport.getCamera();
  private final SpriteBatch batch = new SpriteBatch();
  private final BitmapFont font = new BitmapFont();
  private final Session session;
  private final Pen pen;
  private final LevelView level;
  private final SensesView senses;
  private final CreatureView creatures;
  private final GdxDebugDraw debug;
  private final Hud hud;

  PlayScreen(Session session) {
    this.session = session;
    pen = new Pen(session.level.grid);
    level = new LevelView(pen, session.level, session.quest);
    senses = new SensesView(pen, session.level.grid, session.effects);
    creatures = new CreatureView(pen);
    debug = GdxDebugDraw.of(pen).withLabels(batch, font);
    hud = new Hud(session, pen, batch, font);
    font.getRegion().getTexture().setFilter(TextureFilter.Linear, TextureFilter.Linear);
    Gdx.input.setInputProcessor(session);
  }

  @Override
  public void render(float delta) {
    session.advance(delta);

    for (Figure figure : session.effects.figures) {
      figure.interpolate((float) session.simulation.step().alpha());
    }
    follow(session.effects.hero().position);
    ScreenUtils.clear(Palette.NIGHT);
    drawWorld((float) session.effects.now());
    if (session.isDebugging()) {
      debug.render(session.level.grid, camera);
      debug.render(session.simulation, camera);
    }
    hud.draw(viewport);
  }

  private void drawWorld(float time) {
    pen.begin(camera);
    level.drawFloor(time);
    if (!session.isDebugging()) {
      senses.draw();
    }
    level.drawWalls();
    level.drawThings(time);
    for (Figure figure : session.effects.figures) {
      creatures.draw(figure, time);
    }
    pen.end();
  }

  private void follow(Vector2 hero) {
    camera.position.x = keepInView(hero.x, camera.viewportWidth, session.level.grid.width());
    camera.position.y = keepInView(hero.y, camera.viewportHeight, session.level.grid.height());
    viewport.apply();
  }

  /** Stops the camera near the level's edge, so that little of the window is empty. */
  private static float keepInView(float centre, float view, float levelSize) {
    float margin = Math.min(view - 2, levelSize) / 2;
    return MathUtils.clamp(centre, margin, levelSize - margin);
  }

  @Override
  public void resize(int width, int height) {
    if (width > 0 && height > 0) { // A minimised window has no size.
      viewport.update(width, height);
      hud.resize(width, height);
    }
  }

  @Override
  public void dispose() {
    pen.dispose();
    batch.dispose();
    font.dispose();
  }
}
