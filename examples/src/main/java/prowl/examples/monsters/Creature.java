package prowl.examples.monsters;

import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import prowl.Updatable;
import prowl.examples.Walker;
import prowl.math.RandomStream;
import prowl.perception.Memory;
import prowl.perception.PerceptionAgent;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;
import prowl.trace.DebugDraw;
import prowl.trace.DebugDrawable;
import prowl.trace.Traceable;
import prowl.trace.Tracer;

/**
 * What the hero and the monsters share. This is the game's own class: Prowl needs no base class.
 */
public abstract class Creature implements Updatable, Syncable, Traceable, DebugDrawable {
  public static final double RADIUS = 0.3;

  public final Walker legs;
  final Arena arena;
  final Vector3fc position;
  private final Vector3f scratch = new Vector3f();

  PerceptionAgent senses;
  RandomStream random;
  int maxHp;
  int hp;

  private @Nullable Tracer tracer;

  Creature(Arena arena, PerceptionAgent senses, double speed, int maxHp) {
    this.arena = arena;
    this.senses = senses;
    this.maxHp = maxHp;
    hp = maxHp;
    random = RandomStream.of(arena.seed, senses.id());
    legs = new Walker(arena.paths, arena.mover, speed);
    position = legs.position();
  }

  /** Decides what to do in this tick. */
  abstract void think(double dt);

  /** Returns what the creature is doing, in a word or two. */
  public abstract String activity();

  @Override
  public final void update(double dt) {
    legs.begin();
    think(dt);
    if (senses.isPresent()) {
      if (legs.isWalking() && senses.layers() == Arena.MONSTERS) {
        legs.steering.keepApart(arena.crowd, id());
      }
      legs.step(dt);
      legs.pushPose(senses);
    }
  }

  /** Puts the creature somewhere, facing along (facingX, facingY). */
  public final void place(double x, double y, double facingX, double facingY) {
    legs.place(x, y, facingX, facingY);
    legs.pushPose(senses);
  }

  /** Takes a blow. Nothing revives the dead. */
  public void hurt(Creature attacker, int damage) {
    setHp(isAlive() ? hp - damage : 0);
  }

  public final long id() {
    return senses.id();
  }

  public final PerceptionAgent senses() {
    return senses;
  }

  public final int hp() {
    return hp;
  }

  /** Returns the share of its hp that is left. */
  public final double health() {
    return hp / (double) maxHp;
  }

  public final boolean isAlive() {
    return hp > 0;
  }

  final void setHp(int value) {
    hp = Math.max(0, Math.min(maxHp, value));
    if (tracer != null) {
      tracer.value("health", health());
    }
  }

  /** Returns the target that matters most: the same object every time, kept up to date. */
  final Memory prey() {
    return senses.focus();
  }

  /** Returns the prey if it is a living hero in plain view and no farther than this, or null. */
  final @Nullable Hero preyWithin(double distance) {
    Hero hero = prey().isVisible() ? arena.heroes.find(prey().target()) : null;
    boolean near = hero != null && hero.isAlive() && legs.distanceTo(hero.position) <= distance;
    return near ? hero : null;
  }

  /** Walks to where the prey was last sensed, and looks around once there. */
  final void track() {
    if (!prey().isKnown()) {
      return;
    }
    boolean nearEnough = legs.distanceTo(prey().position(scratch)) < 1 && !prey().isVisible();
    if (nearEnough || legs.goTo(scratch)) {
      legs.lookAround();
    }
  }

  final void facePrey() {
    if (prey().isKnown()) {
      legs.steering.face(prey().position(scratch));
    }
  }

  @Override
  public void trace(@Nullable Tracer next) {
    tracer = next;
    setHp(hp);
  }

  @Override
  public final void draw(DebugDraw sink) {
    legs.draw(sink);
  }

  @Override
  public void sync(Archive archive) {
    // A pooled creature may have lived under another id since, so look its handle up again.
    long id = archive.sync("id", id());
    archive.require(id == id(), "its id is another's");
    if (archive.isLoading()) {
      senses = Objects.requireNonNull(arena.perception.find(id), "a creature has no senses");
    }
    maxHp = archive.sync("maxHp", maxHp);
    hp = archive.sync("hp", hp);
    archive.require(maxHp > 0 && hp >= 0 && hp <= maxHp, "its hp is impossible");
    archive.sync("random", random);
    archive.sync("legs", legs);
  }
}
