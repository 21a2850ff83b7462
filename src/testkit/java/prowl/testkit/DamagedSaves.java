package prowl.testkit;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import prowl.math.RandomStream;

/** Makes saves whose damage only the reader's own checks can catch. */
public final class DamagedSaves {
  private static final int HEADER_BYTES = 12;
  private static final int CHECKSUM_BYTES = 4;

  private DamagedSaves() {}

  /** Returns a copy with one byte of its content changed, and a checksum to match. */
  public static byte[] resealed(byte[] save, RandomStream random) {
    byte[] damaged = save.clone();
    int end = save.length - CHECKSUM_BYTES;
    int change = random.chance(0.5) ? 1 << random.nextInt(3) : random.roll(1, 255);
    damaged[random.roll(HEADER_BYTES, end - 1)] ^= (byte) change;
    CRC32 checksum = new CRC32();
    checksum.update(damaged, 0, end);
    ByteBuffer.wrap(damaged).putInt(end, (int) checksum.getValue());
    return damaged;
  }
}
