/** Skill tables and grid maps from files. */
@NullMarked
package prowl.data;

import org.jspecify.annotations.NullMarked;
