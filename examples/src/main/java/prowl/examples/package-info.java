/** The runnable examples, and what their command lines share. */
@NullMarked
package prowl.examples;

import org.jspecify.annotations.NullMarked;
