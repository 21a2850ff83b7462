package prowl.collision;

import java.util.ArrayList;
import java.util.List;
import prowl.trace.DebugDraw;
import prowl.trace.DebugDrawable;

/** The lines and circles that a world draws. */
record Wireframe(List<List<Double>> lines, List<List<Double>> circles) implements DebugDraw {
  static Wireframe of(DebugDrawable drawable) {
    Wireframe wireframe = new Wireframe(new ArrayList<>(), new ArrayList<>());
    drawable.draw(wireframe);
    return wireframe;
  }

  @Override
  public void line(double x1, double y1, double z1, double x2, double y2, double z2, int rgba) {
    lines.add(List.of(x1, y1, z1, x2, y2, z2));
  }

  @Override
  public void circle(double x, double y, double z, double radius, int rgba) {
    circles.add(List.of(x, y, z, radius));
  }

  @Override
  public void label(double x, double y, double z, String text, int rgba) {
    throw new AssertionError("A world draws no text, found " + text);
  }
}
