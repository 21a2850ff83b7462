package prowl.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.World;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import prowl.agent.Agent;
import prowl.movement.Walker;
import prowl.snapshot.Archive;
import prowl.snapshot.Syncable;

/** The part of an agent that makes, drives and saves its Box2D body, in each of its lives. */
final class AgentBody implements Syncable {
  final Agent agent;

  private final World world;
  private final Supplier<Body> maker;
  private final Register register;
  private final Vector3d scratch = new Vector3d();
  private @Nullable Body body;
  private boolean listed;
  private boolean dying;

  /** The legs that the body was made for. An agent from a pool has new ones in each life. */
  private Walker legs;

  /** What the legs were last told. If they are elsewhere, the game has placed the agent. */
  private final Vector2 told = new Vector2();

  AgentBody(Agent agent, World world, Supplier<Body> maker, Register register) {
    this.agent = agent;
    this.world = world;
    this.maker = maker;
    this.register = register;
    legs = agent.legs();
  }

  /** Returns whether the life that the body was made for is over. */
  boolean isLeftover() {
    return !legs.equals(agent.legs()) || !legs.isPresent() || !agent.isPresent();
  }

  Body body() {
    if (!world.isLocked() && !dying && agent.isPresent() && agent.legs().isPresent()) {
      return settle();
    }
    if (body == null) {
      throw new IllegalStateException(
          "Agent "
              + agent.id()
              + (world.isLocked() && agent.isPresent()
                  ? " has no body yet, and Box2D is in the middle of a step. Ask after it."
                  : " has gone, and so has its body. Check with isPresent() first."));
    }
    return body;
  }

  /** Hands the body what the legs want, before a step. */
  void drive(float dt) {
    Body own = settle();
    float mass = own.getMass();
    legs.force(mass > 0 ? mass : 1, scratch);
    if (mass > 0) {
      own.applyForceToCenter((float) scratch.x, (float) scratch.y, true);
    } else {
      // Forces do not move a kinematic body.
      own.setLinearVelocity(
          own.getLinearVelocity().add(dt * (float) scratch.x, dt * (float) scratch.y));
    }
  }

  /** Tells the legs where the body went, after a step. */
  void report() {
    Body own = settle();
    Vector2 velocity = own.getLinearVelocity();
    told.set(own.getPosition());
    legs.setBody(told.x, told.y, 0, velocity.x, velocity.y, 0);
  }

  @Override
  public void sync(Archive archive) {
    Body own = legs.equals(agent.legs()) && legs.isPresent() ? body : null;
    if (archive.sync("made", own != null)) {
      syncMotion(archive, own == null ? make() : own);
    } else if (archive.isLoading()) {
      destroy();
    }
  }

  private void syncMotion(Archive archive, Body own) {
    told.set(archive.sync("toldX", told.x), archive.sync("toldY", told.y));
    float x = archive.sync("x", own.getPosition().x);
    float y = archive.sync("y", own.getPosition().y);
    float angle = archive.sync("angle", own.getAngle());
    float velocityX = archive.sync("velocityX", own.getLinearVelocity().x);
    float velocityY = archive.sync("velocityY", own.getLinearVelocity().y);
    float spin = archive.sync("spin", own.getAngularVelocity());
    boolean active = archive.sync("active", own.isActive());
    archive.require(
        Float.isFinite(x + y + angle + velocityX + velocityY + spin), "its motion is not finite");
    if (archive.isLoading()) {
      own.setTransform(x, y, angle);
      own.setLinearVelocity(velocityX, velocityY);
      own.setAngularVelocity(spin);
      own.setActive(active);
      register.moved = true;
    }
  }

  /** Returns the body of this life, made or moved if the agent is new or has been placed. */
  private Body settle() {
    Body own = legs.equals(agent.legs()) ? body : null;
    agent.legs().position(scratch);
    if (own == null) {
      own = make();
    } else if (scratch.x == told.x && scratch.y == told.y) {
      return own;
    } else {
      own.setLinearVelocity(0, 0);
    }
    told.set((float) scratch.x, (float) scratch.y);
    own.setTransform(told, own.getAngle());
    legs.setBody(told.x, told.y, 0, 0, 0, 0).setPosition(told.x, told.y, 0);
    register.moved = true;
    return own;
  }

  private Body make() {
    destroy();
    Body made = maker.get();
    if (made == null || !world.equals(made.getWorld()) || register.find(made) != null) {
      throw new IllegalStateException(
          "Agent " + agent.id() + ": its maker must return a new body of this Box2D world.");
    }
    // How long a body has been still cannot be read, and so cannot be saved.
    made.setSleepingAllowed(false);
    body = made;
    legs = agent.legs();
    register.owners.put(made, this);
    if (!listed) {
      listed = true;
      register.parts.add(this);
    }
    return made;
  }

  private void destroy() {
    if (body != null) {
      // This ends its contacts, and a listener may still ask whose it is.
      Body old = body;
      dying = true;
      try {
        world.destroyBody(old);
      } finally {
        dying = false;
      }
      register.owners.remove(old);
      body = null;
    }
  }

  /** The agents' bodies in one world. */
  static final class Register {
    /** Whether a body has been put somewhere since the last step. */
    boolean moved;

    private final IdentityHashMap<Body, AgentBody> owners = new IdentityHashMap<>();
    private final List<AgentBody> parts = new ArrayList<>();

    @Nullable AgentBody find(Body body) {
      return owners.get(body);
    }

    void destroyLeftovers() {
      for (int i = parts.size() - 1; i >= 0; i--) {
        AgentBody part = parts.get(i);
        if (part.isLeftover()) {
          part.destroy();
          part.listed = false;
          parts.remove(i);
        }
      }
    }
  }
}
