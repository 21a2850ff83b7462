package prowl.fsm;

/** Why a machine changes state. */
enum Cause {
  START("start"),
  CHANGE("change"),
  REVERT("revert"),
  RESTART("restart"),
  RESET("reset"),
  GUARD("guard"),
  SIGNAL("signal"),
  TIMEOUT("timeout"),
  SCRIPT("script"),
  RESUME("resume"),
  SWAP("swap"),
  SUCCESS("success"),
  FAILURE("failure"),
  /** A state went on to one of its destinations, which does not tell how it ended. */
  END("end");

  /** How a trace gives it. */
  final String word;

  Cause(String word) {
    this.word = word;
  }

  /** Returns whether a change to an active state enters it anew, rather than doing nothing. */
  boolean reenters() {
    return this != CHANGE && this != REVERT && this != GUARD;
  }
}
