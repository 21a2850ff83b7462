package prowl.examples.monsters;

import org.jspecify.annotations.Nullable;
import prowl.fsm.Signal;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.perception.Senses;
import prowl.perception.VisionCone;
import prowl.snapshot.Archive;
import prowl.trace.Tracer;

/** A wolf sees, hears and remembers. Its mind is a graph, so it has no timer fields. */
public final class Wolf extends Creature {
  private static final double REACH = 1.6;
  private static final Signal HURT = Signal.of("hurt");

  private static final Senses SENSES =
      Senses.detecting(Arena.PLAYERS)
          .withSight(VisionCone.ofDegrees(12, 110), Arena.WALLS)
          .withHearing(Arena.WALLS)
          .withInterval(0.1)
          .withMemory(8);

  // spotless:off
  private static final StateGraph<Wolf> BRAIN = StateGraph.<Wolf>builder("wolf")
      .state("alive").when("no hp left", w -> w.hp == 0, "die").on(HURT, "hit")
      .state("idle").in("alive").when("noticed prey", w -> w.prey().isKnown(), "trace")
      .state("trace", (w, context) -> w.track()).in("alive")
          .when("in reach", w -> w.preyWithin(REACH) != null, "attack")
          .when("forgot prey", w -> !w.prey().isKnown(), "idle")
      .state("attack").in("alive").waitFor(0.4).run(Wolf::bite).waitFor(0.6).then("trace")
      .state("hit").in("alive").after(1.0, "idle")
      .state("die").asFinal().waitFor(1.5).run(w -> w.arena.wolves.despawn(w.id()))
      .build();
  // spotless:on

  private final StateMachine<Wolf> brain = StateMachine.of(this, BRAIN);

  Wolf(Arena arena, long id) {
    super(arena, arena.perception.add(id, Arena.MONSTERS, SENSES), 2, 10);
  }

  @Override
  void think(double dt) {
    brain.update(dt);
  }

  @Override
  public void hurt(Creature attacker, int damage) {
    super.hurt(attacker, damage);
    senses.reportDamage(attacker.senses, damage);
    brain.signal(HURT);
  }

  @Override
  public String activity() {
    return brain.stateName();
  }

  private void bite() {
    Hero hero = preyWithin(REACH + 0.4);
    if (hero != null) {
      hero.hurt(this, random.roll(6, 10));
    }
  }

  @Override
  public void trace(@Nullable Tracer tracer) {
    super.trace(tracer);
    brain.trace(tracer);
  }

  @Override
  public void sync(Archive archive) {
    super.sync(archive);
    archive.sync("brain", brain);
  }
}
