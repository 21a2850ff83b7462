package prowl.perception;

/** How two teams stand to each other. */
public enum Attitude {
  /** Allies, who get each other's calls. The default within a team. */
  FRIENDLY,
  /** Neither allies nor enemies. */
  NEUTRAL,
  /** Enemies. The default between different teams. */
  HOSTILE
}
