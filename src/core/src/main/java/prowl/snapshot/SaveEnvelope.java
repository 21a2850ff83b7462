package prowl.snapshot;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** What surrounds a save's content: a mark, the format version, the length and a checksum. */
final class SaveEnvelope {
  static final int MAX_BYTES = 1 << 30;
  static final int HEADER_BYTES = 12;

  private static final int MARK = 'P' << 24 | 'R' << 16 | 'W' << 8 | 'L';
  private static final int VERSION = 1;
  private static final int CHECKSUM_BYTES = 4;

  private SaveEnvelope() {}

  static byte[] seal(ByteSink content) {
    ByteSink save = new ByteSink();
    save.writeInt(MARK);
    save.writeInt(VERSION);
    save.writeInt(HEADER_BYTES + content.size() + CHECKSUM_BYTES);
    save.writeAll(content);
    save.writeInt(0);
    byte[] bytes = save.toBytes();
    ByteBuffer.wrap(bytes).putInt(bytes.length - CHECKSUM_BYTES, checksum(bytes));
    return bytes;
  }

  static ByteSource open(byte[] bytes) {
    checkHeader(bytes, bytes.length);
    if (ByteBuffer.wrap(bytes).getInt(bytes.length - CHECKSUM_BYTES) != checksum(bytes)) {
      throw new SaveException("The save is corrupt: its checksum does not match its content.");
    }
    return new ByteSource(bytes, HEADER_BYTES, bytes.length - CHECKSUM_BYTES);
  }

  /**
   * Checks a save of {@code size} bytes from its first ones, so that a wrong file is never read.
   */
  static void checkHeader(byte[] start, long size) {
    ByteBuffer header = ByteBuffer.wrap(start);
    if (size >= 4 && header.getInt(0) != MARK) {
      throw new SaveException("This is not a Prowl save: it does not begin with \"PRWL\".");
    }
    if (size < HEADER_BYTES + CHECKSUM_BYTES) {
      throw new SaveException("The save is truncated: it has only " + size + " bytes.");
    }
    int version = header.getInt(4);
    if (version != VERSION) {
      throw new SaveException(
          version > VERSION
              ? "The save has format "
                  + version
                  + ", and this Prowl reads up to "
                  + VERSION
                  + ". Load it with a newer version."
              : "The save is corrupt: there is no format " + version + ".");
    }
    int declared = header.getInt(8);
    if (size != declared || size > MAX_BYTES) {
      throw new SaveException(
          "The save is "
              + (size < declared ? "truncated" : "corrupt")
              + ": it has "
              + size
              + " bytes, and its header says "
              + declared
              + ".");
    }
  }

  private static int checksum(byte[] save) {
    CRC32 crc = new CRC32();
    crc.update(save, 0, save.length - CHECKSUM_BYTES);
    return (int) crc.getValue();
  }
}
