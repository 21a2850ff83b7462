/** A small game: a hero, slimes, wolves and a boss. Start with {@link SlimeState}. */
@NullMarked
package prowl.examples.monsters;

import org.jspecify.annotations.NullMarked;
