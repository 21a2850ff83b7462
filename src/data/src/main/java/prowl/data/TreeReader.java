package prowl.data;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;
import prowl.internal.Checks;
import prowl.tree.BehaviorTree;

/**
 * Reads behaviour trees in gdx-ai's text format, from UTF-8 files. Immutable and thread-safe.
 *
 * <p>A tree with its includes may have 1 MiB, 100 files, includes 16 deep, 10,000 tasks and 64
 * levels.
 *
 * @param <T> the type of the agents
 */
public final class TreeReader<T> {
  private final Vocabulary<T> vocabulary;
  private final FileSource files;
  private final Consumer<String> warnings;

  private TreeReader(Vocabulary<T> vocabulary, FileSource files, Consumer<String> warnings) {
    this.vocabulary = vocabulary;
    this.files = files;
    this.warnings = warnings;
  }

  /** Returns a reader of a source's files, which logs its warnings. */
  public static <T> TreeReader<T> of(Vocabulary<T> vocabulary, FileSource files) {
    return new TreeReader<>(
        Checks.notNull("Vocabulary", vocabulary),
        Checks.notNull("File source", files),
        warning -> LoggerFactory.getLogger(TreeReader.class).warn("{}", warning));
  }

  /** Returns a copy that hands each warning, as one line, to the listener instead of the log. */
  public TreeReader<T> withWarnings(Consumer<String> listener) {
    return new TreeReader<>(vocabulary, files, Checks.notNull("Warning listener", listener));
  }

  /**
   * Returns a file's tree, which is named after the file.
   *
   * @param file its path from the source's root
   * @throws DataException with every problem in it and its includes
   */
  public BehaviorTree<T> read(String file) {
    return load(Checks.name("Tree file", file), new Inputs()).get();
  }

  /**
   * Reads a file now, and again whenever it or an include is saved while the result is being
   * updated. Have each agent pass the newest tree to its runner's {@code setTree}.
   *
   * @throws DataException if it cannot be read now
   */
  public LiveFile<BehaviorTree<T>> watch(String file) {
    return LiveFile.of(
        Checks.name("Tree file", file),
        warnings,
        newest ->
            inputs -> {
              Supplier<BehaviorTree<T>> draft = load(file, inputs);
              return () -> draft.get().withSource(newest);
            });
  }

  private Supplier<BehaviorTree<T>> load(String file, Inputs inputs) {
    Reading reading = new Reading(files, file, inputs);
    BehaviorTree<T> tree = new TreeAssembler<>(vocabulary, reading).read(file, null);
    reading.report.mentions().checkSignals(vocabulary.signals);
    return reading.draft(tree, warnings);
  }
}
