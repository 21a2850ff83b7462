package prowl.examples.monsters;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import prowl.agent.Agent;
import prowl.movement.Walker;
import prowl.snapshot.Archive;

/** The rules that the hero and the monsters share: hp, stamina and blows. */
public abstract class Creature extends Agent {
  final Arena arena;
  int maxHp;
  int hp;

  /** From 0 to 1. Blows drain it. */
  double stamina = 1;

  private final Vector3d position = new Vector3d();

  @SuppressWarnings("this-escape") // The gauge is first read in a later tick.
  protected Creature(Arena arena, long id, int maxHp) {
    super(arena.zone, id);
    this.arena = arena;
    this.maxHp = maxHp;
    hp = maxHp;
    show("health", this::health);
  }

  /** Returns what the creature is doing, in a word or two. */
  public abstract String activity();

  /** Takes a blow, which gives the attacker away. Nothing revives the dead. */
  public void hurt(Creature attacker, int damage) {
    setHp(isAlive() ? hp - damage : 0);
    stamina = Math.max(0, stamina - Math.max(0, damage) / 100.0);
    senses().reportDamage(attacker.senses(), Math.max(0, damage));
  }

  public final int hp() {
    return hp;
  }

  /** Returns the share of its hp that is left. */
  public final double health() {
    return hp / (double) maxHp;
  }

  public final double stamina() {
    return stamina;
  }

  public final boolean isAlive() {
    return hp > 0;
  }

  /** Returns whether it means to move, be it with or without success. */
  public final boolean isWalking() {
    return legs().status() == Walker.Status.MOVING || legs().status() == Walker.Status.BLOCKED;
  }

  /** Returns where its feet are, in a vector that the next call reuses. */
  public final Vector3dc position() {
    return position(position);
  }

  /** Puts it somewhere on a flat level, facing along (facingX, facingY). */
  public final void place(double x, double y, double facingX, double facingY) {
    legs().setFacing(facingX, facingY, 0);
    setPosition(x, y, 0);
  }

  /** The dead are in nobody's way. */
  final void setHp(int value) {
    hp = Math.max(0, Math.min(maxHp, value));
    legs().setSolid(isAlive());
    if (!isAlive()) {
      legs().stop();
    }
  }

  /** Returns its prey if that is a living hero in plain view and no farther than this, or null. */
  final @Nullable Hero heroWithin(double distance) {
    Hero hero = preyWithin(distance, Hero.class);
    return hero != null && hero.isAlive() ? hero : null;
  }

  /** Strikes at its prey, and returns whether that was within reach. */
  final boolean attack(double reach, int leastDamage, int mostDamage) {
    Hero hero = heroWithin(reach);
    if (hero != null) {
      hero.hurt(this, random().roll(leastDamage, mostDamage));
    }
    return hero != null;
  }

  @Override
  protected void syncFields(Archive archive) {
    maxHp = archive.sync("maxHp", maxHp);
    hp = archive.sync("hp", hp);
    archive.require(maxHp > 0 && hp >= 0 && hp <= maxHp, "its hp is impossible");
    stamina = archive.syncOptional("stamina", stamina, 1);
    archive.require(stamina >= 0 && stamina <= 1, "its stamina is impossible");
    if (archive.syncOptional("hasWalker", 1, 0) == 0) {
      archive.sync("legs", this::readPose);
    }
  }

  /** A save of release 0.1.0 holds no walkers, but a pose in each creature. */
  private void readPose(Archive archive) {
    archive.sync("position", position);
    archive.begin("steering");
    double facingX = archive.sync("facingX", 1.0);
    double facingY = archive.sync("facingDepth", 0.0);
    archive.end();
    if (archive.isLoading()) {
      legs().stop().setSolid(isAlive()).setFacing(facingX, facingY, 0).setPosition(position);
      setHome(position.x, position.y, position.z);
    }
  }
}
