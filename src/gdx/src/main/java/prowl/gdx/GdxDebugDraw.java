package prowl.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.IntArray;
import org.jspecify.annotations.Nullable;
import prowl.internal.Checks;
import prowl.math.GroundPlane;
import prowl.trace.DebugDraw;
import prowl.trace.DebugDrawable;

/**
 * Draws cones, rays, sounds and worlds through a {@link ShapeRenderer}. The renderer, and any batch
 * and font, stay yours to dispose of. Use it on the render thread.
 */
public final class GdxDebugDraw {
  private static final int CIRCLE_SEGMENTS = 48;

  private final ShapeRenderer shapes;
  private final GroundPlane plane;
  private final @Nullable Batch batch;
  private final @Nullable BitmapFont font;
  private final Sink sink = new Sink();

  // Labels wait here, as a batch cannot draw while the shape renderer does.
  private final Array<String> texts = new Array<>();
  private final FloatArray places = new FloatArray();
  private final IntArray colors = new IntArray();

  private final Vector3 point = new Vector3();
  private final Matrix4 screen = new Matrix4();
  private final Matrix4 batchProjection = new Matrix4();
  private final Color fontColor = new Color();

  private GdxDebugDraw(
      ShapeRenderer shapes, GroundPlane plane, @Nullable Batch batch, @Nullable BitmapFont font) {
    this.shapes = shapes;
    this.plane = plane;
    this.batch = batch;
    this.font = font;
  }

  /** Returns a drawer for a game on the XY plane, which leaves labels out. */
  public static GdxDebugDraw of(ShapeRenderer shapes) {
    return new GdxDebugDraw(Checks.notNull("ShapeRenderer", shapes), GroundPlane.XY, null, null);
  }

  /** Returns a copy that lays circles flat on this plane. */
  public GdxDebugDraw withPlane(GroundPlane plane) {
    return new GdxDebugDraw(shapes, Checks.notNull("Ground plane", plane), batch, font);
  }

  /** Returns a copy that also draws labels, at the font's size in pixels whatever the zoom. */
  public GdxDebugDraw withLabels(Batch batch, BitmapFont font) {
    return new GdxDebugDraw(
        shapes, plane, Checks.notNull("Label batch", batch), Checks.notNull("Label font", font));
  }

  /**
   * Draws something, such as a simulation, as the camera sees it. It begins and ends the renderer
   * and the batch itself, and leaves the renderer with the camera's projection.
   *
   * @throws IllegalStateException if the renderer or the batch has begun and not ended
   */
  public void render(DebugDrawable drawable, Camera camera) {
    Checks.notNull("The thing to draw", drawable);
    Checks.notNull("Camera", camera);
    if (shapes.isDrawing() || (batch != null && batch.isDrawing())) {
      throw new IllegalStateException(
          "GdxDebugDraw: the ShapeRenderer or the Batch is still drawing. Call its end() first.");
    }
    texts.clear();
    places.clear();
    colors.clear();
    shapes.setProjectionMatrix(camera.combined);
    shapes.begin(ShapeRenderer.ShapeType.Line);
    try {
      drawable.draw(sink);
    } finally {
      shapes.end();
    }
    if (batch != null && font != null && texts.notEmpty()) {
      drawLabels(batch, font, camera);
    }
  }

  private void drawLabels(Batch batch, BitmapFont font, Camera camera) {
    int width = Gdx.graphics.getWidth();
    int height = Gdx.graphics.getHeight();
    batchProjection.set(batch.getProjectionMatrix());
    fontColor.set(font.getColor());
    batch.setProjectionMatrix(screen.setToOrtho2D(0, 0, width, height));
    batch.begin();
    for (int i = 0; i < texts.size; i++) {
      point.set(places.get(3 * i), places.get(3 * i + 1), places.get(3 * i + 2));
      camera.project(point, 0, 0, width, height);
      // A point behind a perspective camera would otherwise appear mirrored on the screen.
      if (point.z <= 1) {
        font.getColor().set(colors.get(i));
        font.draw(batch, texts.get(i), point.x, point.y);
      }
    }
    batch.end();
    batch.setProjectionMatrix(batchProjection);
    font.setColor(fontColor);
  }

  private final class Sink implements DebugDraw {
    private final Color color = new Color();

    @Override
    public void line(double x1, double y1, double z1, double x2, double y2, double z2, int rgba) {
      color.set(rgba);
      shapes.line(
          (float) x1, (float) y1, (float) z1, (float) x2, (float) y2, (float) z2, color, color);
    }

    @Override
    public void circle(double x, double y, double z, double radius, int rgba) {
      double lastX = radius;
      double lastDepth = 0;
      for (int i = 1; i <= CIRCLE_SEGMENTS; i++) {
        double angle = 2 * Math.PI * i / CIRCLE_SEGMENTS;
        double nextX = radius * Math.cos(angle);
        double nextDepth = radius * Math.sin(angle);
        line(
            x + lastX,
            y + plane.y(lastDepth, 0),
            z + plane.z(lastDepth, 0),
            x + nextX,
            y + plane.y(nextDepth, 0),
            z + plane.z(nextDepth, 0),
            rgba);
        lastX = nextX;
        lastDepth = nextDepth;
      }
    }

    @Override
    public void label(double x, double y, double z, String text, int rgba) {
      texts.add(text);
      places.add((float) x, (float) y, (float) z);
      colors.add(rgba);
    }
  }
}
