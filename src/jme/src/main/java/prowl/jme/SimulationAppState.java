package prowl.jme;

import com.jme3.app.state.AbstractAppState;
import prowl.internal.Checks;
import prowl.sim.Simulation;

/**
 * Advances a simulation by each frame's time, on the render thread, so agents may change the scene.
 * While the state is disabled or detached, game time stands still.
 */
public final class SimulationAppState extends AbstractAppState {
  private final Simulation simulation;

  private SimulationAppState(Simulation simulation) {
    this.simulation = simulation;
  }

  /** Returns a state to attach to the application's state manager. */
  public static SimulationAppState of(Simulation simulation) {
    return new SimulationAppState(Checks.notNull("Simulation", simulation));
  }

  /** Returns the simulation, for other states that look this one up. */
  public Simulation simulation() {
    return simulation;
  }

  @Override
  public void update(float frameSeconds) {
    simulation.advance(frameSeconds);
  }
}
