package prowl.inspector;

/** What a {@link Track} is about. The page knows these by their names in lower case. */
enum Topic {
  /** The population that an agent is in, and its kind. */
  LIFE(Source.ANNOUNCED),
  /** The active state, by machine and depth. */
  STATE(Source.ANNOUNCED),
  /** A state that an interruption has set aside, by machine and a hash of its name. */
  SUSPENDED(Source.ANNOUNCED),
  /** A node's name, type and parent, by tree and node. */
  NODE(Source.ANNOUNCED),
  /** Whether a node is running or how it last ended, by tree and node. */
  RUN(Source.ANNOUNCED),
  /** A blackboard entry, by key. */
  BOARD(Source.ANNOUNCED),
  /** A walker's slot in a formation. */
  SLOT(Source.ANNOUNCED),
  /** The attack turn that an agent holds or awaits. */
  TURN(Source.ANNOUNCED),
  /** The answer to a spot query, for as long as it stands. */
  CLAIM(Source.ANNOUNCED),
  /** The candidates of a spot query. */
  SPOTS(Source.REPORTED),
  /** One of the game's own values, by name. */
  VALUE(Source.REPORTED),
  /** A whole pick, by scorer. */
  PICK(Source.REPORTED),
  /** The last use or failed attempt of an option, by its name. */
  USE(Source.REPORTED),
  /** The tick of the last pick that was kept, as a later pick found it, by scorer. */
  REPICK(Source.REPORTED),
  /** A finished look. */
  LOOK(Source.REPORTED),
  /** A walker's order, status and reason. */
  WALK(Source.REPORTED),
  /** That an agent jumped in this tick, and its pose just before. */
  JUMP(Source.PASSING),
  /** Whatever else happened to an agent in one tick. */
  EVENT(Source.PASSING),
  /** The sounds made in one tick. */
  SOUND(Source.PASSING),
  /** That a chosen agent sensed this one, which was not chosen. */
  MET(Source.PASSING),
  /** The game's name for an agent, or an empty one. */
  NAME(Source.SAMPLED),
  /** A position and a heading. */
  POSE(Source.SAMPLED),
  /** What decides whether others sense an agent, apart from its pose. */
  PRESENCE(Source.SAMPLED),
  /** A sensor's settings, and then its cones. */
  SENSES(Source.SAMPLED),
  /** The targets that a sensor sees. */
  SIGHT(Source.SAMPLED),
  /** What a sensor remembers, a row for each target. */
  MEMORY(Source.SAMPLED),
  /** A walker's gait, and then the points that it has yet to pass. */
  ROUTE(Source.SAMPLED),
  /** Debug shapes, by batch. */
  DRAWING(Source.SAMPLED),
  /** A grid's size and place, by part of the level. */
  GRID(Source.LEVEL),
  /** The runs of wall cells in a grid, by part of the level and row. */
  CELLS(Source.LEVEL),
  /** The runs of a grid's cells that cost more than 1, by part of the level and row. */
  COSTS(Source.LEVEL),
  /** A grid's named doors, by part of the level. */
  DOORS(Source.LEVEL),
  /** A mesh world's triangles, by part of the level. */
  FACES(Source.LEVEL),
  /** A navigation mesh's settings, surface, rim and links, by part of the level. */
  FLOOR(Source.LEVEL),
  /** Whether an area of a navigation mesh is shut, and its cost, by part of the level and area. */
  AREA(Source.LEVEL),
  /** The shapes of other walls, by part of the level and batch. */
  OUTLINE(Source.LEVEL);

  /** How a topic's frames arrive, which decides when they repeat, end and expire. */
  enum Source {
    /** Traced when it changes, and again whenever tracing begins. */
    ANNOUNCED,
    /** Traced when it happens, and stands until the next. */
    REPORTED,
    /** Traced when it happens, and says nothing about later ticks. */
    PASSING,
    /** Read at each sample. What a sample leaves out has ended. */
    SAMPLED,
    /** Read when it may have changed. */
    LEVEL
  }

  final Source source;

  Topic(Source source) {
    this.source = source;
  }
}
