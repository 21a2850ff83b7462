package prowl.navigation;

import java.util.ArrayList;
import java.util.List;
import prowl.collision.GridWorld;
import prowl.internal.Words;
import prowl.internal.grid.GridCells;
import prowl.internal.ground.Body;
import prowl.internal.ground.Floor;
import prowl.internal.ground.Footing;
import prowl.internal.ground.SoundWays;
import prowl.math.GroundPlane;

/** A grid as something to walk on. Bodies that fit the same cells share one map of them. */
final class GridFloor implements Floor {
  static final int MAX_RADIUS_IN_CELLS = 32;

  final GridWorld grid;
  private final List<WalkMap> maps = new ArrayList<>();

  GridFloor(GridWorld grid) {
    this.grid = grid;
  }

  @Override
  public GroundPlane plane() {
    return grid.layout().plane();
  }

  @Override
  public long revision() {
    return GridCells.of(grid).revision();
  }

  @Override
  public boolean hasStoreys() {
    return false;
  }

  @Override
  public String refusal(Body body) {
    double widest = MAX_RADIUS_IN_CELLS * grid.layout().cellSize();
    return body.radius <= widest
        ? ""
        : ("a radius of " + Words.number(body.radius) + " is more than 32 cells of the grid")
            + (". Use at most " + Words.number(widest) + ", or larger cells");
  }

  @Override
  public Footing footing(Body body) {
    return new GridFooting(
        this, body, body.fourWay ? GridFooting.Style.FOUR_WAY : GridFooting.Style.SNUG);
  }

  @Override
  public SoundWays soundWays() {
    return SoundPaths.of(grid);
  }

  WalkMap map(long mask, Footprint footprint) {
    for (WalkMap map : maps) {
      if (map.serves(mask, footprint)) {
        return map;
      }
    }
    WalkMap map = new WalkMap(grid, mask, footprint);
    maps.add(map);
    return map;
  }
}
