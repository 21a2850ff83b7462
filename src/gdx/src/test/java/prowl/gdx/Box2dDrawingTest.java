package prowl.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.ChainShape;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.EdgeShape;
import com.badlogic.gdx.physics.box2d.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import prowl.trace.DebugDraw;

class Box2dDrawingTest implements DebugDraw {
  private final List<String> drawn = new ArrayList<>();

  @Test
  void wallsAreDrawnWhereTheyStandAndAgentsAndSensorsAreNot() {
    World physics = Headless.physics();
    Body level = physics.createBody(new BodyDef());
    level.setTransform(10, 0, 0);
    CircleShape circle = new CircleShape();
    circle.setRadius(2);
    circle.setPosition(new Vector2(0, 5));
    EdgeShape edge = new EdgeShape();
    edge.set(0, 0, 0, 1);
    ChainShape loop = new ChainShape();
    loop.createLoop(new float[] {1, 1, 2, 1, 2, 2});
    List.of(circle, edge, loop).forEach(shape -> level.createFixture(shape, 0));
    level.createFixture(circle, 0).setSensor(true);
    Headless.box(physics, BodyDef.BodyType.DynamicBody, 0, 0, 2, 2);

    Box2dWorld.of(physics).draw(this);
    assertThat(drawn)
        .containsExactlyInAnyOrder(
            "circle 10.0 5.0 2.0",
            "10.0 0.0 to 10.0 1.0",
            "11.0 1.0 to 12.0 1.0",
            "12.0 1.0 to 12.0 2.0",
            "12.0 2.0 to 11.0 1.0");

    drawn.clear();
    Box2dWorld.of(physics).withAgents(body -> false).draw(this);
    assertThat(drawn).hasSize(9).contains("-1.0 -1.0 to 1.0 -1.0");
    physics.dispose();
  }

  @Override
  public void line(double x1, double y1, double z1, double x2, double y2, double z2, int rgba) {
    drawn.add(x1 + " " + y1 + " to " + x2 + " " + y2);
  }

  @Override
  public void circle(double x, double y, double z, double radius, int rgba) {
    drawn.add("circle " + x + " " + y + " " + radius);
  }

  @Override
  public void label(double x, double y, double z, String text, int rgba) {
    drawn.add(text);
  }
}
