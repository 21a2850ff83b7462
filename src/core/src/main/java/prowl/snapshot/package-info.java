/** Saving, loading, rolling back and hashing run state. */
@NullMarked
package prowl.snapshot;

import org.jspecify.annotations.NullMarked;
