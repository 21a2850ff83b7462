package prowl.examples.play;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.MathUtils;
import prowl.collision.GridWorld;
import prowl.collision.SegmentQuery;
import prowl.examples.monsters.Arena;

/** A shape renderer with the few shapes that the game adds. */
final class Pen extends ShapeRenderer {
  private static final float DEGREES_PER_RAY = 0.6f;

  private final GridWorld level;
  private final SegmentQuery query = SegmentQuery.create();
  private final Color near = new Color();
  private final Color rim = new Color();
  private final Color far = new Color();
  private final Color lastFar = new Color();

  Pen(GridWorld level) {
    this.level = level;
  }

  void begin(Camera camera) {
    Gdx.gl.glEnable(GL20.GL_BLEND);
    setProjectionMatrix(camera.combined);
    begin(ShapeType.Filled);
  }

  Pen ink(Color color, float alpha) {
    setColor(color.r, color.g, color.b, alpha);
    return this;
  }

  /** Multiplies the ink's brightness. */
  Pen shade(float factor) {
    getColor().mul(factor, factor, factor, 1);
    return this;
  }

  void disc(float x, float y, float radius) {
    circle(x, y, radius, 28);
  }

  void oval(float x, float y, float radiusX, float radiusY) {
    ellipse(x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY, 28);
  }

  void bar(float x, float y, float width, float height, double share, Color color) {
    float edge = height / 4;
    ink(Color.BLACK, 0.7f).rect(x - edge, y - edge, width + 2 * edge, height + 2 * edge);
    ink(color, 1).rect(x, y, width * (float) share, height);
  }

  /**
   * Fills a sector as far as the walls allow, by asking the same world that the monsters see in. It
   * fades from the ink's alpha at the centre to {@code rimAlpha} at the full range, where it has an
   * outline.
   */
  void fan(float x, float y, float range, float degrees, float fullAngle, float rimAlpha) {
    near.set(getColor());
    rim.set(near, Math.min(1, 3 * rimAlpha));
    int rays = MathUtils.ceil(fullAngle / DEGREES_PER_RAY);
    float lastX = x;
    float lastY = y;
    boolean wasClear = false;
    for (int i = 0; i <= rays; i++) {
      double angle = Math.toRadians(degrees + fullAngle * (i / (float) rays - 0.5f));
      float dx = range * (float) Math.cos(angle);
      float dy = range * (float) Math.sin(angle);
      float clear = (float) query.clearFraction(level, x, y, 0, x + dx, y + dy, 0, Arena.WALLS);
      far.set(near, MathUtils.lerp(near.a, rimAlpha, clear));
      triangle(x, y, lastX, lastY, x + clear * dx, y + clear * dy, near, lastFar, far);
      if (i > 0 && clear == 1 && wasClear) {
        rectLine(lastX, lastY, x + dx, y + dy, 0.06f, rim, rim);
      }
      wasClear = clear == 1;
      lastX = x + clear * dx;
      lastY = y + clear * dy;
      lastFar.set(far);
    }
  }

  /** Draws light that fades out, and that the walls stop. */
  void glow(float x, float y, float range) {
    fan(x, y, range, 0, 360, 0);
  }
}
