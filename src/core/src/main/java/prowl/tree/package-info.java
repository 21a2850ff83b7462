/** Behaviour trees that many agents share, and a typed blackboard. */
@NullMarked
package prowl.tree;

import org.jspecify.annotations.NullMarked;
