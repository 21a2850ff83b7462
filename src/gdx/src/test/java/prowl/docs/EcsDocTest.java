package prowl.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.ashley.systems.IteratingSystem;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Pool;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import prowl.agent.Agent;
import prowl.agent.Moves;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.fsm.StateGraph;
import prowl.fsm.StateMachine;
import prowl.movement.Gait;
import prowl.perception.Senses;
import prowl.perception.VisionCone;
import prowl.snapshot.SaveGame;
import prowl.snapshot.Snapshot;

/** The samples of the page on entity systems. Ashley's pools need the classes to be public. */
public class EcsDocTest {
  private static final long PLAYERS = 1;
  private static final long MONSTERS = 2;
  private static final Senses SENSES =
      Senses.detecting(PLAYERS).withSight(VisionCone.ofDegrees(12, 360), 1).withMemory(5);
  private static final ComponentMapper<Mind> MINDS = ComponentMapper.getFor(Mind.class);
  private static final ComponentMapper<Place> PLACES = ComponentMapper.getFor(Place.class);

  /** The game's own position. */
  public static final class Place implements Component {
    final Vector2 at = new Vector2();
  }

  // spotless:off
  public static final class Mind implements Component, Pool.Poolable {
    static final StateGraph<Mind> BRAIN = StateGraph.<Mind>builder("zombie")
        .state("roam", Moves.wander(3).by(mind -> mind.agent))
            .when("noticed prey", mind -> mind.agent.knowsPrey(), "hunt")
        .state("hunt", Moves.chase().onFailure("roam").by(mind -> mind.agent))
        .build();

    Agent agent;

    Mind enter(Zone zone, long id) {
      if (agent == null) {
        agent = new Agent(zone, id);
        agent.sense(MONSTERS, SENSES);
        agent.walk(Gait.of(0.3, 2));
        agent.part("brain", StateMachine.of(this, BRAIN));
      } else {
        agent.respawn(id); // as new, with nothing left of its last life
      }
      return this;
    }

    @Override
    public void reset() { // Ashley calls this when the entity is removed
      agent.despawn();
    }
  }

  static final class MindSystem extends IteratingSystem {
    private final Zone zone;
    private final Vector3d point = new Vector3d();

    MindSystem(Zone zone) {
      super(Family.all(Mind.class, Place.class).get());
      this.zone = zone;
    }

    @Override
    public void update(float seconds) {
      zone.advance(seconds);
      super.update(seconds);
    }

    @Override
    protected void processEntity(Entity entity, float seconds) {
      MINDS.get(entity).agent.legs().position(zone.alpha(), point);
      PLACES.get(entity).at.set((float) point.x, (float) point.y);
    }
  }
  // spotless:on

  private static final class Game {
    final Zone zone = Zone.of(GridWorld.create(30, 30));
    final PooledEngine engine = new PooledEngine();
    final Agent hero = zone.addPlayer(PLAYERS, 0.3, 1.8).setPosition(5, 5, 0);

    Game() {
      engine.addSystem(new MindSystem(zone));
    }

    Entity spawn(long id, float x, float y) {
      Entity entity = engine.createEntity();
      entity.add(engine.createComponent(Place.class));
      entity.add(engine.createComponent(Mind.class).enter(zone, id));
      MINDS.get(entity).agent.setPosition(x, y, 0);
      engine.addEntity(entity);
      return entity;
    }

    void play(int frames) {
      for (int i = 0; i < frames; i++) {
        engine.update(1 / 60f);
      }
    }
  }

  @Test
  void anEntityFollowsItsAgentAndAPooledOneComesBackAsNew() {
    Game game = new Game();
    Entity first = game.spawn(100, 10, 5);
    Agent agent = MINDS.get(first).agent;
    game.play(200);
    assertThat(PLACES.get(first).at.dst(5, 5)).isLessThan(1);
    game.engine.removeEntity(first);
    assertThat(game.zone.find(100)).isNull();

    Entity second = game.spawn(101, 25, 25);
    assertThat(MINDS.get(second).agent).isSameAs(agent);
    assertThat(agent.knowsPrey()).isFalse();
    game.play(200);
    assertThat(PLACES.get(second).at.dst(25, 25)).isLessThan(3.1f);
  }

  @Test
  void aSaveLoadsOnceTheEntitiesHaveBeenMadeAgain() {
    Game game = new Game();
    game.spawn(100, 10, 5);
    game.play(50);
    Game fresh = new Game();
    fresh.spawn(100, 0, 0);
    SaveGame.of("game").load(fresh.zone, SaveGame.of("game").save(game.zone));
    game.zone.run(2);
    fresh.zone.run(2);
    assertThat(Snapshot.of(fresh.zone).hash()).isEqualTo(Snapshot.of(game.zone).hash());
    assertThat(fresh.hero.isPresent()).isTrue();
  }
}
