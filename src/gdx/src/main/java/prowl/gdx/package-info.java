/** Prowl inside libGDX: Box2D, Tiled maps and debug drawing. */
@NullMarked
package prowl.gdx;

import org.jspecify.annotations.NullMarked;
