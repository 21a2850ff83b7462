/** A libGDX game: the keyboard against the slimes, the wolves and the boss. */
@NullMarked
package prowl.examples.play;

import org.jspecify.annotations.NullMarked;
