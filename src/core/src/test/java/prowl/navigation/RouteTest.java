package prowl.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import prowl.trace.DebugDraw;

class RouteTest {
  private final Route route = Route.create().add(0, 0, 0).add(3, 4, 0).add(new Vector3f(3, 4, 2));

  @Test
  void theCursorStopsPastTheEndUnlessTheRouteLoops() {
    route.setCursor(2);
    route.advance();
    route.advance();
    assertThat(route.cursor()).isEqualTo(3);
    assertThat(route.isFinished()).isTrue();
    route.setLooping(true);
    route.setCursor(2);
    route.advance();
    assertThat(route.cursor()).isZero();
  }

  @Test
  void aRouteFilledByHandIsCompleteUntilCleared() {
    assertThatThrownBy(() -> route.add(Double.NaN, 0, 0)).hasMessageContaining("Waypoint");
    assertThat(route.status()).isEqualTo(Route.Status.COMPLETE);
    assertThat(route.length()).isEqualTo(7).isEqualTo(route.cost());
    route.clear();
    assertThat(route.status()).isEqualTo(Route.Status.NONE);
    assertThatThrownBy(() -> route.x(0)).isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void itDrawsTheLegsThatAreLeft() {
    List<Double> heights = new ArrayList<>();
    route.setCursor(2);
    route.draw(
        new DebugDraw() {
          @Override
          public void line(
              double x1, double y1, double z1, double x2, double y2, double z2, int rgba) {
            heights.add(z2);
          }

          @Override
          public void circle(double x, double y, double z, double radius, int rgba) {}

          @Override
          public void label(double x, double y, double z, String text, int rgba) {}
        });
    assertThat(heights).containsExactly(2.0);
  }
}
