package prowl.docs;

import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.World;
import prowl.agent.Agent;
import prowl.agent.Zone;
import prowl.gdx.Box2dBodies;
import prowl.gdx.TiledWalls;
import prowl.movement.Gait;
import prowl.navigation.Ground;
import prowl.sim.Population;

class Keep {
  final World physics = new World(new Vector2(), true);
  final Box2dBodies bodies = Box2dBodies.of(physics);
  final Zone zone;
  final Population<Guard> guards;
  final Agent hero;

  Keep(TiledMap map) {
    TiledWalls walls = TiledWalls.of(map, 1 / 16.0).objectLayer("Walls");
    walls.toBodies(physics);
    zone = Zone.of(bodies.walls(), Ground.of(walls.toGrid()));
    bodies.stepIn(zone, 6, 2); // zone.advance now steps Box2D too
    guards = zone.addPopulation("guards", Guard::new);
    hero = zone.addPlayer(1, 0.4, 1.8).setPosition(2, 9, 0);
    bodies.add(hero);
  }

  class Guard extends Agent {
    Guard(Zone zone, long id) {
      super(zone, id);
      walk(Gait.of(0.4, 3));
      bodies.add(this);
    }
  }
}
