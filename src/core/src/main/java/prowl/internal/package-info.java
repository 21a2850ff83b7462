/** Checks and primitive containers. Not API: anything here may change in any release. */
@NullMarked
package prowl.internal;

import org.jspecify.annotations.NullMarked;
