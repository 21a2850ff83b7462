package prowl.tree;

/** The kinds of node, as errors, traces and saves name them. */
enum NodeType {
  TASK("task"),
  CONDITION("condition"),
  WAIT("wait"),
  SEQUENCE("sequence"),
  FALLBACK("fallback"),
  PRIORITY("priority"),
  PARALLEL("parallel"),
  RACE("race"),
  RANDOM("random"),
  UTILITY("utility"),
  GUARD("guard"),
  SUBTREE("subtree"),
  INVERT("invert"),
  REPEAT("repeat"),
  RETRY("retry"),
  TIMEOUT("timeout"),
  COOLDOWN("cooldown");

  final String word;

  NodeType(String word) {
    this.word = word;
  }

  /** Returns whether the game names a node of this kind. */
  boolean isNamed() {
    return switch (this) {
      case INVERT, REPEAT, RETRY, TIMEOUT, COOLDOWN -> false;
      default -> true;
    };
  }

  boolean runsSeveralChildren() {
    return this == PARALLEL || this == RACE;
  }

  String describe(String name) {
    return word + " \"" + name + '"';
  }
}
