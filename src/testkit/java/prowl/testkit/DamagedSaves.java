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
    return seal(damaged);
  }

  /** Makes a save's length and checksum match its content, in place, if it has room for them. */
  public static byte[] seal(byte[] save) {
    int end = save.length - CHECKSUM_BYTES;
    if (end >= HEADER_BYTES) {
      ByteBuffer.wrap(save).putInt(HEADER_BYTES - 4, save.length);
      CRC32 checksum = new CRC32();
      checksum.update(save, 0, end);
      ByteBuffer.wrap(save).putInt(end, (int) checksum.getValue());
    }
    return save;
  }
}
