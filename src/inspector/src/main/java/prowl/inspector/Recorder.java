package prowl.inspector;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import prowl.agent.Zone;
import prowl.collision.GridWorld;
import prowl.internal.Checks;
import prowl.internal.Mistakes;
import prowl.math.GroundPlane;
import prowl.movement.Movement;
import prowl.perception.Perception;
import prowl.sim.Simulation;
import prowl.trace.DebugDrawable;

/**
 * Records the last minutes of a simulation, and writes them as one HTML page that opens from disk.
 *
 * <p>It keeps decisions on the tick that they change, and poses, memories and debug drawing about
 * ten times a second. A {@link Movement} among the simulation's systems is recorded with its
 * ground. After a rollback or a load it drops the abandoned future. It never changes the game, and
 * belongs to the simulation's thread.
 */
public final class Recorder {
  private final Session session;
  private final History history;
  private final String title;

  private Recorder(Session session, History history, String title) {
    this.session = session;
    this.history = history;
    this.title = title;
  }

  /** Starts recording the last five minutes of a zone: its level, and all that its agents do. */
  public static Recorder attach(Zone zone) {
    return builder(zone).attach();
  }

  /** Starts recording the last five minutes of every agent's decisions and drawing. */
  public static Recorder attach(Simulation simulation) {
    return builder(simulation).attach();
  }

  /** Starts recording the last five minutes of every agent, with its senses and the level. */
  public static Recorder attach(Simulation simulation, Perception perception) {
    return builder(simulation).perception(perception).attach();
  }

  /** Returns a builder, for a zone's recorder with other settings. */
  public static Builder builder(Zone zone) {
    return new Builder(Checks.notNull("Zone", zone).simulation(), zone)
        .perception(zone.perception());
  }

  /** Returns a builder, for a recorder with other settings. */
  public static Builder builder(Simulation simulation) {
    return new Builder(Checks.notNull("Simulation", simulation), null);
  }

  /**
   * Writes the window, up to the last finished tick, and goes on recording. It creates missing
   * folders, and replaces an existing file in one step, so a failure leaves the old one whole.
   *
   * @return the file's absolute path
   */
  public Path write(Path file) throws IOException {
    Path absolute = Checks.notNull("Recording file", file).toAbsolutePath();
    session.catchUp();
    Page.write(session.facts(title), history, absolute);
    return absolute;
  }

  /** Stops recording, if it has not stopped yet. What was recorded can still be written. */
  public void detach() {
    session.detach();
  }

  /** The settings of a recorder. */
  public static final class Builder {
    /** A word takes 12 bytes, and arrays keep up to half as much again in reserve. */
    private static final int WORDS_PER_MEGABYTE = (1 << 20) / 16;

    private final Simulation simulation;
    private final @Nullable Zone zone;
    private final List<DebugDrawable> walls = new ArrayList<>();
    private @Nullable Perception perception;
    private @Nullable GroundPlane plane;
    private double windowSeconds = 300;
    private int megabytes = 256;
    private String title = "Recording";
    private LongPredicate agents = id -> true;
    private LongFunction<? extends @Nullable String> names = id -> "";

    private Builder(Simulation simulation, @Nullable Zone zone) {
      this.simulation = simulation;
      this.zone = zone;
    }

    /**
     * Records this perception's poses, cones and memories, and its collision world if that is
     * {@link DebugDrawable}, or the parts of a combined one that are. Its sight tests and sounds
     * are recorded if it is one of the simulation's systems.
     */
    public Builder perception(Perception perception) {
      this.perception = Checks.notNull("Perception", perception);
      return this;
    }

    /** Sets how much game time is kept. The default is 300. */
    public Builder window(double seconds) {
      windowSeconds = seconds;
      return this;
    }

    /** Sets roughly how much heap to use before shortening the window. The default is 256. */
    public Builder memoryLimit(int megabytes) {
      this.megabytes = megabytes;
      return this;
    }

    /**
     * Records only the agents with these ids. Others appear on the map once one of these has sensed
     * them. The test must give the same answer each time.
     */
    public Builder agents(LongPredicate chosen) {
      agents = Checks.notNull("Chosen agents", chosen);
      return this;
    }

    /** Sets the page's title. */
    public Builder title(String title) {
      this.title = Checks.notNull("Title", title);
      return this;
    }

    /**
     * Names agents by id, as they appear. One whose name is null or empty goes by its kind, or else
     * its population, and its id.
     */
    public Builder names(LongFunction<? extends @Nullable String> names) {
      this.names = Checks.notNull("Agent names", names);
      return this;
    }

    /** Adds walls that the perception cannot supply, such as the outline of an engine's level. */
    public Builder walls(DebugDrawable part) {
      walls.add(Checks.notNull("Walls", part));
      return this;
    }

    /** Sets the ground plane. The default is the perception's, a movement's, a grid's, or XY. */
    public Builder plane(GroundPlane plane) {
      this.plane = Checks.notNull("Ground plane", plane);
      return this;
    }

    /**
     * Starts recording. Call it between ticks.
     *
     * @throws IllegalArgumentException naming every setting that is wrong
     */
    public Recorder attach() {
      List<DebugDrawable> level = new ArrayList<>(walls);
      if (perception != null && perception.world() instanceof DebugDrawable world) {
        level.add(0, world);
      }
      GroundPlane ground = ground();
      validate(ground);
      long windowTicks = Math.max(1, Math.round(windowSeconds / simulation.step().dt()));
      History history =
          new History(simulation.ticks(), windowTicks, (long) megabytes * WORDS_PER_MEGABYTE);
      Session session =
          new Session(
              simulation,
              perception,
              level.stream().flatMap(Walls::partsOf).distinct().toList(),
              ground,
              history,
              new Cast(history, agents, names, zone));
      session.attach();
      return new Recorder(session, history, title);
    }

    private GroundPlane ground() {
      if (plane != null) {
        return plane;
      }
      if (perception != null) {
        return perception.plane();
      }
      for (DebugDrawable system : new Parts().of(simulation).found) {
        if (system instanceof Movement movement) {
          return movement.ground().plane();
        }
      }
      for (DebugDrawable part : walls) {
        if (part instanceof GridWorld grid) {
          return grid.layout().plane();
        }
      }
      return GroundPlane.XY;
    }

    private void validate(GroundPlane ground) {
      Mistakes mistakes = new Mistakes();
      mistakes.check(() -> Checks.positive("Window in seconds", windowSeconds));
      mistakes.check(
          () -> Checks.within("Memory limit in megabytes", megabytes, 1, Integer.MAX_VALUE));
      if (perception != null && perception.plane() != ground) {
        mistakes.add(
            "The plane is %s, but the perception's is %s. Leave the plane unset."
                .formatted(ground, perception.plane()));
      }
      mistakes.throwIfAny("Recorder");
    }
  }
}
