/** Prowl over the dyn4j physics engine. */
@NullMarked
package prowl.dyn4j;

import org.jspecify.annotations.NullMarked;
