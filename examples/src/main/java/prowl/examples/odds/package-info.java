/** The {@code odds} example: what a skill table will make a boss do, without running the game. */
@NullMarked
package prowl.examples.odds;

import org.jspecify.annotations.NullMarked;
