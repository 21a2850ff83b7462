package prowl.snapshot;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import prowl.internal.Bits;

/**
 * A snapshot's reusable buffer: a word for each field, in order and without names. Text and roster
 * members are held by reference, so that restoring them creates nothing.
 */
final class Tape {
  private long[] words = new long[64];
  private @Nullable Object[] references = new Object[8];
  private int wordCount;
  private int referenceCount;
  private int nextWord;
  private int nextReference;

  void clear() {
    Arrays.fill(references, 0, referenceCount, null);
    wordCount = 0;
    referenceCount = 0;
  }

  void rewind() {
    nextWord = 0;
    nextReference = 0;
  }

  void writeWord(long word) {
    if (wordCount == words.length) {
      words = Arrays.copyOf(words, 2 * wordCount);
    }
    words[wordCount++] = word;
  }

  void writeReference(Object reference) {
    if (referenceCount == references.length) {
      references = Arrays.copyOf(references, 2 * referenceCount);
    }
    references[referenceCount++] = reference;
  }

  boolean hasWord() {
    return nextWord < wordCount;
  }

  long readWord() {
    if (!hasWord()) {
      throw mismatch();
    }
    return words[nextWord++];
  }

  Object readReference() {
    if (nextReference == referenceCount) {
      throw mismatch();
    }
    return Objects.requireNonNull(references[nextReference++]);
  }

  long hash() {
    long hash = wordCount;
    for (int i = 0; i < wordCount; i++) {
      hash = Bits.mix(hash + Bits.GOLDEN + words[i]);
    }
    return hash;
  }

  long byteSize() {
    return 8L * wordCount + 4L * referenceCount;
  }

  static IllegalStateException mismatch() {
    return new IllegalStateException(
        "A sync method read other fields than it wrote into the snapshot. Let which fields it"
            + " syncs depend only on fields that it has already synced.");
  }
}
