package prowl.examples.monsters;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import prowl.agent.Zone;
import prowl.data.SkillTableReader;
import prowl.examples.level.Terrain;
import prowl.sim.Population;
import prowl.sim.Simulation;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;
import prowl.tree.BlackboardKey;
import prowl.utility.Scorer;
import prowl.utility.Skill;

/** The game's world: a zone, the kinds of creature in it, and the loot that lies about. */
public final class Arena implements Syncable {
  public static final int TICKS_PER_SECOND = 60;

  /** How far beyond its ideal range a skill still hits. */
  public static final double SKILL_OVERREACH = 0.5;

  public static final long WALLS = Terrain.WALLS;
  static final double RADIUS = Terrain.RADIUS;

  // Agent layers.
  public static final long PLAYERS = 1;
  public static final long MONSTERS = 2;

  public final Terrain terrain;
  public final Zone zone;
  public final Simulation simulation;
  public final Population<Hero> heroes;
  public final Population<Slime> slimes;
  public final Population<Wolf> wolves;
  public final Population<Boss> bosses;
  public final List<Loot> loot = new ArrayList<>();

  // What all bosses share.
  final Scorer<Boss, Skill> bossSkills;
  final BlackboardKey.OfObject<Skill> chosenSkill;

  private final List<Population<? extends Creature>> monsters;

  /** Makes an empty arena. Each tick, the pilot is asked what each living hero does. */
  public Arena(Terrain terrain, List<Skill> skills, long seed, BiConsumer<Arena, Hero> pilot) {
    this.terrain = terrain;
    bossSkills = Scorer.forSkills(skills, Boss::preyDistance, Boss::health, Boss::stamina).build();
    chosenSkill = BlackboardKey.ofObject("chosen skill", skills, Skill::name);
    zone = terrain.newZone(seed);
    simulation = zone.simulation();
    heroes = zone.addPopulation("heroes", (in, id) -> new Hero(this, id, pilot));
    slimes = zone.addPool("slimes", (in, id) -> new Slime(this, id));
    wolves = zone.addPopulation("wolves", (in, id) -> new Wolf(this, id));
    bosses = zone.addPopulation("bosses", (in, id) -> new Boss(this, id));
    monsters = new ArrayList<>(List.of(slimes, wolves, bosses));
  }

  /** Adds another kind of monster for the heroes to fight. */
  public <T extends Creature> Population<T> addMonsters(String name, Zone.Factory<T> factory) {
    Population<T> kind = zone.addPopulation(name, factory);
    monsters.add(kind);
    return kind;
  }

  /** Returns the skills of the examples' own boss. */
  public static List<Skill> wardenSkills(SkillTableReader reader) {
    return reader.read(Arena.class.getResourceAsStream("/prowl/examples/warden.csv"), "warden.csv");
  }

  /** Returns what the creature with this id is, or an empty name if there is none. */
  public String kindOf(long id) {
    Creature creature = zone.find(id, Creature.class);
    return creature == null ? "" : creature.getClass().getSimpleName().toLowerCase(Locale.ROOT);
  }

  /** Visits every monster, dying ones included. */
  public void forEachMonster(Consumer<? super Creature> action) {
    for (int kind = 0; kind < monsters.size(); kind++) {
      for (int i = 0; i < monsters.get(kind).size(); i++) {
        action.accept(monsters.get(kind).at(i));
      }
    }
  }

  @Override
  public void sync(Archive archive) {
    archive.syncList("loot", loot, Loot::new);
    zone.sync(archive);
  }
}
