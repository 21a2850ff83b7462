/** Getting there: routes, path finding on grids and graphs, flow fields and steering. */
@NullMarked
package prowl.navigation;

import org.jspecify.annotations.NullMarked;
