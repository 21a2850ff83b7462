/** A scripted hero crosses a level full of monsters. */
@NullMarked
package prowl.examples.hunt;

import org.jspecify.annotations.NullMarked;
