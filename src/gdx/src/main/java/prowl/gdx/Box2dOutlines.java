package prowl.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.ChainShape;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.EdgeShape;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.utils.Array;
import prowl.trace.DebugDraw;

/** Draws the solid fixtures of bodies. */
final class Box2dOutlines {
  private static final int COLOR = 0x9AA0A6FF;

  private final Vector2 from = new Vector2();
  private final Vector2 to = new Vector2();

  void draw(Body body, DebugDraw sink) {
    Array<Fixture> fixtures = body.getFixtureList();
    for (int i = 0; i < fixtures.size; i++) {
      if (!fixtures.get(i).isSensor()) {
        draw(body, fixtures.get(i).getShape(), sink);
      }
    }
  }

  private void draw(Body body, Shape shape, DebugDraw sink) {
    if (shape instanceof CircleShape circle) {
      Vector2 center = body.getWorldPoint(circle.getPosition());
      sink.circle(center.x, center.y, 0, circle.getRadius(), COLOR);
    } else if (shape instanceof EdgeShape edge) {
      edge.getVertex1(from);
      edge.getVertex2(to);
      line(body, sink);
    } else if (shape instanceof PolygonShape polygon) {
      for (int i = 0, count = polygon.getVertexCount(); i < count; i++) {
        polygon.getVertex(i, from);
        polygon.getVertex((i + 1) % count, to);
        line(body, sink);
      }
    } else if (shape instanceof ChainShape chain) {
      // A loop lists its first vertex again at the end.
      for (int i = 1, count = chain.getVertexCount(); i < count; i++) {
        chain.getVertex(i - 1, from);
        chain.getVertex(i, to);
        line(body, sink);
      }
    }
  }

  private void line(Body body, DebugDraw sink) {
    from.set(body.getWorldPoint(from));
    to.set(body.getWorldPoint(to));
    sink.line(from.x, from.y, 0, to.x, to.y, 0, COLOR);
  }
}
