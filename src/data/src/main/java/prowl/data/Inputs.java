package prowl.data;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What one reading took in, from which a {@link LiveFile} tells when to read again. */
final class Inputs {
  /** Every file on disk that was asked for, even if it was missing or broken. */
  final Set<Path> paths = new LinkedHashSet<>();

  /** What was read, to tell a save that changed nothing. */
  final List<ByteBuffer> contents = new ArrayList<>();

  /** Whether a file could not be opened, which may pass without its changing. */
  boolean wasShutOut;
}
