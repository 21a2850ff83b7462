package prowl.navigation;

import prowl.math.GroundPlane;

/** What a path is wanted for, and the cells that this comes to on the map as it is now. */
final class Trip {
  double fromX;
  double fromDepth;
  double toX;
  double toDepth;
  double height;

  /** Where the path begins, or {@link WalkMap#NO_CELL} if it cannot. */
  int startCell;

  int goalCell;

  /** The goal's cell if it can be reached, and otherwise the nearest that can. */
  int targetCell;

  boolean startsOnGrid;
  boolean startsInOwnCell;
  boolean endsAtGoal;

  void plan(WalkMap map, double x1, double y1, double z1, double x2, double y2, double z2) {
    GroundPlane plane = map.grid.layout().plane();
    fromX = x1;
    fromDepth = plane.depth(y1, z1);
    toX = x2;
    toDepth = plane.depth(y2, z2);
    height = plane.height(y1, z1);
    startCell = map.entryFrom(map.clampedCellAt(fromX, fromDepth));
    if (startCell != WalkMap.NO_CELL) {
      goalCell = map.clampedCellAt(toX, toDepth);
      targetCell = map.nearestReachable(startCell, goalCell);
      int ownCell = map.cellAt(fromX, fromDepth);
      startsOnGrid = ownCell != WalkMap.NO_CELL;
      startsInOwnCell = startCell == ownCell;
      endsAtGoal = targetCell == map.cellAt(toX, toDepth);
    }
  }
}
