/** State machines: plain states that change themselves, and shared graphs of nested states. */
@NullMarked
package prowl.fsm;

import org.jspecify.annotations.NullMarked;
