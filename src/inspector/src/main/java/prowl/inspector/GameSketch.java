package prowl.inspector;

import java.util.List;
import prowl.Ids;
import prowl.math.GroundPlane;
import prowl.sim.Simulation;
import prowl.trace.DebugDrawable;

/** Samples what a simulation draws, and files each agent's shapes under that agent. */
final class GameSketch extends Sketch {
  private final Cast cast;

  /** What the page draws better from other data: the perception and the walls. */
  private final List<DebugDrawable> leftOut;

  private long systems;

  GameSketch(History history, GroundPlane plane, Cast cast, List<DebugDrawable> leftOut) {
    super(history, plane, Topic.DRAWING, false);
    this.cast = cast;
    this.leftOut = leftOut;
  }

  void sample(Simulation simulation) {
    systems = 0;
    simulation.draw(this);
  }

  @Override
  public boolean shows(DebugDrawable source, long agent) {
    begin(agent, "", agent == Ids.NOBODY ? systems++ << 32 : 0);
    return cast.isChosen(agent) && !leftOut.contains(source);
  }
}
