/** Two peers that correct each other's late inputs. */
@NullMarked
package prowl.examples.rollback;

import org.jspecify.annotations.NullMarked;
