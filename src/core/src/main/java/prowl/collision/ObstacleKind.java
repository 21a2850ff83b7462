package prowl.collision;

/** The form of an obstacle in a shape world. Saves hold these names. */
enum ObstacleKind {
  BOX,
  SPHERE,
  RECTANGLE,
  CIRCLE,
  POLYGON,
  WALL,
  /** Stands for an obstacle of the baseline that was removed, so that a save can say so. */
  REMOVED;

  /** Returns whether it is an outline on the ground, which rises straight up. */
  boolean isUpright() {
    return this != BOX && this != SPHERE;
  }

  boolean hasPoints() {
    return this == POLYGON || this == WALL;
  }
}
