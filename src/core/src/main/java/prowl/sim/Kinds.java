package prowl.sim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import prowl.internal.Adopting;
import prowl.internal.ArchiveRoles.Load;
import prowl.internal.ArchiveRoles.Rebuild;
import prowl.internal.Checks;
import prowl.internal.NameList;
import prowl.internal.Words;
import prowl.snapshot.Archive;

/** The factories of one population: its usual one, and those that it knows by name. */
final class Kinds<T> {
  static final int USUAL = -1;
  private static final String FIELD = "(kind)";

  private final String subject;
  private final LongFunction<? extends T> usual;
  private final List<String> names = new NameList();
  private final List<LongFunction<? extends T>> factories = new ArrayList<>();

  // What the save that is being loaded holds.
  private long[] savedIds = {};
  private int[] savedKinds = {};

  Kinds(String population, LongFunction<? extends T> usual) {
    this.subject = "Population \"" + population + '"';
    this.usual = Checks.notNull("Agent factory", usual);
  }

  void add(String name, LongFunction<? extends T> factory) {
    Checks.notNull("Agent factory", factory);
    if (names.contains(Checks.name("Kind name", name))) {
      throw new IllegalArgumentException(
          subject + " already has the kind \"" + name + "\". Give each its own name.");
    }
    names.add(name);
    factories.add(usual instanceof Adopting ? adopt(factory) : factory);
  }

  @SuppressWarnings("unchecked") // A zone's factory adopts for its population's own type.
  private LongFunction<? extends T> adopt(LongFunction<? extends T> factory) {
    return ((Adopting<T>) usual).adopt(factory);
  }

  int indexOf(String name) {
    int kind = names.indexOf(Checks.notNull("Kind name", name));
    if (kind < 0) {
      throw new IllegalArgumentException(
          subject
              + " has no kind \""
              + name
              + "\"."
              + Words.didYouMean(name, names)
              + " Add it with addKind.");
    }
    return kind;
  }

  String nameOf(int kind) {
    return kind == USUAL ? "" : names.get(kind);
  }

  T make(int kind, long id) {
    return Checks.notNull("A new agent", (kind == USUAL ? usual : factories.get(kind)).apply(id));
  }

  /** Notes each agent's kind in a save, before the factories run. */
  void read(Archive archive, Rebuild rebuild) {
    savedIds = names.isEmpty() ? new long[0] : rebuild.listedHere();
    savedKinds = new int[savedIds.length];
    for (int i = 0; i < savedIds.length; i++) {
      archive.begin(savedIds[i]);
      savedKinds[i] = rebuild.savedChoice(FIELD, names);
      archive.end();
    }
  }

  /** Returns the kind that the save gives this id, or {@code otherwise} if it does not list it. */
  int saved(long id, int otherwise) {
    int index = Arrays.binarySearch(savedIds, id);
    return index < 0 ? otherwise : savedKinds[index];
  }

  /** Saves a member's kind. A load has acted on it already, and here refuses an unknown one. */
  void sync(Archive archive, int kind) {
    if (kind != USUAL || archive instanceof Load) {
      archive.syncChoice(FIELD, kind, names);
    }
  }
}
