package prowl.bench;

/** Two sides gave different answers, so comparing their times would mean nothing. */
final class Mismatch extends RuntimeException {
  private static final long serialVersionUID = 1;

  Mismatch(String message) {
    super(message);
  }
}
