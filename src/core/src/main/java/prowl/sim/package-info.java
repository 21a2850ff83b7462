/** The fixed tick, and populations of agents. */
@NullMarked
package prowl.sim;

import org.jspecify.annotations.NullMarked;
