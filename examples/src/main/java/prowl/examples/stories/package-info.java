/** One monster each, telling what it does. */
@NullMarked
package prowl.examples.stories;

import org.jspecify.annotations.NullMarked;
