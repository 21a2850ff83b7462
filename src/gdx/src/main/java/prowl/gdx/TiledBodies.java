package prowl.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.ChainShape;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.FixtureDef;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.Array;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prowl.internal.Mistakes;

/** Makes static Box2D bodies of a map's walls. */
final class TiledBodies {
  /** Box2D ends the process over corners of a chain that are nearer than half of this. */
  private static final float NEAREST = 0.01f;

  /** It welds a polygon's corners that are nearer than half of this, and may be left with none. */
  private static final double THINNEST = 0.1;

  private static final double FARTHEST = 1e6;

  private TiledBodies() {}

  static Array<Body> create(
      World world, List<TiledSource> sources, TiledOutlines reader, double unitScale) {
    if (world.isLocked()) {
      throw new IllegalStateException(
          "Tiled map: Box2D is in the middle of a step. Make the bodies before or after.");
    }
    Mistakes mistakes = new Mistakes();
    List<Wall> walls = new ArrayList<>();
    for (TiledSource source : sources) {
      List<Wall> own = read(source, reader);
      if (source.layers >>> Short.SIZE != 0) {
        mistakes.add(source.description + " is on a layer that Box2D lacks. Use bits 0 to 15.");
      }
      if (!own.stream().allMatch(wall -> wall.liesWithin(FARTHEST / unitScale))) {
        mistakes.add(source.description + " reaches past a million units. Use a smaller scale.");
      }
      walls.addAll(own);
    }
    mistakes.throwIfAny("Tiled map");
    Array<Body> bodies = new Array<>();
    for (Wall wall : walls) {
      bodies.add(wall.create(world, unitScale));
    }
    return bodies;
  }

  private static List<Wall> read(TiledSource source, TiledOutlines reader) {
    List<Wall> walls = new ArrayList<>();
    List<double[]> boxes = new ArrayList<>();
    source.forEach(
        reader,
        (id, outlines) -> {
          Outline only = outlines.size() == 1 ? outlines.get(0) : null;
          if (id == TiledSource.NO_ID && only != null && only.fillsItsBounds()) {
            boxes.add(new double[] {only.min(0), only.min(1), only.max(0), only.max(1)});
          } else if (!outlines.isEmpty()) {
            walls.add(new Wall(id, source.layers, outlines));
          }
        });
    for (double[] box : join(join(boxes, 0), 1)) {
      Outline outline =
          Outline.boxed(Outline.Form.RECTANGLE, box[0], box[1], box[2] - box[0], box[3] - box[1]);
      walls.add(new Wall(TiledSource.NO_ID, source.layers, List.of(outline)));
    }
    return walls;
  }

  /** Joins boxes that line up along an axis, since bodies catch on the seams between them. */
  private static List<double[]> join(List<double[]> boxes, int along) {
    int across = 1 - along;
    boxes.sort(
        Comparator.<double[]>comparingDouble(box -> box[across])
            .thenComparingDouble(box -> box[across + 2])
            .thenComparingDouble(box -> box[along]));
    List<double[]> joined = new ArrayList<>();
    double[] last = null;
    for (double[] box : boxes) {
      if (last != null
          && last[across] == box[across]
          && last[across + 2] == box[across + 2]
          && last[along + 2] >= box[along]) {
        last[along + 2] = Math.max(last[along + 2], box[along + 2]);
      } else {
        last = box;
        joined.add(box);
      }
    }
    return joined;
  }

  /** Returns null for a speck, which is too small for Box2D. */
  private static @Nullable Shape shape(Outline outline) {
    float width = (float) (outline.max(0) - outline.min(0));
    float height = (float) (outline.max(1) - outline.min(1));
    if (outline.radius() >= NEAREST) {
      CircleShape circle = new CircleShape();
      circle.setRadius((float) outline.radius());
      circle.setPosition(new Vector2((float) outline.anchor(0), (float) outline.anchor(1)));
      return circle;
    }
    if (outline.fillsItsBounds() && Math.min(width, height) >= NEAREST) {
      PolygonShape box = new PolygonShape();
      Vector2 middle = new Vector2((float) outline.min(0), (float) outline.min(1));
      box.setAsBox(width / 2, height / 2, middle.add(width / 2, height / 2), 0);
      return box;
    }
    boolean closed = outline.form() != Outline.Form.LINE;
    Vector2[] corners = spaced(outline.corners(), closed);
    if (corners.length < 2) {
      return null;
    }
    if (outline.form() == Outline.Form.RECTANGLE && isStout(corners)) {
      PolygonShape polygon = new PolygonShape();
      polygon.set(corners);
      return polygon;
    }
    ChainShape chain = new ChainShape();
    if (closed && corners.length > 2) {
      chain.createLoop(corners);
    } else {
      chain.createChain(corners);
    }
    return chain;
  }

  private static Vector2[] spaced(double[] points, boolean closed) {
    List<Vector2> kept = new ArrayList<>();
    for (int i = 0; i < points.length; i += 2) {
      Vector2 next = new Vector2((float) points[i], (float) points[i + 1]);
      if (kept.isEmpty() || next.dst(kept.get(kept.size() - 1)) >= NEAREST) {
        kept.add(next);
      }
    }
    while (closed && kept.size() > 1 && kept.get(0).dst(kept.get(kept.size() - 1)) < NEAREST) {
      kept.remove(kept.size() - 1);
    }
    return kept.toArray(new Vector2[0]);
  }

  private static boolean isStout(Vector2[] corners) {
    if (corners.length != 4) {
      return false;
    }
    Vector2 side = corners[1].cpy().sub(corners[0]);
    Vector2 other = corners[3].cpy().sub(corners[0]);
    return Math.abs(side.crs(other)) >= THINNEST * Math.max(side.len(), other.len());
  }

  /** What becomes one body, in pixels. */
  private static final class Wall {
    private final int id;
    private final long layers;
    private final List<Outline> outlines;

    Wall(int id, long layers, List<Outline> outlines) {
      this.id = id;
      this.layers = layers;
      this.outlines = outlines;
    }

    boolean liesWithin(double reach) {
      return outlines.stream()
          .allMatch(
              it ->
                  Math.min(it.min(0), it.min(1)) >= -reach
                      && Math.max(it.max(0), it.max(1)) <= reach);
    }

    Body create(World world, double unitScale) {
      // Shapes lie near their body's origin, where floats are fine enough for Box2D's checks.
      double x = outlines.get(0).anchor(0);
      double y = outlines.get(0).anchor(1);
      BodyDef definition = new BodyDef();
      definition.position.set((float) (x * unitScale), (float) (y * unitScale));
      Body body = world.createBody(definition);
      body.setUserData(id == TiledSource.NO_ID ? null : Integer.valueOf(id));
      FixtureDef fixture = new FixtureDef();
      fixture.filter.categoryBits = (short) layers;
      for (Outline outline : outlines) {
        Shape shape = shape(outline.moved(-x, -y).scaled(unitScale, unitScale));
        if (shape != null) {
          fixture.shape = shape;
          body.createFixture(fixture);
          shape.dispose();
        }
      }
      return body;
    }
  }
}
