package prowl.snapshot;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** A growing buffer that writes the save format's numbers. */
final class ByteSink {
  private byte[] bytes = new byte[1024];
  private int size;

  int size() {
    return size;
  }

  void writeByte(int value) {
    reserve(1);
    bytes[size++] = (byte) value;
  }

  void writeInt(int value) {
    reserve(4);
    size += 4;
    patchInt(size - 4, value);
  }

  void patchInt(int offset, int value) {
    ByteBuffer.wrap(bytes).putInt(offset, value);
  }

  void writeLong(long value) {
    writeInt((int) (value >>> 32));
    writeInt((int) value);
  }

  /** Seven bits a byte, lowest first; the top bit says that more follow. */
  void writeCount(long value) {
    long rest = value;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      writeByte((int) rest | 0x80);
    }
    writeByte((int) rest);
  }

  /** Moves the sign to the lowest bit, so that small negative numbers stay short. */
  void writeSigned(long value) {
    writeCount((value << 1) ^ (value >> 63));
  }

  /** UTF-16 units rather than UTF-8, so that any Java string comes back unchanged. */
  void writeText(String text) {
    writeCount(text.length());
    for (int i = 0; i < text.length(); i++) {
      writeCount(text.charAt(i));
    }
  }

  void writeAll(ByteSink other) {
    reserve(other.size);
    System.arraycopy(other.bytes, 0, bytes, size, other.size);
    size += other.size;
  }

  byte[] toBytes() {
    return Arrays.copyOf(bytes, size);
  }

  private void reserve(int more) {
    if (more > SaveEnvelope.MAX_BYTES - size) {
      throw new IllegalStateException("The save would be larger than 1 GiB. Sync less.");
    }
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, (int) Math.min(2L * (size + more), SaveEnvelope.MAX_BYTES));
    }
  }
}
