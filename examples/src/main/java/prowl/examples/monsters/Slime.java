package prowl.examples.monsters;

import java.util.Locale;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import prowl.Ids;
import prowl.fsm.StateMachine;
import prowl.math.RandomStream;
import prowl.perception.Senses;
import prowl.perception.SightResult;
import prowl.perception.VisionCone;
import prowl.snapshot.Archive;
import prowl.trace.Tracer;

/** A slime's body. {@link SlimeState} decides what it does. */
public final class Slime extends Creature {
  private static final double SPEED = 2.5;
  private static final double NOTICE_RADIUS = 5;
  private static final double PATIENCE_SECONDS = 5;
  private static final VisionCone REACH = VisionCone.ofDegrees(2, 90);
  private static final Senses SENSES =
      Senses.detecting(Arena.PLAYERS)
          .withSight(VisionCone.ofDegrees(NOTICE_RADIUS, 360), Arena.WALLS);

  private final StateMachine<Slime> brain = StateMachine.of(this, SlimeState.MOVE);
  private final Vector3f scratch = new Vector3f();
  private double chaseSeconds;
  private long givenUpOn = Ids.NOBODY;

  Slime(Arena arena, long id) {
    super(arena, arena.perception.add(id, Arena.MONSTERS, SENSES), SPEED, 1);
    rollHp();
  }

  /** Makes a slime from the pool the same as a new one. */
  Slime reset(long id) {
    senses = arena.perception.add(id, Arena.MONSTERS, SENSES);
    random = RandomStream.of(arena.seed, id);
    legs.reset();
    brain.reset();
    chaseSeconds = 0;
    givenUpOn = Ids.NOBODY;
    rollHp();
    return this;
  }

  @Override
  void think(double dt) {
    if (!isAlive() && brain.changeState(SlimeState.DIE)) {
      return; // It does nothing else in the tick of its death.
    }
    Hero ignored = arena.heroes.find(givenUpOn);
    if (ignored == null || legs.distanceTo(ignored.position) > NOTICE_RADIUS) {
      givenUpOn = Ids.NOBODY;
    }
    brain.update(dt);
  }

  @Override
  public String activity() {
    return brain.stateName().toLowerCase(Locale.ROOT);
  }

  boolean hasTarget() {
    return preyWithin(NOTICE_RADIUS) != null && prey().target() != givenUpOn;
  }

  boolean isInRange() {
    return preyWithin(REACH.range()) != null;
  }

  boolean isFacingTarget() {
    Hero hero = preyWithin(REACH.range());
    return hero != null
        && REACH.test(position, legs.steering.facing(scratch), hero.position) == SightResult.SEEN;
  }

  void wander() {
    chaseSeconds = 0;
    legs.wander(random, arena.level, SPEED / 3);
  }

  void chase(double dt) {
    track();
    chaseSeconds += dt;
    if (chaseSeconds > PATIENCE_SECONDS - dt / 2) {
      givenUpOn = prey().target();
    }
  }

  void turn() {
    facePrey();
    legs.steering.limitTurn(100);
  }

  void strike() {
    Hero hero = preyWithin(REACH.range());
    if (hero != null) {
      hero.hurt(this, random.roll(5, 7));
      chaseSeconds = 0;
    }
  }

  void dropLoot() {
    Loot loot = new Loot();
    loot.position.set(position);
    loot.potions = random.roll(0, 2);
    loot.gold = random.roll(0, 3);
    if (loot.potions + loot.gold > 0) {
      arena.loot.add(loot);
    }
  }

  void despawn() {
    arena.slimes.despawn(id());
  }

  private void rollHp() {
    maxHp = random.roll(50, 60);
    hp = maxHp;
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
    chaseSeconds = archive.sync("chaseSeconds", chaseSeconds);
    givenUpOn = archive.sync("givenUpOn", givenUpOn);
  }
}
