package prowl.examples.crowd;

import org.joml.Vector3f;
import prowl.Updatable;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.math.GroundPlane;
import prowl.math.RandomStream;
import prowl.navigation.Steering;
import prowl.perception.Attitude;
import prowl.perception.Noise;
import prowl.perception.PerceptionAgent;
import prowl.perception.PerceptionEvent;
import prowl.perception.Senses;
import prowl.perception.VisionCone;

/** One of a crowd of two teams: it roams, charges at what it sees, and turns to a war cry. */
final class Grunt implements Updatable {
  private static final Noise CRY = Noise.of("war cry", 6, 0.5);
  private static final Senses SENSES =
      Senses.detecting(1)
          .withSight(VisionCone.ofDegrees(10, 90), Battlefield.WALLS)
          .withHearing(Battlefield.WALLS)
          .withAttitudes(Attitude.HOSTILE)
          .withMaxVisible(4)
          .withInterval(0.2);

  // spotless:off
  private static final StateGraph<Grunt> BRAIN = StateGraph.<Grunt>builder("grunt")
      .state("roam", (g, context) -> g.steering.wander(g.random, 1, 4).limitSpeed(1))
          .when("sees an enemy", g -> g.senses.visibleCount() > 0, "charge")
          .when("heard a cry", g -> g.startled, "listen")
      .state("listen", (g, context) -> g.steering.face(g.lastCry))
          .onExit(g -> g.startled = false).after(0.6, "roam")
      .state("charge", (g, context) -> g.charge())
          .when("lost the enemy", g -> g.senses.visibleCount() == 0, "roam")
          .when("in reach", g -> g.senses.visibleDistance(0) < 1.5, "roar")
      .state("roar").run(g -> g.senses.emit(CRY)).waitFor(1).then("retreat")
      .state("retreat", (g, context) -> g.steering.wander(g.random, 2, 4)).after(3, "roam")
      .build();
  // spotless:on

  private final Battlefield field;
  private final PerceptionAgent senses;
  private final RandomStream random;
  private final StateMachine<Grunt> brain = StateMachine.of(this, BRAIN);
  private final Steering steering = Steering.of(GroundPlane.XY, 2.5, 360);
  private final Vector3f position = new Vector3f();
  private final Vector3f lastCry = new Vector3f();
  private boolean startled;

  Grunt(Battlefield field, long id) {
    this.field = field;
    random = RandomStream.of(field.seed, id);
    senses = field.perception.add(id, 1, SENSES, this::notice).setTeam((int) (id % 2));
    field.findOpenSpot(random, position);
    steering.setFacing(random.chance(0.5) ? 1 : -1, random.nextDouble(-2, 2), 0);
    pushPose();
  }

  @Override
  public void update(double dt) {
    steering.from(position);
    brain.update(dt);
    field.mover.move(position, steering.velocity(dt, field.scratch), dt);
    pushPose();
  }

  String state() {
    return brain.stateName();
  }

  private void notice(PerceptionEvent event) {
    if (event.kind() == PerceptionEvent.Kind.HEARD) {
      event.position(lastCry);
      startled = true;
      field.soundsHeard++;
    } else if (event.kind() == PerceptionEvent.Kind.FOUND) {
      field.sightings++;
    }
  }

  private void charge() {
    steering.seek(senses.focus().position(field.scratch));
  }

  private void pushPose() {
    senses.setPosition(position).setFacing(steering.facing(field.scratch));
  }
}
