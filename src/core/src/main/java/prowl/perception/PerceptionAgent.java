package prowl.perception;

import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import prowl.Ids;
import prowl.internal.Checks;
import prowl.internal.Flicks;

/**
 * The game's handle on one agent of a {@link Perception}: it pushes the pose in, and reads what the
 * agent senses. Keep it in a field. An agent starts at the origin, facing +x, on team 0.
 *
 * <p>Changes count from the next update. Once the agent is removed it senses nothing, and changing
 * it throws {@link IllegalStateException}, unless a rollback brings it back. NaN, infinity and
 * coordinates beyond 1e15 are refused with {@link IllegalArgumentException}.
 */
public final class PerceptionAgent extends AgentState {
  final Sensor sensor;

  private @Nullable Memory focus;

  PerceptionAgent(
      Scene scene, long id, long layers, Senses senses, @Nullable PerceptionListener listener) {
    super(scene, id, layers, senses, listener);
    sensor = new Sensor(this, senses);
  }

  /** Returns the game's id for this agent. */
  public long id() {
    return id;
  }

  /** Returns the senses. An agent that was added without any has no cones and no hearing. */
  public Senses senses() {
    return senses;
  }

  /**
   * Swaps the senses, and returns the agent. It looks with them in the next update, whatever their
   * interval. It keeps its memories, which now last as long as the new senses say, and the object
   * that {@link #focus} gave.
   */
  public PerceptionAgent setSenses(Senses senses) {
    requirePresent();
    sensor.swap(Checks.notNull("Senses", senses));
    return this;
  }

  /** Returns false once the agent is removed, or a load or rollback has left it out. */
  public boolean isPresent() {
    return isInScene();
  }

  /** Moves the agent, and returns it. */
  public PerceptionAgent setPosition(Vector3fc position) {
    return setPosition(position.x(), position.y(), position.z());
  }

  /** Moves the agent, and returns it. */
  public PerceptionAgent setPosition(double x, double y, double z) {
    requirePresent();
    Space.checkPoint("Position", x, y, z);
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  /**
   * Says that the agent jumped to its position, and returns it. Those who see it before and after
   * infer no velocity from the two.
   */
  public PerceptionAgent markTeleported() {
    requirePresent();
    teleportedAt = scene.now;
    return this;
  }

  /** Turns the agent to a direction of any length but 0, and returns it. */
  public PerceptionAgent setFacing(Vector3fc direction) {
    return setFacing(direction.x(), direction.y(), direction.z());
  }

  /** Turns the agent to a direction of any length but 0, and returns it. */
  public PerceptionAgent setFacing(double x, double y, double z) {
    requirePresent();
    double length = Space.facingLength(x, y, z);
    facingX = x / length;
    facingY = y / length;
    facingZ = z / length;
    return this;
  }

  /** Puts the agent on other layers, and returns it. */
  public PerceptionAgent setLayers(long layers) {
    requirePresent();
    this.layers = layers;
    return this;
  }

  /** Puts the agent on a team from 0 to 63, and returns it. */
  public PerceptionAgent setTeam(int team) {
    requirePresent();
    if (Teams.check(team) != this.team && !isNewcomer()) {
      scene.turnover.noteSidesChanged();
    }
    this.team = team;
    return this;
  }

  /** Hides the agent from sight or shows it, and returns it. It still senses, and can be heard. */
  public PerceptionAgent setHidden(boolean hidden) {
    requirePresent();
    if (hidden && !this.hidden) {
      scene.turnover.noteVanished(id);
    }
    this.hidden = hidden;
    return this;
  }

  /**
   * Sets the factor, from 0 to a million, on how fast those who see this agent grow aware of it,
   * and returns the agent. The default is 1; use less for shadow or crouching.
   */
  public PerceptionAgent setConspicuousness(double factor) {
    requirePresent();
    conspicuousness = Awareness.checkFactor("Conspicuousness", factor);
    return this;
  }

  /**
   * Sets the share, from 0 to 1, of each cone's range and lose-sight range within which this agent
   * can be seen, and returns the agent. The default is 1; use less for crouching.
   */
  public PerceptionAgent setVisibility(double share) {
    requirePresent();
    visibility = Checks.within("Visibility", share, 0, 1);
    return this;
  }

  /**
   * Makes the position that of the agent's feet, with a body this tall above them, and returns the
   * agent. It sees, hears and makes its sounds at 90% of the height, unless its senses have an eye
   * height of their own for the first two. Its target points become its head, there, and its hips,
   * at 45%. With 0, the default, it is a point.
   */
  public PerceptionAgent setHeight(double height) {
    requirePresent();
    this.height = Checks.within("Agent height", height, 0, Space.MAX_COORDINATE);
    ownPoints().stack(scene.upY, scene.upZ, HEAD * height, HIPS * height);
    return this;
  }

  /**
   * Sets the points by which the agent is seen, such as head and feet, and returns it. They are
   * offsets from its position, and do not turn with it. They are tried in order until one is seen.
   *
   * @throws IllegalArgumentException if there are none
   */
  public PerceptionAgent setTargetPoints(Vector3fc... offsets) {
    requirePresent();
    ownPoints().set(offsets);
    return this;
  }

  /** As {@link #setTargetPoints(Vector3fc...)}, from the x, y and z of each point in turn. */
  public PerceptionAgent setTargetPoints(double x, double y, double z, double... more) {
    requirePresent();
    ownPoints().set(x, y, z, more);
    return this;
  }

  /**
   * Makes the agent look at most this often, as for one far from the player, and returns it. With 0
   * the interval of its senses applies again. Hearing, awareness and forgetting keep their pace.
   */
  public PerceptionAgent setInterval(double seconds) {
    requirePresent();
    interval = Flicks.of("Look interval", seconds);
    return this;
  }

  /** Stores the position in {@code dest}, and returns that. */
  public Vector3d position(Vector3d dest) {
    return dest.set(x, y, z);
  }

  /** Stores the position in {@code dest}, and returns that. */
  public Vector3f position(Vector3f dest) {
    return dest.set((float) x, (float) y, (float) z);
  }

  /** Stores where the agent sees and hears from in {@code dest}, and returns that. */
  public Vector3d eye(Vector3d dest) {
    return dest.set(x, eyeY(), eyeZ());
  }

  /** Stores the facing, of length 1, in {@code dest}, and returns that. */
  public Vector3d facing(Vector3d dest) {
    return dest.set(facingX, facingY, facingZ);
  }

  /** Stores the facing, of length 1, in {@code dest}, and returns that. */
  public Vector3f facing(Vector3f dest) {
    return dest.set((float) facingX, (float) facingY, (float) facingZ);
  }

  /** Returns the layers that the agent is on. */
  public long layers() {
    return layers;
  }

  /** Returns the agent's team. */
  public int team() {
    return team;
  }

  /** Returns whether the agent is hidden from sight. */
  public boolean isHidden() {
    return hidden;
  }

  /** Returns the factor on how fast others grow aware of this agent. */
  public double conspicuousness() {
    return conspicuousness;
  }

  /** Returns the share of a cone's range within which this agent can be seen. */
  public double visibility() {
    return visibility;
  }

  /** Returns the height of the body, or 0 for a point. */
  public double height() {
    return height;
  }

  /** Returns how many targets the agent sees. */
  public int visibleCount() {
    return isPresent() ? sensor.visibleCount : 0;
  }

  /** Returns the id of a visible target: nearest first, and the lower id first in a tie. */
  public long visible(int index) {
    return sensor.visible[Checks.index("Visible target", index, visibleCount())];
  }

  /** Returns how far a visible target's position was from the eye, at the last look. */
  public double visibleDistance(int index) {
    return Math.sqrt(
        sensor.squaredDistances[Checks.index("Visible target", index, visibleCount())]);
  }

  /** Returns whether this id is among the visible targets. */
  public boolean sees(long target) {
    return isPresent() && sensor.sees(target);
  }

  /**
   * Returns a view, always the same object, of the target that matters most: the first {@link
   * #memory}. For senses without memory it shows the nearest visible target, where it is now.
   */
  public Memory focus() {
    if (focus == null) {
      focus = new Memory(this);
    }
    return focus;
  }

  /**
   * Returns how many targets the agent remembers, visible ones included. It is 0 without memory.
   */
  public int memoryCount() {
    return sensor.memories == null || !isPresent() ? 0 : sensor.memories.size();
  }

  /**
   * Returns a memory, in order of interest: the highest stage first. Within a stage the visible
   * targets lead, by awareness and then nearness, and the others follow, latest first. A {@link
   * FocusRule} puts its choice first, and threat before the stage.
   */
  public Memory memory(int index) {
    Checks.index("Memory", index, memoryCount());
    return Checks.notNull("Memories", sensor.memories).view(MemoryBlock.HEAD * index);
  }

  /** Returns the memory of a target, or null. */
  public @Nullable Memory findMemory(long target) {
    return sensor.memories == null || !isPresent() ? null : sensor.memories.viewOf(target);
  }

  /**
   * Makes the agent stop seeing and remembering a target at once, as when that has died. Its sounds
   * and blows so far leave no memory either. The events follow in the next update. A target that
   * stays in view is found again, so remove it or hide it too.
   *
   * @param target any id, known to the agent or not
   */
  public void forget(long target) {
    requirePresent();
    sensor.forget(target);
  }

  /** Makes the agent {@link #forget} everybody. */
  public void forgetAll() {
    requirePresent();
    sensor.forgetAll();
  }

  /** Makes a sound at the agent's position, which others hear in the next update. */
  public void emit(Noise noise) {
    requirePresent();
    scene.signals.add(noise, x, y, z).setSource(this).lift = HEAD * height;
  }

  /** Makes a sound elsewhere that counts as this agent's, such as a stone that it threw. */
  public void emit(Noise noise, double x, double y, double z) {
    requirePresent();
    scene.signals.add(noise, x, y, z).setSource(this);
  }

  /** Gives off a stimulus at the agent's position, which others receive in the next update. */
  public void emit(Stimulus stimulus) {
    requirePresent();
    scene.signals.add(stimulus, x, y, z).setSource(this).lift = HEAD * height;
  }

  /** Gives off a stimulus elsewhere that counts as this agent's, such as its trail. */
  public void emit(Stimulus stimulus, double x, double y, double z) {
    requirePresent();
    scene.signals.add(stimulus, x, y, z).setSource(this);
  }

  /** Reports that this agent was hurt by another, from where that one stands. */
  public void reportDamage(PerceptionAgent attacker, double amount) {
    Checks.notNull("Attacker", attacker);
    requirePresent();
    scene.signals.addDamage(this, attacker, amount);
  }

  /**
   * Reports that this agent was hurt. In the next update it becomes fully aware of the attacker at
   * this position, whatever that one's layers. Senses that do not notice friends get only the event
   * for a friend's blow.
   *
   * @param attacker any id, even of an agent that is gone, or {@link Ids#NOBODY}
   * @param amount 0 or more, passed on as the event's strength
   */
  public void reportDamage(long attacker, double amount, double x, double y, double z) {
    requirePresent();
    scene.signals.addDamage(this, attacker, amount, x, y, z);
  }

  /**
   * Changes a target's threat in the next update, as for a taunt or a heal, if the senses go {@link
   * FocusRule#byThreat by threat}. A rise gives the target away as damage does, but fires no {@code
   * DAMAGED}. A negative amount lowers the threat, to 0 at most.
   */
  public void addThreat(PerceptionAgent target, double amount) {
    Checks.notNull("Target", target);
    requirePresent();
    if (Checks.finite("Threat", amount) != 0) {
      Signal signal = scene.signals.addDamage(this, target, 0);
      if (signal != null) {
        signal.threat = amount;
      }
    }
  }

  /**
   * Passes a memory, with its age and awareness, to the friendly agents nearer than {@code radius}.
   * They get it in the next update, through any wall.
   *
   * @throws IllegalStateException if the memory is a focus that knows of no target
   */
  public void callAllies(Memory about, double radius) {
    requirePresent();
    scene.signals.addCall(this, Checks.notNull("Memory", about).required(), radius).lift =
        HEAD * height;
  }

  boolean isFocus(Memory memory) {
    return memory == focus;
  }
}
