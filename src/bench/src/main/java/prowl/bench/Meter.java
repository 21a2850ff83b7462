package prowl.bench;

/** Takes samples of a subject: nanoseconds or bytes for one run. */
interface Meter {
  /** Returns the samples from one JVM. */
  double[] sample(Kind kind, Subject subject);
}
