package prowl.examples.stealth;

import static prowl.perception.AwarenessStage.ALERTED;
import static prowl.perception.AwarenessStage.SUSPICIOUS;

import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import prowl.Updatable;
import prowl.examples.Walker;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.perception.Awareness;
import prowl.perception.Memory;
import prowl.perception.Perception;
import prowl.perception.PerceptionAgent;
import prowl.perception.Senses;
import prowl.perception.VisionCone;
import prowl.trace.DebugDraw;
import prowl.trace.DebugDrawable;
import prowl.trace.Traceable;
import prowl.trace.Tracer;

/** A guard grows suspicious by degrees, calls for help, searches, and in the end gives up. */
final class Guard implements Updatable, Traceable, DebugDrawable {
  private static final Senses SENSES =
      Senses.detecting(StealthCommand.THIEVES)
          .withSight(VisionCone.ofDegrees(10, 70).withLoseSightRange(13), StealthCommand.WALLS)
          .withExtraCone(VisionCone.ofDegrees(4, 170).withGain(0.4))
          .withHearing(StealthCommand.WALLS)
          .withMemory(9)
          .withAwareness(Awareness.ofSeconds(0.5, 12).withHearingGain(1.8));

  // spotless:off
  private static final StateGraph<Guard> BRAIN = StateGraph.<Guard>builder("guard")
      .state("calm").when("sure of it", g -> g.thief.stage() == ALERTED, "chasing")
      .state("watching", (g, context) -> g.keepPost()).in("calm")
          .when("noticed something", g -> g.thief.stage() == SUSPICIOUS, "peering")
      .state("peering", (g, context) -> g.peer()).in("calm")
          .when("it was nothing", g -> g.thief.stage() != SUSPICIOUS, "watching")
      .state("hunting").when("forgot the thief", g -> !g.thief.isKnown(), "watching")
      .state("chasing", (g, context) -> g.pursue()).in("hunting").onEnter(Guard::shout)
          .when("lost the trail", g -> !g.thief.isVisible() && g.isAtLastSighting(), "searching")
      .state("searching", (g, context) -> g.legs.lookAround()).in("hunting")
          .when("saw the thief", g -> g.thief.isVisible(), "chasing")
      .build();
  // spotless:on

  private final StateMachine<Guard> brain = StateMachine.of(this, BRAIN);
  private final PerceptionAgent senses;
  private final Memory thief;
  private final Walker legs;
  private final Vector3f post = new Vector3f();
  private final Vector3f watched = new Vector3f();
  private final Vector3f spot = new Vector3f();

  Guard(long id, Perception perception, Walker legs) {
    this.legs = legs;
    senses = perception.add(id, StealthCommand.GUARDS, SENSES);
    thief = senses.focus();
  }

  /** Stands the guard at its post, looking along x one way or the other. */
  void post(float x, float y, float facingX) {
    post.set(x, y, 0);
    watched.set(x + 5 * facingX, y, 0);
    legs.place(x, y, facingX, 0);
    legs.pushPose(senses);
  }

  @Override
  public void update(double dt) {
    legs.begin();
    brain.update(dt);
    legs.step(dt);
    legs.pushPose(senses);
  }

  private void keepPost() {
    if (legs.goTo(post)) {
      legs.steering.face(watched);
    }
  }

  private void peer() {
    legs.steering.face(thief.position(spot)).limitTurn(120);
  }

  private void shout() {
    if (thief.isVisible()) {
      senses.callAllies(thief, 25);
    }
  }

  private void pursue() {
    legs.goTo(thief.position(spot));
  }

  private boolean isAtLastSighting() {
    return legs.distanceTo(thief.position(spot)) < 1.5;
  }

  @Override
  public void trace(@Nullable Tracer tracer) {
    brain.trace(tracer);
  }

  @Override
  public void draw(DebugDraw sink) {
    legs.draw(sink);
  }
}
