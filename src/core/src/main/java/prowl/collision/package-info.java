/** What stands between two points: the collision world and the built-in worlds. */
@NullMarked
package prowl.collision;

import org.jspecify.annotations.NullMarked;
