/** Explanations of decisions, and debug drawing. */
@NullMarked
package prowl.trace;

import org.jspecify.annotations.NullMarked;
