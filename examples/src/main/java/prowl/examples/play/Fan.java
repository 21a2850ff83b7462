package prowl.examples.play;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import prowl.collision.GridWorld;
import prowl.collision.SegmentQuery;
import prowl.examples.monsters.Arena;

/** Fills a sector as far as the walls allow, by asking the same world that the monsters see in. */
final class Fan {
  /** Narrower than a pillar at the range of the longest cone, so that none slips between rays. */
  private static final float WEDGE_DEGREES = 4;

  private static final float FINEST_DEGREES = 0.2f;
  private static final float TOLERANCE = 0.03f;

  private final ShapeRenderer shapes;
  private final GridWorld level;
  private final SegmentQuery query = SegmentQuery.create();
  private final Vector2 eye = new Vector2();
  private final Vector2 a = new Vector2();
  private final Vector2 b = new Vector2();
  private final Color centre = new Color();
  private final Color atA = new Color();
  private final Color atB = new Color();
  private float range;
  private float rimAlpha;

  Fan(ShapeRenderer shapes, GridWorld level) {
    this.shapes = shapes;
    this.level = level;
  }

  /** Draws in the renderer's colour, fading to {@code rimAlpha} and an outline at full range. */
  void draw(float x, float y, float range, float degrees, float fullAngle, float rimAlpha) {
    this.range = range;
    this.rimAlpha = rimAlpha;
    eye.set(x, y);
    centre.set(shapes.getColor());
    int wedges = MathUtils.ceil(fullAngle / WEDGE_DEGREES);
    float from = degrees - fullAngle / 2;
    float fromClear = cast(from);
    for (int i = 1; i <= wedges; i++) {
      float to = degrees + fullAngle * (i / (float) wedges - 0.5f);
      float toClear = cast(to);
      wedge(from, fromClear, to, toClear);
      from = to;
      fromClear = toClear;
    }
  }

  /** Draws one triangle, unless a corner lies between its two rays: then it halves the wedge. */
  private void wedge(float from, float fromClear, float to, float toClear) {
    float middle = (from + to) / 2;
    float clear = cast(middle);
    float clearIfStraight = 2 * fromClear * toClear / (fromClear + toClear);
    if (to - from > FINEST_DEGREES && Math.abs(clear - clearIfStraight) * range > TOLERANCE) {
      wedge(from, fromClear, middle, clear);
      wedge(middle, clear, to, toClear);
      return;
    }
    point(from, fromClear, a);
    point(to, toClear, b);
    atA.set(centre, MathUtils.lerp(centre.a, rimAlpha, fromClear));
    atB.set(centre, MathUtils.lerp(centre.a, rimAlpha, toClear));
    shapes.triangle(eye.x, eye.y, a.x, a.y, b.x, b.y, centre, atA, atB);
    if (rimAlpha > 0 && fromClear == 1 && toClear == 1) {
      atA.a = Math.min(1, 3 * rimAlpha);
      shapes.rectLine(a.x, a.y, b.x, b.y, 0.06f, atA, atA);
    }
  }

  /** Returns the share of the range that is clear in a direction. */
  private float cast(float degrees) {
    point(degrees, 1, a);
    return (float) query.clearFraction(level, eye.x, eye.y, 0, a.x, a.y, 0, Arena.WALLS);
  }

  private void point(float degrees, float share, Vector2 dest) {
    dest.set(share * range, 0).rotateDeg(degrees).add(eye);
  }
}
