/** Records a run, and writes it as one HTML page that says why each monster did what it did. */
@NullMarked
package prowl.inspector;

import org.jspecify.annotations.NullMarked;
