package prowl.internal.ground;

import java.util.Collections;
import java.util.List;
import prowl.math.GroundPlane;

/**
 * What stands behind a {@code Ground}: a grid, a navigation mesh or an endless plain. It holds no
 * run state but its doors and costs. Whatever it keeps beside those is a cache, and decides neither
 * an answer nor how much work an answer is said to take.
 */
public interface Floor {
  GroundPlane plane();

  /** Returns a count that rises with each change, a rollback's too. It is only for caches. */
  long revision();

  /**
   * Returns whether one place can lie above another. If not, a foot keeps whatever height it has.
   */
  boolean hasStoreys();

  /**
   * Returns a hash of the shape that its patches are numbered by, which is never 0. Returns 0 if
   * the shape can change, or there is none. Saves hold it, so it must stay as it is.
   */
  default int shapeHash() {
    return 0;
  }

  /** Returns why this body cannot walk here, with a remedy, or an empty text if it can. */
  String refusal(Body body);

  /** Returns the names that a body can avoid here. */
  default List<String> avoidable() {
    return Collections.emptyList();
  }

  /** Returns the radius of the bodies that it was made for, or infinity if it takes many. */
  default double bodyRadius() {
    return Double.POSITIVE_INFINITY;
  }

  /** Likewise their height. */
  default double bodyHeight() {
    return Double.POSITIVE_INFINITY;
  }

  /** Returns new queries for a body that is not refused. They are cheap to make. */
  Footing footing(Body body);

  /** Returns a new query for sound that goes round walls. */
  SoundWays soundWays();
}
