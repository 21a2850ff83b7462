package prowl.gdx;

import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.BodyDef.BodyType;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.Filter;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.physics.box2d.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import prowl.agent.Agent;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.collision.SegmentQuery;
import prowl.internal.Checks;
import prowl.internal.Words;
import prowl.internal.ground.GroundAccess;
import prowl.math.GroundPlane;
import prowl.movement.Gait;
import prowl.movement.Movement;

/**
 * Gives a zone's agents and doors Box2D bodies, and steps the world in each tick. Legs drive their
 * bodies by force, and learn where those went.
 *
 * <p>A body is made where its agent stands, at the next step or at {@link #bodyOf}. Its pose and
 * velocity are saved and rolled back with the agent, and {@link Agent#setPosition} moves it. Once
 * its agent has despawned, or a load or a rollback has left it out, it is destroyed before the next
 * step. So agents may spawn, despawn and be placed from a contact listener. Never destroy such a
 * body yourself. Its user data is yours.
 */
public final class Box2dBodies {
  private static final String PART = "(body)";

  /** Box2D's own limit, which cannot be changed. */
  private static final double LONGEST_STEP = 2;

  private final World world;
  private final AgentBody.Register register = new AgentBody.Register();
  private final List<String> doorNames = new ArrayList<>();
  private final List<Body> doors = new ArrayList<>();
  private @Nullable Zone zone;

  /** The layers that the grid has walls on, once they are needed. */
  private long wallLayers;

  private Box2dBodies(World world) {
    this.world = world;
  }

  /** Returns one for a world. Make a zone on its {@link #walls}, and then call {@link #stepIn}. */
  public static Box2dBodies of(World world) {
    return new Box2dBodies(Checks.notNull("Box2D world", world));
  }

  /**
   * Returns a view of the world for the zone's senses. The body of an agent that senses or can be
   * sensed never blocks. Any other does, such as a crate's.
   */
  public Box2dWorld walls() {
    return Box2dWorld.of(world).withAgents(this::isSeenThrough);
  }

  /**
   * Steps the world in each of a zone's ticks from now on, as its system "physics". Do not step it
   * yourself. The iterations are those of {@link World#step}, usually 6 and 2.
   *
   * @throws IllegalArgumentException unless the zone lies on the XY plane
   * @throws IllegalStateException if it was called before
   */
  public void stepIn(Zone zone, int velocityIterations, int positionIterations) {
    if (this.zone != null) {
      throw new IllegalStateException(
          "Box2dBodies: it has a zone already. Give each zone a world and bodies of its own.");
    }
    GroundPlane plane = Checks.notNull("Zone", zone).ground().plane();
    Checks.ground(plane == GroundPlane.XY, plane);
    Checks.within("Velocity iterations", velocityIterations, 1, Integer.MAX_VALUE);
    Checks.within("Position iterations", positionIterations, 1, Integer.MAX_VALUE);
    zone.simulation()
        .add("physics", dt -> step((float) dt, velocityIterations, positionIterations));
    this.zone = zone;
  }

  /**
   * Gives an agent a dynamic disc of its gait's radius, with density 1 and fixed rotation. It
   * passes over the grid's walls that the gait's mask leaves out, as a bat does water. Call it
   * where the agent is made, after {@link Agent#walk} or {@link Agent#stand}.
   *
   * @throws IllegalArgumentException if it is of another zone, has a body already, or is faster
   *     than Box2D's 2 units a step
   * @throws IllegalStateException if it has no legs, or before {@link #stepIn}
   */
  public void add(Agent agent) {
    add(agent, () -> disc(agent.legs().gait()));
  }

  /**
   * As {@link #add(Agent)}, with a body of your own, which is then kept from sleeping.
   *
   * @param maker makes a new body in this world, anywhere. It is called again when a pool reuses
   *     the agent or a rollback brings it back.
   */
  public void add(Agent agent, Supplier<Body> maker) {
    Checks.notNull("Body maker", maker);
    if (!Checks.notNull("Agent", agent).zone().equals(zone())) {
      throw new IllegalArgumentException(
          "Agent " + agent.id() + " is of another zone. Add it to that zone's bodies.");
    }
    if (agent.findPart(PART, AgentBody.class) != null) {
      throw new IllegalArgumentException(
          "Agent " + agent.id() + " has a body already. Add it once, where it is made.");
    }
    double speed = agent.legs().gait().speed();
    double fastest = LONGEST_STEP / zone().simulation().step().dt();
    if (speed > fastest) {
      throw new IllegalArgumentException(
          "Agent "
              + agent.id()
              + " has a speed of "
              + Words.number(speed)
              + ", and Box2D moves nothing faster than "
              + Math.round(fastest)
              + " at this tick rate. Measure the level in metres, not pixels.");
    }
    agent.part(PART, new AgentBody(agent, world, maker, register));
  }

  /**
   * Makes a box into a {@linkplain Zone#addDoor door of the zone}, and returns a body that is
   * active while that is shut.
   *
   * @throws IllegalArgumentException if the box is empty, or the zone refuses the door
   * @throws IllegalStateException before {@link #stepIn}, or from a contact listener
   */
  public Body addDoor(String name, Rectangle box) {
    Checks.positive("Door width", Checks.notNull("Door box", box).width);
    Checks.positive("Door height", box.height);
    if (world.isLocked()) {
      throw new IllegalStateException(
          "Door \"" + name + "\": Box2D is in the middle of a step. Add it before or after.");
    }
    Vector3d corner = new Vector3d(box.x, box.y, 0);
    zone().addDoor(name, corner, new Vector3d(box.x + box.width, box.y + box.height, 0));
    BodyDef definition = new BodyDef();
    // Senses meet the zone's own door, and a static body would muffle a sound a second time.
    definition.type = BodyType.KinematicBody;
    definition.position.set(box.x + box.width / 2, box.y + box.height / 2);
    definition.active = zone().isShut(name);
    PolygonShape shape = new PolygonShape();
    shape.setAsBox(box.width / 2, box.height / 2);
    Body door = create(definition, shape);
    doorNames.add(name);
    doors.add(door);
    return door;
  }

  /**
   * Returns an agent's body. Ask each time: it may be another after a load or a rollback.
   *
   * @throws IllegalArgumentException if the agent was never added
   * @throws IllegalStateException if its body is gone, or would have to be made during a step
   */
  public Body bodyOf(Agent agent) {
    AgentBody part = Checks.notNull("Agent", agent).findPart(PART, AgentBody.class);
    if (part == null) {
      throw new IllegalArgumentException(
          "Agent " + agent.id() + " has no body. Call add() where it is made.");
    }
    return part.body();
  }

  /** Returns whose body this is, or null, as for a wall. */
  public @Nullable Agent agentOf(Body body) {
    AgentBody part = register.find(Checks.notNull("Body", body));
    return part == null ? null : part.agent;
  }

  private void step(float dt, int velocityIterations, int positionIterations) {
    register.destroyLeftovers();
    for (int i = 0; i < doors.size(); i++) {
      boolean shut = zone().isShut(doorNames.get(i));
      if (doors.get(i).isActive() != shut) {
        doors.get(i).setActive(shut);
        register.moved = true;
      }
    }
    Movement movement = zone().movement();
    for (int i = 0; i < movement.walkerCount(); i++) {
      AgentBody part = partOf(movement.walkerAt(i).id());
      if (part != null) {
        part.drive(dt);
      }
    }
    if (register.moved) {
      // Box2D looks for new contacts before a step only if a fixture is new. Without that, bodies
      // that a rollback has put side by side would pass into each other for a step.
      world.destroyBody(disc(1));
      register.moved = false;
    }
    world.step(dt, velocityIterations, positionIterations);
    for (int i = 0; i < movement.walkerCount(); i++) {
      AgentBody part = partOf(movement.walkerAt(i).id());
      if (part != null) {
        part.report();
      }
    }
    register.destroyLeftovers();
  }

  private @Nullable AgentBody partOf(long id) {
    Agent agent = zone().find(id);
    return agent == null ? null : agent.findPart(PART, AgentBody.class);
  }

  private boolean isSeenThrough(Body body) {
    AgentBody part = register.find(body);
    return part == null
        ? doors.contains(body)
        : zone().perception().find(part.agent.id()) != null || part.isLeftover();
  }

  private Body disc(Gait gait) {
    Body body = disc(gait.radius());
    if (gait.mask() != SegmentQuery.ALL_LAYERS) {
      // Categories that no wall has, such as those of missiles, must still hit it.
      Fixture fixture = body.getFixtureList().first();
      Filter filter = fixture.getFilterData();
      filter.maskBits = (short) (gait.mask() | ~wallLayers());
      fixture.setFilterData(filter);
    }
    return body;
  }

  private long wallLayers() {
    if (wallLayers == 0 && GroundAccess.level(zone().ground()) instanceof GridWorld grid) {
      for (int row = 0; row < grid.height(); row++) {
        for (int column = 0; column < grid.width(); column++) {
          wallLayers |= grid.isWall(column, row) ? grid.layers(column, row) : 0;
        }
      }
    }
    return wallLayers;
  }

  private Body disc(double radius) {
    BodyDef definition = new BodyDef();
    definition.type = BodyType.DynamicBody;
    definition.fixedRotation = true;
    CircleShape shape = new CircleShape();
    shape.setRadius((float) radius);
    return create(definition, shape);
  }

  private Body create(BodyDef definition, Shape shape) {
    Body body = world.createBody(definition);
    body.createFixture(shape, 1);
    shape.dispose();
    return body;
  }

  private Zone zone() {
    if (zone == null) {
      throw new IllegalStateException("Box2dBodies: it has no zone yet. Call stepIn() first.");
    }
    return zone;
  }
}
