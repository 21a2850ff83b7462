/** A hundred thousand monsters. */
@NullMarked
package prowl.examples.crowd;

import org.jspecify.annotations.NullMarked;
