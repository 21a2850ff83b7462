/** What all of Prowl's packages share. */
@NullMarked
package prowl;

import org.jspecify.annotations.NullMarked;
