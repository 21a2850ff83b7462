package prowl.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.GlyphLayout;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import prowl.math.GroundPlane;

class GdxDebugDrawTest {
  private final List<Vector3> ends = new ArrayList<>();
  private final List<String> drawn = new ArrayList<>();
  private final OrthographicCamera camera = new OrthographicCamera(8, 6);
  private final ShapeRenderer shapes =
      new ShapeRenderer() {
        @Override
        public void line(
            float x, float y, float z, float x2, float y2, float z2, Color from, Color to) {
          super.line(x, y, z, x2, y2, z2, from, to);
          ends.add(new Vector3(x2, y2, z2));
          drawn.add(from.toString());
        }
      };

  @BeforeAll
  static void start() {
    Headless.start();
  }

  @Test
  void linesKeepTheirPlaceAndColour() {
    GdxDebugDraw.of(shapes).render(sink -> sink.line(0, 0, 0, 1, 2, 3, 0xFF00FFFF), camera);
    assertThat(ends).containsExactly(new Vector3(1, 2, 3));
    assertThat(drawn).containsExactly("ff00ffff");
    assertThat(shapes.isDrawing()).isFalse();
  }

  @Test
  void circlesLieFlatOnTheGround() {
    GdxDebugDraw.of(shapes)
        .withPlane(GroundPlane.XZ)
        .render(sink -> sink.circle(1, 2, 3, 0.5, -1), camera);
    assertThat(ends).hasSizeGreaterThan(20).allMatch(end -> end.y == 2);
    assertThat(ends).allSatisfy(end -> assertThat(end.dst(1, 2, 3)).isCloseTo(0.5f, within(1e-5f)));
  }

  @Test
  void labelsAreDrawnInPixelsAndLeaveTheBatchAndFontAsTheyWere() {
    SpriteBatch batch = new SpriteBatch();
    batch.setProjectionMatrix(camera.combined);
    BitmapFont font =
        new BitmapFont() {
          @Override
          public GlyphLayout draw(Batch into, CharSequence text, float x, float y) {
            drawn.add(text + " " + Math.round(x) + " " + Math.round(y) + " " + getColor());
            return super.draw(into, text, x, y);
          }
        };
    GdxDebugDraw debug = GdxDebugDraw.of(shapes).withLabels(batch, font);
    debug.render(sink -> sink.label(1, -1, 0, "idle", 0x00FF00FF), camera);
    assertThat(drawn).containsExactly("idle 500 200 00ff00ff");
    assertThat(batch.getProjectionMatrix().val).isEqualTo(camera.combined.val);
    assertThat(font.getColor()).isEqualTo(Color.WHITE);
    batch.begin();
    assertThatThrownBy(() -> debug.render(sink -> {}, camera)).hasMessageContaining("end()");
  }
}
