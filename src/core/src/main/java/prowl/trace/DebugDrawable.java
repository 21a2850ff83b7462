package prowl.trace;

/**
 * Something that can draw its present state. A simulation draws the systems and agents that
 * implement this.
 */
@FunctionalInterface
public interface DebugDrawable {
  /** Draws into the sink, and changes no run state. */
  void draw(DebugDraw sink);
}
