package prowl.perception;

import static org.assertj.core.api.Assertions.assertThat;
import static prowl.perception.Stage.DT;
import static prowl.perception.Stage.MONSTERS;
import static prowl.perception.Stage.PLAYERS;
import static prowl.perception.Stage.WALLS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.joml.Vector3f;
import prowl.collision.CollisionWorld;
import prowl.collision.GridLayout;
import prowl.collision.GridWorld;
import prowl.math.GroundPlane;
import prowl.perception.PerceptionEvent.Kind;

/** The indexes against all pairs, in the layouts that take each of their paths. */
class BruteForceTest {
  private static final int[] SPREADS = {0, 1, 8, 60, 60, 2000};

  @Property(seed = "21", tries = 60)
  void sightAndHearingAgreeWithTestingEveryPair(@ForAll long seed) {
    Random random = new Random(seed);
    GroundPlane plane = random.nextBoolean() ? GroundPlane.XY : GroundPlane.XZ;
    GridWorld grid = GridWorld.create(GridLayout.of(plane), 60, 60);
    for (int i = 0; i < 150; i++) {
      grid.setWall(1 + random.nextInt(59), random.nextInt(60), true);
    }
    Perception perception = Perception.of(grid, plane);
    List<String> heard = new ArrayList<>();
    Map<Long, Vector3f[]> points = new HashMap<>();
    int count = random.nextInt(4) == 0 ? 1 + random.nextInt(20) : 450;
    int teams = random.nextInt(3) == 0 ? 30 : 1;
    int spread = SPREADS[random.nextInt(SPREADS.length)];
    boolean tall = random.nextInt(3) == 0;
    boolean apart = random.nextInt(3) == 0;
    for (int i = 0; i < count; i++) {
      long id = random.nextLong();
      PerceptionAgent agent =
          i % 6 == 0
              ? perception.add(
                  id,
                  MONSTERS,
                  senses(random, teams > 1),
                  event -> {
                    if (event.kind() == Kind.HEARD) {
                      heard.add(event.agent() + " " + event.strength());
                    }
                  })
              : perception.add(id, random.nextInt(20) == 0 ? MONSTERS : PLAYERS);
      double far = apart && random.nextInt(5) == 0 ? -1e6 : 0;
      double depth = far + 0.5 + random.nextInt(1 + 4 * spread) / 4.0;
      double height = tall ? random.nextInt(3) : 0;
      agent.setPosition(
          far + 0.5 + random.nextInt(1 + 4 * spread) / 4.0,
          plane.y(depth, height),
          plane.z(depth, height));
      agent.setFacing(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
      agent.setTeam(random.nextInt(teams)).setHidden(random.nextInt(30) == 0);
      Vector3f second = new Vector3f(random.nextInt(5) - 2, random.nextInt(3), random.nextInt(3));
      points.put(
          id, tall ? new Vector3f[] {new Vector3f(), second} : new Vector3f[] {new Vector3f()});
      agent.setTargetPoints(points.get(id));
    }
    Noise noise = Noise.of("bang", random.nextBoolean() ? 12 : 1e7, 0.4);
    perception.emit(noise, 3.5, 3.5, 3.5);
    perception.update(DT);

    SenseCheck check = SenseCheck.of(grid);
    List<String> expected = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      PerceptionAgent agent = perception.agentAt(i);
      if (agent.senses().hasHearing()) {
        Vector3d eye = agent.position(new Vector3d());
        double up = agent.senses().eyeHeight();
        eye.add(0, plane.y(0, up), plane.z(0, up));
        assertThat(Stage.visible(agent))
            .isEqualTo(everyPair(perception, agent, eye, points, teams > 1));
        if (check.hears(noise, 3.5, 3.5, 3.5, eye.x, eye.y, eye.z)) {
          expected.add(agent.id() + " " + check.loudness());
        }
      }
    }
    assertThat(heard).isEqualTo(expected);
  }

  /** Up to 64 rays are cast together, and the looker is among its own candidates. */
  @Property(seed = "22", tries = 200)
  void eachOfAHandfulGetsOneRayAndIsSeenIfThatIsClear(@ForAll long seed) {
    Random random = new Random(seed);
    GroundPlane plane = random.nextBoolean() ? GroundPlane.XY : GroundPlane.XZ;
    GridWorld grid = GridWorld.create(GridLayout.of(plane), 60, 60);
    boolean layered = random.nextBoolean();
    for (int i = 0; i < 80; i++) {
      int column = random.nextInt(60);
      int row = random.nextInt(60);
      grid.setWall(column, row, true);
      if (layered) {
        grid.setLayers(column, row, 1L << random.nextInt(3));
      }
    }
    CollisionWorld world =
        random.nextInt(4) == 0
            ? CollisionWorld.combine(grid, GridWorld.create(grid.layout(), 1, 1))
            : grid;
    Perception perception = Perception.of(world, plane);
    Senses senses =
        Senses.detecting(MONSTERS)
            .withSight(VisionCone.ofDegrees(200, 360), 3)
            .withEyeHeight(random.nextInt(2))
            .withMaxVisible(70);
    int count = random.nextBoolean() ? 63 + random.nextInt(3) : 1 + random.nextInt(62);
    Map<Long, Vector3f[]> points = new HashMap<>();
    for (long id = 0; id < count; id++) {
      // Some stand on a cell's edge, and some off the grid.
      double depth = random.nextInt(800) / 10.0 - 10;
      perception
          .add(id, MONSTERS, senses)
          .setPosition(random.nextInt(800) / 10.0 - 10, plane.y(depth, 0), plane.z(depth, 0));
      points.put(id, new Vector3f[] {new Vector3f()});
    }
    perception.update(DT);

    assertThat(perception.rayCount()).isEqualTo(count * (count - 1L));
    double up = senses.eyeHeight();
    for (int i = 0; i < count; i++) {
      PerceptionAgent agent = perception.agentAt(i);
      Vector3d eye = agent.position(new Vector3d()).add(0, plane.y(0, up), plane.z(0, up));
      assertThat(Stage.visible(agent)).isEqualTo(everyPair(perception, agent, eye, points, false));
    }
  }

  private static Senses senses(Random random, boolean hostileOnly) {
    double range = random.nextInt(20) == 0 ? Double.MAX_VALUE : 1 + random.nextInt(15);
    Senses senses =
        Senses.detecting(random.nextBoolean() ? PLAYERS : PLAYERS | MONSTERS)
            .withSight(VisionCone.ofDegrees(range, 30 * random.nextInt(13)), WALLS)
            .withHearing(WALLS)
            .withEyeHeight(random.nextInt(2))
            .withMaxVisible(1 + random.nextInt(40));
    senses = hostileOnly ? senses.withAttitudes(Attitude.HOSTILE) : senses;
    return random.nextInt(4) == 0 ? senses.withExtraCone(VisionCone.ofDegrees(2, 300)) : senses;
  }

  private static List<Long> everyPair(
      Perception perception,
      PerceptionAgent agent,
      Vector3d eye,
      Map<Long, Vector3f[]> points,
      boolean hostileOnly) {
    Senses senses = agent.senses();
    SenseCheck check = SenseCheck.of(perception.world(), senses.sightObstacles());
    Vector3d facing = agent.facing(new Vector3d());
    List<PerceptionAgent> seen = new ArrayList<>();
    for (int i = 0; i < perception.agentCount(); i++) {
      PerceptionAgent target = perception.agentAt(i);
      boolean sees = false;
      for (Vector3f offset : points.get(target.id())) {
        Vector3d at = target.position(new Vector3d()).add(offset);
        for (int cone = 0; cone < senses.coneCount(); cone++) {
          sees |=
              check.look(
                      senses.cone(cone),
                      eye.x,
                      eye.y,
                      eye.z,
                      facing.x,
                      facing.y,
                      facing.z,
                      at.x,
                      at.y,
                      at.z)
                  == SightResult.SEEN;
        }
      }
      if (sees
          && target != agent
          && !target.isHidden()
          && (target.layers() & senses.targetLayers()) != 0
          && !(hostileOnly && target.team() == agent.team())) {
        seen.add(target);
      }
    }
    seen.sort(
        Comparator.comparingDouble(target -> target.position(new Vector3d()).distanceSquared(eye)));
    return seen.stream().limit(senses.maxVisible()).map(PerceptionAgent::id).toList();
  }
}
