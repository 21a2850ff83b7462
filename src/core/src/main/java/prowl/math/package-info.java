/** Seeded random streams, and mathematics that gives the same bits on every JVM. */
@NullMarked
package prowl.math;

import org.jspecify.annotations.NullMarked;
