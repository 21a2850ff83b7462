package prowl.examples.raid;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import prowl.agent.Zone;
import prowl.examples.level.Bodies;
import prowl.examples.level.Terrain;
import prowl.math.RandomStream;
import prowl.sim.Population;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;

/** A site, two players, and the packs in their way. */
final class Raid implements Syncable {
  final Site site;
  final Zone zone;
  final Population<Player> players;
  final Population<Combatant> monsters;

  private final long seed;

  Raid(Site site, long seed) {
    this.site = site;
    this.seed = seed;
    zone = site.terrain().newZone(seed);
    players = zone.addPopulation("players", (in, id) -> new Player(this, id, true));
    players.addKind("knight", id -> new Player(this, id, true));
    players.addKind("ranger", id -> new Player(this, id, false));
    monsters = zone.addPopulation("monsters", Fighter::new);
    monsters.addKind("guard", id -> new Guard(zone, id));
    monsters.addKind("fighter", id -> new Fighter(zone, id));
    monsters.addKind("archer", id -> new Archer(zone, id));
    monsters.addKind("warlord", id -> new Warlord(zone, id));
    if (!site.door().isEmpty()) {
      zone.addDoor(Site.DOOR, site.door().get(0), site.door().get(1));
      Vector3dc sill = new Vector3d(site.door().get(0)).add(site.door().get(1)).mul(0.5, 0, 0.5);
      zone.simulation().add("gatekeeper", dt -> zone.setShut(Site.DOOR, !isWanted(sill)));
    }

    RandomStream random = RandomStream.of(seed, 1);
    Bodies taken = new Bodies(site.terrain());
    post(players, "knight", 1, site.trail().stops().get(0), taken, random);
    post(players, "ranger", 1, site.trail().stops().get(0), taken, random);
    post(monsters, "guard", 5, site.beat().get(0), taken, random);
    monsters.forEach(guard -> site.beat().forEach(guard.patrolRoute()::add));
    post(monsters, "fighter", 6, site.fighters(), taken, random);
    post(monsters, "archer", 3, site.archers(), taken, random);
    post(monsters, "warlord", 1, site.boss(), taken, random);
  }

  String kindOf(long id) {
    return players.find(id) != null
        ? players.kindOf(id)
        : monsters.find(id) != null ? monsters.kindOf(id) : "";
  }

  /** The gate opens for a player, and never shuts on anybody. */
  private boolean isWanted(Vector3dc sill) {
    boolean wanted = false;
    for (Player player : players) {
      wanted |= player.distanceTo(sill) < 3;
    }
    for (Combatant monster : monsters) {
      wanted |= !zone.isShut(Site.DOOR) && monster.distanceTo(sill) < 1.5;
    }
    return wanted;
  }

  /** Spawns some round a post, each as near to it as there is room. */
  private void post(
      Population<? extends Combatant> side,
      String kind,
      int count,
      Vector3dc post,
      Bodies taken,
      RandomStream random) {
    Terrain terrain = site.terrain();
    for (int i = 0; i < count; i++) {
      Combatant body = side.spawn(kind);
      for (double range = 0; range < 10; range += 0.25) {
        double along = random.nextDouble() * 2 * range - range;
        double across = random.nextDouble() * 2 * range - range;
        double y = terrain.ground().plane().y(across, 0);
        body.setPosition(post.x() + along, post.y() + y, post.z() + across - y);
        if (taken.overlapAt(body.feet()) == 0 && terrain.isClear(post, body.feet())) {
          break;
        }
      }
      taken.add(body.feet());
    }
  }

  @Override
  public void sync(Archive archive) {
    archive.require(archive.sync("seed", seed) == seed, "it was made with another --seed");
    double length = site.terrain().plan().length();
    archive.require(archive.sync("level", length) == length, "it was made on another --level");
    archive.sync("zone", zone);
    archive.require(players.size() == 2, "it needs two players");
    archive.sync("trail", site.trail());
  }
}
