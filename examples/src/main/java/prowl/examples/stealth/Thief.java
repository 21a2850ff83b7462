package prowl.examples.stealth;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import prowl.Updatable;
import prowl.examples.Walker;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.perception.Noise;
import prowl.perception.Perception;
import prowl.perception.PerceptionAgent;
import prowl.trace.Traceable;
import prowl.trace.Tracer;

/** The thief follows a script: it creeps, kicks a bucket, freezes, and runs for the vault. */
final class Thief implements Updatable, Traceable {
  private static final Noise BUCKET = Noise.of("bucket", 14, 0.4);
  private static final Vector3fc BEHIND_CRATES = new Vector3f(9.5f, 7.5f, 0);
  private static final Vector3fc DOORWAY = new Vector3f(13.5f, 7.5f, 0);
  private static final Vector3fc VAULT = new Vector3f(27.5f, 13.5f, 0);

  // spotless:off
  private static final StateGraph<Thief> PLAN = StateGraph.<Thief>builder("thief")
      .state("creeping", (t, context) -> t.creepTo(BEHIND_CRATES))
          .waitUntil("at the crates", t -> t.isAt(BEHIND_CRATES)).then("blundering")
      .state("blundering").run(t -> t.body.emit(BUCKET)).waitFor(1).then("crossing")
      .state("crossing", (t, context) -> t.creepTo(DOORWAY))
          .waitUntil("at the doorway", t -> t.isAt(DOORWAY)).then("running")
      .state("running", (t, context) -> t.runTo(VAULT))
          .waitUntil("in the vault", t -> t.isAt(VAULT)).then("hiding")
      .state("hiding").asFinal()
      .build();
  // spotless:on

  private final StateMachine<Thief> plan = StateMachine.of(this, PLAN);
  private final PerceptionAgent body;
  private final Walker legs;

  Thief(long id, Perception perception, Walker legs) {
    this.legs = legs;
    body = perception.add(id, StealthCommand.THIEVES).setTeam(1);
    legs.place(2.5, 7.5, 1, 0);
    legs.pushPose(body);
  }

  @Override
  public void update(double dt) {
    legs.begin();
    plan.update(dt);
    legs.step(dt);
    legs.pushPose(body);
  }

  private void creepTo(Vector3fc place) {
    legs.goTo(place);
    legs.steering.limitSpeed(1.5);
    body.setConspicuousness(0.7);
  }

  private void runTo(Vector3fc place) {
    legs.goTo(place);
    body.setConspicuousness(1.5);
  }

  private boolean isAt(Vector3fc place) {
    return legs.distanceTo(place) < 0.3;
  }

  @Override
  public void trace(@Nullable Tracer tracer) {
    plan.trace(tracer);
  }
}
