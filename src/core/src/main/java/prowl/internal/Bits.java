package prowl.internal;

/** Bit mixing for random streams, hashes and staggering. */
public final class Bits {
  /** 2^64 divided by the golden ratio: an odd step that spreads a counter evenly. */
  public static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private Bits() {}

  /** SplitMix64's finaliser: one-to-one, and each input bit reaches every output bit. */
  public static long mix(long value) {
    long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }

  /** Returns a 64-bit hash of the text, the same on every JVM. */
  public static long hash(String text) {
    long hash = text.length();
    for (int i = 0; i < text.length(); i++) {
      hash = (hash ^ text.charAt(i)) * GOLDEN;
      hash ^= hash >>> 32;
    }
    return hash;
  }
}
