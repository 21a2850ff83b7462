package prowl.snapshot;

/** A save was refused. The running world is as it was before the attempt. */
public final class SaveException extends RuntimeException {
  private static final long serialVersionUID = 1;

  SaveException(String message) {
    super(message);
  }

  SaveException(String message, Throwable cause) {
    super(message, cause);
  }
}
