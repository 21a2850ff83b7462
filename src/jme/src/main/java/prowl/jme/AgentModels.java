package prowl.jme;

import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import prowl.agent.Agent;
import prowl.agent.Zone;
import prowl.internal.Checks;
import prowl.math.GroundPlane;
import prowl.movement.Walker;

/**
 * Keeps a model for each of some agents, in its place and facing its way. Attach its {@link #node}
 * to the scene. In each frame, after the app states have run, it makes models for those who are new
 * and removes the models of those who have gone, whether by a spawn, a despawn, a load or a
 * rollback. An agent from a pool gets a new model with its new id.
 *
 * <p>A model's origin goes to the agent's feet, its +Z ahead and its +Y up, between the last two
 * ticks. Its scale stays. To shift or turn a model, put it inside a node.
 *
 * @param <T> the game's type of agent
 */
public final class AgentModels<T extends Agent> {
  private final Iterable<? extends T> agents;
  private final Function<? super T, ? extends Spatial> maker;
  private final Node node = new Node("agents");
  private final List<Shown<T>> shown = new ArrayList<>();
  private final IdentityHashMap<T, Shown<T>> byAgent = new IdentityHashMap<>();
  private final IdentityHashMap<Spatial, T> byModel = new IdentityHashMap<>();
  private final Vector3d scratch = new Vector3d();
  private final Vector3f ahead = new Vector3f();
  private final Vector3f side = new Vector3f();
  private final Quaternion rotation = new Quaternion();
  private long frame;

  private AgentModels(Iterable<? extends T> agents, Function<? super T, ? extends Spatial> maker) {
    this.agents = agents;
    this.maker = maker;
    node.addControl(new Follower());
  }

  /**
   * Returns models for these agents.
   *
   * @param agents a population, or any collection, such as a list of players. It is read each
   *     frame.
   * @param maker returns a new model for an agent
   */
  public static <T extends Agent> AgentModels<T> of(
      Iterable<? extends T> agents, Function<? super T, ? extends Spatial> maker) {
    return new AgentModels<>(
        Checks.notNull("Agents", agents), Checks.notNull("Model maker", maker));
  }

  /** Returns the parent of the models. They follow their agents while it is in the scene. */
  public Node node() {
    return node;
  }

  /**
   * Returns the model of one of the agents, as for playing an animation, and makes it if need be.
   * Ask each time: it may be another after a load or a rollback.
   *
   * @throws IllegalStateException if the agent has gone, and so has its model
   */
  public Spatial modelOf(T agent) {
    return show(Checks.notNull("Agent", agent)).model;
  }

  /** Returns the agent whose model is or holds this spatial, such as one clicked on, or null. */
  public @Nullable T agentOf(Spatial spatial) {
    for (Spatial at = Checks.notNull("Spatial", spatial); at != null; at = at.getParent()) {
      T agent = byModel.get(at);
      if (agent != null) {
        return agent;
      }
    }
    return null;
  }

  private void follow() {
    frame++;
    for (T agent : agents) {
      if (agent.isPresent()) {
        Shown<T> entry = show(agent);
        entry.frame = frame;
        pose(agent, entry.model);
      }
    }
    for (int i = shown.size() - 1; i >= 0; i--) {
      Shown<T> entry = shown.get(i);
      if (entry.frame != frame) {
        entry.model.removeFromParent();
        byAgent.remove(entry.agent, entry);
        byModel.remove(entry.model);
        shown.remove(i);
      }
    }
  }

  private Shown<T> show(T agent) {
    Shown<T> entry = byAgent.get(agent);
    if (entry != null && entry.id == agent.id()) {
      return entry;
    }
    if (!agent.isPresent()) {
      throw new IllegalStateException(
          "Agent " + agent.id() + " has gone, and so has its model. Check with isPresent() first.");
    }
    Spatial model = maker.apply(agent);
    if (model == null || byModel.containsKey(model)) {
      throw new IllegalStateException(
          "Agent "
              + agent.id()
              + ": the maker must return a new model each time, such as a clone.");
    }
    entry = new Shown<>(agent, model);
    shown.add(entry);
    byAgent.put(agent, entry);
    byModel.put(model, agent);
    node.attachChild(model);
    pose(agent, model);
    return entry;
  }

  private void pose(T agent, Spatial model) {
    Zone zone = agent.zone();
    Walker legs = zone.movement().find(agent.id());
    if (legs == null && zone.perception().find(agent.id()) == null) {
      return;
    }
    Vector3d at =
        legs == null ? agent.senses().position(scratch) : legs.position(zone.alpha(), scratch);
    model.setLocalTranslation((float) at.x, (float) at.y, (float) at.z);
    Vector3d facing =
        legs == null ? agent.senses().facing(scratch) : legs.facing(zone.alpha(), scratch);
    ahead.set((float) facing.x, (float) facing.y, (float) facing.z);
    Vector3f up = zone.ground().plane() == GroundPlane.XZ ? Vector3f.UNIT_Y : Vector3f.UNIT_Z;
    // A turret may look straight up or down, and then any other direction will do.
    boolean upright = ahead.cross(up, side).lengthSquared() > 0;
    rotation.lookAt(ahead, upright ? up : Vector3f.UNIT_X);
    model.setLocalRotation(rotation);
  }

  private static final class Shown<T extends Agent> {
    final T agent;
    final long id;
    final Spatial model;

    /** The last frame in which its agent was met. */
    long frame;

    Shown(T agent, Spatial model) {
      this.agent = agent;
      this.id = agent.id();
      this.model = model;
    }
  }

  /** Controls run after every app state, so the models are never a frame behind. */
  private final class Follower extends AbstractControl {
    @Override
    protected void controlUpdate(float frameSeconds) {
      follow();
    }

    @Override
    protected void controlRender(RenderManager renderer, ViewPort viewPort) {}
  }
}
