package prowl.inspector;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Writes a history as the bytes that {@code decode.js} reads. A page carries its own reader, so the
 * format is free to change.
 *
 * <pre>
 * file   = texts, forms, one frame of facts, tracks      each list starts with its length
 * form   = list of (field, type)
 * track  = agent, topic, name, number, list of tick deltas, blocks
 * block  = length in bytes, up to 64 frames
 * frame  = rows, 0
 * row    = form + 1, values
 * </pre>
 *
 * <p>All of these are varints. Names and ids are places in the list of texts, since JavaScript's
 * numbers cannot hold every id. A number is the change from the same field of the same form earlier
 * in the block, so the page can decode any block alone, when it is first shown.
 */
final class Encoder {
  private static final int BLOCK_FRAMES = 64;

  /** Stands for the eight bytes of a double. Every delta is even. */
  private static final int RAW_NUMBER = 1;

  private final Map<String, Integer> texts = new LinkedHashMap<>();
  private final Map<Form, Integer> forms = new LinkedHashMap<>();
  private final Map<Form, long[]> previous = new HashMap<>();

  private Encoder() {}

  static void write(Rows facts, History history, OutputStream out) throws IOException {
    Encoder encoder = new Encoder();
    Bytes body = new Bytes();
    encoder.frame(facts, 0, facts.size(), body);
    List<Track> tracks = new ArrayList<>(history.tracks());
    tracks.removeIf(track -> track.firstFrame(history.start()) == track.frameCount());
    body.unsigned(tracks.size());
    for (Track track : tracks) {
      encoder.track(track, history.start(), body);
    }
    Bytes forms = encoder.formTable();
    encoder.textTable().writeTo(out);
    forms.writeTo(out);
    body.writeTo(out);
  }

  private void track(Track track, long windowStart, Bytes out) throws IOException {
    text(Long.toString(track.agent), out);
    text(track.topic.name().toLowerCase(Locale.ROOT), out);
    text(track.name, out);
    text(Long.toString(track.number), out);
    int first = track.firstFrame(windowStart);
    int count = track.frameCount();
    out.unsigned(count - first);
    for (int i = first; i < count; i++) {
      out.unsigned(zigzag(track.tick(i) - (i == first ? windowStart : track.tick(i - 1))));
    }
    Bytes block = new Bytes();
    for (int from = first; from < count; from += BLOCK_FRAMES) {
      previous.clear();
      block.reset();
      for (int i = from; i < Math.min(count, from + BLOCK_FRAMES); i++) {
        frame(track.rows, track.start(i), track.start(i + 1), block);
      }
      out.unsigned(block.size());
      block.writeTo(out);
    }
  }

  private void frame(Rows rows, int from, int to, Bytes out) {
    int word = from;
    while (word < to) {
      Form form = rows.formAt(word++);
      out.unsigned(forms.computeIfAbsent(form, key -> forms.size()) + 1L);
      long[] before = previous.computeIfAbsent(form, key -> new long[key.size()]);
      for (int i = 0; i < form.size(); i++, word++) {
        switch (form.type(i)) {
          case NUMBER -> before[i] = number(rows.numberAt(word), before[i], out);
          case TEXT -> text(rows.textAt(word), out);
          case ID -> text(Long.toString(rows.idAt(word)), out);
        }
      }
    }
    out.unsigned(0);
  }

  /** Writes a number, and returns what the next one is measured from. */
  private static long number(double value, long before, Bytes out) {
    double steps = Math.rint(value * Rows.STEPS);
    if (Math.abs(steps) < 1e15 && steps / Rows.STEPS == value) {
      out.unsigned(2 * zigzag((long) steps - before));
      return (long) steps;
    }
    out.unsigned(RAW_NUMBER);
    for (int shift = 56; shift >= 0; shift -= 8) {
      out.write((int) (Double.doubleToLongBits(value) >>> shift));
    }
    return before;
  }

  private void text(String text, Bytes out) {
    out.unsigned(texts.computeIfAbsent(text, key -> texts.size()));
  }

  private Bytes formTable() {
    Bytes out = new Bytes();
    out.unsigned(forms.size());
    for (Form form : forms.keySet()) {
      out.unsigned(form.size());
      for (int i = 0; i < form.size(); i++) {
        text(form.field(i), out);
        text(form.type(i).name(), out);
      }
    }
    return out;
  }

  private Bytes textTable() {
    Bytes out = new Bytes();
    out.unsigned(texts.size());
    for (String text : texts.keySet()) {
      byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
      out.unsigned(utf8.length);
      out.writeBytes(utf8);
    }
    return out;
  }

  private static long zigzag(long value) {
    return value << 1 ^ value >> 63;
  }

  private static final class Bytes extends ByteArrayOutputStream {
    void unsigned(long value) {
      long rest = value;
      for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
        write((int) rest | 0x80);
      }
      write((int) rest);
    }
  }
}
