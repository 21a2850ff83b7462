package prowl.examples.monsters;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import prowl.collision.SegmentQuery;
import prowl.perception.Noise;
import prowl.snapshot.Archive;

/** The player's character. A pilot (a script, a keyboard, the network) says what it does. */
public final class Hero extends Creature {
  public static final double REACH = 1.4;

  private static final Noise FOOTSTEP = Noise.of("footstep", 9, 0.4);
  private static final Noise SWORD = Noise.of("sword", 14, 0.4);
  private static final double SNEAK_SPEED = 1.6;
  private static final int STEP_TICKS = 30;
  private static final int SWING_TICKS = 36;
  private static final int RESPAWN_TICKS = 3 * Arena.TICKS_PER_SECOND;
  private static final int POTION_HP = 15;

  /** Where it comes back after dying. */
  public final Vector3f checkpoint = new Vector3f();

  private final BiConsumer<Arena, Hero> pilot;
  private final Consumer<Creature> cut = this::cut;
  private final SegmentQuery query = SegmentQuery.create();
  private boolean sneaking;
  private int swingLeft;
  private int deadTicks;
  private int deaths;
  private int gold;

  Hero(Arena arena, long id, BiConsumer<Arena, Hero> pilot) {
    super(arena, arena.perception.add(id, Arena.PLAYERS), 4, 120);
    this.pilot = pilot;
  }

  /** Puts the hero at its first checkpoint, and returns it. */
  public Hero startAt(double x, double y) {
    checkpoint.set(x, y, 0);
    place(x, y, 1, 0);
    return this;
  }

  /** For the pilot: moves slowly and silently in this tick. */
  public void sneak() {
    sneaking = true;
    legs.steering.limitSpeed(SNEAK_SPEED);
  }

  /** For the pilot: swings at every monster in reach, unless the last swing is still under way. */
  public void strike() {
    if (swingLeft == 0) {
      swingLeft = SWING_TICKS;
      senses.emit(SWORD);
      arena.forEachMonster(cut);
    }
  }

  /** Returns whether a living monster is this near, with no wall between. */
  public boolean isNear(Creature monster, double distance) {
    return monster.isAlive() && isNear(monster.position, distance);
  }

  /** Returns whether a point is this near, with no wall between. */
  public boolean isNear(Vector3fc point, double distance) {
    return legs.distanceTo(point) <= distance
        && !query.isBlocked(arena.level, position, point, Arena.WALLS);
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
  void think(double dt) {
    sneaking = false;
    swingLeft = Math.max(0, swingLeft - 1);
    if (isAlive()) {
      pilot.accept(arena, this);
      pickUpLoot();
      if (legs.isWalking() && !sneaking && arena.simulation.ticks() % STEP_TICKS == 0) {
        senses.emit(FOOTSTEP);
      }
    } else if (++deadTicks >= RESPAWN_TICKS) {
      deadTicks = 0;
      deaths++;
      setHp(maxHp);
      place(checkpoint.x, checkpoint.y, 1, 0);
    }
    senses.setHidden(!isAlive());
  }

  private void cut(Creature monster) {
    if (isNear(monster, REACH)) {
      monster.hurt(this, random.roll(6, 9));
    }
  }

  private void pickUpLoot() {
    for (int i = arena.loot.size() - 1; i >= 0; i--) {
      Loot loot = arena.loot.get(i);
      if (legs.distanceTo(loot.position) <= 1) {
        gold += loot.gold;
        setHp(hp + POTION_HP * loot.potions);
        arena.loot.remove(i);
      }
    }
  }

  @Override
  public void sync(Archive archive) {
    super.sync(archive);
    archive.sync("checkpoint", checkpoint);
    archive.require(legs.distanceTo(checkpoint) < 1e5, "its checkpoint is off the level");
    swingLeft = archive.sync("swingLeft", swingLeft);
    deadTicks = archive.sync("deadTicks", deadTicks);
    deaths = archive.sync("deaths", deaths);
    gold = archive.sync("gold", gold);
  }
}
