/** A thief sneaks past two guards. */
@NullMarked
package prowl.examples.stealth;

import org.jspecify.annotations.NullMarked;
