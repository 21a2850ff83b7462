package prowl.snapshot;

/** Something whose run state can be saved, loaded, rolled back, hashed and compared. */
@FunctionalInterface
public interface Syncable {
  /**
   * Passes every field that changes during play through the archive, as in {@code hp =
   * archive.sync("hp", hp)}. It may be called several times for one load, so do nothing else here,
   * beyond rebuilding derived data when {@link Archive#isLoading}.
   */
  void sync(Archive archive);
}
