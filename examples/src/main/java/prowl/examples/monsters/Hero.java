package prowl.examples.monsters;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import prowl.examples.level.Terrain;
import prowl.movement.Gait;
import prowl.perception.Noise;
import prowl.snapshot.Archive;

/**
 * The player's character. A pilot (a script, a keyboard, the network) says what it does, and its
 * legs keep an order until they get another.
 */
public final class Hero extends Creature {
  public static final double REACH = 1.4;

  private static final Noise FOOTSTEP = Noise.of("footstep", 9, 0.4);
  private static final Noise SWORD = Noise.of("sword", 14, 0.4);
  private static final double SNEAKING_SHARE = 0.4;

  /** It answers its pilot at once, and does not dodge by itself. */
  private static final Gait GAIT =
      Gait.of(Arena.RADIUS, 4)
          .withHeight(1.8)
          .withAcceleration(240)
          .withPriority(4)
          .withoutDodging();

  private static final int STEP_TICKS = 30;
  private static final int SWING_TICKS = 36;
  private static final int RESPAWN_TICKS = 3 * Arena.TICKS_PER_SECOND;
  private static final int POTION_HP = 15;

  /** Where it comes back after dying. */
  public final Vector3d checkpoint = new Vector3d();

  private final BiConsumer<Arena, Hero> pilot;
  private final Consumer<Creature> cut = this::cut;
  private boolean sneaking;
  private int swingLeft;
  private int deadTicks;
  private int deaths;
  private int gold;

  Hero(Arena arena, long id, BiConsumer<Arena, Hero> pilot) {
    super(arena, id, 120);
    sense(Arena.PLAYERS);
    walk(GAIT);
    this.pilot = pilot;
  }

  /** Puts the hero at its first checkpoint, and returns it. */
  public Hero startAt(double x, double y) {
    return startAt(new Vector3d(x, y, 0));
  }

  /** As {@link #startAt(double, double)}, on any level. */
  public Hero startAt(Vector3dc point) {
    setPosition(checkpoint.set(point));
    return this;
  }

  /** For the pilot: moves slowly and silently in this tick. */
  public void sneak() {
    sneaking = true;
  }

  /** For the pilot: swings at every monster in reach, unless the last swing is still under way. */
  public void strike() {
    if (swingLeft == 0) {
      swingLeft = SWING_TICKS;
      senses().emit(SWORD);
      arena.forEachMonster(cut);
    }
  }

  /** Returns whether a living monster is this near, with no wall between. */
  public boolean isNear(Creature monster, double distance) {
    return monster.isAlive() && isNear(monster.position(), distance);
  }

  /** Returns whether a point is this near, with no wall between. */
  public boolean isNear(Vector3dc point, double distance) {
    return distanceTo(point) <= distance && arena.terrain.isInView(position(), point);
  }

  /** Returns how much of the current swing is left, from 1 to 0. */
  public double swing() {
    return swingLeft / (double) SWING_TICKS;
  }

  public int deaths() {
    return deaths;
  }

  public int gold() {
    return gold;
  }

  @Override
  public String activity() {
    return !isAlive() ? "dead" : swingLeft > 0 ? "strike" : sneaking ? "sneak" : "walk";
  }

  @Override
  protected void think(double dt) {
    sneaking = false;
    swingLeft = Math.max(0, swingLeft - 1);
    if (isAlive()) {
      pilot.accept(arena, this);
      legs().setSpeedFactor(sneaking ? SNEAKING_SHARE : 1);
      pickUpLoot();
      if (isWalking() && !sneaking && arena.simulation.ticks() % STEP_TICKS == 0) {
        senses().emit(FOOTSTEP);
      }
    } else if (++deadTicks >= RESPAWN_TICKS) {
      deadTicks = 0;
      deaths++;
      setHp(maxHp);
      setPosition(checkpoint);
    }
    senses().setHidden(!isAlive());
  }

  private void cut(Creature monster) {
    if (isNear(monster, REACH)) {
      monster.hurt(this, random().roll(6, 9));
    }
  }

  private void pickUpLoot() {
    for (int i = arena.loot.size() - 1; i >= 0; i--) {
      Loot loot = arena.loot.get(i);
      if (distanceTo(loot.position) <= 1) {
        gold += loot.gold;
        setHp(hp + POTION_HP * loot.potions);
        arena.loot.remove(i);
      }
    }
  }

  @Override
  protected void syncFields(Archive archive) {
    super.syncFields(archive);
    archive.sync("checkpoint", checkpoint);
    archive.require(
        Terrain.distance(position(), checkpoint) < 1e5, "its checkpoint is off the level");
    swingLeft = archive.sync("swingLeft", swingLeft);
    deadTicks = archive.sync("deadTicks", deadTicks);
    deaths = archive.sync("deaths", deaths);
    gold = archive.sync("gold", gold);
  }
}
