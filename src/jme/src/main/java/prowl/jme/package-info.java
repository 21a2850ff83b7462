/** Prowl inside jMonkeyEngine: scenes that block, and an app state. */
@NullMarked
package prowl.jme;

import org.jspecify.annotations.NullMarked;
