package prowl.trace;

import prowl.Ids;

/**
 * Where debug drawing goes. Implement it on top of your renderer. Coordinates are in world units,
 * and colours are 0xRRGGBBAA.
 */
public interface DebugDraw {
  /** Draws a straight line. */
  void line(double x1, double y1, double z1, double x2, double y2, double z2, int rgba);

  /** Draws the outline of a circle that lies flat on the ground. */
  void circle(double x, double y, double z, double radius, int rgba);

  /** Draws text at a point. */
  void label(double x, double y, double z, String text, int rgba);

  /**
   * Returns whether to let a system or an agent draw. A simulation asks just before each does, so
   * this also tells whose the next shapes are.
   *
   * @param agent the agent's id, or {@link Ids#NOBODY} for a system
   */
  default boolean shows(DebugDrawable source, long agent) {
    return true;
  }
}
