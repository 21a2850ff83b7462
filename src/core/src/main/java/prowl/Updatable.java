package prowl;

/** Something that moves on with game time: an agent, or a system of a simulation. */
@FunctionalInterface
public interface Updatable {
  /** Moves on by {@code dt} seconds of game time. */
  void update(double dt);
}
