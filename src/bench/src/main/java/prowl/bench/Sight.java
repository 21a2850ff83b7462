package prowl.bench;

/** One tick in which everybody in a crowd looks. A run returns the number of visible pairs. */
interface Sight extends Workload {
  Crowd crowd();

  /** Returns whom an agent saw in the last run. */
  long[] visible(int agent);

  /** Returns how many rays the last run cast. */
  long rays();
}
