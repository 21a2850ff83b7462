package prowl.gdx;

import static com.badlogic.gdx.physics.box2d.BodyDef.BodyType.StaticBody;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.physics.box2d.ChainShape;
import com.badlogic.gdx.physics.box2d.Filter;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prowl.collision.SegmentQuery;

/** What Box2D does on its own, and so what the adapter has to make up for. */
class Box2dTrapsTest {
  private final World physics = Headless.physics();

  @AfterEach
  void dispose() {
    physics.dispose();
  }

  private List<Object> points(float x1, float y1, float x2, float y2) {
    List<Object> points = new ArrayList<>();
    physics.rayCast(
        (fixture, point, normal, fraction) -> points.add(point) ? 1 : 0, x1, y1, x2, y2);
    return points;
  }

  /** The child process: casts one ray from x = 1000 to the x given. */
  static final class BareRay {
    private BareRay() {}

    public static void main(String[] arguments) {
      World physics = Headless.physics();
      System.out.println("casting");
      float end = Float.parseFloat(arguments[0]);
      physics.rayCast((fixture, point, normal, fraction) -> 1, 1000, 0, end, 0);
    }
  }

  @ParameterizedTest
  @EnabledOnOs(OS.LINUX)
  @ValueSource(strings = {"1000.00001", "NaN"})
  void aRayWithNoLengthAsFloatsAbortsTheJvm(String end, @TempDir Path folder)
      throws IOException, InterruptedException {
    Process child =
        new ProcessBuilder(
                "sh",
                "-c",
                "ulimit -c 0 && exec \"$@\"",
                "sh",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:-CreateCoredumpOnCrash",
                "-cp",
                System.getProperty("java.class.path"),
                BareRay.class.getName(),
                end)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(output).contains("casting", "LengthSquared");
    assertThat(child.waitFor()).as("killed by SIGABRT").isEqualTo(134);
  }

  @Test
  void nanNeverReachesBox2d() {
    Box2dWorld world = Box2dWorld.of(physics);
    assertThatThrownBy(() -> SegmentQuery.create().isBlocked(world, 0, 0, 0, Double.NaN, 0, 0, 1))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aRayIgnoresTheBoxThatItStartsInAndFindsOneMovedWithoutAStep() {
    Fixture box = Headless.box(physics, StaticBody, 0, 0, 2, 2);
    assertThat(points(0, 0, 9, 0)).isEmpty();
    box.getBody().setTransform(5, 0, 0);
    assertThat(points(0, 0, 9, 0)).hasSize(1);
  }

  @Test
  void sensorsAndFilteredFixturesAreReportedThroughOneReusedVector() {
    Headless.box(physics, StaticBody, 3, 0, 1, 1).setSensor(true);
    Filter nothing = new Filter();
    nothing.maskBits = 0;
    Headless.box(physics, StaticBody, 6, 0, 1, 1).setFilterData(nothing);
    List<Object> points = points(0, 0, 9, 0);
    assertThat(points).hasSize(2);
    assertThat(points.get(0)).isSameAs(points.get(1));
  }

  @Test
  void aChainLoopIsReportedForEveryEdge() {
    ChainShape chain = new ChainShape();
    chain.createLoop(new float[] {4, 4, 6, 4, 6, 6, 4, 6});
    Headless.attach(physics, StaticBody, 0, 0, chain);
    assertThat(points(0, 5, 9, 5)).hasSize(2);
    assertThat(points(0, 0, 8, 8)).hasSize(4);
  }

  @Test
  void aNestedCastStealsTheOuterOnesHits() {
    Headless.box(physics, StaticBody, 3, 0, 1, 1);
    Headless.box(physics, StaticBody, 6, 0, 1, 1);
    List<List<Object>> inner = new ArrayList<>();
    physics.rayCast(
        (fixture, point, normal, fraction) -> inner.add(points(0, 9, 1, 9)) ? 1 : 0, 0, 0, 9, 0);
    assertThat(inner).hasSize(1);
    assertThat(inner.get(0)).hasSize(1);
  }
}
