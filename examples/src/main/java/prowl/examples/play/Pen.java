package prowl.examples.play;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Rectangle;
import prowl.collision.GridWorld;

/** A shape renderer with the few shapes that the game adds. */
final class Pen extends ShapeRenderer {
  private final Fan fan;
  private final Rectangle view = new Rectangle();

  Pen(GridWorld level) {
    fan = new Fan(this, level);
  }

  void begin(Camera camera) {
    Gdx.gl.glEnable(GL20.GL_BLEND);
    setProjectionMatrix(camera.combined);
    begin(ShapeType.Filled);
    view.setSize(camera.viewportWidth, camera.viewportHeight);
    view.setCenter(camera.position.x, camera.position.y);
  }

  /** Returns whether anything this near to a point may be on the screen. */
  boolean shows(float x, float y, float radius) {
    return view.overlaps(Rectangle.tmp.set(x - radius, y - radius, 2 * radius, 2 * radius));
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

  /** Draws a sector that the walls cut. */
  void fan(float x, float y, float range, float degrees, float fullAngle, float rimAlpha) {
    if (shows(x, y, range)) {
      fan.draw(x, y, range, degrees, fullAngle, rimAlpha);
    }
  }

  /** Draws light that fades out, and that the walls stop. */
  void glow(float x, float y, float range) {
    fan(x, y, range, 0, 360, 0);
  }
}
